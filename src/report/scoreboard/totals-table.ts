// Game totals as a table, a column a game.
import { range } from '../../lists.js';
import { type Score, wasBowled } from '../../scoreboard/scores.js';
import type { Cell, Table } from '../document.js';
import { scoreCell, seriesCell } from '../scores.js';
import {
  checkRowsHeld,
  type Field,
  figure,
  group,
  minorFigure,
  tableOf,
  withoutEmptyColumns,
  word,
} from '../table.js';

export interface TotalsRow {
  readonly group?: string;
  readonly place?: number | null;
  readonly label: string;
  readonly lanes?: string;
  readonly enteringAverage?: number;
  readonly handicap?: number;
  /** By the game's number. */
  readonly games: ReadonlyMap<number, Cell>;
  readonly series: Cell;
  readonly withHandicap?: Cell;
  readonly average?: Cell;
  readonly strong?: boolean;
}

const MOST_GAMES_ON_A_PHONE = 3;
const MOST_GAMES_IN_A_FORM = 6;
const MOST_ROWS_IN_A_FORM = 26;
const MOST_GAMES_IN_A_ROW = 12;
export const GAMES_IN_A_WRAPPED_ROW = 10;

/** `scores` are one player's series. */
export function totalsRowOf(scores: readonly Score[]): TotalsRow {
  const [{ player = '', average, handicap } = {}] = [...scores.filter(wasBowled), ...scores];
  const counted = scores.filter(({ pins }) => pins !== undefined);
  const hasHandicap = counted.every((score) => score.handicap !== undefined);
  const withHandicap = counted.map(({ kind, pins = 0, handicap = 0 }) => ({ kind, pins: pins + handicap }));
  return {
    label: player,
    enteringAverage: average,
    handicap,
    games: new Map(scores.map((score) => [score.number, scoreCell(score)])),
    series: seriesCell(scores),
    withHandicap: hasHandicap ? seriesCell(withHandicap) : undefined,
  };
}

/** Many games run on over several lines. This is one, with the numbers of its games. */
interface Line {
  readonly row: TotalsRow;
  readonly isFirst: boolean;
  readonly numbers: readonly number[];
}

function linesOf(row: TotalsRow, numbers: readonly number[], width: number): Line[] {
  const used = numbers.slice(0, numbers.findLastIndex((number) => row.games.has(number)) + 1);
  return range(Math.max(1, Math.ceil(used.length / width))).map((part) => ({
    row,
    isFirst: part === 0,
    numbers: used.slice(part * width, (part + 1) * width),
  }));
}

const once =
  (cellOf: Field<TotalsRow>['of']) =>
  ({ row, isFirst }: Line) =>
    isFirst ? cellOf(row) : '';

export function totalsTable(
  rows: readonly TotalsRow[],
  headings: { label: string; group?: string; sum?: string },
): Table {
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
      line.row.games.get(line.numbers[at] ?? 0),
    );
  const table = tableOf<Line>(
    lines,
    [
      headings.group !== undefined && group(headings.group, ({ row }) => row.group),
      figure(
        'Place',
        once(({ place }) => place),
      ),
      word(
        headings.label,
        once(({ label }) => label),
      ),
      minorFigure(
        'Lanes',
        once(({ lanes }) => lanes),
      ),
      minorFigure(
        'Avg',
        once(({ enteringAverage }) => enteringAverage),
      ),
      minorFigure(
        'Hdcp',
        once(({ handicap }) => handicap),
      ),
      wraps && minorFigure('Games', (line) => line.numbers[0] && `${line.numbers[0]}-${line.numbers.at(-1)}`),
      ...numbers.slice(0, width).map(gameField),
      figure(
        headings.sum ?? 'Series',
        once(({ series }) => series),
      ),
      (rows.some(({ strong }) => strong) ? minorFigure : figure)<Line>(
        'With hdcp',
        once(({ withHandicap }) => withHandicap),
      ),
      figure(
        'Average',
        once(({ average }) => average),
      ),
    ],
    wraps ? ({ isFirst }) => isFirst : undefined,
  );
  return withoutEmptyColumns({
    ...table,
    rows: table.rows.map((row, index) => ({ ...row, strong: lines[index]?.row.strong })),
    form: roomy && rows.length <= MOST_ROWS_IN_A_FORM,
  });
}
