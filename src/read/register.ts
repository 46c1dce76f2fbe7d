import type { Fault } from '../errors.js';
import type { Problems } from '../problems.js';
import { quote } from '../text.js';
import { MOST_KEPT } from './limits.js';
import { nameKey, plainForm } from './names.js';
import type { Player } from './players.js';

/** Everyone that the files of a run have named so far. */
export class Register {
  readonly players: Player[] = [];
  /** A mistake of theirs has been reported, so their games are not to be judged further. */
  readonly doubtful = new Set<Player>();
  readonly #byKey = new Map<string, Player>();
  /** Bad names and second spellings, each of which is reported once. */
  readonly #reported = new Set<string>();
  #kept = 0;

  constructor(private readonly problems: Problems) {}

  /** The player of this valid name, who may be new. */
  enter(name: string, file: string, line: number): Player {
    const key = nameKey(name);
    const known = this.#byKey.get(key);
    if (!known) {
      const player = { id: this.players.length, name, file, line, games: [] };
      this.#byKey.set(key, player);
      this.players.push(player);
      return player;
    }
    if (known.name !== name && this.#isNews(name) && plainForm(known.name) !== plainForm(name)) {
      const message = `${quote(name)} is read as ${quote(known.name)}`;
      const hint = 'If they are two bowlers, give them different names.';
      this.problems.report({ code: 'name-case', file, line, message, hint });
    }
    return known;
  }

  /** Reports a bad name, unless it has been. Tells whether it did. */
  refuse(name: string, fault: Fault, file: string, line: number): boolean {
    const isNews = name === '' || this.#isNews(name);
    if (isNews) this.problems.report({ file, line, ...fault });
    return isNews;
  }

  /** Counts games and sums that must be held in memory beside the players. */
  keep(amount: number): void {
    this.#kept += amount;
  }

  get overflows(): boolean {
    return this.players.length + this.#kept > MOST_KEPT;
  }

  #isNews(spelling: string): boolean {
    return !this.#reported.has(spelling) && Boolean(this.#reported.add(spelling));
  }
}
