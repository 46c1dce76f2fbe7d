// Totals and series that do not match the games.
import { type Fault, isFault } from '../../errors.js';
import { groupBy, sum } from '../../numbers.js';
import { splitWhereNumbersStartAgain } from '../../scoring/game-numbers.js';
import { quote } from '../../text.js';
import { nightKey, type Player, type RecordedGame } from '../players.js';
import type { Reading } from '../reading.js';
import { parseSum } from '../schemas.js';
import { type FileColumn, readAs } from '../table/headings.js';
import { cellsIn, isFilled, type FileRow, type FileTable } from '../table/row.js';

/** The figures that would be right in this column, the plainest first. */
type RightFigures = (column: FileColumn) => readonly number[];

const handicapIn = (row: FileRow | undefined): number => Number(row?.seat?.handicap) || 0;

/** Under a heading that could mean something else, a wrong sum is only a warning. */
const isCertain = ({ plain, stated }: FileColumn): boolean => plain || stated;

function* checkRow(row: FileRow, { file, header }: FileTable, rightFigures: RightFigures): Generator<Fault> {
  const place = { file, line: row.line, player: row.player?.name };
  for (const [index, at] of header.sums.entries()) {
    const [column, cell] = [header.columns[at], row.sums[index]];
    if (!column || !isFilled(cell)) continue;
    const value = parseSum(cell);
    if (isFault(value) && isCertain(column)) yield { ...value, ...place };
    if (isFault(value) || rightFigures(column).includes(value)) continue;
    const [right] = rightFigures(column);
    yield {
      code: 'wrong-total',
      ...place,
      severity: isCertain(column) ? 'error' : 'warning',
      cause: `${column.name} ${isCertain(column)}`,
      message: `${isCertain(column) ? `the ${column.role}` : quote(column.heading)} says ${value}, but the scores make ${right}`,
      hint: 'Correct the one that is wrong.',
      remedies: [readAs(column, 'ignore', 'If the column is no such sum')],
    };
  }
}

const byLine = <Score extends { file: string; line: number }>(scores: readonly Score[] = [], file: string) =>
  groupBy(
    scores.filter((score) => score.file === file),
    ({ line }) => line,
  );

/** Beside a night's games, a sum may leave marked scores out or count them, and add the handicap for each game or once. */
function* sumsOfNights(player: Player, rows: readonly FileRow[], table: FileTable): Generator<Fault> {
  const [bowled, marked] = [byLine(player.games, table.file), byLine(player.marked, table.file)];
  for (const row of rows) {
    const games = (bowled.get(row.line) ?? []).map(({ score }) => score);
    const others = (marked.get(row.line) ?? []).map(({ pins = 0 }) => pins);
    const cells = cellsIn(row, table.header);
    const hasBadCell = table.header.results.filter((at) => cells[at]).length > games.length + others.length;
    const right = [0, sum(others)].flatMap((more) =>
      [0, 1, games.length, games.length + others.length].map(
        (times) => sum(games) + more + times * handicapIn(row),
      ),
    );
    if (!hasBadCell) yield* checkRow(row, table, () => right);
  }
}

/** For each game, the series that could stand beside it: whole or so far, of the night or the file, with handicap or not. */
function seriesBeside(games: readonly RecordedGame[], rows: readonly FileRow[]): Map<RecordedGame, number[]> {
  const rowAt = new Map(rows.map((row) => [row.line, row]));
  const nights = [...groupBy(games, ({ line }) => nightKey(rowAt.get(line)?.seat)).values()].flatMap(
    (night) => splitWhereNumbersStartAgain(night, ({ line }) => rowAt.get(line)?.number),
  );
  const right = new Map(games.map((game) => [game, [] as number[]]));
  for (const series of [...nights, games]) {
    for (const withHandicap of [false, true]) {
      const pins = series.map(({ score, line }) => score + (withHandicap ? handicapIn(rowAt.get(line)) : 0));
      const whole = sum(pins);
      let soFar = 0;
      series.forEach((game, at) => right.get(game)?.push(whole, (soFar += pins[at] ?? 0)));
    }
  }
  return right;
}

/** Beside a game or a ball, a Total is the game's, and a Series that of several. */
function* sumsOfGames(player: Player, rows: readonly FileRow[], table: FileTable): Generator<Fault> {
  const { file, header } = table;
  const games = player.games.filter((game) => game.file === file);
  const beginningAt = new Map(games.map((game) => [game.line, game]));
  let series: Map<RecordedGame, number[]> | undefined;
  let game: RecordedGame | undefined;
  for (const [index, row] of rows.entries()) {
    game = beginningAt.get(row.line) ?? (header.kind === 'ball' ? game : undefined);
    const [own, next] = [game, rows[index + 1]];
    if (!own) {
      const isMarked = row.hasResults || player.marked?.some(({ line }) => line === row.line);
      const hasSum = !isMarked && row.sums.some((cell) => Number(cell) > 0);
      const hint = 'Add the game, or delete the line.';
      if (hasSum)
        yield {
          code: 'bad-line',
          file,
          line: row.line,
          player: player.name,
          message: 'this line has a sum, but no game',
          hint,
        };
      continue;
    }
    const isMidGame = header.kind === 'ball' && next && !beginningAt.has(next.line);
    yield* checkRow(row, table, (column) => {
      const { score } = own;
      const soFar = isMidGame ? [0, ...own.frames.map(({ total }) => total ?? 0)] : [];
      const totals = column.role === 'total' ? [score, score + handicapIn(row), ...soFar] : [];
      // Beside a bare score, a Total can only be there to add up several.
      const mayBeSeries = column.role === 'series' || header.kind === 'score' || !isCertain(column);
      return mayBeSeries ? [...totals, ...((series ??= seriesBeside(games, rows)).get(own) ?? [])] : totals;
    });
  }
}

export function* wrongSums(table: FileTable, { isWhole }: Reading): Generator<Fault> {
  const { kind, sums } = table.header;
  for (const [player, rows] of groupBy(sums.length > 0 ? table.rows : [], (row) => row.player)) {
    if (player && kind === 'totals') yield* sumsOfNights(player, rows, table);
    else if (player && isWhole(player)) yield* sumsOfGames(player, rows, table);
  }
}
