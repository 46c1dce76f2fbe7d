// Who has which place on which team, game by game.
import { range } from '../lists.js';
import { holderIn, holdersOf, nameOf, type Place, type Role, roleOf, VACANCY } from '../match/places.js';
import { isOver } from '../scoring/rack.js';
import { hasBowled, nameAt, playerNamed, positionOf, prebowledScore } from './night.js';
import type { Lineup, Night } from './schemas.js';

/** One place of one lineup. */
export interface Seat {
  readonly lineup: number;
  readonly place: number;
}

export const lineupOf = (team: string | undefined, places: Place[]): Lineup => ({
  team,
  places,
  order: range(places.length),
});

export const teamLineupsOf = ({ lineups }: Night): Lineup[] =>
  lineups.filter(({ team }) => team !== undefined);

/** A player has at most one all night. Nothing for one on the bench. */
export function seatOf(night: Night, player: number): Seat | undefined {
  const name = nameAt(night, player);
  for (const [lineup, { places }] of night.lineups.entries()) {
    const place = places.findIndex((holders) => holders.some((holder) => nameOf(holder) === name));
    if (place >= 0) return { lineup, place };
  }
  return undefined;
}

export const placeAt = ({ lineups }: Night, seat: Seat | undefined): Place =>
  (seat && lineups[seat.lineup]?.places[seat.place]) ?? [VACANCY];

export function withLineup(night: Night, index: number, change: (old: Lineup) => Lineup): Night {
  return { ...night, lineups: night.lineups.map((old, at) => (at === index ? change(old) : old)) };
}

export const withPlace = (night: Night, { lineup, place }: Seat, holders: Place): Night =>
  withLineup(night, lineup, (old) => ({ ...old, places: old.places.with(place, holders) }));

/** Among those with no team, where there are as many places as players. */
export function withOwnPlace(night: Night, place: Place): Night {
  const { places = [], order = [] } = night.lineups.find(({ team }) => team === undefined) ?? {};
  const others = { places: [...places, place], order: [...order, places.length] };
  return { ...night, lineups: [...teamLineupsOf(night), others] };
}

export function withoutPlace(night: Night, { lineup, place }: Seat): Night {
  const { lineups } = withLineup(night, lineup, (old) => ({
    ...old,
    places: old.places.toSpliced(place, 1),
    order: old.order.flatMap((other) => (other === place ? [] : other - Number(other > place))),
  }));
  return { ...night, lineups: lineups.filter(({ team, places }) => team !== undefined || places.length > 0) };
}

/** The team for which their games count. */
export const teamOf = (night: Night, player: number): string | undefined =>
  night.lineups[seatOf(night, player)?.lineup ?? -1]?.team;

/** Nothing if somebody else has their place in this game. */
export function roleIn(night: Night, player: number, game: number): Role | undefined {
  const holder = holderIn(placeAt(night, seatOf(night, player)), game);
  return nameOf(holder) === nameAt(night, player) ? roleOf(holder) : undefined;
}

/** For the games that are still to come. */
export const lastRoleOf = (night: Night, player: number): Role | undefined => roleIn(night, player, Infinity);

export const playersIn = (night: Night, place: Place): number[] =>
  holdersOf(place).map((name) => playerNamed(night, name));

export const seatsInOrder = ({ lineups }: Night, lineup: number): Seat[] =>
  lineups[lineup]?.order.map((place) => ({ lineup, place })) ?? [];

/** Everyone who has a place. */
export const bowlingOrder = (night: Night): number[] =>
  night.lineups
    .flatMap((_, lineup) => seatsInOrder(night, lineup))
    .flatMap((seat) => playersIn(night, placeAt(night, seat)));

export const benchOf = (night: Night, team: string | undefined): number[] =>
  range(night.players.length).filter(
    (player) => night.players[player]?.team === team && !seatOf(night, player),
  );

/** An older page let a team have a bowler too many. Such a one bowls on with no team, until the scorer says whose place they took. */
export const unplacedPlayers = (night: Night): number[] =>
  range(night.players.length).filter(
    (player) =>
      night.match &&
      night.players[player]?.team !== undefined &&
      seatOf(night, player) &&
      !teamOf(night, player),
  );

/** An absent score stands in for them. */
export const isAbsent = (night: Night, player: number, game: number): boolean =>
  roleIn(night, player, game) === 'absent' &&
  teamOf(night, player) !== undefined &&
  !hasBowled(night, player, game) &&
  prebowledScore(night, player, game) === undefined;

/** Begun, and then left. */
export const isLeftUnfinished = (night: Night, player: number, game: number): boolean =>
  roleIn(night, player, game) === 'absent' &&
  hasBowled(night, player, game) &&
  !isOver(positionOf(night, player, game));
