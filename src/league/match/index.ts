// The arithmetic of one match.
import { range, sum } from '../../numbers.js';
import { type ScoredGame, seriesOf } from '../../scoring/frames.js';
import { averageOf } from '../../scoring/statistics.js';
import { absentScore, handicapOf } from './averages.js';
import { type Attendance, fieldsLineup, openPlaces, placesFilled } from '../night/lineup.js';
import { type Bowler, byName, type Match, pointsAtStake, type Rules, type Team } from '../model.js';
import type { Lineups } from '../night/attendance.js';

/** With no opponent, a team must come this close to each bowler's average. */
export const BYE_ALLOWANCE = 10;

export interface Score {
  readonly pins: number;
  readonly kind: 'bowled' | 'absent' | 'vacancy';
}

/** A row of the recap sheet. A vacancy has no bowler. */
export interface Outing {
  readonly bowler?: Bowler;
  readonly substitute: boolean;
  readonly average: number | null;
  readonly handicap: number | null;
  readonly scores: readonly (Score | undefined)[];
  /** The games bowled, each numbered by its place in the night. */
  readonly games: readonly ScoredGame[];
}

/** One team's part in a match. Each list has a figure for each game, or none if the team fielded no lineup. */
export interface Side {
  readonly team: Team;
  readonly lines: readonly Outing[];
  readonly scratch: readonly number[];
  readonly handicap: readonly number[];
  readonly totals: readonly number[];
  /** The scratch pins that earn a point, where there is no opponent. */
  readonly targets?: readonly number[];
  /** For each game and then the series; none where the match's points are overridden. */
  readonly points: readonly number[];
  readonly won: number;
  readonly lost: number;
  readonly unearned: number;
}

export interface MatchResult {
  readonly match: Match;
  readonly sides: readonly Side[];
}

export type AverageOf = (bowler: Bowler) => number | null;

export const bowledPins = ({ scores }: Pick<Outing, 'scores'>): number[] =>
  scores.flatMap((score) => (score?.kind === 'bowled' ? [score.pins] : []));

/** The figure of each game, then their sum. */
export const withSeries = (games: readonly number[]): number[] =>
  games.length > 0 ? [...games, sum(games)] : [];

function bowlerLine(
  { bowler, substitute, games: places }: Attendance,
  inForce: number | null,
  rules: Rules,
): Outing {
  const games = places.flatMap((game, index) =>
    typeof game === 'object'
      ? [{ score: game.score, complete: game.complete, frames: game.frames, number: index + 1 }]
      : [],
  );
  const average = inForce ?? averageOf(seriesOf(games), games.length);
  const scores = places.map((game): Score | undefined =>
    game === 'absent'
      ? { pins: absentScore(average ?? 0, rules), kind: 'absent' }
      : game && { pins: game.score, kind: 'bowled' },
  );
  return {
    bowler,
    substitute,
    average,
    handicap: average === null ? null : handicapOf(average, rules),
    scores,
    games,
  };
}

/** The roster in its own order, then substitutes. */
export function bowlerLines(
  team: Team,
  lineup: readonly Attendance[],
  inForceOf: AverageOf,
  rules: Rules,
): Outing[] {
  const place = ({ bowler, substitute }: Attendance) =>
    substitute ? team.bowlers.length : team.bowlers.indexOf(bowler);
  return lineup
    .toSorted((a, b) => place(a) - place(b) || byName(a.bowler, b.bowler))
    .map((each) => bowlerLine(each, inForceOf(each.bowler), rules));
}

export function vacancyLines(vacancies: number, rules: Rules): Outing[] {
  const pins = rules.vacancyScore;
  const scores = range(rules.games).map((): Score => ({ pins, kind: 'vacancy' }));
  return range(vacancies).map(() => ({
    substitute: false,
    average: pins,
    handicap: handicapOf(pins, rules),
    scores,
    games: [],
  }));
}

export function scoreMatch(
  match: Match,
  week: number,
  night: Lineups,
  inForceOf: AverageOf,
  rules: Rules,
): MatchResult {
  const teams = match.teams.map((team) => {
    const lineup = night.get(team) ?? [];
    const fielded = fieldsLineup(team, match, lineup);
    const vacancies = fielded
      ? Math.min(openPlaces(team, week, rules), rules.lineup - placesFilled(lineup, 0))
      : 0;
    const lines = [...bowlerLines(team, lineup, inForceOf, rules), ...vacancyLines(vacancies, rules)];
    const perGame = (figure: (line: Outing, score: Score) => number) =>
      range(fielded ? rules.games : 0).map((game) =>
        sum(lines.map((line) => (line.scores[game] ? figure(line, line.scores[game]) : 0))),
      );
    return {
      team,
      lines,
      scratch: perGame((_, score) => score.pins),
      handicap: perGame((line) => line.handicap ?? 0),
      totals: perGame((line, score) => score.pins + (line.handicap ?? 0)),
      targets: perGame((line) => (line.average ?? 0) - BYE_ALLOWANCE),
    };
  });

  const atStake = pointsAtStake(rules);
  const worth = (index: number) => (index < rules.games ? rules.points.game : rules.points.series);
  const sides = teams.map(({ targets, ...side }, index): Side => {
    const override = match.points?.[index];
    if (override !== undefined || side.team === match.forfeit) {
      return { ...side, points: [], won: override ?? 0, lost: atStake - (override ?? 0), unearned: 0 };
    }
    const rival = match.forfeit ? undefined : teams[1 - index];
    const [ours, theirs] = rival ? [side.totals, rival.totals] : [side.scratch, targets];
    const toBeat = withSeries(theirs);
    const points = withSeries(ours).map((pins, at) => {
      const lead = pins - (toBeat[at] ?? 0);
      return lead < 0 ? 0 : lead === 0 && rival ? worth(at) / 2 : worth(at);
    });
    const [won, rest] = [sum(points), atStake - sum(points)];
    return rival
      ? { ...side, points, won, lost: rest, unearned: 0 }
      : { ...side, targets, points, won, lost: 0, unearned: rest };
  });
  return { match, sides };
}
