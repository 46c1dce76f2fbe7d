// A bowler's night once the average in force is applied to it.
import { range, sum } from '../../numbers.js';
import { isGame, type Played, type RecordedGame } from '../../read/players.js';
import { handicapOf } from '../../scoring/handicap.js';
import { averageOf } from '../../scoring/statistics.js';
import { type Bowler, bowlerHandicapIn, type Rules, type Team, type Week } from '../model.js';
import type { Attendance } from '../night/attendance.js';
import { placesFilled } from '../night/whole-lineup.js';
import { absentScoreOf, type AverageRules, type Floor, floorUnder, less } from './averages.js';

export interface Score {
  readonly pins: number;
  readonly kind: 'bowled' | 'absent' | 'vacancy' | 'injured';
  /** What its handicap and its target are worked out from. */
  readonly average: number;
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
  /** Why the average is not the bowler's own, where it is not. */
  readonly averageFrom?: Floor['rule'] | 'vacancyScore';
  readonly scores: readonly (Score | undefined)[];
  /** The games that count in the bowler's own record, for each game of the night. */
  readonly games: readonly (RecordedGame | undefined)[];
}

export type AverageOf = (bowler: Bowler) => number | null;

export const isPresent = (score: Score | undefined): boolean =>
  score?.kind === 'bowled' || score?.kind === 'injured';

export const bowledPins = ({ games }: Pick<Outing, 'games'>): number[] =>
  games.filter((game) => game !== undefined).map(({ score }) => score);

function scoreOf(played: Played, ownAverage: number, rules: Rules): Score {
  const kind = isGame(played) ? 'bowled' : played.kind;
  const stated = isGame(played) ? played.score : played.pins;
  const average = kind === 'vacancy' ? (stated ?? rules.vacancyScore) : ownAverage;
  const pins = stated ?? (kind === 'vacancy' ? average : absentScoreOf(average, rules));
  const rule = bowlerHandicapIn(rules);
  const fixed = rule && kind === 'vacancy' ? rules.vacancyHandicap : undefined;
  return {
    pins,
    kind,
    average,
    handicap: fixed ?? handicapOf(average, rule),
    target: less(average, rules.byeAllowance),
  };
}

/** A newcomer bowls on the average of that night's own games, or with none on the vacancy score. */
function averageFor(
  { bowler, games }: Attendance,
  week: Week,
  inForceOf: AverageOf,
  league: AverageRules,
): Pick<Outing, 'average' | 'averageFrom'> {
  if (!bowler) return { average: null };
  const bowled = games.filter(isGame).map(({ score }) => score);
  const own = inForceOf(bowler) ?? averageOf(sum(bowled), bowled.length);
  const isStillToBowl = games.length === 0;
  if (own === null && isStillToBowl) return { average: null };
  const average = own ?? week.rules.vacancyScore;
  const floor = floorUnder(average, bowler, week, league);
  if (floor) return { average: floor.average, averageFrom: floor.rule };
  return own === null ? { average, averageFrom: 'vacancyScore' } : { average };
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

/** With a vacancy for each place that a short roster leaves open, and that nobody has filled. */
export function withVacancies(
  lineup: readonly Attendance[],
  vacant: Attendance,
  open: number,
  places: number,
): Attendance[] {
  const vacancies = Math.min(open, places - placesFilled(lineup, 0));
  return [...lineup, ...range(vacancies).map(() => vacant)];
}

export function outingsOf(
  week: Week,
  lineup: readonly Attendance[],
  inForceOf: AverageOf,
  league: AverageRules,
): Outing[] {
  const places = placesInLineup(lineup);
  return lineup.map((attendance, index) => {
    const { average, averageFrom } = averageFor(attendance, week, inForceOf, league);
    const scores = attendance.games.map((played) => played && scoreOf(played, average ?? 0, week.rules));
    const own = {
      average,
      averageFrom,
      handicap: average === null ? null : handicapOf(average, bowlerHandicapIn(week.rules)),
    };
    // A row of nothing but vacancies shows the figures that counted, whoever's name it has.
    const vacant = scores.every((score) => !score || score.kind === 'vacancy')
      ? scores.find(Boolean)
      : undefined;
    return {
      ...attendance,
      ...(vacant ? { average: vacant.average, handicap: vacant.handicap } : own),
      week,
      place: places[index] ?? index,
      scores,
      games: attendance.games.map((played) => (isGame(played) ? played : undefined)),
    };
  });
}
