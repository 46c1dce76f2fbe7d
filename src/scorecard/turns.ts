// Who is up, and when a game is over.
import { range } from '../lists.js';
import { inMidFrame, isOver, type Position } from '../scoring/rack.js';
import { hasBowled, misses, positionOf, prebowledScore, progress } from './night.js';
import { type FrameAddress, MOST_GAMES, type Night } from './schemas.js';

/** Where a player stands in the game that they have still to bowl. */
export interface Turn extends FrameAddress {
  readonly position: Position;
}

export const isToBowl = (night: Night, player: number, game: number): boolean =>
  !misses(night, player, game) && prebowledScore(night, player, game) === undefined;

/** Nothing for a player who has no ball left to bowl. */
export function turnFor(night: Night, player: number): Turn | undefined {
  const hasBallsLeft = (game: number) =>
    isToBowl(night, player, game) && !isOver(positionOf(night, player, game));
  const game = range(night.game + 1).find(hasBallsLeft);
  if (game === undefined || !night.players[player]) return undefined;
  const position = positionOf(night, player, game);
  return { player, game, frame: position.frame, position };
}

/** The lowest is up first. */
const URGENCY = { bowling: 0, interrupted: 1, inTheRound: 2, usual: 3 };
/** A stage before that of any frame. */
const IN_MID_FRAME = 0;

/**
 * Everyone with a ball to bowl. Whoever is in mid-frame comes first. In a match, the team that bowled last then
 * finishes its round. After that come those furthest behind, in order.
 */
export function queueOf(night: Night): Turn[] {
  const { players, match } = night;
  const last = night.balls.at(-1);
  const stageOf = (turn: Turn) =>
    players[turn.player]?.waitsUntil ?? (inMidFrame(turn.position) ? IN_MID_FRAME : progress(turn));
  function urgencyOf(turn: Turn): number {
    if (stageOf(turn) === IN_MID_FRAME)
      return turn.player === last?.player ? URGENCY.bowling : URGENCY.interrupted;
    if (!match || !last) return URGENCY.usual;
    const isTeammate = players[turn.player]?.team === players[last.player]?.team;
    return isTeammate && stageOf(turn) <= progress(last) ? URGENCY.inTheRound : URGENCY.usual;
  }
  return players
    .flatMap((_, player) => turnFor(night, player) ?? [])
    .sort((a, b) => urgencyOf(a) - urgencyOf(b) || stageOf(a) - stageOf(b));
}

/** `chosen` is a player whom the scorer has tapped, and who goes before the queue. */
export const turnOf = (night: Night, chosen?: number): Turn | undefined =>
  (chosen === undefined ? undefined : turnFor(night, chosen)) ?? queueOf(night)[0];

export function isInMidGame(night: Night, player: number): boolean {
  const turn = turnFor(night, player);
  return turn !== undefined && hasBowled(night, player, turn.game);
}

export const queueOfTeam = (night: Night, team: string): Turn[] =>
  queueOf(night).filter(({ player }) => night.players[player]?.team === team);

/** It has begun, and nobody has a ball left in it. */
const gameIsOver = (night: Night): boolean =>
  night.balls.some(({ game }) => game === night.game) &&
  queueOf(night).every(({ game }) => game < night.game);

/**
 * The game that a team is in, which is the first that it has not finished. That may be one not yet begun.
 * Outside a match, the lane is in its latest game until that is over.
 */
export function gameInHand(night: Night, team: string | undefined): number {
  if (!night.match || team === undefined) return night.game + Number(gameIsOver(night));
  const unfinished = queueOfTeam(night, team).map(({ game }) => game);
  if (unfinished.length > 0) return Math.min(...unfinished);
  // A team with nobody at the lane may yet come, and so is no further than its opponents.
  const hasBegun = (game: number) =>
    night.balls.some((ball) => ball.game === game && night.players[ball.player]?.team === team);
  const gamesBowled = range(night.game + 1).findLastIndex(hasBegun) + 1;
  const ofLane = Math.min(night.game + Number(gameIsOver(night)), ...queueOf(night).map(({ game }) => game));
  return Math.max(gamesBowled, ofLane);
}

const hasGamesLeft = ({ game, match }: Night): boolean => game + 1 < (match?.games ?? MOST_GAMES);

const isAllBowled = (night: Night): boolean => night.players.length > 0 && !turnOf(night);

/** A match goes on even with everybody absent, since their scores count. */
export const canStartNextGame = (night: Night): boolean =>
  isAllBowled(night) &&
  hasGamesLeft(night) &&
  (night.match !== undefined || night.players.some(({ away }) => !away));

/** A team that has finished need not wait for the other. */
export const canGoAhead = (night: Night, team: string): boolean =>
  hasGamesLeft(night) &&
  !isAllBowled(night) &&
  queueOfTeam(night, team).length === 0 &&
  night.balls.some(({ player, game }) => game === night.game && night.players[player]?.team === team);

export const matchIsOver = (night: Night): boolean =>
  night.match !== undefined && isAllBowled(night) && !hasGamesLeft(night);
