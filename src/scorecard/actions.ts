// What a scorer does to a night. Each gives the night afterwards, and changes nothing.
import { range } from '../lists.js';
import { type Ball, bowl } from '../scoring/rack.js';
import { knownAverage } from './figures.js';
import { inOrderOfPoints, isPlaceFree, isReplaced, lineupsOf, placeWith } from './lineups.js';
import { hasBowled, listingOf, playerNamed, prebowledScore, progress, teamsOf, withPlayer } from './night.js';
import type { Night, NightPlayer } from './schemas.js';
import { gameInHand, queueOf, queueOfTeam, turnFor, turnOf } from './turns.js';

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
  const inNextGame = (each: NightPlayer) =>
    each.away ? { ...each, missed: withGame(each.missed, game) } : each;
  return { ...night, game, players: night.players.map(inNextGame) };
}

/** A newcomer joins the game that their team, or the lane, is in. */
export function addPlayer(night: Night, name: string, team?: string, handicap?: number): Night {
  const missed = range(gameInHand(night, team));
  return { ...night, players: [...night.players, { name, team, missed, handicap }] };
}

/** The league's average goes with them, unless the new name has a listing of its own. */
export function rename(night: Night, player: number, name: string): Night {
  const renamed = withPlayer(night, player, () => ({ name }));
  const isAnother =
    listingOf(renamed, player) !== undefined && listingOf(renamed, player) !== listingOf(night, player);
  const kept = listingOf(renamed, player) ? night.players[player]?.average : knownAverage(night, player);
  return withPlayer(renamed, player, () => ({ average: isAnother ? undefined : kept }));
}

/** `order` has the old place of each player who stays. */
const rearranged = (night: Night, order: readonly number[]): Night => ({
  ...night,
  players: order.flatMap((old) => night.players[old] ?? []),
  balls: night.balls.map((each) => ({ ...each, player: order.indexOf(each.player) })),
});

/** Only for a player who has not bowled. */
export const removePlayer = (night: Night, player: number): Night =>
  rearranged(night, range(night.players.length).toSpliced(player, 1));

/** Once a team has finished a game, each of its bowlers has met an opponent, and keeps that one. */
function withOpponentsKept(night: Night, team: string | undefined): Night {
  if (!night.match?.rules || gameInHand(night, team) === 0) return night;
  const order = lineupsOf(night).flatMap((each) => (each.team === team ? inOrderOfPoints(night, each) : []));
  return order.reduce((next, player, startedAt) => withPlayer(next, player, () => ({ startedAt })), night);
}

/** Swaps the player's turn with the one above (-1) or below (1), on the same team. */
export function move(night: Night, player: number, by: -1 | 1): Night {
  const order = lineupsOf(night).flatMap(({ places }) => {
    const from = places.findIndex((place) => place.includes(player));
    const moved = places[from];
    const other = places[from + by];
    return moved && other ? places.with(from, other).with(from + by, moved) : places;
  });
  return rearranged(withOpponentsKept(night, night.players[player]?.team), order.flat());
}

/** The others bowl first. The frame is still owed, and comes up again with the next round. */
export function skipTurn(night: Night, chosen?: number): Night {
  const turn = turnOf(night, chosen);
  const { team, waitsUntil = 0 } = night.players[turn?.player ?? -1] ?? {};
  // The scorer has brought this team up, so it is its next bowler who goes ahead.
  const queueIn = (each: Night) => (chosen !== undefined && team ? queueOfTeam(each, team) : queueOf(each));
  if (!turn || queueIn(night).length < 2) return night;
  for (let until = Math.max(progress(turn), waitsUntil) + 1; ; until++) {
    const skipped = withPlayer(night, turn.player, () => ({ waitsUntil: until }));
    if (queueIn(skipped)[0]?.player !== turn.player) return skipped;
  }
}

/** Whatever they have bowled of their game stays, unfinished. */
export function sitOut(night: Night, player: number): Night {
  const turn = turnFor(night, player);
  return turn
    ? withPlayer(night, player, ({ missed, unfinished }) => ({
        // A score that was given when they left this game before is outdated.
        unfinished: unfinished?.filter(({ game }) => game !== turn.game),
        missed: withGame(missed, turn.game),
        waitsUntil: undefined,
      }))
    : night;
}

export function leave(night: Night, player: number): Night {
  const out = sitOut(night, player);
  return out === night ? withPlayer(night, player, () => ({ away: true })) : leave(out, player);
}

/** Back for the game that their team, or the lane, is in, and for the later ones. */
export function rejoin(night: Night, player: number): Night {
  if (isReplaced(night, player)) return night;
  const first = gameInHand(night, night.players[player]?.team);
  return withPlayer(night, player, ({ missed }) => ({
    away: undefined,
    missed: missed.filter((game) => game < first || !isPlaceFree(night, player, game)),
  }));
}

/** Takes up the last game that they missed. */
export const catchUp = (night: Night, player: number): Night =>
  withPlayer(night, player, ({ missed }) => ({ missed: missed.slice(0, -1) }));

/** The regulars stay, and those who only stood in for them go. */
export function newNight(night: Night, date: string): Night {
  const isStandIn = (player: number) => {
    const listing = listingOf(night, player);
    return placeWith(night, player)[0] !== player || (listing !== undefined && !listing.team);
  };
  const players = night.players.flatMap(({ name }, at) => (isStandIn(at) ? [] : { name, missed: [] }));
  return { scoring: night.scoring, date, players, game: 0, balls: [] };
}

/** Makes the night a match with no league, or renames its teams. Players on no team are dealt out, half to each. */
export function setUpMatch(night: Night, names: readonly [string, string], games: number): Night {
  const oldNames = teamsOf(night);
  const players = night.players.map((player, index) => {
    const half = index < night.players.length / 2 ? 0 : 1;
    return { ...player, team: names[oldNames.indexOf(player.team ?? '')] ?? names[half], cells: undefined };
  });
  return { ...night, match: { teams: names.map((name) => ({ name })), games }, players };
}

/** Their substitutes go with them. */
export function changeSides(night: Night, player: number): Night {
  const team = teamsOf(night).find((name) => name !== night.players[player]?.team);
  return placeWith(night, player).reduce((next, each) => withPlayer(next, each, () => ({ team })), night);
}

/** The first game that somebody else could bowl in this player's place. Nothing if the match has no such game. */
export function firstGameOfSubstitute(night: Night, player: number): number | undefined {
  const place = placeWith(night, player);
  const isTaken = (game: number) =>
    place.some((each) => hasBowled(night, each, game) || prebowledScore(night, each, game) !== undefined);
  let first = gameInHand(night, night.players[player]?.team);
  while (isTaken(first)) first++;
  return first < (night.match?.games ?? Infinity) ? first : undefined;
}

/** `name` takes the player's place from its next game on. It is a new name, or that of one who had the place before. */
export function substitute(night: Night, player: number, name: string): Night {
  const first = firstGameOfSubstitute(night, player);
  const replaced = night.players[player];
  if (first === undefined || !replaced) return night;
  const mates = placeWith(night, player);
  const standIn = { name, team: replaced.team, missed: range(first), startedAt: replaced.startedAt };
  const place = replaced.place ?? Math.max(0, ...night.players.map((each) => each.place ?? 0)) + 1;
  const vacated = mates.reduce((next, each) => withPlayer(leave(next, each), each, () => ({ place })), night);
  const returning = playerNamed(night, name);
  if (returning >= 0)
    return withPlayer(vacated, returning, ({ missed }) => ({
      away: undefined,
      missed: missed.filter((game) => game < first),
    }));
  const joined = { ...vacated, players: [...vacated.players, { ...standIn, place }] };
  const order = range(night.players.length).toSpliced(Math.max(...mates) + 1, 0, night.players.length);
  return rearranged(joined, order);
}

/** For a game that was left unfinished. */
export const stateScore = (night: Night, player: number, game: number, pins: number): Night =>
  withPlayer(night, player, ({ unfinished = [] }) => ({
    unfinished: [...unfinished.filter((each) => each.game !== game), { game, pins }],
  }));
