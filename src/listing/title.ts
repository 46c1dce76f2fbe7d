// The title that result files give their sheet.
import { printable, shorten } from '../text.js';
import type { ReadFile } from '../read/reading.js';
import { columnsOf } from '../read/table/headings.js';
import { fitsHeader } from '../read/table/layout.js';
import { cellFor, cellsIn, textIn } from '../read/table/row.js';
import { cellsIfAny } from '../read/text/cells.js';
import { asShown } from '../read/text/spreadsheet.js';

export const MAX_TITLE_LENGTH = 200;
export const BETWEEN_TITLE_LINES = ' · ';

/** A line right above the header may only name groups of its columns, as in ",Games,,,Totals". */
const spansColumns = (cells: readonly string[]): boolean =>
  cells[0] === '' ||
  columnsOf(cells).some(({ role, heading }) => role !== 'unknown' && !/[:\d]/.test(heading));

function titleOf({ layout, rows: [firstRow] = [] }: ReadFile): string {
  if (!layout?.header) return '';
  const { header, separator, titles, top } = layout;
  const stated = firstRow && cellFor(cellsIn(firstRow, header), header, 'title');
  if (stated) return textIn(stated, header);
  const lines = titles.flatMap(({ text, line }) => {
    const cells = cellsIfAny(text, separator);
    const isHeadings = text === header.text || (line === top - 1 && separator !== ' ' && spansColumns(cells));
    if (isHeadings || (separator !== ' ' && fitsHeader(text, header))) return [];
    return cells
      .filter(Boolean)
      .map(asShown)
      .join(separator === ',' ? ', ' : ' ')
      .replaceAll(':,', ':');
  });
  return lines.join(BETWEEN_TITLE_LINES);
}

/** Nothing if the files have several titles, since none of those would be true of the whole sheet. */
export function agreedTitle(files: readonly ReadFile[]): string | undefined {
  const [title, another] = new Set(files.map(titleOf).filter(Boolean));
  return title && !another ? printable(shorten(title.replace(/\s+/g, ' '), MAX_TITLE_LENGTH)) : undefined;
}
