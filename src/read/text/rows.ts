// Text to rows: the cells of each line that holds something.
import { type Fault, isFault } from '../../errors.js';
import { lineAt } from '../../lines.js';
import { cellsOf, OPEN_QUOTE, parseQuoted, type Separator } from './cells.js';

export interface Row {
  readonly cells: readonly string[] | Fault;
  /** As written. */
  readonly text: string;
  readonly line: number;
}

/** The offset and the number of the next line to read. */
export interface Cursor {
  start: number;
  line: number;
}

/** May take lines by itself, up to the line `until`, and moves the cursor past them. */
export type Shortcut = (cursor: Cursor, until: number) => void;

const MAX_LINE_LENGTH = 10_000;
const MAX_LINES_IN_A_CELL = 20;
const LINES_BETWEEN_PROGRESS = 4096;

const LONG_LINE: Fault = {
  code: 'bad-line',
  message: `this line is longer than the limit of ${MAX_LINE_LENGTH} characters`,
  hint: 'Check that this is a result file, with one ball or one game on each line.',
};

export const isTooLong = (text: string): boolean => text.length > MAX_LINE_LENGTH;

/** An empty line, or a row of bare separators. */
export const isBlank = (text: string): boolean => /^[\s,;]*(?:""[\s,;]*)*$/.test(text);

/** A comment, or the "sep=;" that Excel reads. */
export const isRemark = (text: string): boolean => /^(?:\s*"?#(?: |scoring:)|#\s*$|"?sep=."?\s*$)/.test(text);

interface Stretch {
  /** Nothing for a blank line or a remark. */
  readonly cells?: Row['cells'];
  readonly content: string;
  readonly lineCount: number;
  readonly next: number;
}

/** A row whose last cell runs over several lines, if its quotes close properly. */
function rowOverLines(text: string, start: number, separator: Separator): Stretch | Fault {
  let { content: joined, next } = lineAt(text, start);
  for (let lineCount = 2; lineCount <= MAX_LINES_IN_A_CELL && !isTooLong(joined); lineCount++) {
    const { content, next: after } = lineAt(text, next);
    joined += `\n${content}`;
    next = after;
    if (!content.replaceAll('""', '').includes('"')) continue;
    const closes = !isTooLong(joined) && /^(?:[^"]|"")*" *(?:[\t,;]|$)/.test(content);
    const cells = closes ? parseQuoted(joined, separator, false) : OPEN_QUOTE;
    return isFault(cells) ? cells : { cells, content: joined, lineCount, next };
  }
  return OPEN_QUOTE;
}

function rowAt(text: string, start: number, separator: Separator): Stretch {
  const { content, next } = lineAt(text, start);
  if (isTooLong(content)) return { cells: LONG_LINE, content, lineCount: 1, next };
  if (isBlank(content) || isRemark(content)) return { cells: undefined, content, lineCount: 1, next };
  const cells = cellsOf(content, separator);
  const longer = isFault(cells) && rowOverLines(text, start, separator);
  return longer && !isFault(longer) ? longer : { cells, content, lineCount: 1, next };
}

/** Lines are split one by one, so that a stray quote spoils only its own. */
export function* rowsOf(
  text: string,
  separator: Separator,
  progress?: (line: number) => void,
  shortcut?: Shortcut,
): Generator<Row> {
  const cursor = { start: 0, line: 1 };
  while (cursor.start < text.length) {
    progress?.(cursor.line);
    const until = cursor.line + LINES_BETWEEN_PROGRESS;
    while (cursor.line < until) {
      shortcut?.(cursor, until);
      if (cursor.start >= text.length) return;
      const { cells, content, lineCount, next } = rowAt(text, cursor.start, separator);
      if (cells) yield { cells, text: content, line: cursor.line };
      cursor.start = next;
      cursor.line += lineCount;
    }
  }
}
