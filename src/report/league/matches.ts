// A week's matches, as the standings and the recap both give them.
import type { MatchResult, Side } from '../../league/match/index.js';
import { wonBy } from '../../league/match/points.js';
import { isSetApart, type Match, type Week } from '../../league/model.js';
import { resultsOf, type Season } from '../../league/season.js';
import { expectedLineup, matchesToCome } from '../../league/tables/upcoming.js';
import { range, sum } from '../../numbers.js';

/** A match on a sheet. One that is not yet settled has the expected lineups, and no scores. */
export interface Fixture extends MatchResult {
  readonly settled: boolean;
}

export function fixturesOf(season: Season, week: Week): Fixture[] {
  const results = resultsOf(season, week);
  return matchesToCome(season, week).map((match) => {
    const result = results.find((each) => each.match === match);
    if (result) return { ...result, settled: true };
    const nothing = { scratch: [], handicap: [], totals: [], points: [], won: 0, lost: 0, unearned: 0 };
    const sides = match.teams.map((team): Side => ({
      team,
      outings: expectedLineup(season, team, week),
      forfeited: range(week.games).map(() => false),
      ...nothing,
    }));
    return { match, week, sides, settled: false };
  });
}

export const isPutOff = ({ match, settled }: { match: Match; settled: boolean }): boolean =>
  !settled && isSetApart(match);

/** Why a match was not decided in the usual way. */
export function remarkOn(fixture: Fixture): string {
  const { match, sides, settled } = fixture;
  const shortGames = sides.flatMap(({ team, forfeited }) => {
    const games = forfeited.flatMap((lost, game) => (lost && team !== match.forfeit ? game + 1 : []));
    return games.length > 0
      ? `${team.name} had no legal lineup in game${games.length > 1 ? 's' : ''} ${games.join(', ')}.`
      : [];
  });
  return [
    isPutOff(fixture) && 'Postponed, and still outstanding.',
    settled && match.bowled && `Bowled on ${match.bowled}.`,
    match.forfeit && `Forfeited by ${match.forfeit.name}.`,
    ...shortGames,
    match.points && 'Points set by the league:',
    match.note,
  ]
    .filter(Boolean)
    .join(' ');
}

export const matchData = (fixture: Fixture) => ({
  lanes: fixture.match.lanes ?? null,
  note: fixture.match.note ?? null,
  postponed: isPutOff(fixture),
  teams: fixture.sides.map(({ team, totals, scratch, won, lost, unearned, outings, points }) => ({
    team: team.name,
    games: totals,
    series: sum(totals),
    scratch,
    points: won,
    lost,
    unearned,
    forfeit: team === fixture.match.forfeit,
    bowlers: outings.map(({ bowler, substitute, average, handicap, scores }) => ({
      name: bowler?.name ?? null,
      substitute,
      average,
      handicap,
      games: scores.map((score) => (score ? { pins: score.pins, kind: score.kind } : null)),
      points: wonBy(points, bowler),
    })),
  })),
});
