// A row's cells to a result line: whose it is, and which cells hold results.
import { type Fault, isFault } from '../../errors.js';
import { range } from '../../numbers.js';
import { FRAMES } from '../../scoring/rack.js';
import { count } from '../../text.js';
import { nameKey } from '../names.js';
import { isNameWord } from '../notation.js';
import { type Separator, SEPARATORS, unquote } from '../text/cells.js';
import { NO_VALUE } from '../text/spreadsheet.js';
import { type Column, headingsOf, type Role } from './headings.js';
import type { Header, Layout, LayoutKind } from './layout.js';

export interface ResultLine {
  readonly name: string;
  /** A pinfall, the cells of a game, a score, or a cell for each "Game N" column. */
  readonly values: readonly string[];
  readonly facts?: Facts;
}

/** What the other columns of a header say of a line. An empty cell says nothing. */
export interface Facts {
  /** One for each column. */
  readonly cells: readonly string[];
  /** Which game it is. */
  readonly number?: number;
  readonly handicap: number;
  readonly night: string;
  readonly team?: string;
  readonly lanes?: string;
  readonly sums: readonly { readonly column: Column; readonly cell: string }[];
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
function fitWords(words: readonly string[], { kind, columns, names, results }: Header): string[] | Fault {
  const [nameAt = 0] = names;
  const surplus = Math.max(0, words.length - columns.length);
  if (names.length === 0 && surplus > 0 && kind !== 'game') return words.map(unquote);
  const inName =
    names.length === 0
      ? 0
      : kind === 'game'
        ? Math.min(surplus, startOfGame(words, nameAt) - nameAt - 1)
        : surplus;
  const cells = words.map(unquote);
  const nameWords = words.slice(nameAt, nameAt + 1 + inName);
  cells.splice(nameAt, nameWords.length, joinName(nameWords));
  const last = results.at(-1) ?? 0;
  if (surplus > inName) cells.splice(last, 0, cells.splice(last, 1 + surplus - inName).join(' '));

  const emptyCellUnseen = range(columns.length).some((at) => at >= words.length && !results.includes(at));
  const wordsElsewhere =
    inName > 0 && cells.some((cell, at) => at !== nameAt && !results.includes(at) && isNameWord(cell));
  const scoreInName =
    inName > 0 && (kind === 'totals' || kind === 'score') && /^\d{2,}$/.test(nameWords.at(-1) ?? '');
  if (!emptyCellUnseen && !wordsElsewhere && !scoreInName) return cells;
  return {
    code: 'bad-line',
    message: `${count(words.length, 'word')} under ${count(columns.length, 'heading')} can be read in more than one way`,
    hint: 'Put a cell of several words in quotes, or put tabs or commas between the cells.',
  };
}

/** A cell for each column. A game in the last column may run on beyond it. */
export function cellsUnder(row: readonly string[], separator: Separator, header: Header): string[] | Fault {
  const cells = separator === ' ' ? fitWords(row, header) : row;
  if (isFault(cells)) return cells;
  const { kind, columns, results } = header;
  const last = columns.length - 1;
  const beyond = cells.slice(columns.length).filter(Boolean);
  if (beyond.length > 0 && !(kind === 'game' && results.at(-1) === last)) {
    const place = cells.findIndex((cell, at) => at > last && cell !== '') + 1;
    return {
      code: 'bad-line',
      message: `this line has ${count(beyond.length, 'cell')} more than the header`,
      hint: `Give column ${place} a heading, or put a cell that holds a ${SEPARATORS[separator]} in quotes.`,
    };
  }
  return columns.map((_, at) => (at === last ? [cells[at], ...beyond].join(' ').trim() : (cells[at] ?? '')));
}

function nameIn(cells: readonly string[], separator: Separator, { names, player }: Header): string {
  // The apostrophe keeps a spreadsheet from running a name as a formula.
  const parts = names.map(
    (at) => (/[,;]/.test(separator) ? cells[at]?.replace(/^'(?='*[=+@-])/, '') : cells[at]) ?? '',
  );
  if (parts.length < 2) return player ?? parts[0] ?? '';
  // "John Smith" beside "Smith" is the whole name already.
  const holds = (whole: string, part: string) =>
    whole !== part && ` ${nameKey(whole)} `.replace(',', '').includes(` ${nameKey(part)} `);
  return parts.find((whole) => parts.some((part) => holds(whole, part))) ?? parts.join(' ').trim();
}

/** Programs that keep a column a ball fill the unused ones with NA, or with 0 after a strike. */
function ballsOfFrame(cells: readonly string[], frame: number): string[] {
  const balls = cells.map((cell) => cell.replace(/^NA$|\.0$/, ''));
  return frame < FRAMES && /^(?:10|X) 0$/i.test(balls.join(' ')) ? balls.slice(0, 1) : balls;
}

function framesIn(cells: readonly string[], { columns, results }: Header): string[] {
  return range(FRAMES).map((index) => {
    const places = results.filter((at) => columns[at]?.number === index + 1);
    const ofFrame = places.map((at) => cells[at] ?? '');
    const cellPerBall = columns[places[0] ?? 0]?.ball !== undefined;
    return (cellPerBall ? ballsOfFrame(ofFrame, index + 1) : ofFrame).join(' ').trim();
  });
}

function factsIn(cells: readonly string[], { columns }: Header): Facts {
  const filled = columns.flatMap((column, at) =>
    cells[at] && cells[at] !== NO_VALUE ? [{ column, cell: cells[at] }] : [],
  );
  const under = (...roles: Role[]) => filled.filter(({ column }) => roles.includes(column.role));
  const first = (role: Role) => under(role)[0]?.cell;
  return {
    cells,
    number:
      Number(/^(?:game|gm|g)? ?#?(\d+)(?:\.0|st|nd|rd|th)?$/i.exec(first('number') ?? '')?.[1]) || undefined,
    handicap: Number(first('handicap')) || 0,
    night: under('night')
      .map(({ cell }) => cell)
      .join(),
    team: first('team'),
    lanes: first('lanes'),
    sums: under('total', 'series'),
  };
}

/** A line under a header. */
export function headedLine(row: readonly string[], separator: Separator, header: Header): ResultLine | Fault {
  const cells = cellsUnder(row, separator, header);
  if (isFault(cells)) return cells;
  return {
    name: nameIn(cells, separator, header),
    values: header.cellPerFrame ? framesIn(cells, header) : header.results.map((at) => cells[at] ?? ''),
    facts: factsIn(cells, header),
  };
}

/** Among balls with tabs, one may be typed with a space. */
function spacedBall(
  [text = '', ...rest]: readonly string[],
  { separator, kind, header }: Layout,
): ResultLine | undefined {
  if (rest.length > 0 || separator !== '\t' || kind !== 'ball' || (header && header.names[0] !== 0))
    return undefined;
  const ball = plainLine(text.split(/ +/), ' ', kind);
  return /^(?:\d\d?|F)$/i.test(ball.values[0] ?? '') ? ball : undefined;
}

export function resultLineOf(cells: readonly string[], layout: Layout): ResultLine | Fault {
  const { separator, kind, header } = layout;
  const spaced = spacedBall(cells, layout);
  if (spaced) return spaced;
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
