// A result file as it came, with what each column was taken for and why any row is left out.
import { isFault } from '../../errors.js';
import { partingOf } from '../../read/cells.js';
import { findLayout, type Layout } from '../../read/layout/index.js';
import { sampleOf } from '../../read/layout/shapes.js';
import { MAX_INPUT_BYTES } from '../../read/limits.js';
import type { ReadOptions } from '../../read/options.js';
import type { ReadFile } from '../../read/reading.js';
import { headedColumns } from '../../read/table/header.js';
import { byPlace, type FileColumn, meaningInWords } from '../../read/table/headings.js';
import { REMARK, type Row } from '../../read/text/rows.js';
import { isWorkbook, type Sheet, sheetOf, type Source } from '../../read/text/source.js';
import { linesOf } from '../../text.js';
import { type LineMoves, rowOnLine } from './rows.js';

export interface RowView {
  /** As a command names it. */
  readonly row: number;
  readonly line: number;
  readonly cells: readonly string[];
  /** Why it gives no score. */
  readonly leftOutAs?: string;
}

export interface ColumnView {
  /** As an option names it. Nothing where there is no header, and so no choice. */
  readonly name?: string;
  /** As an option would state it; empty for a column that is not read. */
  readonly meaning: string;
}

export interface TableView {
  readonly name: string;
  readonly rows: readonly RowView[];
  /** How many more there are. */
  readonly unshown: number;
  readonly columns: readonly ColumnView[];
  readonly headerLine?: number;
  /** The worksheet that is read, and all that there are. */
  readonly sheet?: string;
  readonly sheets: readonly string[];
}

const MOST_ROWS = 50_000;
const MOST_COLUMNS = 60;
const LONGEST_CELL = 500;

export const AS_ASKED = 'as you asked';

const WITH_NO_HEADER = { ball: 'Pinfall', game: 'Marks', score: 'Score', totals: 'Score' };

function reasonsIn({ layout, records = [], blocks }: Partial<ReadFile>): Map<number, string> {
  const reasons = new Map(layout?.titles.map(({ line }) => [line, 'a title']));
  for (const { line, leftOutAs } of records) if (leftOutAs) reasons.set(line, leftOutAs);
  for (const line of blocks?.captions ?? []) reasons.set(line, "a team's name or lanes");
  return reasons;
}

function* rowsOf(sheet: Sheet): Generator<Row & { isRemark?: boolean }> {
  const rows = sheet.rows()[Symbol.iterator]();
  let next = rows.next();
  let linesTaken = 0;
  for (const { content, line } of linesOf(sheet.text)) {
    if (!next.done && next.value.line === line) {
      yield next.value;
      linesTaken = line + (next.value.lines ?? 1) - 1;
      next = rows.next();
    } else if (line > linesTaken && REMARK.test(content)) yield { line, text: content, isRemark: true };
  }
}

function columnViews(
  columns: readonly FileColumn[] | undefined,
  layout: Layout | undefined,
  width: number,
): ColumnView[] {
  return Array.from({ length: width }, (_, at) => {
    const column = columns?.[at];
    if (columns) return { name: column?.name ?? byPlace(at), meaning: column ? meaningInWords(column) : '' };
    return { meaning: !layout ? '' : at === 0 ? 'Player' : WITH_NO_HEADER[layout.kind] };
  });
}

export async function worksheetNames({ content }: Source): Promise<string[]> {
  const sheets = isWorkbook(content)
    ? await (await import('../../read/text/workbook.js')).worksheetsOf(content)
    : [];
  return isFault(sheets) ? [] : sheets.map(({ name }) => name);
}

/** `read` is what the run made of it, if it got that far. The rows on the `troubled` lines are shown however far down they are. */
export async function tableViewOf(
  source: Source,
  options: ReadOptions,
  read: ReadFile | undefined,
  troubled: ReadonlySet<number | undefined>,
  moves?: LineMoves,
): Promise<TableView> {
  const { name } = source;
  const whole = { ...source, options: { ...source.options, leaveOut: [] } };
  const isReadable = source.content.length <= MAX_INPUT_BYTES;
  const sheets = isReadable ? await worksheetNames(source) : [];
  const sheet = read && !read.leftOut ? read : isReadable && (await sheetOf(whole, options));
  if (!sheet || isFault(sheet)) return { name, rows: [], unshown: 0, columns: [], sheets };

  const { cellsIn } = partingOf(read ?? sheet);
  const found = read?.layout ?? findLayout(read ?? sheet, sampleOf(read ?? sheet));
  const layout = isFault(found) ? undefined : found;
  const isRefusedHeader = isFault(found) && found.code === 'bad-header' && found.topic !== 'needsHeader';
  const headerLine = layout?.header?.row.line ?? (isRefusedHeader ? found.line : undefined);
  const reasons = reasonsIn({ ...read, layout });
  const rows: RowView[] = [];
  let unshown = 0;
  for (const row of rowsOf(sheet)) {
    const { line, text, isRemark } = row;
    if (rows.length >= MOST_ROWS && !troubled.has(line)) unshown++;
    else {
      const isAboveHeader = !layout && line < (headerLine ?? 0);
      const reason = isRemark ? 'a remark' : isAboveHeader ? 'a title' : reasons.get(line);
      const cells = (isRemark ? [text] : cellsIn(row))
        .slice(0, MOST_COLUMNS)
        .map((cell) => cell.slice(0, LONGEST_CELL));
      rows.push({
        row: rowOnLine(line, moves),
        line,
        cells,
        leftOutAs: read?.leftOut?.has(line) ? AS_ASKED : reason,
      });
    }
  }
  const headings = rows.find(({ line }) => line === headerLine)?.cells;
  const columns = layout?.header?.columns ?? (headings && headedColumns(headings, options));
  const width = rows.reduce(
    (widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1),
    columns?.length ?? 2,
  );
  return {
    name,
    rows,
    unshown,
    columns: columnViews(columns, layout, width),
    headerLine,
    sheet: sheet.sheet,
    sheets,
  };
}

/** The cells alone, of a file that is not scored. */
export const cellsOfFile = (source: Source): Promise<TableView> =>
  tableViewOf(source, {}, undefined, new Set());
