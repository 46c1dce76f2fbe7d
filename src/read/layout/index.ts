// Finds a file's separator and layout, once, from its first lines.
import { type Fault, isFault } from '../../errors.js';
import { PINS } from '../../scoring/rack.js';
import { isMarks, wordsOf } from '../notation.js';
import type { ReadOptions } from '../options.js';
import { cellsUnder, nameIn, resultsIn } from '../table/columns.js';
import { settledByFigures } from '../table/figures.js';
import { type Header, readHeader } from '../table/header.js';
import { cellsIfAny, type Row, type Separator, SEPARATORS_IN_ORDER } from '../text/rows.js';
import type { Sheet } from '../text/source.js';
import { misleadingHeading, otherKindOfText, unusableHeader } from './refusals.js';
import { couldBeGame, isWholeGame, MOST_TITLES, sameShape, type SampledRow, type Shape } from './shapes.js';
import { votedLayout } from './votes.js';

export interface Layout extends Shape {
  readonly header?: Header;
  /** The lines above the header, or with none those that a blank line sets off from the results. */
  readonly titles: readonly SampledRow[];
  /** The last line of the titles and the header; 0 if there are none. */
  readonly top: number;
}

/** A line of headings, which may yet be a title. */
interface Headings {
  readonly index: number;
  readonly separator: Separator;
  readonly header: Header | Fault;
}

function headingsOn(row: Row, options: ReadOptions): Omit<Headings, 'index'> | undefined {
  const { text } = row;
  for (const separator of SEPARATORS_IN_ORDER) {
    const splits = separator === ' ' ? !/[,;]/.test(text) : text.includes(separator) || !/[,;\t]/.test(text);
    const header = splits && readHeader(row, separator, options);
    if (header) return { header, separator };
  }
  return undefined;
}

/** Whether a line has a name where this header has one, and results of its kind where it has those. */
export function fitsHeader(row: Row, header: Header): boolean {
  const cells = cellsUnder(cellsIfAny(row, header.separator), header);
  const name = isFault(cells) ? '' : nameIn(cells, header);
  if (isFault(cells) || name === '' || couldBeGame(name)) return false;
  const words = resultsIn(cells, header).flatMap(wordsOf);
  if (header.kind === 'game')
    return words.some(isMarks) && (header.separator !== ' ' || words.every(isMarks));
  const areFigures =
    words.length > 0 && words.every((word) => /^(?:[a-z]?\d{1,3}(?:\.0+)?|[a-z])$/i.test(word));
  const couldBeBalls = words.every((word) => !(Number(word) > PINS));
  const couldBeGames = words.some((word) => !(Number(word) <= PINS));
  return areFigures && (header.kind === 'ball' ? couldBeBalls : couldBeGames);
}

/** At least half of the lines with figures in them must fit. */
function linesFit({ index, header }: Headings, sample: readonly SampledRow[]): boolean {
  const filled = sample.slice(index + 1).filter(({ text }) => /\d/.test(text) || couldBeGame(text));
  const fitting = isFault(header) ? 0 : filled.filter((row) => fitsHeader(row, header)).length;
  return fitting > 0 && fitting >= filled.length / 2;
}

/** Of two lines of headings in a row, the upper names groups of the lower's columns, or is a title. */
function spansHeadings(
  { separator, header }: Omit<Headings, 'index'>,
  below: SampledRow | undefined,
  options: ReadOptions,
): boolean {
  // No title has this heading, and the places under it could pass for the numbers of games.
  if (!isFault(header) && header.places.lineupPlace) return false;
  // With a player given, one heading is enough for a header, and any row might hold such a word.
  if (!below || below.shape?.kind === 'ball' || options.player) return false;
  const lower = headingsOn(below, options);
  return lower !== undefined && (lower.separator !== ' ' || separator === ' ');
}

/** The lines of headings that stand above the results. */
function headingsIn(sample: readonly SampledRow[], options: ReadOptions): Headings[] {
  const all: Headings[] = [];
  let results = 0;
  for (const [index, row] of sample.entries()) {
    const found = headingsOn(row, options);
    const below = sample[index + 1];
    if (found && !spansHeadings(found, below, options)) {
      all.push({ ...found, index });
      // Only between spaces can any title be headings. With a separator, they stay the header of their rows.
      if (found.separator !== ' ' && below?.text.includes(found.separator)) break;
    }
    // Once results have begun, a header further down must not turn them into titles.
    if (row.shape) results++;
    if (isWholeGame(row) || results >= MOST_TITLES) break;
  }
  return all;
}

function headedLayout({ index, separator, header }: Headings, sample: readonly SampledRow[]): Layout | Fault {
  const top = sample[index]?.line ?? 0;
  if (isFault(header)) return { ...header, line: top };
  const rows = sample.slice(index + 1).map((row) => cellsUnder(cellsIfAny(row, separator), header));
  const fitting = rows.flatMap((cells) => (isFault(cells) ? [] : [cells]));
  const fault = misleadingHeading(header, fitting);
  if (fault) return { ...fault, line: top };
  return {
    separator,
    kind: header.kind,
    header: settledByFigures(header, fitting),
    titles: sample.slice(0, index),
    top,
  };
}

/** Whether a file's results go on below these headings, which are a title or a result themselves. */
function readsWithout(
  { index, separator }: Headings,
  sample: readonly SampledRow[],
  layout: Layout,
): boolean {
  const isResult = ({ shape }: SampledRow) => sameShape(shape, layout);
  const [own, ...below] = sample.slice(index);
  const isTitle = index < layout.titles.length || (separator === ' ' && layout.separator !== ' ');
  return own !== undefined && below.some(isResult) && (isTitle || isResult(own));
}

/** The user has said which line is the header. */
function layoutUnder(line: number, sample: readonly SampledRow[], options: ReadOptions): Layout | Fault {
  const index = sample.findIndex((row) => row.line === line);
  const found = sample[index] && headingsOn(sample[index], options);
  if (found) return headedLayout({ ...found, index }, sample);
  const refusal = index < 0 ? undefined : unusableHeader(sample.slice(index), options);
  const message = 'this line is to be the header, but it does not name the players and their results';
  return refusal?.line === line ? refusal : { code: 'bad-header', line, message };
}

const MAIN_LAYOUT: Layout = { separator: '\t', kind: 'ball', titles: [], top: 0 };

/** Unless the header is stated, the first of these rules that applies decides. */
export function findLayout(
  { text, options }: Pick<Sheet, 'text' | 'options'>,
  sample: readonly SampledRow[],
): Layout | Fault {
  const { headerRow } = options;
  if (headerRow !== undefined) return layoutUnder(headerRow, sample, options);
  // 1. Lines that are all a name, a tab and a pinfall are the main layout.
  if (sample.every(({ shape }) => sameShape(shape, MAIN_LAYOUT)) && !options.columns) return MAIN_LAYOUT;
  // 2. Text of another kind, such as JSON, is refused.
  const otherKind = otherKindOfText(text, sample);
  if (otherKind) return otherKind;
  // 3. The first line of headings that the lines below it fit is the header.
  const candidates = headingsIn(sample, options);
  const fitted = candidates.find((headings) => linesFit(headings, sample));
  if (fitted) return headedLayout(fitted, sample);
  // 4. Headings that they do not fit are still the header, unless the file reads well without one.
  const unfitted = candidates.find(({ separator }) => separator !== ' ') ?? candidates.at(-1);
  const voted = votedLayout(sample, options);
  if (unfitted && (isFault(voted) || !readsWithout(unfitted, sample, voted)))
    return headedLayout(unfitted, sample);
  // 5. With no header, the layout is that of most lines.
  return voted;
}
