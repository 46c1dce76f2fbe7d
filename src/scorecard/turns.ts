// Who is up, and when a game is over.
import { range } from '../lists.js';
import { isHeldBy, type Place } from '../match/places.js';
import { inMidFrame, isOver, type Position } from '../scoring/rack.js';
import { allSeatsInOrder, placeAt, playersIn, roleIn, teamOf } from './lineups.js';
import { hasBowled, nameAt, playerNamed, positionOf, prebowledScore, progress } from './night.js';
import { type FrameAddress, MOST_GAMES, type Night } from './schemas.js';

/** Where a player stands in the game that they have still to bowl. */
export interface Turn extends FrameAddress {
  readonly position: Position;
}

export const isToBowl = (night: Night, player: number, game: number): boolean =>
  roleIn(night, player, game) === 'bowls' && prebowledScore(night, player, game) === undefined;

/** Nothing for a player who has no ball left to bowl. */
export function turnFor(night: Night, player: number): Turn | undefined {
  const hasBallsLeft = (game: number) =>
    isToBowl(night, player, game) && !isOver(positionOf(night, player, game));
  const game = range(night.game + 1).find(hasBallsLeft);
  if (game === undefined || !night.players[player]) return undefined;
  const position = positionOf(night, player, game);
  return { player, game, frame: position.frame, position };
}

const turnsIn = (night: Night, place: Place): Turn[] =>
  playersIn(night, place)
    .flatMap((player) => turnFor(night, player) ?? [])
    .filter(({ player, game }) => isHeldBy(place, game, nameAt(night, player)));

/** The lowest is up first. */
const URGENCY = { interrupted: 0, inTheRound: 1, usual: 2 };
/** A stage before that of any frame. */
const IN_MID_FRAME = 0;

/** The turn that has just ended. Its player may be gone by now. */
type LastTurn = Pick<FrameAddress, 'game' | 'frame'> & { readonly team?: string };

/**
 * Everyone with a ball to bowl, in the order in which the turn would pass to them. Whoever is in mid-frame comes
 * first. In a match, the team whose turn it was then finishes its round. After that come those furthest behind.
 */
export function queueOf(night: Night, last?: LastTurn): Turn[] {
  const { players, match } = night;
  const stageOf = (turn: Turn) =>
    players[turn.player]?.waitsUntil ?? (inMidFrame(turn.position) ? IN_MID_FRAME : progress(turn));
  function urgencyOf(turn: Turn): number {
    if (stageOf(turn) === IN_MID_FRAME) return URGENCY.interrupted;
    const isInTheRound =
      match && last && teamOf(night, turn.player) === last.team && stageOf(turn) <= progress(last);
    return isInTheRound ? URGENCY.inTheRound : URGENCY.usual;
  }
  return allSeatsInOrder(night)
    .flatMap((seat) => turnsIn(night, placeAt(night, seat)))
    .sort((a, b) => urgencyOf(a) - urgencyOf(b) || stageOf(a) - stageOf(b));
}

export const turnOf = (night: Night): Turn | undefined =>
  night.up === undefined ? queueOf(night)[0] : turnFor(night, playerNamed(night, night.up));

export const withPlayerUp = (night: Night, player: number | undefined): Night => ({
  ...night,
  up: night.players[player ?? -1]?.name,
});

export const withTurnPassed = (night: Night, last: FrameAddress, team = teamOf(night, last.player)): Night =>
  withPlayerUp(night, queueOf(night, { ...last, team })[0]?.player);

/** After any change but a ball, a tap or a skip: whoever was up still is, unless they have left that game. */
export function withTurnKept(before: Night, after: Night): Night {
  const was = turnOf(before);
  const isOpening = before.up === undefined && !after.balls.some(({ game }) => game === after.game);
  if (isOpening) return after;
  if (!was) return withPlayerUp(after, queueOf(after)[0]?.player);
  const player = playerNamed(after, nameAt(before, was.player));
  const goesOn = (turnFor(after, player)?.game ?? Infinity) <= was.game;
  return goesOn ? withPlayerUp(after, player) : withTurnPassed(after, was, teamOf(before, was.player));
}

export function isInMidFrame(night: Night, player: number): boolean {
  const turn = turnFor(night, player);
  return turn !== undefined && inMidFrame(turn.position);
}

export function isInMidGame(night: Night, player: number): boolean {
  const turn = turnFor(night, player);
  return turn !== undefined && hasBowled(night, player, turn.game);
}

export const queueOfTeam = (night: Night, team: string | undefined): Turn[] =>
  queueOf(night).filter(({ player }) => teamOf(night, player) === team);

const hasBegun = (night: Night, team: string | undefined, game: number): boolean =>
  night.balls.some((ball) => ball.game === game && teamOf(night, ball.player) === team);

/** One who was up only as the first in the order gives way to the new first, until their team has a ball in that game. */
export function withTurnAfterMove(before: Night, after: Night, team: string | undefined): Night {
  const [first] = queueOfTeam(before, team);
  const wasToLeadOff =
    first !== undefined && before.up === nameAt(before, first.player) && !hasBegun(before, team, first.game);
  return wasToLeadOff
    ? withPlayerUp(after, queueOfTeam(after, team)[0]?.player)
    : withTurnKept(before, after);
}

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
  const gamesBowled = range(night.game + 1).findLastIndex((game) => hasBegun(night, team, game)) + 1;
  const ofLane = Math.min(night.game + Number(gameIsOver(night)), ...queueOf(night).map(({ game }) => game));
  return Math.max(gamesBowled, ofLane);
}

const hasGamesLeft = ({ game, match }: Night): boolean => game + 1 < (match?.games ?? MOST_GAMES);

const isAllBowled = (night: Night): boolean => night.players.length > 0 && !turnOf(night);

/** A match goes on even with everybody absent, since their scores count. */
export const canStartNextGame = (night: Night): boolean =>
  isAllBowled(night) &&
  hasGamesLeft(night) &&
  (night.match !== undefined || night.players.some((_, player) => isToBowl(night, player, night.game + 1)));

/** A team that has finished need not wait for the other. */
export const canGoAhead = (night: Night, team: string): boolean =>
  hasGamesLeft(night) &&
  !isAllBowled(night) &&
  queueOfTeam(night, team).length === 0 &&
  hasBegun(night, team, night.game);

export const matchIsOver = (night: Night): boolean =>
  night.match !== undefined && isAllBowled(night) && !hasGamesLeft(night);

/** Once it has no game left, nobody of it can leave or come. */
export const teamBowlsOn = (night: Night, team: string | undefined): boolean =>
  !matchIsOver(night) && gameInHand(night, team) < (night.match?.games ?? MOST_GAMES);
