// Figures that are possible, but more likely a slip of a digit than a night's bowling.
import { sum } from '../lists.js';

/** A last digit dropped leaves a tenth of a game, and a first one 100 pins less. Real games go down to 40%. */
const FAR_BELOW = [
  { share: 1 / 3, pins: 30 },
  { share: 1 / 2, pins: 80 },
];

/** `usual` is the bowler's average, or 0 if that is not known. */
export const isLow = (score: number, usual: number): boolean =>
  score === 0 || FAR_BELOW.some(({ share, pins }) => score < share * usual && score <= usual - pins);

/** Children on bumpers may bowl twice a low average, but not so many pins more. */
const FAR_ABOVE_ENTERING = { times: 1.8, pins: 60 };
const PINS_FAR_BELOW_ENTERING = 90;
/** With fewer games, only an average that is a digit short stands out. */
const FEWEST_TELLING_GAMES = 2;
const TIMES_IN_ONE_GAME = 4;
/** It stands for the lowest there is, and an average of 0 has a message of its own. */
const LOWEST_AVERAGE = 1;

export function isFarFrom(entering: number, games: readonly number[]): boolean {
  if (entering <= LOWEST_AVERAGE) return false;
  const bowled = sum(games) / games.length;
  const isTelling = games.length >= FEWEST_TELLING_GAMES;
  const times = isTelling ? FAR_ABOVE_ENTERING.times : TIMES_IN_ONE_GAME;
  const isFarAbove = bowled >= times * entering && bowled >= entering + FAR_ABOVE_ENTERING.pins;
  const isFarBelow = isTelling && Math.max(...games) <= entering - PINS_FAR_BELOW_ENTERING;
  // A low game has a message of its own.
  return isFarAbove || (isFarBelow && !games.some((score) => isLow(score, entering)));
}
