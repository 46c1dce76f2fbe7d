// Puts games in the order of their numbers, night by night, so that sorting a sheet changes nothing.
import type { Facts } from '../layout/result-line.js';
import { type OpenFile, warn } from '../open-file.js';
import type { Player, RecordedGame } from '../players.js';

/** A night whose numbers begin above this is part of a count that runs on. */
const HIGHEST_FIRST_GAME = 10;

interface NumberedRow {
  readonly number: number;
  readonly line: number;
  /** Where its game stands among the player's; nothing for a game not bowled. */
  readonly index?: number;
}

type Night = Map<Player, NumberedRow[]>;

const numbersOf = (rows: readonly NumberedRow[]): Set<number> => new Set(rows.map(({ number }) => number));

export class GameOrder {
  readonly #nights = new Map<string, Night>();
  readonly #runs = new Map<Player, { night: string; count: number; numbers: Set<number> }>();
  #lastNight = '';

  /** `gapsAreUsual` says which games may follow one that was not bowled with no row for it. */
  constructor(
    private readonly file: OpenFile,
    private readonly gapsAreUsual: (game: RecordedGame) => boolean,
  ) {}

  /** Which night a row belongs to. A date may stand on its first row alone; with none, the numbers start again. */
  nightOf(player: Player, { night, number }: Facts): string {
    this.#lastNight = night || this.#lastNight;
    if (number === undefined) return this.#lastNight;
    const run = this.#runs.get(player) ?? { night: this.#lastNight, count: 0, numbers: new Set() };
    if (run.night !== this.#lastNight || run.numbers.has(number)) {
      run.count = run.night === this.#lastNight ? run.count + 1 : 0;
      run.night = this.#lastNight;
      run.numbers.clear();
    }
    run.numbers.add(number);
    this.#runs.set(player, run);
    return `${run.night}\t${run.count}`;
  }

  /** Call after `nightOf`, and after the row's game is added. */
  note(player: Player, number: number, line: number): void {
    const night = this.#nights.get(this.#lastNight) ?? new Map<Player, NumberedRow[]>();
    const rows = night.get(player) ?? [];
    const last = player.games.at(-1);
    const bowled = last?.line === line && last.file === this.file.name;
    rows.push({ number, line, index: bowled ? player.games.length - 1 : undefined });
    this.#nights.set(this.#lastNight, night.set(player, rows));
  }

  arrange(): void {
    for (const night of this.#nights.values()) {
      const rows = [...night.values()].flat();
      const numbers = numbersOf(rows);
      const startsAgain = [...night.values()].some((own) => numbersOf(own).size < own.length);
      const countsRows = night.size > 1 && numbers.size === rows.length && rows.length > night.size;
      const runsOn = countsRows || rows.every(({ number }) => number > HIGHEST_FIRST_GAME);
      for (const [player, own] of night) {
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
