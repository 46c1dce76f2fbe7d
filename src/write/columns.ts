import { sum } from '../lists.js';
import { type Table, textOf } from '../report/document.js';
import { withoutEmptyColumns } from '../report/table.js';

export interface ColumnWidths {
  /** With nothing wrapped. */
  readonly full: number;
  /** With only the heading wrapped. */
  readonly natural: number;
  /** The narrowest that is still readable. */
  readonly least: number;
}

type Measure = (text: string, isHeading: boolean) => number;

/** Figures never wrap; a column of words may shrink to `leastForWords`. */
export function measureColumns(table: Table, measure: Measure, leastForWords: number): ColumnWidths[] {
  const { columns, rows, form } = table;
  return columns.map(({ heading, holds }, index) => {
    const words = (form ? [heading] : heading.split(' ')).map((word) => measure(word, true));
    const cells = rows.map((row) => measure(textOf(row.cells[index]), false));
    const natural = [...words, ...cells].reduce((widest, width) => Math.max(widest, width));
    const least = holds === 'figures' ? natural : Math.min(natural, leastForWords);
    return { full: Math.max(natural, measure(heading, true)), natural, least };
  });
}

/** Wraps the headings if need be, then narrows the widest columns until all fit or none can shrink. */
export function fitColumns(columns: readonly ColumnWidths[], available: number): number[] {
  const full = columns.map((column) => column.full);
  if (sum(full) <= available) return full;
  const widthsUnder = (cap: number) =>
    columns.map(({ natural, least }) => Math.max(least, Math.min(natural, cap)));
  let cap = Math.floor(available);
  while (cap > 0 && sum(widthsUnder(cap)) > available) cap--;
  return widthsUnder(cap);
}

/** A table as a page or a screen shows it. A form keeps its empty columns, to be written in. */
export const asShownToPeople = (table: Table): Table => (table.form ? table : withoutEmptyColumns(table));

export const withoutFirstColumn = (table: Table): Table => ({
  ...table,
  columns: table.columns.slice(1),
  rows: table.rows.map((row) => ({ ...row, cells: row.cells.slice(1) })),
});
