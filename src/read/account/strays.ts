// Scores that stand where none is read: in a name, or a column off.
import type { Fault } from '../../errors.js';
import { quote } from '../../text.js';
import { columnsFor } from '../layout/header.js';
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

/** Between spaces, a wide gap may be an empty cell, unless the scores stand under the first headings. */
function hasUnseenGap({ text }: WrittenRow, { headerText = '', header }: Layout, games: number): boolean {
  const nextHeading = header?.columns[header.results[games] ?? -1]?.heading;
  if (nextHeading === undefined || games === 0 || !/\s\s/.test(text.trim())) return false;
  return !/\s\s/.test(headerText.trim()) || text.trimEnd().length > headerText.lastIndexOf(nextHeading);
}

const isLow = (cell = ''): boolean =>
  /^\d+$/.test(cell) && Number(cell) > 0 && Number(cell) < LOWEST_LIKELY_GAME;

function slidBetweenSpaces(
  { values }: ResultLine,
  row: WrittenRow,
  layout: Layout,
  { names, results }: Header,
): Fault | undefined {
  const hint = 'Put tabs or commas between the cells: spaces cannot show an empty one, or the end of a name.';
  if (hasUnseenGap(row, layout, values.filter(Boolean).length))
    return unread('the gap in this line may be a game not bowled', hint);
  const followsName = names.includes((results[0] ?? 0) - 1);
  return followsName && isLow(values[0])
    ? unread(`${values[0]} is read as a game, but may be part of the name`, hint)
    : undefined;
}

function scoreInName(
  { name, values, facts }: ResultLine,
  short: boolean,
  separator: string,
): Fault | undefined {
  if (couldBeScore(name) && values.at(-1) === '')
    return unread(
      `${name} is read as a name`,
      'Put the cells under their headings. If it is a name, add a word to it.',
    );
  const lastWord = wordsOf(name).slice(1).at(-1) ?? '';
  const hasNothingElse = !values.some(Boolean) && !facts?.number;
  if (!couldBeScore(lastWord) || !(short || hasNothingElse)) return undefined;
  const confirm = short ? `end the line with a ${separator} for each empty cell` : 'delete the line';
  return unread(
    `${lastWord} is read as part of the name ${quote(name)}`,
    `If it is a score, put a ${separator} before it. If not, ${confirm}.`,
  );
}

/** One cell short, the next column's figure stands where the last result should. */
function figureAsResult(
  { values }: ResultLine,
  length: number,
  { kind, columns, results }: Header,
  separator: string,
): Fault | undefined {
  const last = values.at(-1) ?? '';
  const isOdd =
    kind === 'game'
      ? couldBeScore(last) && columnsFor(columns, 'total', 'series').includes(length)
      : isLow(last);
  if (results.at(-1) !== length - 1 || !isOdd) return undefined;
  const hint = `Add the missing cell. If none is missing, end the line with a ${separator} for each empty one.`;
  return unread(
    `${last} is read as a ${kind === 'game' ? 'frame' : 'game'}, but the line is shorter than the header`,
    hint,
  );
}

/** A sign that the cells of a row have slid from under their headings. */
export function slidCells(
  result: ResultLine,
  row: WrittenRow,
  layout: Layout,
  header: Header,
): Fault | undefined {
  if (header.kind === 'ball') return undefined;
  if (layout.separator === ' ')
    return header.kind === 'game' ? undefined : slidBetweenSpaces(result, row, layout, header);
  const [short, separator] = [row.cells.length < header.width, SEPARATORS[layout.separator]];
  return (
    scoreInName(result, short, separator) ??
    (short ? figureAsResult(result, row.cells.length, header, separator) : undefined)
  );
}
