// What the first lines of a file look like, each taken alone.
import { isFault } from '../../errors.js';
import { linesOf } from '../../lines.js';
import { isMarks, isNameWord, wordsOf } from '../notation.js';
import { parsePinfall } from '../schemas.js';
import { cellsIfAny, type Separator, SEPARATORS } from '../text/cells.js';
import { isBlank, isRemark, isTooLong } from '../text/rows.js';
import type { LayoutKind, Shape } from './layout.js';
import { plainLine, type ResultLine } from './result-line.js';

const LINES_SAMPLED = 100;
export const MOST_TITLES = 5;
export const FEWEST_BALLS_IN_A_GAME = 11;
/** "Lane 12 9" is one ball, so it takes more words than that to look like a game. */
export const FEWEST_WORDS_IN_A_GAME = 4;
const MOST_TOTALS = 7;

export const SEPARATORS_IN_ORDER = Object.keys(SEPARATORS) as Separator[];

export interface SampledLine {
  readonly line: number;
  readonly text: string;
  readonly afterBlank: boolean;
  /** Nothing if it reads as no result. */
  readonly shape?: Shape;
}

export const readAs = (text: string, { separator, kind }: Shape): ResultLine =>
  plainLine(cellsIfAny(text, separator), separator, kind);

export const sameShape = (a: Shape | undefined, b: Shape): boolean =>
  a?.separator === b.separator && a.kind === b.kind;

export const couldBeGame = (text: string): boolean =>
  wordsOf(text).filter(isMarks).length >= FEWEST_WORDS_IN_A_GAME;

const areTotals = (words: readonly string[]): boolean =>
  words.length <= MOST_TOTALS &&
  words.every((word) => /^(?:\d{2,3}|A)$/.test(word)) &&
  words.some((word) => word.length === 3);

function areAGame(words: readonly string[]): boolean {
  const mostlyMarks = words.filter(isMarks).length > words.length / 2 && !isNameWord(words[0] ?? '');
  return mostlyMarks && (words.length > 1 || words.join('').length >= FEWEST_BALLS_IN_A_GAME);
}

function kindUnder(text: string, separator: Separator): LayoutKind | undefined {
  const game = readAs(text, { separator, kind: 'game' });
  const ball = readAs(text, { separator, kind: 'ball' });
  const words = game.values.flatMap(wordsOf);
  const endsInBall = ball.values.length === 1 && !isFault(parsePinfall(ball.values[0] ?? ''));
  // "Smith, John" is a name, but a last comma or a second one shows that spaces are not the separator.
  const nameHoldsSeparator = separator === ' ' && /[,;]$|[,;].*[,;]/.test((endsInBall ? ball : game).name);
  if (game.name === '' || nameHoldsSeparator) return undefined;
  if (endsInBall && words.length < FEWEST_WORDS_IN_A_GAME) return 'ball';
  if (areTotals(words)) return 'totals';
  return areAGame(words) ? 'game' : undefined;
}

/** A line has the shape of the first separator under which it reads as a result. */
function shapeOf(text: string): Shape | undefined {
  for (const separator of SEPARATORS_IN_ORDER) {
    const kind = text.includes(separator) ? kindUnder(text, separator) : undefined;
    if (kind) return { separator, kind };
  }
  return undefined;
}

/** The first lines that hold anything. */
export function sampleOf(fileText: string): SampledLine[] {
  const sample: SampledLine[] = [];
  let afterBlank = false;
  for (const { content, line } of linesOf(fileText)) {
    const text = isTooLong(content) ? '?' : content;
    if (isRemark(text)) continue;
    if (!isBlank(text)) sample.push({ line, text, afterBlank, shape: shapeOf(text) });
    if (sample.length === LINES_SAMPLED) break;
    afterBlank = isBlank(text);
  }
  return sample;
}
