// Totals and series that do not match the games.
import { type Fault, isFault } from '../../errors.js';
import { groupBy, groupsOf, sum } from '../../lists.js';
import { splitWhereNumbersStartAgain } from '../../scoring/game-numbers.js';
import { quote } from '../../text.js';
import type { Player, RecordedGame, ResultRecord } from '../players.js';
import type { Reading } from '../reading.js';
import { nightKey } from '../table/facts.js';
import type { Header } from '../table/header.js';
import { type FileColumn, isCertain, readAs } from '../table/headings.js';
import type { FileTable } from '../table/records.js';

/** The figures that would be right in this column, the plainest first. */
type RightFigures = (column: FileColumn) => readonly number[];

const handicapOf = (record: ResultRecord | undefined): number => record?.facts?.handicap ?? 0;

const toIgnore = (column: FileColumn) => [readAs(column, 'ignore', 'If the column is no such sum')];

/** Under a heading that could mean something else, a wrong sum is only a warning. */
const asDoubt = (column: FileColumn) =>
  ({ severity: 'warning', suggestions: toIgnore(column), cause: `doubt about ${column.name}` }) as const;

function wrongSum(value: number, column: FileColumn, right: readonly number[]): Fault | undefined {
  if (right.includes(value)) return undefined;
  const what = isCertain(column) ? `the ${column.role}` : quote(column.heading);
  const message = `${what} says ${value}, but the scores make ${right[0]}`;
  const hint = 'Correct the one that is wrong.';
  return { code: 'wrong-total', message, hint, suggestions: toIgnore(column), cause: column.name };
}

function* wrongSumsOf(record: ResultRecord, header: Header, rightFigures: RightFigures): Generator<Fault> {
  const place = { line: record.line, player: record.player?.name };
  for (const [index, value] of record.sums.entries()) {
    const column = header.columns[header.sums[index] ?? -1];
    if (!column || value === undefined) continue;
    const fault = isFault(value) ? value : wrongSum(value, column, rightFigures(column));
    if (!fault) continue;
    // A game that is not read yet would explain it.
    const mayLackAGame = fault.code === 'wrong-total' && header.kind === 'totals' && header.places.unknown;
    const topic = mayLackAGame ? 'sumBesideUnread' : fault.topic;
    yield {
      ...fault,
      ...place,
      topic,
      column: header.sums[index],
      ...(!isCertain(column) && asDoubt(column)),
    };
  }
}

/** Beside a night's games, a sum may leave marked scores out or count them, and add the handicap for each game or once. */
function* sumsOfNights(player: Player, records: readonly ResultRecord[], header: Header): Generator<Fault> {
  const bowled = groupBy(player.games, ({ record }) => record);
  const marked = groupBy(player.marked ?? [], ({ record }) => record);
  for (const [index, record] of records.entries()) {
    const games = (bowled.get(record) ?? []).map(({ score }) => score);
    const others = (marked.get(record) ?? []).map(({ pins = 0 }) => pins);
    const hasBadCell = record.scores.filter(Boolean).length > games.length + others.length;
    const handicaps = [0, 1, games.length, games.length + others.length].map(
      (times) => times * handicapOf(record),
    );
    const right = [0, sum(others)].flatMap((more) =>
      handicaps.map((handicap) => sum(games) + more + handicap),
    );
    const withSeasonSoFar: RightFigures = (column) => {
      const before = records[index - 1]?.sums[header.sums.indexOf(header.columns.indexOf(column))];
      return typeof before === 'number' ? [...right, ...right.map((figure) => before + figure)] : right;
    };
    if (!hasBadCell) yield* wrongSumsOf(record, header, withSeasonSoFar);
  }
}

/** For each game, the series that could stand beside it: whole or so far, of the night or the file, with handicap or not. */
function seriesBeside(games: readonly RecordedGame[]): Map<RecordedGame, number[]> {
  const nights = groupsOf(games, ({ record }) => nightKey(record?.facts)).flatMap((night) =>
    splitWhereNumbersStartAgain(night, ({ record }) => record?.number),
  );
  const right = new Map(games.map((game) => [game, [] as number[]]));
  for (const series of [...nights, games]) {
    // A handicap may stand on just one of the rows.
    const usual = series.map(({ record }) => handicapOf(record)).find(Boolean) ?? 0;
    const scratch = series.map(({ score }) => score);
    const withHandicapEach = series.map(({ score, record }) => score + (record?.facts?.handicap ?? usual));
    const withHandicapOnce = scratch.map((score, at) => score + (at === 0 ? usual : 0));
    for (const pins of [scratch, withHandicapEach, withHandicapOnce]) {
      const whole = sum(pins);
      let soFar = 0;
      for (const [at, game] of series.entries()) {
        soFar += pins[at] ?? 0;
        right.get(game)?.push(whole, soFar);
      }
    }
  }
  return right;
}

const SUM_WITH_NO_GAME: Fault = {
  code: 'bad-line',
  message: 'this line has a sum, but no game',
  topic: 'noGame',
  hint: 'Add the game, or delete the line.',
};

/** A running total, or the score of a frame. */
function figuresBesideBall({ frames }: RecordedGame, isMidGame: boolean): number[] {
  const running = [0, ...frames.map(({ total }) => total ?? 0)];
  const ofFrames = running.slice(1).map((total, at) => total - (running[at] ?? 0));
  return isMidGame ? [...running, ...ofFrames] : ofFrames.slice(-1);
}

/** Beside a game or a ball, a Total is the game's, and a Series that of several. */
function* sumsOfGames(
  player: Player,
  records: ResultRecord[],
  { file, header }: FileTable,
): Generator<Fault> {
  const games = player.games.filter((game) => game.file === file);
  const beginningAt = new Map(games.map((game) => [game.line, game]));
  let series: Map<RecordedGame, number[]> | undefined;
  let game: RecordedGame | undefined;
  for (const [index, record] of records.entries()) {
    game = beginningAt.get(record.line) ?? (header.kind === 'ball' ? game : undefined);
    const own = game;
    const next = records[index + 1];
    if (!own) {
      const isMarked = record.hasResults || player.marked?.some((score) => score.record === record);
      if (!isMarked && record.sums.some((figure) => Number(figure) > 0))
        yield { ...SUM_WITH_NO_GAME, line: record.line, player: player.name };
      continue;
    }
    const isMidGame = next !== undefined && !beginningAt.has(next.line);
    yield* wrongSumsOf(record, header, (column) => {
      const { score } = own;
      const besideBall = header.kind === 'ball' ? figuresBesideBall(own, isMidGame) : [];
      const totals = column.role === 'total' ? [score, score + handicapOf(record), ...besideBall] : [];
      // Beside a bare score, a Total can only be there to add up several.
      const mayBeSeries = column.role === 'series' || header.kind === 'score' || !isCertain(column);
      return mayBeSeries ? [...totals, ...((series ??= seriesBeside(games)).get(own) ?? [])] : totals;
    });
  }
}

export function* wrongSums(table: FileTable, { isWhole }: Reading): Generator<Fault> {
  const { header, records } = table;
  if (header.sums.length === 0) return;
  for (const [player, own] of groupBy(records, (record) => record.player)) {
    if (player && header.kind === 'totals') yield* sumsOfNights(player, own, header);
    else if (player && isWhole(player)) yield* sumsOfGames(player, own, table);
  }
}
