// A doubt that a person can put to rest by saying that it is right.
import type { Fault } from '../../errors.js';
import { nameKey } from '../names.js';
import type { ReadOptions } from '../options.js';

/** `fact` says what it doubts, in words that hold only for as long as that stands. */
export function unlessConfirmed(
  { confirmed = [] }: ReadOptions,
  fact: string,
  doubt: Fault,
  when = 'If it is right',
): Fault[] {
  if (confirmed.some((words) => nameKey(words) === nameKey(fact))) return [];
  return [
    { ...doubt, suggestions: [...(doubt.suggestions ?? []), { does: 'confirm', when, facts: [fact] }] },
  ];
}
