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
import type { Meeting } from '../night/index.js';
import { type Attendance, openPlaces, placesFilled } from '../night/lineup.js';
import { type AverageOf, isPresent, type Outing, outingsOf, vacancy } from './outing.js';
import { type Contestant, type Outcome, type Points, pointsOf, totalOf } from './points.js';

/** One team's part in a match. Each list has a figure for each game, or none if the team fielded no lineup. */
export interface Side extends Contestant, Outcome {
  readonly scratch: readonly number[];
  readonly handicap: readonly number[];
  readonly totals: readonly number[];
  /** The scratch pins that earn a point, where a game has no opponent. */
  readonly targets?: readonly number[];
  readonly points: readonly Points[];
}

export interface MatchResult {
  readonly match: Match;
  readonly week: Week;
  readonly sides: readonly Side[];
}

export const sidesOf = (results: readonly MatchResult[]): Side[] => results.flatMap(({ sides }) => sides);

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

export function scoreMatch(
  { match, week, sides }: Meeting,
  inForceOf: AverageOf,
  league: League,
): MatchResult {
  const contestants = sides.map(({ team, lineup, fielded }) => {
    const vacancies = fielded
      ? Math.min(openPlaces(league, team, week.number), league.lineup - placesFilled(lineup, 0))
      : 0;
    // The order of the results matters only where bowlers meet place by place.
    const ordered = hasBowlerPoints(league)
      ? lineup
      : inRosterOrder(lineup, rosterOf(league, team, week.number));
    const whole = [
      ...ordered,
      ...range(vacancies).map(() => vacancy(week, inLeagueFile(league, match.line))),
    ];
    const outings = outingsOf(team, week, whole, inForceOf, league);
    const isShort = (game: number) => fielded && presentIn(outings, game) < (league.legalLineup ?? 0);
    return {
      team,
      outings,
      fielded,
      forfeited: range(week.games).map((game) => team === match.forfeit || isShort(game)),
    };
  });

  const scored = contestants.map(({ fielded, ...ours }, index): Side => {
    const theirs = contestants[1 - index];
    const scoresByGame = range(fielded ? week.games : 0).map((game) =>
      ours.outings.flatMap(({ scores }) => scores[game] ?? []),
    );
    const totals = scoresByGame.map((scores, game) => teamTotalOf(ours.forfeited[game] ? [] : scores));
    const unopposed =
      !match.points && ours.forfeited.includes(false) && (theirs?.forfeited.includes(true) ?? true);
    const points = pointsOf(match, ours, theirs, league);
    return {
      ...ours,
      ...totalOf(points),
      points,
      scratch: totals.map(({ scratch }) => scratch),
      handicap: totals.map(({ handicap }) => handicap),
      totals: totals.map(({ total }) => total),
      targets: unopposed ? scoresByGame.map((scores) => sum(scores.map(({ target }) => target))) : undefined,
    };
  });
  return { match, week, sides: scored };
}
