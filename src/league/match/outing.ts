// A bowler's night once the average in force is applied to it.
import { range, sum } from '../../numbers.js';
import type { RecordedGame } from '../../read/players.js';
import { handicapOf } from '../../scoring/handicap.js';
import { averageOf } from '../../scoring/statistics.js';
import type { Bowler, Rules, Team, Week } from '../model.js';
import { type Attendance, isGame, type Played } from '../night/attendance.js';
import { less } from './averages.js';

export interface Score {
  readonly pins: number;
  readonly kind: 'bowled' | 'absent' | 'vacancy' | 'injured';
  readonly handicap: number;
  /** The scratch pins that earn a point where there is no opponent. */
  readonly target: number;
}

/** This bowler, for this team, in this week and place, on this average, had these scores. A vacancy has no bowler. */
export interface Outing extends Attendance {
  readonly week: Week;
  /** In the lineup, from 0. One who takes over in mid-night shares it. */
  readonly place: number;
  readonly average: number | null;
  readonly handicap: number | null;
  readonly scores: readonly (Score | undefined)[];
  /** The games that count in the bowler's own record, for each game of the night. */
  readonly games: readonly (RecordedGame | undefined)[];
}

export type AverageOf = (bowler: Bowler) => number | null;

export const isPresent = (score: Score | undefined): boolean =>
  score?.kind === 'bowled' || score?.kind === 'injured';

export const bowledPins = ({ games }: Pick<Outing, 'games'>): number[] =>
  games.flatMap((game) => game?.score ?? []);

function scoreOf(played: Played, ownAverage: number, rules: Rules): Score {
  const kind = isGame(played) ? 'bowled' : played.kind;
  const stated = isGame(played) ? played.score : played.pins;
  const average = kind === 'vacancy' ? (stated ?? rules.vacancyScore) : ownAverage;
  const pins = stated ?? (kind === 'vacancy' ? average : Math.max(0, less(average, rules.absentPenalty)));
  return {
    pins,
    kind,
    handicap: handicapOf(average, rules.handicap),
    target: less(average, rules.byeAllowance),
  };
}

/** A newcomer bowls on the average of that night itself. */
function nightAverage({ games }: Attendance): number | null {
  const bowled = games.filter(isGame).map(({ score }) => score);
  const pins =
    bowled.length > 0
      ? bowled
      : games.flatMap((played) =>
          played && !isGame(played) && played.kind === 'injured' ? (played.pins ?? []) : [],
        );
  return averageOf(sum(pins), pins.length);
}

/** Each takes the first place that is free in all of their games. */
function placesInLineup(lineup: readonly Attendance[]): number[] {
  const places: Attendance[][] = [];
  return lineup.map((each) => {
    const overlaps = (other: Attendance) => other.games.some((played, game) => played && each.games[game]);
    const free = places.findIndex((sharing) => !sharing.some(overlaps));
    const place = free < 0 ? places.length : free;
    (places[place] ??= []).push(each);
    return place;
  });
}

export const vacancy = (team: Team, week: Week, origin: Attendance['origin']): Attendance => ({
  team,
  substitute: false,
  games: range(week.games).map(() => ({ kind: 'vacancy', ...origin })),
  origin,
});

export function outingsOf(week: Week, lineup: readonly Attendance[], inForceOf: AverageOf): Outing[] {
  const { rules } = week;
  const places = placesInLineup(lineup);
  return lineup.map((attendance, index) => {
    const { bowler, games } = attendance;
    const vacant = games.find((played) => played !== undefined);
    const average = bowler
      ? (inForceOf(bowler) ?? nightAverage(attendance))
      : ((vacant && !isGame(vacant) ? vacant.pins : undefined) ?? rules.vacancyScore);
    return {
      ...attendance,
      week,
      place: places[index] ?? index,
      average,
      handicap: average === null ? null : handicapOf(average, rules.handicap),
      scores: games.map((played) => played && scoreOf(played, average ?? 0, rules)),
      games: games.map((played) => (isGame(played) ? played : undefined)),
    };
  });
}
