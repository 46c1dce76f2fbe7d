import { averageOf } from '../../scoring/statistics.js';
import type { Bowler, Rules, Tally } from '../model.js';

/** The average fixed before a night; null for a bowler who has none yet. */
export function averageInForce({ enteringAverage }: Bowler, season: Tally, rules: Rules): number | null {
  const stillEntering = season.games < Math.max(1, rules.enteringAverageGames);
  return stillEntering && enteringAverage !== undefined
    ? enteringAverage
    : averageOf(season.pins, season.games);
}

/** For one game. Multiplies first and divides exactly, so that no rounding decides a pin. */
export function handicapOf(average: number, { handicap }: Pick<Rules, 'handicap'>): number {
  if (!handicap) return 0;
  const hundredths = handicap.percent * (handicap.basis - average);
  const pins = (hundredths - (hundredths % 100)) / 100;
  return Math.min(handicap.max ?? Infinity, handicap.negative ? pins : Math.max(0, pins));
}

export const absentScore = (average: number, { absentPenalty }: Rules): number =>
  Math.max(0, average - absentPenalty);
