// The league's rules in words, so that a bowler can check a figure.
import { dequal } from 'dequal';
import type { League, Week } from '../../league/model.js';
import type { ScoredNight } from '../../league/scored-nights.js';
import { handicapInWords } from '../../league/rules/handicap.js';
import { WEEKLY_RULES } from '../../league/rules/index.js';
import { bowlerHandicapIn, type LeagueHandicap } from '../../match/rules.js';
import { capitalised } from '../../text.js';

export const handicapFormula = (handicap: LeagueHandicap): string =>
  `${capitalised(handicapInWords(handicap))}, with any fraction dropped.`;

/** A sentence for each rule that has changed by this week, by its key. */
export function changedRules({ weeks, firstRules }: League, { number, rules }: Week): Map<string, string> {
  const sentences = WEEKLY_RULES.flatMap((rule) => {
    const { key } = rule;
    const changesIt = (week: Week, index: number) =>
      !dequal(week.rules[key], (weeks[index - 1]?.rules ?? firstRules)[key]);
    const changed = weeks.findLast((week, index) => week.number <= number && changesIt(week, index));
    return changed ? [[key, `From week ${changed.number}, ${rule.inWords(rules[key])}.`] as const] : [];
  });
  return new Map(sentences);
}

/** With a handicap that is not each bowler's own. */
export function unusualRules(league: League, week: Week): string[] {
  const changed = changedRules(league, week);
  const { handicap } = week.rules;
  const isUnusual = handicap && !bowlerHandicapIn(week.rules) && !changed.has('handicap');
  return [...(isUnusual ? [`${capitalised(handicapInWords(handicap))}.`] : []), ...changed.values()];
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
