// A night at the lane, as plain data, and what can be asked of it.
import type { Rules } from '../match/rules.js';
import { nameKey } from '../read/names.js';
import { runningTotalOf, type ScoredGame, scoreFrames, withSplits } from '../scoring/frames.js';
import {
  type Ball,
  FRAMES,
  framesOfBalls,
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
  /** A bowler and their substitutes have the same number here, and stand together in the list. */
  readonly place?: number;
  /** Entered by the scorer, where a league's link has none. */
  readonly average?: number;
  /** For each game, in a match that has no league's rules to work them out by. */
  readonly handicap?: number;
  readonly absentScore?: number;
  /** What the scorer says a game counts for, where it was left unfinished in a match. */
  readonly unfinished?: readonly { readonly game: number; readonly pins: number }[];
  /** For each game, what its row said in the file that was opened. */
  readonly cells?: readonly KeptCells[];
}

export const KEPT_HEADINGS = ['Season', 'Week', 'Date', 'Lanes', 'Team', 'Avg', 'Hdcp'] as const;
export type KeptCells = Partial<Record<(typeof KEPT_HEADINGS)[number], string>>;

/** One whom a league's link names: on a team's roster, or with no team among the substitutes. */
export interface ListedBowler {
  readonly name: string;
  readonly team?: string;
  /** None for a newcomer, who bowls on the night's own average, or on `leastAverage` if that is more. */
  readonly average?: number;
  readonly leastAverage?: number;
  readonly absent?: true;
}

/** A match set up by hand has only teams and games. A link from release 2 has no games, rules or averages. */
export interface NightMatch {
  /** Two, or one that has no opponents. A roster that is too short has open places. */
  readonly teams: readonly { readonly name: string; readonly openPlaces?: number }[];
  readonly games?: number;
  readonly week?: number;
  readonly lanes?: string;
  /** How many bowl for a team. */
  readonly lineup?: number;
  readonly rules?: Rules;
  readonly bowlers?: readonly ListedBowler[];
}

export interface Night {
  readonly scoring: Scoring;
  readonly date?: string;
  readonly match?: NightMatch;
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

/** What a game is sure of: its score if every ball to come were a miss. */
export function pinsSoFar(night: Night, player: number, game: number): number {
  const bowled = ballsOf(deliveriesOf(night, player, game));
  const steps = play(startOf(night.scoring), [...bowled, ...Array<Ball>(2 * FRAMES).fill(0)]);
  const balls = steps.map(({ ball }) => ball);
  return runningTotalOf(scoreFrames(framesOfBalls(balls, night.scoring), night.scoring));
}

/** In this game, or with none given in any. */
export const hasBowled = ({ balls }: Night, player: number, game?: number): boolean =>
  balls.some((each) => each.player === player && each.game === (game ?? each.game));

export const misses = ({ players }: Night, player: number, game: number): boolean =>
  players[player]?.missed.includes(game) ?? false;

/** Begun, and then left. */
export const isLeftUnfinished = (night: Night, player: number, game: number): boolean =>
  misses(night, player, game) && hasBowled(night, player, game) && !isOver(positionOf(night, player, game));

export const playerNamed = ({ players }: Night, name: string): number =>
  players.findIndex((each) => nameKey(each.name) === nameKey(name));

export const hasPlayer = (night: Night, name: string): boolean => playerNamed(night, name) >= 0;

export const teamsOf = ({ match }: Night): string[] => match?.teams.map(({ name }) => name) ?? [];

export function withPlayer(
  night: Night,
  player: number,
  change: (old: NightPlayer) => Partial<NightPlayer>,
): Night {
  return {
    ...night,
    players: night.players.map((old, index) => (index === player ? { ...old, ...change(old) } : old)),
  };
}

export const progress = ({ game, frame }: FrameAddress): number => game * FRAMES + frame;
