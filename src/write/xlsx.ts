import writeWorkbook, { type Cell } from 'write-excel-file/universal';
import type { Report, Section } from '../report/document.js';
import { checkRowsHeld } from '../report/table.js';
import { asCell } from '../text.js';
import { type SheetRow, sheetRows } from './sheet-rows.js';

const WIDEST_COLUMN = 40;
const WIDTH_OF_A_FIGURE = 5;

/** A workbook may write any character as _x0041_, so a text that looks so must have its underscore written that way. */
export function escaped(text: string): string {
  const plain = text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  // The package keeps its texts as the keys of an object, where "constructor" is already taken.
  return plain in {}
    ? `_x${plain.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_${plain.slice(1)}`
    : plain;
}

function cellOf(cell: SheetRow['cells'][number], role: SheetRow['role']): Cell {
  // The text format keeps a spreadsheet from turning a corrected 7/3 into a date.
  if (typeof cell === 'object') return { value: cell.marks, type: String, format: '@', align: 'center' };
  if (cell === '') return null;
  const value = typeof cell === 'string' ? escaped(role === 'remark' ? cell : asCell(cell, '\t')) : cell;
  if (!role) return value;
  return { value, fontWeight: 'bold', bottomBorderStyle: role === 'heading' ? 'thin' : undefined };
}

function worksheet(section: Section, remark?: string) {
  const widths: number[] = [];
  const data = Array.from(sheetRows(section, remark), ({ cells, role }) => {
    if (role !== 'title')
      for (const [at, cell] of cells.entries())
        widths[at] = Math.max(widths[at] ?? 0, typeof cell === 'string' ? cell.length : WIDTH_OF_A_FIGURE);
    return cells.map((cell) => cellOf(cell, role));
  });
  const columns = widths.map((width) => ({ width: Math.min(width, WIDEST_COLUMN) + 2 }));
  return { sheet: section.name, data, columns, orientation: 'landscape' as const };
}

export async function write({ sections, remark }: Report): Promise<Uint8Array[]> {
  let rows = 0;
  for (const { blocks } of sections) {
    for (const block of blocks) {
      rows += 'rows' in block ? block.rows.length : 1;
      checkRowsHeld(rows, 'the workbook');
    }
  }
  const sheets = sections
    .map((section, index) => worksheet(section, index === 0 ? remark : undefined))
    .filter((sheet) => sheet.data.length > 1);
  const workbook = await writeWorkbook(sheets).toBlob();
  return [new Uint8Array(await workbook.arrayBuffer())];
}
