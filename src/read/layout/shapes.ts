// What a line is when no header says: a name, and then a ball, a game or totals.
import { type Fault, isFault } from '../../errors.js';
import { FRAMES, PINS } from '../../scoring/rack.js';
import { isFullDate } from '../dates.js';
import { LINES_SAMPLED } from '../limits.js';
import { couldBeScore, isMarks, isNameWord, wordsOf } from '../notation.js';
import { looksLikeDate, parsePinfall } from '../schemas.js';
import type { LayoutKind } from '../table/header.js';
import {
  cellsIfAny,
  cellsOf,
  isTooLong,
  type Row,
  type Separator,
  SEPARATORS,
  separatorsFor,
  unquote,
} from '../text/rows.js';
import type { Sheet } from '../text/source.js';

export const MOST_TITLES = 5;
const FEWEST_BALLS_IN_A_GAME = 11;
/** "Lane 12 9" is one ball, so it takes more words than that to look like a game. */
const FEWEST_WORDS_IN_A_GAME = 4;

export interface Shape {
  readonly separator: Separator;
  readonly kind: LayoutKind;
}

export interface SampledRow extends Row {
  /** Nothing if it reads as no result. */
  readonly shape?: Shape;
}

/** A name, and then the results. */
export type NamedValues = readonly string[];

export const joinName = (words: readonly string[]): string =>
  words.length === 1 ? unquote(words[0] ?? '') : words.join(' ');

/** Between spaces, a game starts at the first two words in a row that are no part of a name. */
export function startOfGame(words: readonly string[], from: number): number {
  const endsName = (word: string, at: number) => !isNameWord(word) && !isNameWord(words[at + 1] ?? '');
  const start = words.findIndex((word, at) => at > from && endsName(word, at));
  return start < 0 ? words.length : start;
}

function nameAndValues(cells: readonly string[], { separator, kind }: Shape): NamedValues {
  if (separator === ' ') {
    const start = kind === 'ball' ? Math.max(1, cells.length - 1) : startOfGame(cells, 0);
    return [joinName(cells.slice(0, start)), ...cells.slice(start).map(unquote)];
  }
  if (!cells.includes('')) return cells;
  const filled = cells.filter(Boolean);
  return cells[0] === '' && !isNameWord(filled[0] ?? '') ? ['', ...filled] : filled;
}

/** Among balls with tabs, one may be typed with a space. */
export function spacedBall(cells: readonly string[]): NamedValues | undefined {
  if (cells.length !== 1) return undefined;
  const ball = nameAndValues(cells.join().split(/ +/), { separator: ' ', kind: 'ball' });
  return /^(?:\d\d?|F)$/i.test(ball[1] ?? '') ? ball : undefined;
}

/** Splits a row of a file with no header. */
export function nameAndValuesIn(row: Row, shape: Shape): NamedValues | Fault {
  const cells = cellsOf(row, shape.separator);
  if (isFault(cells)) return cells;
  if (cells.length > 1) return nameAndValues(cells, shape);
  const spaced = shape.separator === '\t' && shape.kind === 'ball' && spacedBall(cells);
  const separator = SEPARATORS[shape.separator];
  const hint = `Each line of this file is a name, a ${separator}, then a ${shape.kind === 'ball' ? 'pinfall' : 'game'}. Start a remark with "# ".`;
  return (
    spaced || { code: 'bad-line', topic: 'oneCell', message: `this line has no ${separator} in it`, hint }
  );
}

/** For trying a shape out. */
export function splitAs(row: Row, shape: Shape): { name: string; values: string[] } {
  const [name = '', ...values] = nameAndValues(cellsIfAny(row, shape.separator), shape);
  return { name, values };
}

export const sameShape = (a: Shape | undefined, b: Shape): boolean =>
  a?.separator === b.separator && a.kind === b.kind;

export const couldBeGame = (text: string): boolean =>
  wordsOf(text).filter(isMarks).length >= FEWEST_WORDS_IN_A_GAME;

export const isWholeGame = (row: SampledRow): boolean =>
  row.shape?.kind === 'game' && splitAs(row, row.shape).values.join('').length >= FEWEST_BALLS_IN_A_GAME;

export const isFigure = (word: string): boolean => /^(?:\d{2,3}|A)$/.test(word);

/** 81 could be a score or a frame. It takes a date before it, or a figure that no frame could be, to tell. */
export function areTotals(words: readonly string[], before = ''): boolean {
  const isNoFrame = (word: string, at: number) =>
    word.length === 3
      ? at !== FRAMES - 1
      : words.length < FRAMES - 1 && Number(word[0]) + Number(word[1]) > PINS;
  return words.length > 0 && words.every(isFigure) && (isFullDate(before) || words.some(isNoFrame));
}

function areAGame(words: readonly string[]): boolean {
  const mostlyMarks = words.filter(isMarks).length > words.length / 2 && !isNameWord(words[0] ?? '');
  return mostlyMarks && (words.length > 1 || words.join('').length >= FEWEST_BALLS_IN_A_GAME);
}

function kindUnder(row: Row, separator: Separator): LayoutKind | undefined {
  const game = splitAs(row, { separator, kind: 'game' });
  const ball = splitAs(row, { separator, kind: 'ball' });
  const words = game.values.flatMap(wordsOf);
  const endsInBall = ball.values.length === 1 && !isFault(parsePinfall(ball.values[0] ?? ''));
  // "Smith, John" is a name, but a last comma or a second one shows that spaces are not the separator.
  const nameHoldsSeparator = separator === ' ' && /[,;]$|[,;].*[,;]/.test((endsInBall ? ball : game).name);
  if (game.name === '' || nameHoldsSeparator) return undefined;
  if (endsInBall && words.length < FEWEST_WORDS_IN_A_GAME) return 'ball';
  const afterDate = looksLikeDate(words[0] ?? '') ? words.slice(1) : words;
  if (areTotals(afterDate, game.name)) return 'totals';
  return areAGame(words) ? 'game' : undefined;
}

/** A line has the shape of the first separator under which it reads as a result. */
function shapeOf(row: Row, stated?: Separator): Shape | undefined {
  for (const separator of separatorsFor(row, stated)) {
    const kind = row.text.includes(separator) ? kindUnder(row, separator) : undefined;
    if (kind) return { separator, kind };
  }
  return undefined;
}

const FEWEST_CELLS_OF_A_TABLE = 3;

/** Nobody types so many tabs by chance, so a comma or a space in such a line is part of its cell. */
export const isInColumns = (row: Row): boolean =>
  row.text.includes('\t') && cellsIfAny(row, '\t').filter(Boolean).length >= FEWEST_CELLS_OF_A_TABLE;

/** The first rows that hold anything. */
export function sampleOf({ rows, options }: Pick<Sheet, 'rows' | 'options'>): SampledRow[] {
  const sample: Row[] = [];
  for (const written of rows())
    if (sample.push(isTooLong(written) ? { line: written.line, text: '?' } : written) === LINES_SAMPLED)
      break;
  const hasTabs = sample.filter(isInColumns).length > sample.length / 2;
  const { separator = hasTabs ? '\t' : undefined } = options;
  return sample.map((row) => ({ ...row, shape: shapeOf(row, separator) }));
}

/** For a table that has no layout: the one that most of its lines hold. */
export function likeliestSeparator(sample: readonly Row[], stated?: Separator): Separator {
  const linesWith = (separator: Separator) => sample.filter(({ text }) => text.includes(separator)).length;
  const [best = ' '] = (['\t', ';', ','] as const)
    .filter(linesWith)
    .sort((a, b) => linesWith(b) - linesWith(a));
  return sample[0]?.cells ? '\t' : (stated ?? best);
}

/** Whatever their language, headings hold no result. Games may be headed 1, 2 and 3. */
export function couldBeHeadings(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean);
  const results = filled.filter(
    (cell) => /^(?:\d{1,3}|[AV-])$/i.test(cell) || couldBeScore(cell) || couldBeGame(cell),
  );
  const countUp = results.length > 1 && results.every((cell, at) => cell === String(at + 1));
  return filled.length > 1 && (results.length === 0 || countUp);
}
