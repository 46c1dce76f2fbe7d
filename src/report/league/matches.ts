// A week's matches, as the standings and the recap both give them.
import type { MatchResult } from '../../league/match-result.js';
import { wonBy } from '../../match/index.js';
import { sum } from '../../numbers.js';

/** Why a match was not decided in the usual way. */
export function remarkOn(result: MatchResult): string {
  const { match, sides, settled, postponed } = result;
  const shortGames = sides.flatMap(({ team, forfeited }) => {
    const games = forfeited.flatMap((lost, game) => (lost && team !== match.forfeit ? game + 1 : []));
    return games.length > 0
      ? `${team.name} had no legal lineup in game${games.length > 1 ? 's' : ''} ${games.join(', ')}.`
      : [];
  });
  return [
    postponed && 'Postponed, and still outstanding.',
    settled && match.bowled && `Bowled on ${match.bowled}.`,
    match.forfeit && `Forfeited by ${match.forfeit.name}.`,
    ...shortGames,
    match.points && 'Points set by the league:',
    match.note,
  ]
    .filter(Boolean)
    .join(' ');
}

export const matchData = (result: MatchResult) => ({
  lanes: result.match.lanes ?? null,
  note: result.match.note ?? null,
  postponed: result.postponed ?? false,
  teams: result.sides.map(({ team, totals, scratch, won, lost, unearned, lineup, points }) => ({
    team: team.name,
    games: totals,
    series: sum(totals),
    scratch,
    points: won,
    lost,
    unearned,
    forfeit: team === result.match.forfeit,
    bowlers: lineup.map(({ bowler, substitute, average, handicap, scores }) => ({
      name: bowler?.name ?? null,
      substitute,
      average,
      handicap,
      games: scores.map((score) => (score ? { pins: score.pins, kind: score.kind } : null)),
      points: wonBy(points, bowler),
    })),
  })),
});
