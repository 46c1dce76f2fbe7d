// Decides a file's separator and layout, once, from its first lines.
import { type Fault, isFault } from '../../errors.js';
import { type Entry, headedEntry, plainEntry } from './result-line.js';
import { isPinfall } from '../schemas.js';
import { type Header, HEADER_HINT, resemblesHeader, type LayoutKind, readHeader } from './header.js';
import { isMarks, isNameWord, wordsOf } from '../lines/marks.js';
import { nameKey } from '../names.js';
import {
  cellsOf,
  isBlank,
  isRemark,
  isTooLong,
  lineReader,
  type Separator,
  SEPARATORS,
  unquote,
} from '../text/rows.js';

const LINES_SAMPLED = 100;
const MOST_TITLES = 5;
const FEWEST_BALLS_IN_A_GAME = 11;
/** "Lane 12 9" is one ball, so it takes more words than that to look like a game. */
const FEWEST_WORDS_IN_A_GAME = 4;
const IN_ORDER = Object.keys(SEPARATORS) as Separator[];

interface Shape {
  readonly separator: Separator;
  readonly kind: LayoutKind;
}

export interface Layout extends Shape {
  readonly header?: Header;
  /** The last line of the titles and the header; 0 if there are none. */
  readonly top: number;
  /** Lines taken for titles that might have been results. */
  readonly doubtfulTitles: readonly number[];
}

interface Line {
  readonly number: number;
  readonly text: string;
  readonly afterBlank: boolean;
  readonly shape?: Shape;
}

const entryOf = (text: string, { separator, kind }: Shape): Entry =>
  plainEntry(cellsOf(text, separator) ?? [], separator, kind);

function kindUnder(text: string, separator: Separator): LayoutKind | undefined {
  const cells = cellsOf(text, separator) ?? [];
  const { name, values } = plainEntry(cells, separator, 'game');
  const words = values.flatMap(wordsOf);
  const ball = plainEntry(cells, separator, 'ball');
  const endsInBall = ball.values.length === 1 && isPinfall(ball.values[0] ?? '');
  // "Smith, John" is a name, but a last comma or a second one shows that spaces are not the separator.
  const nameHoldsSeparator = separator === ' ' && /[,;]$|[,;].*[,;]/.test(endsInBall ? ball.name : name);
  if (name === '' || nameHoldsSeparator) return undefined;
  if (endsInBall && words.length < FEWEST_WORDS_IN_A_GAME) return 'ball';
  if (words.every((word) => /^(?:\d{2,3}|A)$/.test(word)) && words.some((word) => word.length === 3)) {
    if (words.length < 8) return 'totals';
  }
  const mostlyMarks = words.filter(isMarks).length > words.length / 2 && !isNameWord(words[0] ?? '');
  return mostlyMarks && (words.length > 1 || words.join('').length >= FEWEST_BALLS_IN_A_GAME)
    ? 'game'
    : undefined;
}

/** A line has the shape of the first separator under which it reads as a result. */
function shapeOf(text: string): Shape | undefined {
  for (const separator of IN_ORDER) {
    const kind = text.includes(separator) ? kindUnder(text, separator) : undefined;
    if (kind) return { separator, kind };
  }
  return undefined;
}

function sample(text: string): Line[] {
  const nextLine = lineReader(text);
  const lines: Line[] = [];
  let afterBlank = false;
  for (let number = 1, line; lines.length < LINES_SAMPLED && (line = nextLine()) !== undefined; number++) {
    if (isTooLong(line)) line = '?';
    if (isRemark(line)) continue;
    if (!isBlank(line)) lines.push({ number, text: line, afterBlank, shape: shapeOf(line) });
    afterBlank = isBlank(line);
  }
  return lines;
}

/** A line's cells as headings: between spaces, "Game 1" is one heading. */
export function headingsOf(cells: readonly string[], separator: Separator): readonly string[] {
  if (separator !== ' ') return cells;
  return (cells.join(' ').match(/"[^"]*"|(?:game|frame) \d+|\S+/gi) ?? []).map(unquote);
}

/** Whether a line above a header fits its columns, as when a sheet was sorted together with its header. */
function fitsHeader(text: string, separator: Separator, header: Header): boolean {
  const entry = headedEntry(cellsOf(text, separator) ?? [], separator, header);
  if (isFault(entry) || entry.name === '') return false;
  const words = entry.values.flatMap(wordsOf);
  if (header.kind === 'game') return words.filter(isMarks).length >= FEWEST_WORDS_IN_A_GAME;
  return words.length > 0 && words.every((word) => /^(?:\d{1,3}|[AF])$/i.test(word));
}

function headedLayout(lines: readonly Line[]): Layout | Fault | undefined {
  let results = 0;
  for (const [index, { number, text, shape }] of lines.entries()) {
    for (const separator of /player|name|bowler/i.test(text) ? IN_ORDER : []) {
      if (separator === ' ' && /[,;]/.test(text)) continue;
      const header = readHeader(headingsOf(cellsOf(text, separator) ?? [], separator));
      if (isFault(header)) return { ...header, line: number };
      if (!header) continue;
      const doubtful = lines
        .slice(0, index)
        .filter((line) => line.shape?.separator === separator || fitsHeader(line.text, separator, header));
      return {
        separator,
        kind: header.kind,
        header,
        top: number,
        doubtfulTitles: doubtful.map((line) => line.number),
      };
    }
    // Once results have begun, a header further down must not turn them into titles.
    const wholeGame =
      shape?.kind === 'game' && entryOf(text, shape).values.join('').length >= FEWEST_BALLS_IN_A_GAME;
    if (wholeGame || (shape && ++results >= MOST_TITLES)) break;
  }
  return undefined;
}

const sameShape = (a: Shape | undefined, b: Shape): boolean =>
  a?.separator === b.separator && a.kind === b.kind;

/** The lines above the first blank line, if none of them looks like a result, good or bad. */
function titlesOf(lines: readonly Line[], shape: Shape, partial: boolean): readonly Line[] {
  const end = lines.findIndex((line, index) => index > 0 && line.afterBlank);
  if (end < 0 || end > MOST_TITLES) return [];
  const names = lines.map(({ text }) => nameKey(entryOf(text, shape).name));
  const looksLikeResult = (line: Line, index: number): boolean => {
    if (names.lastIndexOf(names[index] ?? '') > index) return true;
    const words = entryOf(line.text, shape).values.flatMap(wordsOf);
    if (shape.kind === 'game')
      return line.shape?.kind === 'game' || words.filter(isMarks).length >= FEWEST_WORDS_IN_A_GAME;
    // Between spaces, "Week 3" has the shape of a ball; but nobody finishes a game in one.
    if (shape.separator === ' ') return partial && sameShape(line.shape, shape);
    return words.length === 1 && words.join('').length <= 3;
  };
  const titles = lines.slice(0, end);
  return titles.some(looksLikeResult) ? [] : titles;
}

/** Each shape that some line has, with its first line and the titles that it implies, by most votes. */
function countVotes(lines: readonly Line[], partial: boolean) {
  const candidates: { shape: Shape; line: number; votes: number; titles: readonly Line[] }[] = [];
  for (const { number, shape } of lines) {
    const candidate = candidates.find((each) => sameShape(shape, each.shape));
    if (candidate) candidate.votes++;
    else if (shape)
      candidates.push({ shape, line: number, votes: 1, titles: titlesOf(lines, shape, partial) });
  }
  // A title that happens to read as a result, such as "Week 3", has no vote.
  const isTitle = (line: number) =>
    candidates.some((other) => other.line > line && other.titles.some((title) => title.number === line));
  return candidates.filter(({ line }) => !isTitle(line)).sort((a, b) => b.votes - a.votes);
}

const describe = ({ separator, kind }: Shape): string => `one ${kind} with ${SEPARATORS[separator]}s`;

export function decideLayout(text: string, partial: boolean): Layout | Fault {
  const lines = sample(text);
  const [first] = lines;
  if (!first) return { separator: '\t', kind: 'ball', top: 0, doubtfulTitles: [] };
  const headed = headedLayout(lines);
  if (headed) return headed;

  const [best, second] = countVotes(lines, partial);
  const shape = best?.shape ?? {
    separator: IN_ORDER.find((each) => first.text.includes(each)) ?? '\t',
    kind: 'ball',
  };
  const titles = best?.titles ?? [];
  const top = lines[titles.length] ?? first;

  const cells = cellsOf(top.text, shape.separator) ?? [];
  if (top.shape?.kind !== 'ball' && resemblesHeader(headingsOf(cells, shape.separator))) {
    return {
      code: 'bad-header',
      line: top.number,
      message: 'this header does not name both the players and their results',
      hint: HEADER_HINT,
    };
  }
  if (
    best &&
    second?.votes === best.votes &&
    second.shape.kind !== 'totals' &&
    best.shape.kind !== 'totals'
  ) {
    return {
      code: 'unclear-layout',
      line: second.line,
      message: `this line holds ${describe(second.shape)}, but line ${best.line} holds ${describe(best.shape)}`,
      hint: 'As many lines are written one way as the other. Write them all in the same way.',
    };
  }
  if (best && shape.kind === 'totals') {
    const message = 'this looks like game totals, which need a header';
    return {
      code: 'bad-header',
      line: best.line,
      message,
      hint: 'Put "Player, Game 1, Game 2, ..." above them.',
    };
  }
  return { ...shape, top: titles.at(-1)?.number ?? 0, doubtfulTitles: titles.map((title) => title.number) };
}
