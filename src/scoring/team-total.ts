import { sum } from '../numbers.js';

/** What one place in a lineup counts for in one game. */
export interface CountedScore {
  readonly pins: number;
  readonly handicap: number;
}

export interface TeamTotal {
  readonly scratch: number;
  readonly handicap: number;
  readonly total: number;
}

/** A team's scores for one game, or for a series. */
export function teamTotalOf(scores: readonly CountedScore[]): TeamTotal {
  const scratch = sum(scores.map(({ pins }) => pins));
  const handicap = sum(scores.map((score) => score.handicap));
  return { scratch, handicap, total: scratch + handicap };
}
