// Dividing a season into segments, as a league file states them.
import { range } from '../lists.js';

const USUAL_NAMES = [
  ['First half', 'Second half'],
  ['First third', 'Second third', 'Last third'],
  ['First quarter', 'Second quarter', 'Third quarter', 'Fourth quarter'],
];

const usualName = (at: number, segments: number): string =>
  USUAL_NAMES.find(({ length }) => length === segments)?.[at] ?? `Part ${at + 1}`;

/** The weeks in which the points start again, for segments that are as even as can be. */
export const evenRestarts = (weeks: number, segments: number): number[] =>
  range(segments - 1).map((at) => Math.ceil(((at + 1) * weeks) / segments) + 1);

/** None if the points never start again. They keep the names of the `old` ones, if those are as many. */
export function segmentsFrom(restarts: readonly number[], old: readonly { readonly name: string }[] = []) {
  const starts = restarts.length > 0 ? [1, ...restarts] : [];
  const named = old.length === starts.length ? old : [];
  return starts.map((from, at) => ({ name: named[at]?.name ?? usualName(at, starts.length), from }));
}
