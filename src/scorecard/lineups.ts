// Who has which place on which team, game by game.
import { groupBy, groupsOf, range } from '../lists.js';
import { hasBowled, misses, teamsOf } from './night.js';
import { MOST_PLAYERS, type Night } from './schemas.js';

/** A bowler, and any substitutes who follow them. */
type Place = readonly number[];

export interface TeamLineup {
  /** None for players who are on no team of a match. */
  readonly team?: string;
  readonly places: readonly Place[];
}

function placesOf({ players }: Night, members: readonly number[]): Place[] {
  const keyOf = (player: number) => players[player]?.place ?? `alone ${player}`;
  return groupsOf(members, keyOf);
}

/** Each team of the match, even one with nobody in it, and then the other players. */
export function lineupsOf(night: Night): TeamLineup[] {
  const teams = teamsOf(night);
  const members = groupBy(range(night.players.length), (player) =>
    teams.find((team) => team === night.players[player]?.team),
  );
  return [...teams, ...(members.has(undefined) ? [undefined] : [])].map((team) => ({
    team,
    places: placesOf(night, members.get(team) ?? []),
  }));
}

const lineupWith = (night: Night, player: number): TeamLineup =>
  lineupsOf(night).find(({ places }) => places.flat().includes(player)) ?? { places: [] };

export const placeWith = (night: Night, player: number): Place =>
  lineupWith(night, player).places.find((place) => place.includes(player)) ?? [];

/** Somebody else in their place is still bowling. */
export const isReplaced = (night: Night, player: number): boolean =>
  placeWith(night, player).some((mate) => mate !== player && !night.players[mate]?.away);

/** Who has bowled this game in this place, or is to. */
const bowlerIn = (night: Night, place: Place, game: number): number | undefined =>
  place.find((player) => !misses(night, player, game) || hasBowled(night, player, game));

/** Whether nobody else has the player's place in this game. */
export const isPlaceFree = (night: Night, player: number, game: number): boolean =>
  (bowlerIn(night, placeWith(night, player), game) ?? player) === player;

/**
 * In a match, a place with no bowler counts as the absence of whoever bowled in it last. If the lineup is full
 * without such places, their bowlers are only sitting out.
 */
function absenteesOf(night: Night, { places }: TeamLineup, game: number): number[] {
  const empty = places.filter((place) => bowlerIn(night, place, game) === undefined);
  const isFull = places.length - empty.length >= (night.match?.lineup ?? Infinity);
  if (!night.match || isFull) return [];
  return empty.flatMap((place) => {
    const earlier = range(game).flatMap((each) => bowlerIn(night, place, each) ?? []);
    return earlier.at(-1) ?? place.slice(0, 1);
  });
}

export const isAbsent = (night: Night, player: number, game: number): boolean =>
  absenteesOf(night, lineupWith(night, player), game).includes(player);

/** They bowl this game, or an absent score stands in for them. */
export const countsIn = (night: Night, player: number, game: number): boolean =>
  !misses(night, player, game) || hasBowled(night, player, game) || isAbsent(night, player, game);

/** How many scores count for the team in this game, if that is more, or fewer, than its league allows. */
export function wrongSizeIn(night: Night, lineup: TeamLineup, game: number): number | undefined {
  const { lineup: most, teams = [] } = night.match ?? {};
  if (most === undefined) return undefined;
  const fewest = most - (teams.find(({ name }) => name === lineup.team)?.openPlaces ?? 0);
  const size = lineup.places.flat().filter((player) => countsIn(night, player, game)).length;
  return size > most || size < fewest ? size : undefined;
}

/**
 * A team's players as a league takes them: each in the first place that is free in their games. Those who
 * start later come later, so that they never move those who have bowled already.
 */
export function inOrderOfPoints(night: Night, { places }: TeamLineup): number[] {
  const startedAt = (player: number) => night.players[player]?.startedAt ?? MOST_PLAYERS;
  const firstGame = (player: number) =>
    range(night.game + 2).findIndex((game) => game > night.game || countsIn(night, player, game));
  return places.flat().sort((a, b) => firstGame(a) - firstGame(b) || startedAt(a) - startedAt(b));
}
