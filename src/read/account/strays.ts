// Scores that stand where none is read: in a name, under an unknown heading, or a column off.
import type { Fault } from '../../errors.js';
import { sum } from '../../numbers.js';
import { quote } from '../../text.js';
import { columnOption, columnsFor } from '../layout/header.js';
import { byPlace } from '../layout/headings.js';
import type { Header, Layout } from '../layout/layout.js';
import type { ResultLine } from '../layout/result-line.js';
import { couldBeGame } from '../layout/shapes.js';
import { couldBeScore, LOWEST_LIKELY_GAME, wordsOf } from '../notation.js';
import { SEPARATORS } from '../text/cells.js';

export interface WrittenRow {
  readonly line: number;
  readonly text: string;
  readonly cells: readonly string[];
}

const unread = (message: string, hint: string): Fault => ({ code: 'unread-score', message, hint });

/** A row with no results, but with some inside one cell, was typed with another separator. */
export function hiddenResults(
  { values, facts }: ResultLine,
  row: WrittenRow,
  { separator, header }: Layout,
): Fault | undefined {
  if (values.some(Boolean)) return undefined;
  const short = row.cells.length < (header?.width ?? 0);
  const lump = facts?.cells.find((cell, at) => {
    const words = wordsOf(cell);
    const scores = words.filter(couldBeScore).length;
    if (short && scores > 0 && header?.columns[at]?.role === 'number') return true;
    const inName = header?.names.includes(at) || row.cells.filter(Boolean).length === 1;
    return inName && words.length > 1 && (scores > (short ? 0 : 1) || couldBeGame(cell));
  });
  if (lump === undefined) return undefined;
  return {
    code: 'bad-line',
    message: `the line has no results in their place, but one cell holds ${quote(lump)}`,
    hint: `Give it the cells of the header, with a ${SEPARATORS[separator]} between them. Start a remark with "# ".`,
  };
}

/** Unknown columns that touch the results, or that are headed as a game or not at all. */
function suspectColumns({ columns, names, results }: Header): number[] {
  const unknown = columnsFor(columns, 'unknown');
  const touches = (at: number, step: number): boolean =>
    results.includes(at + step) || (unknown.includes(at + step) && touches(at + step, step));
  return unknown.filter((at) => {
    const heading = columns[at]?.heading ?? '';
    return heading === ''
      ? at > (names[0] ?? 0)
      : /game|gm|score|^g?\d/i.test(heading) || touches(at, 1) || touches(at, -1);
  });
}

/** Whether a figure is the sum of the row's games, or one of them with handicap. An average is too like a game. */
const followsFrom = (figure: number, games: readonly number[], handicap: number): boolean =>
  figure === sum(games) || (handicap !== 0 && games.includes(figure - handicap));

function unknownColumn({ columns, kind, results }: Header, at: number, cell: string): Fault {
  const heading = columns[at]?.heading;
  const taken = results.map((place) => columns[place]?.number);
  const free = taken.findIndex((number, index) => number !== index + 1);
  const asGame = columnOption(columns, at, `Game ${(free < 0 ? taken.length : free) + 1}`);
  return unread(
    `${quote(cell)} is not read, since ${heading ? `the heading ${quote(heading)} is not known` : `${byPlace(at)} has no heading`}`,
    `If it is a game, ${kind === 'totals' ? `add ${asGame}` : 'give it a row of its own'}. If not, add ${columnOption(columns, at, 'ignore')}.` +
      (heading ? '' : '\nIf the headings are not above their scores, take out the extra separator.'),
  );
}

/** Between spaces, a wide gap may be an empty cell, unless the scores stand under the first headings. */
function hasUnseenGap({ text }: WrittenRow, { headerText = '', header }: Layout, games: number): boolean {
  const nextHeading = header?.columns[header.results[games] ?? -1]?.heading;
  if (nextHeading === undefined || games === 0 || !/\s\s/.test(text.trim())) return false;
  return !/\s\s/.test(headerText.trim()) || text.trimEnd().length > headerText.lastIndexOf(nextHeading);
}

/** Signs that the cells of a row have slid from under their headings. */
function slidCells(
  { name, values, facts }: ResultLine,
  row: WrittenRow,
  layout: Layout,
  header: Header,
): Fault | undefined {
  const short = row.cells.length < header.width;
  const endsBeforeSum = columnsFor(header.columns, 'total', 'series').includes(row.cells.length);
  const separator = SEPARATORS[layout.separator];
  const lastWord = wordsOf(name).slice(1).at(-1) ?? '';
  const isLow = (cell = '') => /^\d+$/.test(cell) && Number(cell) > 0 && Number(cell) < LOWEST_LIKELY_GAME;
  if (layout.separator === ' ') {
    const hint =
      'Put tabs or commas between the cells: spaces cannot show an empty one, or the end of a name.';
    if (header.kind === 'game') return undefined;
    if (hasUnseenGap(row, layout, values.filter(Boolean).length))
      return unread('the gap in this line may be a game not bowled', hint);
    if (header.results[0] === (header.names.at(-1) ?? -2) + 1 && isLow(values[0]))
      return unread(`${values[0]} is read as a game, but may be part of the name`, hint);
    return undefined;
  }
  if (couldBeScore(name) && values.at(-1) === '')
    return unread(
      `${name} is read as a name`,
      'Put the cells under their headings. If it is a name, add a word to it.',
    );
  if (couldBeScore(lastWord) && (short || !(values.some(Boolean) || facts?.number))) {
    const confirm = short ? `end the line with a ${separator} for each empty cell` : 'delete the line';
    return unread(
      `${lastWord} is read as part of the name ${quote(name)}`,
      `If it is a score, put a ${separator} before it. If not, ${confirm}.`,
    );
  }
  // One cell short, the next column's figure stands where the last result should.
  const last = values.at(-1) ?? '';
  if (
    short &&
    header.results.at(-1) === row.cells.length - 1 &&
    (header.kind === 'game' ? couldBeScore(last) && endsBeforeSum : isLow(last))
  ) {
    const hint = `Add the missing cell. If none is missing, end the line with a ${separator} for each empty one.`;
    return unread(
      `${last} is read as ${header.kind === 'game' ? 'a frame' : 'a game'}, but the line is shorter than the header`,
      hint,
    );
  }
  return undefined;
}

/** A column is reported once, at its first score. */
export function strayScoreFinder(
  layout: Layout,
  header: Header,
): (result: ResultLine, row: WrittenRow) => Fault[] {
  const ofScores = header.kind === 'totals' || header.kind === 'score';
  const suspects = new Set(header.kind === 'ball' ? [] : suspectColumns(header));
  return (result, row) => {
    const { cells = [], handicap = 0 } = result.facts ?? {};
    const games = () => result.values.filter(Boolean).map(Number);
    const faults = [...suspects].flatMap((at) => {
      const cell = cells[at] ?? '';
      const stray = ofScores
        ? couldBeScore(cell) && !followsFrom(Number(cell), games(), handicap)
        : couldBeGame(cell);
      return stray && suspects.delete(at) ? [unknownColumn(header, at, cell)] : [];
    });
    const slid = header.kind !== 'ball' && faults.length === 0 && slidCells(result, row, layout, header);
    return slid ? [slid] : faults;
  };
}
