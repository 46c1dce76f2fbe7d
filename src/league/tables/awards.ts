// The season's awards, for each group of bowlers.
import { groupBy } from '../../numbers.js';
import { type Bowler, hasPointsAtStake } from '../model.js';
import type { Season } from '../season.js';
import { bestsOf, categoriesOf, type High, topOf } from './highs.js';
import type { BowlerRecord } from './records.js';

const HIGHS = {
  game: ['highGame', 'highGameHandicap'],
  series: ['highSeries', 'highSeriesHandicap'],
} as const;

export type AwardName = 'highAverage' | 'mostImproved' | (typeof HIGHS)[keyof typeof HIGHS][number];

export interface Award extends High<Bowler> {
  readonly award: AwardName;
  readonly group?: string;
}

/** The league's minimum, pro rata before the last week. */
export function gamesNeeded({ league, number }: Season): number {
  const lastWeek = league.weeks.findLast(hasPointsAtStake)?.number ?? number;
  return Math.max(
    1,
    Math.ceil((league.awards.minGames * Math.min(number, lastWeek)) / Math.max(1, lastWeek)),
  );
}

export function awardsOf(season: Season, records: readonly BowlerRecord[]): Award[] {
  const { league, contested } = season;
  const needed = gamesNeeded(season);
  const eligible = records.filter(
    ({ team, games }) => games >= needed && (team !== undefined || league.awards.substitutes),
  );
  const figures: [AwardName, (record: BowlerRecord) => number | null | undefined][] = [
    ['highAverage', ({ average }) => average],
    [
      'mostImproved',
      ({ average, bowler }) =>
        average && bowler.enteringAverage && Math.max(0, average - bowler.enteringAverage),
    ],
  ];
  for (const category of categoriesOf(season.rulesSoFar).filter(({ of }) => of === 'bowler')) {
    const bests = bestsOf(contested, category, league, league.bowlers);
    figures.push([HIGHS[category.span][category.withHandicap ? 1 : 0], ({ bowler }) => bests.get(bowler)]);
  }
  const groups = [...groupBy(eligible, ({ bowler }) => bowler.group)];
  return groups.flatMap(([group, members]) =>
    figures.flatMap(([award, figureOf]) => {
      const entrants = members
        .map((record) => [record.bowler, figureOf(record) ?? 0] as const)
        .filter(([, figure]) => figure > 0);
      return topOf(entrants).map((high) => ({ ...high, award, group }));
    }),
  );
}
