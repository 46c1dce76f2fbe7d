// Averages, statistics and places.
import { type ScoredGame, seriesOf } from './frames.js';
import { clearsRack, play, type Scoring, SPARE, startOf, STRIKE } from './rack.js';

/** A ratio is null where there is nothing to divide by. */
export interface Statistics {
  readonly games: number;
  readonly series: number;
  readonly average: number | null;
  readonly highGame: number | null;
  readonly strikes: number;
  readonly strikePercent: number | null;
  readonly spares: number;
  readonly sparePercent: number | null;
  readonly opens: number;
  readonly cleanGames: number;
  readonly fouls: number;
  readonly firstBallAverage: number | null;
}

/** A bowling average drops the fraction. */
export const averageOf = (pins: number, games: number): number | null =>
  games === 0 ? null : (pins - (pins % games)) / games;

const ratio = (part: number, whole: number, decimals: number): number | null =>
  whole === 0 ? null : Math.round((part * 10 ** decimals) / whole) / 10 ** decimals;

/** Counts finished games only. */
export function statisticsOf(allGames: readonly ScoredGame[], scoring: Scoring): Statistics {
  const games = allGames.filter((game) => game.complete);
  const seen = { racks: 0, firstBallPins: 0, secondBalls: 0, strikes: 0, spares: 0, fouls: 0 };
  let opens = 0;
  let cleanGames = 0;
  for (const { frames } of games) {
    const balls = frames.flatMap((frame) => frame.balls);
    for (const { from, ball, pins, mark } of play(startOf(scoring), balls)) {
      seen[from.newRack ? 'racks' : 'secondBalls']++;
      if (from.newRack) seen.firstBallPins += pins;
      if (mark === STRIKE) seen.strikes++;
      if (mark === SPARE) seen.spares++;
      if (ball === 'F') seen.fouls++;
    }
    const open = frames.filter((frame) => !frame.marks.some(clearsRack));
    opens += open.length;
    if (frames.length > 0 && open.length === 0) cleanGames++;
  }
  const series = seriesOf(games);
  return {
    games: games.length,
    series,
    average: averageOf(series, games.length),
    highGame: games.reduce<number | null>((high, game) => Math.max(high ?? 0, game.score), null),
    strikes: seen.strikes,
    strikePercent: ratio(100 * seen.strikes, seen.racks, 1),
    spares: seen.spares,
    sparePercent: ratio(100 * seen.spares, seen.secondBalls, 1),
    opens,
    cleanGames,
    fouls: seen.fouls,
    firstBallAverage: ratio(seen.firstBallPins, seen.racks, 2),
  };
}

/**
 * The items from first to last, each with its place. `behind` is above 0 where `a` comes after `b`.
 * Level items share a place and keep their order, and the places that they fill are skipped.
 */
export function ranked<Item extends object>(
  items: readonly Item[],
  behind: (a: Item, b: Item) => number,
): (Item & { readonly place: number })[] {
  const sorted = items.toSorted(behind);
  let place = 1;
  return sorted.map((item, index) => {
    if (behind(item, sorted[index - 1] ?? item) > 0) place = index + 1;
    return { ...item, place };
  });
}
