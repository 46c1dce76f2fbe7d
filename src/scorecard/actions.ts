// What a scorer does to a night. Each gives the night afterwards, and changes nothing.
import { range } from '../numbers.js';
import { type Ball, bowl } from '../scoring/rack.js';
import { isPlaceFree, isReplaced, lineupsOf } from './lineups.js';
import { progress, withPlayer } from './night.js';
import type { Night } from './schemas.js';
import { gameIsOver, queueOf, turnFor, turnOf } from './turns.js';

/** `chosen` bowls it, if the scorer has chosen somebody. */
export function roll(night: Night, ball: Ball, chosen?: number): Night {
  const turn = turnOf(night, chosen);
  if (!turn || !bowl(turn.position, ball)) return night;
  const { player, game, frame } = turn;
  const ready = withPlayer(night, player, () => ({ waitsUntil: undefined }));
  return { ...ready, balls: [...night.balls, { player, game, frame, ball }] };
}

const withGame = (missed: readonly number[], game: number): number[] =>
  [...new Set([...missed, game])].sort((a, b) => a - b);

export function nextGame(night: Night): Night {
  const game = night.game + 1;
  return {
    ...night,
    game,
    players: night.players.map((each) =>
      each.away ? { ...each, missed: withGame(each.missed, game) } : each,
    ),
  };
}

/** A newcomer joins the game that is being bowled or, once that is over, the next. */
export function addPlayer(night: Night, name: string, team?: string, handicap?: number): Night {
  const missed = range(night.game + Number(gameIsOver(night)));
  return { ...night, players: [...night.players, { name, team, missed, handicap }] };
}

export const rename = (night: Night, player: number, name: string): Night =>
  withPlayer(night, player, () => ({ name }));

/** `order` has the old place of each player who stays. */
export const rearranged = (night: Night, order: readonly number[]): Night => ({
  ...night,
  players: order.flatMap((old) => night.players[old] ?? []),
  balls: night.balls.map((each) => ({ ...each, player: order.indexOf(each.player) })),
});

/** Only for a player who has not bowled. */
export const removePlayer = (night: Night, player: number): Night =>
  rearranged(night, range(night.players.length).toSpliced(player, 1));

/** Swaps the player's place with the one above (-1) or below (1), on the same team. */
export function move(night: Night, player: number, by: -1 | 1): Night {
  const order = lineupsOf(night).flatMap(({ places }) => {
    const from = places.findIndex((place) => place.includes(player));
    const [moved, other] = [places[from], places[from + by]];
    return moved && other ? places.with(from, other).with(from + by, moved) : places;
  });
  return rearranged(night, order.flat());
}

/** The others bowl first. The frame is still owed, and comes up again with the next round. */
export function skipTurn(night: Night): Night {
  const [turn, other] = queueOf(night);
  if (!turn || !other) return night;
  let skipped = night;
  for (
    let until = Math.max(progress(turn), night.players[turn.player]?.waitsUntil ?? 0) + 1;
    turnOf(skipped)?.player === turn.player;
    until++
  )
    skipped = withPlayer(night, turn.player, () => ({ waitsUntil: until }));
  return skipped;
}

/** Whatever they have bowled of their game stays, unfinished. */
export function sitOut(night: Night, player: number): Night {
  const turn = turnFor(night, player);
  return turn
    ? withPlayer(night, player, ({ missed }) => ({
        missed: withGame(missed, turn.game),
        waitsUntil: undefined,
      }))
    : night;
}

export function leave(night: Night, player: number): Night {
  const out = sitOut(night, player);
  return out === night ? withPlayer(night, player, () => ({ away: true })) : leave(out, player);
}

/** Back for the game that is being bowled or, once that is over, for the next. */
export function rejoin(night: Night, player: number): Night {
  if (isReplaced(night, player)) return night;
  const joinsNow = !gameIsOver(night) && isPlaceFree(night, player, night.game);
  return withPlayer(night, player, ({ missed }) => ({
    away: undefined,
    missed: joinsNow ? missed.filter((game) => game !== night.game) : missed,
  }));
}

/** Takes up the last game that they missed. */
export const catchUp = (night: Night, player: number): Night =>
  withPlayer(night, player, ({ missed }) => ({ missed: missed.slice(0, -1) }));

export const newNight = ({ scoring, players }: Night, date: string): Night => ({
  scoring,
  date,
  players: players.map(({ name }) => ({ name, missed: [] })),
  game: 0,
  balls: [],
});
