// One message for a file that has no layout: it is something else than results, or its header cannot be used.
import type { Fault } from '../../errors.js';
import type { Setting } from '../../suggestions.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { FRAMES, PINS } from '../../scoring/rack.js';
import { listOf, quote, shorten } from '../../text.js';
import { couldBeScore, isMarks, wordsOf } from '../notation.js';
import type { ReadOptions } from '../options.js';
import { isTooLongForAName } from '../schemas.js';
import { columnsFor, hasNames, hasResults, headedColumns, type Header } from '../table/header.js';
import { byPlace, columnsOf, type FileColumn, headingsOf, isUnread, readAs } from '../table/headings.js';
import { cellsIfAny, type Separator, separatorsFor } from '../text/rows.js';
import { areTotals, couldBeGame, MOST_TITLES, type SampledRow } from './shapes.js';

const notResults = (what: string, hint: string): Fault => ({
  code: 'not-results',
  topic: 'notResults',
  message: `this is ${what}, not a result file`,
  hint,
});

const WHAT_IS_READ =
  'Give a table: lines of player<TAB>pinfall, or a CSV with the headings Player and Score.';

const LAYOUTS_READ = [
  'It reads a ball a line, as a name, a tab and the pins; or a game a line, as in Ada,X 7/ 9- and so on;',
  'or a row for each bowler, under headings such as Player, Game 1, Game 2. Copy the scores into one of those.',
].join('\n');

/** `seen` says what the file was taken for. */
export const unknownLayout = (message: string, seen: string): Fault => ({
  code: 'bad-header',
  message,
  topic: 'unknownLayout',
  hint: `${seen}\n${LAYOUTS_READ}`,
});

const LEAST_SHARE_OF_YAML_LINES = 0.8;

function isJson(text: string): boolean {
  try {
    return /^\s*[[{]/.test(text) && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

export function otherKindOfText(text: string, sample: readonly SampledRow[]): Fault | undefined {
  const has = (pattern: RegExp) => sample.some((line) => pattern.test(line.text));
  const isClassic = has(/^Frame\W+1\W+2\W+3\b/) && has(/^Pinfalls\b/) && has(/^Score\b/);
  const toReadBack = 'Give the file that it was made from. tenpin also reads back its own csv and xlsx.';
  if (isClassic || has(/^┌─+[┬┐]/)) return notResults('a printed scoreboard', toReadBack);
  if (isJson(text)) return notResults('JSON', WHAT_IS_READ);
  if (/^\s*<(?:!doctype|html|\?xml)/i.test(text)) return notResults('a web page or XML', WHAT_IS_READ);
  if (/^(?:%PDF-|\{\\rtf)/.test(text)) return notResults('a PDF or RTF document', WHAT_IS_READ);
  // "Ada: 10" is YAML too, so it takes a list or a nested key to tell.
  const yamlLines = sample.filter((line) => /^\s*(?:- |---|[\p{L}_][\p{L}\d _-]*:(?: |$))/u.test(line.text));
  const isMostlyYaml = yamlLines.length > LEAST_SHARE_OF_YAML_LINES * sample.length;
  const isYaml = isMostlyYaml && has(/^\s*- \S|:\s*$|: [[{]/) && sample.some(({ shape }) => !shape);
  const forLeague = `For a league file, run: tenpin league standings FILE\n${WHAT_IS_READ}`;
  return isYaml ? notResults('YAML', forLeague) : undefined;
}

const MOST_COLUMNS_LISTED = 40;
const VALUES_LISTED = 3;
const LONGEST_VALUE = 24;
/** With this many, 1, 2, 3 and so on cannot be pinfalls. */
const TOO_LONG_A_RUN = 6;

type RowsOfCells = readonly (readonly string[])[];

const KNOWN_HEADINGS =
  'tenpin knows Player, and for the results Score, Game 1, Pinfall, Marks, or Frame 1 to Frame 10.';

const ONE_BOWLER: Setting = { does: 'namePlayer', when: "If the games are all one bowler's" };
const NAME_COLUMN: Setting = {
  does: 'chooseColumns',
  when: 'For the column of names',
  columns: { HEADING: 'Player' },
};
const RESULT_COLUMNS: Setting[] = [
  { does: 'chooseColumns', when: 'Where each row is one game', columns: { HEADING: 'Score' } },
  {
    does: 'chooseColumns',
    when: 'Where each game has a column',
    columns: { FIRST: 'Game 1', SECOND: 'Game 2' },
  },
];

export function listColumns(columns: readonly FileColumn[], rows: RowsOfCells): string {
  const lines = columns.slice(0, MOST_COLUMNS_LISTED).map(({ heading }, at) => {
    const values = rows.flatMap((cells) => cells[at] || []).slice(0, VALUES_LISTED);
    return `  ${byPlace(at)}, ${quote(heading)}: ${values.map((value) => shorten(value, LONGEST_VALUE)).join(', ')}`;
  });
  const more = columns.length > lines.length ? [`  and ${columns.length - lines.length} more`] : [];
  return ['The columns and their first values are:', ...lines, ...more].join('\n');
}

/** Whether a line is headings, even if none is known: words, and perhaps numbers that count up from 1. */
function looksLikeHeader(columns: readonly FileColumn[], rows: RowsOfCells, separator: Separator): boolean {
  const isWord = (text: string) => /\p{L}/u.test(text) && !wordsOf(text).every(isMarks) && !couldBeGame(text);
  const headings = columns.map(({ heading }) => heading).filter(Boolean);
  if (separator === ' ' && isTooLongForAName(headings.join(' '))) return false;
  const known = columns.filter(({ heading, role }) => isWord(heading) && !isUnread(role));
  if (known.length > 1) return true;
  const cells = rows.flat();
  const numbers = headings.filter((heading) => !isWord(heading));
  const numbersCountUp =
    numbers.every((heading, index) => heading === String(index + 1)) &&
    (numbers.length === 0 || numbers.length >= TOO_LONG_A_RUN || cells.some(couldBeScore));
  // A player's name comes again further down, and a heading does not.
  const comesAgain = rows.some(([first]) => first && first === columns[0]?.heading);
  const hasResultsBelow = separator !== ' ' && cells.some((cell) => /^[\dX]/.test(cell));
  return headings.length > 1 && numbersCountUp && !comesAgain && (known.length > 0 || hasResultsBelow);
}

/** The figures in these columns, but for the zeros that fill them up. */
const figuresIn = (rows: RowsOfCells, columns: readonly number[]): number[] =>
  rows.flatMap((cells) => columns.map((at) => parseFloat(cells[at] ?? ''))).filter(Boolean);

const areMostlyOver = (limit: number, figures: readonly number[]): boolean =>
  figures.filter((figure) => figure > limit).length > figures.length / 2;

const ONLY_TEAMS: Fault = {
  code: 'bad-header',
  message: "this table has the teams' totals, and no bowler's games",
  topic: 'onlyTeams',
  hint: 'Give a table with a row for each bowler, and tenpin adds up the teams.',
};

const holdsOnlyTeams = (columns: readonly FileColumn[], rows: RowsOfCells): boolean =>
  columnsFor(columns, 'team').length > 0 &&
  areMostlyOver(PERFECT_GAME, figuresIn(rows, columnsFor(columns, 'game', 'score', 'total')));

/** Most such files are one bowler's log, so that suggestion comes first. */
function noNames(columns: readonly FileColumn[], rows: RowsOfCells): Fault {
  const candidates = columns.flatMap((column, at) => {
    const value = rows.map((cells) => cells[at]).find(Boolean);
    return column.role === 'unknown' && value ? { column, value } : [];
  });
  const described = candidates.map(
    ({ column: { heading, name }, value }) =>
      `${heading ? quote(heading) : name} (${shorten(value, LONGEST_VALUE)})`,
  );
  const when = `If the names are under ${candidates.length > 1 ? 'one of ' : ''}${listOf(described, VALUES_LISTED)}`;
  const [only] = candidates.length === 1 ? candidates : [];
  const byName = only?.column.heading === '' ? readAs(only.column, 'Player', when) : { ...NAME_COLUMN, when };
  return {
    code: 'bad-header',
    message: 'no heading is known to hold the players',
    suggestions: [ONE_BOWLER, ...(candidates.length > 0 ? [byName] : [])],
  };
}

/** The widest line of headings above the first result, if it lacks players or results. The choice is the user's. */
export function unusableHeader(sample: readonly SampledRow[], options: ReadOptions): Fault | undefined {
  const firstResult = sample.findIndex(({ shape }) => shape);
  const top = sample.slice(0, Math.min(firstResult < 0 ? Infinity : firstResult, MOST_TITLES) + 1);
  const tables = top.flatMap((row, index) => {
    const { line, text, shape } = row;
    const below = sample.slice(index + 1);
    const separators = separatorsFor(row, options.separator).filter((each) =>
      (below[0]?.text ?? text).includes(each),
    );
    const readings = separators.map((separator) => ({
      line,
      separator,
      columns: headedColumns(headingsOf(cellsIfAny(row, separator), separator), options),
      rows: below.map((each) => cellsIfAny(each, separator)),
    }));
    const table = readings.find(({ columns, rows, separator }) => looksLikeHeader(columns, rows, separator));
    // Between spaces, "Namn,Game 1" has the shape of a ball.
    const isBall =
      shape?.kind === 'ball' && [table?.separator, below[0]?.shape?.separator].includes(shape.separator);
    return table && !isBall ? [table] : [];
  });
  const [table] = tables.sort((a, b) => b.columns.length - a.columns.length);
  return table && whatIsUnnamed(table, options);
}

/** Nothing if these columns give both the players and their results. */
export function whatIsUnnamed(
  { line, columns, rows }: { line?: number; columns: readonly FileColumn[]; rows: RowsOfCells },
  options: ReadOptions,
): Fault | undefined {
  const lacksNames = !hasNames(columns, options);
  if (lacksNames && holdsOnlyTeams(columns, rows)) return { ...ONLY_TEAMS, line };
  if (hasResults(columns)) return lacksNames ? { ...noNames(columns, rows), line } : undefined;
  return {
    code: 'bad-header',
    line,
    message: `no ${line ? 'heading' : 'column'} is known to hold ${lacksNames ? 'the players or ' : ''}the results`,
    topic: 'unknownHeadings',
    hint: `${listColumns(columns, rows)}\n${KNOWN_HEADINGS}`,
    suggestions: [...(lacksNames ? [NAME_COLUMN, ONE_BOWLER] : []), ...RESULT_COLUMNS],
  };
}

/** Some column has the heading of a game on one row, and of the next game on the next. */
function hasGamesDownTheSide(rows: RowsOfCells): boolean {
  const gamesIn = (cells: readonly string[] = []) =>
    columnsOf(cells).map(({ role, number }) => (role === 'game' ? number : 0));
  const second = gamesIn(rows[1]);
  return gamesIn(rows[0]).some((game, at) => game === 1 && second[at] === 2);
}

/** Under numbers that would be frames or balls. Such a table is mostly filled up with 0, which is no frame. */
function holdOtherFigures({ results, frames }: Header, rows: RowsOfCells): boolean {
  const lines = rows.map((cells) => results.map((at) => cells[at] ?? ''));
  const inMostLines = (test: (cells: readonly string[]) => boolean) =>
    lines.filter(test).length > lines.length / 2;
  if (inMostLines((cells) => areTotals(cells.filter((cell) => cell !== '' && cell !== '0')))) return true;
  const areNoFrames = !frames && inMostLines((cells) => cells.slice(0, FRAMES - 1).includes('0'));
  return areNoFrames && areMostlyOver(PINS, figuresIn(rows, results));
}

/** Where most figures are too large for their column, the heading is to blame and not each row. */
export function misleadingHeading(header: Header, rows: RowsOfCells): Fault | undefined {
  const { kind, columns, results, places } = header;
  const [at = 0] = results;
  const column = columns[at];
  const mostlyOver = (limit: number) => areMostlyOver(limit, figuresIn(rows, [at]));
  if (!column || column.stated) return undefined;
  if (kind === 'totals' && hasGamesDownTheSide(rows)) {
    const seen = `tenpin took ${listOf(
      results.map((place) => quote(columns[place]?.heading ?? '')),
      VALUES_LISTED,
    )} for games.`;
    const message = 'the games of this table go down its side, and not across its top';
    return { ...unknownLayout(message, seen), topic: 'gamesDownTheSide' };
  }
  const fault = { code: 'bad-header', topic: 'unknownHeadings', hint: listColumns(columns, rows) } as const;
  if (kind === 'game' && column.heading === '1' && holdOtherFigures(header, rows)) {
    const message = 'ten or more numbered columns are read as frames or balls, but these hold larger figures';
    return {
      code: 'bad-header',
      message,
      topic: 'columnsOfScores',
      hint: 'If each is a game, head them Game 1, Game 2 and so on.',
    };
  }
  if (kind === 'score' && mostlyOver(PERFECT_GAME)) {
    const message = `${quote(column.heading)} holds sums, and no column is headed as a game`;
    return { ...fault, message, suggestions: RESULT_COLUMNS };
  }
  if (kind !== 'ball' || !mostlyOver(3 * PINS)) return undefined;
  const suggestions = [
    ...(places.total ? [readAs(column, 'ignore', 'If the scores are in another column')] : []),
    readAs(column, 'Score', "If each is a game's score"),
  ];
  const message = `${quote(column.heading)} is for single balls, but holds larger figures`;
  return { ...fault, message, suggestions };
}
