// One message for a header that cannot be used, with the options that would let the file in.
import type { Fault } from '../../errors.js';
import { range } from '../../numbers.js';
import { FRAMES, PINS } from '../../scoring/rack.js';
import { listOf, quote } from '../../text.js';
import { couldBeScore, isMarks, isNameWord, wordsOf } from '../notation.js';
import { parseScore } from '../schemas.js';
import { cellsIfAny, type Separator } from '../text/cells.js';
import { columnOption, hasNames, hasResults, headedColumns, columnsFor } from './header.js';
import { type Column, headingsOf } from './headings.js';
import type { LayoutOptions } from './layout.js';
import { couldBeGame, MOST_TITLES, type SampledLine, SEPARATORS_IN_ORDER } from './shapes.js';

/** With this many, 1, 2, 3 and so on cannot be pinfalls. */
const TOO_LONG_A_RUN = 6;

interface Table {
  readonly line: number;
  readonly columns: readonly Column[];
  /** The filled cells of each column, in the first rows. */
  readonly below: readonly (readonly string[])[];
}

function tableAt(
  [top, ...rest]: readonly SampledLine[],
  separator: Separator,
  options: LayoutOptions,
): Table | undefined {
  if (!top || top.shape?.kind === 'ball' || !(rest[0] ?? top).text.includes(separator)) return undefined;
  const columns = headedColumns(headingsOf(cellsIfAny(top.text, separator), separator), options);
  const rows = rest.map(({ text }) => cellsIfAny(text, separator));
  const below = columns.map((_, at) => rows.flatMap((cells) => cells[at] || []));
  const filled = columns.filter(({ heading }) => heading !== '');
  const lettered = filled.filter(
    ({ heading }) => /\p{L}/u.test(heading) && !wordsOf(heading).every(isMarks) && !couldBeGame(heading),
  );
  const known = lettered.filter(({ role }) => role !== 'unknown' && role !== 'figure').length;
  const numbers = filled.filter((column) => !lettered.includes(column));
  const numbersCountUp =
    numbers.every(({ heading }, index) => heading === String(index + 1)) &&
    (numbers.length === 0 || numbers.length >= TOO_LONG_A_RUN || below.flat().some(couldBeScore));
  // A player's name comes again further down, and a heading does not.
  const allHeadings = filled.length > 1 && numbersCountUp && !below[0]?.includes(columns[0]?.heading ?? '');
  const isHeader =
    known > 1 ||
    (allHeadings && (known > 0 || (separator !== ' ' && below.flat().some((cell) => /^\d|^X/.test(cell)))));
  return isHeader ? { line: top.line, columns, below } : undefined;
}

function nameHint({ columns, below }: Table): string {
  const wordy = columnsFor(columns, 'unknown', 'team').filter(
    (at) => below[at]?.length && below[at].every(isNameWord),
  );
  const variety = (at: number) => new Set(below[at]).size;
  const [at] = wordy.sort((a, b) => variety(b) - variety(a));
  const lines = [
    `If a column holds the names, add ${at === undefined ? '--column HEADING=Player' : columnOption(columns, at, 'Player')}.`,
    "If the games are all one bowler's, add --player NAME.",
  ];
  const oneBowler = at === undefined || (variety(at) === 1 && hasResults(columns));
  return (oneBowler ? lines.reverse() : lines).join('\n');
}

function resultsHint({ columns, below }: Table): string {
  const holding = (test: (cells: readonly string[]) => boolean) =>
    columnsFor(columns, 'unknown', 'frame').filter((at) => below[at]?.length && test(below[at]));
  const options = (places: number[], meaning: (number: number) => string) =>
    places.map((at, index) => columnOption(columns, at, meaning(index + 1))).join(' ');
  const frames = holding((cells) => cells.flatMap(wordsOf).every(isMarks));
  const games = holding(
    (cells) =>
      cells.some(couldBeScore) &&
      cells.every((cell) => isNaN(Number(cell)) || typeof parseScore(cell) === 'number'),
  );
  const marks = holding((cells) => cells.every(couldBeGame));
  const balls = holding(
    (cells) => cells.length > FRAMES && cells.every((cell) => !(Number(cell) > PINS) && isMarks(cell)),
  );

  const named = new Set(columnsFor(columns, 'frame').map((at) => columns[at]?.number));
  const missing = range(FRAMES).find((index) => !named.has(index + 1)) ?? 0;
  if (frames.length === FRAMES)
    return `If these are the frames, add ${options(frames, (number) => `Frame ${number}`)}.`;
  if (named.size > 1)
    return `No column is headed Frame ${missing + 1}. Add --column "HEADING=Frame ${missing + 1}".`;
  if (marks.length === 1) return `If this is the game, add ${options(marks, () => 'Marks')}.`;
  if (games.length === 1) return `If this is the score, add ${options(games, () => 'Score')}.`;
  if (games.length > 1) return `If these are the games, add ${options(games, (number) => `Game ${number}`)}.`;
  if (balls.length > 0) return `If this is the ball, add ${options(balls.slice(-1), () => 'Pinfall')}.`;
  return 'Add --column HEADING=Score for a game a row, or the like for Pinfall, Marks, "Game 1" or "Frame 1".';
}

/** `sample` begins below any titles that a blank line sets off. */
export function unusableHeader(sample: readonly SampledLine[], options: LayoutOptions): Fault | undefined {
  const firstResult = sample.findIndex(({ shape }) => shape);
  const tables = range(Math.min(firstResult < 0 ? Infinity : firstResult, MOST_TITLES) + 1).flatMap((index) =>
    SEPARATORS_IN_ORDER.flatMap((separator) => tableAt(sample.slice(index), separator, options) ?? []).slice(
      0,
      1,
    ),
  );
  const [table] = tables.sort((a, b) => b.columns.length - a.columns.length);
  if (!table) return undefined;
  const noNames = !hasNames(table.columns) && !options.player;
  const noResults = !hasResults(table.columns);
  if (!noNames && !noResults) return undefined;
  const lacking = [noNames && 'the players', noResults && 'their results'].filter(Boolean).join(' or ');
  const headings = listOf(table.columns.flatMap(({ heading }) => (heading ? quote(heading) : [])));
  return {
    code: 'bad-header',
    line: table.line,
    message: `none of the headings ${headings} is known to hold ${lacking.replace(/^their/, 'the')}`,
    hint: [noNames && nameHint(table), noResults && resultsHint(table)].filter(Boolean).join('\n'),
  };
}
