// What a scorer does to the places themselves. No action here adds a place to a team, or takes one away, but a change of the match.
import { range } from '../lists.js';
import {
  changed,
  holderAs,
  holderIn,
  holdersOf,
  nameOf,
  type Place,
  placeOf,
  roleOf,
  VACANCY,
} from '../match/places.js';
import {
  gamesStated,
  lineupOf,
  placeAt,
  playersIn,
  roleIn,
  type Seat,
  seatOf,
  seatsInOrder,
  teamAt,
  teamLineupsOf,
  withHolders,
  withLineup,
  withoutPlace,
  withOwnPlace,
  withPlace,
} from './lineups.js';
import { gameOf, hasBowled, listingOf, nameAt, teamsOf, withPlayer } from './night.js';
import type { Night, NightMatch } from './schemas.js';
import { isTaken } from './substitutes.js';
import { gameInHand, withTurnAfterMove, withTurnKept } from './turns.js';

const isVacant = (place: Place): boolean => holdersOf(place).length === 0;

const swapped = <Item>(items: readonly Item[], one: number, other: number): Item[] =>
  items.map((item, at) => items[at === one ? other : at === other ? one : at] ?? item);

/** Who meets whom is fixed once anybody has finished a game. So it stays while an absentee catches up. */
const isPairingFixed = (night: Night): boolean =>
  night.game > 0 ||
  night.players.some((_, player) => gameOf(night, player, 0).complete) ||
  teamsOf(night).some((team) => gameInHand(night, team) > 0);

/** Swaps a place's turn with the one above (-1) or below (1). Until the pairing is fixed, it meets another opponent too. */
export function move(night: Night, seat: Seat, by: -1 | 1): Night {
  const team = teamAt(night, seat);
  const keepsOpponent = team === undefined || isPairingFixed(night);
  const moved = withLineup(night, seat.lineup, (lineup) => {
    const at = lineup.order.indexOf(seat.place);
    const other = lineup.order[at + by];
    if (other === undefined) return lineup;
    return keepsOpponent
      ? { ...lineup, order: swapped(lineup.order, at, at + by) }
      : { ...lineup, places: swapped(lineup.places, seat.place, other) };
  });
  return withTurnAfterMove(night, moved, team);
}

/** Where a place would go on the other team: to a vacancy, or else opposite. */
export function seatOnOtherTeam(night: Night, { lineup, place }: Seat): Seat {
  const vacancy = night.lineups[1 - lineup]?.places.findIndex(isVacant) ?? -1;
  return { lineup: 1 - lineup, place: vacancy < 0 ? place : vacancy };
}

function withPlaceOnTeam(night: Night, seat: Seat, place: Place): Night {
  let next = withPlace(night, seat, place);
  for (const player of playersIn(night, place))
    next = withPlayer(next, player, () => ({ team: teamAt(night, seat) }));
  return next;
}

/** Nobody can bowl for both teams, so neither place may have a holder who has another too. */
export function canChangeSides(night: Night, seat: Seat): boolean {
  const places = night.lineups.flatMap((lineup) => lineup.places);
  const hasOnePlace = (name: string) =>
    places.filter((place) => holdersOf(place).includes(name)).length === 1;
  return [seat, seatOnOtherTeam(night, seat)].every((each) =>
    holdersOf(placeAt(night, each)).every(hasOnePlace),
  );
}

/** The two places change teams, with all who have held them. */
export function changeSides(night: Night, seat: Seat): Night {
  if (!canChangeSides(night, seat)) return night;
  const other = seatOnOtherTeam(night, seat);
  const next = withPlaceOnTeam(
    withPlaceOnTeam(night, other, placeAt(night, seat)),
    seat,
    placeAt(night, other),
  );
  return withTurnKept(night, next);
}

/** One who has not bowled, and is on the league's roster, can wait on the bench. Any other must be asked about. */
function withPlaceDropped(night: Night, seat: Seat): Night {
  let next = withoutPlace(night, seat);
  for (const player of playersIn(night, placeAt(night, seat))) {
    const name = nameAt(night, player);
    if (!hasBowled(night, player) && listingOf(night, player)?.team !== undefined) continue;
    const own = gamesStated(night).map((game) => holderAs(roleIn(night, player, game) ?? 'absent', name));
    const inNoOtherPlace = withHolders(next, night.game, (old) => (nameOf(old) === name ? VACANCY : old));
    next = withOwnPlace(inNoOtherPlace, placeOf(own));
  }
  return next;
}

/** Gives each team as many places as the match has. Vacant ones are the first to go, and then the last. */
export function withPlacesOfMatch(night: Night): Night {
  const wanted = night.match?.lineup ?? 0;
  const inOrder = teamsOf(night).flatMap((name) => night.lineups.filter(({ team }) => team === name));
  let next = { ...night, lineups: [...inOrder, ...night.lineups.filter(({ team }) => team === undefined)] };
  for (const lineup of inOrder.keys()) {
    const placesNow = () => next.lineups[lineup]?.places ?? [];
    while (placesNow().length > wanted) {
      const vacancy = placesNow().findLastIndex(isVacant);
      const seat = { lineup, place: vacancy < 0 ? placesNow().length - 1 : vacancy };
      next = withPlaceDropped(next, seat);
    }
    const added = range(wanted).slice(placesNow().length);
    next = withLineup(next, lineup, ({ team, places, order }) => ({
      team,
      places: [...places, ...added.map((): Place => [VACANCY])],
      order: [...order, ...added],
    }));
  }
  return next;
}

export const withMatch = (night: Night, match: NightMatch): Night =>
  withTurnKept(night, withPlacesOfMatch({ ...night, match }));

/** The most that a team needs for those who have places now. */
export function fewestPlaces(night: Night): number {
  if (!night.match) return Math.ceil(night.players.length / 2);
  return Math.max(
    0,
    ...teamLineupsOf(night).map(({ places }) => places.filter((place) => !isVacant(place)).length),
  );
}

export interface OwnMatch {
  readonly teams: readonly [string, string];
  readonly games: number;
  /** At least `fewestPlaces`. */
  readonly lineup: number;
  readonly vacancyScore?: number;
}

/** Makes the night a match with no league, whose players are dealt out, half to each team. Or changes such a match. */
export function setUpMatch(night: Night, { teams, ...terms }: OwnMatch): Night {
  const everybody = seatsInOrder(night, 0).map((seat) => placeAt(night, seat));
  const half = Math.ceil(everybody.length / 2);
  const dealt = [lineupOf(teams[0], everybody.slice(0, half)), lineupOf(teams[1], everybody.slice(half))];
  const oldNames = teamsOf(night);
  const renamed = (team: string | undefined) => teams[oldNames.indexOf(team ?? '')];
  const lineups =
    oldNames.length > 0 ? night.lineups.map((lineup) => ({ ...lineup, team: renamed(lineup.team) })) : dealt;
  const players = night.players.map((player) => {
    const own = dealt.find(({ places }) => places.flatMap(holdersOf).includes(player.name));
    return { ...player, team: oldNames.length > 0 ? renamed(player.team) : own?.team, cells: undefined };
  });
  const match = { teams: teams.map((name) => ({ name })), ...terms };
  return withTurnKept(night, withPlacesOfMatch({ ...night, players, lineups, match }));
}

/** The games that an unplaced bowler has bowled, or is to bowl. */
const claims = (night: Night, player: number, game: number): boolean =>
  roleIn(night, player, game) === 'bowls' || hasBowled(night, player, game);

/** The places of their team in which nobody else has bowled any of those games. */
export function seatsOpenTo(night: Night, player: number): Seat[] {
  const lineup = night.lineups.findIndex(({ team }) => team === night.players[player]?.team);
  const isOpen = (seat: Seat) =>
    range(night.game + 1).every(
      (game) => !claims(night, player, game) || !isTaken(night, placeAt(night, seat), game),
    );
  return seatsInOrder(night, lineup).filter(isOpen);
}

/** Says whose place an unplaced bowler took. With none, their games count for no team. */
export function placeUnplaced(night: Night, player: number, seat: Seat | undefined): Night {
  const own = seatOf(night, player);
  if (!seat || !own) return withPlayer(night, player, () => ({ team: undefined }));
  const theirs = placeAt(night, own);
  const place = changed(placeAt(night, seat), Math.max(night.game, theirs.length), (old, game) =>
    claims(night, player, game) ? holderAs(roleOf(holderIn(theirs, game)), nameAt(night, player)) : old,
  );
  return withTurnKept(night, withoutPlace(withPlace(night, seat, place), own));
}
