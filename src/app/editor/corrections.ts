// A workbook stays as it came, with all its worksheets and formulas. What is corrected in it lies over it, in its reading.
import { groupBy } from '../../lists.js';
import { partingOf } from '../../read/cells.js';
import { outcomeOf, type TableEdit } from '../../read/text/rewrite.js';
import type { Row } from '../../read/text/rows.js';
import type { Sheet } from '../../read/text/source.js';
import { editedTable, sheetToEdit } from './fixes.js';
import type { RowNow } from './formulas.js';
import { type LineMoves, lineOfRow, rowOnLine } from './rows.js';
import type { TableSource } from './tables.js';
import type { TableReading } from './work.js';

type Corrected = NonNullable<TableReading['corrected']>;

/** `moves` are those that the edits make. */
export function correctedAfter(
  { corrected = [], lineMoves = [] }: TableReading,
  edits: readonly TableEdit[],
  moves: LineMoves,
): Corrected {
  const ofCells = edits.flatMap((edit): Corrected =>
    edit.set === 'cell' ? [[rowOnLine(edit.line, lineMoves), edit.column, edit.value]] : [],
  );
  const after = [...lineMoves, ...moves];
  // The rows that are put in have the same order in the table as in its edits.
  const newRows = moves
    .flatMap((move, at) => (move > 0 ? -(lineMoves.length + at + 1) : []))
    .sort((a, b) => (lineOfRow(a, after) ?? 0) - (lineOfRow(b, after) ?? 0));
  const added = outcomeOf(
    [],
    edits.toSorted((a, b) => a.line - b.line),
  ).above;
  const ofNewRows = added.flatMap((cells, at): Corrected =>
    cells.map((text, column) => [newRows[at] ?? 0, column, text]),
  );
  const latest = new Map(
    [...corrected, ...ofCells, ...ofNewRows].map((cell) => [`${cell[0]} ${cell[1]}`, cell]),
  );
  return [...latest.values()];
}

/** The line of the worksheet above which a row was put in. */
function lineBelow(row: number, moves: LineMoves): number {
  let line = lineOfRow(row, moves) ?? 0;
  while (rowOnLine(line, moves) < 0) line++;
  return rowOnLine(line, moves);
}

function withCells(cells: readonly string[], corrected: Corrected = []): string[] {
  const edits = corrected.map(([line, column, value]): TableEdit => ({
    set: 'cell',
    file: '',
    line,
    column,
    value,
  }));
  return [...(outcomeOf(cells, edits).cells ?? cells)];
}

/** On the worksheet as it came. */
async function editsOf(sheet: Sheet, { corrected = [], lineMoves = [] }: TableReading): Promise<TableEdit[]> {
  const { cellsIn } = partingOf(sheet);
  const isThere = (row: number) => lineOfRow(row, lineMoves) !== undefined;
  const byRow = groupBy(corrected, ([row]) => row);
  const asItCame = Array.from(sheet.rows(), (row): Row => ({ ...row, cells: cellsIn(row) }));
  const takenOut = lineMoves
    .flatMap((move, at) => (move < 0 ? rowOnLine(-move, lineMoves.slice(0, at)) : []))
    .filter((row) => row > 0);
  const kept = asItCame.flatMap(({ line, cells = [] }): RowNow[] =>
    isThere(line) ? [{ line, cells: withCells(cells, byRow.get(line)) }] : [],
  );
  const putIn = [...byRow]
    .filter(([row]) => row < 0 && isThere(row))
    .sort(([a], [b]) => (lineOfRow(a, lineMoves) ?? 0) - (lineOfRow(b, lineMoves) ?? 0))
    .map(([row, own]): RowNow => ({ line: lineBelow(row, lineMoves) - 0.5, cells: withCells([], own) }));

  if (asItCame.some(({ formulas }) => formulas)) {
    const changed = new Set([...byRow.keys(), ...takenOut, ...putIn.map(({ line }) => line)]);
    const isTypedOver = (line: number, column: number) =>
      byRow.get(line)?.some(([, at]) => at === column) ?? false;
    (await import('./formulas.js')).letFormulasFollow(asItCame, [...kept, ...putIn], changed, isTypedOver);
  }

  const before = new Map(asItCame.map(({ line, cells }) => [line, cells]));
  const file = sheet.name;
  const ofCells = kept.flatMap(({ line, cells }) =>
    cells.flatMap((value, column): TableEdit[] =>
      value === (before.get(line)?.[column] ?? '') ? [] : [{ set: 'cell', file, line, column, value }],
    ),
  );
  // A remark is no row, but may have been typed over.
  const ofRemarks = corrected.flatMap(([line, column, value]): TableEdit[] =>
    line > 0 && !before.has(line) ? [{ set: 'cell', file, line, column, value }] : [],
  );
  return [
    ...ofCells,
    ...ofRemarks,
    ...takenOut.map((line): TableEdit => ({ set: 'line', file, line, to: 'nothing' })),
    ...putIn.map(({ line, cells }): TableEdit => ({
      set: 'line',
      file,
      line: Math.ceil(line),
      to: { above: cells },
    })),
  ];
}

/** As the reader is to have it: a workbook that has been corrected becomes its one worksheet, in plain values. */
export async function withCorrections(source: TableSource): Promise<TableSource> {
  const { options: reading = {} } = source;
  if (!reading.corrected) return source;
  const asItCame = { ...source, options: { sheet: reading.sheet, separator: reading.separator } };
  const sheet = await sheetToEdit(asItCame, {});
  const content = await editedTable(asItCame, await editsOf(sheet, reading), {}, sheet);
  return { name: source.name, content, options: { ...reading, sheet: sheet.sheet, corrected: undefined } };
}
