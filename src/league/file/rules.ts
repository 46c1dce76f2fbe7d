// The stated rules, with their defaults filled in.
import { type Rules, USUAL_RULES } from '../../match/rules.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import type { Context } from '../faults.js';
import type { SeasonRules } from '../model.js';
import type { StatedLeague, StatedRules } from './schema.js';
import type { Stated } from './values.js';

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
  context: Context,
): void {
  if (legalLineup > lineup)
    context.refuse(
      originOf(['legalLineup']),
      `legalLineup is more than the lineup of ${lineup}`,
      'Give the fewest bowlers with whom a team may bowl.',
    );
  const { by, basis = 0 } = handicap ?? {};
  if (by === 'team' && lineup > 2 && basis <= PERFECT_GAME)
    context.refuse(
      originOf(['handicap']),
      `a basis of ${basis} is one bowler's, but the handicap goes by team`,
      `Give the basis for a whole lineup, such as ${basis * lineup}.`,
    );
}

/** Each key that is stated replaces that of the rules before, whole. */
export function changedRules(
  before: Rules,
  stated: Stated<StatedRules>,
  lineup: number,
  context: Context,
): Rules {
  checkRules(stated, lineup, context);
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
