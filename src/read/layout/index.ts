// Finds a file's separator and layout, once, from its first lines.
import { type Fault, isFault } from '../../errors.js';
import { PINS } from '../../scoring/rack.js';
import { isMarks, wordsOf } from '../notation.js';
import { NO_HEADER, type ReadOptions } from '../options.js';
import { cellsUnder, nameIn, resultsIn } from '../table/columns.js';
import { settledByFigures } from '../table/figures.js';
import {
  hasNames,
  hasResults,
  headedColumns,
  type Header,
  headerLineOf,
  nameColumns,
  readHeader,
} from '../table/header.js';
import { byPlace, headingsOf, namesColumn } from '../table/headings.js';
import { cellsIfAny, type Row, type Separator, separatorsFor } from '../text/rows.js';
import type { Sheet } from '../text/source.js';
import { misleadingHeading, otherKindOfText, whatIsUnnamed } from './refusals.js';
import {
  couldBeGame,
  couldBeHeadings,
  isInColumns,
  isWholeGame,
  likeliestSeparator,
  MOST_TITLES,
  sameShape,
  type SampledRow,
  type Shape,
} from './shapes.js';
import { votedLayout } from './votes.js';

export interface Layout extends Shape {
  readonly header?: Header;
  /** The lines above the header, or with none those that a blank line sets off from the results. */
  readonly titles: readonly SampledRow[];
  /** The last line of the titles and the header; 0 if there are none. */
  readonly top: number;
}

const MAIN_LAYOUT: Layout = { separator: '\t', kind: 'ball', titles: [], top: 0 };

const isMainLayout = (sample: readonly SampledRow[]): boolean =>
  sample.every(({ shape }) => sameShape(shape, MAIN_LAYOUT));

/** A line of headings, which may yet be a title. */
interface Headings {
  readonly index: number;
  readonly separator: Separator;
  readonly header: Header | Fault;
}

/** A line with tabs may have been typed with spaces too, but not if it is in columns, or one of its cells is named as one. */
function couldSplitAt(separator: Separator, row: Row, { columns = {} }: ReadOptions): boolean {
  const { text } = row;
  if (separator !== ' ') return text.includes(separator) || !/[,;\t]/.test(text);
  const isNamed = (cell: string, at: number) =>
    Object.keys(columns).some((name) => namesColumn(name, cell, at));
  const goesByTabs = isInColumns(row) || (text.includes('\t') && cellsIfAny(row, '\t').some(isNamed));
  return !/[,;]/.test(text) && !goesByTabs;
}

function headingsOn(row: Row, options: ReadOptions): Omit<Headings, 'index'> | undefined {
  for (const separator of separatorsFor(row, options.separator)) {
    const splits = separator === options.separator || couldSplitAt(separator, row, options);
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

/** The rows down to the line `top` are its header, if it has one, and its titles. */
function layoutWith(header: Header | Fault, top: number, sample: readonly SampledRow[]): Layout | Fault {
  if (isFault(header)) return { ...header, line: top || undefined };
  const { separator, kind } = header;
  const below = sample.filter(({ line }) => line > top);
  const rows = below.map((row) => cellsUnder(cellsIfAny(row, separator), header));
  const fitting = rows.flatMap((cells) => (isFault(cells) ? [] : [cells]));
  const fault = misleadingHeading(header, fitting);
  if (fault) return { ...fault, line: top || undefined };
  const titles = sample.filter(({ line }) => line <= top && line !== headerLineOf(header));
  return { separator, kind, header: settledByFigures(header, fitting), titles, top };
}

const headedLayout = ({ index, header }: Headings, sample: readonly SampledRow[]): Layout | Fault =>
  layoutWith(header, sample[index]?.line ?? 0, sample);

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

/** `row` is the header, or has no text. */
function refusalUnder(row: Row, sample: readonly SampledRow[], options: ReadOptions): Fault {
  const below = sample.filter(({ line }) => line > row.line);
  const separator = likeliestSeparator(
    [row, ...below].filter(({ text }) => text),
    options.separator,
  );
  const rows = below.map((each) => cellsIfAny(each, separator));
  const columns = headedColumns(headingsOf(cellsIfAny(row, separator), separator), options);
  const line = row.text ? row.line : undefined;
  const isOfSeveralCells = !line || columns.length > 1;
  return (
    (isOfSeveralCells && whatIsUnnamed({ line, columns, rows }, options)) || { ...NO_USE_AS_HEADER, line }
  );
}

const NO_USE_AS_HEADER: Fault = {
  code: 'bad-header',
  message: 'this line is to be the header, but it does not name the players and their results',
  topic: 'unknownHeadings',
};

/** The user has said which line is the header. */
function layoutUnder(line: number, sample: readonly SampledRow[], options: ReadOptions): Layout | Fault {
  const row = sample.find((each) => each.line === line);
  if (!row) return { ...NO_USE_AS_HEADER, line };
  const found = headingsOn(row, options);
  return found ? layoutWith(found.header, line, sample) : refusalUnder(row, sample, options);
}

/** What the first two columns of a file with no header are, if most of its lines bear that out. */
export function meaningsWithNoHeader(layout: Layout, sample: readonly SampledRow[]): string[] {
  const isBorneOut = sample.filter(({ shape }) => sameShape(shape, layout)).length >= sample.length / 2;
  return isBorneOut ? ['Player', layout.kind === 'ball' ? 'Pinfall' : 'Marks'] : [];
}

/** The columns are named by their places. The names or the results that nobody has placed stand where most lines have them. */
function layoutWithNoHeader(sample: readonly SampledRow[], options: ReadOptions): Layout | Fault {
  const voted = isMainLayout(sample) ? MAIN_LAYOUT : votedLayout(sample, options);
  const stated = headedColumns([], options);
  if (stated.length === 0) return voted;
  const { top, separator } = isFault(voted) ? { top: 0, separator: undefined } : voted;
  const [names, results] = isFault(voted) ? [] : meaningsWithNoHeader(voted, sample);
  const columns = {
    ...(names && !hasNames(stated, options) && { [byPlace(0)]: names }),
    ...(results && !hasResults(stated) && { [byPlace(1)]: results }),
    ...options.columns,
  };
  const row = { line: top, text: '' };
  const parting = names && separator ? separator : likeliestSeparator(sample, options.separator);
  const header = readHeader(row, parting, { ...options, columns });
  return header ? layoutWith(header, top, sample) : refusalUnder(row, sample, { ...options, columns });
}

/** Any line would do as a header, so it is the last above the results that could be one. */
function layoutByPlaces(sample: readonly SampledRow[], options: ReadOptions): Layout | Fault {
  const separator = likeliestSeparator(sample, options.separator);
  const cellsIn = (row: Row) => headingsOf(cellsIfAny(row, separator), separator);
  const isResult = (row: Row) => cellsIn(row).filter(Boolean).length > 1 && !couldBeHeadings(cellsIn(row));
  const firstResult = sample.findIndex(isResult);
  const header = sample.slice(0, firstResult).findLast((row) => couldBeHeadings(cellsIn(row)));
  const stated = { ...options, separator };
  return header ? layoutUnder(header.line, sample, stated) : layoutWithNoHeader(sample, stated);
}

/** Unless the header is stated, the first of these rules that applies decides. */
export function findLayout(
  { text, options }: Pick<Sheet, 'text' | 'options'>,
  sample: readonly SampledRow[],
): Layout | Fault {
  const { headerRow } = options;
  if (headerRow === NO_HEADER) return layoutWithNoHeader(sample, options);
  if (headerRow !== undefined) return layoutUnder(headerRow, sample, options);
  // 1. Lines that are all a name, a tab and a pinfall are the main layout.
  if (isMainLayout(sample) && !options.columns) return MAIN_LAYOUT;
  // 2. Text of another kind, such as JSON, is refused.
  const otherKind = otherKindOfText(text, sample);
  if (otherKind) return otherKind;
  // 3. Columns that are named by their places need no header.
  const placed = headedColumns([], options);
  if (hasNames(placed, options) && hasResults(placed)) return layoutByPlaces(sample, options);
  // 4. The first line of headings that the lines below it fit is the header.
  const candidates = headingsIn(sample, options);
  const fitted = candidates.find((headings) => linesFit(headings, sample));
  if (fitted) return headedLayout(fitted, sample);
  // 5. Headings that they do not fit are still the header, unless the file reads well without one.
  const unfitted = candidates.find(({ separator }) => separator !== ' ') ?? candidates.at(-1);
  const voted = votedLayout(sample, options);
  if (unfitted && (isFault(voted) || !readsWithout(unfitted, sample, voted)))
    return headedLayout(unfitted, sample);
  // 6. With no header, the layout is that of most lines.
  return !isFault(voted) && nameColumns(placed).length > 0 ? layoutWithNoHeader(sample, options) : voted;
}
