// A week's matches, to come or bowled, as several sheets give them.
import { illegalLineupsIn, type MatchResult } from '../../league/match-result.js';
import { hasAStake, isUndrawn, type Match, type Week } from '../../league/model.js';
import { stakeOf } from '../../league/stakes.js';
import type { Season } from '../../league/season.js';
import { decisionOf, isBowled } from '../../league/tables/final-order.js';
import { matchesToCome } from '../../league/tables/upcoming.js';
import { sum } from '../../lists.js';
import { wonBy } from '../../match/index.js';
import type { LineupScore } from '../../match/lineup.js';
import { allOf, namesIn } from '../../text.js';
import { type Block, notes, strongNotes } from '../document.js';
import { tableOf, word } from '../table.js';
import { linked, matchAnchor } from './pages.js';
import { teamWord, weekName } from './parts.js';

/** Why a match was not decided in the usual way. */
export function remarkOn(result: MatchResult): string {
  const { match, settled, postponed } = result;
  return [
    postponed && 'Postponed, and still outstanding.',
    settled && match.bowled && `Bowled on ${match.bowled}.`,
    match.forfeit && `Forfeited by ${match.forfeit.name}.`,
    ...illegalLineupsIn(result),
    match.points && 'Points set by the league:',
    match.note,
  ]
    .filter(Boolean)
    .join(' ');
}

/** "The final: Cats beat Owls." Nothing until a match with a stake is bowled. */
export function verdictOf(match: Match, season: Season): string | undefined {
  if (!hasAStake(match) || !isBowled(season, match)) return undefined;
  const decision = decisionOf(match, season);
  const outcome = decision
    ? `${decision.winner.name} beat ${decision.loser.name}`
    : `${allOf(namesIn(match.teams))} ended level, which decides nothing`;
  return `${stakeOf(match)}: ${outcome}.`;
}

export const scoreData = (score: LineupScore | undefined) =>
  score ? { pins: score.pins, kind: score.kind } : null;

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
      games: scores.map(scoreData),
      points: wonBy(points, bowler),
    })),
  })),
});

/** A position round has no matches until it is the next to be bowled. */
export const knownMatches = (season: Season, week: Week): readonly Match[] =>
  week === season.next ? matchesToCome(season, week) : week.matches;

export const weekTitle = (week: Week): string =>
  weekName(week) +
  (week.position ? ', a position round' : '') +
  (week.rollOff ? ', a roll-off' : '') +
  (week.playoff ? `, ${week.playoff}` : '');

/** On the week's own page, other pages link to each row. */
export function pairingsOf(season: Season, week: Week, onItsOwnPage = false): Block[] {
  const matches = knownMatches(season, week);
  if (isUndrawn(week)) return notes('Who meets whom is still to be decided.', week.note);
  if (matches.length === 0)
    return notes(week.position ? 'The standings will decide who meets whom.' : 'No matches.', week.note);
  const table = tableOf<Match>(matches, [
    word('Lanes', (match) => (season.isPostponed(match) ? 'Postponed' : match.lanes)),
    word(teamWord(season.league), ({ teams: [first] }) => first && linked(first)),
    word('Opponent', ({ teams: [, second] }) => (second ? linked(second) : 'Bye')),
    matches.some(hasAStake) && word('At stake', stakeOf),
  ]);
  const anchors = onItsOwnPage ? matches.map(matchAnchor) : [];
  const rows = table.rows.map((row, index) => ({ ...row, anchor: anchors[index] }));
  return [{ ...table, rows, halves: !week.playoff }, ...strongNotes(week.note)];
}
