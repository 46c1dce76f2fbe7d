// One match, scored on the averages of its day.
import { scoreLineups, type TeamScore } from '../match/index.js';
import { hasBowlerPoints } from '../match/rules.js';
import { type Bowler, byName, type League, type Match, rosterOf, type Team, type Week } from './model.js';
import type { BowlerNight } from './results/bowler-nights.js';
import type { BowledMatch } from './results/index.js';
import type { TeamLineup } from './results/whole-lineup.js';
import {
  type AverageOf,
  type MatchDay,
  scoredLineup,
  type ScoredNight,
  wholeNights,
} from './scored-nights.js';

/** One team's part in a match. */
export interface Side extends TeamScore<Bowler> {
  readonly team: Team;
  readonly lineup: readonly ScoredNight[];
  /** The same, where one who has changed their place has a night in each. */
  readonly byPlace?: readonly ScoredNight[];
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

/** Its totals are final in this game, or after the last in the series. A newcomer's handicap waits for their whole night. */
export function isDecided({ lineup }: Side, game: number, inForceOf: AverageOf): boolean {
  const countsNewcomer = ({ bowler }: ScoredNight) =>
    bowler !== undefined &&
    inForceOf(bowler) === null &&
    lineup.some((night) => night.bowler === bowler && night.scores[game]);
  return lineup.every((night) => {
    const needsAllGames = game === night.gaps.length || countsNewcomer(night);
    return !(needsAllGames ? night.gaps.includes(true) : night.gaps[game]);
  });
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

/** The order of the results matters only where bowlers meet place by place. */
const inPrintedOrder = ({ team, lineup }: TeamLineup, { league, week }: MatchDay) =>
  hasBowlerPoints(week.rules) ? lineup : inRosterOrder(lineup, rosterOf(league, team, week.number));

export function sidesIn(match: Match, week: Week, lineups: readonly ScoredNight[][], league: League): Side[] {
  const sides = match.teams.map((team, at) => ({ team, lineup: lineups[at] ?? [] }));
  const toScore = sides.map(({ team, lineup }, at) => ({
    rows: lineup,
    forfeits: team === match.forfeit,
    ruling: match.points?.[at],
  }));
  const scores = scoreLineups({ games: week.games, places: league.lineup, rules: week.rules }, toScore);
  return sides.flatMap((side, at) => (scores[at] ? { ...scores[at], ...side } : []));
}

export function scoreMatch(
  { match, week, sides }: BowledMatch,
  inForceOf: AverageOf,
  league: League,
): MatchResult {
  const day = { league, week, inForceOf };
  const lineups = sides.map((side) => scoredLineup(inPrintedOrder(side, day), day));
  const scored = sidesIn(match, week, lineups, league).map((side) => ({
    ...side,
    lineup: wholeNights(side.lineup),
    byPlace: side.lineup,
  }));
  return { match, week, sides: scored, settled: true };
}

/** A sentence for each team that has lost any of these games for lack of a legal lineup. */
export const illegalLineupsIn = (
  { match, sides }: Pick<MatchResult, 'match' | 'sides'>,
  counts: (game: number) => boolean = () => true,
): string[] =>
  sides.flatMap(({ team, forfeited }) => {
    const games = forfeited.flatMap((lost, game) =>
      lost && counts(game) && team !== match.forfeit ? game + 1 : [],
    );
    return games.length > 0
      ? `${team.name} had no legal lineup in game${games.length > 1 ? 's' : ''} ${games.join(', ')}.`
      : [];
  });
