// A night that states no places, but only which games each player missed. A result file is one, and so is what
// releases 1 to 4 saved. This gives it the places that those releases worked out.
import * as z from 'zod/mini';
import { groupsOf, range, withoutUndefined } from '../lists.js';
import { placesInLineup } from '../match/lineup.js';
import { holderAs, placeOf, type Role, VACANCY } from '../match/places.js';
import { lineupOf, withOwnPlace } from './lineups.js';
import { hasBowled, prebowledScore } from './night.js';
import { withPlacesOfMatch } from './places.js';
import {
  type Delivery,
  few,
  flag,
  gameNumber,
  type Lineup,
  MOST_PLAYERS,
  type Night,
  type NightMatch,
  occasionSchema,
  playerSchema,
} from './schemas.js';
import { isInMidFrame, withPlayerUp, withTurnPassed } from './turns.js';

export const loosePlayerSchema = z.extend(playerSchema, {
  /** The games that they do not bowl, or do not finish. */
  missed: z.optional(z.array(gameNumber)),
  /** Has left, and so misses each new game. */
  away: flag,
  /** A bowler and their substitutes have the same number here. */
  place: z.optional(z.int()),
  /** Where they stood in the list when the order of bowling was first changed. */
  startedAt: z.optional(z.int()),
});

export const looseSetUpSchema = z.extend(occasionSchema, { players: few(loosePlayerSchema) });

export type LoosePlayer = z.infer<typeof loosePlayerSchema>;
export type LooseNight = z.infer<typeof looseSetUpSchema> & { balls: Delivery[] };

/** The oldest links and saved matches name their teams only on their players. */
export function withTeams(match: NightMatch, players: readonly { readonly team?: string }[]): NightMatch {
  if (match.teams.length > 0) return match;
  const names = [...new Set(players.flatMap(({ team }) => team ?? []))];
  return { ...match, teams: names.slice(0, 2).map((name) => ({ name })) };
}

/** A player, with what they do in each game. The last entry is for all later games. */
interface Row {
  readonly player: number;
  readonly name: string;
  readonly roles: (Role | undefined)[];
}

/** Each player's row as it would be with a place of their own. */
function ownRows({ players }: LooseNight, night: Night): Row[] {
  const lastStated = Math.max(night.game, ...players.flatMap(({ missed = [] }) => missed));
  return players.map(({ name, missed = [], away }, player) => {
    const misses = (game: number) =>
      (missed.includes(game) || (away && game > night.game)) &&
      prebowledScore(night, player, game) === undefined;
    return { player, name, roles: range(lastStated + 2).map((game) => (misses(game) ? 'absent' : 'bowls')) };
  });
}

/**
 * Of those who shared a place, only one counted in a game. A place with no bowler was the absence of whoever bowled in
 * it last, unless the lineup was full without it.
 */
function rowsThatCount(sharing: readonly Row[][], night: Night): Row[] {
  const bowlerIn = (mates: readonly Row[], game: number) =>
    mates.find(({ player, roles }) => roles[game] === 'bowls' || hasBowled(night, player, game));
  function holderIn(mates: readonly Row[], game: number): Row | undefined {
    const isFull = sharing.filter((each) => bowlerIn(each, game)).length >= (night.match?.lineup ?? Infinity);
    const last = range(game)
      .flatMap((earlier) => bowlerIn(mates, earlier) ?? [])
      .at(-1);
    return bowlerIn(mates, game) ?? (isFull ? undefined : (last ?? mates[0]));
  }
  return sharing.flatMap((mates) =>
    mates.map((row) => ({
      ...row,
      roles: row.roles.map((role, game) =>
        holderIn(mates, game) === row || hasBowled(night, row.player, game) ? role : undefined,
      ),
    })),
  );
}

function lineupOfTeam(team: string, all: readonly Row[], { players }: LooseNight, night: Night): Lineup {
  const members = all.filter(({ player }) => players[player]?.team === team);
  const sharing = groupsOf(members, ({ player }) => players[player]?.place ?? `alone ${player}`);
  const startedAt = ({ player }: Row) => players[player]?.startedAt ?? MOST_PLAYERS;
  const firstGame = ({ roles }: Row) => roles.findIndex(Boolean);
  const rows = rowsThatCount(sharing, night)
    .filter((row) => firstGame(row) >= 0)
    .sort((a, b) => firstGame(a) - firstGame(b) || startedAt(a) - startedAt(b));
  const taken = placesInLineup(rows.map(({ roles }) => roles));
  const groups = groupsOf(rows, (row) => taken[rows.indexOf(row)]);
  const places = groups.map((mates) =>
    placeOf(
      mates[0].roles.map((_, game) => {
        const holder = mates.find(({ roles }) => roles[game]);
        return holder ? holderAs(holder.roles[game] ?? VACANCY, holder.name) : VACANCY;
      }),
    ),
  );
  const inList = (place: number) => groups[place]?.[0].player ?? 0;
  return { ...lineupOf(team, places), order: range(places.length).sort((a, b) => inList(a) - inList(b)) };
}

/** The turn is not yet stated. */
export function inPlaces(loose: LooseNight): Night {
  const { scoring, date, game, balls } = loose;
  const match = loose.match && withTeams(loose.match, loose.players);
  const teams = match?.teams.map(({ name }) => name) ?? [];
  const isOnATeam = (player: number) => teams.some((team) => team === loose.players[player]?.team);
  const players = loose.players.map((each, player) => {
    const team = match && !isOnATeam(player) ? undefined : each.team;
    const looseKeys = { missed: undefined, away: undefined, place: undefined, startedAt: undefined };
    return playerSchema.parse(withoutUndefined({ ...each, ...looseKeys, team }));
  });
  const bare: Night = { scoring, date, match, game, players, lineups: [], balls };
  const rows = ownRows(loose, bare);
  let night = { ...bare, lineups: teams.map((team) => lineupOfTeam(team, rows, loose, bare)) };
  for (const { name, roles } of rows.filter(({ player }) => !isOnATeam(player)))
    night = withOwnPlace(night, placeOf(roles.map((role) => holderAs(role ?? 'absent', name))));
  if (!match) return night;
  const lineup =
    match.lineup ?? Math.max(0, ...night.lineups.flatMap(({ team, places }) => (team ? places.length : [])));
  return withPlacesOfMatch({ ...night, match: { ...match, lineup } });
}

export function withTurnAfterLastBall(night: Night): Night {
  const last = night.balls.at(-1);
  if (!last) return night;
  return isInMidFrame(night, last.player) ? withPlayerUp(night, last.player) : withTurnPassed(night, last);
}
