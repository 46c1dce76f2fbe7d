import { range, sum } from '../lists.js';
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

/** Two groups as a table each, under its name. Nothing for any other table. */
export function groupsAsTables(table: Table): Table[] | undefined {
  const starts = table.rows.flatMap(({ opensGroup }, at) => (opensGroup ? at : []));
  const { columns, rows } = withoutFirstColumn(table);
  if (table.columns[0]?.holds !== 'group' || starts.length !== 2) return undefined;
  return starts.map((start, at) => ({
    ...table,
    caption: textOf(table.rows[start]?.cells[0]),
    columns,
    rows: rows.slice(start, starts[at + 1]).map((row) => ({ ...row, opensGroup: false })),
  }));
}

/** Cut as near to the middle as does not part a group. One group alone stays whole. */
export function halvesOf(table: Table): Table[] {
  const { rows } = table;
  const fromMiddle = (index: number) => Math.abs(index - Math.ceil(rows.length / 2));
  const cuts = range(rows.length).filter((index) => rows[index]?.opensGroup ?? true);
  const [cut = 0] = cuts.sort((a, b) => fromMiddle(a) - fromMiddle(b) || b - a);
  return [rows.slice(0, cut), rows.slice(cut)].flatMap((half) =>
    half.length > 0 ? { ...table, rows: half } : [],
  );
}
