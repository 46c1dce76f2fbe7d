// Text to lines, and lines to cells.
import { parse } from 'csv-parse/sync';
import type { Fault } from '../errors.js';

export const SEPARATORS = { '\t': 'tab', ';': 'semicolon', ',': 'comma', ' ': 'space' } as const;
export type Separator = keyof typeof SEPARATORS;

const MAX_LINE_LENGTH = 10_000;
const MAX_LINES_IN_A_CELL = 20;
const LF = 10;
const CR = 13;

/** Each call gives the next line, and nothing after the last. */
export function lineReader(text: string): () => string | undefined {
  let start = 0;
  return () => {
    if (start >= text.length) return undefined;
    let end = start;
    let code = 0;
    while (end < text.length && (code = text.charCodeAt(end)) !== LF && code !== CR) end++;
    const line = text.slice(start, end);
    start = end + (code === CR && text.charCodeAt(end + 1) === LF ? 2 : 1);
    return line;
  };
}

/** An empty line, or a row of bare separators. */
export const isBlank = (line: string): boolean => /^[\s,;]*(?:""[\s,;]*)*$/.test(line);

/** A comment, or the "sep=;" that Excel reads. */
export const isRemark = (line: string): boolean => /^(?:\s*"?# |#\s*$|"?sep=."?\s*$)/.test(line);

function parseQuoted(line: string, delimiter: string, relax: boolean): string[] | undefined {
  // Trimming allows a space beside a quote, but refuses a name such as "Ace" Smith.
  for (const trim of [true, false]) {
    try {
      const [cells] = parse(line, { delimiter, trim, relax_quotes: relax, record_delimiter: '\n' });
      return cells?.map((cell) => cell.trim());
    } catch {
      continue;
    }
  }
  return undefined;
}

/** A quoted word without its quotes. */
export const unquote = (word: string): string =>
  (word.startsWith('"') && parseQuoted(word, '\t', false)?.[0]) || word;

const leavesQuoteOpen = (line: string, separator: Separator): boolean => {
  const last = line.lastIndexOf('"');
  return (
    last === line.indexOf('"') && ['', separator].includes(line.slice(0, last).replace(/ +$/, '').slice(-1))
  );
};

/** Trimmed cells, or nothing if a quote is left open. Between spaces, a cell is a word with any quotes kept. */
export function cellsOf(line: string, separator: Separator): string[] | undefined {
  if (separator === ' ') return line.match(/"(?:[^"]|"")*"(?!\S)|\S+/g) ?? [];
  if (line.includes('"'))
    return leavesQuoteOpen(line, separator) ? undefined : parseQuoted(line, separator, true);
  const first = line.indexOf(separator);
  // Two cells are by far the most common, and this is several times quicker than a split.
  if (first >= 0 && !line.includes(separator, first + 1)) return [line.slice(0, first).trim(), line.slice(first + 1).trim()];
  return line.split(separator).map((cell) => cell.trim());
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

/**
 * Visits each row that holds something. Lines are split one by one, so that a stray quote spoils
 * only its own line; a cell spans lines only where its quotes close properly.
 */
export function eachRow(
  text: string,
  separator: Separator,
  visit: (row: readonly string[] | Fault, line: number) => void,
): void {
  const nextLine = lineReader(text);
  const ahead: string[] = [];
  // Quoted lines are slow to split, and in a file of balls the same few come again and again.
  const quotedLines = new Map<string, string[] | undefined>();
  let number = 0;

  function quotedRow(line: string): string[] | undefined {
    if (quotedLines.size > 10_000) quotedLines.clear();
    if (!quotedLines.has(line)) quotedLines.set(line, cellsOf(line, separator));
    return quotedLines.get(line) ?? rowOverLines(line);
  }

  function rowOverLines(first: string): string[] | undefined {
    for (let index = 0; index < MAX_LINES_IN_A_CELL; index++) {
      const line = (ahead[index] ??= nextLine() ?? '');
      if (isTooLong(line) || !line.includes('"')) continue;
      if (leavesQuoteOpen(line, separator) && !/"\s*(?:[\t,;]|$)/.test(line)) return undefined;
      const cells = parseQuoted([first, ...ahead.slice(0, index + 1)].join('\n'), separator, false);
      if (cells) number += ahead.splice(0, index + 1).length;
      if (cells) return cells;
    }
    return undefined;
  }

  for (let line; (line = ahead.length > 0 ? ahead.shift() : nextLine()) !== undefined;) {
    const start = ++number;
    if (isTooLong(line)) visit(LONG_LINE, start);
    else if (isBlank(line) || isRemark(line)) continue;
    else visit((line.includes('"') ? quotedRow(line) : cellsOf(line, separator)) ?? OPEN_QUOTE, start);
  }
}
