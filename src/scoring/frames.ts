import { type Ball, PINS, play, type Scoring, SPARE, startOf, type Step, STRIKE } from './rack.js';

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
  /** Which game of the night this was, where a file of totals says so. */
  readonly number?: number;
}

export interface ScoredPlayer {
  readonly name: string;
  readonly games: readonly ScoredGame[];
}

export const PERFECT_GAME = 300;

/** What a frame is worth, given its first ball and the two that follow; null while it waits. */
function worth(first: Step, second: Step | undefined, third: Step | undefined): number | null {
  const strike = first.mark === STRIKE;
  const spare = second?.mark === SPARE;
  if (!strike && !spare) return second ? first.pins + second.pins : null;
  if (first.from.scoring === 'current-frame') return strike ? 3 * PINS : PINS + first.pins;
  return second && third ? first.pins + second.pins + third.pins : null;
}

/** Scores legal balls. `splits` are indexes into `balls`. */
export function framesOf(balls: readonly Ball[], scoring: Scoring, splits?: readonly number[]): Frame[] {
  const steps = play(startOf(scoring), balls);
  const frames: { balls: Ball[]; marks: string[]; total: number | null; splits?: number[] }[] = [];
  let total: number | null = 0;
  steps.forEach((step, index) => {
    let frame = frames[step.from.frame - 1];
    if (frame) {
      frame.balls.push(step.ball);
      frame.marks.push(step.mark);
    } else {
      const points = worth(step, steps[index + 1], steps[index + 2]);
      total = total === null || points === null ? null : total + points;
      frames.push((frame = { balls: [step.ball], marks: [step.mark], total }));
    }
    if (splits?.includes(index)) (frame.splits ??= []).push(step.from.ballsInFrame);
  });
  return frames;
}

export const runningTotalOf = (frames: readonly Frame[]): number =>
  frames.findLast((frame) => frame.total !== null)?.total ?? 0;

export const sum = (figures: readonly number[]): number => figures.reduce((total, each) => total + each, 0);

export const seriesOf = (games: readonly ScoredGame[]): number => sum(games.map((game) => game.score));
