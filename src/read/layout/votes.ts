// The layout of a file with no header: each of its first lines votes for its own shape.
import type { Fault } from '../../errors.js';
import { range, sum } from '../../lists.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { FRAMES } from '../../scoring/rack.js';
import { nameKey } from '../names.js';
import { isMarks, wordsOf } from '../notation.js';
import type { ReadOptions } from '../options.js';
import { looksLikeDate } from '../schemas.js';
import { cellsIfAny, joinCells, type Separator, SEPARATORS, separatorsFor } from '../text/rows.js';
import type { Sheet } from '../text/source.js';
import { unusableHeader } from './refusals.js';
import {
  areTotals,
  couldBeGame,
  isFigure,
  MOST_TITLES,
  sameShape,
  type SampledRow,
  sampleOf,
  type Shape,
  splitAs,
} from './shapes.js';

interface Candidate extends Shape {
  /** The first line of this shape. */
  readonly first: SampledRow;
  /** What would be titles in a file of this shape. */
  readonly titles: readonly SampledRow[];
  votes: number;
}

/** The lines above the first blank line, if none of them looks like a result, good or bad. */
function titlesOf(sample: readonly SampledRow[], shape: Shape, partial = false): readonly SampledRow[] {
  const end = sample.findIndex(({ line }, index) => line > (sample[index - 1]?.line ?? line) + 1);
  if (end < 0 || end > MOST_TITLES) return [];
  const names = sample.map((row) => nameKey(splitAs(row, shape).name));
  const looksLikeResult = (sampled: SampledRow, index: number): boolean => {
    if (names.lastIndexOf(names[index] ?? '') > index) return true;
    const words = splitAs(sampled, shape).values.flatMap(wordsOf);
    if (shape.kind === 'game') return sampled.shape?.kind === 'game' || couldBeGame(words.join(' '));
    // Between spaces, "Week 3" has the shape of a ball; but nobody finishes a game in one.
    if (shape.separator === ' ') return partial && sameShape(sampled.shape, shape);
    return words.length === 1 && words.join('').length <= 3;
  };
  const titles = sample.slice(0, end);
  return titles.some(looksLikeResult) ? [] : titles;
}

/** Each shape that some line has, by most votes. */
function countVotes(sample: readonly SampledRow[], { partial }: ReadOptions): Candidate[] {
  const candidates: Candidate[] = [];
  for (const first of sample) {
    const { shape } = first;
    const candidate = candidates.find((each) => sameShape(shape, each));
    if (candidate) candidate.votes++;
    else if (shape) candidates.push({ ...shape, first, votes: 1, titles: titlesOf(sample, shape, partial) });
  }
  // A title that happens to read as a result, such as "Week 3", has no vote.
  const isTitle = ({ first }: Candidate) =>
    candidates.some((other) => other.first.line > first.line && other.titles.includes(first));
  return candidates.filter((each) => !isTitle(each)).sort((a, b) => b.votes - a.votes);
}

/** The last figure of each line is a series if it is the sum of two or more before it. */
function headingsOfFigures(lines: readonly (readonly string[])[]): string[] {
  const figures = lines.map((cells) => cells.filter(isFigure).map((cell) => Number(cell) || 0));
  const width = Math.max(...figures.map(({ length }) => length));
  const endsInSeries = figures.every((own) => own.length > 2 && sum(own.slice(0, -1)) === own.at(-1));
  const games = range(endsInSeries ? width - 1 : width).map((index) => `Game ${index + 1}`);
  return width === 1 ? ['Score'] : [...games, ...(endsInSeries ? ['Series'] : [])];
}

function totalsNeedHeader(rows: readonly SampledRow[], separator: Separator): Fault {
  const lines = rows.map((row) => cellsIfAny(row, separator).filter(Boolean));
  const [[first = '', second = ''] = []] = lines;
  const before = looksLikeDate(first) ? ['Date'] : /^\d+$/.test(first) ? [] : ['Player'];
  const headings = [...before, ...(looksLikeDate(second) ? ['Date'] : []), ...headingsOfFigures(lines)];
  const fault: Fault = {
    code: 'bad-header',
    line: rows[0]?.line,
    message: 'these look like game totals, which need a header',
    topic: 'needsHeader',
  };
  // A sum that is not of all the figures shows that one of those is no game.
  const isNoGame = (cell: string, at: number) => Number(cell) > PERFECT_GAME && headings[at] !== 'Series';
  if (lines.filter((cells) => cells.some(isNoGame)).length > lines.length / 2)
    return { ...fault, hint: 'Put a heading above each column, such as Player, Avg, Game 1 or Series.' };
  const hint = `Put this line above them: ${headings.join(separator)}`;
  return { ...fault, hint, suggestions: [{ does: 'addHeadings', headings }] };
}

function tiedVote(best: Candidate, second: Candidate | undefined): Fault | undefined {
  if (second?.votes !== best.votes || second.kind === 'totals') return undefined;
  // Balls may be typed with tabs and spaces in one file.
  if ([best, second].every(({ kind, separator }) => kind === 'ball' && /\s/.test(separator)))
    return undefined;
  const describe = ({ separator, kind }: Shape) => `one ${kind} with ${SEPARATORS[separator]}s`;
  return {
    code: 'unclear-layout',
    line: second.first.line,
    message: `this line holds ${describe(second)}, but line ${best.first.line} holds ${describe(best)}`,
    topic: 'mixedLines',
    hint: 'As many lines are written one way as the other. Write them all in the same way.',
  };
}

const hasOnlyTotals = (sample: readonly SampledRow[]): boolean =>
  sample.length > 0 &&
  sample.every(({ text }) => wordsOf(text).every(isFigure)) &&
  sample.some(({ text }) => areTotals(wordsOf(text)));

const hasOnlyResults = (sample: readonly SampledRow[]): boolean =>
  sample.length > 0 && sample.every(({ text }) => wordsOf(text).every(isMarks)) && !hasOnlyTotals(sample);

/** A bowler may be called X or 12, so it takes a lone ball, or a first frame such as 7/, to tell. */
function missingNames(sample: readonly SampledRow[]): Fault | undefined {
  const lines = sample.map(({ text }) => wordsOf(text));
  const plainly =
    lines.every((words) => words.length === 1 || words.length === FRAMES) ||
    lines.some(([first = '']) => /^\d[/-]$/.test(first));
  if (!hasOnlyResults(sample) || !plainly) return undefined;
  return {
    code: 'bad-name',
    line: sample[0]?.line,
    message: 'the lines of this file have no names',
    hint: "Start each with the bowler's name.",
    suggestions: [{ does: 'namePlayer', when: "If the results are all one bowler's" }],
  };
}

/** The sheet with the player's name before each result, if it has only results. */
export function withNames(sheet: Sheet, player: string | undefined): Sheet {
  if (player === undefined || !hasOnlyResults(sampleOf(sheet))) return sheet;
  return {
    ...sheet,
    options: { ...sheet.options, separator: undefined },
    *rows(top) {
      for (const { line, text } of sheet.rows(top))
        yield { line, text: joinCells([player, wordsOf(text).join(' ')]) };
    },
  };
}

/** Where few lines read as results, each is reported as a ball line would be. */
export function votedLayout(sample: readonly SampledRow[], options: ReadOptions) {
  const [best, second] = countVotes(sample, options);
  const firstSeparator = separatorsFor(sample[0] ?? {}, options.separator).find((separator) =>
    sample[0]?.text.includes(separator),
  );
  const { separator = firstSeparator ?? options.separator ?? '\t', kind = 'ball', titles = [] } = best ?? {};
  const rows = sample.slice(titles.length);
  if (hasOnlyTotals(rows)) return totalsNeedHeader(rows, separator);
  const aboutHeader = unusableHeader(rows, options) ?? missingNames(sample);
  if (aboutHeader) return aboutHeader;
  const results = rows.filter(({ shape }) => shape);
  if (kind === 'totals' && results.length >= rows.length / 2) return totalsNeedHeader(results, separator);
  const fault = best && tiedVote(best, second);
  return (
    fault ?? { separator, kind: kind === 'totals' ? 'ball' : kind, titles, top: titles.at(-1)?.line ?? 0 }
  );
}
