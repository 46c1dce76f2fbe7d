// The stated rules, with their defaults filled in.
import type { Problems } from '../../problems.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import type { Deduction, Rules, SeasonRules } from '../model.js';
import type { StatedLeague, StatedRules } from './schema.js';
import type { Stated } from './stated.js';

const TEN_PINS: Deduction = { amount: 10, unit: 'pins' };

export const USUAL_RULES: Rules = {
  absentPenalty: TEN_PINS,
  byeAllowance: TEN_PINS,
  vacancyScore: 120,
  points: { game: 1, series: 1, bowlerGame: 0, bowlerSeries: 0 },
};

export const seasonRulesOf = ({ standings, awards, ...stated }: StatedLeague): SeasonRules => ({
  games: stated.games ?? 3,
  lineup: stated.lineup,
  scoring: stated.scoring ?? 'traditional',
  enteringAverageGames: stated.enteringAverageGames ?? 3,
  maxDrop: stated.maxDrop,
  standings: { by: standings?.by ?? 'points', ties: standings?.ties ?? 'handicap' },
  awards: {
    minGames: awards?.minGames ?? 0,
    substitutes: awards?.substitutes ?? false,
    onePrize: awards?.onePrize ?? false,
  },
});

function checkRules(
  { data: { legalLineup = 0, handicap }, originOf }: Stated<StatedRules>,
  lineup: number,
  problems: Problems,
): void {
  if (legalLineup > lineup)
    problems.report({
      code: 'bad-league-file',
      ...originOf(['legalLineup']),
      message: `legalLineup is more than the lineup of ${lineup}`,
      hint: 'Give the fewest bowlers with whom a team may bowl.',
    });
  const { by, basis = 0 } = handicap ?? {};
  if (by === 'team' && lineup > 2 && basis <= PERFECT_GAME)
    problems.report({
      code: 'bad-league-file',
      ...originOf(['handicap']),
      message: `a basis of ${basis} is one bowler's, but the handicap goes by team`,
      hint: `Give the basis for a whole lineup, such as ${basis * lineup}.`,
    });
}

/** Each key that is stated replaces that of the rules before, whole. */
export function changedRules(
  before: Rules,
  stated: Stated<StatedRules>,
  lineup: number,
  problems: Problems,
): Rules {
  checkRules(stated, lineup, problems);
  const { handicap, points, ...plain } = stated.data;
  const usual = USUAL_RULES.points;
  return {
    legalLineup: plain.legalLineup ?? before.legalLineup,
    handicap: handicap
      ? {
          by: handicap.by ?? 'bowler',
          basis: handicap.basis ?? 0,
          share: handicap.fraction ?? [handicap.percent ?? 0, 100],
          max: handicap.max,
          negative: handicap.negative,
        }
      : before.handicap,
    absentPenalty: plain.absentPenalty ?? before.absentPenalty,
    byeAllowance: plain.byeAllowance ?? before.byeAllowance,
    vacancyScore: plain.vacancyScore ?? before.vacancyScore,
    vacancyHandicap: plain.vacancyHandicap ?? before.vacancyHandicap,
    points: points
      ? {
          game: points.game ?? usual.game,
          series: points.series ?? usual.series,
          bowlerGame: points.bowlerGame ?? usual.bowlerGame,
          bowlerSeries: points.bowlerSeries ?? usual.bowlerSeries,
        }
      : before.points,
  };
}
