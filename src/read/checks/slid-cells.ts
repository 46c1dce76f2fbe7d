// Scores that stand where none is read: in a name, or one column to the side.
import type { Fault } from '../../errors.js';
import { type Fix, settingCells } from '../../suggestions.js';
import { quote } from '../../text.js';
import { couldBeGame } from '../layout/shapes.js';
import { couldBeScore, HIGHEST_USUAL_HANDICAP, LOWEST_LIKELY_GAME, wordsOf } from '../notation.js';
import type { TableRow } from '../table/columns.js';
import type { Header } from '../table/header.js';
import type { RowCheck } from '../table/records.js';
import { SEPARATORS } from '../text/rows.js';

type Sign = Pick<Fault, 'message' | 'hint'> | undefined;

const isLow = (cell = ''): boolean =>
  /^\d+$/.test(cell) && Number(cell) > 0 && Number(cell) < LOWEST_LIKELY_GAME;

const isShort = ({ width }: TableRow, header: Header): boolean => width < header.width;

const toFillUp = ({ separator }: Header): string =>
  `Add the missing cell. If none is missing, end the line with a ${SEPARATORS[separator]} for each empty one.`;

/** A line that has all its cells leaves no doubt where each belongs. */
const fillingUp = (row: TableRow, header: Header): Fix[] =>
  isShort(row, header) && header.separator !== ' '
    ? settingCells('It is right as it is', [{ ...row.record, column: header.width - 1 }], '')
    : [];

/** The cell that holds the results, in a row that has none in their place. It was typed with another separator. */
function cellWithAllResults(row: TableRow, header: Header): string | undefined {
  if (row.record.hasResults || row.record.leftOutAs === 'a row of sums') return undefined;
  const short = isShort(row, header);
  const isOnlyCell = row.cells.filter(Boolean).length === 1;
  return row.cells.find((cell, at) => {
    const words = wordsOf(cell);
    const scores = words.filter(couldBeScore).length;
    if (short && scores > 0 && header.columns[at]?.role === 'number') return true;
    const holdsResults = words.length > 1 && (scores > (short ? 0 : 1) || couldBeGame(cell));
    return (header.names.includes(at) || isOnlyCell) && holdsResults;
  });
}

/** Between spaces, a wide gap may be an empty cell, unless the scores stand under the first headings. */
function betweenSpaces({ row: { text }, results: values }: TableRow, header: Header): Sign {
  const hint = 'Put tabs or commas between the cells: spaces cannot show an empty one, or the end of a name.';
  const headerText = header.row.text;
  const games = values.filter(Boolean).length;
  const nextHeading = header.columns[header.results[games] ?? -1]?.heading;
  const hasGaps = (line: string) => /\s\s/.test(line.trim());
  const mayHideCell = nextHeading !== undefined && games > 0 && hasGaps(text);
  if (mayHideCell && (!hasGaps(headerText) || text.trimEnd().length > headerText.lastIndexOf(nextHeading)))
    return { message: 'the gap in this line may be a game not bowled', hint };
  const followsName = header.names.includes((header.results[0] ?? 0) - 1);
  return followsName && isLow(values[0])
    ? { message: `${values[0]} is read as a game, but may be part of the name`, hint }
    : undefined;
}

function scoreInName(row: TableRow, header: Header): Sign {
  const { name, hasResults, number, facts } = row.record;
  // A lineup lists its bowlers before they have scores.
  if (facts?.lineupPlace && !isShort(row, header)) return undefined;
  if (couldBeScore(name) && row.results.at(-1) === '')
    return {
      message: `${name} is read as a name`,
      hint: 'Put the cells under their headings. If it is a name, add a word to it.',
    };
  const lastWord = wordsOf(name).slice(1).at(-1) ?? '';
  const hasNothingElse = !hasResults && !number;
  if (!couldBeScore(lastWord) || !(isShort(row, header) || hasNothingElse)) return undefined;
  const separator = SEPARATORS[header.separator];
  const confirm = isShort(row, header)
    ? `end the line with a ${separator} for each empty cell`
    : 'delete the line';
  return {
    message: `${lastWord} is read as part of the name ${quote(name)}`,
    hint: `If it is a score, put a ${separator} before it. If not, ${confirm}.`,
  };
}

/** One cell short, the next column's figure stands where the last result should. */
function figureAsResult(row: TableRow, header: Header): Sign {
  const last = row.results.at(-1) ?? '';
  const isOdd = header.kind === 'game' ? couldBeScore(last) && header.sums.includes(row.width) : isLow(last);
  if (!isShort(row, header) || header.results.at(-1) !== row.width - 1 || !isOdd) return undefined;
  const message = `${last} is read as a ${header.kind === 'game' ? 'frame' : 'game'}, but the line is shorter than the header`;
  return { message, hint: toFillUp(header) };
}

/** With an average or a handicap left out, the first game stands in its place. */
function gameAsAverage(row: TableRow, header: Header): Sign {
  const { columns, places, results } = header;
  const cells = row.width <= (results.at(-1) ?? 0) && header.kind !== 'game' ? row.cells : [];
  const holdsGame = (lowest: number) => (at: number) =>
    at < (results[0] ?? 0) && couldBeScore(cells[at] ?? '') && Number(cells[at]) >= lowest;
  const at = places.average?.find(holdsGame(0)) ?? places.handicap?.find(holdsGame(HIGHEST_USUAL_HANDICAP));
  if (at === undefined || (!row.record.hasResults && header.kind === 'totals')) return undefined;
  return {
    message: `${cells[at]} is read as ${quote(columns[at]?.heading ?? '')}, but the line is too short to have that and every game`,
    hint: toFillUp(header),
  };
}

function signIn(row: TableRow, header: Header): Sign {
  if (header.kind === 'ball' || row.record.leftOutAs) return undefined;
  if (header.separator === ' ') return header.kind === 'game' ? undefined : betweenSpaces(row, header);
  const isPlainlyInPlace = !isShort(row, header) && row.record.hasResults && !couldBeScore(row.record.name);
  if (isPlainlyInPlace) return undefined;
  return scoreInName(row, header) ?? figureAsResult(row, header) ?? gameAsAverage(row, header);
}

export const slidCells: RowCheck = (header) => (row, report) => {
  const cell = cellWithAllResults(row, header);
  if (cell !== undefined)
    return report({
      code: 'bad-line',
      topic: 'resultsInOneCell',
      cause: 'results in one cell',
      message: `the line has no results in their place, but one cell holds ${quote(cell)}`,
      hint: `Give it the cells of the header, with a ${SEPARATORS[header.separator]} between them. Start a remark with "# ".`,
    });
  const sign = signIn(row, header);
  if (!sign) return;
  report({
    code: 'unread-score',
    topic: 'slidCells',
    cause: sign.hint,
    suggestions: fillingUp(row, header),
    ...sign,
  });
};
