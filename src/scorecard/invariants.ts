// What holds of every night. One that comes from storage or a file is checked against this.
import { holderIn, holdersOf, nameOf } from '../match/places.js';
import { bowl, type Position, startOf } from '../scoring/rack.js';
import { gamesStated, roleIn, teamLineupsOf } from './lineups.js';
import { playerNamed, teamsOf } from './night.js';
import type { Night } from './schemas.js';
import { turnFor } from './turns.js';

/** Each ball is possible, and is in a game whose place its player holds. */
function ballsArePossible(night: Night): boolean {
  const positions = new Map<string, Position>();
  for (const { player, game, frame, ball } of night.balls) {
    const position = positions.get(`${player} ${game}`);
    const step = bowl(position ?? startOf(night.scoring), ball);
    if (step?.from.frame !== frame || game > night.game) return false;
    if (!position && !(night.players[player] && roleIn(night, player, game))) return false;
    positions.set(`${player} ${game}`, step.to);
  }
  return true;
}

const areDistinct = (names: readonly string[]): boolean => new Set(names).size === names.length;

/** Nobody is in two lineups, or has two places in one game. */
function nobodyIsTwice(night: Night): boolean {
  const places = night.lineups.flatMap((lineup) => lineup.places);
  return (
    areDistinct(night.lineups.flatMap((lineup) => holdersOf(lineup.places.flat()))) &&
    gamesStated(night).every((game) =>
      areDistinct(places.flatMap((own) => nameOf(holderIn(own, game)) ?? [])),
    )
  );
}

/** Each team has exactly its places. */
function lineupsAreWhole(night: Night): boolean {
  const { lineups, players, match } = night;
  const holders = lineups.flatMap(({ team, places }) =>
    places.flatMap(holdersOf).map((name) => ({ name, team })),
  );
  const isOwnTeam = ({ name, team }: (typeof holders)[number]) =>
    players.some((player) => player.name === name && (team === undefined || player.team === team));
  const isOnABench = ({ team }: Night['players'][number]) => teamsOf(night).some((name) => name === team);
  return (
    JSON.stringify(teamLineupsOf(night).map(({ team }) => team)) === JSON.stringify(teamsOf(night)) &&
    teamLineupsOf(night).every(({ places }) => places.length === match?.lineup) &&
    lineups.every(
      ({ places, order }) => order.length === places.length && places.every((_, at) => order.includes(at)),
    ) &&
    holders.every(isOwnTeam) &&
    players.every((player) => isOnABench(player) || holders.some(({ name }) => name === player.name))
  );
}

export const followsTheRules = (night: Night): boolean =>
  lineupsAreWhole(night) &&
  nobodyIsTwice(night) &&
  ballsArePossible(night) &&
  (night.up === undefined || turnFor(night, playerNamed(night, night.up)) !== undefined);
