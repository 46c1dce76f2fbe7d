// Who is up, and when a game is over.
import { range } from '../numbers.js';
import { inMidFrame, isOver, type Position } from '../scoring/rack.js';
import { type FrameAddress, MOST_GAMES, type Night, positionOf, progress } from './night.js';

/** Where a player stands in the game that they have still to bowl. */
export interface Turn extends FrameAddress {
  readonly position: Position;
}

/** Everyone with a ball to bowl. Whoever is in mid-frame comes first, and then those furthest behind, in order. */
export function queueOf(night: Night): Turn[] {
  const turns = night.players.flatMap(({ missed }, player) => {
    const game = range(night.game + 1).find(
      (each) => !missed.includes(each) && !isOver(positionOf(night, player, each)),
    );
    if (game === undefined) return [];
    const position = positionOf(night, player, game);
    return [{ player, game, frame: position.frame, position }];
  });
  const urgency = (turn: Turn) =>
    night.players[turn.player]?.waitsUntil ?? (inMidFrame(turn.position) ? 0 : progress(turn));
  return turns.sort((a, b) => urgency(a) - urgency(b));
}

export const turnOf = (night: Night): Turn | undefined => queueOf(night)[0];

/** It has begun, and nobody has a ball left in it. */
export const gameIsOver = (night: Night): boolean =>
  night.balls.some(({ game }) => game === night.game) &&
  queueOf(night).every(({ game }) => game < night.game);

export const canStartNextGame = (night: Night): boolean =>
  gameIsOver(night) &&
  !turnOf(night) &&
  night.game + 1 < MOST_GAMES &&
  night.players.some(({ away }) => !away);
