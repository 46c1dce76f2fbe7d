// Who has won what, in words.
import { type Segment, WHOLE_SEASON } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { segmentsBegun } from '../../league/tables/standings.js';
import { championOf, type FirstPlace, winnersOf } from '../../league/tables/winners.js';
import { type Note, notes, type Section, strongNotes } from '../document.js';
import { tableOf, word } from '../table.js';
import { linked } from './pages.js';

const titleOf = ({ name }: Segment, { division }: FirstPlace): string =>
  division ? `${name}, ${division}` : name;

function verdictOn({ teams, byRollOff }: FirstPlace): string {
  const names = teams.map(({ name }) => name).join(' and ');
  return teams.length > 1
    ? `a tie for first between ${names}`
    : `first place to ${names}${byRollOff ? ', by a roll-off' : ''}`;
}

export function winnerNotes(season: Season): Note[] {
  const champion = championOf(season);
  const verdicts = [...segmentsBegun(season), WHOLE_SEASON].flatMap((segment) =>
    winnersOf(season, segment).map((first) => `${titleOf(segment, first)}: ${verdictOn(first)}.`),
  );
  return strongNotes(champion && `Champion: ${champion.name}.`, verdicts.join(' '));
}

/** The champion, and the winner of each segment and division that is over. None before any is. */
export function winnersSection(season: Season): Section | undefined {
  const champion = championOf(season);
  const places = [WHOLE_SEASON, ...segmentsBegun(season)].flatMap((segment) =>
    winnersOf(season, segment).map((first) => ({ ...first, title: titleOf(segment, first) })),
  );
  const rows = [...(champion ? [{ title: 'Champion', teams: [champion], byRollOff: false }] : []), ...places];
  const table = tableOf(rows, [
    word('Title', ({ title }) => title),
    word('Team', ({ teams: [team, ...level], byRollOff }) =>
      team && level.length === 0
        ? linked(team, byRollOff ? ' (roll-off)' : '')
        : `A tie: ${[team, ...level].map((each) => each?.name).join(', ')}`,
    ),
  ]);
  const isUndecided = !champion && winnersOf(season, WHOLE_SEASON).length > 0;
  const blocks = [table, ...notes(isUndecided && 'No one team is champion unless a roll-off decides it.')];
  return rows.length > 0 ? { name: 'Winners', heading: 'Winners', blocks } : undefined;
}
