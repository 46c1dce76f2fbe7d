import { shareOf } from '../../scoring/handicap.js';
import { averageOf } from '../../scoring/statistics.js';
import type { Bowler, Deduction, SeasonRules, Tally } from '../model.js';

/** The average fixed before a night; null for a bowler who has none yet. */
export function averageInForce(
  { enteringAverage }: Bowler,
  season: Tally,
  rules: SeasonRules,
): number | null {
  const stillEntering = season.games < Math.max(1, rules.enteringAverageGames);
  return stillEntering && enteringAverage !== undefined
    ? enteringAverage
    : averageOf(season.pins, season.games);
}

export const less = (average: number, { amount, unit }: Deduction): number =>
  unit === 'pins' ? average - amount : shareOf(average, 100 - amount, 100);
