// A bowler's night once the average in force is applied to it.
import { range, sum } from '../lists.js';
import { type LineupRow, type LineupScore, lineupScoreOf, placesInLineup } from '../match/lineup.js';
import { bowlerHandicapIn, type Rules } from '../match/rules.js';
import { isGame, type Played, type RecordedGame } from '../read/players.js';
import { handicapOf } from '../scoring/handicap.js';
import { averageOf } from '../scoring/statistics.js';
import type { Bowler, SeasonRules, Tally, Team, Week } from './model.js';
import type { BowlerNight } from './results/bowler-nights.js';
import { placesFilled } from './results/whole-lineup.js';

/** The average fixed before a night; null for a bowler who has none yet. */
export function averageInForce(
  { enteringAverage }: Bowler,
  season: Tally,
  rules: SeasonRules,
): number | null {
  const stillEntering = season.games < Math.max(1, rules.enteringAverageGames);
  return stillEntering && enteringAverage !== undefined
    ? enteringAverage
    : averageOf(season.pins, season.games);
}

/** The least average on which a bowler may bowl, and the rule that says so. */
export interface Floor {
  readonly average: number;
  readonly rule: 'maxDrop' | 'rerated';
}

export type AverageRules = Pick<SeasonRules, 'maxDrop'>;

/** The higher floor, if this average is below one. */
export function floorUnder(
  average: number,
  bowler: Bowler,
  week: Week | undefined,
  { maxDrop }: AverageRules,
): Floor | undefined {
  const lowestDrop = maxDrop === undefined ? 0 : (bowler.enteringAverage ?? 0) - maxDrop;
  const rerated = week?.rerated.get(bowler) ?? 0;
  if (average >= Math.max(lowestDrop, rerated)) return undefined;
  return rerated >= lowestDrop
    ? { average: rerated, rule: 'rerated' }
    : { average: lowestDrop, rule: 'maxDrop' };
}

/** The average that a bowler will bowl on in a week: their own, or its floor. */
export const flooredAverage = (
  own: number | null,
  bowler: Bowler,
  week: Week | undefined,
  rules: AverageRules,
): number | null => (own === null ? null : (floorUnder(own, bowler, week, rules)?.average ?? own));

/** This bowler, for this team, in this week and place, on this average, had these scores. A vacancy has no bowler. */
export interface ScoredNight extends BowlerNight, LineupRow<Bowler> {
  readonly week: Week;
  readonly average: number | null;
  readonly handicap: number | null;
  /** Why the average is not the bowler's own, where it is not. */
  readonly averageFrom?: Floor['rule'] | 'vacancyScore';
  /** The games that count in the bowler's own record, for each game of the night. */
  readonly games: readonly (RecordedGame | undefined)[];
}

export type AverageOf = (bowler: Bowler) => number | null;

export const bowledPins = ({ games }: Pick<ScoredNight, 'games'>): number[] =>
  games.filter((game) => game !== undefined).map(({ score }) => score);

export const scoreOfPlayed = (played: Played, average: number, rules: Rules): LineupScore =>
  lineupScoreOf(isGame(played) ? { kind: 'bowled', pins: played.score } : played, average, rules);

/** A newcomer bowls on the average of that night's own games, or with none on the vacancy score. */
function averageFor(
  { bowler, games }: BowlerNight,
  week: Week,
  inForceOf: AverageOf,
  league: AverageRules,
): Pick<ScoredNight, 'average' | 'averageFrom'> {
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

export const vacancy = (team: Team, week: Week, origin: BowlerNight['origin']): BowlerNight => ({
  team,
  substitute: false,
  games: range(week.games).map(() => ({ kind: 'vacancy', ...origin })),
  origin,
});

/** With a vacancy for each place that a short roster leaves open, and that nobody has filled. */
export function withVacancies(
  lineup: readonly BowlerNight[],
  vacant: BowlerNight,
  open: number,
  places: number,
): BowlerNight[] {
  const vacancies = Math.min(open, places - placesFilled(lineup, 0));
  return [...lineup, ...range(vacancies).map(() => vacant)];
}

export function scoredLineup(
  week: Week,
  lineup: readonly BowlerNight[],
  inForceOf: AverageOf,
  league: AverageRules,
): ScoredNight[] {
  const places = placesInLineup(lineup.map(({ games }) => games));
  return lineup.map((night, index) => {
    const { average, averageFrom } = averageFor(night, week, inForceOf, league);
    const scores = night.games.map((played) => played && scoreOfPlayed(played, average ?? 0, week.rules));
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
      ...night,
      ...(vacant ? { average: vacant.average, handicap: vacant.handicap } : own),
      week,
      place: places[index] ?? index,
      scores,
      games: night.games.map((played) => (isGame(played) ? played : undefined)),
    };
  });
}
