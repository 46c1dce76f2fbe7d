// The model in which every layout meets: players and their games.
import type { Fault } from '../errors.js';
import { type Frame, framesOf, runningTotalOf, type ScoredGame } from '../scoring/frames.js';
import type { Ball, Scoring } from '../scoring/rack.js';
import { quote } from '../text.js';
import { readName } from './fields.js';
import { nameKey, plainForm } from './names.js';

export interface Origin {
  readonly file: string;
  readonly line: number;
}

export type RecordedGame = ScoredGame & Origin;

export interface Player extends Origin {
  /** The place in order of first appearance. */
  readonly id: number;
  readonly name: string;
  games: RecordedGame[];
  /** The games marked A in a totals file. */
  absences?: (Origin & { readonly number: number })[];
  /** A mistake of this player's has been reported, so their games are not to be trusted. */
  doubtful: boolean;
}

/** Keeps only its balls and scores them on demand: the frames of a large file would not fit in memory. */
export class BowledGame implements RecordedGame {
  constructor(
    readonly balls: readonly Ball[],
    readonly scoring: Scoring,
    readonly complete: boolean,
    readonly file: string,
    readonly line: number,
    readonly splits?: readonly number[],
  ) {}

  get frames(): Frame[] {
    return framesOf(this.balls, this.scoring, this.splits);
  }

  get score(): number {
    return runningTotalOf(this.frames);
  }
}

export function addGame(player: Player, game: RecordedGame): void {
  // Pushing to an empty array reserves room for 17, which adds up over many players.
  if (player.games.length === 0) player.games = [game];
  else player.games.push(game);
}

interface Spelling {
  readonly text: string;
  /** Null for a bad name. */
  readonly player: Player | null;
  /** The spelling that came after this one last time. */
  next?: Spelling;
}

/** Everyone named so far. Each spelling is checked once. */
export class Players {
  readonly all: Player[] = [];
  readonly #spellings = new Map<string, Spelling>();
  readonly #byKey = new Map<string, Player>();
  #last: Spelling = { text: '\n', player: null };

  constructor(private readonly report: Record<'error' | 'warning', (fault: Fault) => void>) {}

  /** The player of this name. A bad name is reported, and gives undefined the first time and null after. */
  named(text: string, file: string, line: number): Player | null | undefined {
    // Mostly the same player bowls again or the usual one follows, which is far quicker to test than to look up.
    const last = this.#last;
    if (last.text === text) return last.player;
    const known = last.next?.text === text ? last.next : this.#spellings.get(text);
    if (known) return (this.#last = last.next = known).player;

    const player = this.#admit(text, file, line);
    if (text !== '') this.#spellings.set(text, (this.#last = last.next = { text, player: player ?? null }));
    return player;
  }

  #admit(spelling: string, file: string, line: number): Player | undefined {
    const name = readName(spelling);
    if (typeof name !== 'string') {
      this.report.error({ file, line, ...name });
      return undefined;
    }
    const key = nameKey(name);
    let player = this.#byKey.get(key);
    if (!player) {
      player = { id: this.all.length, name, file, line, games: [], doubtful: false };
      this.all.push(player);
      this.#byKey.set(key, player);
    } else if (plainForm(player.name) !== plainForm(name)) {
      const message = `${quote(name)} is read as ${quote(player.name)}`;
      const hint = 'If they are two bowlers, give them different names.';
      this.report.warning({ code: 'name-case', file, line, message, hint });
    }
    return player;
  }
}
