// The text of a week's own file, with some teams' rows replaced and every other line as it was. And that of its frames.
import { groupsOf, range } from '../../lists.js';
import { gameAsTyped } from '../../read/notation.js';
import { isGame, type Origin } from '../../read/players.js';
import type { ReadFile } from '../../read/reading.js';
import { isDash } from '../../read/table/columns.js';
import type { Header } from '../../read/table/header.js';
import { LINEUP_PLACE } from '../../read/table/headings.js';
import { keepsToHeadings, PAPER_TOTAL } from '../../read/table/records.js';
import { lineOf, rewritten, type TableEdit } from '../../read/text/rewrite.js';
import { cellsIfAny, type Row, rowsOfText, type Separator } from '../../read/text/rows.js';
import { asCell } from '../../text.js';
import type { Turn } from '../results/bowler-nights.js';
import type { RowToWrite } from './lineup-rows.js';
import { hasFrames, textOf } from './lineup.js';

/** A file of game totals, and where its columns are. */
export interface WeekTable {
  readonly text: string;
  readonly separator: Separator;
  readonly headerLine: number;
  readonly width: number;
  readonly name: number;
  readonly games: readonly number[];
  readonly sums: readonly number[];
  readonly lanes?: number;
  readonly team?: number;
  readonly place?: number;
}

export function newTable(games: number): WeekTable {
  const before = ['Lanes', 'Team', LINEUP_PLACE, 'Player'];
  const headings = [...before, ...range(games).map((game) => `Game ${game + 1}`)];
  const columns = {
    lanes: 0,
    team: 1,
    place: 2,
    name: 3,
    games: range(games).map((game) => before.length + game),
  };
  return {
    text: `${headings.join()}\n`,
    separator: ',',
    headerLine: 1,
    width: headings.length,
    sums: [],
    ...columns,
  };
}

const hasEachGame = ({ results, columns }: Header, games: number): boolean =>
  results.length === games && results.every((at, game) => columns[at]?.number === game + 1);

/** Nothing unless it is text in which each row stands by itself. Only such a file can be rewritten without loss. */
export function tableIn(
  { text, sheet, layout, blocks, records = [] }: ReadFile,
  games: number,
): WeekTable | undefined {
  const header = layout?.header;
  if (header?.kind !== 'totals' || sheet !== undefined || blocks || !hasEachGame(header, games))
    return undefined;
  const { separator, names, places, row, columns, results, sums } = header;
  const [name, ...moreNames] = names;
  const standAlone = records.every(
    (each) => !each.hasNameFromAbove && (keepsToHeadings(each) || each.leftOutAs === 'a remark'),
  );
  if (separator === ' ' || name === undefined || moreNames.length > 0 || !standAlone) return undefined;
  const optional = { lanes: places.lanes?.[0], team: places.team?.[0], place: places.lineupPlace?.[0] };
  return {
    text,
    separator,
    headerLine: row.line,
    width: columns.length,
    name,
    games: results,
    sums,
    ...optional,
  };
}

/** A row as its cells are to be. */
export interface TableRow extends Omit<RowToWrite, 'turns' | 'bowler'> {
  /** Nothing for a game that is somebody else's. */
  readonly games: readonly (string | undefined)[];
  /** With none, a row keeps its own for as long as its games are the same. */
  readonly series?: string;
  /** The line that has it now. It keeps the cells that tenpin does not read. */
  readonly line?: number;
}

const DASH = '-';

/** `isElsewhere` is true of a score that another file has. */
export function gameCellsOf(
  { turns, place }: RowToWrite,
  isElsewhere: (turn: Turn) => boolean,
): (string | undefined)[] {
  return turns.map((turn) => {
    if (!turn) return place === undefined ? '' : undefined;
    return hasFrames(turn) || isElsewhere(turn) ? '' : textOf(turn);
  });
}

export function paperRow(team: string, texts: readonly string[]): TableRow {
  return { name: PAPER_TOTAL, team, games: texts.slice(0, -1), series: texts.at(-1) };
}

/** These lines, which may be none, give way to these rows. */
export interface Replacement {
  readonly lines: readonly number[];
  readonly rows: readonly TableRow[];
}

/** With the columns that the rows need, added at its end. */
function widened(table: WeekTable, rows: readonly TableRow[]) {
  const added: string[] = [];
  const add = (heading: string) => table.width + added.push(heading) - 1;
  const team = table.team ?? add('Team');
  const place = table.place ?? (rows.some((row) => row.place !== undefined) ? add(LINEUP_PLACE) : undefined);
  const sums = table.sums.length === 0 && rows.some(({ series }) => series) ? [add('Series')] : table.sums;
  return { added, wide: { ...table, team, place, sums, width: table.width + added.length } };
}

function cellsOfRow(row: TableRow, old: readonly string[], table: WeekTable): string[] {
  const cells = range(table.width).map((column) => old[column] ?? '');
  const set = (column: number | undefined, text: string | undefined) => {
    if (column !== undefined && text !== undefined) cells[column] = asCell(text, table.separator);
  };
  const scoreIn = (cell = '') => (isDash(cell) ? '' : cell);
  for (const [game, column] of table.games.entries()) {
    const text = row.games[game];
    if (text === undefined) cells[column] = DASH;
    else set(column, text);
  }
  // A sum that was typed beside other games would now be wrong.
  if (table.games.some((column) => scoreIn(cells[column]) !== scoreIn(old[column])))
    for (const column of table.sums) set(column, '');
  set(table.sums[0], row.series);
  set(table.name, row.name);
  set(table.team, row.team);
  set(table.lanes, row.lanes);
  set(table.place, row.place === undefined ? '' : String(row.place + 1));
  return cells;
}

const settingCell = (line: number, column: number, value: string): TableEdit => ({
  set: 'cell',
  file: '',
  line,
  column,
  value,
});

const partingOf = ({ separator }: WeekTable) => ({
  separator,
  cellsIn: (row: Row) => cellsIfAny(row, separator),
});

export function textWithRows(table: WeekTable, replacements: readonly Replacement[]): string {
  const parting = partingOf(table);
  const { added, wide } = widened(
    table,
    replacements.flatMap(({ rows }) => rows),
  );
  const old = new Map(
    Array.from(rowsOfText(table.text, table.headerLine), (row) => [row.line, parting.cellsIn(row)]),
  );
  const edits = added.map((heading, at) => settingCell(table.headerLine, table.width + at, heading));
  // A row that is shorter than its header looks as if a cell had been left out.
  for (const [line, { length }] of added.length > 0 ? old : [])
    if (length === table.width) edits.push(settingCell(line, wide.width - 1, ''));

  for (const { lines, rows } of replacements) {
    const lineAfter = [...old.keys()].find((line) => line > (lines.at(-1) ?? Infinity)) ?? Infinity;
    for (const [at, row] of rows.entries()) {
      const cells = cellsOfRow(row, old.get(row.line ?? 0) ?? [], wide);
      const line = lines[at];
      if (line === undefined) edits.push({ set: 'line', file: '', line: lineAfter, to: { above: cells } });
      else if (cells.some((cell, column) => cell !== old.get(line)?.[column]))
        edits.push(...cells.map((cell, column) => settingCell(line, column, cell)));
    }
    for (const line of lines.slice(rows.length)) edits.push({ set: 'line', file: '', line, to: 'nothing' });
  }
  return rewritten(table.text, edits, parting);
}

/** For a score that is corrected where it stands. */
export function textWithScore(table: WeekTable, { line, column = 0 }: Origin, text: string): string {
  const edits = [settingCell(line, column, text), ...table.sums.map((sum) => settingCell(line, sum, ''))];
  return rewritten(table.text, edits, partingOf(table));
}

/** `lanesByLine` has the lanes that some rows are to have. */
export function textWithLanes(table: WeekTable, lanesByLine: ReadonlyMap<number, string>): string {
  const { lanes: column } = table;
  if (column === undefined) return table.text;
  const edits = Array.from(lanesByLine, ([line, lanes]) => settingCell(line, column, lanes));
  return rewritten(table.text, edits, partingOf(table));
}

const FRAMES_HEADER = ['Team', LINEUP_PLACE, 'Player', 'Game', 'Marks'].join();

/** It has nothing but what `framesText` writes, so it can be written anew. */
export function isFramesFile({ text, records = [] }: ReadFile): boolean {
  const lines = text.trimEnd().split('\n');
  return lines[0] === FRAMES_HEADER && lines.length === records.length + 1;
}

/** Nothing if no game has frames. A bowler has one row for every game, so that the numbers say which each is. */
export function framesText(
  rows: readonly RowToWrite[],
  isElsewhere: (turn: Turn) => boolean,
): string | undefined {
  const lines = groupsOf(rows, (row) => (row.bowler ? `${row.team}\t${row.name}` : row)).flatMap((own) => {
    const cells = own[0].turns.map((_, game) => {
      const { team, place, name, turns } = own.find((row) => row.turns[game]) ?? own[0];
      const turn = turns[game];
      const marks = isGame(turn) && !isElsewhere(turn) ? gameAsTyped(turn.frames) : '';
      return [
        asCell(team),
        place === undefined ? '' : String(place + 1),
        asCell(name),
        String(game + 1),
        marks,
      ];
    });
    return cells.some((row) => row.at(-1)) ? cells.map((row) => lineOf(row, ',')) : [];
  });
  return lines.length > 0 ? `${[FRAMES_HEADER, ...lines].join('\n')}\n` : undefined;
}
