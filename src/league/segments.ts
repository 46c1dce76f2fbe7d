// Dividing a season into segments, as a league file states them.
import { range } from '../lists.js';

const ORDINALS = ['First', 'Second', 'Third', 'Fourth'];
const PARTS: Readonly<Record<number, string>> = { 2: 'half', 3: 'third', 4: 'quarter' };

function usualName(at: number, segments: number): string {
  const part = PARTS[segments];
  return part ? `${ORDINALS[at]} ${part}` : `Part ${at + 1}`;
}

/** The weeks in which the points start again, for segments that are as even as can be. */
export const evenRestarts = (weeks: number, segments: number): number[] =>
  range(segments - 1).map((at) => Math.ceil(((at + 1) * weeks) / segments) + 1);

/** None if the points never start again. They keep the names of the `old` ones, if those are as many. */
export function segmentsFrom(restarts: readonly number[], old: readonly { readonly name: string }[] = []) {
  const starts = restarts.length > 0 ? [1, ...restarts] : [];
  const named = old.length === starts.length ? old : [];
  return starts.map((from, at) => ({ name: named[at]?.name ?? usualName(at, starts.length), from }));
}
