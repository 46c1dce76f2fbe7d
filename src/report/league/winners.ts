// Who has won what, in words. Each team is named once, with all its titles.
import { type Team, WHOLE_SEASON } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { championOf, segmentsBegun, winnersOf } from '../../league/tables/standings.js';
import { groupBy } from '../../numbers.js';
import { allNamesOf, capitalised } from '../../text.js';
import { type Note, notes, type Section, strongNotes } from '../document.js';
import { tableOf, word } from '../table.js';
import { linked } from './pages.js';
import { teamWord } from './parts.js';

interface Winner {
  readonly titles: readonly string[];
  /** Several are a tie. */
  readonly teams: readonly Team[];
}

/** The champion comes first, and is not called the season's winner as well. */
function winnersSoFar(season: Season): Winner[] {
  const champion = championOf(season);
  const places = [...segmentsBegun(season), WHOLE_SEASON].flatMap((segment) =>
    winnersOf(season, segment).map(({ division, teams, byRollOff }) => {
      const isChampionship =
        segment === WHOLE_SEASON && !division && teams.length === 1 && teams[0] === champion;
      const title = isChampionship ? 'Champion' : [segment.name, division].filter(Boolean).join(', ');
      return { title: title + (byRollOff ? ' (by a roll-off)' : ''), teams, isChampionship };
    }),
  );
  const crown = places.find(({ isChampionship }) => isChampionship) ?? {
    title: 'Champion',
    teams: champion ? [champion] : [],
  };
  const all = [...(champion ? [crown] : []), ...places.filter((place) => place !== crown)];
  return Array.from(
    groupBy(all, ({ teams }) => teams.map(({ number }) => number).join()).values(),
    (own) => ({
      titles: own.map(({ title }) => title),
      teams: own[0]?.teams ?? [],
    }),
  );
}

const tieBetween = (teams: readonly Team[]): string => `a tie for first between ${allNamesOf(teams)}`;

function verdictOn({ titles, teams }: Winner): string {
  const [title = '', ...others] = titles;
  const name = teams[0]?.name;
  if (title.startsWith('Champion'))
    return `${title}: ${name}.${others.length > 0 ? ` Also first in: ${others.join('; ')}.` : ''}`;
  return `${titles.join('; ')}: ${teams.length > 1 ? tieBetween(teams) : `first place to ${name}`}.`;
}

export const winnerNotes = (season: Season): Note[] =>
  strongNotes(winnersSoFar(season).map(verdictOn).join(' '));

/** None before any segment is over. */
export function winnersSection(season: Season): Section | undefined {
  const winners = winnersSoFar(season);
  const table = tableOf(winners, [
    word('Title', ({ titles }) => titles.join('; ')),
    word(teamWord(season.league), ({ teams }) =>
      teams.length === 1 && teams[0] ? linked(teams[0]) : capitalised(tieBetween(teams)),
    ),
  ]);
  const isUndecided = !championOf(season) && winnersOf(season, WHOLE_SEASON).length > 0;
  const blocks = [table, ...notes(isUndecided && 'Nobody is champion unless a roll-off decides it.')];
  return winners.length > 0 ? { name: 'Winners', heading: 'Winners', blocks } : undefined;
}
