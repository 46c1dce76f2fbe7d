import type { Fault } from '../../errors.js';
import type { MatchResult } from '../match-result.js';
import type { WeekLineups } from '../results/lineups.js';
import type { ReadWeek } from '../results/week-state.js';
import type { History } from '../season.js';

/** A season as it was read and scored. */
export interface CheckedSeason extends History {
  readonly read: readonly (ReadWeek & { readonly made?: WeekLineups })[];
  /** The matches that have gaps, scored as far as they go. */
  readonly unfinished: readonly MatchResult[];
  /** No error and no gap has cost it a match. */
  readonly isWhole: boolean;
}

/** A check looks at the season, and reports. It cannot change a point. */
export type LeagueCheck = (season: CheckedSeason) => Iterable<Fault>;
