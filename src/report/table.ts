// Builds a table from items, with each column's heading beside the way that its cells are got.
import { toError } from '../errors.js';
import { type Cell, type Column, type Row, type Table, textOf } from './document.js';

export interface Field<Item> extends Column {
  readonly of: (item: Item) => Cell | null | undefined;
}

const field =
  (holds: Column['holds'], minor = false) =>
  <Item>(heading: string, of: Field<Item>['of']): Field<Item> => ({ heading, holds, minor, of });

export const word = field('words');
export const figure = field('figures');
export const minorWord = field('words', true);
export const minorFigure = field('figures', true);
export const group = field('group');
export const rowName = <Item>(heading: string, of: Field<Item>['of']): Field<Item> => ({
  ...word(heading, of),
  namesRows: true,
});

/** A field that does not apply to this sheet may be given as false. */
export function tableOf<Item>(
  items: readonly Item[],
  given: readonly (Field<Item> | false | undefined)[],
  opensGroup?: (item: Item) => boolean,
): Table {
  const fields = given.flatMap((each) => each || []);
  let groupName: string | undefined;
  const rows: Row[] = [];
  for (const item of items) {
    const cells = fields.map(({ of }) => of(item) ?? '');
    if (fields[0]?.holds === 'group') {
      const isNew = JSON.stringify(cells[0]) !== groupName;
      groupName = JSON.stringify(cells[0]);
      rows.push({ cells: isNew ? cells : cells.with(0, ''), opensGroup: isNew });
    } else rows.push({ cells, opensGroup: opensGroup?.(item) });
  }
  return {
    kind: 'table',
    columns: fields.map(({ heading, holds, minor, namesRows }) => ({ heading, holds, minor, namesRows })),
    rows,
  };
}

const withColumns = (table: Table, isKept: readonly boolean[]): Table => ({
  ...table,
  columns: table.columns.filter((_, at) => isKept[at]),
  rows: table.rows.map((row) => ({ ...row, cells: row.cells.filter((_, at) => isKept[at]) })),
});

/** A column that is empty in every row says nothing. */
export function withoutEmptyColumns(table: Table): Table {
  const isUsed = table.columns.map(
    (_, at) => table.rows.length === 0 || table.rows.some(({ cells }) => textOf(cells[at]) !== ''),
  );
  return withColumns(table, isUsed);
}

/** As a phone shows it at first. */
export function withoutMinorColumns(table: Table): Table {
  const isMajor = table.columns.map(({ minor }) => !minor);
  return withColumns(table, isMajor);
}

/** Grids are made as they are written, but a table and a workbook must stand whole in memory. */
export const MOST_ROWS_HELD = 100_000;

export function checkRowsHeld(rows: number, what: string): void {
  if (rows <= MOST_ROWS_HELD) return;
  throw toError({
    code: 'too-large',
    message: `${what} would have more than the limit of 100,000 rows`,
    hint: 'Split the input, or write it as csv or json, which have no such limit.',
  });
}
