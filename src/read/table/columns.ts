// Puts a row's cells under the header's columns, and picks out its name and its results.
import { type Fault, isFault } from '../../errors.js';
import { FRAMES } from '../../scoring/rack.js';
import { count, textOfCell } from '../../text.js';
import { joinName, spacedBall, startOfGame } from '../layout/shapes.js';
import { nameKey } from '../names.js';
import { isNameWord } from '../notation.js';
import type { RunOptions } from '../options.js';
import type { ResultRecord } from '../players.js';
import { NO_VALUE } from '../schemas.js';
import { type Row, SEPARATORS, unquote } from '../text/rows.js';
import type { Columns, Header } from './header.js';
import { type FileColumn, headingsOf, type Role } from './headings.js';

/** A warning about a cell that gives no value. */
export interface Doubt extends Fault {
  readonly about: Role;
}

/** A row while it is in hand. */
export interface TableRow {
  readonly row: Row;
  /** How many cells it was written with. */
  readonly width: number;
  /** One for each column. */
  readonly cells: readonly string[];
  /** A pinfall, a score, a cell for each game, or the cells of one game. */
  readonly results: readonly string[];
  readonly record: ResultRecord;
  /** A warning for each cell beside the results that gives no value. */
  readonly doubts: readonly Doubt[];
}

type Fitting = Columns & Partial<Pick<Header, 'kind' | 'results' | 'player'>>;

/** Spaces cannot show where a name ends or that a cell is empty, so the words must fit the columns. */
function fitWords(words: readonly string[], header: Fitting): string[] | Fault {
  const { kind, columns, names, results = [] } = header;
  const [nameAt = 0] = names;
  const surplus = Math.max(0, words.length - columns.length);
  if (names.length === 0 && surplus > 0 && kind !== 'game') return words.map(unquote);
  const mostInName = kind === 'game' ? startOfGame(words, nameAt) - nameAt - 1 : surplus;
  const inName = names.length === 0 ? 0 : Math.min(surplus, mostInName);
  const cells = words.map(unquote);
  const nameWords = words.slice(nameAt, nameAt + 1 + inName);
  cells.splice(nameAt, nameWords.length, joinName(nameWords));
  const last = results.at(-1) ?? 0;
  if (surplus > inName) cells.splice(last, 0, cells.splice(last, 1 + surplus - inName).join(' '));

  const emptyCellUnseen = columns.some((_, at) => at >= words.length && !results.includes(at));
  const wordsElsewhere = cells.some((cell, at) => at !== nameAt && !results.includes(at) && isNameWord(cell));
  const scoreInName = kind !== 'game' && kind !== 'ball' && /^\d{2,}$/.test(nameWords.at(-1) ?? '');
  if (!emptyCellUnseen && !(inName > 0 && (wordsElsewhere || scoreInName))) return cells;
  return {
    code: 'bad-line',
    message: `${count(words.length, 'word')} under ${count(columns.length, 'heading')} can be read in more than one way`,
    topic: 'wordsUnderHeadings',
    hint: 'Put a cell of several words in quotes, or put tabs or commas between the cells.',
  };
}

/** A cell for each column. A game in the last column may run on beyond it. */
export function cellsUnder(written: readonly string[], header: Fitting): readonly string[] | Fault {
  const { separator, kind, columns, names, results = [] } = header;
  const ball = separator === '\t' && kind === 'ball' && names[0] === 0 && spacedBall(written);
  if (ball) return columns.map((_, at) => (at === 0 ? ball[0] : at === results[0] ? ball[1] : '') ?? '');
  const cells = separator === ' ' ? fitWords(written, header) : written;
  if (isFault(cells) || cells.length === columns.length) return cells;
  const last = columns.length - 1;
  const beyond = cells.slice(columns.length).filter(Boolean);
  if (beyond.length > 0 && !(kind === 'game' && results.at(-1) === last)) {
    const place = cells.findIndex((cell, at) => at > last && cell !== '') + 1;
    return {
      code: 'bad-line',
      column: place - 1,
      message: `this line has ${count(beyond.length, 'cell')} more than ${columns.some(({ heading }) => heading) ? 'the header' : 'the columns that are named'}`,
      topic: 'cellsBeyondHeader',
      hint: `Give column ${place} a heading, or put a cell that holds a ${SEPARATORS[separator]} in quotes.`,
    };
  }
  return columns.map((_, at) => (at === last ? [cells[at], ...beyond].join(' ').trim() : (cells[at] ?? '')));
}

export function repeatsHeader(written: readonly string[], { separator, columns }: Columns): boolean {
  const headings = headingsOf(written, separator);
  const standsAgain = ({ heading }: FileColumn, at: number) =>
    heading === (headings[at] ?? '').replace(/^\ufeff/, '');
  return columns.every(standsAgain) && columns.some(({ heading }) => heading);
}

export const textIn = (cell: string | undefined, { separator }: Columns): string =>
  textOfCell(cell ?? '', separator);

export function nameIn(cells: readonly string[], header: Fitting, { isOnRoster }: RunOptions = {}): string {
  const parts = header.names.map((at) => textIn(cells[at], header));
  if (parts.length < 2) return header.player ?? parts[0] ?? '';
  // "John Smith" beside "Smith" is the whole name already.
  const holds = (whole: string, part: string) =>
    whole !== part && ` ${nameKey(whole)} `.replace(',', '').includes(` ${nameKey(part)} `);
  const whole = parts.find((each) => parts.some((part) => holds(each, part))) ?? parts.join(' ').trim();
  // A roster may know the bowler by the Name column alone.
  const short = parts[header.names.findIndex((at) => header.columns[at]?.role === 'name')];
  return short && isOnRoster?.(short) && !isOnRoster(whole) ? short : whole;
}

/** Programs that keep a column a ball fill the unused ones with NA, or with 0 after a strike. */
function ballsOfFrame(cells: readonly string[], frame: number): string[] {
  const balls = cells.map((cell) => cell.replace(/^NA$|\.0$/, ''));
  return frame < FRAMES && /^(?:10|X) 0$/i.test(balls.join(' ')) ? balls.slice(0, 1) : balls;
}

/** People write a dash where there is nothing to write. */
export const isDash = (cell: string): boolean => /^(?:[-–—]+|n\/a)$/i.test(cell);

/** A pinfall, a score, a cell for each game, or the cells of one game: a frame each, where the header has frames. */
export function resultsIn(cells: readonly string[], { kind, columns, results, frames }: Header): string[] {
  const cellAt = (at: number) => cells[at] ?? '';
  if (kind === 'totals' || kind === 'score')
    return results.map(cellAt).map((cell) => (isDash(cell) ? '' : cell));
  const hasCellsForBalls = results.length > FRAMES || columns[results[0] ?? 0]?.ball !== undefined;
  if (!frames || !hasCellsForBalls) return results.map(cellAt);
  return frames.map((places, index) => {
    const cellPerBall = columns[places[0] ?? 0]?.ball !== undefined;
    return (cellPerBall ? ballsOfFrame(places.map(cellAt), index + 1) : places.map(cellAt)).join(' ').trim();
  });
}

export const isFilled = (cell = ''): boolean => cell !== '' && cell !== NO_VALUE && !isDash(cell);

/** A result or a sum that is merged over several rows counts once, on the first. */
export function withoutMergedFigures(cells: readonly string[], { merged = [] }: Row, header: Header) {
  if (merged.length === 0) return cells;
  const isFigure = (at: number) => header.results.includes(at) || header.sums.includes(at);
  return cells.map((cell, at) => (merged.includes(at) && isFigure(at) ? '' : cell));
}
