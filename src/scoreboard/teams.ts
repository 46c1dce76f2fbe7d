// The teams of each night, their totals, and who met whom.
import { groupBy, groupsOf } from '../lists.js';
import { pairOf } from '../read/lanes.js';
import { nameKey } from '../read/names.js';
import { teamTotalOf } from '../scoring/handicap.js';
import { hasHandicap, type NightLabel, type Score } from './scores.js';

/** A team's game or series. */
export interface Total {
  readonly scores: readonly Score[];
  readonly scratch: number;
  /** Null unless every score in it has a handicap. */
  readonly handicap: number | null;
  readonly withHandicap: number | null;
  /** An absence has no score, a game is unfinished, or the opponents have more scores. */
  readonly incomplete: boolean;
}

export interface NightTeam {
  readonly name: string;
  readonly scores: readonly Score[];
  /** By the game's number. */
  readonly games: ReadonlyMap<number, Total>;
  readonly series: Total;
}

/** The teams on one pair of lanes, or all those of a night that have no lanes. */
export interface LaneGroup {
  readonly lanes?: string;
  readonly teams: readonly NightTeam[];
  /** They are two teams that met. */
  readonly isMatch: boolean;
}

export interface TeamNight {
  readonly night?: NightLabel;
  /** In the file's order. */
  readonly teams: readonly NightTeam[];
  readonly groups: readonly LaneGroup[];
  readonly withoutTeam: readonly Score[];
}

function totalOf(scores: readonly Score[], isShort = false): Total {
  const counted = scores.filter(({ pins }) => pins !== undefined);
  const ofBowlers = counted.map(({ pins = 0, handicap = 0 }) => ({ pins, handicap }));
  const games = groupsOf(counted, ({ night, number }) => `${night.order} ${number}`);
  const ofTeam = games.map(([first]) => ({ pins: 0, handicap: first?.teamHandicap ?? 0 }));
  const { scratch, handicap, total } = teamTotalOf([...ofBowlers, ...ofTeam]);
  const isHandicapped = counted.every(hasHandicap);
  return {
    scores,
    scratch,
    handicap: isHandicapped ? handicap : null,
    withHandicap: isHandicapped ? total : null,
    incomplete: isShort || scores.some(({ pins, game }) => pins === undefined || game?.complete === false),
  };
}

function teamOf(scores: readonly Score[], opponents: readonly Score[] = []): NightTeam {
  const [own, theirs] = [groupBy(scores, ({ number }) => number), groupBy(opponents, ({ number }) => number)];
  const numbers = [...new Set([...own.keys(), ...theirs.keys()])].sort((a, b) => a - b);
  const isShortIn = (number: number) => (own.get(number)?.length ?? 0) < (theirs.get(number)?.length ?? 0);
  const games = new Map(numbers.map((number) => [number, totalOf(own.get(number) ?? [], isShortIn(number))]));
  return { name: scores[0]?.team ?? '', scores, games, series: totalOf(scores, numbers.some(isShortIn)) };
}

function pairOfTeam(scores: readonly Score[]): string | undefined {
  const lanes = scores.find((score) => score.lanes)?.lanes;
  return lanes && pairOf(lanes);
}

/** Two teams met if they share a pair of lanes, or if they are the only two and no lanes part them. */
function laneGroupsOf(teams: readonly (readonly Score[])[]): LaneGroup[] {
  const pairs = new Set(teams.flatMap((team) => pairOfTeam(team) ?? []));
  const areOnlyTwo = teams.length === 2 && pairs.size < 2;
  const groups = areOnlyTwo ? new Map([[[...pairs][0], teams]]) : groupBy(teams, pairOfTeam);
  return Array.from(groups, ([lanes, own]) => {
    const isMatch = own.length === 2 && (areOnlyTwo || lanes !== undefined);
    return { lanes, isMatch, teams: own.map((scores, side) => teamOf(scores, isMatch ? own[1 - side] : [])) };
  }).sort((a, b) => parseInt(a.lanes ?? '') - parseInt(b.lanes ?? '') || 0);
}

/** `scores` are those of one night. */
export function teamNightOf(scores: readonly Score[]): TeamNight {
  const onTeams = scores.filter(({ team }) => team);
  const byTeam = groupsOf(onTeams, ({ team = '' }) => nameKey(team));
  const groups = laneGroupsOf(byTeam);
  const placeInFile = (team: NightTeam) => byTeam.findIndex((own) => own === team.scores);
  return {
    night: scores[0]?.night,
    teams: groups.flatMap(({ teams }) => teams).sort((a, b) => placeInFile(a) - placeInFile(b)),
    groups,
    withoutTeam: scores.filter(({ team }) => !team),
  };
}

/** A team over all its nights. */
export interface TeamSeries {
  readonly name: string;
  readonly games: readonly number[];
  readonly series: number;
  readonly handicapSeries: number | null;
  readonly incomplete: boolean;
}

export function teamSeriesOf(nights: readonly TeamNight[]): TeamSeries[] {
  const teams = nights.flatMap((night) => night.teams);
  return groupsOf(teams, ({ name }) => nameKey(name)).map((own) => {
    const { scratch, withHandicap } = totalOf(own.flatMap(({ scores }) => scores));
    const games = own.flatMap((team) => [...team.games.values()]);
    return {
      name: own[0]?.name ?? '',
      games: games.flatMap((game) => (game.scores.length > 0 ? game.scratch : [])),
      series: scratch,
      handicapSeries: withHandicap,
      incomplete: own.some(({ series }) => series.incomplete),
    };
  });
}
