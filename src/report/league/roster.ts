// The roster of a new season, as a table that tenpin reads back.
import type { NewLeague } from '../../league/init/template.js';
import type { Report } from '../document.js';
import { figure, tableOf, withoutEmptyColumns, word } from '../table.js';

export function rosterReport({ teams, substitutes }: NewLeague, singles: boolean): Report {
  const rows = [...teams, { name: '', division: undefined, bowlers: substitutes }].flatMap((team) =>
    (team.name && team.bowlers.length === 0 ? [undefined] : team.bowlers).map((bowler) => ({ team, bowler })),
  );
  const table = tableOf(rows, [
    !(singles && substitutes.length === 0) && word('Team', ({ team }) => team.name),
    word('Player', ({ bowler }) => bowler?.name),
    figure('Average', ({ bowler }) => bowler?.average),
    word('ID', ({ bowler }) => bowler?.id),
    word('Group', ({ bowler }) => bowler?.group),
    word('Division', ({ team }) => team.division),
  ]);
  return { sections: [{ name: 'Roster', blocks: [withoutEmptyColumns(table)] }], data: {} };
}
