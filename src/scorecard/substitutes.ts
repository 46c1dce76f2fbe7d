// One bowler in the place of another: which games they may take, their taking them, and their giving them back.
import { range } from '../lists.js';
import {
  changed,
  heldFrom,
  heldIn,
  type Holder,
  holderAs,
  holderIn,
  isHeldBy,
  nameOf,
  type Place,
  roleOf,
  VACANCY,
} from '../match/places.js';
import { nearest } from '../read/names.js';
import { FRAMES } from '../scoring/rack.js';
import { namesIn } from '../text.js';
import {
  isSameSeat,
  placeAt,
  playersIn,
  type Seat,
  seatIn,
  seatOf,
  teamAt,
  teamOf,
  withHolders,
  withoutPlace,
  withPlace,
} from './lineups.js';
import {
  hasBowled,
  hasPlayer,
  listingNamed,
  listingOf,
  nameAt,
  playerNamed,
  prebowledScore,
  withPlayer,
} from './night.js';
import type { Night } from './schemas.js';
import { gameInHand, queueOfTeam, turnFor, turnOf, withPlayerUp, withTurnKept } from './turns.js';

/** One game of one place. */
export interface Spot {
  readonly seat: Seat;
  readonly game: number;
}

export interface Substitute {
  readonly name: string;
  /** In a match that has no league's rules. */
  readonly handicap?: number;
}

/** Where the match does not say how many it has, one more may always come. */
const gamesOf = ({ match, game }: Night): number[] => range(match?.games ?? game + 2);

/** Its holder has begun this game, or has bowled it ahead. */
export const isTaken = (night: Night, place: Place, game: number): boolean =>
  playersIn(night, [holderIn(place, game)]).some(
    (player) => hasBowled(night, player, game) || prebowledScore(night, player, game) !== undefined,
  );

/** The games of this place that somebody else could still bowl. */
export function freeSpots(night: Night, seat: Seat): Spot[] {
  const inHand = gameInHand(night, teamAt(night, seat));
  return gamesOf(night)
    .filter((game) => game >= inHand && !isTaken(night, placeAt(night, seat), game))
    .map((game) => ({ seat, game }));
}

/** The games that stand under this player's name, whether or not they are bowled. A pre-bowl is theirs for good. */
export const spotsOf = (night: Night, player: number): Spot[] =>
  gamesOf(night).flatMap((game) => {
    const seat = seatIn(night, player, game);
    return seat && prebowledScore(night, player, game) === undefined ? { seat, game } : [];
  });

export const fromGame = (spots: readonly Spot[], first: number): Spot[] =>
  spots.filter(({ game }) => game >= first);

/** One who comes when the team is past the middle of a game more likely waits for the next. */
export function likelyFirstGame(night: Night, seat: Seat): number | undefined {
  const [first, next] = freeSpots(night, seat);
  const turns = queueOfTeam(night, teamAt(night, seat)).filter(({ game }) => game === first?.game);
  const isPastTheMiddle = turns.some(({ frame }) => frame > FRAMES / 2);
  return ((isPastTheMiddle && next) || first)?.game;
}

/** Why the bowler of this name cannot have these games, if they cannot. */
export function whyNotFree(night: Night, name: string, spots: readonly Spot[]): string | undefined {
  const player = playerNamed(night, name);
  const own = player < 0 ? undefined : seatOf(night, player);
  if (!own) return undefined;
  if (spots.some(({ seat }) => seat.lineup !== own.lineup))
    return `${name} has a place for ${teamAt(night, own) ?? 'no team'} tonight, and cannot bowl for two.`;
  const clash = spots.find(({ seat, game }) => !isSameSeat(seatIn(night, player, game) ?? seat, seat));
  return clash && `${name} has another place in game ${clash.game + 1}.`;
}

/** They are free, and do not have all of these games already. */
const couldTake = (night: Night, name: string, spots: readonly Spot[]): boolean =>
  !whyNotFree(night, name, spots) &&
  !spots.every(({ seat, game }) => isHeldBy(placeAt(night, seat), game, name));

/** The team's own and the league's substitutes, as far as they are free for these games. */
export function namesOnOffer(night: Night, seat: Seat, spots: readonly Spot[]): string[] {
  const team = teamAt(night, seat);
  const present = night.players.filter((player) => player.team === team);
  const listed = (night.match?.bowlers ?? []).filter((bowler) => (bowler.team ?? team) === team);
  const asOnThePage = (name: string) => nameAt(night, playerNamed(night, name)) || name;
  return [...new Set(namesIn([...present, ...listed]).map(asOnThePage))].filter((name) =>
    couldTake(night, name, spots),
  );
}

/** The bowler of the league, free for these games, whom a name that it does not know may be a slip for. */
export function bowlerMeant(night: Night, name: string, spots: readonly Spot[]): string | undefined {
  if (hasPlayer(night, name) || listingNamed(night, name)) return undefined;
  const { bowlers = [], others = [] } = night.match ?? {};
  return nearest(
    name,
    namesIn([...bowlers, ...others]).filter((listed) => couldTake(night, listed, spots)),
  );
}

/** Why this name cannot be the player's own in another spelling, if it cannot. */
export function whyNoSpelling(night: Night, player: number, name: string): string | undefined {
  const listing = listingOf(night, player);
  const ofName = listingNamed(night, name);
  if (hasPlayer(night, name) && playerNamed(night, name) !== player) return `${name} is another player here.`;
  return listing && ofName && listing !== ofName ? `${name} is another bowler of the league.` : undefined;
}

/** With the balls that are entered for that game, and any score that it was given. */
function withGameHandedOver(night: Night, game: number, from: number, to: number): Night {
  const stated = night.players[from]?.unfinished?.find((each) => each.game === game);
  const balls = night.balls.map((ball) =>
    ball.player === from && ball.game === game ? { ...ball, player: to } : ball,
  );
  if (!stated) return { ...night, balls };
  const given = withPlayer({ ...night, balls }, to, ({ unfinished = [] }) => ({
    unfinished: [...unfinished, stated],
  }));
  return withPlayer(given, from, ({ unfinished }) => ({
    unfinished: unfinished?.filter((each) => each !== stated),
  }));
}

function withSpotTaken(night: Night, { seat, game }: Spot, player: number): Night {
  const held = game === gamesOf(night).at(-1) ? heldFrom : heldIn;
  const old = holderIn(placeAt(night, seat), game);
  const [former = -1] = playersIn(night, [old]);
  // A game that was left unfinished stays so.
  const role = hasBowled(night, former, game) ? roleOf(old) : 'bowls';
  const placed = withPlace(
    night,
    seat,
    held(placeAt(night, seat), game, holderAs(role, nameAt(night, player))),
  );
  if (former === player) return placed;
  return withPlayer(withGameHandedOver(placed, game, former, player), player, ({ replaced = [VACANCY] }) => ({
    replaced: held(replaced, game, old),
  }));
}

/** The one way for a bowler to come into a match. They are new, or come from a bench, or are free again. */
export function takeSpots(night: Night, spots: readonly Spot[], { name, handicap }: Substitute): Night {
  const [first] = spots;
  if (!first || whyNotFree(night, name, spots)) return night;
  const newcomer = { name: listingNamed(night, name)?.name ?? name };
  const present = playerNamed(night, name) < 0 ? { ...night, players: [...night.players, newcomer] } : night;
  const player = playerNamed(present, name);
  let next: Night = withPlayer(present, player, (old) => ({
    team: teamAt(night, first.seat),
    handicap: handicap ?? old.handicap,
  }));
  for (const spot of spots) next = withSpotTaken(next, spot, player);

  const was = night.up === undefined ? undefined : turnOf(night);
  const takesTheTurn =
    was !== undefined &&
    turnFor(next, player)?.game === was.game &&
    spots.some(({ seat, game }) => game === was.game && isSameSeat(seatIn(night, was.player, game), seat));
  return takesTheTurn ? withPlayerUp(next, player) : withTurnKept(night, next);
}

/** Whom the player replaced in this game, unless that one has gone elsewhere since. A game that is over was their absence. */
function formerHolder(night: Night, player: number, game: number): Holder {
  const { replaced = [VACANCY], team } = night.players[player] ?? {};
  const holder = holderIn(replaced, game);
  const former = playerNamed(night, nameOf(holder) ?? '');
  if (former < 0 || night.players[former]?.team !== team || seatIn(night, former, game)) return VACANCY;
  return holderAs(game < gameInHand(night, team) ? 'absent' : roleOf(holder), nameAt(night, former));
}

/** Only for one who has not bowled. Their games go back to whoever had them, or else are vacant. */
export function removePlayer(night: Night, player: number): Night {
  const { name, replaced: own = [VACANCY] } = night.players[player] ?? {};
  const lastGame = Math.max(night.game, own.length);
  const seat = seatOf(night, player);
  const vacated =
    seat && teamOf(night, player) === undefined
      ? withoutPlace(night, seat)
      : withHolders(night, lastGame, (old, game) =>
          nameOf(old) === name ? formerHolder(night, player, game) : old,
        );
  // Whoever replaced them has now replaced the one before.
  const players = night.players.toSpliced(player, 1).map(({ replaced, ...each }) => ({
    ...each,
    replaced:
      replaced &&
      changed(replaced, lastGame, (old, game) => (nameOf(old) === name ? holderIn(own, game) : old)),
  }));
  const balls = night.balls.map((ball) =>
    ball.player > player ? { ...ball, player: ball.player - 1 } : ball,
  );
  return withTurnKept(night, { ...vacated, players, balls });
}
