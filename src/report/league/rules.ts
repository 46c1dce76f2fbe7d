// The league's rules in words, so that a bowler can check a figure.
import { dequal } from 'dequal';
import type { League, Week } from '../../league/model.js';
import type { ScoredNight } from '../../league/scored-nights.js';
import { handicapInWords } from '../../league/rules/handicap.js';
import { WEEKLY_RULES } from '../../league/rules/index.js';
import { bowlerHandicapIn, type Rules } from '../../match/rules.js';
import { capitalised } from '../../text.js';

export const handicapFormula = ({ handicap }: Rules): string | undefined =>
  handicap && `${capitalised(handicapInWords(handicap))}, with any fraction dropped.`;

/** The rules that have changed by this week, and a handicap that is not each bowler's own. */
export function unusualRules({ weeks, firstRules }: League, { number, rules }: Week): string[] {
  return WEEKLY_RULES.flatMap((rule) => {
    const { key } = rule;
    const changesIt = (week: Week, index: number) =>
      !dequal(week.rules[key], (weeks[index - 1]?.rules ?? firstRules)[key]);
    const changed = weeks.findLast((week, index) => week.number <= number && changesIt(week, index));
    const words = rule.inWords(rules[key]);
    if (changed) return `From week ${changed.number}, ${words}.`;
    return words && key === 'handicap' && !bowlerHandicapIn(rules) ? `${capitalised(words)}.` : [];
  });
}

export const dropLimit = ({ maxDrop }: League): string | undefined =>
  maxDrop === undefined ? undefined : `Nobody bowls on less than their entering average less ${maxDrop}.`;

export function reratings({ rerated }: Week): string | undefined {
  const floors = Array.from(rerated, ([{ name }, average]) => `${name} at ${average}`);
  return floors.length > 0 ? `Re-rated, unless their average is higher: ${floors.join(', ')}.` : undefined;
}

/** Why a bowler's average on a recap is not their own. */
export function averageNote({ bowler, average, averageFrom }: ScoredNight, { maxDrop }: League) {
  const reasons = {
    maxDrop: `${bowler?.name} bowls on ${average}, the entering average less ${maxDrop}.`,
    rerated: `${bowler?.name} is re-rated at ${average}.`,
    vacancyScore: `${bowler?.name} has no average yet, so the vacancy score of ${average} stands in.`,
  };
  return averageFrom && reasons[averageFrom];
}

/** For a roll-off or a playoff. */
export function noteOnPlaces({ rollOff, playoff }: Week): string | undefined {
  if (playoff)
    return `A playoff (${playoff}). A match goes by points and then by pins, and its games count only for averages.`;
  return (
    rollOff &&
    `A roll-off for first place (${rollOff.name}). Its points decide only that, and its games count only for averages.`
  );
}
