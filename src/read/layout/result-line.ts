// A row's cells to a result line: whose it is, and which cells hold results.
import { type Fault, isFault } from '../../errors.js';
import { range } from '../../numbers.js';
import { FRAMES } from '../../scoring/rack.js';
import { count } from '../../text.js';
import { isNameWord } from '../notation.js';
import { type Separator, SEPARATORS, unquote } from '../text/cells.js';
import { headingsOf } from './header.js';
import type { Header, Layout, LayoutKind } from './layout.js';

export interface ResultLine {
  readonly name: string;
  /** A pinfall, the cells of a game, or a cell for each "Game N" column. */
  readonly values: readonly string[];
  /** What a Game column says. */
  readonly number?: string;
  /** What the Total and Series columns say. */
  readonly sums?: readonly { readonly role: 'total' | 'series'; readonly cell: string }[];
}

const joinName = (words: readonly string[]): string =>
  words.length === 1 ? unquote(words[0] ?? '') : words.join(' ');

/** Between spaces, a game starts at the first two words in a row that are no part of a name. */
function startOfGame(words: readonly string[], from: number): number {
  const start = words.findIndex(
    (word, at) => at > from && !isNameWord(word) && !isNameWord(words[at + 1] ?? ''),
  );
  return start < 0 ? words.length : start;
}

/** A line of a file with no header: a name, then everything else. */
export function plainLine(cells: readonly string[], separator: Separator, kind: LayoutKind): ResultLine {
  if (separator === ' ') {
    const start = kind === 'ball' ? Math.max(1, cells.length - 1) : startOfGame(cells, 0);
    return { name: joinName(cells.slice(0, start)), values: cells.slice(start).map(unquote) };
  }
  const filled = cells.includes('') ? cells.filter(Boolean) : cells;
  const name = filled[0] ?? '';
  return cells[0] === '' && !isNameWord(name)
    ? { name: '', values: filled }
    : { name, values: filled.slice(1) };
}

/** Spaces cannot show where a name ends or that a cell is empty, so the words must fit the columns. */
function fitWords(words: readonly string[], { kind, columns, results }: Header): string[] | Fault {
  const nameAt = columns.findIndex((column) => column.role === 'name');
  const surplus = Math.max(0, words.length - columns.length);
  const inName = kind === 'game' ? Math.min(surplus, startOfGame(words, nameAt) - nameAt - 1) : surplus;
  const cells = words.map(unquote);
  const nameWords = words.slice(nameAt, nameAt + 1 + inName);
  cells.splice(nameAt, nameWords.length, joinName(nameWords));
  const last = results.at(-1) ?? 0;
  if (surplus > inName) cells.splice(last, 0, cells.splice(last, 1 + surplus - inName).join(' '));

  const emptyCellUnseen = range(columns.length).some((at) => at >= words.length && !results.includes(at));
  const wordsElsewhere = inName > 0 && columns.some(({ role }, at) => !role && isNameWord(cells[at] ?? ''));
  const scoreInName = inName > 0 && kind === 'totals' && /^\d{2,}$/.test(nameWords.at(-1) ?? '');
  if (!emptyCellUnseen && !wordsElsewhere && !scoreInName) return cells;
  return {
    code: 'bad-line',
    message: `${count(words.length, 'word')} under ${count(columns.length, 'heading')} can be read in more than one way`,
    hint: 'Put a cell of several words in quotes, or put tabs or commas between the cells.',
  };
}

/** A line under a header. */
export function headedLine(row: readonly string[], separator: Separator, header: Header): ResultLine | Fault {
  const cells = separator === ' ' ? fitWords(row, header) : row;
  if (isFault(cells)) return cells;
  const { kind, columns, results, cellPerFrame } = header;
  const beyond = cells.slice(columns.length).filter(Boolean);
  if (beyond.length > 0 && !(kind === 'game' && results.at(-1) === columns.length - 1)) {
    return {
      code: 'bad-line',
      message: `this line has ${count(beyond.length, 'cell')} more than the header`,
      hint: `Give the column a heading, or put a cell that holds a ${SEPARATORS[separator]} in quotes.`,
    };
  }
  const cellAt = (at: number) =>
    at === columns.length - 1 ? [cells[at], ...beyond].join(' ').trim() : (cells[at] ?? '');
  const cellsOfFrame = (index: number) =>
    results.filter((at) => columns[at]?.number === index + 1).map(cellAt);
  const name = cellAt(columns.findIndex((column) => column.role === 'name'));
  return {
    // The apostrophe that keeps a spreadsheet from running a name as a formula.
    name: separator === ',' || separator === ';' ? name.replace(/^'(?='*[=+@-])/, '') : name,
    values: cellPerFrame
      ? range(FRAMES).map((index) => cellsOfFrame(index).join(' ').trim())
      : results.map(cellAt),
    number: cellAt(columns.findIndex((column) => column.role === 'number')),
    sums: columns.flatMap(({ role }, at) =>
      (role === 'total' || role === 'series') && cellAt(at) !== '' ? [{ role, cell: cellAt(at) }] : [],
    ),
  };
}

export function resultLineOf(
  cells: readonly string[],
  { separator, kind, header }: Layout,
): ResultLine | Fault {
  if (header) return headedLine(cells, separator, header);
  if (cells.length > 1) return plainLine(cells, separator, kind);
  const name = SEPARATORS[separator];
  const hint = `Each line of this file is a name, a ${name}, then ${kind === 'ball' ? 'a pinfall' : 'a game'}. Start a remark with "# ".`;
  return { code: 'bad-line', message: `this line has no ${name} in it`, hint };
}

export function repeatsHeader(cells: readonly string[], { separator, header }: Layout): boolean {
  if (!header) return false;
  const headings = headingsOf(cells, separator);
  return header.columns.every(({ heading }, at) => heading === headings[at]?.replace(/^\ufeff/, ''));
}

/** The sum that a spreadsheet keeps below its players. A row that holds marks is a player's. */
export const isRowOfTotals = ({ name, values }: ResultLine, { kind, header }: Layout): boolean =>
  header !== undefined &&
  /^(?:team |grand )?totals?$/i.test(name) &&
  !(kind === 'game' && values.some(Boolean));
