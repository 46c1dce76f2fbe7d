// Follows one player's balls through the rules, and through the turns that the players take.
// Each turn is one frame, so a turn that is not gives away a dropped or doubled line.
import { groupsOf } from '../../lists.js';
import {
  type Ball,
  BALLS,
  bowl,
  FRAMES,
  inMidFrame,
  isOver,
  type Position,
  type Scoring,
  startOf,
} from '../../scoring/rack.js';
import type { BallLog } from '../ball-log.js';

/** Where a player stands before the ball at `index`. */
export interface Cursor {
  readonly index: number;
  readonly game: number;
  readonly position: Position;
}

export type Balls = readonly (Ball | undefined)[];

/** The start of a frame; after the tenth comes the next game. */
export function frameStart({ game, position }: Cursor, framesOn: number, index: number): Cursor {
  const start = startOf(position.scoring, position.frame + framesOn);
  if (isOver(start)) return { index, game: game + 1, position: startOf(position.scoring) };
  return { index, game, position: start };
}

function advance(cursor: Cursor, ball: Ball | undefined): Cursor | undefined {
  const position = ball === undefined ? undefined : bowl(cursor.position, ball)?.to;
  const index = cursor.index + 1;
  return (
    position && (isOver(position) ? frameStart(cursor, 1, index) : { index, game: cursor.game, position })
  );
}

/** The index after a frame's last ball, and the start of the next frame. An impossible ball ends it, with no next. */
type BowledFrame = Readonly<{ end: number; after?: Cursor }>;

function bowlFrame(from: Cursor, balls: Balls): BowledFrame {
  const after = advance(from, balls[from.index]);
  return after && inMidFrame(after.position) ? bowlFrame(after, balls) : { end: from.index + 1, after };
}

const betweenGames = ({ position }: Cursor): boolean => position === startOf(position.scoring);

/** An unreadable ball may have been any ball or none. Of the cursors that then face the same rack, one is kept. */
function afterUnreadable(cursors: readonly Cursor[]): Cursor[] {
  const bowled = cursors.flatMap((cursor) => BALLS.flatMap((ball) => advance(cursor, ball) ?? []));
  const passedOver = cursors.map((cursor) => ({ ...cursor, index: cursor.index + 1 }));
  const rackOf = ({ position: { frame, balls, standing, newRack } }: Cursor) =>
    `${frame} ${balls.length} ${standing} ${newRack}`;
  return groupsOf([...bowled, ...passedOver], rackOf).flatMap(([first]) => first ?? []);
}

/** Where the balls first stop making sense: at an impossible ball, or at their end in mid-game. */
export function firstDeadEnd(balls: Balls, from: Cursor, partial: boolean, horizon = Infinity) {
  let cursors = [from];
  for (let index = from.index; index < balls.length; index++) {
    if (index > horizon) return undefined;
    const ball = balls[index];
    const next =
      ball === undefined ? afterUnreadable(cursors) : cursors.flatMap((each) => advance(each, ball) ?? []);
    if (next.length === 0) return cursors[0];
    cursors = next;
  }
  return partial || cursors.some(betweenGames) ? undefined : cursors[0];
}

/** In lines: a tenth frame with one of them doubled. */
export const LONGEST_TURN = 4;
/** With more lines between two of a player's turns, the players are not taking turns. */
const LONGEST_ROUND = 200;

export interface Slip {
  readonly kind: 'short' | 'long' | 'skipped';
  readonly entry: number;
  readonly frame: number;
  /** The turn ends in mid-frame, which an odd order of turns does not explain. */
  readonly midFrame: boolean;
  /** Where the player stands after the slip, had it not happened. */
  readonly resume: Cursor;
}

/** For each entry, the frame that it begins, or 0. */
export function framesBegun(log: BallLog, scoring: Scoring): Uint8Array {
  const begun = new Uint8Array(log.length + 1);
  const positions = new Map<number, Position>();
  for (let entry = 1; entry <= log.length; entry++) {
    const last = positions.get(log.playerAt(entry));
    const position = last && !isOver(last) ? last : startOf(scoring);
    if (!inMidFrame(position)) begun[entry] = position.frame;
    const next = bowl(position, log.ballAt(entry) ?? 0)?.to;
    positions.set(log.playerAt(entry), next ?? startOf(scoring, position.frame + 1));
  }
  return begun;
}

/** One player's turns. `entries` and `balls` are theirs, in order. */
export class Turns {
  constructor(
    private readonly log: BallLog,
    private readonly begun: Uint8Array,
    private readonly entries: readonly number[],
    private readonly balls: Balls,
  ) {}

  /** The index after the run of lines that holds this one, or nothing if there is none or it is too long for a turn. */
  endOfTurn(index: number): number | undefined {
    if (index >= this.entries.length) return undefined;
    for (let end = index + 1; end <= index + LONGEST_TURN; end++) {
      if (!this.#followsOn(end)) return end;
    }
    return undefined;
  }

  /** The turns that are not one whole frame, from the start of a frame up to the ball at `until`. */
  *slips(from: Cursor, until: number): Generator<Slip> {
    for (let start: Cursor | undefined = from; start && start.index <= until;) {
      const opensTurn = !this.#followsOn(start.index);
      const lostTurn = opensTurn && this.#skippedTurn(start);
      const frame = start.position.frame;
      const resume = frameStart(start, 1, start.index);
      if (lostTurn) yield { kind: 'skipped', entry: lostTurn, frame, midFrame: false, resume };
      if (start.index >= this.balls.length) return;

      const bowled = bowlFrame(start, this.balls);
      const end = opensTurn ? this.endOfTurn(start.index) : undefined;
      if (end !== undefined && end !== bowled.end) yield this.#misfit(start, end, bowled);
      start = bowled.after;
    }
  }

  /** A turn that ends at `end`, though its frame ends elsewhere. */
  #misfit(start: Cursor, end: number, bowled: BowledFrame): Slip {
    const turn = { frame: start.position.frame, resume: frameStart(start, 1, end) };
    if (end < bowled.end)
      return { ...turn, kind: 'short', entry: this.entries[end - 1] ?? 0, midFrame: true };
    let doubled = start.index + 1;
    while (doubled < end - 1 && this.balls[doubled] !== this.balls[doubled - 1]) doubled++;
    let cursor = bowled.after;
    while (cursor && cursor.index < end) cursor = advance(cursor, this.balls[cursor.index]);
    const midFrame = !cursor || inMidFrame(cursor.position);
    return { ...turn, kind: 'long', entry: this.entries[doubled] ?? 0, midFrame };
  }

  /** Whether no other player's line stands between this ball and the one before. */
  #followsOn(index: number): boolean {
    const before = this.entries[index - 1];
    return before !== undefined && this.entries[index] === before + 1;
  }

  /** If another player began two frames since this one's last turn: the entry where the lost turn belongs. */
  #skippedTurn({ index, position: { frame } }: Cursor): number | undefined {
    const after = this.entries[index - 1] ?? 0;
    const before = this.entries[index] ?? this.log.length + 1;
    if (before - after > LONGEST_ROUND) return undefined;
    const laterFrames = new Map<number, number>();
    let laterTurn = before;
    for (let entry = before - 1; entry > after; entry--) {
      const begun = this.begun[entry];
      if (!begun) continue;
      const later = laterFrames.get(this.log.playerAt(entry));
      if (later) return later === frame || later === (frame % FRAMES) + 1 ? laterTurn : undefined;
      laterFrames.set(this.log.playerAt(entry), begun);
      laterTurn = entry;
    }
    return undefined;
  }
}
