// Game totals as a table, a column a game.
import { range } from '../../lists.js';
import { headingOfLanes, lanesInCell } from '../../read/lanes.js';
import { counts, isGiven, type Score, wasBowled } from '../../scoreboard/scores.js';
import { type Cell, type Row, struckOut, type Table } from '../document.js';
import { scoreCell, seriesCell } from '../scores.js';
import {
  checkRowsHeld,
  type Field,
  figure,
  group,
  minorFigure,
  minorWord,
  tableOf,
  withoutEmptyColumns,
  word,
} from '../table.js';

export interface TotalsRow extends Pick<Row, 'strong' | 'subordinate' | 'lineAbove'> {
  readonly group?: string;
  readonly place?: number | null;
  readonly label: string;
  readonly division?: string;
  readonly team?: string;
  readonly squad?: string;
  readonly lanes?: string;
  readonly enteringAverage?: number;
  readonly handicap?: number;
  /** By the game's number. */
  readonly games: ReadonlyMap<number, Cell>;
  /** In place of those, how many there are. */
  readonly gameCount?: number;
  readonly series: Cell;
  readonly withHandicap?: Cell;
  readonly average?: Cell;
  /** Of the cut, in pins. */
  readonly short?: number;
}

const MOST_GAMES_ON_A_PHONE = 3;
const MOST_GAMES_IN_A_FORM = 6;
const MOST_ROWS_IN_A_FORM = 26;
const MOST_GAMES_IN_A_ROW = 12;
export const GAMES_IN_A_WRAPPED_ROW = 10;

/** `scores` are one player's series. */
export function totalsRowOf(scores: readonly Score[]): TotalsRow {
  const [{ player = '', average, handicap, seriesHandicap } = {}] = [...scores.filter(wasBowled), ...scores];
  const given = scores.filter(isGiven);
  const counted = given.filter((score) => counts(score) && score.pins !== undefined);
  const hasHandicap = counted.every((score) => score.handicap !== undefined);
  const withHandicap = counted.map(({ kind, pins = 0, handicap = 0 }) => ({ kind, pins: pins + handicap }));
  return {
    label: player,
    enteringAverage: average,
    handicap: seriesHandicap ?? handicap,
    games: new Map(
      given.map((score) => [score.number, counts(score) ? scoreCell(score) : struckOut(scoreCell(score))]),
    ),
    series: seriesCell(counted),
    withHandicap: hasHandicap ? seriesCell(withHandicap, false) : undefined,
  };
}

/** Many games run on over several lines. This is one, with the numbers of its games. Only the first has the rest. */
interface Line extends Partial<TotalsRow> {
  readonly isFirst: boolean;
  readonly numbers: readonly number[];
}

function linesOf(row: TotalsRow, numbers: readonly number[], width: number): Line[] {
  const { group, games, strong, subordinate } = row;
  const used = numbers.slice(0, numbers.findLastIndex((number) => games.has(number)) + 1);
  return range(Math.max(1, Math.ceil(used.length / width))).map((part) => ({
    ...(part === 0 ? row : { group, games, strong, subordinate }),
    isFirst: part === 0,
    numbers: used.slice(part * width, (part + 1) * width),
  }));
}

type Headings = Readonly<{ label: string; group?: string; sum?: string }>;

export function totalsTable(rows: readonly TotalsRow[], headings: Headings): Table {
  const numbers = [...new Set(rows.flatMap(({ games }) => [...games.keys()]))].sort((a, b) => a - b);
  const wraps = numbers.length > MOST_GAMES_IN_A_ROW;
  const width = wraps ? GAMES_IN_A_WRAPPED_ROW : Math.max(1, numbers.length);
  const lines = rows.flatMap((row) => linesOf(row, numbers, width));
  checkRowsHeld(lines.length, 'the table of totals');
  const roomy = numbers.length <= MOST_GAMES_IN_A_FORM;
  // A phone has room for the games or for a ranking's figures.
  const isRanked = rows.some(({ place }) => place);
  const gameFigure = width > MOST_GAMES_ON_A_PHONE || isRanked ? minorFigure : figure;
  const gameField = (number: number, at: number) =>
    gameFigure<Line>(roomy ? `Game ${number}` : String(wraps ? at + 1 : number), (line) =>
      line.games?.get(line.numbers[at] ?? 0),
    );
  const withHandicapField = rows.some(({ strong }) => strong) ? minorFigure : figure;
  const fields: (Field<Line> | false)[] = [
    headings.group !== undefined && group(headings.group, (line) => line.group),
    figure('Place', ({ place }) => place),
    word(headings.label, ({ label }) => label),
    minorWord('Division', ({ division }) => division),
    minorWord('Team', ({ team }) => team),
    minorWord('Squad', ({ squad }) => squad),
    minorFigure(headingOfLanes(rows), ({ lanes }) => lanesInCell(lanes)),
    minorFigure('Avg', ({ enteringAverage }) => enteringAverage),
    minorFigure('Hdcp', ({ handicap }) => handicap),
    wraps && minorFigure('Games', (line) => line.numbers[0] && `${line.numbers[0]}-${line.numbers.at(-1)}`),
    ...numbers.slice(0, width).map(gameField),
    minorFigure('Games', ({ gameCount }) => gameCount),
    figure(headings.sum ?? 'Series', ({ series }) => series),
    withHandicapField('With hdcp', ({ withHandicap }) => withHandicap),
    figure('Average', ({ average }) => average),
    figure('Pins short', ({ short }) => short),
  ];
  const table = tableOf(lines, fields, wraps ? ({ isFirst }) => isFirst : undefined);
  return withoutEmptyColumns({
    ...table,
    rows: table.rows.map((row, index) => {
      const { strong, subordinate, lineAbove } = lines[index] ?? {};
      return { ...row, strong, subordinate, lineAbove };
    }),
    form: roomy && rows.length <= MOST_ROWS_IN_A_FORM,
  });
}
