// Dates, weeks and matches as the league's screens name them, and the answers that name them back.
import { valueOf } from '../../../app/editor/rule-answers.js';
import { hasPlay, type League, type Match, type Week } from '../../../league/model.js';
import { namesIn } from '../../../text.js';
import type { Choices } from '../parts/fields.js';

const DAY = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});

export const dayInWords = (date: string): string => DAY.format(new Date(date)).replace(',', '');

export const weekInWords = ({ number, date }: Week): string =>
  `Week ${number}${date ? `, ${dayInWords(date)}` : ''}`;

export const weekChoices = ({ weeks }: League, prefix = ''): Choices =>
  weeks
    .filter(hasPlay)
    .map((week) => [String(week.number), prefix + weekInWords(week).replace(/^W/, prefix ? 'w' : 'W')]);

export const matchInWords = ({ teams }: Match): string =>
  namesIn(teams).join(' v ') + (teams.length === 1 ? ', bye' : '');

export function numberIn(answer: string | undefined): number | undefined {
  const value = valueOf(answer);
  if (value === undefined || typeof value === 'number') return value;
  throw new Error(`"${answer}" is not a number.`);
}
