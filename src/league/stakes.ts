// What a match of the playoffs is bowled for, in words.
import { ordinal } from '../text.js';
import type { Match } from './model.js';

/** "For 3rd place". Nothing for an ordinary match, or one of a playoff that is for nothing. */
export function stakeOf({ decides, semiFinal }: Pick<Match, 'decides' | 'semiFinal'>): string | undefined {
  if (semiFinal) return 'Semi-final';
  return decides === undefined ? undefined : decides === 1 ? 'The final' : `For ${ordinal(decides)} place`;
}
