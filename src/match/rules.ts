// The rules of a match, with every default filled in. A league's week has them, and so does a scorecard's link.
import * as z from 'zod/mini';
import { PERFECT_GAME } from '../scoring/frames.js';
import { handicapOf, type HandicapRule, shareOf } from '../scoring/handicap.js';

const score = z.int().check(z.gte(0), z.lte(PERFECT_GAME));

/** Taken off an average. */
const deduction = z.strictObject({ amount: z.number(), unit: z.enum(['pins', 'percent']) });

/** By difference, the basis is the opponents' average, and the one here is not used. */
const handicap = z.strictObject({
  by: z.enum(['bowler', 'team', 'difference']),
  basis: z.int(),
  share: z.tuple([z.number(), z.number().check(z.gt(0))]),
  max: z.optional(z.int()),
  negative: z.optional(z.boolean()),
});

export const rulesSchema = z.strictObject({
  legalLineup: z.optional(z.int()),
  legalRegulars: z.optional(z.int()),
  handicap: z.optional(handicap),
  absentPenalty: deduction,
  byeAllowance: deduction,
  vacancyScore: score,
  vacancyHandicap: z.optional(score),
  points: z.record(z.enum(['game', 'series', 'bowlerGame', 'bowlerSeries']), z.number()),
});

export type Rules = z.infer<typeof rulesSchema>;
export type Deduction = z.infer<typeof deduction>;
export type LeagueHandicap = z.infer<typeof handicap>;

const TEN_PINS: Deduction = { amount: 10, unit: 'pins' };

export const USUAL_RULES: Rules = {
  absentPenalty: TEN_PINS,
  byeAllowance: TEN_PINS,
  vacancyScore: 120,
  points: { game: 1, series: 1, bowlerGame: 0, bowlerSeries: 0 },
};

export const deductionText = ({ amount, unit }: Deduction): string =>
  `${amount}${unit === 'percent' ? '%' : ''}`;

export const less = (average: number, { amount, unit }: Deduction): number =>
  unit === 'pins' ? average - amount : shareOf(average, 100 - amount, 100);

export const absentScoreOf = (average: number, { absentPenalty }: Rules): number =>
  Math.max(0, less(average, absentPenalty));

/** None where only teams have a handicap. */
export const bowlerHandicapIn = ({ handicap }: Rules): HandicapRule | undefined =>
  handicap?.by === 'bowler' ? handicap : undefined;

/** For one game, from the sums of the two lineups' averages. It is 0 where the bowlers have handicaps of their own. */
export function teamHandicapOf(ours: number, theirs: number | undefined, { handicap }: Rules): number {
  if (handicap?.by === 'team') return handicapOf(ours, handicap);
  if (handicap?.by !== 'difference' || theirs === undefined) return 0;
  return handicapOf(ours, { ...handicap, basis: theirs, negative: false });
}

export const hasBowlerPoints = ({ points }: Rules): boolean => points.bowlerGame + points.bowlerSeries > 0;

export interface MatchTerms {
  readonly games: number;
  /** How many bowl for a team. */
  readonly places: number;
  readonly rules: Rules;
}

/** What one team can win. */
export const pointsAtStake = ({ games, places, rules: { points } }: MatchTerms): number =>
  games * points.game + points.series + places * (games * points.bowlerGame + points.bowlerSeries);
