// The lines under a header: which of them are rows of results, and in what order they are read.
import { type Fault, isFault } from '../../errors.js';
import { SEPARATORS } from '../text/cells.js';
import type { OpenFile } from '../open-file.js';
import type { RunOptions } from '../options.js';
import type { SplitLine } from '../text/lines.js';
import { inGameOrder, numberedNights } from './game-order.js';
import type { ResultLine } from './games.js';
import type { Columns, Header } from './header.js';
import { headingsOf } from './headings.js';
import { enterPlayer } from './headless.js';
import { seatIn } from './seat.js';
import { cellsIn, cellsUnder, gameNumberIn, isFilled, nameIn, resultsIn, type FileRow } from './row.js';
import { leaveOutSumRows } from './sum-rows.js';

export function repeatsHeader({ cells }: SplitLine, { separator, columns }: Columns): boolean {
  const headings = isFault(cells) ? [] : headingsOf(cells, separator);
  return columns.every(({ heading }, at) => heading === headings[at]?.replace(/^\ufeff/, ''));
}

/** A row that has the headings in place of its results. Bare numbers could also be games, and are read. */
export const hasHeadingsForResults = (cells: readonly string[], { columns, results }: Header): boolean =>
  results.every((at) => cells[at]?.toLowerCase() === columns[at]?.heading.toLowerCase());

function leftOutAs(
  row: Omit<FileRow, 'leftOutAs'>,
  cells: readonly string[],
  header: Header,
): FileRow['leftOutAs'] {
  const couldBeGames =
    header.kind === 'totals' && header.results.every((at) => /^\d+$/.test(cells[at] ?? ''));
  if (row.hasResults) return hasHeadingsForResults(cells, header) && !couldBeGames ? 'a header' : undefined;
  const sums = row.sums.filter(isFilled);
  // A formula that is filled down gives 0 or #DIV/0! beside no games.
  if (header.kind === 'ball' || sums.some((cell) => /[1-9]/.test(cell))) return undefined;
  if (row.name === '' || header.player) return 'empty';
  return header.kind === 'game' && !row.number && sums.length === 0 ? "a team's name" : undefined;
}

export function rowOf(
  { line, text, cells: written }: SplitLine,
  header: Header,
  above: FileRow | undefined,
  { isOnRoster }: RunOptions,
): { row: FileRow; cells: readonly string[] } | Fault {
  if (isFault(written)) return written;
  const cells = cellsUnder(written, header);
  if (isFault(cells)) return cells;
  const row: FileRow = {
    line,
    text,
    width: written.length,
    name: nameIn(cells, header, isOnRoster),
    hasResults: resultsIn(cells, header).some(Boolean),
    sums: header.sums.map((at) => cells[at] ?? ''),
    number: gameNumberIn(cells, header),
    seat: seatIn(cells, header, above?.seat),
    leftOutAs: undefined,
    player: undefined,
  };
  row.leftOutAs = leftOutAs(row, cells, header);
  if (!row.name.includes('\t')) return { row, cells };
  const hint = `Put a ${SEPARATORS[header.separator]} between its cells, as in the header.`;
  return { code: 'bad-line', message: 'this line has a tab in the place of the name', hint };
}

/** On a row with no frames, the total is the game: the scratch one, or else the plainly headed one. */
function totalIn(cells: readonly string[], { columns, places }: Header): string | undefined {
  const filled = (places.total ?? []).filter((at) => isFilled(cells[at]));
  const first = (quality: 'stated' | 'scratch' | 'plain') => filled.find((at) => columns[at]?.[quality]);
  return cells[first('stated') ?? first('scratch') ?? first('plain') ?? filled[0] ?? -1];
}

function* resultLines(rows: readonly FileRow[], header: Header): Generator<ResultLine> {
  const nights = numberedNights(rows);
  const runOn = new Set(
    nights.flatMap(({ players, numbers }) => (numbers === 'run on' ? players.flat() : [])),
  );
  for (const row of inGameOrder(rows, nights)) {
    const { line, player, seat, hasResults } = row;
    if (!player) continue;
    const cells = cellsIn(row, header);
    const total = header.kind === 'game' && !hasResults ? totalIn(cells, header) : undefined;
    // In the CSV that tenpin writes of game totals, only the number shows that a game was not bowled.
    const number = runOn.has(row) && !total ? undefined : row.number;
    yield { line, player, values: resultsIn(cells, header), total, number, seat };
  }
}

/** A Series, or a Total beside a night's games, gets a message if it is wrong, and so vouches for the games. */
function markConfirmed(rows: readonly FileRow[], header: Header): void {
  const series = header.kind === 'totals' ? header.sums : (header.places.series ?? []);
  const hasSeries = (row: FileRow) => series.some((at) => /^\d/.test(cellsIn(row, header)[at] ?? ''));
  for (const player of new Set(rows.filter(hasSeries).map((row) => row.player)))
    for (const game of player?.games ?? []) game.confirmed = true;
}

/** For any kind of row but a ball. Gives all the rows, those that are left out too. */
export function readUnderHeader(
  lines: Iterable<SplitLine>,
  file: OpenFile,
  header: Header,
  options: RunOptions,
  read: (results: Iterable<ResultLine>) => void,
): FileRow[] {
  const rows: FileRow[] = [];
  for (const split of lines) {
    if (repeatsHeader(split, header)) continue;
    const found = rowOf(split, header, rows.at(-1), options);
    if (isFault(found)) {
      file.problems.report({ ...found, file: file.name, line: split.line });
      continue;
    }
    rows.push(found.row);
    const sums = found.row.sums.filter(Boolean).length;
    file.register.keep(sums + (header.kind === 'totals' ? header.results.length : 1));
    if (file.register.overflows) return [];
  }
  leaveOutSumRows(rows, header, options);
  for (const row of rows.filter(({ leftOutAs }) => !leftOutAs)) {
    row.player = enterPlayer(row.name, row.line, file);
    if (row.player && row.seat?.lanes) row.player.seat ??= row.seat;
  }
  read(resultLines(rows, header));
  markConfirmed(rows, header);
  return rows;
}
