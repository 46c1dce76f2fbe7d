// Follows one player's balls through the rules, and through the turns that the players take.
// Each turn is one frame, so a turn that is not gives away a dropped or doubled line.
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
  return isOver(start)
    ? { index, game: game + 1, position: startOf(position.scoring) }
    : { index, game, position: start };
}

export function advance(cursor: Cursor, ball: Ball | undefined): Cursor | undefined {
  const position = ball === undefined ? undefined : bowl(cursor.position, ball)?.to;
  if (!position) return undefined;
  return isOver(position)
    ? frameStart(cursor, 1, cursor.index + 1)
    : { index: cursor.index + 1, game: cursor.game, position };
}

const betweenGames = ({ position }: Cursor): boolean => position === startOf(position.scoring);

const sameRack = (a: Position, b: Position): boolean =>
  a.frame === b.frame &&
  a.balls.length === b.balls.length &&
  a.standing === b.standing &&
  a.newRack === b.newRack;

/**
 * Where the balls first stop making sense: at an impossible ball, or at their end in mid-game.
 * An unreadable ball may have been any ball or none, so it is never the cause.
 */
export function firstDeadEnd(
  balls: Balls,
  from: Cursor,
  partial: boolean,
  horizon = Infinity,
): Cursor | undefined {
  let cursors = [from];
  for (let index = from.index; index < balls.length; index++) {
    if (index > horizon) return undefined;
    const ball = balls[index];
    const next: Cursor[] = [];
    const keep = (cursor: Cursor | undefined) =>
      cursor && !next.some((other) => sameRack(other.position, cursor.position)) && next.push(cursor);
    for (const cursor of cursors)
      for (const guess of ball === undefined ? BALLS : [ball]) keep(advance(cursor, guess));
    if (ball === undefined) for (const cursor of cursors) keep({ ...cursor, index: index + 1 });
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
    positions.set(
      log.playerAt(entry),
      bowl(position, log.ballAt(entry) ?? 0)?.to ?? startOf(scoring, position.frame + 1),
    );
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
    for (let cursor = from; cursor.index <= until;) {
      const start = cursor;
      const { frame } = start.position;
      const opensTurn = !this.#followsOn(start.index);
      const skipped = opensTurn ? this.#skippedTurn(start) : undefined;
      if (skipped)
        yield {
          kind: 'skipped',
          entry: skipped,
          frame,
          midFrame: false,
          resume: frameStart(start, 1, start.index),
        };
      if (start.index >= this.balls.length) return;

      let next: Cursor | undefined = cursor;
      do [cursor, next] = [next, advance(next, this.balls[next.index])];
      while (next && inMidFrame(next.position));
      const frameEnd = cursor.index + 1;
      const end = opensTurn ? this.endOfTurn(start.index) : undefined;
      if (end !== undefined && end !== frameEnd) yield this.#misfit(start, end, frameEnd, next);
      if (!next) return;
      cursor = next;
    }
  }

  /** A turn that ends at `end`, though its frame ends at `frameEnd`. */
  #misfit(start: Cursor, end: number, frameEnd: number, afterFrame: Cursor | undefined): Slip {
    const turn = { frame: start.position.frame, resume: frameStart(start, 1, end) };
    if (end < frameEnd) return { ...turn, kind: 'short', entry: this.entries[end - 1] ?? 0, midFrame: true };
    let doubled = start.index + 1;
    while (doubled < end - 1 && this.balls[doubled] !== this.balls[doubled - 1]) doubled++;
    let cursor = afterFrame;
    while (cursor && cursor.index < end) cursor = advance(cursor, this.balls[cursor.index]);
    return {
      ...turn,
      kind: 'long',
      entry: this.entries[doubled] ?? 0,
      midFrame: !cursor || inMidFrame(cursor.position),
    };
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
