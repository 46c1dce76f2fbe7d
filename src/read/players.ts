// The model in which every layout meets: players and their games.
import type { Fault } from '../errors.js';
import { type Frame, runningTotalOf, type ScoredGame, scoreFrames, withSplits } from '../scoring/frames.js';
import type { FrameBalls, Scoring } from '../scoring/rack.js';
import { quote } from '../text.js';
import { readName } from './schemas.js';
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
  /** Who bowled after this player last time. */
  follower?: Player;
}

/** Keeps only its balls and scores them on demand: the frames of a large file would not fit in memory. */
export class BowledGame implements RecordedGame {
  constructor(
    readonly bowled: readonly FrameBalls[],
    readonly scoring: Scoring,
    readonly complete: boolean,
    readonly file: string,
    readonly line: number,
    readonly splits?: readonly number[],
  ) {}

  get frames(): Frame[] {
    const frames = scoreFrames(this.bowled, this.scoring);
    return this.splits?.length ? withSplits(frames, this.splits) : frames;
  }

  get score(): number {
    return runningTotalOf(this.frames);
  }
}

/** Shared, and never added to. */
const NO_GAMES: RecordedGame[] = [];

export function addGame(player: Player, game: RecordedGame): void {
  // Pushing to an empty array reserves room for 17, which adds up over many players.
  if (player.games.length === 0) player.games = [game];
  else player.games.push(game);
}

const QUOTE = 34;
const HASH = 35;

/** A name that holds a quote, a # or the separator reads differently when it stands bare, so it never matches. */
function standsAt({ name }: Player, text: string, start: number, separator: number): boolean {
  for (let at = name.length - 1; at >= 0; at--) {
    const code = name.charCodeAt(at);
    if (code !== text.charCodeAt(start + at) || code === separator || code === QUOTE || code === HASH)
      return false;
  }
  return text.charCodeAt(start + name.length) === separator;
}

/** Everyone named so far. Each spelling is checked once. */
export class Players {
  readonly all: Player[] = [];
  readonly #byKey = new Map<string, Player>();
  /** Spellings other than a player's first, and bad names, once they have been checked. */
  readonly #otherSpellings = new Map<string, Player | null>();
  #last: Player | null | undefined;

  constructor(private readonly report: Record<'error' | 'warning', (fault: Fault) => void>) {}

  /** The player of this name. A bad name is reported, and gives undefined the first time and null after. */
  named(spelling: string, file: string, line: number): Player | null | undefined {
    const player = this.#lookUp(spelling, file, line);
    if (this.#last && player && player !== this.#last) this.#last.follower = player;
    return (this.#last = player);
  }

  /** Mostly the same player bowls again or the usual one follows. Whichever is named at `start`, if either is. */
  expectedAt(text: string, start: number, separator: number): Player | undefined {
    const last = this.#last;
    if (!last) return undefined;
    if (standsAt(last, text, start, separator)) return last;
    return last.follower && standsAt(last.follower, text, start, separator)
      ? (this.#last = last.follower)
      : undefined;
  }

  /** A new file starts afresh, whoever bowled last. */
  expectAnyone(): void {
    this.#last = undefined;
  }

  #lookUp(spelling: string, file: string, line: number): Player | null | undefined {
    const key = nameKey(spelling);
    const known = this.#byKey.get(key);
    if (known?.name === spelling) return known;
    if (this.#otherSpellings.size > 0 && this.#otherSpellings.has(spelling))
      return this.#otherSpellings.get(spelling);

    const name = readName(spelling);
    if (typeof name !== 'string') {
      this.report.error({ file, line, ...name });
      if (spelling !== '') this.#otherSpellings.set(spelling, null);
      return undefined;
    }
    if (!known) {
      const player = {
        id: this.all.length,
        name,
        file,
        line,
        games: NO_GAMES,
        doubtful: false,
        follower: undefined,
      };
      this.#byKey.set(key, player);
      this.all.push(player);
      return player;
    }
    this.#otherSpellings.set(spelling, known);
    if (plainForm(known.name) !== plainForm(name)) {
      const message = `${quote(name)} is read as ${quote(known.name)}`;
      const hint = 'If they are two bowlers, give them different names.';
      this.report.warning({ code: 'name-case', file, line, message, hint });
    }
    return known;
  }
}
