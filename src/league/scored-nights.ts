// A bowler's night once the average in force is applied to it.
import { groupsOf } from '../lists.js';
import { averageOfNight, type LineupRow, lineupScoreOf } from '../match/lineup.js';
import { bowlerHandicapIn } from '../match/rules.js';
import { type GivenScore, isGame, type RecordedGame } from '../read/players.js';
import { handicapOf } from '../scoring/handicap.js';
import { averageOf } from '../scoring/statistics.js';
import type { Bowler, League, SeasonRules, Tally, Week } from './model.js';
import { type BowlerNight, gameByGame, isGap, type Turn } from './results/bowler-nights.js';

/** The average fixed before a night; null for a bowler who has none yet. */
export function averageInForce(
  { enteringAverage }: Bowler,
  season: Tally,
  rules: SeasonRules,
): number | null {
  const stillEntering =
    enteringAverage !== undefined && season.games < Math.max(1, rules.enteringAverageGames);
  return stillEntering ? enteringAverage : averageOf(season.pins, season.games);
}

/** The average on which a bowler bowls. */
interface AverageUsed {
  readonly average: number | null;
  /** Why it is not their own, where it is not. */
  readonly averageFrom?: 'maxDrop' | 'rerated' | 'vacancyScore';
}

/** A bowler's own average, or the higher of the floors that it is below. */
export function floored(own: number | null, bowler: Bowler, { maxDrop }: League, week?: Week): AverageUsed {
  const lowestDrop = maxDrop === undefined ? 0 : (bowler.enteringAverage ?? 0) - maxDrop;
  const rerated = week?.rerated.get(bowler) ?? 0;
  if (own === null || own >= Math.max(lowestDrop, rerated)) return { average: own };
  return {
    average: Math.max(lowestDrop, rerated),
    averageFrom: rerated >= lowestDrop ? 'rerated' : 'maxDrop',
  };
}

/** This bowler, for this team, in this week and place, on this average, had these scores. A vacancy has no bowler. */
export interface ScoredNight extends BowlerNight, LineupRow<Bowler>, AverageUsed {
  readonly week: Week;
  readonly substitute: boolean;
  readonly handicap: number | null;
  /** The games that count in the bowler's own record, for each game of the night. */
  readonly games: readonly (RecordedGame | undefined)[];
  /** For each game, whether its score is still to come. */
  readonly gaps: readonly boolean[];
}

export type AverageOf = (bowler: Bowler) => number | null;

/** A week of a league, with the averages in force on the day of a match. */
export interface MatchDay {
  readonly league: League;
  readonly week: Week;
  readonly inForceOf: AverageOf;
}

export const bowledPins = ({ games }: BowlerNight): number[] =>
  games.filter(isGame).map(({ score }) => score);

function averageFor(night: BowlerNight, { league, week, inForceOf }: MatchDay): AverageUsed {
  const { bowler, games } = night;
  if (!bowler) return { average: null };
  const own = inForceOf(bowler) ?? averageOfNight(bowledPins(night));
  const isStillToBowl = games.length === 0 || games.some(isGap);
  if (own !== null || isStillToBowl) return floored(own, bowler, league, week);
  return { averageFrom: 'vacancyScore', ...floored(week.rules.vacancyScore, bowler, league, week) };
}

/** A gap is a game with no pins so far. Its bowler is there, with their handicap and their share of a score to beat. */
function givenIn(turn: Turn): GivenScore {
  if (isGame(turn)) return { kind: 'bowled', pins: turn.score };
  return isGap(turn) ? { kind: 'bowled', pins: 0 } : turn;
}

export function scoredLineup(lineup: readonly BowlerNight[], day: MatchDay): ScoredNight[] {
  const { week } = day;
  return lineup.map((night) => {
    const inAllPlaces = lineup.filter(({ bowler }) => bowler === night.bowler).map(({ games }) => games);
    const { average, averageFrom } = averageFor({ ...night, games: gameByGame(inAllPlaces) }, day);
    const scores = night.games.map((turn) => turn && lineupScoreOf(givenIn(turn), average ?? 0, week.rules));
    const handicap = average === null ? null : handicapOf(average, bowlerHandicapIn(week.rules));
    // A row of nothing but vacancies shows the figures that counted, whoever's name it has.
    const vacant = scores.every((score) => !score || score.kind === 'vacancy') && scores.find(Boolean);
    return {
      ...night,
      ...(vacant
        ? { average: vacant.average, handicap: vacant.handicap }
        : { average, averageFrom, handicap }),
      week,
      scores,
      gaps: night.games.map(isGap),
      games: night.games.map((played) => (isGame(played) ? played : undefined)),
    };
  });
}

/** Once the points are given, a bowler who has changed their place has one night again, in the first of them. */
export const wholeNights = (lineup: readonly ScoredNight[]): ScoredNight[] =>
  groupsOf(lineup, (night) => night.bowler ?? night).map((own) => ({
    ...own[0],
    games: gameByGame(own.map(({ games }) => games)),
    scores: gameByGame(own.map(({ scores }) => scores)),
  }));
