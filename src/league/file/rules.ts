// The stated rules, with their defaults filled in.
import type { Rules } from '../../match/rules.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { settingKey } from '../faults.js';
import type { SeasonRules } from '../model.js';
import { heldAfter, SEASON_RULES, WEEKLY_RULES } from '../rules/index.js';
import { looksLikeShareLeft } from '../rules/rule.js';
import type { StatedLeague, StatedRules } from './schema.js';
import type { Stated } from './values.js';

export const seasonRulesOf = (stated: StatedLeague): SeasonRules => heldAfter(SEASON_RULES, stated);

function checkRules({ data, at }: Stated<StatedRules>, lineup: number): void {
  for (const key of ['legalLineup', 'legalRegulars'] as const) {
    if ((data[key] ?? 0) > lineup)
      at(key).refuse(
        `${key} is more than the lineup of ${lineup}`,
        'Give the fewest bowlers with whom a team may bowl.',
        {
          topic: 'lineupTooSmall',
        },
      );
  }
  const { by, basis = 0 } = data.handicap ?? {};
  if (by === 'team' && lineup > 2 && basis <= PERFECT_GAME)
    at('handicap').refuse(
      `a basis of ${basis} is one bowler's, but the handicap goes by team`,
      `Give the basis for a whole lineup, such as ${basis * lineup}.`,
    );
}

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

/** With no rules before, it is the league's own. */
export function changedRules(before: Rules | undefined, stated: Stated<StatedRules>, lineup: number): Rules {
  checkRules(stated, lineup);
  checkDeductions(stated);
  return heldAfter(WEEKLY_RULES, stated.data, before);
}
