import type { Fault } from '../../errors.js';
import type { ReadWeek } from '../results/week-state.js';
import type { History } from '../season.js';

/** A season as it was read and scored. */
export interface CheckedSeason extends History {
  readonly read: readonly ReadWeek[];
  /** No error has cost it a match. */
  readonly isWhole: boolean;
}

/** A check looks at the season, and reports. It cannot change a point. */
export type LeagueCheck = (season: CheckedSeason) => Iterable<Fault>;
