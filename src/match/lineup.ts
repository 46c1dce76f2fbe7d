// A team as it bowls a match: each bowler's place, and what each of their games counts for.
import { sum } from '../lists.js';
import type { GivenScore } from '../read/players.js';
import { handicapOf } from '../scoring/handicap.js';
import { averageOf } from '../scoring/statistics.js';
import { absentScoreOf, bowlerHandicapIn, less, type Rules } from './rules.js';

export interface LineupScore extends Required<GivenScore> {
  /** What its handicap and its target are worked out from. */
  readonly average: number;
  readonly handicap: number;
  /** The scratch pins that earn a point where there is no opponent. */
  readonly target: number;
}

/** One bowler's night, or a vacancy's. */
export interface LineupRow<Bowler> {
  readonly bowler?: Bowler;
  /** They are not on the team's roster. */
  readonly substitute?: boolean;
  /** In the lineup, from 0. One who takes over in mid-night shares it. */
  readonly place: number;
  /** For each game; nothing where somebody else had the place. */
  readonly scores: readonly (LineupScore | undefined)[];
}

export interface Lineup<Bowler> {
  /** None if the team did not come. */
  readonly rows: readonly LineupRow<Bowler>[];
  /** It forfeits the whole match. */
  readonly forfeits?: boolean;
  /** The points that the league gives it, whatever was bowled. */
  readonly ruling?: number;
}

/** With no pins, an absence or a vacancy scores what the rules say. */
export function lineupScoreOf({ kind, pins }: GivenScore, ownAverage: number, rules: Rules): LineupScore {
  const average = kind === 'vacancy' ? (pins ?? rules.vacancyScore) : ownAverage;
  const rule = bowlerHandicapIn(rules);
  const fixed = rule && kind === 'vacancy' ? rules.vacancyHandicap : undefined;
  return {
    pins: pins ?? (kind === 'vacancy' ? average : absentScoreOf(average, rules)),
    kind,
    average,
    handicap: fixed ?? handicapOf(average, rule),
    target: less(average, rules.byeAllowance),
  };
}

/** A newcomer bowls on the average of the night's own games. With none, it is the vacancy score that stands in. */
export const averageOfNight = (bowledPins: readonly number[]): number | null =>
  averageOf(sum(bowledPins), bowledPins.length);

/** Those places are vacant that a short roster leaves open, and that nobody has filled. */
export const vacanciesAmong = (places: number, { open, filled }: { open: number; filled: number }): number =>
  Math.max(0, Math.min(open, places - filled));

export const isPresent = (score: LineupScore | undefined): boolean =>
  score?.kind === 'bowled' || score?.kind === 'injured';

export const presentIn = (rows: readonly LineupRow<unknown>[], game: number): number =>
  rows.filter(({ scores }) => isPresent(scores[game])).length;

/** With too few bowlers present, or too few of its own, a team forfeits the game. */
export function isLegalIn(rows: readonly LineupRow<unknown>[], game: number, rules: Rules): boolean {
  const { legalLineup = 0, legalRegulars = 0 } = rules;
  const regulars = rows.filter(({ substitute }) => !substitute);
  return presentIn(rows, game) >= legalLineup && presentIn(regulars, game) >= legalRegulars;
}

/** Each row takes the first place that is free in all of the games for which it has something. */
export function placesInLineup(rows: readonly (readonly unknown[])[]): number[] {
  const places: (readonly unknown[])[][] = [];
  const taken: number[] = [];
  for (const games of rows) {
    const overlaps = (other: readonly unknown[]) => other.some((played, game) => played && games[game]);
    const free = places.findIndex((sharing) => !sharing.some(overlaps));
    const place = free < 0 ? places.length : free;
    (places[place] ??= []).push(games);
    taken.push(place);
  }
  return taken;
}
