// Follows one player's balls through the rules, across games and past balls that could not be read.
import { type Ball, BALLS, bowl, isOver, type Position, startOf } from '../../scoring/rack.js';

/** Where a player stands before the ball at `index`. */
export interface Spot {
  readonly index: number;
  readonly game: number;
  readonly position: Position;
}

export type Balls = readonly (Ball | undefined)[];

/** The start of a frame; after the tenth comes the next game. */
export function frameStart({ game, position }: Spot, framesOn: number, index: number): Spot {
  const start = startOf(position.scoring, position.frame + framesOn);
  return isOver(start)
    ? { index, game: game + 1, position: startOf(position.scoring) }
    : { index, game, position: start };
}

export function advance(spot: Spot, ball: Ball | undefined): Spot | undefined {
  const position = ball === undefined ? undefined : bowl(spot.position, ball)?.to;
  if (!position) return undefined;
  return isOver(position)
    ? frameStart(spot, 1, spot.index + 1)
    : { index: spot.index + 1, game: spot.game, position };
}

const betweenGames = ({ position }: Spot): boolean => position === startOf(position.scoring);

const sameRack = (a: Position, b: Position): boolean =>
  a.frame === b.frame &&
  a.balls.length === b.balls.length &&
  a.standing === b.standing &&
  a.newRack === b.newRack;

/**
 * Where the balls first stop making sense: at an impossible ball, or at their end in mid-game.
 * An unreadable ball may have been any ball or none, so it is never the cause.
 */
export function firstStumble(
  balls: Balls,
  from: Spot,
  partial: boolean,
  horizon = Infinity,
): Spot | undefined {
  let spots = [from];
  for (let index = from.index; index < balls.length; index++) {
    if (index > horizon) return undefined;
    const ball = balls[index];
    const next: Spot[] = [];
    const keep = (spot: Spot | undefined) =>
      spot && !next.some((other) => sameRack(other.position, spot.position)) && next.push(spot);
    for (const spot of spots)
      for (const guess of ball === undefined ? BALLS : [ball]) keep(advance(spot, guess));
    if (ball === undefined) for (const spot of spots) keep({ ...spot, index: index + 1 });
    if (next.length === 0) return spots[0];
    spots = next;
  }
  return partial || spots.some(betweenGames) ? undefined : spots[0];
}
