// A week's file of game totals, as a form reads and writes it: a team's rows at a time, and every other line as it was.
import { isFault } from '../../errors.js';
import { firstOf, range } from '../../lists.js';
import { MOST_TITLES } from '../../read/layout/shapes.js';
import { nameKey } from '../../read/names.js';
import { nameIn, textIn } from '../../read/table/columns.js';
import { type Header, readHeader } from '../../read/table/header.js';
import { isMeaning } from '../../read/table/headings.js';
import { rewritten, type TableEdit } from '../../read/text/rewrite.js';
import { cellsIfAny, type Row, rowsOfText } from '../../read/text/rows.js';
import { notAFormula } from '../../text.js';
import { Directory } from '../file/directory.js';
import { covers, type League, type Team, type Week } from '../model.js';

export interface ScoreRow {
  readonly name: string;
  /** What stands under each game. */
  readonly cells: readonly string[];
}

export interface WeekFile {
  readonly text: string;
  readonly header: Header;
  readonly rows: readonly (ScoreRow & { readonly line: number; readonly team?: Team })[];
}

export const emptyWeekFile = ({ singles }: League, { games }: Week): string =>
  `${['Lanes', ...(singles ? [] : ['Team']), 'Player', ...range(games).map((game) => `Game ${game + 1}`)].join()}\n`;

function headerOf(text: string, league: League, week: Week): Header | undefined {
  const columns = Object.fromEntries(
    Object.entries(league.columns).filter(([, meaning]) => isMeaning(meaning)),
  );
  for (const row of firstOf(rowsOfText(text), MOST_TITLES + 1)) {
    for (const separator of ['\t', ';', ','] as const) {
      const header = row.text.includes(separator) ? readHeader(row, separator, { columns }) : undefined;
      if (!header || isFault(header)) continue;
      const hasEachGame =
        header.results.map((at) => header.columns[at]?.number).join() ===
        range(week.games)
          .map((game) => game + 1)
          .join();
      return header.kind === 'totals' && hasEachGame && header.names.length === 1 ? header : undefined;
    }
  }
  return undefined;
}

/**
 * Nothing unless each row is plainly one bowler's games for one team. A file of frames is not, nor one with rows of
 * sums or with a team's name written once, and so none of those is ever rewritten.
 */
export function weekFileOf(text: string, league: League, week: Week): WeekFile | undefined {
  const header = headerOf(text, league, week);
  if (!header) return undefined;
  const teams = new Directory('team', league.teams);
  const bowlers = new Directory('bowler', league.bowlers);
  const members = league.memberships.filter((each) => each.team && covers(each, week.number));
  const homes = new Map(members.map(({ bowler, team }) => [bowler, team]));
  const standIns = new Map(week.substitutes.map(({ bowler, team }) => [bowler, team]));
  const rows = Array.from(rowsOfText(text, header.row.line), (row) => {
    const cells = cellsIfAny(row, header.separator);
    const name = nameIn(cells, header);
    const bowler = bowlers.named(name);
    const teamCell = textIn(cells[header.places.team?.[0] ?? -1], header);
    const team =
      (bowler && standIns.get(bowler)) ??
      teams.named(teamCell) ??
      (bowler && homes.get(bowler)) ??
      teams.find(teamCell);
    return {
      line: row.line,
      name: bowler?.name ?? name,
      team,
      cells: header.results.map((at) => cells[at] ?? ''),
    };
  });
  const isPlain = ({ name }: ScoreRow) =>
    name !== '' && (bowlers.named(name) !== undefined || !/total|sum|handicap|scratch|hdcp/i.test(name));
  return rows.every((row) => isPlain(row) && (row.team ?? bowlers.named(row.name) ?? row.cells.some(Boolean)))
    ? { text, header, rows }
    : undefined;
}

/** The file with these as the team's rows, in this order. A row that stays keeps its other cells. */
export function withTeamRows(
  file: WeekFile,
  team: Team,
  lanes: string | undefined,
  wanted: readonly ScoreRow[],
  isAtHome: (name: string) => boolean,
): string {
  const { header, text } = file;
  const edits: TableEdit[] = [];
  const setCell = (line: number, column: number, value: string) =>
    edits.push({ set: 'cell', file: '', line, column, value });
  const asText = (name: string) => (header.separator === '\t' ? name : notAFormula(name));
  const old = file.rows.filter((row) => row.team === team);
  const cellsIn = (row: Row) => cellsIfAny(row, header.separator);
  const oldCells = new Map(Array.from(rowsOfText(text, header.row.line), (row) => [row.line, cellsIn(row)]));

  let [teamAt] = header.places.team ?? [];
  if (teamAt === undefined && !wanted.every(({ name }) => isAtHome(name))) {
    teamAt = header.columns.length;
    setCell(header.row.line, teamAt, 'Team');
  }

  /** Where the next new row goes. */
  let before = old[0]?.line ?? Infinity;
  let unused = old;
  for (const { name, cells } of wanted) {
    const isSame = (row: ScoreRow) => nameKey(row.name) === nameKey(name);
    const own = old.find(isSame);
    const stays = own !== undefined && unused.includes(own);
    const values = new Map(header.results.map((column, game) => [column, cells[game] ?? '']));
    // A sum that was typed beside other games would now be wrong.
    if (own && own.cells.join() !== cells.join()) for (const column of header.sums) values.set(column, '');
    if (stays) {
      for (const [column, value] of values)
        if (value !== (oldCells.get(own.line)?.[column] ?? '')) setCell(own.line, column, value);
      for (const { line } of unused.slice(0, unused.indexOf(own)))
        edits.push({ set: 'line', file: '', line, to: 'nothing' });
      unused = unused.slice(unused.indexOf(own) + 1);
      before = own.line + 1;
      continue;
    }
    values
      .set(header.names[0] ?? 0, asText(name))
      .set(teamAt ?? -1, asText(team.name))
      .set(header.places.lanes?.[0] ?? -1, lanes ?? '');
    const length = Math.max(header.columns.length, (teamAt ?? 0) + 1);
    const above = range(length).map(
      (column) => values.get(column) ?? oldCells.get(own?.line ?? 0)?.[column] ?? '',
    );
    edits.push({ set: 'line', file: '', line: before, to: { above } });
  }
  for (const { line } of unused) edits.push({ set: 'line', file: '', line, to: 'nothing' });
  return rewritten(text, edits, { separator: header.separator, cellsIn });
}
