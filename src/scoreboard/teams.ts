// The teams of each night, their totals, and who met whom.
import { groupBy } from '../numbers.js';
import { pairOf } from '../read/lanes.js';
import { nameKey } from '../read/names.js';
import { teamTotalOf } from '../scoring/team-total.js';
import type { Night, Score } from './scores.js';

/** A team's game or series. */
export interface Total {
  readonly scratch: number;
  /** Null unless every score in it has a handicap. */
  readonly handicap: number | null;
  readonly withHandicap: number | null;
  /** An absence has no score, or a game is unfinished. */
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
}

export interface TeamNight {
  readonly night?: Night;
  /** In the file's order. */
  readonly teams: readonly NightTeam[];
  readonly groups: readonly LaneGroup[];
  readonly withoutTeam: readonly Score[];
}

function totalOf(scores: readonly Score[]): Total {
  const counted = scores.filter(({ pins }) => pins !== undefined);
  const { scratch, handicap, total } = teamTotalOf(
    counted.map(({ pins = 0, handicap = 0 }) => ({ pins, handicap })),
  );
  const hasHandicap = counted.every((score) => score.handicap !== undefined);
  return {
    scratch,
    handicap: hasHandicap ? handicap : null,
    withHandicap: hasHandicap ? total : null,
    incomplete: scores.some(({ pins, game }) => pins === undefined || game?.complete === false),
  };
}

function teamOf(scores: readonly Score[]): NightTeam {
  const byGame = groupBy(
    scores.toSorted((a, b) => a.number - b.number),
    ({ number }) => number,
  );
  const games = new Map(Array.from(byGame, ([number, own]) => [number, totalOf(own)]));
  return { name: scores[0]?.team ?? '', scores, games, series: totalOf(scores) };
}

const pairOfTeam = ({ scores }: NightTeam): string => pairOf(scores.find(({ lanes }) => lanes)?.lanes ?? '');

/** `scores` are those of one night. */
export function teamNightOf(scores: readonly Score[]): TeamNight {
  const byTeam = groupBy(
    scores.filter(({ team }) => team),
    ({ team = '' }) => nameKey(team),
  );
  const teams = [...byTeam.values()].map(teamOf);
  const groups = Array.from(groupBy(teams, pairOfTeam), ([lanes, teams]) => ({
    lanes: lanes || undefined,
    teams,
  }));
  return {
    night: scores[0]?.night,
    teams,
    groups: groups.sort((a, b) => parseInt(a.lanes ?? '') - parseInt(b.lanes ?? '') || 0),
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
  const byTeam = groupBy(
    nights.flatMap(({ teams }) => teams),
    ({ name }) => nameKey(name),
  );
  return Array.from(byTeam.values(), (own) => {
    const { scratch, withHandicap } = totalOf(own.flatMap(({ scores }) => scores));
    return {
      name: own[0]?.name ?? '',
      games: own.flatMap(({ games }) => Array.from(games.values(), (game) => game.scratch)),
      series: scratch,
      handicapSeries: withHandicap,
      incomplete: own.some(({ series }) => series.incomplete),
    };
  });
}
