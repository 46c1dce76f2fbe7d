// Counts and weeks as a person types them into a box.
import { UsageError } from '../../errors.js';

export function numberIn(answer: string | undefined, what: string, least: number, most: number): number {
  if (/^\d+$/.test(answer?.trim() ?? '') && Number(answer) >= least && Number(answer) <= most)
    return Number(answer);
  throw new UsageError(`${what} must be a number from ${least} to ${most}`);
}

export const itemsIn = (answer = ''): string[] => answer.split(/[\s,;&]+|\band\b/).filter(Boolean);

/** In order, and each once. None of them can be the season's first. */
export function laterWeeksIn(answer: string | undefined, what: string, lastWeek: number): number[] {
  const weeks = itemsIn(answer).map((week) => numberIn(week, what, 2, lastWeek));
  return [...new Set(weeks)].sort((a, b) => a - b);
}

export const restartsIn = (answer: string | undefined, lastWeek: number): number[] =>
  laterWeeksIn(answer, 'a week in which the points start again', lastWeek);
