// Who meets whom in a week, by name.
import type { Match, Week } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { matchesToCome } from '../../league/tables/upcoming.js';
import { type Block, notes, strongNotes } from '../document.js';
import { tableOf, word } from '../table.js';
import { linked, matchAnchor } from './pages.js';
import { teamWord, weekName } from './parts.js';

/** A position round has no matches until it is the next to be bowled. */
export const knownMatches = (season: Season, week: Week): readonly Match[] =>
  week === season.next ? matchesToCome(season, week) : week.matches;

export const weekTitle = (week: Week): string =>
  weekName(week) + (week.position ? ', a position round' : '') + (week.rollOff ? ', a roll-off' : '');

/** On the week's own page, other pages link to each row. */
export function pairingsOf(season: Season, week: Week, onItsOwnPage = false): Block[] {
  const matches = knownMatches(season, week);
  if (matches.length === 0)
    return notes(week.position ? 'The standings will decide who meets whom.' : 'No matches.', week.note);
  const table = tableOf<Match>(matches, [
    word('Lanes', (match) => (season.isPostponed(match) ? 'Postponed' : match.lanes)),
    word(teamWord(season.league), ({ teams: [first] }) => first && linked(first)),
    word('Opponent', ({ teams: [, second] }) => (second ? linked(second) : 'Bye')),
  ]);
  const anchors = onItsOwnPage ? matches.map(matchAnchor) : [];
  const rows = table.rows.map((row, index) => ({ ...row, anchor: anchors[index] }));
  return [{ ...table, rows, halves: true }, ...strongNotes(week.note)];
}
