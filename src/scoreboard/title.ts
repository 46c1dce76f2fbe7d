// The title that a sheet has from its files.
import { fitsHeader } from '../read/layout/index.js';
import type { ReadFile } from '../read/reading.js';
import { columnsOf } from '../read/table/headings.js';
import { cellsIfAny } from '../read/text/rows.js';
import { printable, shorten } from '../text.js';

export const MAX_TITLE_LENGTH = 200;
export const BETWEEN_TITLE_LINES = ' · ';

/** A line right above the header may only name groups of its columns, as in ",Games,,,Totals". */
const spansColumns = (cells: readonly string[]): boolean =>
  cells[0] === '' ||
  columnsOf(cells).some(({ role, heading }) => role !== 'unknown' && !/[:\d]/.test(heading));

function titleOf({ layout, records: [first] = [] }: ReadFile): string {
  if (!layout?.header) return '';
  const { header, separator, titles, top } = layout;
  if (first?.facts?.title) return first.facts.title;
  const lines = titles.flatMap((row) => {
    const { text, line } = row;
    const cells = cellsIfAny({ line, text }, separator);
    const isHeadings =
      text === header.row.text || (line === top - 1 && separator !== ' ' && spansColumns(cells));
    if (isHeadings || (separator !== ' ' && fitsHeader(row, header))) return [];
    const between = separator === ',' ? ', ' : ' ';
    return cells.filter(Boolean).join(between).replaceAll(':,', ':');
  });
  return lines.join(BETWEEN_TITLE_LINES);
}

/** Nothing if the files have several titles, since none of those would be true of the whole sheet. */
export function agreedTitle(files: readonly ReadFile[]): string | undefined {
  const [title, another] = new Set(files.map(titleOf).filter(Boolean));
  return title && !another ? printable(shorten(title.replace(/\s+/g, ' '), MAX_TITLE_LENGTH)) : undefined;
}
