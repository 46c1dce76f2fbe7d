// The average on which a bowler bowls.
import { averageOf } from '../scoring/statistics.js';
import type { Bowler, SeasonRules, Tally, Week } from './model.js';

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

/** The least average on which a bowler may bowl, and the rule that says so. */
export interface Floor {
  readonly average: number;
  readonly rule: 'maxDrop' | 'rerated';
}

export type AverageRules = Pick<SeasonRules, 'maxDrop'>;

/** The higher floor, if this average is below one. */
export function floorUnder(
  average: number,
  bowler: Bowler,
  week: Week | undefined,
  { maxDrop }: AverageRules,
): Floor | undefined {
  const lowestDrop = maxDrop === undefined ? 0 : (bowler.enteringAverage ?? 0) - maxDrop;
  const rerated = week?.rerated.get(bowler) ?? 0;
  if (average >= Math.max(lowestDrop, rerated)) return undefined;
  return rerated >= lowestDrop
    ? { average: rerated, rule: 'rerated' }
    : { average: lowestDrop, rule: 'maxDrop' };
}

/** The average that a bowler will bowl on in a week: their own, or its floor. */
export const flooredAverage = (
  own: number | null,
  bowler: Bowler,
  week: Week | undefined,
  rules: AverageRules,
): number | null => (own === null ? null : (floorUnder(own, bowler, week, rules)?.average ?? own));
