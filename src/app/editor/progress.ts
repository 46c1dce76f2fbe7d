// How far a league has come, which tells two copies of it apart.
import * as z from 'zod/mini';
import type { LoadedHistory } from '../../league/load.js';

export const progressSchema = z.object({
  /** The last that has scores; 0 before the first. */
  week: z.number(),
  /** Of that week, or else of the first. */
  date: z.optional(z.string()),
  isHalfTyped: z.boolean(),
});

export type Progress = z.infer<typeof progressSchema>;

export function progressOf({ league, begun, unfinished }: LoadedHistory): Progress {
  const last = begun.at(-1);
  return {
    week: last?.number ?? 0,
    date: (last ?? league.weeks[0])?.date,
    isHalfTyped: unfinished.some(({ week }) => week.number === last?.number),
  };
}

export interface Version {
  readonly progress?: Progress;
  /** In milliseconds. */
  readonly changedAt: number;
}

/** The later season, or else the one that has come further. A clock may be wrong, so it decides only between equals. */
export function isNewer(one: Version, other: Version): boolean {
  const { progress: ours } = one;
  const { progress: theirs } = other;
  const byDate = ours?.date && theirs?.date ? ours.date.localeCompare(theirs.date) : 0;
  const byWeek =
    ours && theirs ? ours.week - theirs.week || Number(theirs.isHalfTyped) - Number(ours.isHalfTyped) : 0;
  return (byDate || byWeek || one.changedAt - other.changedAt) > 0;
}
