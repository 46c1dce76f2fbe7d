// The tables that tenpin writes to be filled in and read back: a night's scores, and a new season's roster.
import type { NewLeague } from '../../league/init/template.js';
import { alphabet, isSetApart, type Match, type Week } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { partsOfName } from '../../league/surnames.js';
import { expectedLineup, matchesToCome } from '../../league/tables/upcoming.js';
import { range } from '../../lists.js';
import { LINEUP_PLACE } from '../../read/table/headings.js';
import type { Report } from '../document.js';
import { figure, tableOf, withoutEmptyColumns, word } from '../table.js';
import { dataHead, masthead, weekName } from './parts.js';

/** Of a week with matches outstanding, it is the file for making those up. */
export function entryReport(season: Season, week: Week): Report {
  const all = matchesToCome(season, week);
  const outstanding = all.filter((match) => season.outstanding.includes(match));
  const onTheNight = all.filter((match) => !isSetApart(match));
  const matches = outstanding.length > 0 ? outstanding : onTheNight.length > 0 ? onTheNight : all;
  const rowsOf = ({ lanes, teams, forfeit }: Match) =>
    teams
      .flatMap((team) => (team === forfeit ? [] : expectedLineup(season, team, week)))
      .flatMap(({ team, bowler, place }) => {
        // Of a long roster, the last have no place until they bowl.
        const lineupPlace = place < season.league.lineup ? place + 1 : null;
        return bowler ? { lanes: lanes ?? null, team: team.name, lineupPlace, player: bowler.name } : [];
      });
  const rows = matches.toSorted((a, b) => alphabet.compare(a.lanes ?? '', b.lanes ?? '')).flatMap(rowsOf);
  type Row = (typeof rows)[number];
  const toFill = [...range(week.games).map((game) => `Game ${game + 1}`), 'Series'];
  const table = tableOf<Row>(rows, [
    word('Lanes', ({ lanes }) => lanes),
    !season.league.singles && word('Team', ({ team }) => team),
    !season.league.singles && figure(LINEUP_PLACE, ({ lineupPlace }) => lineupPlace),
    word('Player', ({ player }) => player),
    ...toFill.map((heading) => figure<Row>(heading, () => '')),
  ]);
  return {
    ...masthead(season.league, `Scores: ${weekName(week)}`),
    sections: [{ name: `Week ${week.number}`, blocks: [{ ...table, form: true }] }],
    data: { ...dataHead(season.league, week.number, week.date), rows },
  };
}

export function rosterReport({ teams, substitutes }: NewLeague, singles: boolean): Report {
  const rows = [...teams, { name: '', division: undefined, bowlers: substitutes }].flatMap((team) =>
    (team.name && team.bowlers.length === 0 ? [undefined] : team.bowlers).map((bowler) => ({ team, bowler })),
  );
  const table = tableOf(rows, [
    !(singles && substitutes.length === 0) && word('Team', ({ team }) => team.name),
    word('Player', ({ bowler }) => bowler?.name),
    // Beside both parts, Player is read as the whole name.
    word('First name', ({ bowler }) => bowler?.surname && partsOfName(bowler).given),
    word('Last name', ({ bowler }) => bowler?.surname),
    figure('Average', ({ bowler }) => bowler?.average),
    word('ID', ({ bowler }) => bowler?.id),
    word('Group', ({ bowler }) => bowler?.group),
    word('Division', ({ team }) => team.division),
  ]);
  return { sections: [{ name: 'Roster', blocks: [withoutEmptyColumns(table)] }], data: {} };
}
