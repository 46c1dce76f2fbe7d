import { handicapOf, shareOf } from '../../scoring/handicap.js';
import { averageOf } from '../../scoring/statistics.js';
import type { Bowler, Deduction, Rules, SeasonRules, Tally, Week } from '../model.js';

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

/** For one game, from the sums of the two lineups' averages. It is 0 where the bowlers have handicaps of their own. */
export function teamHandicapOf(ours: number, theirs: number | undefined, { handicap }: Rules): number {
  if (handicap?.by === 'team') return handicapOf(ours, handicap);
  if (handicap?.by !== 'difference' || theirs === undefined) return 0;
  return handicapOf(ours, { ...handicap, basis: theirs, negative: false });
}

export const less = (average: number, { amount, unit }: Deduction): number =>
  unit === 'pins' ? average - amount : shareOf(average, 100 - amount, 100);

export const absentScoreOf = (average: number, { absentPenalty }: Rules): number =>
  Math.max(0, less(average, absentPenalty));
