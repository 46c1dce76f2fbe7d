import { toError } from '../errors.js';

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
