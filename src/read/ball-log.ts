import { type Ball, BALLS, indexOf } from '../scoring/rack.js';

const UNREADABLE = BALLS.length;
export const NOBODY = -1;

/**
 * Every line of a ball-a-line file in order, as entries numbered from 1; 0 is "no entry".
 * Typed arrays hold millions of lines in a fraction of the memory that objects would take.
 */
export class BallLog {
  length = 0;
  readonly #players: Int32Array;
  readonly #lines: Int32Array;
  readonly #balls: Uint8Array;
  readonly #next: Int32Array;
  readonly #first: number[] = [];
  readonly #last: number[] = [];

  /** Room that is never written to costs no memory, so the capacity can be generous. */
  constructor(capacity: number) {
    this.#players = new Int32Array(capacity + 1);
    this.#lines = new Int32Array(capacity + 1);
    this.#balls = new Uint8Array(capacity + 1);
    this.#next = new Int32Array(capacity + 1);
  }

  add(player: number, ball: Ball | undefined, line: number): void {
    const entry = ++this.length;
    this.#lines[entry] = line;
    this.#balls[entry] = ball === undefined ? UNREADABLE : indexOf(ball);
    this.#link(entry, player);
  }

  /** Hands all the entries of some players to others. */
  reassign(owners: ReadonlyMap<number, number>): void {
    this.#first.length = this.#last.length = 0;
    this.#next.fill(0, 0, this.length + 1);
    for (let entry = 1; entry <= this.length; entry++) {
      this.#link(entry, owners.get(this.playerAt(entry)) ?? this.playerAt(entry));
    }
  }

  playerAt = (entry: number): number =>
    entry > 0 && entry <= this.length ? (this.#players[entry] ?? NOBODY) : NOBODY;
  lineAt = (entry: number): number => this.#lines[entry] ?? 0;
  /** Nothing where the pinfall could not be read. */
  ballAt = (entry: number): Ball | undefined => BALLS[this.#balls[entry] ?? UNREADABLE];
  firstOf = (player: number): number => this.#first[player + 1] ?? 0;
  /** The same player's next entry. */
  after = (entry: number): number => this.#next[entry] ?? 0;

  entriesOf(player: number, most = Infinity): number[] {
    const entries: number[] = [];
    for (let entry = this.firstOf(player); entry && entries.length < most; entry = this.after(entry))
      entries.push(entry);
    return entries;
  }

  #link(entry: number, player: number): void {
    this.#players[entry] = player;
    const last = this.#last[player + 1];
    if (last) this.#next[last] = entry;
    else this.#first[player + 1] = entry;
    this.#last[player + 1] = entry;
  }
}
