// Works a season out afresh, week after week.
import type { Fault } from '../errors.js';
import { sum } from '../numbers.js';
import type { Problems } from '../problems.js';
import type { Player } from '../read/players.js';
import { averageInForce } from './match/averages.js';
import { gap } from './night/lineup.js';
import { type AverageOf, bowledPins, type MatchResult, scoreMatch, type Side } from './match/index.js';
import { type Bowler, byName, type League, type Tally, type Team, type Week } from './model.js';
import { type Lineups, nightSorter } from './night/attendance.js';

export interface WeekResult {
  readonly week: Week;
  readonly matches: readonly MatchResult[];
}

export interface Season {
  readonly league: League;
  /** The weeks bowled. */
  readonly weeks: readonly WeekResult[];
  readonly tallyOf: (bowler: Bowler) => Tally;
  /** In force on the next night. */
  readonly nextAverageOf: AverageOf;
}

export interface Standing {
  readonly team: Team;
  /** Teams level on points and pins share a place. */
  readonly place: number;
  readonly won: number;
  readonly lost: number;
  readonly unearned: number;
  readonly pins: number;
  /** Points won before week 1, and after each week. */
  readonly wonByWeek: readonly number[];
}

export const sidesOf = (weeks: readonly WeekResult[]): Side[] =>
  weeks.flatMap(({ matches }) => matches.flatMap(({ sides }) => sides));

function* absencesWithoutAverage(week: Week, night: Lineups, averageOf: AverageOf): Generator<Fault> {
  for (const [team, lineup] of night) {
    for (const { bowler, games, origin } of lineup) {
      if (averageOf(bowler) !== null || games.some((game) => typeof game === 'object')) continue;
      const message = `${team.name}, week ${week.number}: ${bowler.name} is absent, but has no average to take a score from`;
      const hint =
        'Give the bowler an entering "average", or a later "joined" week, which leaves a vacancy until then.';
      yield gap(origin, message, hint);
    }
  }
}

/** `results` holds the players of each week bowled, in order. */
export function playSeason(
  league: League,
  results: ReadonlyMap<Week, readonly Player[]>,
  problems: Problems,
): Season | Fault {
  const sortNight = nightSorter(league, (fault) => problems.error(fault));
  const tallies = new Map<Bowler, Tally>();
  const tallyOf = (bowler: Bowler) => tallies.get(bowler) ?? bowler.carried;
  const nextAverageOf = (bowler: Bowler) => averageInForce(bowler, tallyOf(bowler), league);
  const weeks: WeekResult[] = [];
  for (const [week, players] of results) {
    const night = sortNight(week, players);
    if (problems.counts.error > 0) continue;
    for (const fault of absencesWithoutAverage(week, night, nextAverageOf)) problems.error(fault);
    const result = {
      week,
      matches: week.matches.map((match) => scoreMatch(match, week.number, night, nextAverageOf, league)),
    };
    weeks.push(result);
    for (const line of sidesOf([result]).flatMap((side) => side.lines)) {
      if (!line.bowler) continue;
      const [{ pins, games }, bowled] = [tallyOf(line.bowler), bowledPins(line)];
      tallies.set(line.bowler, { pins: pins + sum(bowled), games: games + bowled.length });
    }
  }
  return problems.unlessFailed({ league, weeks, tallyOf, nextAverageOf });
}

export function standingsOf({ league, weeks }: Season): Standing[] {
  const rows = new Map(
    league.teams.map((team) => [team, { team, ...team.carried, unearned: 0, wonByWeek: [team.carried.won] }]),
  );
  for (const result of weeks) {
    for (const side of sidesOf([result])) {
      const row = rows.get(side.team);
      if (!row) continue;
      row.won += side.won;
      row.lost += side.lost;
      row.unearned += side.unearned;
      row.pins += sum(side.totals);
    }
    for (const { wonByWeek, won } of rows.values()) {
      while (wonByWeek.length < result.week.number) wonByWeek.push(wonByWeek.at(-1) ?? 0);
      wonByWeek.push(won);
    }
  }
  const ahead = (a: Pick<Standing, 'won' | 'pins'>, b: typeof a) => b.won - a.won || b.pins - a.pins;
  const ranked = [...rows.values()].sort((a, b) => ahead(a, b) || byName(a.team, b.team));
  return ranked.map((row) => ({ ...row, place: ranked.findIndex((other) => ahead(other, row) === 0) + 1 }));
}
