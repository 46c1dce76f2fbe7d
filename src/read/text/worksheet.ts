// One sheet of a workbook as tab-separated text, with each cell as a spreadsheet would show it.
import { format, getFormatDateInfo, isDateFormat } from 'numfmt';
import type { Fault } from '../../errors.js';
import { MAX_INPUT_BYTES, tooLarge } from '../limits.js';
import { type Archive, readXml } from './archive.js';
import { holdsAnything, type Row, rowOfCells, rowsOfText, type SheetContents } from './rows.js';
import { DATE_PREFIX, NO_VALUE } from './spreadsheet.js';

/** What the sheets of a workbook have in common. */
export interface Shared {
  readonly strings: readonly string[];
  readonly formats: readonly (string | undefined)[];
  countsFrom1904: boolean;
}

interface StoredCell {
  readonly type?: string;
  readonly style?: string;
  value?: string;
  hasFormula?: boolean;
}

/** The filled cells. Rows and columns count from 0. */
type FilledRows = Map<number, string[]>;

const WIDEST_TABLE = 200;
const DIGITS_SHOWN = 15;
const DAYS_FROM_1900_TO_1904 = 1462;

/** A workbook writes a character that XML cannot hold as _x000D_. */
const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

function sharedString(index: string, { strings }: Shared): string {
  const text = strings[Number(index)];
  if (text === undefined) throw new RangeError(`there is no shared string ${index}`);
  return text;
}

/** Joins the runs of a formatted text, without the phonetic guides that stand among them. */
export function textCollector() {
  let runs: string[] = [];
  let inGuide = false;
  return {
    open: (element: string) => (inGuide ||= element === 'rPh'),
    close(element: string, text: string) {
      if (element === 'rPh') inGuide = false;
      if (element === 't' && !inGuide) runs.push(text);
    },
    take(): string {
      const text = runs.join('');
      runs = [];
      return unescaped(text);
    },
  };
}

function placeOf(address = ''): { row: number; column: number } {
  const [, letters = '', row] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
  const column = [...letters].reduce((before, letter) => before * 26 + parseInt(letter, 36) - 9, 0);
  return { row: Number(row) - 1, column: column - 1 };
}

/** A time of day is left off, so that it does not cut a night in two. */
function dateText(days: number, pattern: string): string {
  const withoutTime = getFormatDateInfo(pattern).hours ? 'yyyy-mm-dd' : pattern;
  return DATE_PREFIX + format(withoutTime, days, { nbsp: false, throws: false });
}

function cellText({ type = 'n', style, value, hasFormula }: StoredCell, shared: Shared): string {
  if (!value) return hasFormula && type === 'n' ? NO_VALUE : '';
  if (type === 's') return sharedString(value, shared);
  if (type === 'b') return String(value === '1');
  if (type === 'd') return DATE_PREFIX + value.replace(/T.*/, '');
  if (type !== 'n' || isNaN(Number(value))) return unescaped(value);
  const pattern = shared.formats[Number(style ?? 0)];
  if (pattern && isDateFormat(pattern))
    return dateText(Number(value) + (shared.countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0), pattern);
  return String(Number(Number(value).toPrecision(DIGITS_SHOWN)));
}

/** A name or a team that is merged down over several rows stands on each. A score or a mark does not. */
function fillMerge(rows: FilledRows, range = ''): void {
  const [from, to] = range.split(':').map(placeOf);
  const text = (from && rows.get(from.row)?.[from.column]) ?? '';
  if (!from || !to || !/\p{L}\p{M}*\p{L}/u.test(text.replace(/[XF]/g, ''))) return;
  for (let row = from.row + 1, cells; row <= to.row && (cells = rows.get(row)); row++)
    cells[from.column] ??= text;
}

/** A row or a cell that does not state its place follows the one before. */
function readRows(archive: Archive, path: string, shared: Shared, mostRows: number): FilledRows {
  const rows: FilledRows = new Map();
  const inline = textCollector();
  let [row, column] = [-1, -1];
  let cell: StoredCell = {};
  readXml(archive, path, {
    open(element, attribute) {
      inline.open(element);
      if (element === 'mergeCell') fillMerge(rows, attribute('ref'));
      if (element === 'row') [row, column] = [Number(attribute('r') ?? row + 2) - 1, -1];
      if (element !== 'c') return;
      const address = attribute('r');
      ({ row, column } = address ? placeOf(address) : { row, column: column + 1 });
      cell = { type: attribute('t'), style: attribute('s') };
    },
    close(element, text) {
      inline.close(element, text);
      if (element === 'f') cell.hasFormula = true;
      if (element === 'v') cell.value = text;
      if (element === 'is') cell.value = inline.take();
      const shown = element === 'c' ? cellText(cell, shared) : '';
      if (shown === '') return;
      if (!(row >= 0)) throw new RangeError('a cell has no place');
      const cells = rows.get(row) ?? [];
      cells[column] = shown.replace(/[\t\r\n]+/g, ' ');
      rows.set(row, cells);
    },
    isDone: () => rows.size > mostRows,
  });
  return rows;
}

export function readWorksheet(
  archive: Archive,
  path: string,
  shared: Shared,
  mostRows = Infinity,
): SheetContents | Fault {
  const filled = [...readRows(archive, path, shared, mostRows)].sort(([a], [b]) => a - b);
  const width = filled.reduce((widest, [, cells]) => Math.max(widest, cells.length), 0);
  const rows: Row[] = [];
  let text = '';
  let lastRow = 0;
  for (const [index, cells] of filled) {
    // Many cells can share one long string, which the archive holds only once.
    if (text.length + index > MAX_INPUT_BYTES) return tooLarge('the unpacked workbook');
    const length = Math.max(Math.min(width, WIDEST_TABLE), cells.length);
    const row = rowOfCells(
      index + 1,
      Array.from({ length }, (_, at) => cells[at]?.trim() ?? ''),
    );
    if (holdsAnything(row)) rows.push(row);
    text += '\n'.repeat(index - lastRow) + row.text;
    lastRow = index;
  }
  // A single column is text that was pasted in.
  return {
    text,
    rows: (top = 0) => (width > 1 ? rows.filter(({ line }) => line > top) : rowsOfText(text, top)),
  };
}
