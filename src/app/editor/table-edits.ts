// What the commands on a table share: naming its rows, and changing its cells and lines.
import { UsageError } from '../../errors.js';
import { partingOf } from '../../read/cells.js';
import { rewritten, type TableEdit } from '../../read/text/rewrite.js';
import { inPlaceOf, type Sheet } from '../../read/text/source.js';
import { correctedAfter, withCorrections } from './corrections.js';
import { editedTable, sheetToEdit } from './fixes.js';
import type { Step } from './history.js';
import { lineAfter, lineOfRow, movesOf } from './rows.js';
import { readingOf, sourcesOf, type TableSource, withReading } from './tables.js';
import type { Transaction } from './transaction.js';
import type { TableWork } from './work.js';

export type OnTable = Transaction<TableWork>;

/** By its name in rows.ts, and never by a line. */
export interface WhichRow {
  readonly file: string;
  readonly row: number;
}

/** From one row to another, and from one column to another. Each pair may be in either order. */
export interface Block {
  readonly file: string;
  readonly rows: readonly [number, number];
  /** With none, it is the whole lines. */
  readonly columns?: readonly [number, number];
}

export function lineOf(on: OnTable, { file, row }: WhichRow): number {
  const line = lineOfRow(row, readingOf(on.work, file).lineMoves);
  if (line === undefined) throw new UsageError('that line has been taken out');
  return line;
}

export interface Span {
  readonly first: number;
  readonly last: number;
  readonly has: (number: number) => boolean;
}

function spanOf(ends: readonly number[]): Span {
  const first = Math.min(...ends);
  const last = Math.max(...ends);
  return { first, last, has: (number) => number >= first && number <= last };
}

export const linesIn = (on: OnTable, { file, rows }: Block): Span =>
  spanOf(rows.map((row) => lineOf(on, { file, row })));

export const columnsIn = ({ columns }: Block): Span => spanOf(columns ?? [0, Infinity]);

export const stepAt = ({ file, row }: WhichRow, label: string, column = 0): Step => ({
  label,
  shownAt: { file, cell: { row, column } },
});

export const stepAtBlock = ({ file, rows: [row], columns }: Block, label: string): Step =>
  stepAt({ file, row }, label, columns?.[0]);

export function sourceIn({ work }: OnTable, file: string): TableSource {
  const source = sourcesOf(work).find(({ name }) => name === file);
  if (!source) throw new UsageError(`${file} is no longer open`);
  return source;
}

/** With the lines that are left out. */
export const wholeSheetIn = async (on: OnTable, file: string): Promise<Sheet> =>
  sheetToEdit(await withCorrections(sourceIn(on, file)), {});

/** The lines that the file's reading names move with their rows. */
export async function edit(
  on: OnTable,
  file: string,
  editsOf: (sheet: Sheet) => readonly TableEdit[],
): Promise<void> {
  const sheet = await wholeSheetIn(on, file);
  const edits = editsOf(sheet);
  if (edits.length === 0) return;
  const moves = movesOf(edits, sheet);
  if (sheet.sheet === undefined) on.put([[file, await editedTable(sourceIn(on, file), edits, {}, sheet)]]);
  else
    on.work = withReading(on.work, file, {
      corrected: correctedAfter(readingOf(on.work, file), edits, moves),
    });
  if (moves.length === 0) return;
  const { headerRow, leaveOut, lineMoves = [] } = readingOf(on.work, file);
  on.work = withReading(on.work, file, {
    lineMoves: [...lineMoves, ...moves],
    headerRow: lineAfter(headerRow, moves),
    leaveOut: leaveOut?.flatMap((line) => lineAfter(line, moves) ?? []),
  });
}

/** A header that is left out is none, so the reader looks for another. */
export function leaveLinesOut(on: OnTable, file: string, lines: readonly number[]): void {
  const { headerRow, leaveOut = [] } = readingOf(on.work, file);
  on.work = withReading(on.work, file, {
    leaveOut: [...new Set([...leaveOut, ...lines])],
    headerRow: lines.some((line) => line === headerRow) ? undefined : headerRow,
  });
}

/** Between spaces, a cell cannot be empty. A worksheet gets its cells with the first correction anyway. */
export async function partAtTabs(on: OnTable, file: string): Promise<void> {
  const sheet = await wholeSheetIn(on, file);
  const { separator, cellsIn } = partingOf(sheet);
  if (separator !== ' ' || sheet.sheet !== undefined) return;
  const edits = Array.from(sheet.rows(), (row): TableEdit => ({
    set: 'cell',
    file,
    line: row.line,
    column: 0,
    value: cellsIn(row)[0] ?? '',
  }));
  const text = rewritten(sheet.text, edits, { separator: '\t', cellsIn });
  on.put([[file, inPlaceOf(sourceIn(on, file).content, text, sheet.options.encoding)]]);
  on.work = withReading(on.work, file, { separator: '\t' });
}
