// Who has which place on which team, game by game.
import { range } from '../lists.js';
import {
  changed,
  type Holder,
  holderIn,
  holdersOf,
  isHeldBy,
  nameOf,
  type Place,
  type Role,
  roleOf,
  VACANCY,
} from '../match/places.js';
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

export const isSameSeat = (one: Seat | undefined, other: Seat): boolean =>
  one?.lineup === other.lineup && one.place === other.place;

function seatWhere({ lineups }: Night, isWanted: (place: Place) => boolean): Seat | undefined {
  for (const [lineup, { places }] of lineups.entries()) {
    const place = places.findIndex(isWanted);
    if (place >= 0) return { lineup, place };
  }
  return undefined;
}

/** A player has at most one in a game, and all their seats are in one lineup. */
export const seatIn = (night: Night, player: number, game: number): Seat | undefined =>
  seatWhere(night, (place) => isHeldBy(place, game, nameAt(night, player)));

/** The games that the places tell apart. The last of them stands for all later ones too. */
export const gamesStated = ({ lineups }: Night): number[] =>
  range(Math.max(0, ...lineups.flatMap(({ places }) => places.map(({ length }) => length))));

/** The last that they hold. Nothing for one on the bench. */
export function seatOf(night: Night, player: number): Seat | undefined {
  const last = gamesStated(night).findLast((game) => seatIn(night, player, game));
  return last === undefined ? undefined : seatIn(night, player, last);
}

export const teamAt = ({ lineups }: Night, { lineup }: Seat): string | undefined => lineups[lineup]?.team;

export const placeAt = ({ lineups }: Night, seat: Seat | undefined): Place =>
  (seat && lineups[seat.lineup]?.places[seat.place]) ?? [VACANCY];

export function withLineup(night: Night, index: number, change: (old: Lineup) => Lineup): Night {
  return { ...night, lineups: night.lineups.map((old, at) => (at === index ? change(old) : old)) };
}

export const withPlace = (night: Night, { lineup, place }: Seat, holders: Place): Night =>
  withLineup(night, lineup, (old) => ({ ...old, places: old.places.with(place, holders) }));

/** `holderFor` is asked about every place, as `changed` asks about one. */
export function withHolders(
  night: Night,
  lastGame: number,
  holderFor: (old: Holder, game: number) => Holder,
): Night {
  const lineups = night.lineups.map((lineup) => ({
    ...lineup,
    places: lineup.places.map((place) => changed(place, lastGame, holderFor)),
  }));
  return { ...night, lineups };
}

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
export function teamOf(night: Night, player: number): string | undefined {
  const name = nameAt(night, player);
  const seat = seatWhere(night, (place) => place.some((holder) => nameOf(holder) === name));
  return night.lineups[seat?.lineup ?? -1]?.team;
}

/** Nothing if they have no place in this game. */
export function roleIn(night: Night, player: number, game: number): Role | undefined {
  const seat = seatIn(night, player, game);
  return seat && roleOf(holderIn(placeAt(night, seat), game));
}

export const playersIn = (night: Night, place: Place): number[] =>
  holdersOf(place).map((name) => playerNamed(night, name));

export const seatsInOrder = ({ lineups }: Night, lineup: number): Seat[] =>
  lineups[lineup]?.order.map((place) => ({ lineup, place })) ?? [];

export const allSeatsInOrder = (night: Night): Seat[] =>
  night.lineups.flatMap((_, lineup) => seatsInOrder(night, lineup));

/** Those who are listed with this place, which is the last that they hold. */
export const playersAt = (night: Night, seat: Seat): number[] =>
  playersIn(night, placeAt(night, seat)).filter((player) => isSameSeat(seatOf(night, player), seat));

/** Everyone who has a place. */
export const bowlingOrder = (night: Night): number[] =>
  allSeatsInOrder(night).flatMap((seat) => playersAt(night, seat));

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
