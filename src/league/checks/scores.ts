// Scores and averages that are possible, but more likely a slip than a night's bowling.
import type { Fault } from '../../errors.js';
import { groupBy, groupsOf, sum } from '../../lists.js';
import { absentScoreOf } from '../../match/rules.js';
import { isGame, type RecordedGame } from '../../read/players.js';
import { settingCells } from '../../suggestions.js';
import { isFarFrom, isLow } from '../../scoring/slips.js';
import { averageOf } from '../../scoring/statistics.js';
import { count } from '../../text.js';
import { unlessConfirmed } from '../confirmations.js';
import { doubt } from '../faults.js';
import { nightsIn } from '../match-result.js';
import { bowledPins, type ScoredNight } from '../scored-nights.js';
import type { CheckedSeason } from './check.js';

/** So many bowlers do not repeat a whole night by chance. */
const MOST_CHANCE_REPEATS = 3;

/** Frames vouch for a game. A Series does not, since a spreadsheet may have added it up. */
const isTypedTotal = ({ frames }: RecordedGame): boolean => frames.length === 0;

/** The first low score that is not confirmed. A row of zeros is one slip. */
function lowGamesIn({ bowler, average, games, week }: ScoredNight): Fault[] {
  const usual = average ?? 0;
  const lows = games.filter(isGame).filter((game) => isLow(game.score, usual) && isTypedTotal(game));
  const doubts = groupsOf(lows, ({ score }) => score).flatMap((alike) => {
    const [low] = alike;
    const message = `${bowler?.name} has a game of ${low.score}${usual > 0 ? `, on an average of ${usual}` : ''}`;
    const suggestions = settingCells('It was an absence', alike, 'A');
    const is = `bowled ${low.score} in game ${alike.map((game) => games.indexOf(game) + 1).join(' and ')}`;
    const fault = doubt(low, message, 'Correct it, or put A for an absence.', { suggestions });
    return unlessConfirmed(week, { of: bowler, is }, fault, 'If it was bowled');
  });
  return doubts.slice(0, 1);
}

export const lowGames = ({ results, unfinished }: CheckedSeason): Fault[] =>
  nightsIn([...results, ...unfinished]).flatMap(lowGamesIn);

export function* copiedWeeks({ results }: CheckedSeason): Generator<Fault> {
  const nights = nightsIn(results);
  /** The weeks in which each bowler had each row of scores. */
  const seen = new Map<string, number[]>();
  const bowled = nights
    .filter((night) => bowledPins(night).length > 0)
    .sort((a, b) => a.week.number - b.week.number);
  for (const [week, own] of groupBy(bowled, (night) => night.week)) {
    const repeats: { number: number; night: ScoredNight }[] = [];
    for (const night of own) {
      const key = `${night.bowler?.name}\t${bowledPins(night).join()}`;
      const earlier = seen.get(key) ?? [];
      seen.set(key, [...earlier, week.number]);
      for (const number of earlier) repeats.push({ number, night });
    }
    for (const [number, same] of groupBy(repeats, (repeat) => repeat.number)) {
      const whole = same.length === own.length && own.flatMap(bowledPins).length > 2;
      const many = same.filter(({ night }) => bowledPins(night).length > 2).length > MOST_CHANCE_REPEATS;
      const first = same[0]?.night.games.find(Boolean);
      if (!first || !(whole || many)) continue;
      const message = `week ${week.number} has the same scores as week ${number}${whole ? '' : ` for ${count(same.length, 'bowler')}`}`;
      const fault: Fault = {
        ...doubt(first, message, "Put this week's scores in the file.", { topic: 'copiedWeek' }),
        code: 'repeated-results',
      };
      yield* unlessConfirmed(week, { is: `the same scores as week ${number}` }, fault, 'If they are right');
      break;
    }
  }
}

/** A recap shows an absence as its score, and that gets typed. One game can be that by chance. */
export function* absentScoresAsGames({ results }: CheckedSeason): Generator<Fault> {
  for (const night of nightsIn(results)) {
    const { bowler, average, week } = night;
    const games = night.games.filter(isGame);
    const absentScore = absentScoreOf(average ?? 0, week.rules);
    const areAllThat = games.every((game) => isTypedTotal(game) && game.score === absentScore);
    // Games of 0 have a message of their own.
    if (games.length < 2 || !areAllThat || absentScore === 0) continue;
    const fault = doubt(
      night.origin,
      `each game of ${bowler?.name} is ${absentScore}, which is their absent score, but they count as bowled`,
      'For an absence, put A in place of each.',
      { suggestions: settingCells('It was an absence', games, 'A') },
    );
    yield* unlessConfirmed(
      week,
      { of: bowler, is: `bowled ${absentScore} in each game` },
      fault,
      'If they were bowled',
    );
  }
}

/** By each bowler's first night. */
export function* oddEnteringAverages({ results }: CheckedSeason): Generator<Fault> {
  const bowled = nightsIn(results).filter((night) => bowledPins(night).length > 0);
  for (const [first] of groupsOf(bowled, ({ bowler }) => bowler)) {
    const { bowler, week } = first;
    const games = bowledPins(first);
    const entering = bowler?.enteringAverage ?? 0;
    if (!bowler || !isFarFrom(entering, games)) continue;
    const fault = doubt(
      bowler.origin,
      `${bowler.name} has an entering average of ${entering}, but averaged ${averageOf(sum(games), games.length)} in week ${week.number}`,
      'Correct the average.',
      { topic: 'oddAverage' },
    );
    yield* unlessConfirmed(week, { of: bowler, is: `entered on ${entering}` }, fault);
  }
}
