// The best games and series, of bowlers and of teams.
import { groupBy, sum } from '../../lists.js';
import { bowlerHandicapIn, type Rules } from '../../match/rules.js';
import { ranked } from '../../scoring/statistics.js';
import type { MatchResult, Side } from '../match-result.js';
import { type Bowler, byName, type SeasonRules, type Team, type Week } from '../model.js';

export const PLACES = 3;

/** A figure, and all who have it as their best. */
export interface High<Holder = Bowler | Team> {
  readonly place: number;
  readonly figure: number;
  readonly holders: readonly Holder[];
}

export interface Category {
  readonly of: 'bowler' | 'team';
  readonly span: 'game' | 'series';
  readonly withHandicap: boolean;
}

export const categoriesOf = (rules: readonly Rules[]): Category[] =>
  (['bowler', 'team'] as const).flatMap((of) =>
    (rules.some((each) => (of === 'team' ? each.handicap : bowlerHandicapIn(each)))
      ? [false, true]
      : [false]
    ).flatMap((withHandicap) => (['game', 'series'] as const).map((span) => ({ of, span, withHandicap }))),
  );

/** Each one's games of a night. A team's game counts only if every score in it was really bowled. */
function gamesOf(
  { team, lineup, scratch, totals, forfeited }: Side,
  { of, withHandicap }: Category,
): { holder: Bowler | Team; games: number[] }[] {
  if (of === 'team') {
    const allBowled = (_: number, game: number) =>
      !forfeited[game] && lineup.every(({ scores }) => (scores[game]?.kind ?? 'bowled') === 'bowled');
    return [{ holder: team, games: (withHandicap ? totals : scratch).filter(allBowled) }];
  }
  return lineup.flatMap(({ bowler, scores }) => {
    const games = scores
      .filter((score) => score !== undefined)
      .filter(({ kind }) => kind === 'bowled')
      .map(({ pins, handicap }) => (withHandicap ? pins + handicap : pins));
    return bowler ? [{ holder: bowler, games }] : [];
  });
}

/** Only a full night of the usual length is a series. */
const seriesIn = (games: readonly number[], week: Week, rules: SeasonRules): number[] =>
  games.length === rules.games && week.games === rules.games ? [sum(games)] : [];

/** The best of each bowler or team. The scratch highs that `carriedBy` brought with them count too. */
export function bestsOf(
  results: readonly MatchResult[],
  category: Category,
  rules: SeasonRules,
  carriedBy: readonly Bowler[] = [],
): Map<Bowler | Team, number> {
  const bests = new Map<Bowler | Team, number>();
  for (const bowler of category.of === 'bowler' && !category.withHandicap ? carriedBy : []) {
    const carried = bowler.carried[category.span === 'game' ? 'highGame' : 'highSeries'];
    if (carried) bests.set(bowler, carried);
  }
  for (const { week, sides } of results) {
    for (const { holder, games } of sides.flatMap((side) => gamesOf(side, category))) {
      for (const pins of category.span === 'game' ? games : seriesIn(games, week, rules))
        bests.set(holder, Math.max(pins, bests.get(holder) ?? pins));
    }
  }
  return bests;
}

/** The first three places. Those who are level share one. */
export function topOf<Holder extends Bowler | Team>(
  figures: Iterable<readonly [Holder, number]>,
): High<Holder>[] {
  const entrants = Array.from(figures, ([holder, figure]) => ({ holder, figure })).sort((a, b) =>
    byName(a.holder, b.holder),
  );
  const placed = ranked(entrants, (a, b) => b.figure - a.figure).filter(({ place }) => place <= PLACES);
  return Array.from(
    groupBy(placed, ({ place }) => place),
    ([place, level]) => ({
      place,
      figure: level[0]?.figure ?? 0,
      holders: level.map(({ holder }) => holder),
    }),
  );
}
