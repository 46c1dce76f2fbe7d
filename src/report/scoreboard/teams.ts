// The teams of each night, their totals, and who met whom.
import { groupBy, sum } from '../../numbers.js';
import { pairOf } from '../../read/lanes.js';
import { nameKey } from '../../read/names.js';
import { teamTotalOf } from '../../scoring/team-total.js';
import type { Appearance, NightScore } from './appearances.js';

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
  readonly members: readonly Appearance[];
  /** By the game's number. */
  readonly games: ReadonlyMap<number, Total>;
  readonly series: Total;
}

/** The teams on one pair of lanes, or all those of a night that have no lanes. */
export interface LaneGroup {
  readonly lanes?: string;
  readonly teams: readonly NightTeam[];
}

function totalOf(scores: readonly NightScore[]): Total {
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

const byTeam = (appearances: readonly Appearance[]): Appearance[][] => [
  ...groupBy(
    appearances.filter(({ team }) => team),
    ({ team = '' }) => nameKey(team),
  ).values(),
];

function teamOf(members: readonly Appearance[]): NightTeam {
  const scores = members.flatMap((member) => member.scores).sort((a, b) => a.number - b.number);
  const games = Array.from(
    groupBy(scores, ({ number }) => number),
    ([number, own]) => [number, totalOf(own)] as const,
  );
  return { name: members[0]?.team ?? '', members, games: new Map(games), series: totalOf(scores) };
}

export const byNight = (appearances: readonly Appearance[]): Appearance[][] =>
  [...groupBy(appearances, ({ night }) => night.order)].sort(([a], [b]) => a - b).map(([, night]) => night);

/** `appearances` are those of one night. */
export function laneGroupsOf(appearances: readonly Appearance[]): LaneGroup[] {
  const lanesOf = ({ members }: NightTeam) => members.find(({ lanes }) => lanes)?.lanes;
  const pairs = groupBy(byTeam(appearances).map(teamOf), (team) => pairOf(lanesOf(team) ?? ''));
  return Array.from(pairs, ([lanes, teams]) => ({ lanes: lanes || undefined, teams })).sort(
    (a, b) => parseInt(a.lanes ?? '') - parseInt(b.lanes ?? '') || 0,
  );
}

/** A team over all its nights. */
export interface TeamSeries {
  readonly name: string;
  readonly games: readonly number[];
  readonly series: number;
  readonly handicapSeries: number | null;
  readonly incomplete: boolean;
}

export const teamSeriesOf = (appearances: readonly Appearance[]): TeamSeries[] =>
  byTeam(appearances).map((members) => {
    const games = byNight(members).flatMap((night) =>
      Array.from(teamOf(night).games.values(), ({ scratch }) => scratch),
    );
    const { name, series } = teamOf(members);
    return {
      name,
      games,
      series: sum(games),
      handicapSeries: series.withHandicap,
      incomplete: series.incomplete,
    };
  });
