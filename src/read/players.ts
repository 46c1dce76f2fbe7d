// The model in which every layout meets: players and their games.
import type { Fault } from '../errors.js';
import { type Frame, runningTotalOf, type ScoredGame, scoreFrames, withSplits } from '../scoring/frames.js';
import type { FrameBalls, Scoring } from '../scoring/rack.js';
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
  next: Spelling | undefined;
}

const QUOTE = 34;
const HASH = 35;

/** A name that holds a quote, a # or the separator reads differently when it stands bare, so it never matches. */
function standsAt(spelling: Spelling | undefined, text: string, start: number, separator: number): boolean {
  if (!spelling) return false;
  const name = spelling.text;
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
  /** The first spelling of each name, by its key. */
  readonly #first = new Map<string, Spelling>();
  readonly #others = new Map<string, Spelling>();
  #last: Spelling | undefined;

  constructor(private readonly report: Record<'error' | 'warning', (fault: Fault) => void>) {}

  /** The player of this name. A bad name is reported, and gives undefined the first time and null after. */
  named(text: string, file: string, line: number): Player | null | undefined {
    const spelling = this.#lookUp(text, file, line);
    if (this.#last && this.#last !== spelling) this.#last.next = spelling;
    this.#last = spelling;
    return spelling?.player;
  }

  /**
   * Mostly the same player bowls again or the usual one follows. If the text at `start` is one of
   * those two names and then the separator, this gives that name.
   */
  expectedAt(text: string, start: number, separator: number): Spelling | undefined {
    const last = this.#last;
    if (standsAt(last, text, start, separator)) return last;
    return standsAt(last?.next, text, start, separator) ? (this.#last = last?.next) : undefined;
  }

  /** A new file starts afresh, whoever bowled last. */
  expectAnyone(): void {
    this.#last = undefined;
  }

  #lookUp(text: string, file: string, line: number): Spelling | undefined {
    const key = nameKey(text);
    const first = this.#first.get(key);
    const known = first?.text === text ? first : this.#others.get(text);
    if (known) return known;

    const name = readName(text);
    if (typeof name !== 'string') {
      this.report.error({ file, line, ...name });
      if (text !== '') this.#others.set(text, { text, player: null, next: undefined });
      return undefined;
    }
    const player = first?.player ?? { id: this.all.length, name, file, line, games: [], doubtful: false };
    const spelling = { text, player, next: undefined };
    if (first) this.#others.set(text, spelling);
    else {
      this.#first.set(key, spelling);
      this.all.push(player);
    }
    if (first && plainForm(player.name) !== plainForm(name)) {
      const message = `${quote(name)} is read as ${quote(player.name)}`;
      const hint = 'If they are two bowlers, give them different names.';
      this.report.warning({ code: 'name-case', file, line, message, hint });
    }
    return spelling;
  }
}
