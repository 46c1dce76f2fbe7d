// Who has won what, in words.
import { WHOLE_SEASON } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { segmentsBegun } from '../../league/tables/standings.js';
import { championOf, type FirstPlace, winnersOf } from '../../league/tables/winners.js';
import { type Note, strongNotes } from '../document.js';

function verdictOn({ teams, byRollOff }: FirstPlace): string {
  const names = teams.map(({ name }) => name).join(' and ');
  return teams.length > 1
    ? `a tie for first between ${names}`
    : `first place to ${names}${byRollOff ? ', by a roll-off' : ''}`;
}

export function winnerNotes(season: Season): Note[] {
  const champion = championOf(season);
  const verdicts = [...segmentsBegun(season), WHOLE_SEASON].flatMap((segment) =>
    winnersOf(season, segment).map(
      (first) => `${segment.name}${first.division ? `, ${first.division}` : ''}: ${verdictOn(first)}.`,
    ),
  );
  return strongNotes(champion && `Champion: ${champion.name}.`, verdicts.join(' '));
}
