// A workbook's sheets as tab-separated text, a line a row.
import { convertBinary, type Workbook } from '@borgar/xlsx-convert';
import { dateFromSerial, isDateFormat } from 'numfmt';
import { type Fault, isFault } from '../../errors.js';
import { MAX_INPUT_BYTES, tooLarge } from '../limits.js';
import { checkedArchive } from './archive.js';
import { joinCells } from './cells.js';
import { DATE_PREFIX, NO_VALUE } from './spreadsheet.js';

export interface Worksheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly empty: boolean;
  readonly text: () => string | Fault;
}

type Sheet = Workbook['sheets'][number];
type Rows = Map<number, string[]>;

const WIDEST_TABLE = 200;

const UNREADABLE: Fault = {
  code: 'bad-workbook',
  message: 'this is not a readable .xlsx workbook',
  hint: 'Open it in a spreadsheet, and save it again as .xlsx or CSV.',
};

/** Both count from 0. */
function placeOf(address = ''): { row: number; column: number } {
  const [, letters = '', row] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
  const column = [...letters].reduce((before, letter) => before * 26 + parseInt(letter, 36) - 9, 0);
  return { row: Number(row) - 1, column: column - 1 };
}

function cellText({ v: value, f: formula, s: style }: Sheet['cells'][string], { styles }: Workbook): string {
  if (value === undefined || value === null) return formula === undefined ? '' : NO_VALUE;
  const format = styles?.[style ?? 0]?.numberFormat;
  if (typeof value === 'number' && format && isDateFormat(format))
    return DATE_PREFIX + dateFromSerial(value).slice(0, 3).join('-');
  return String(value).replace(/[\t\r\n]+/g, ' ');
}

/** A name or a team that is merged down over several rows stands on each. A score or a mark does not. */
function fillMerges(rows: Rows, merges: readonly string[]): void {
  for (const merge of merges) {
    const [from, to] = merge.split(':').map(placeOf);
    const text = (from && rows.get(from.row)?.[from.column]) ?? '';
    if (!from || !to || !/\p{L}\p{M}*\p{L}/u.test(text.replace(/[XF]/g, ''))) continue;
    for (let row = from.row + 1, cells; row <= to.row && (cells = rows.get(row)); row++)
      cells[from.column] ??= text;
  }
}

function sheetText({ cells, merges = [] }: Sheet, workbook: Workbook): string | Fault {
  const rows: Rows = new Map();
  let width = 0;
  for (const [address, cell] of Object.entries(cells)) {
    const text = cellText(cell, workbook);
    if (text === '') continue;
    const { row, column } = placeOf(address);
    const filled = rows.get(row) ?? [];
    filled[column] = text;
    rows.set(row, filled);
    width = Math.min(Math.max(width, column + 1), WIDEST_TABLE);
  }
  fillMerges(rows, merges);
  let text = '';
  let at = 0;
  for (const [row, filled] of [...rows].sort(([a], [b]) => a - b)) {
    // Many cells can share one long string, which the archive holds only once.
    if (text.length + row > MAX_INPUT_BYTES) return tooLarge('the unpacked workbook');
    const padded = Array.from(
      { length: Math.max(width, filled.length) },
      (_, column) => filled[column] ?? '',
    );
    text += '\n'.repeat(row - at) + joinCells(padded);
    at = row;
  }
  return text;
}

export async function worksheetsOf(bytes: Uint8Array): Promise<Worksheet[] | Fault> {
  try {
    const archive = await checkedArchive(bytes);
    if (isFault(archive)) return archive;
    const workbook = await convertBinary(archive.slice().buffer, 'results.xlsx', {
      skipStyledEmptyCells: true,
    });
    return workbook.sheets.map((sheet) => ({
      name: sheet.name,
      hidden: Boolean(sheet.hidden),
      empty: Object.values(sheet.cells).every((cell) => cellText(cell, workbook) === ''),
      text: () => sheetText(sheet, workbook),
    }));
  } catch {
    return UNREADABLE;
  }
}
