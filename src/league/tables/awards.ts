// The season's awards, for each group of bowlers.
import { groupBy } from '../../lists.js';
import { type Bowler, hasPointsAtStake } from '../model.js';
import type { Season } from '../season.js';
import { bestsOf, categoriesOf, type High, PLACES, topOf } from './highs.js';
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
  const proRata = (league.awards.minGames * Math.min(number, lastWeek)) / Math.max(1, lastWeek);
  return Math.max(1, Math.ceil(proRata));
}

/** Each bowler's figure for one award. */
interface AwardContest {
  readonly award: AwardName;
  readonly figures: ReadonlyMap<Bowler, number>;
}

/** Averages and improvements keep their fraction, which tells apart those who are level in whole pins. */
function averageContests(members: readonly BowlerRecord[]): AwardContest[] {
  const above = (baseOf: (bowler: Bowler) => number | undefined) =>
    new Map(
      members.flatMap(({ bowler, pins, games }) => {
        const figure = (pins - (baseOf(bowler) ?? Infinity) * games) / games;
        return figure >= 1 ? [[bowler, figure]] : [];
      }),
    );
  return [
    { award: 'highAverage', figures: above(() => 0) },
    { award: 'mostImproved', figures: above(({ enteringAverage }) => enteringAverage || undefined) },
  ];
}

function highContests(season: Season, members: readonly BowlerRecord[]): AwardContest[] {
  return categoriesOf(season.rulesSoFar, 'bowler').map((category) => {
    const bests = bestsOf(season, category);
    const figures = members.map(({ bowler }) => [bowler, bests.get(bowler) ?? 0] as const);
    const award = HIGHS[category.span][category.withHandicap ? 1 : 0];
    return { award, figures: new Map(figures.filter(([, pins]) => pins > 0)) };
  });
}

const allPrizes = (contests: readonly AwardContest[]): Award[] =>
  contests.flatMap(({ award, figures }) => topOf(figures).map((high) => ({ ...high, award })));

const ORDER_OF_PRIZES = ['highSeries', 'highGame', 'highSeriesHandicap', 'highGameHandicap'] as const;

/** The firsts are given first, then the seconds, then the thirds, each to the best who has no prize yet. */
function onePrizeEach(contests: readonly AwardContest[]): Award[] {
  const prizes: Award[] = [];
  const inOrder = ORDER_OF_PRIZES.flatMap((name) => contests.filter(({ award }) => award === name));
  for (let place = 1; place <= PLACES; place++) {
    for (const { award, figures } of inOrder) {
      const winners = (given: readonly Award[]) => given.flatMap(({ holders }) => holders);
      const isFilledByTie = winners(prizes.filter((prize) => prize.award === award)).length >= place;
      const [best] = topOf([...figures].filter(([bowler]) => !winners(prizes).includes(bowler)));
      if (best && !isFilledByTie) prizes.push({ ...best, place, award });
    }
  }
  return contests.flatMap(({ award }) => prizes.filter((prize) => prize.award === award));
}

export function awardsOf(season: Season, records: readonly BowlerRecord[]): Award[] {
  const { substitutes, onePrize } = season.league.awards;
  const needed = gamesNeeded(season);
  const eligible = records.filter(({ team, games }) => games >= needed && (team || substitutes));
  return [...groupBy(eligible, ({ bowler }) => bowler.group)].flatMap(([group, members]) => {
    const highs = (onePrize ? onePrizeEach : allPrizes)(highContests(season, members));
    return [...allPrizes(averageContests(members)), ...highs].map((award) => ({ ...award, group }));
  });
}
