// Text to the cells of each line that holds something.
import { LINES_BETWEEN_PROGRESS } from '../limits.js';
import { type Fault, isFault } from '../../errors.js';
import { lineAt } from '../../lines.js';
import { cellsOf, OPEN_QUOTE, parseQuoted, type Separator } from './cells.js';

export interface SplitLine {
  readonly line: number;
  /** As written. A quoted cell may make it run over several lines. */
  readonly text: string;
  readonly cells: readonly string[] | Fault;
}

const MAX_LINE_LENGTH = 10_000;
const MAX_LINES_IN_A_CELL = 20;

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

/** A line with those that its open quote runs on into, if the quote closes properly. */
function withNextLines(text: string, start: number, separator: Separator) {
  let { content: joined, next } = lineAt(text, start);
  for (let lineCount = 2; lineCount <= MAX_LINES_IN_A_CELL && !isTooLong(joined); lineCount++) {
    const { content, next: after } = lineAt(text, next);
    joined += `\n${content}`;
    next = after;
    if (!content.replaceAll('""', '').includes('"')) continue;
    const closes = !isTooLong(joined) && /^(?:[^"]|"")*" *(?:[\t,;]|$)/.test(content);
    const cells = closes ? parseQuoted(joined, separator, false) : OPEN_QUOTE;
    return isFault(cells) ? undefined : { cells, joined, lineCount, next };
  }
  return undefined;
}

/** The lines below `top`. They are split one by one, so that a stray quote spoils only its own. */
export function* splitLines(
  text: string,
  separator: Separator,
  top: number,
  progress?: (line: number) => void,
): Generator<SplitLine> {
  for (let start = 0, line = 1; start < text.length;) {
    if (line % LINES_BETWEEN_PROGRESS === 0) progress?.(line);
    const { content, next } = lineAt(text, start);
    const holdsNothing = !isTooLong(content) && (isBlank(content) || isRemark(content));
    const cells = isTooLong(content) ? LONG_LINE : holdsNothing ? undefined : cellsOf(content, separator);
    const longer = cells === OPEN_QUOTE ? withNextLines(text, start, separator) : undefined;
    if (cells && line > top) yield { line, text: longer?.joined ?? content, cells: longer?.cells ?? cells };
    start = longer?.next ?? next;
    line += longer?.lineCount ?? 1;
  }
}
