// A line to its cells.
import { parse } from 'csv-parse/sync';
import { type Fault, isFault } from '../../errors.js';

export const SEPARATORS = { '\t': 'tab', ';': 'semicolon', ',': 'comma', ' ': 'space' } as const;
export type Separator = keyof typeof SEPARATORS;
export const SEPARATORS_IN_ORDER = Object.keys(SEPARATORS) as Separator[];

/** Has no quotes, or just one at each end. */
const SIMPLE_CELL = /^(?:"[^"]*"$|[^"]|$)/;

export const OPEN_QUOTE: Fault = {
  code: 'bad-line',
  message: 'a quote opens here and never closes',
  hint: 'Close the quote, or remove it.',
};

export function parseQuoted(text: string, delimiter: string, relax: boolean): string[] | Fault {
  // Trimming allows a space beside a quote, but refuses a name such as "Ace" Smith.
  for (const trim of /" | "/.test(text) ? [true, false] : [false]) {
    try {
      const [cells] = parse(text, { delimiter, trim, relax_quotes: relax, record_delimiter: '\n' });
      return cells?.map((cell) => cell.trim()) ?? OPEN_QUOTE;
    } catch {
      continue;
    }
  }
  return OPEN_QUOTE;
}

/** A word or cell without the quotes around it. */
export function unquote(word: string): string {
  if (!word.startsWith('"')) return word;
  if (SIMPLE_CELL.test(word)) return word.slice(1, -1).trim();
  const cells = parseQuoted(word, '\t', false);
  return isFault(cells) ? word : (cells[0] ?? word);
}

/** Trimmed cells. Between spaces, a cell is a word with any quotes kept. */
export function cellsOf(text: string, separator: Separator): string[] | Fault {
  if (separator === ' ') return text.match(/"(?:[^"]|"")*"(?!\S)|\S+/g) ?? [];
  const cells = text.split(separator).map((cell) => cell.trim());
  if (!text.includes('"')) return cells;
  // The CSV parser is slow, and needed only where quotes hide a separator or another quote.
  if (cells.every((cell) => SIMPLE_CELL.test(cell))) return cells.map(unquote);
  const loneQuote = text.indexOf('"') === text.lastIndexOf('"');
  return loneQuote ? OPEN_QUOTE : parseQuoted(text, separator, true);
}

/** For trying a separator out: a line that it cannot split has no cells. */
export function cellsIfAny(text: string, separator: Separator): string[] {
  const cells = cellsOf(text, separator);
  return isFault(cells) ? [] : cells;
}

/** A tab-separated line that `cellsOf` reads back. */
export const joinCells = (cells: readonly string[]): string =>
  cells.map((cell) => (cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell)).join('\t');
