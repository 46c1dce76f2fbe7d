import { sum } from '../lists.js';
import { type Ball, type FrameBalls, PINS, play, type Scoring, startOf, STRIKE } from './rack.js';

export interface Frame {
  readonly balls: readonly Ball[];
  readonly marks: readonly string[];
  /** The running total, or null while the frame waits for a ball or a bonus. */
  readonly total: number | null;
  /** Which of the balls left a split, counted from 0. Absent where none did. */
  readonly splits?: readonly number[];
}

export interface ScoredGame {
  /** The final score, or the running total of an unfinished game. */
  readonly score: number;
  readonly complete: boolean;
  /** The frames begun so far; none for a game given as a total. */
  readonly frames: readonly Frame[];
  /** Which game of the night this was, where a file of totals or a league says so. */
  readonly number?: number;
}

export interface ScoredPlayer {
  readonly name: string;
  readonly games: readonly ScoredGame[];
}

export const PERFECT_GAME = 300;

/** What the frame at this index is worth; null while it waits for a ball. */
function worth(frames: readonly FrameBalls[], index: number, scoring: Scoring): number | null {
  const cleared = frames[index]?.cleared;
  if (cleared && scoring === 'current-frame')
    return cleared === STRIKE ? 3 * PINS : PINS + (frames[index]?.pins[0] ?? 0);
  // An open frame is worth its two balls; a strike or a spare, three from its first, in whichever frames.
  let wanted = cleared ? 3 : 2;
  let points = 0;
  for (let at = index; at < frames.length; at++) {
    const pins = frames[at]?.pins ?? [];
    for (let ball = 0; ball < pins.length; ball++) {
      points += pins[ball] ?? 0;
      if (--wanted === 0) return points;
    }
  }
  return null;
}

export function scoreFrames(frames: readonly FrameBalls[], scoring: Scoring): Frame[] {
  let total: number | null = 0;
  return frames.map((frame, index) => {
    const points = worth(frames, index, scoring);
    total = total === null || points === null ? null : total + points;
    return { balls: frame.balls, marks: frame.marks, total };
  });
}

/** The frames that these legal balls begin, the last perhaps unfinished. */
export function scoreBalls(balls: readonly Ball[], scoring: Scoring): Frame[] {
  const lastOfEach = play(startOf(scoring), balls).filter(
    (step, at) => step.endsFrame || at === balls.length - 1,
  );
  const frames = lastOfEach.map((step) => step.frame);
  return scoreFrames(frames, scoring);
}

/** `ofGame` counts the balls through the whole game. */
export function withSplits(frames: readonly Frame[], ofGame: readonly number[]): Frame[] {
  let ball = 0;
  return frames.map((frame) => {
    const splits = frame.balls.flatMap((_, index) => (ofGame.includes(ball++) ? [index] : []));
    return splits.length > 0 ? { ...frame, splits } : frame;
  });
}

export const runningTotalOf = (frames: readonly Frame[]): number =>
  frames.findLast((frame) => frame.total !== null)?.total ?? 0;

export const seriesOf = (games: readonly ScoredGame[]): number => sum(games.map((game) => game.score));

/** As plain data, with this number. */
export function numbered({ score, complete, frames }: ScoredGame, number: number): ScoredGame {
  return { score, complete, frames, number };
}
