// How a scoreboard is ranked and handicapped, and what the files must hold for that.
import * as z from 'zod/mini';
import type { Fault } from '../errors.js';
import { withoutUndefined } from '../lists.js';
import { oneOf, wholeNumberOption } from '../read/options.js';
import { PERFECT_GAME } from '../scoring/frames.js';
import type { HandicapRule } from '../scoring/handicap.js';
import {
  byNight,
  divisionOf,
  type Entrant,
  hasHandicap,
  hasHandicaps,
  type Score,
  scoresOf,
  wasBowled,
} from './scores.js';

export const RANKINGS = ['series', 'handicap', 'average'] as const;
export type Ranking = (typeof RANKINGS)[number];

const HIGHEST_PERCENT = 200;

export interface ContestOptions {
  /** By series, unless `rankBy` says otherwise. */
  readonly rank?: boolean;
  readonly rankBy?: Ranking;
  /** The percentage of (the basis less the average). */
  readonly handicap?: number;
  readonly basis?: number;
  /** So many of each entry's games count. */
  readonly best?: number;
  /** The last place that goes through. It ranks the sheet, if nothing else does. */
  readonly cut?: number;
}

export const MOST_BEST_GAMES = 1000;
export const LOWEST_CUT = 100_000;

/** Without any other options that stand beside them. */
export const contestIn = ({ rank, rankBy, handicap, basis, best, cut }: ContestOptions): ContestOptions =>
  withoutUndefined({ rank, rankBy, handicap, basis, best, cut });

export const isRanked = ({ rank, rankBy, cut }: ContestOptions): boolean => Boolean(rank || rankBy || cut);

/** A cut with no ranking goes by what would decide a match: the handicap counts wherever there is one. */
export function rankingOf(players: readonly Entrant[], options: ContestOptions): Ranking | undefined {
  const { rank, rankBy, handicap } = options;
  if (rankBy || !isRanked(options)) return rankBy;
  return !rank && (handicap !== undefined || hasHandicaps(players)) ? 'handicap' : 'series';
}

const HUNDREDTHS = 100;

/** In whole numbers, so that no pin is lost to rounding. */
const shareOfPercent = (percent: number): HandicapRule['share'] =>
  Number.isInteger(percent) ? [percent, 100] : [Math.round(percent * HUNDREDTHS), 100 * HUNDREDTHS];

export const isPercent = (percent: number): boolean =>
  percent >= 0 && percent <= HIGHEST_PERCENT && Number(percent.toFixed(2)) === percent;

export const PERCENTS = `a number from 0 to ${HIGHEST_PERCENT}, such as 90 or 87.5`;

export const handicapRuleOf = ({ handicap, basis }: ContestOptions): HandicapRule | undefined =>
  handicap === undefined || basis === undefined ? undefined : { basis, share: shareOfPercent(handicap) };

export const contestSchema = z
  .object({
    rankBy: z.optional(oneOf('rankBy', RANKINGS)),
    handicap: z.optional(
      z.number(`handicap must be ${PERCENTS}`).check(z.refine(isPercent, `handicap must be ${PERCENTS}`)),
    ),
    basis: z.optional(wholeNumberOption('basis', 0, PERFECT_GAME)),
    best: z.optional(wholeNumberOption('best', 1, MOST_BEST_GAMES)),
    cut: z.optional(wholeNumberOption('cut', 1, LOWEST_CUT)),
  })
  .check(
    z.refine(
      ({ handicap, basis }) => (handicap === undefined) === (basis === undefined),
      'a handicap needs both a percentage and a basis, as in --handicap 90 --basis 220',
    ),
  );

const NEEDED = {
  average: {
    message: 'handicaps are to be worked out, but no bowler has an average',
    hint: "Add a column headed Avg, with each bowler's average.",
    topic: 'noAverages',
    heading: 'Avg',
  },
  handicap: {
    message: 'the players are to be ranked with handicap, but no bowler has one',
    hint: 'Add a column headed Hdcp. Or add one headed Avg, and give a rule such as --handicap 90 --basis 220.',
    topic: 'noHandicaps',
    heading: 'Hdcp',
  },
} as const;

/** An error if nobody has the figure that the options need, and else a warning for each row that lacks it. */
export function missingFigures(players: readonly Entrant[], options: ContestOptions): Fault[] {
  if (options.handicap === undefined && rankingOf(players, options) !== 'handicap') return [];
  const figure = options.handicap === undefined ? 'handicap' : 'average';
  const { message, hint, topic, heading } = NEEDED[figure];
  const has = (score: Score) => (figure === 'handicap' ? hasHandicap(score) : score.average !== undefined);
  if (!players.some(({ scores = [] }) => scores.filter(wasBowled).some(has))) {
    const suggestions = [
      {
        does: 'chooseColumns',
        when: 'If the file has one under another heading',
        columns: { HEADING: heading },
      },
    ] as const;
    return [{ code: 'bad-header', message, hint, topic, suggestions }];
  }
  return players.flatMap((player) => {
    const lacking = scoresOf(player).filter((score) => wasBowled(score) && !has(score));
    return byNight(lacking).map((night): Fault => ({
      code: 'doubtful-entry',
      file: night.at(-1)?.file,
      line: night.at(-1)?.line,
      player: player.name,
      message: `there is no ${figure}, so there is no total with handicap`,
      hint: `Write a number under ${heading}.${figure === 'handicap' ? ' For a scratch bowler, write 0.' : ''}`,
    }));
  });
}

/** The cut is in each division, so whoever has none cannot make it. */
export function missingDivisions(players: readonly Entrant[], { cut }: ContestOptions): Fault[] {
  if (!cut || !players.some(divisionOf)) return [];
  const without = players.filter((player) => player.games.length > 0 && !divisionOf(player));
  return without.map(({ name, scores }) => ({
    code: 'doubtful-entry',
    file: scores?.[0]?.file,
    line: scores?.[0]?.line,
    player: name,
    cause: 'no division',
    message: 'there is no division, and the cut is made in each division',
    hint: 'Write the division on this line.',
  }));
}
