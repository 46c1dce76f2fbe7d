// Text to rows, and a row to its cells.
import { parse } from 'csv-parse/sync';
import { type Fault, isFault } from '../../errors.js';
import { afterLineEnd, lineAt } from '../../text.js';

export const SEPARATORS = { '\t': 'tab', ';': 'semicolon', ',': 'comma', ' ': 'space' } as const;
export type Separator = keyof typeof SEPARATORS;
export const SEPARATORS_IN_ORDER = Object.keys(SEPARATORS) as Separator[];

/** The one that is stated, or else all in the order in which they are tried. A worksheet's cells come parted. */
export const separatorsFor = ({ cells }: Pick<Row, 'cells'>, stated?: Separator): readonly Separator[] =>
  stated && !cells ? [stated] : SEPARATORS_IN_ORDER;

/** One that was filled down or across is written for another cell, which lies so far above it and to its left. */
export interface Formula {
  readonly text: string;
  readonly down: number;
  readonly across: number;
}

export interface Row {
  /** Where it begins. */
  readonly line: number;
  /** On one line, with tabs between the cells of a worksheet. */
  readonly text: string;
  /** How many it takes, where a quoted cell holds line breaks. */
  readonly lines?: number;
  /** A worksheet's row comes in cells. A text's is split once its separator is known. */
  readonly cells?: readonly string[];
  /** The places of those that only continue a merged cell above. */
  readonly merged?: readonly number[];
  readonly isHidden?: boolean;
  /** By their places, the cells that a worksheet works out. */
  readonly formulas?: ReadonlyMap<number, Formula>;
}

export interface SheetContents {
  /** As written or as shown, to quote lines from. */
  readonly text: string;
  /** Those that hold anything, below the line `top`. */
  readonly rows: (top?: number) => Iterable<Row>;
}

const MAX_LINE_LENGTH = 10_000;

const LONG_LINE: Fault = {
  code: 'bad-line',
  message: `this line is longer than the limit of ${MAX_LINE_LENGTH} characters`,
  hint: 'Check that this is a result file, with one ball or one game on each line.',
};

const OPEN_QUOTE: Fault = {
  code: 'bad-line',
  message: 'a quote opens here and never closes',
  topic: 'openQuote',
  hint: 'Close the quote, or remove it.',
};

export const isTooLong = ({ text, cells }: Row): boolean => !cells && text.length > MAX_LINE_LENGTH;

/** An empty line, or a row of bare separators. */
const BLANK = /^[\s,;]*(?:""[\s,;]*)*$/;
/** A comment, or the "sep=;" that Excel reads. */
export const REMARK = /^(?:\s*"?#(?: |scoring:)|#\s*$|"?sep=."?\s*$)/;
const BLANK_OR_REMARK = new RegExp(`${BLANK.source}|${REMARK.source}`);

export const holdsAnything = (row: Row): boolean => isTooLong(row) || !BLANK_OR_REMARK.test(row.text);

/** Two quotes that are each a cell of its own are ditto marks, and must not swallow the rows between them. */
const DITTO_TO_DITTO = /"(?=[^"]*[\t,;])[\t,;\r\n][^"]*[\t,;\r\n]"(?!")/;
const QUOTED_CELL = new RegExp(
  `(?<=^|[\\t,;]) *(?!${DITTO_TO_DITTO.source})"(?:[^"]|"")*" *(?=[\\t,;\\r\\n]|$)`,
);
const ROW_WITH_QUOTED_CELLS = new RegExp(`^(?:${QUOTED_CELL.source}|[^\\r\\n])*`);
const LINE_END = /\r\n?|\n/g;

/** The lines from `start` on that make one row, since a quoted cell may hold line breaks. The CSV parser then judges it. */
function linesOfRow(text: string, start: number): string[] {
  const [row = ''] = ROW_WITH_QUOTED_CELLS.exec(text.slice(start, start + MAX_LINE_LENGTH)) ?? [];
  return afterLineEnd(text, start + row.length) ? row.split(LINE_END) : [];
}

/** The rows below the line `top` that hold anything. A stray quote spoils only its own line. */
export function* rowsOfText(text: string, top = 0): Generator<Row, undefined> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const { content, next } = lineAt(text, start);
    const row = { line, text: content };
    const isWanted = holdsAnything(row);
    const lines = isWanted && content.includes('"') ? linesOfRow(text, start) : undefined;
    start = next;
    if (isWanted && line > top)
      yield lines && lines.length > 1 ? { line, text: lines.join(' '), lines: lines.length } : row;
    for (let more = 1; lines && more < lines.length; more++, line++) start = lineAt(text, start).next;
  }
}

/** Has no quotes, or just one at each end. */
const SIMPLE_CELL = /^(?:"[^"]*"$|[^"]|$)/;

function parseQuoted(text: string, delimiter: string, relax: boolean): string[] | Fault {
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

/** `text.split(separator)` with each part trimmed, which this does in a third of the time. */
function splitAt(text: string, separator: Separator): string[] {
  let end = text.indexOf(separator);
  if (end < 0) return [text.trim()];
  // Room for two cells serves a ball line; pushing would reserve room for 17.
  const cells = [text.slice(0, end).trim(), ''];
  for (let at = 1; end >= 0; at++) {
    const start = end + 1;
    end = text.indexOf(separator, start);
    cells[at] = text.slice(start, end < 0 ? text.length : end).trim();
  }
  return cells;
}

/** Trimmed cells. Between spaces, a cell is a word with any quotes kept. */
export function cellsOf(row: Row, separator: Separator): readonly string[] | Fault {
  const { text } = row;
  if (row.cells) return separator === '\t' ? row.cells : [];
  if (isTooLong(row)) return LONG_LINE;
  if (separator === ' ') return text.match(/"(?:[^"]|"")*"(?!\S)|\S+/g) ?? [];
  const cells = splitAt(text, separator);
  if (!text.includes('"')) return cells;
  // The CSV parser is slow, and needed only where quotes hide a separator or another quote.
  if (cells.every((cell) => SIMPLE_CELL.test(cell))) return cells.map(unquote);
  const loneQuote = text.indexOf('"') === text.lastIndexOf('"');
  return loneQuote ? OPEN_QUOTE : parseQuoted(text, separator, true);
}

/** For trying a separator out: a row that it cannot split has no cells. */
export function cellsIfAny(row: Row, separator: Separator): readonly string[] {
  const cells = cellsOf(row, separator);
  return isFault(cells) ? [] : cells;
}

/** A tab-separated line that `cellsOf` reads back. */
export const joinCells = (cells: readonly string[]): string =>
  cells.map((cell) => (cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell)).join('\t');
