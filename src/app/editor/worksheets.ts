// A workbook on the desk. Each of its worksheets has a reading of its own.
import { isByPlace } from '../../read/table/headings.js';
import { sheetIfAny } from './guess.js';
import { readingOf, withWholeReading } from './tables.js';
import type { TableWork } from './work.js';

/** What was said of the worksheet that is left is kept for when it is chosen again. */
export async function withWorksheet(work: TableWork, name: string, sheet: string): Promise<TableWork> {
  const { ofOtherSheets = {}, ...reading } = readingOf(work, name);
  const content = work.files.get(name) ?? '';
  const left = (await sheetIfAny({ name, content, options: { sheet: reading.sheet } }))?.sheet;
  const all = new Map(Object.entries(ofOtherSheets));
  if (left !== undefined) all.set(left, reading);
  // Worksheets are often alike, so a new one starts with the meanings that go by a heading.
  const byHeading = Object.entries(reading.columns ?? {}).filter(([column]) => !isByPlace(column));
  const chosen = all.get(sheet) ?? { columns: Object.fromEntries(byHeading) };
  all.delete(sheet);
  return withWholeReading(work, name, { ...chosen, sheet, ofOtherSheets: Object.fromEntries(all) });
}
