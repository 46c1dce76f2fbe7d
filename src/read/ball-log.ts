import { type Ball, BALLS, indexOfBall } from '../scoring/rack.js';

const UNREADABLE = BALLS.length;
const SHORTEST_LINE = 2;
export const NOBODY = -1;

/**
 * Every line of a ball-a-line file in order, as entries numbered from 1; 0 is "no entry". Each entry
 * links to its player's next. That is five bytes a line, where objects would not fit in memory.
 */
export class BallLog {
  length = 0;
  readonly #balls: Uint8Array;
  readonly #next: Int32Array;
  /** By player, after NOBODY. */
  readonly #first: number[] = [0];
  readonly #last: number[] = [0];
  /** Line numbers run in step with entries, but for a jump after each blank line or comment. */
  readonly #jumps = { entries: [0], offsets: [0] };
  #offset = 0;
  /** Who bowled each entry: only a diagnosis asks. */
  #players: Int32Array | undefined;

  /** Has room for every line that the text could hold. Room that is never written to costs no memory. */
  constructor(text: string) {
    const capacity = Math.ceil(text.length / SHORTEST_LINE);
    this.#balls = new Uint8Array(capacity + 1);
    this.#next = new Int32Array(capacity + 1);
  }

  add(player: number, ball: Ball | undefined, line: number): void {
    const entry = ++this.length;
    if (line !== entry + this.#offset) {
      this.#jumps.entries.push(entry);
      this.#jumps.offsets.push((this.#offset = line - entry));
    }
    this.#balls[entry] = ball === undefined ? UNREADABLE : indexOfBall(ball);
    this.#link(entry, player);
  }

  /** Hands all the entries of some players to others. */
  reassign(owners: ReadonlyMap<number, number>): void {
    const players = (this.#players = this.#whoBowled().map((player) => owners.get(player) ?? player));
    this.#first.fill(0);
    this.#last.fill(0);
    this.#next.fill(0, 0, this.length + 1);
    players.forEach((player, entry) => entry > 0 && this.#link(entry, player));
  }

  playerAt(entry: number): number {
    return (this.#players ??= this.#whoBowled())[entry] ?? NOBODY;
  }

  lineAt(entry: number): number {
    const { entries, offsets } = this.#jumps;
    let low = 0;
    for (let high = entries.length; high - low > 1;) {
      const middle = (low + high) >> 1;
      if ((entries[middle] ?? 0) <= entry) low = middle;
      else high = middle;
    }
    return entry + (offsets[low] ?? 0);
  }

  /** Nothing where the pinfall could not be read. */
  ballAt(entry: number): Ball | undefined {
    return BALLS[this.#balls[entry] ?? UNREADABLE];
  }

  firstOf(player: number): number {
    return this.#first[player + 1] ?? 0;
  }

  lastOf(player: number): number {
    return this.#last[player + 1] ?? 0;
  }

  /** The same player's next entry. */
  after(entry: number): number {
    return this.#next[entry] ?? 0;
  }

  entriesOf(player: number, most = Infinity): number[] {
    const entries: number[] = [];
    for (let entry = this.firstOf(player); entry && entries.length < most; entry = this.after(entry))
      entries.push(entry);
    return entries;
  }

  #link(entry: number, player: number): void {
    const last = this.#last[player + 1];
    if (last) this.#next[last] = entry;
    else this.#first[player + 1] = entry;
    this.#last[player + 1] = entry;
  }

  #whoBowled(): Int32Array {
    const players = new Int32Array(this.length + 1).fill(NOBODY);
    this.#first.forEach((first, index) => {
      for (let entry = first; entry; entry = this.after(entry)) players[entry] = index - 1;
    });
    return players;
  }
}
