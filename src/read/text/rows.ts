// Text to lines, and lines to cells.
import { parse } from 'csv-parse/sync';
import type { Fault } from '../../errors.js';

export const SEPARATORS = { '\t': 'tab', ';': 'semicolon', ',': 'comma', ' ': 'space' } as const;
export type Separator = keyof typeof SEPARATORS;

const MAX_LINE_LENGTH = 10_000;
const MAX_LINES_IN_A_CELL = 20;
const PLAIN_CELL = /^(?:"[^"]*"$|[^"]|$)/;
const LF = 10;
const CR = 13;

/** Where the next line begins, if a line ends at this offset; else 0. */
export function afterLineEnd(text: string, at: number): number {
  const code = at < text.length ? text.charCodeAt(at) : LF;
  return code === LF ? at + 1 : code !== CR ? 0 : text.charCodeAt(at + 1) === LF ? at + 2 : at + 1;
}

function lineAt(text: string, start: number): { line: string; next: number } {
  let end = start;
  while (end < text.length && text.charCodeAt(end) !== LF && text.charCodeAt(end) !== CR) end++;
  return { line: text.slice(start, end), next: afterLineEnd(text, end) };
}

/** Each call gives the next line, and nothing after the last. */
export function lineReader(text: string): () => string | undefined {
  let start = 0;
  return () => {
    if (start >= text.length) return undefined;
    const { line, next } = lineAt(text, start);
    start = next;
    return line;
  };
}

/** An empty line, or a row of bare separators. */
export const isBlank = (line: string): boolean => /^[\s,;]*(?:""[\s,;]*)*$/.test(line);

/** A comment, or the "sep=;" that Excel reads. */
export const isRemark = (line: string): boolean => /^(?:\s*"?# |#\s*$|"?sep=."?\s*$)/.test(line);

function parseQuoted(line: string, delimiter: string, relax: boolean): string[] | undefined {
  // Trimming allows a space beside a quote, but refuses a name such as "Ace" Smith.
  for (const trim of /" | "/.test(line) ? [true, false] : [false]) {
    try {
      const [cells] = parse(line, { delimiter, trim, relax_quotes: relax, record_delimiter: '\n' });
      return cells?.map((cell) => cell.trim());
    } catch {
      continue;
    }
  }
  return undefined;
}

/** A word or cell without the quotes around it. */
export function unquote(word: string): string {
  if (!word.startsWith('"')) return word;
  return (PLAIN_CELL.test(word) ? word.slice(1, -1).trim() : parseQuoted(word, '\t', false)?.[0]) ?? word;
}

/** Two cells are by far the most common, and cutting them by hand is several times quicker. */
function split(line: string, separator: Separator): string[] {
  const cut = line.indexOf(separator);
  if (cut < 0 || line.includes(separator, cut + 1)) return line.split(separator).map((cell) => cell.trim());
  return [line.slice(0, cut).trim(), line.slice(cut + 1).trim()];
}

/** Trimmed cells, or nothing if a quote is left open. Between spaces, a cell is a word with any quotes kept. */
export function cellsOf(line: string, separator: Separator): string[] | undefined {
  if (separator === ' ') return line.match(/"(?:[^"]|"")*"(?!\S)|\S+/g) ?? [];
  const cells = split(line, separator);
  if (!line.includes('"')) return cells;
  // The CSV parser is slow, and needed only where quotes hide a separator or another quote.
  if (cells.every((cell) => PLAIN_CELL.test(cell))) return cells.map(unquote);
  const loneQuote = line.indexOf('"') === line.lastIndexOf('"');
  return loneQuote ? undefined : parseQuoted(line, separator, true);
}

/** A tab-separated line that `cellsOf` reads back. */
export const joinCells = (cells: readonly string[]): string =>
  cells.map((cell) => (cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell)).join('\t');

const LONG_LINE: Fault = {
  code: 'bad-line',
  message: `this line is longer than the limit of ${MAX_LINE_LENGTH} characters`,
  hint: 'Check that this is a result file, with one ball or one game on each line.',
};

const OPEN_QUOTE: Fault = {
  code: 'bad-line',
  message: 'a quote opens here and never closes',
  hint: 'Close the quote, or remove it.',
};

export const isTooLong = (line: string): boolean => line.length > MAX_LINE_LENGTH;

/** A row whose last cell runs over several lines, if its quotes close properly. */
function rowOverLines(text: string, start: number, separator: Separator) {
  let { line: joined, next } = lineAt(text, start);
  for (let lines = 2; lines <= MAX_LINES_IN_A_CELL; lines++) {
    const { line, next: after } = lineAt(text, next);
    [joined, next] = [`${joined}\n${line}`, after];
    if (isTooLong(joined)) break;
    if (!line.replaceAll('""', '').includes('"')) continue;
    const closes = /^(?:[^"]|"")*" *(?:[\t,;]|$)/.test(line);
    const cells = closes ? parseQuoted(joined, separator, false) : undefined;
    return cells && { cells, next, lines };
  }
  return undefined;
}

export interface RowVisitor {
  readonly row: (row: readonly string[] | Fault, line: number) => void;
  readonly progress?: (line: number) => void;
  /** May take the line at `start` unsplit, and then gives where the next begins; else 0. */
  readonly familiarLine?: (start: number, line: number) => number;
}

/** Visits each row that holds something. Lines are split one by one, so that a stray quote spoils only its own. */
export function eachRow(text: string, separator: Separator, visitor: RowVisitor): void {
  for (let start = 0, number = 1; start < text.length; number++) {
    if (number % 4096 === 0) visitor.progress?.(number);
    const afterFamiliar = visitor.familiarLine?.(start, number);
    if (afterFamiliar) {
      start = afterFamiliar;
      continue;
    }
    const { line, next } = lineAt(text, start);
    if (isTooLong(line)) visitor.row(LONG_LINE, number);
    else if (!isBlank(line) && !isRemark(line)) {
      const cells = cellsOf(line, separator);
      const spanning = cells ? undefined : rowOverLines(text, start, separator);
      visitor.row(cells ?? spanning?.cells ?? OPEN_QUOTE, number);
      if (spanning) {
        number += spanning.lines - 1;
        start = spanning.next;
        continue;
      }
    }
    start = next;
  }
}
