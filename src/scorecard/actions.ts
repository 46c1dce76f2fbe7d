// What a scorer does as a night goes on. Each action gives the night afterwards, and changes nothing.
// Those that change who has which place are in places.ts and substitutes.ts.
import { heldFrom, type Holder, holderAs, holdersOf, nameOf, type Role, roleOf } from '../match/places.js';
import { type Ball, bowl } from '../scoring/rack.js';
import {
  bowlingOrder,
  lineupOf,
  placeAt,
  roleIn,
  seatOf,
  teamOf,
  withHolders,
  withOwnPlace,
} from './lineups.js';
import { gameOf, listingNamed, listingOf, nameAt, progress, withPlayer } from './night.js';
import type { Night } from './schemas.js';
import {
  gameInHand,
  queueOf,
  queueOfTeam,
  turnFor,
  turnOf,
  withPlayerUp,
  withTurnKept,
  withTurnPassed,
} from './turns.js';

export function roll(night: Night, ball: Ball): Night {
  const turn = turnOf(night);
  const step = turn && bowl(turn.position, ball);
  if (!turn || !step) return night;
  const { player, game, frame } = turn;
  const ready = withPlayer(night, player, () => ({ waitsUntil: undefined }));
  const next = { ...ready, balls: [...night.balls, { player, game, frame, ball }] };
  return step.endsFrame ? withTurnPassed(next, turn) : withPlayerUp(next, player);
}

export const bringUp = (night: Night, player: number): Night =>
  turnFor(night, player) && turnOf(night)?.player !== player ? withPlayerUp(night, player) : night;

/** The others bowl first. The frame is still owed, and comes up again with the next round. */
export function skipTurn(night: Night): Night {
  const turn = turnOf(night);
  if (!turn || queueOf(night).length < 2) return night;
  const { waitsUntil = 0 } = night.players[turn.player] ?? {};
  for (let until = Math.max(progress(turn), waitsUntil) + 1; ; until++) {
    const skipped = withTurnPassed(
      withPlayer(night, turn.player, () => ({ waitsUntil: until })),
      turn,
    );
    if (skipped.up !== nameAt(night, turn.player)) return skipped;
  }
}

/** A team that goes ahead of the other is up. */
export function nextGame(night: Night, team?: string): Night {
  const next = { ...night, game: night.game + 1 };
  const first = team === undefined ? undefined : queueOfTeam(next, team)[0];
  return first ? withPlayerUp(next, first.player) : withTurnKept(night, next);
}

/** Outside a match. A newcomer joins the game that the lane is in. */
export function addPlayer(night: Night, name: string): Night {
  const place = heldFrom([{ absent: name }], gameInHand(night, undefined), { bowls: name });
  return withTurnKept(night, withOwnPlace({ ...night, players: [...night.players, { name }] }, place));
}

/** Another spelling of the same person, who keeps their figures. */
export function rename(night: Night, player: number, name: string): Night {
  const old = nameAt(night, player);
  const listedAs = listingNamed(night, name) ? undefined : listingOf(night, player)?.name;
  const renamedIn = (holder: Holder) => (nameOf(holder) === old ? holderAs(roleOf(holder), name) : holder);
  const { players } = withPlayer(night, player, () => ({ name, listedAs }));
  const next = {
    ...withHolders(night, night.game, renamedIn),
    players: players.map((each) => ({ ...each, replaced: each.replaced?.map(renamedIn) })),
    up: night.up === old ? name : night.up,
  };
  // A name that the league lists may have games that were bowled ahead.
  return next.up === undefined || turnOf(next) ? withTurnKept(next, next) : withTurnKept(night, next);
}

/** In those of their games that are chosen. The one after the latest stands for the rest of the night. */
function withRole(night: Night, player: number, role: Role, isChosen: (game: number) => boolean): Night {
  const name = nameAt(night, player);
  const next = withHolders(night, night.game, (old, game) =>
    nameOf(old) === name && isChosen(game) ? holderAs(role, name) : old,
  );
  return withTurnKept(night, next);
}

/** A score that was given when they left this game before is outdated, and so is a turn that they owe. */
const withGameDropped = (night: Night, player: number): Night =>
  withPlayer(night, player, ({ unfinished }) => ({
    unfinished: unfinished?.filter(({ game }) => game !== turnFor(night, player)?.game),
    waitsUntil: undefined,
  }));

/** For their game in hand. Whatever they have bowled of it stays, unfinished. */
export function sitOut(night: Night, player: number): Night {
  const turn = turnFor(night, player);
  if (!turn) return night;
  const next = withRole(night, player, 'absent', (game) => game === turn.game);
  return { ...next, players: withGameDropped(night, player).players };
}

/** For every game that they have not finished. */
export function leave(night: Night, player: number): Night {
  const next = withRole(night, player, 'absent', (game) => !gameOf(night, player, game).complete);
  return { ...next, players: withGameDropped(night, player).players };
}

/** Back for the game that their team, or the lane, is in, and for the later ones. */
export function rejoin(night: Night, player: number): Night {
  const first = gameInHand(night, teamOf(night, player));
  return withRole(night, player, 'bowls', (game) => game >= first);
}

/** The last game that they have missed, or left unfinished. */
export function gameToCatchUp(night: Night, player: number): number | undefined {
  for (let game = night.game; game >= 0; game--)
    if (roleIn(night, player, game) === 'absent' && !gameOf(night, player, game).complete) return game;
  return undefined;
}

export function catchUp(night: Night, player: number): Night {
  const missed = gameToCatchUp(night, player);
  return withRole(night, player, 'bowls', (game) => game === missed);
}

/** The regulars stay, and those who only stood in for them go. */
export function newNight(night: Night, date: string): Night {
  const isRegular = (player: number) => {
    const listing = listingOf(night, player);
    const [starter = nameAt(night, player)] = holdersOf(placeAt(night, seatOf(night, player)));
    return listing ? listing.team !== undefined : starter === nameAt(night, player);
  };
  const inOrder = night.match ? [...night.players.keys()] : bowlingOrder(night);
  const names = inOrder.filter(isRegular).map((player) => nameAt(night, player));
  const lineups =
    names.length > 0
      ? [
          lineupOf(
            undefined,
            names.map((name) => [{ bowls: name }]),
          ),
        ]
      : [];
  return {
    scoring: night.scoring,
    date,
    game: 0,
    players: names.map((name) => ({ name })),
    lineups,
    balls: [],
  };
}

/** For a game that was left unfinished. */
export const stateScore = (night: Night, player: number, game: number, pins: number): Night =>
  withPlayer(night, player, ({ unfinished = [] }) => ({
    unfinished: [...unfinished.filter((each) => each.game !== game), { game, pins }],
  }));
