// One sheet of a workbook as rows of cells.
import { format, isDateFormat } from 'numfmt';
import type { Fault } from '../../errors.js';
import { MAX_INPUT_BYTES, tooLarge } from '../limits.js';
import { NO_VALUE } from '../schemas.js';
import { type Archive, readXml } from './archive.js';
import { type Formula, holdsAnything, joinCells, type Row, rowsOfText } from './rows.js';

/** What the sheets of a workbook have in common. */
export interface Shared {
  readonly strings: readonly string[];
  readonly formats: readonly (string | undefined)[];
  readonly countsFrom1904: boolean;
}

interface StoredCell {
  readonly type?: string;
  readonly style?: string;
  value?: string;
  formula?: Formula;
}

interface Cell {
  /** A date's is written as 2026-03-12, with any time after it. */
  readonly value: string;
  /** What a spreadsheet shows, where that is something else. */
  readonly shown?: string;
  /** It only continues the merged cell above it. */
  readonly isMerged?: boolean;
  /** A merged cell reaches over it, though it may have a value of its own. */
  readonly isCovered?: boolean;
  readonly formula?: Formula;
}

/** The filled cells of a sheet. Rows and columns count from 0. */
interface Grid {
  readonly rows: Map<number, Cell[]>;
  readonly hidden: Set<number>;
}

const WIDEST_TABLE = 200;
/** Excel's own limit. */
const LONGEST_CELL = 32_767;
const DIGITS_SHOWN = 15;
/** A date that was given no time. */
const MIDNIGHT = /[T ]00:00[:0.Z]*$/;
const DAYS_FROM_1900_TO_1904 = 1462;

const LONG_CELL: Fault = {
  code: 'too-large',
  message: `a cell is longer than the limit of ${LONGEST_CELL} characters`,
  hint: 'Check that this is the right file, or shorten the cell.',
};

/** A workbook writes a character that XML cannot hold as _x000D_. */
const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

export const isOn = (attribute = ''): boolean => attribute === '1' || attribute === 'true';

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

function rowAndColumnOf(address = ''): { row: number; column: number } {
  const [, letters = '', row] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
  const column = [...letters].reduce((before, letter) => before * 26 + parseInt(letter, 36) - 9, 0);
  return { row: Number(row) - 1, column: column - 1 };
}

function dateCell(days: number, pattern: string, { countsFrom1904 }: Shared): Cell {
  const formatted = (as: string) =>
    format(as, days + (countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0), { nbsp: false, throws: false });
  const isTimeOfDay = days < 1;
  if (isTimeOfDay) return { value: formatted('h:mm') };
  return { value: formatted('yyyy-mm-dd hh:mm').replace(MIDNIGHT, ''), shown: formatted(pattern) };
}

function cellOf({ type = 'n', style, value, formula }: StoredCell, shared: Shared): Cell {
  // A formula may well give empty text, but then that is stored.
  const lacksValue = type === 'n' ? !value : value === undefined;
  if (!value) return { value: formula && lacksValue ? NO_VALUE : '' };
  if (type === 'b') return { value: String(value === '1') };
  if (type === 'd') return { value: value.replace(MIDNIGHT, '') };
  if (type !== 'n' || isNaN(Number(value))) {
    const text = type === 's' ? sharedString(value, shared) : unescaped(value);
    return { value: text.replace(/[\t\r\n]+/g, ' ').trim() };
  }
  const pattern = shared.formats[Number(style ?? 0)];
  if (pattern && isDateFormat(pattern)) return dateCell(Number(value), pattern, shared);
  return { value: String(Number(Number(value).toPrecision(DIGITS_SHOWN))) };
}

/** A cell that is merged down over several rows stands on each. Where two merges overlap, the first holds. */
function fillMerge({ rows }: Grid, range = ''): void {
  const [from, to] = range.split(':').map(rowAndColumnOf);
  const first = from && rows.get(from.row)?.[from.column];
  if (!first || !to) return;
  for (let row = from.row + 1; row <= to.row; row++) {
    const cells = rows.get(row);
    const own = cells?.[from.column];
    if (!cells || own?.isCovered) return;
    cells[from.column] = { ...(own ?? { ...first, isMerged: true, formula: undefined }), isCovered: true };
  }
}

/** Gives the formula of one cell after another. Of those that share an `id`, only the first has the text. */
function formulaReader() {
  const shared = new Map<string | undefined, { text: string; row: number; column: number }>();
  return (text: string, id: string | undefined, row: number, column: number): Formula => {
    if (text) shared.set(id, { text, row, column });
    const first = shared.get(id);
    return text || !first
      ? { text, down: 0, across: 0 }
      : { text: first.text, down: row - first.row, across: column - first.column };
  };
}

function formulasIn(cells: readonly Cell[]): Row['formulas'] {
  const formulas = cells.flatMap(({ formula }, at) => (formula ? [[at, formula] as const] : []));
  return formulas.length > 0 ? new Map(formulas) : undefined;
}

/** A row or a cell that does not state its place follows the one before. */
function readGrid(archive: Archive, path: string, shared: Shared, mostRows: number): Grid {
  const grid: Grid = { rows: new Map(), hidden: new Set() };
  const { rows, hidden } = grid;
  const inline = textCollector();
  let row = -1;
  let column = -1;
  let cell: StoredCell = {};
  const formulaOf = formulaReader();
  let formulaId: string | undefined;
  readXml(archive, path, {
    open(element, attribute) {
      inline.open(element);
      if (element === 'mergeCell') fillMerge(grid, attribute('ref'));
      if (element === 'row') {
        row = Number(attribute('r') ?? row + 2) - 1;
        column = -1;
      }
      if (element === 'row' && isOn(attribute('hidden'))) hidden.add(row);
      if (element === 'f') formulaId = attribute('si');
      if (element !== 'c') return;
      const address = attribute('r');
      ({ row, column } = address ? rowAndColumnOf(address) : { row, column: column + 1 });
      cell = { type: attribute('t'), style: attribute('s') };
    },
    close(element, text) {
      inline.close(element, text);
      if (element === 'f') cell.formula = formulaOf(text, formulaId, row, column);
      if (element === 'v') cell.value = text;
      if (element === 'is') cell.value = inline.take();
      const filled = element === 'c' ? cellOf(cell, shared) : undefined;
      if (!filled?.value) return;
      if (!(row >= 0)) throw new RangeError('a cell has no place');
      const cells = rows.get(row) ?? [];
      cells[column] = cell.formula ? { ...filled, formula: cell.formula } : filled;
      rows.set(row, cells);
    },
    isDone: () => rows.size > mostRows,
  });
  return grid;
}

export function readWorksheet(archive: Archive, path: string, shared: Shared, mostRows = Infinity) {
  const grid = readGrid(archive, path, shared, mostRows);
  const filled = [...grid.rows].sort(([a], [b]) => a - b);
  const width = filled.reduce((widest, [, cells]) => Math.max(widest, cells.length), 0);
  const rows: Row[] = [];
  let text = '';
  let lastRow = 0;
  for (const [index, cells] of filled) {
    // Many cells can share one long string, which the archive holds only once.
    if (text.length + index > MAX_INPUT_BYTES) return tooLarge('the unpacked workbook');
    if (cells.some(({ value }) => value.length > LONGEST_CELL)) return { ...LONG_CELL, line: index + 1 };
    const length = Math.max(Math.min(width, WIDEST_TABLE), cells.length);
    const all = Array.from({ length }, (_, at) => cells[at]);
    const row = {
      line: index + 1,
      text: joinCells(all.map((cell) => cell?.shown ?? cell?.value ?? '')),
      cells: all.map((cell) => cell?.value ?? ''),
      merged: cells.flatMap(({ isMerged }, at) => (isMerged ? at : [])),
      isHidden: grid.hidden.has(index),
      formulas: formulasIn(cells),
    };
    if (holdsAnything(row)) rows.push(row);
    text += '\n'.repeat(index - lastRow) + row.text;
    lastRow = index;
  }
  // A single column is text that was pasted in.
  const below = (top = 0) => (width > 1 ? rows.filter(({ line }) => line > top) : rowsOfText(text, top));
  return { text, rows: below };
}
