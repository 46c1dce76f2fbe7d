// The best games and series, of bowlers and of teams.
import { groupBy, sum } from '../../lists.js';
import { bowlerHandicapIn, type Rules } from '../../match/rules.js';
import { ranked } from '../../scoring/statistics.js';
import type { Side } from '../match-result.js';
import { type Bowler, byName, type SeasonRules, type Team, type Week } from '../model.js';
import type { Season } from '../season.js';

export const PLACES = 3;

/** A figure, and all who have it as their best. */
export interface High<One = Holder> {
  readonly place: number;
  readonly figure: number;
  readonly holders: readonly One[];
}

export interface Category {
  readonly of: 'bowler' | 'team';
  readonly span: 'game' | 'series';
  readonly withHandicap: boolean;
}

export function categoriesOf(rules: readonly Rules[], of: Category['of']): Category[] {
  const hasHandicap = rules.some((each) => (of === 'team' ? each.handicap : bowlerHandicapIn(each)));
  return (hasHandicap ? [false, true] : [false]).flatMap((withHandicap): Category[] => [
    { of, span: 'game', withHandicap },
    { of, span: 'series', withHandicap },
  ]);
}

type Holder = Bowler | Team;

const isAllBowled = ({ lineup, forfeited }: Side, game: number): boolean =>
  !forfeited[game] && lineup.every(({ scores }) => (scores[game]?.kind ?? 'bowled') === 'bowled');

/** Each one's games of a night. A team's game counts only if every score in it was really bowled. */
function gamesOf(side: Side, { of, withHandicap }: Category): { holder: Holder; games: number[] }[] {
  const { team, lineup, scratch, totals } = side;
  if (of === 'team') {
    const games = (withHandicap ? totals : scratch).filter((_, game) => isAllBowled(side, game));
    return [{ holder: team, games }];
  }
  return lineup.flatMap(({ bowler, scores }) => {
    const bowled = scores.flatMap((score) => (score?.kind === 'bowled' ? score : []));
    const games = bowled.map(({ pins, handicap }) => (withHandicap ? pins + handicap : pins));
    return bowler ? [{ holder: bowler, games }] : [];
  });
}

/** Whether some team has bowled a game that is no high, whatever its pins. */
export const hasTeamGameLeftOut = ({ contested }: Season): boolean =>
  contested.some(({ sides }) =>
    sides.some((side) => side.totals.some((_, game) => !isAllBowled(side, game))),
  );

/** Only a full night of the usual length is a series. */
const seriesIn = (games: readonly number[], week: Week, rules: SeasonRules): number[] =>
  games.length === rules.games && week.games === rules.games ? [sum(games)] : [];

/** The best of each bowler or team in one week; or in the season, with the scratch highs that were carried over. */
export function bestsOf({ league, contested }: Season, category: Category, only?: Week): Map<Holder, number> {
  const bests = new Map<Holder, number>();
  const carriesOver = !only && category.of === 'bowler' && !category.withHandicap;
  if (carriesOver) {
    for (const bowler of league.bowlers) {
      const carried = bowler.carried[category.span === 'game' ? 'highGame' : 'highSeries'];
      if (carried) bests.set(bowler, carried);
    }
  }
  for (const { week, sides } of contested.filter((result) => !only || result.week === only)) {
    for (const { holder, games } of sides.flatMap((side) => gamesOf(side, category))) {
      for (const pins of category.span === 'game' ? games : seriesIn(games, week, league))
        bests.set(holder, Math.max(pins, bests.get(holder) ?? pins));
    }
  }
  return bests;
}

/** The first three places. Those who are level share one. */
export function topOf<One extends Holder>(figures: Iterable<readonly [One, number]>): High<One>[] {
  const entrants = Array.from(figures, ([holder, figure]) => ({ holder, figure }));
  const inOrderOfNames = entrants.sort((a, b) => byName(a.holder, b.holder));
  const placed = ranked(inOrderOfNames, (a, b) => b.figure - a.figure).filter(({ place }) => place <= PLACES);
  return [...groupBy(placed, ({ place }) => place)].map(([place, level]) => ({
    place,
    figure: level[0]?.figure ?? 0,
    holders: level.map(({ holder }) => holder),
  }));
}
