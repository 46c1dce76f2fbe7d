// Two lineups to their totals and points. The scorecard uses this too, so it needs nothing of a league but the week.
import { range, sum } from '../../numbers.js';
import { teamTotalOf } from '../../scoring/team-total.js';
import type { Match, Team, Week } from '../model.js';
import { teamHandicapOf } from './averages.js';
import { isPresent, type Outing, type Score } from './outing.js';
import { pointsOf, type Side, totalOutcome } from './points.js';

export interface Lineup {
  readonly team: Team;
  readonly outings: readonly Outing[];
  readonly fielded: boolean;
}

export const presentIn = (outings: readonly Outing[], game: number): number =>
  outings.filter(({ scores }) => isPresent(scores[game])).length;

const sumOfAverages = (scores: readonly Score[]): number => sum(scores.map(({ average }) => average));

export function scoreSides(match: Match, week: Week, both: readonly Lineup[], places: number): Side[] {
  const lineups = both.map(({ team, outings, fielded }) => {
    const isShort = (game: number) => fielded && presentIn(outings, game) < (week.rules.legalLineup ?? 0);
    return {
      team,
      outings,
      forfeited: range(week.games).map((game) => team === match.forfeit || isShort(game)),
      scoresByGame: range(fielded ? week.games : 0).map((game) =>
        outings.flatMap(({ scores }) => scores[game] ?? []),
      ),
    };
  });

  const totalled = lineups.map(({ scoresByGame, ...ours }, index) => {
    const theirs = lineups[1 - index];
    const totals = scoresByGame.map((scores, game) => {
      const opposite = theirs?.forfeited[game] ? undefined : theirs?.scoresByGame[game];
      const handicap = teamHandicapOf(sumOfAverages(scores), opposite && sumOfAverages(opposite), week.rules);
      return teamTotalOf(ours.forfeited[game] ? [] : [...scores, { pins: 0, handicap }]);
    });
    const unopposed =
      !match.points && ours.forfeited.includes(false) && (theirs?.forfeited.includes(true) ?? true);
    return {
      ...ours,
      scratch: totals.map(({ scratch }) => scratch),
      handicap: totals.map(({ handicap }) => handicap),
      totals: totals.map(({ total }) => total),
      targets: unopposed ? scoresByGame.map((scores) => sum(scores.map(({ target }) => target))) : undefined,
    };
  });

  return totalled.map((ours, index) => {
    const points = pointsOf({ match, week }, ours, totalled[1 - index], places);
    return { ...ours, ...totalOutcome(points), points };
  });
}
