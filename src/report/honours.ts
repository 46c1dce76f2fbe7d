// The scores that a sheet marks.
import { PERFECT_GAME } from '../scoring/frames.js';
import type { Mark } from './document.js';

const HIGH_GAME = 200;
const HIGH_SERIES = { games: 3, pins: 600 };

export const markOfGame = (pins: number): Mark | undefined =>
  pins === PERFECT_GAME ? 'highest' : pins >= HIGH_GAME ? 'high' : undefined;

/** Of finished games, scratch. */
export const markOfSeries = (games: number, pins: number): Mark | undefined =>
  games === HIGH_SERIES.games && pins >= HIGH_SERIES.pins ? 'high' : undefined;

/** For a sheet or a page that shows these marks. A winner's is explained by its place. */
export const KEY_TO_MARKS: readonly { mark: Mark; sample: string; meaning: string }[] = [
  {
    mark: 'high',
    sample: String(HIGH_GAME),
    meaning: `a game of ${HIGH_GAME} or more, or ${HIGH_SERIES.pins} or more in ${HIGH_SERIES.games} games`,
  },
  { mark: 'highest', sample: String(PERFECT_GAME), meaning: 'a perfect game' },
];
