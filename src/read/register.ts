import { MOST_KEPT } from './limits.js';
import { nameKey } from './names.js';
import type { Origin, Player } from './players.js';

/** A name that is written otherwise than it first was. */
export interface Respelling extends Origin {
  readonly name: string;
  readonly player: Player;
}

/** Everyone that the files of a run have named so far. */
export class Register {
  readonly players: Player[] = [];
  /** By the spelling, each at its first line. */
  readonly respellings = new Map<string, Respelling>();
  readonly #byKey = new Map<string, Player>();
  #kept = 0;

  /** The player of this valid name, who may be new. */
  enter(name: string, file: string, line: number): Player {
    const key = nameKey(name);
    let player = this.#byKey.get(key);
    if (!player) {
      player = { id: this.players.length, name, file, line, games: [] };
      this.#byKey.set(key, player);
      this.players.push(player);
    }
    if (player.name !== name && !this.respellings.has(name))
      this.respellings.set(name, { name, player, file, line });
    return player;
  }

  /** Counts games and sums that must be held in memory beside the players. */
  keep(amount: number): void {
    this.#kept += amount;
  }

  get overflows(): boolean {
    return this.players.length + this.#kept > MOST_KEPT;
  }
}
