// A night at the lane, as plain data, and what can be asked of it.
import { nameKey } from '../read/names.js';
import { runningTotalOf, type ScoredGame, scoreFrames, withSplits } from '../scoring/frames.js';
import {
  type Ball,
  FRAMES,
  framesOfBalls,
  isOver,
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
  readonly split?: true;
}

export interface NightPlayer {
  readonly name: string;
  readonly team?: string;
  /** The games that they do not bowl, or do not finish. They are in the first of the others that is not over. */
  readonly missed: readonly number[];
  /** Has left, and so misses each new game. */
  readonly away?: true;
  /** After a skipped turn, they are not up before the lane has made this much `progress`. */
  readonly waitsUntil?: number;
}

export interface Night {
  readonly scoring: Scoring;
  readonly date?: string;
  /** The league match, where the night is one. */
  readonly match?: { readonly week: number; readonly lanes?: string; readonly lineup: number };
  readonly players: readonly NightPlayer[];
  /** The latest game that the lane has begun. */
  readonly game: number;
  /** In the order entered. */
  readonly balls: readonly Delivery[];
}

export const MOST_PLAYERS = 100;
export const MOST_GAMES = 100;

export const EMPTY_NIGHT: Night = { scoring: 'traditional', players: [], game: 0, balls: [] };

export const deliveriesOf = ({ balls }: Night, player: number, game: number, frame?: number): Delivery[] =>
  balls.filter(
    (each) => each.player === player && each.game === game && each.frame === (frame ?? each.frame),
  );

export const ballsOf = (deliveries: readonly Delivery[]): Ball[] => deliveries.map(({ ball }) => ball);

export const positionOf = (night: Night, player: number, game: number): Position =>
  positionAfter(startOf(night.scoring), ballsOf(deliveriesOf(night, player, game)));

export function gameOf(night: Night, player: number, game: number): ScoredGame {
  const deliveries = deliveriesOf(night, player, game);
  const splits = deliveries.flatMap(({ split }, index) => (split ? index : []));
  const frames = withSplits(
    scoreFrames(framesOfBalls(ballsOf(deliveries), night.scoring), night.scoring),
    splits,
  );
  return {
    score: runningTotalOf(frames),
    complete: isOver(positionOf(night, player, game)),
    frames,
    number: game + 1,
  };
}

export const hasBowled = ({ balls }: Night, player: number): boolean =>
  balls.some((each) => each.player === player);

export const hasPlayer = ({ players }: Night, name: string): boolean =>
  players.some((each) => nameKey(each.name) === nameKey(name));

export const progress = ({ game, frame }: FrameAddress): number => game * FRAMES + frame;
