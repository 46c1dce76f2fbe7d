// What a scorer does only in a match. Each gives the night afterwards, and changes nothing.
import { range } from '../numbers.js';
import { leave, rearranged } from './actions.js';
import { placeWith } from './lineups.js';
import { hasBowled, playerNamed, prebowledScore, teamsOf, withPlayer } from './night.js';
import type { Night } from './schemas.js';
import { gameInHand } from './turns.js';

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
