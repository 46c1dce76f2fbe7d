// One match, scored on the averages of its day.
import { scoreLineups, type TeamScore } from '../match/index.js';
import { hasBowlerPoints } from '../match/rules.js';
import {
  type Bowler,
  byName,
  inLeagueFile,
  type League,
  type Match,
  rosterOf,
  type Team,
  type Week,
} from './model.js';
import type { BowlerNight } from './results/bowler-nights.js';
import type { BowledMatch } from './results/index.js';
import { openPlaces } from './results/whole-lineup.js';
import { type AverageOf, scoredLineup, type ScoredNight, vacancy, withVacancies } from './scored-nights.js';

/** One team's part in a match. */
export interface Side extends TeamScore<Bowler> {
  readonly team: Team;
  readonly lineup: readonly ScoredNight[];
}

export interface MatchResult {
  readonly match: Match;
  readonly week: Week;
  readonly sides: readonly Side[];
  /** One that is not has the expected lineups, and no scores. */
  readonly settled: boolean;
  /** Not settled, and to be bowled on another day. */
  readonly postponed?: boolean;
}

export const sidesOf = (results: readonly MatchResult[]): Side[] => results.flatMap(({ sides }) => sides);

export const nightsIn = (results: readonly MatchResult[]): ScoredNight[] =>
  sidesOf(results).flatMap(({ lineup }) => lineup);

/** The roster in its own order, then substitutes, then vacancies. */
function inRosterOrder(lineup: readonly BowlerNight[], roster: readonly unknown[]): BowlerNight[] {
  const place = ({ bowler, substitute }: BowlerNight) =>
    !bowler ? roster.length + 1 : substitute ? roster.length : roster.indexOf(bowler);
  return lineup.toSorted(
    (a, b) => place(a) - place(b) || (a.bowler && b.bowler ? byName(a.bowler, b.bowler) : 0),
  );
}

function wholeLineup(
  { team, lineup, fielded }: BowledMatch['sides'][number],
  { match, week }: BowledMatch,
  league: League,
): BowlerNight[] {
  const open = fielded ? openPlaces(league, team, week.number) : 0;
  // The order of the results matters only where bowlers meet place by place.
  const ordered = hasBowlerPoints(week.rules)
    ? lineup
    : inRosterOrder(lineup, rosterOf(league, team, week.number));
  return withVacancies(ordered, vacancy(team, week, inLeagueFile(league, match.line)), open, league.lineup);
}

export function sidesIn(
  { match, week }: Pick<BowledMatch, 'match' | 'week'>,
  lineups: readonly (readonly ScoredNight[])[],
  league: League,
): Side[] {
  const scores = scoreLineups(
    { games: week.games, places: league.lineup, rules: week.rules },
    match.teams.map((team, at) => ({
      rows: lineups[at] ?? [],
      forfeits: team === match.forfeit,
      ruling: match.points?.[at],
    })),
  );
  return match.teams.flatMap((team, at) =>
    scores[at] ? { ...scores[at], team, lineup: lineups[at] ?? [] } : [],
  );
}

export function scoreMatch(bowled: BowledMatch, inForceOf: AverageOf, league: League): MatchResult {
  const { match, week } = bowled;
  const lineups = bowled.sides.map((side) =>
    scoredLineup(week, wholeLineup(side, bowled, league), inForceOf, league),
  );
  return { match, week, sides: sidesIn(bowled, lineups, league), settled: true };
}
