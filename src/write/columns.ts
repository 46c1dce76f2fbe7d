import { type Table, textOf } from '../report/document.js';

export interface ColumnWidths {
  /** With nothing wrapped but the heading. */
  readonly natural: number;
  /** The narrowest that is still readable. */
  readonly least: number;
}

/** Figures never wrap; a column of words may shrink to `leastForWords`. */
export function measureColumns(
  { columns, rows }: Table,
  measure: (text: string) => number,
  leastForWords: number,
): ColumnWidths[] {
  return columns.map(({ heading, holds }, index) => {
    const headingWidth = Math.max(...heading.split(' ').map(measure));
    const natural = rows.reduce(
      (widest, row) => Math.max(widest, measure(textOf(row.cells[index]))),
      headingWidth,
    );
    return { natural, least: holds === 'words' ? Math.min(natural, leastForWords) : natural };
  });
}

/** Narrows the widest columns first, until they fit or none can shrink. */
export function fitColumns(columns: readonly ColumnWidths[], available: number): number[] {
  const widthsUnder = (cap: number) =>
    columns.map(({ natural, least }) => Math.max(least, Math.min(natural, cap)));
  let cap = Math.floor(available);
  while (cap > 0 && widthsUnder(cap).reduce((total, width) => total + width, 0) > available) cap--;
  return widthsUnder(cap);
}
