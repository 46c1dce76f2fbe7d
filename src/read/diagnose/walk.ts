// Follows one player's balls through the rules, across games and past balls that could not be read.
import { type Ball, BALLS, bowl, isOver, type Position, startOf } from '../../scoring/rack.js';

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
