// A handicap, and a team's total with it.
import { sum } from '../lists.js';

export interface HandicapRule {
  readonly basis: number;
  /** As numerator and denominator. */
  readonly share: readonly [number, number];
  readonly max?: number;
  readonly negative?: boolean;
}

/** Multiplies first and divides exactly, so that no rounding decides a pin. The fraction is dropped. */
export const shareOf = (pins: number, parts: number, of: number): number =>
  (pins * parts - ((pins * parts) % of)) / of;

/** For one game. With no rule there is none. */
export function handicapOf(average: number, rule: HandicapRule | undefined): number {
  if (!rule) return 0;
  const pins = shareOf(rule.basis - average, ...rule.share);
  return Math.min(rule.max ?? Infinity, rule.negative ? pins : Math.max(0, pins));
}

/** What one place in a lineup counts for in one game. */
interface CountedScore {
  readonly pins: number;
  readonly handicap: number;
}

interface TeamTotal {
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

/** One game's share of a handicap for the series. The first games get the odd pins. */
export const shareOfSeries = (ofSeries: number, game: number, games: number): number =>
  Math.ceil((ofSeries - game) / games);
