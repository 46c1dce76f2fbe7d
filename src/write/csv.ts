import { stringify } from 'csv-stringify/sync';
import type { Report } from '../report/document.js';
import { asCell } from '../text.js';
import { type SheetRow, sheetRows } from './sheet-rows.js';

const ROWS_A_CHUNK = 1000;

function field(cell: SheetRow['cells'][number], role: SheetRow['role']): string | number {
  if (typeof cell === 'object') return cell.marks;
  return typeof cell === 'string' && role !== 'remark' ? asCell(cell) : cell;
}

export function write({ sections, remark }: Report): string[] {
  const chunks: string[] = [];
  const rows: (string | number)[][] = [];
  // A semicolon is quoted too, since many spreadsheets split at it.
  const flush = () => chunks.push(stringify(rows.splice(0), { quoted_match: ';' }));
  for (const [index, section] of sections.entries()) {
    if (index > 0) rows.push([]);
    for (const { cells, role } of sheetRows(section, index === 0 ? remark : undefined))
      if (rows.push(cells.map((cell) => field(cell, role))) >= ROWS_A_CHUNK) flush();
  }
  flush();
  // Excel reads UTF-8 only after a byte-order mark, which plain ASCII is better without.
  return chunks.some((chunk) => /[^\n -~]/.test(chunk)) ? ['\ufeff', ...chunks] : chunks;
}
