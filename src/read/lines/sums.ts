// Checks the Total and Series cells of a file against the games that it holds.
import type { Entry } from '../layout/result-line.js';
import { readTotal } from '../schemas.js';
import type { Player } from '../players.js';
import { type Reading, reject } from './reader.js';

interface Claim {
  readonly role: 'total' | 'series';
  readonly value: number;
  readonly line: number;
}

/** `computed` lists the figures that would be right, the plainest first. */
export function checkFigure(
  reading: Reading,
  player: Player,
  claim: Claim,
  computed: readonly number[],
): void {
  if (computed.includes(claim.value)) return;
  const message = `the ${claim.role} says ${claim.value}, but the scores make ${computed[0]}`;
  const hint =
    'Correct the one that is wrong. A figure with handicap needs another heading; other rules need --scoring.';
  reject(reading, { code: 'wrong-total', message, hint }, claim.line, player);
}

export function claimsOf(reading: Reading, player: Player, { figures = [] }: Entry, line: number): Claim[] {
  return figures.flatMap(({ role, cell }) => {
    const value = readTotal(cell);
    if (typeof value === 'number') return [{ role, value, line }];
    reject(reading, value, line, player);
    return [];
  });
}

/** Figures on the lines of balls or games, which can be checked only once the file is read. */
export class Figures {
  readonly #claims = new Map<Player, { firstGame: number; lines: number[]; claims: Claim[] }>();

  constructor(private readonly reading: Reading) {}

  /** Call before the line's game is added, for every line of a file that has such columns. */
  note(player: Player, entry: Entry, line: number): void {
    if (!entry.figures) return;
    const noted = this.#claims.get(player) ?? { firstGame: player.games.length, lines: [], claims: [] };
    noted.lines.push(line);
    noted.claims.push(...claimsOf(this.reading, player, entry, line));
    this.#claims.set(player, noted);
  }

  /** A series is the player's whole, or so far. Beside any ball but a game's last, a total may be a running one. */
  check(): void {
    for (const [player, { firstGame, lines, claims }] of this.#claims) {
      if (player.doubtful || claims.length === 0) continue;
      const games = player.games.slice(firstGame);
      const lastLines = new Set([lines.at(-1)]);
      const firstLines = new Set(games.map((game) => game.line));
      lines.forEach((line, index) => firstLines.has(line) && lastLines.add(lines[index - 1]));
      let series = 0;
      const soFar = games.map((game) => (series += game.score));
      let index = 0;
      for (const claim of claims) {
        while ((games[index + 1]?.line ?? Infinity) <= claim.line) index++;
        const { score = 0, frames = [] } = games[index] ?? {};
        const running = lastLines.has(claim.line) ? [] : [0, ...frames.map((frame) => frame.total ?? 0)];
        const computed = claim.role === 'total' ? [score, ...running] : [series, soFar[index] ?? 0];
        checkFigure(this.reading, player, claim, computed);
      }
    }
  }
}
