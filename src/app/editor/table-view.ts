// A result file as it came, with what each column was taken for and why any row is left out.
import { isFault } from '../../errors.js';
import { nameColumnOf, partingOf } from '../../read/cells.js';
import { MAX_INPUT_BYTES } from '../../read/limits.js';
import type { ReadFile } from '../../read/reading.js';
import { REMARK, type Row, type Separator } from '../../read/text/rows.js';
import { isWorkbook, type Sheet, type Source } from '../../read/text/source.js';
import { linesOf } from '../../text.js';
import { guessAt, sheetIfAny } from './guess.js';
import { rowOnLine } from './rows.js';
import type { TableSource } from './tables.js';

export interface RowView {
  /** As a command names it. */
  readonly row: number;
  readonly line: number;
  readonly cells: readonly string[];
  /** Why it gives no score. */
  readonly leftOutAs?: string;
}

export interface TableView {
  readonly name: string;
  readonly rows: readonly RowView[];
  /** How many more there are. */
  readonly unshown: number;
  /** Of each column, as an option would state it. Empty for one that is not read. */
  readonly meanings: readonly string[];
  readonly nameColumn?: number;
  /** The empty cells for lack of which a match has no result. */
  readonly gaps: readonly { readonly line: number; readonly column: number }[];
  readonly headerLine?: number;
  /** Only of a text. */
  readonly separator?: Separator;
  /** The worksheet that is read, and all that there are. */
  readonly sheet?: string;
  readonly sheets: readonly string[];
}

const MOST_ROWS = 50_000;
const MOST_COLUMNS = 60;
const FEWEST_COLUMNS = 2;
const LONGEST_CELL = 500;

export const AS_ASKED = 'as you asked';

function reasonsIn({ layout, records = [], blocks }: Partial<ReadFile>): Map<number, string> {
  const reasons = new Map(layout?.titles.map(({ line }) => [line, 'a title']));
  for (const { line, leftOutAs } of records)
    if (leftOutAs && leftOutAs !== "a team's handicap")
      reasons.set(line, leftOutAs === 'empty' ? 'no scores' : leftOutAs);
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

export async function worksheetNames({ content }: Source): Promise<string[]> {
  if (!isWorkbook(content) || content.length > MAX_INPUT_BYTES) return [];
  const workbook = await (await import('../../read/text/workbook.js')).workbookOf(content);
  return isFault(workbook) ? [] : workbook.tabs.map(({ name }) => name);
}

/** `read` is what the run made of it, if it got that far. The rows on the `troubled` lines are shown however far down they are. */
export async function tableViewOf(
  source: TableSource,
  read?: ReadFile,
  troubled: ReadonlySet<number | undefined> = new Set(),
): Promise<TableView> {
  const { name, options: reading } = source;
  const sheets = await worksheetNames(source);
  const sheet = read ?? (await sheetIfAny(source));
  const whole = sheet?.leftOut
    ? await sheetIfAny({ ...source, options: { ...reading, leaveOut: [] } })
    : sheet;
  if (!sheet || !whole) return { name, rows: [], unshown: 0, meanings: [], gaps: [], sheets };

  const { cellsIn, separator } = partingOf(sheet);
  const { layout, headerRow = 0, meanings } = guessAt(sheet);
  const reasons = reasonsIn({ ...read, layout });
  function reasonFor({ line, isRemark }: { line: number; isRemark?: boolean }) {
    if (sheet?.leftOut?.has(line)) return AS_ASKED;
    return isRemark ? 'a remark' : !layout && line < headerRow ? 'a title' : reasons.get(line);
  }
  const rows: RowView[] = [];
  let unshown = 0;
  for (const row of rowsOf(whole)) {
    const { line, text, isRemark } = row;
    if (rows.length >= MOST_ROWS && !troubled.has(line)) unshown++;
    else {
      const cells = (isRemark ? [text] : cellsIn(row))
        .slice(0, MOST_COLUMNS)
        .map((cell) => cell.slice(0, LONGEST_CELL));
      rows.push({ row: rowOnLine(line, reading?.lineMoves), line, cells, leftOutAs: reasonFor(row) });
    }
  }
  const width = rows.reduce(
    (widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1),
    meanings.length || FEWEST_COLUMNS,
  );
  // A game's marks run on from the last column that is named.
  const ofLater = layout?.kind === 'game' && meanings.at(-1) === 'Marks' ? 'Marks' : '';
  return {
    name,
    rows,
    unshown,
    meanings: Array.from({ length: width }, (_, at) => meanings[at] ?? ofLater),
    nameColumn: layout && nameColumnOf(layout),
    gaps: [],
    headerLine: headerRow || undefined,
    separator: sheet.sheet === undefined ? separator : undefined,
    sheet: sheet.sheet,
    sheets,
  };
}

/** The cells alone, of a file that is not scored. */
export const cellsOfFile = (source: TableSource): Promise<TableView> => tableViewOf(source);
