// Scores that are more likely a slip than a night's bowling.
import type { Fault } from '../../errors.js';
import { groupBy } from '../../numbers.js';
import { originOnly } from '../../read/players.js';
import { count } from '../../text.js';
import { doubt, TO_CONFIRM } from '../faults.js';
import { nightsIn } from '../match-result.js';
import { bowledPins, type ScoredNight } from '../scored-nights.js';
import type { CheckedSeason } from './check.js';

/** A last digit dropped leaves a tenth of a game, and a first one 100 pins less. Real games go down to 40%. */
const FAR_BELOW = [
  { share: 1 / 3, pins: 30 },
  { share: 1 / 2, pins: 80 },
];
/** So many bowlers do not repeat a whole night by chance. */
const MOST_CHANCE_REPEATS = 3;

function* lowGameIn(night: ScoredNight): Generator<Fault> {
  const pins = bowledPins(night);
  const allZeros = pins.every((score) => score === 0);
  const usual = night.average ?? 0;
  const isLow = (score: number) =>
    score === 0 || FAR_BELOW.some(({ share, pins }) => score < share * usual && score <= usual - pins);
  const low = night.games.find(
    (game) => game && isLow(game.score) && game.frames.length === 0 && (allZeros || !game.confirmed),
  );
  if (!low) return;
  const message = `${night.bowler?.name} has a game of ${low.score}${usual > 0 ? `, on an average of ${usual}` : ''}`;
  yield doubt(
    low,
    message,
    `Correct it, or put A for an absence. If it was bowled, ${allZeros ? TO_CONFIRM : 'give the row a Series cell'}.`,
  );
}

export function* lowGames({ results }: CheckedSeason): Generator<Fault> {
  for (const night of nightsIn(results)) if (!night.week.confirmed) yield* lowGameIn(night);
}

export function* copiedWeeks({ results }: CheckedSeason): Generator<Fault> {
  const nights = nightsIn(results);
  /** The weeks in which each bowler had each row of scores. */
  const seen = new Map<string, number[]>();
  const bowled = nights
    .filter((night) => bowledPins(night).length > 0)
    .sort((a, b) => a.week.number - b.week.number);
  for (const [week, own] of groupBy(bowled, (night) => night.week)) {
    const repeats = own.flatMap((night) => {
      const key = `${night.bowler?.name}\t${bowledPins(night).join()}`;
      const earlier = seen.get(key) ?? [];
      seen.set(key, [...earlier, week.number]);
      return earlier.map((number) => ({ number, night }));
    });
    for (const [number, same] of groupBy(repeats, (repeat) => repeat.number)) {
      const whole = same.length === own.length && own.flatMap(bowledPins).length > 2;
      const many = same.filter(({ night }) => bowledPins(night).length > 2).length > MOST_CHANCE_REPEATS;
      const first = same[0]?.night.games.find(Boolean);
      if (week.confirmed || !first || !(whole || many)) continue;
      const message = `week ${week.number} has the same scores as week ${number}${whole ? '' : ` for ${count(same.length, 'bowler')}`}`;
      yield {
        code: 'repeated-results',
        ...originOnly(first),
        message,
        hint: `Put this week's scores in the file. If they are right, ${TO_CONFIRM}.`,
      };
      break;
    }
  }
}
