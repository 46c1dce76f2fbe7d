// Checks the Total and Series cells of a file against the games that it holds.
import { isFault } from '../../errors.js';
import type { ResultLine } from '../layout/result-line.js';
import { type OpenFile, reject } from '../open-file.js';
import type { Player } from '../players.js';
import { parseSum } from '../schemas.js';

interface StatedSum {
  readonly role: 'total' | 'series';
  readonly value: number;
  readonly line: number;
}

/** `right` lists the figures that would be right, the plainest first. */
export function checkSum(file: OpenFile, player: Player, stated: StatedSum, right: readonly number[]): void {
  if (right.includes(stated.value)) return;
  const message = `the ${stated.role} says ${stated.value}, but the scores make ${right[0]}`;
  const hint =
    'Correct the one that is wrong. A figure with handicap needs another heading; other rules need --scoring.';
  reject(file, { code: 'wrong-total', message, hint }, stated.line, player);
}

export function statedSums(
  file: OpenFile,
  player: Player,
  { sums = [] }: ResultLine,
  line: number,
): StatedSum[] {
  file.register.keep(sums.length);
  return sums.flatMap(({ role, cell }) => {
    const value = parseSum(cell);
    if (!isFault(value)) return [{ role, value, line }];
    reject(file, value, line, player);
    return [];
  });
}

/** Sums on the lines of balls or games, which can be checked only once the file is read. */
export class Sums {
  readonly #noted = new Map<Player, { firstGame: number; lines: number[]; sums: StatedSum[] }>();

  constructor(private readonly file: OpenFile) {}

  /** Call before the line's game is added, for every line of a file that has such columns. */
  note(player: Player, result: ResultLine, line: number): void {
    if (!result.sums) return;
    const noted = this.#noted.get(player) ?? { firstGame: player.games.length, lines: [], sums: [] };
    noted.lines.push(line);
    noted.sums.push(...statedSums(this.file, player, result, line));
    this.#noted.set(player, noted);
  }

  /** A series is the player's whole, or so far. Beside any ball but a game's last, a total may be a running one. */
  check(): void {
    for (const [player, { firstGame, lines, sums }] of this.#noted) {
      if (this.file.register.doubtful.has(player) || sums.length === 0) continue;
      const games = player.games.slice(firstGame);
      const lastLines = new Set([lines.at(-1)]);
      const firstLines = new Set(games.map((game) => game.line));
      lines.forEach((line, index) => firstLines.has(line) && lastLines.add(lines[index - 1]));
      let series = 0;
      const soFar = games.map((game) => (series += game.score));
      let index = 0;
      for (const stated of sums) {
        while ((games[index + 1]?.line ?? Infinity) <= stated.line) index++;
        const { score = 0, frames = [] } = games[index] ?? {};
        const running = lastLines.has(stated.line) ? [] : [0, ...frames.map((frame) => frame.total ?? 0)];
        const right = stated.role === 'total' ? [score, ...running] : [series, soFar[index] ?? 0];
        checkSum(this.file, player, stated, right);
      }
    }
  }
}
