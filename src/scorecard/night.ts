// A night at the lane, as plain data, and the changes that a scorer makes to it.
import { nameKey } from '../read/names.js';
import {
  type Ball,
  bowl,
  FRAMES,
  inMidFrame,
  isOver,
  play,
  type Position,
  positionAfter,
  type Scoring,
  startOf,
} from '../scoring/rack.js';

/** A frame of one player's game. Players and games count from 0, and frames from 1. */
export interface FrameAddress {
  readonly player: number;
  readonly game: number;
  readonly frame: number;
}

/** A ball knows its frame, so that a correction never shifts later balls into other frames. */
export interface Delivery extends FrameAddress {
  readonly ball: Ball;
}

export interface Night {
  readonly scoring: Scoring;
  readonly players: readonly { readonly name: string; readonly sittingOut: boolean }[];
  /** The game being bowled. */
  readonly game: number;
  /** In the order entered. */
  readonly balls: readonly Delivery[];
}

export const MOST_PLAYERS = 100;
export const MOST_GAMES = 100;

export const EMPTY_NIGHT: Night = { scoring: 'traditional', players: [], game: 0, balls: [] };

export const ballsOf = ({ balls }: Night, player: number, game: number, frame?: number): Ball[] =>
  balls
    .filter((each) => each.player === player && each.game === game && each.frame === (frame ?? each.frame))
    .map(({ ball }) => ball);

const positionOf = (night: Night, player: number): Position =>
  positionAfter(startOf(night.scoring), ballsOf(night, player, night.game));

export const hasBowled = ({ balls }: Night, player: number): boolean =>
  balls.some((each) => each.player === player);

export const hasPlayer = ({ players }: Night, name: string): boolean =>
  players.some((each) => nameKey(each.name) === nameKey(name));

/** Whoever is in mid-frame bowls on; otherwise the first of those furthest behind. */
export function turnOf(night: Night): { player: number; position: Position } | undefined {
  const urgency = (position: Position) => position.frame - (inMidFrame(position) ? FRAMES : 0);
  return night.players
    .flatMap(({ sittingOut }, player) =>
      sittingOut ? [] : [{ player, position: positionOf(night, player) }],
    )
    .filter(({ position }) => !isOver(position))
    .sort((a, b) => urgency(a.position) - urgency(b.position))[0];
}

export function roll(night: Night, ball: Ball): Night {
  const turn = turnOf(night);
  if (!turn || !bowl(turn.position, ball)) return night;
  return {
    ...night,
    balls: [...night.balls, { player: turn.player, game: night.game, frame: turn.position.frame, ball }],
  };
}

const gameHasBegun = ({ balls, game }: Night): boolean => balls.some((each) => each.game === game);

export const canStartNextGame = (night: Night): boolean =>
  gameHasBegun(night) && !turnOf(night) && night.game + 1 < MOST_GAMES;

/** Takes back the last ball of this game or, where it has none, its start. */
export function undo(night: Night): Night {
  if (gameHasBegun(night))
    return {
      ...night,
      balls: night.balls.toSpliced(
        night.balls.findLastIndex(({ game }) => game === night.game),
        1,
      ),
    };
  if (night.game === 0) return night;
  const game = night.game - 1;
  return {
    ...night,
    game,
    players: night.players.map(({ name }, player) => ({
      name,
      sittingOut: ballsOf(night, player, game).length === 0,
    })),
  };
}

/** Only for a player who has not bowled. */
export const removePlayer = (night: Night, player: number): Night => ({
  ...night,
  players: night.players.toSpliced(player, 1),
  balls: night.balls.map((each) => (each.player > player ? { ...each, player: each.player - 1 } : each)),
});

/** The balls that can still stand in a frame, in order. */
export const ballsThatFit = (scoring: Scoring, frame: number, balls: readonly Ball[]): Ball[] =>
  play(startOf(scoring, frame), balls)
    .filter((step) => step.from.frame === frame)
    .map((step) => step.ball);

/** The night with this frame's balls replaced, or nothing while the frame still needs a ball. */
export function correct(night: Night, address: FrameAddress, balls: readonly Ball[]): Night | undefined {
  const { player, game, frame } = address;
  const whole = (each: readonly Ball[]) => positionAfter(startOf(night.scoring, frame), each).frame > frame;
  if (!whole(balls) && whole(ballsOf(night, player, game, frame))) return undefined;
  const inFrame = (each: Delivery) => each.player === player && each.game === game && each.frame === frame;
  const others = night.balls.filter((each) => !inFrame(each));
  return {
    ...night,
    balls: others.toSpliced(
      night.balls.findIndex(inFrame),
      0,
      ...balls.map((ball) => ({ player, game, frame, ball })),
    ),
  };
}
