// The league's rules in words, so that a bowler can check a figure.
import { dequal } from 'dequal';
import type { League, Week } from '../../league/model.js';
import type { ScoredNight } from '../../league/scored-nights.js';
import { bowlerHandicapIn, deductionText, type LeagueHandicap, type Rules } from '../../match/rules.js';
import { capitalised, count } from '../../text.js';

function handicapInWords({ by, basis, share: [parts, of], max }: LeagueHandicap): string {
  const share = of === 100 ? `${parts}%` : `${parts}/${of}`;
  const rule = {
    bowler: `handicap is ${share} of ${basis} less the average`,
    team: `a team's handicap is ${share} of ${basis} less the sum of its averages`,
    difference: `the team with the lower sum of averages gets ${share} of the difference`,
  }[by];
  return max === undefined ? rule : `${rule}, and at most ${max}`;
}

export const handicapFormula = ({ handicap }: Rules): string | undefined =>
  handicap && `${capitalised(handicapInWords(handicap))}, with any fraction dropped.`;

function pointsInWords({ game, series, bowlerGame, bowlerSeries }: Rules['points']): string {
  const own =
    bowlerGame + bowlerSeries > 0 ? `, and a bowler's own are worth ${bowlerGame} and ${bowlerSeries}` : '';
  return `a game is worth ${count(game, 'point')} and the series ${series}${own}`;
}

const IN_WORDS: Record<keyof Rules, (rules: Rules) => string | undefined> = {
  handicap: ({ handicap }) => handicap && handicapInWords(handicap),
  points: ({ points }) => pointsInWords(points),
  absentPenalty: ({ absentPenalty }) =>
    `an absent bowler scores the average less ${deductionText(absentPenalty)}`,
  byeAllowance: ({ byeAllowance }) =>
    `with no opponent, a point takes the average less ${deductionText(byeAllowance)}`,
  vacancyScore: ({ vacancyScore }) => `a vacancy scores ${vacancyScore}`,
  vacancyHandicap: ({ vacancyHandicap }) => `a vacancy has a handicap of ${vacancyHandicap}`,
  legalLineup: ({ legalLineup = 0 }) => `a legal lineup has ${count(legalLineup, 'bowler')}`,
};

/** The rules that have changed by this week, and a handicap that is not each bowler's own. */
export function unusualRules({ weeks, firstRules }: League, { number, rules }: Week): string[] {
  return (Object.keys(IN_WORDS) as (keyof Rules)[]).flatMap((key) => {
    const changesIt = (week: Week, index: number) =>
      !dequal(week.rules[key], (weeks[index - 1]?.rules ?? firstRules)[key]);
    const changed = weeks.findLast((week, index) => week.number <= number && changesIt(week, index));
    const words = IN_WORDS[key](rules);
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

export const rollOffNote = ({ rollOff }: Week): string | undefined =>
  rollOff &&
  `A roll-off for first place (${rollOff.name}). Its points decide only that, and its games count only for averages.`;
