// Scores a match from its terms and its lineups. A league and the scorecard both ask this.
import { range, sum } from '../numbers.js';
import { teamTotalOf } from '../scoring/handicap.js';
import { type Lineup, type LineupScore, presentIn } from './lineup.js';
import { type Outcome, type Points, pointsOf, type Totalled, totalOutcome } from './points.js';
import { type MatchTerms, teamHandicapOf } from './rules.js';

export interface TeamScore<Bowler> extends Omit<Totalled<Bowler>, keyof Lineup<Bowler>>, Outcome {
  readonly points: readonly Points<Bowler>[];
}

const sumOfAverages = (scores: readonly LineupScore[]): number => sum(scores.map(({ average }) => average));

/** Two lineups, or one for a bye. */
export function scoreLineups<Bowler>(
  terms: MatchTerms,
  both: readonly Lineup<Bowler>[],
): TeamScore<Bowler>[] {
  const { games, rules } = terms;
  const lineups = both.map((lineup) => {
    const { rows, forfeits = false } = lineup;
    const bowls = rows.length > 0 && !forfeits;
    const isShort = (game: number) => bowls && presentIn(rows, game) < (rules.legalLineup ?? 0);
    return {
      ...lineup,
      forfeited: range(games).map((game) => forfeits || isShort(game)),
      scoresByGame: range(bowls ? games : 0).map((game) => rows.flatMap(({ scores }) => scores[game] ?? [])),
    };
  });

  const totalled = lineups.map(({ scoresByGame, ...ours }, index) => {
    const theirs = lineups[1 - index];
    const totals = scoresByGame.map((scores, game) => {
      const opposite = theirs?.forfeited[game] ? undefined : theirs?.scoresByGame[game];
      const handicap = teamHandicapOf(sumOfAverages(scores), opposite && sumOfAverages(opposite), rules);
      return teamTotalOf(ours.forfeited[game] ? [] : [...scores, { pins: 0, handicap }]);
    });
    const unopposed =
      ours.ruling === undefined &&
      ours.forfeited.includes(false) &&
      (theirs?.forfeited.includes(true) ?? true);
    return {
      ...ours,
      scratch: totals.map(({ scratch }) => scratch),
      handicap: totals.map(({ handicap }) => handicap),
      totals: totals.map(({ total }) => total),
      targets: unopposed ? scoresByGame.map((scores) => sum(scores.map(({ target }) => target))) : undefined,
    };
  });

  return totalled.map((ours, index) => {
    const points = pointsOf(terms, ours, totalled[1 - index]);
    return { ...ours, ...totalOutcome(points), points };
  });
}
