// One match, scored on the averages of its day.
import { range, sum } from '../../numbers.js';
import { teamTotalOf } from '../../scoring/team-total.js';
import {
  byName,
  hasBowlerPoints,
  inLeagueFile,
  type League,
  type Match,
  rosterOf,
  type Week,
} from '../model.js';
import type { Attendance } from '../night/attendance.js';
import type { Meeting } from '../night/index.js';
import { openPlaces, placesFilled } from '../night/whole-lineup.js';
import { teamHandicapOf } from './averages.js';
import { type AverageOf, isPresent, type Outing, outingsOf, type Score, vacancy } from './outing.js';
import { pointsOf, type Side, totalOf } from './points.js';

export interface MatchResult {
  readonly match: Match;
  readonly week: Week;
  readonly sides: readonly Side[];
  /** One that is not has the expected lineups, and no scores. */
  readonly settled: boolean;
}

export const sidesOf = (results: readonly MatchResult[]): Side[] => results.flatMap(({ sides }) => sides);

export const outingsIn = (results: readonly MatchResult[]): Outing[] =>
  sidesOf(results).flatMap(({ outings }) => outings);

export const presentIn = (outings: readonly Outing[], game: number): number =>
  outings.filter(({ scores }) => isPresent(scores[game])).length;

/** The roster in its own order, then substitutes, then vacancies. */
function inRosterOrder(lineup: readonly Attendance[], roster: readonly unknown[]): Attendance[] {
  const place = ({ bowler, substitute }: Attendance) =>
    !bowler ? roster.length + 1 : substitute ? roster.length : roster.indexOf(bowler);
  return lineup.toSorted(
    (a, b) => place(a) - place(b) || (a.bowler && b.bowler ? byName(a.bowler, b.bowler) : 0),
  );
}

/** With a vacancy for each place that a short roster leaves. */
function wholeLineup(
  { team, lineup, fielded }: Meeting['sides'][number],
  { match, week }: Meeting,
  league: League,
): Attendance[] {
  const vacancies = fielded
    ? Math.min(openPlaces(league, team, week.number), league.lineup - placesFilled(lineup, 0))
    : 0;
  // The order of the results matters only where bowlers meet place by place.
  const ordered = hasBowlerPoints(week.rules)
    ? lineup
    : inRosterOrder(lineup, rosterOf(league, team, week.number));
  return [...ordered, ...range(vacancies).map(() => vacancy(team, week, inLeagueFile(league, match.line)))];
}

const sumOfAverages = (scores: readonly Score[]): number => sum(scores.map(({ average }) => average));

export function scoreMatch(meeting: Meeting, inForceOf: AverageOf, league: League): MatchResult {
  const { match, week } = meeting;
  const lineups = meeting.sides.map((side) => {
    const { team, fielded } = side;
    const outings = outingsOf(week, wholeLineup(side, meeting, league), inForceOf, league);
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

  const sides = totalled.map((ours, index) => {
    const points = pointsOf(meeting, ours, totalled[1 - index], league.lineup);
    return { ...ours, ...totalOf(points), points };
  });
  return { match, week, sides, settled: true };
}
