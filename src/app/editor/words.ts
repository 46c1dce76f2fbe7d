// Dates, weeks and matches as the desk names them.
import type { Match, Week } from '../../league/model.js';
import { stakeOf } from '../../league/stakes.js';
import { namesIn } from '../../text.js';
import type { Progress } from './progress.js';

const DAY = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});

export const dayInWords = (date: string): string => DAY.format(new Date(date)).replace(',', '');

export const weekInWords = ({ number, date }: Pick<Week, 'number' | 'date'>): string =>
  `Week ${number}${date ? `, ${dayInWords(date)}` : ''}`;

export const matchInWords = ({ teams }: Match): string =>
  namesIn(teams).join(' v ') + (teams.length === 1 ? ', bye' : '');

export const stakeInWords = (match: Pick<Match, 'decides' | 'semiFinal'>): string =>
  stakeOf(match) ?? 'For nothing';

export function progressInWords({ week, date, isHalfTyped }: Progress): string {
  const day = date ? ` (${week === 0 ? 'begins ' : ''}${dayInWords(date)})` : '';
  if (week === 0) return `no scores yet${day}`;
  return `${isHalfTyped ? 'part of' : 'up to'} week ${week}${day}`;
}

/** "line 3", or "lines 3 to 9". */
export const spanInWords = (noun: string, first: number, last: number): string =>
  first === last ? `${noun} ${first}` : `${noun}s ${first} to ${last}`;
