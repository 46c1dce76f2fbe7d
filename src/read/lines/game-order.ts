// Puts games in the order of their numbers, night by night, so that sorting a sheet changes nothing.
import { groupBy } from '../../numbers.js';
import { type OpenFile, warn } from '../open-file.js';
import type { Player, RecordedGame } from '../players.js';

/** A night whose numbers begin above this is part of a count that runs on. */
const HIGHEST_FIRST_GAME = 10;

interface NumberedRow {
  readonly player: Player;
  readonly night: string;
  readonly number: number;
  readonly line: number;
  /** Where its game stands among the player's; nothing for a game not bowled. */
  readonly index?: number;
}

const numbersOf = (rows: readonly NumberedRow[]): Set<number> => new Set(rows.map(({ number }) => number));

export class GameOrder {
  readonly #rows: NumberedRow[] = [];

  /** `gapsAreUsual` says which games may follow one that was not bowled with no row for it. */
  constructor(
    private readonly file: OpenFile,
    private readonly gapsAreUsual: (game: RecordedGame) => boolean,
  ) {}

  /** Call after the row's game is added. */
  note(player: Player, night: string, number: number, line: number): void {
    const last = player.games.at(-1);
    const bowled = last?.line === line && last.file === this.file.name;
    this.#rows.push({ player, night, number, line, index: bowled ? player.games.length - 1 : undefined });
  }

  arrange(): void {
    for (const rows of groupBy(this.#rows.splice(0), ({ night }) => night).values()) {
      const byPlayer = groupBy(rows, ({ player }) => player);
      const startsAgain = [...byPlayer.values()].some((own) => numbersOf(own).size < own.length);
      const countsRows =
        byPlayer.size > 1 && numbersOf(rows).size === rows.length && rows.length > byPlayer.size;
      const runsOn = countsRows || rows.every(({ number }) => number > HIGHEST_FIRST_GAME);
      for (const [player, own] of byPlayer) {
        if (runsOn) this.#forgetNumbers(player, own);
        else if (!startsAgain) {
          this.#reportGap(player, own);
          sortGames(player, own);
        }
      }
    }
  }

  #forgetNumbers({ games }: Player, rows: readonly NumberedRow[]): void {
    for (const game of rows.flatMap(({ index }) => games[index ?? -1] ?? []))
      if (!this.gapsAreUsual(game)) game.number = undefined;
  }

  #reportGap(player: Player, rows: readonly NumberedRow[]): void {
    const sorted = rows.toSorted((a, b) => a.number - b.number);
    const after = sorted.find(({ number }, at) => number - (sorted[at - 1]?.number ?? number) > 1);
    const game = player.games[after?.index ?? -1];
    if (!after || !game || this.gapsAreUsual(game) || this.file.register.doubtful.has(player)) return;
    const hint = 'Correct the number, or add the game. If it was not bowled, give it a row with no score.';
    const message = `there is a game ${after.number}, but no game ${after.number - 1}`;
    warn(this.file, { code: 'game-gap', message, hint }, after.line, player);
  }
}

/** The night's games trade places among themselves. */
function sortGames({ games }: Player, rows: readonly NumberedRow[]): void {
  const places = rows.flatMap(({ index }) => index ?? []);
  const sorted = places
    .flatMap((place) => games[place] ?? [])
    .sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
  sorted.forEach((game, at) => (games[places[at] ?? 0] = game));
}
