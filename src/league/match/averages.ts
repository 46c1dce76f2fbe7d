import { averageOf } from '../../scoring/statistics.js';
import type { Bowler, Deduction, Rules, Tally } from '../model.js';

/** The average fixed before a night; null for a bowler who has none yet. */
export function averageInForce({ enteringAverage }: Bowler, season: Tally, rules: Rules): number | null {
  const stillEntering = season.games < Math.max(1, rules.enteringAverageGames);
  return stillEntering && enteringAverage !== undefined
    ? enteringAverage
    : averageOf(season.pins, season.games);
}

/** Multiplies first and divides exactly, so that no rounding decides a pin. The fraction is dropped. */
const shareOf = (pins: number, parts: number, of: number): number =>
  (pins * parts - ((pins * parts) % of)) / of;

/** For one game. */
export function handicapOf(average: number, { handicap }: Pick<Rules, 'handicap'>): number {
  if (!handicap) return 0;
  const pins = shareOf(handicap.basis - average, ...handicap.share);
  return Math.min(handicap.max ?? Infinity, handicap.negative ? pins : Math.max(0, pins));
}

export const less = (average: number, { amount, unit }: Deduction): number =>
  unit === 'pins' ? average - amount : shareOf(average, 100 - amount, 100);
