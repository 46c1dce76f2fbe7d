// Checks the Total and Series cells of a file against the games that it holds.
import { isFault } from '../../errors.js';
import { quote } from '../../text.js';
import { columnOption, columnsFor } from '../layout/header.js';
import type { Column } from '../layout/headings.js';
import type { Layout } from '../layout/layout.js';
import type { ResultLine } from '../layout/result-line.js';
import { type OpenFile, reject, warn } from '../open-file.js';
import type { Player, RecordedGame } from '../players.js';
import { parseSum } from '../schemas.js';

interface StatedSum {
  readonly column: Column;
  readonly value: number;
  readonly line: number;
}

/** `right` lists the figures that would be right, the plainest first. Tells whether the sum is one of them. */
export function checkSum(
  file: OpenFile,
  player: Player,
  stated: StatedSum,
  right: readonly number[],
): boolean {
  const { column, value, line } = stated;
  if (right.includes(value)) return true;
  const certain = column.certainty !== 'likely';
  const message = `${certain ? `the ${column.role}` : quote(column.heading)} says ${value}, but the scores make ${right[0]}`;
  const hint = `Correct the one that is wrong. If the column is no such sum, add ${columnOption([column], 0, 'ignore')}.`;
  (certain ? reject : warn)(file, { code: 'wrong-total', message, hint }, line, player);
  return false;
}

export function statedSums(file: OpenFile, player: Player, { facts }: ResultLine, line: number): StatedSum[] {
  const { sums = [] } = facts ?? {};
  file.register.keep(sums.length);
  const stated = sums.flatMap(({ column, cell }) => {
    const value = parseSum(cell);
    if (!isFault(value)) return [{ column, value, line }];
    if (column.certainty !== 'likely') reject(file, value, line, player);
    return [];
  });
  // A copy has no room to spare, which adds up over a large file.
  return stated.slice();
}

interface NotedLine {
  readonly line: number;
  readonly night: string;
  readonly number?: number;
  readonly handicap: number;
  readonly sums: readonly StatedSum[];
}

/** Where the game numbers start again, so does a night. */
function withRestarts(lines: readonly NotedLine[]): NotedLine[] {
  const nights = new Map<string, { first?: number; count: number }>();
  return lines.map((noted) => {
    const night = nights.get(noted.night) ?? { first: noted.number, count: 0 };
    if (noted.number !== undefined && noted.number === night.first) night.count++;
    nights.set(noted.night, night);
    return { ...noted, night: `${noted.night}\t${night.count}` };
  });
}

/** For each game, the series that could stand beside it: whole or so far, of the file or the night, with handicap or not. */
function seriesBeside(
  games: readonly RecordedGame[],
  noteOf: (game: RecordedGame) => NotedLine | undefined,
): Map<RecordedGame, number[]> {
  const right = new Map(games.map((game) => [game, [] as number[]]));
  for (const byNight of [true, false]) {
    for (const withHandicap of [false, true]) {
      const series = new Map<string | undefined, number>();
      const nightOf = (game: RecordedGame) => (byNight ? noteOf(game)?.night : '');
      const soFar = games.map((game) => {
        const pins =
          (series.get(nightOf(game)) ?? 0) + game.score + (withHandicap ? (noteOf(game)?.handicap ?? 0) : 0);
        series.set(nightOf(game), pins);
        return pins;
      });
      games.forEach((game, index) =>
        right.get(game)?.push(series.get(nightOf(game)) ?? 0, soFar[index] ?? 0),
      );
    }
  }
  return right;
}

/** Sums on the lines of balls or games, which can be checked only once the file is read. */
export class Sums {
  readonly #noted = new Map<Player, { firstGame: number; lines: NotedLine[] }>();

  /** Beside a bare score, a Total can only be there to add up several. */
  constructor(
    private readonly file: OpenFile,
    private readonly totalMayBeSeries = false,
  ) {}

  /** Call before the line's game is added, for every line of a file that has such columns. */
  note(player: Player, result: ResultLine, line: number, night = result.facts?.night ?? ''): void {
    const sums = statedSums(this.file, player, result, line);
    const noted = { line, night, number: result.facts?.number, handicap: result.facts?.handicap ?? 0, sums };
    const known = this.#noted.get(player);
    if (known) known.lines.push(noted);
    else this.#noted.set(player, { firstGame: player.games.length, lines: [noted] });
  }

  check(): void {
    for (const [player, { firstGame, lines }] of this.#noted) {
      if (this.file.register.doubtful.has(player) || lines.every(({ sums }) => sums.length === 0)) continue;
      const games = player.games.slice(firstGame);
      const byLine = new Map(withRestarts(lines).map((noted) => [noted.line, noted]));
      const series = seriesBeside(games, (game) => byLine.get(game.line));
      const beginningAt = new Map(games.map((game) => [game.line, game]));
      let game: RecordedGame | undefined;
      let seriesAgrees = false;
      for (const [index, { line, handicap, sums }] of lines.entries()) {
        game = beginningAt.get(line) ?? game;
        if (!game || sums.length === 0) continue;
        // Beside any ball but a game's last, a total may be a running one.
        const next = lines[index + 1];
        const running =
          next && !beginningAt.has(next.line) ? [0, ...game.frames.map(({ total }) => total ?? 0)] : [];
        const [totals, wholes] = [[game.score, game.score + handicap, ...running], series.get(game) ?? []];
        for (const stated of sums) {
          const { role, certainty } = stated.column;
          const either = this.totalMayBeSeries || certainty === 'likely' ? wholes : [];
          const agrees = checkSum(
            this.file,
            player,
            stated,
            role === 'series' ? wholes : [...totals, ...either],
          );
          seriesAgrees ||= agrees && role === 'series';
        }
      }
      if (seriesAgrees) for (const each of games) each.confirmed = true;
    }
  }
}

export const hasSums = ({ header }: Layout): boolean =>
  header !== undefined && columnsFor(header.columns, 'total', 'series').length > 0;
