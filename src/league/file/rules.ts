// The stated rules, with their defaults filled in.
import { withoutUndefined } from '../../lists.js';
import { type Deduction, type LeagueHandicap, type Rules, USUAL_RULES } from '../../match/rules.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { settingKey } from '../faults.js';
import type { SeasonRules } from '../model.js';
import { BY_ITS_SCORE, type StatedLeague, type StatedRules } from './schema.js';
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

function checkRules({ data: { legalLineup = 0, handicap }, at }: Stated<StatedRules>, lineup: number): void {
  if (legalLineup > lineup)
    at('legalLineup').refuse(
      `legalLineup is more than the lineup of ${lineup}`,
      'Give the fewest bowlers with whom a team may bowl.',
      { topic: 'lineupTooSmall' },
    );
  const { by, basis = 0 } = handicap ?? {};
  if (by === 'team' && lineup > 2 && basis <= PERFECT_GAME)
    at('handicap').refuse(
      `a basis of ${basis} is one bowler's, but the handicap goes by team`,
      `Give the basis for a whole lineup, such as ${basis * lineup}.`,
    );
}

/** Rule books give the share that is left, as in "90% of the average". */
export const looksLikeShareLeft = ({ amount, unit }: Deduction): boolean => unit === 'percent' && amount > 50;

function checkDeductions({ data, at }: Stated<StatedRules>): void {
  for (const key of ['absentPenalty', 'byeAllowance'] as const) {
    const stated = data[key];
    if (!stated || stated.saysOff || !looksLikeShareLeft(stated.deduction)) continue;
    const { amount } = stated.deduction;
    const { keyPath = [] } = at(key).origin;
    at(key).doubt(
      `${key} takes ${amount}% off an average, which leaves only ${100 - amount}% of it`,
      `For ${amount}% of the average, write "${key}: ${100 - amount}%". If it is right, write "${amount}% off".`,
      {
        topic: { id: 'shareLeft', percent: amount },
        suggestions: [
          settingKey(`Take ${100 - amount}% off`, keyPath, `${100 - amount}%`),
          settingKey('It is right', keyPath, `${amount}% off`),
        ],
      },
    );
  }
}

function handicapRuleOf(stated: NonNullable<StatedRules['handicap']>): LeagueHandicap {
  const { by = 'bowler', basis = 0, percent = 0, fraction, max, negative } = stated;
  return { by, basis, share: fraction ?? [percent, 100], max, negative };
}

/** Each key that is stated replaces that of the rules before, whole. */
export function changedRules(before: Rules, stated: Stated<StatedRules>, lineup: number): Rules {
  checkRules(stated, lineup);
  checkDeductions(stated);
  const { handicap, points, ...plain } = stated.data;
  const vacancyHandicap = plain.vacancyHandicap ?? before.vacancyHandicap;
  return {
    legalLineup: plain.legalLineup ?? before.legalLineup,
    handicap: handicap ? handicapRuleOf(handicap) : before.handicap,
    absentPenalty: plain.absentPenalty?.deduction ?? before.absentPenalty,
    byeAllowance: plain.byeAllowance?.deduction ?? before.byeAllowance,
    vacancyScore: plain.vacancyScore ?? before.vacancyScore,
    vacancyHandicap: vacancyHandicap === BY_ITS_SCORE ? undefined : vacancyHandicap,
    points: points ? { ...USUAL_RULES.points, ...withoutUndefined(points) } : before.points,
  };
}
