// The cells of a table as a person sees them, and which of them a fault is about.
import { type Code, type Fault, isFault } from '../errors.js';
import { findLayout, type Layout } from './layout/index.js';
import { likeliestSeparator, nameAndValuesIn, sampleOf } from './layout/shapes.js';
import { cellsUnder } from './table/columns.js';
import { headingsOf } from './table/headings.js';
import type { Parting } from './text/rewrite.js';
import { cellsOf, isTooLong, type Row } from './text/rows.js';
import type { Sheet } from './text/source.js';

/** Between spaces, it takes the layout to tell which words make one cell. */
function cellsBetweenSpaces(row: Row, layout: Layout | undefined): readonly string[] | Fault {
  const words = cellsOf(row, ' ');
  if (isFault(words)) return words;
  if (layout && row.line <= layout.top && row.text !== layout.header?.row.text) return [row.text];
  if (!layout || row.line === layout.top) return headingsOf(words, ' ');
  return layout.header ? cellsUnder(words, layout.header) : nameAndValuesIn(row, layout);
}

export function partingOf(sheet: Sheet): Parting {
  const sample = sampleOf(sheet);
  const found = findLayout(sheet, sample);
  const layout = isFault(found) ? undefined : found;
  const separator = layout?.separator ?? likeliestSeparator(sample, sheet.options.separator);
  function cellsIn(row: Row): readonly string[] {
    const cells =
      row.cells ?? (separator === ' ' ? cellsBetweenSpaces(row, layout) : cellsOf(row, separator));
    if (!isFault(cells)) return cells;
    // A stray quote stays in its cell, where it can be corrected.
    return separator === ' ' || isTooLong(row) ? [row.text] : row.text.split(separator);
  }
  return { separator, cellsIn };
}

const ABOUT_THE_NAME: readonly Code[] = [
  'bad-name',
  'name-case',
  'stray-name',
  'unknown-bowler',
  'two-teams',
  'game-count',
];

const ABOUT_A_RESULT: readonly Code[] = [
  'bad-pinfall',
  'bad-mark',
  'too-many-pins',
  'misplaced-mark',
  'extra-ball',
  'unfinished-game',
  'filler-ball',
];

/** With no header, the name comes first, and then the results. */
export const nameColumnOf = ({ header }: Layout): number | undefined => (header ? header.names[0] : 0);

/** Where one cell holds the whole name, and so can be given another. */
export const wholeNameColumnOf = (layout: Layout | undefined): number | undefined =>
  layout && layout.separator !== ' ' && (layout.header?.names.length ?? 1) === 1
    ? nameColumnOf(layout)
    : undefined;

/** Nothing if it is about the whole row. */
export function columnOf({ column, code, frame = 1 }: Fault, layout: Layout): number | undefined {
  const { header } = layout;
  if (column !== undefined) return column;
  if (ABOUT_THE_NAME.includes(code)) return nameColumnOf(layout);
  if (!ABOUT_A_RESULT.includes(code)) return undefined;
  return header ? (header.frames?.[frame - 1]?.[0] ?? header.results[0]) : 1;
}
