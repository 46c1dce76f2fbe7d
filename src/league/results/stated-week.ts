// The week that a row says it is of.
import { daysOf } from '../../read/dates.js';
import type { Facts } from '../../read/players.js';
import type { League, Week } from '../model.js';

const couldBeDate = (cell: string, date = ''): boolean => daysOf(cell).some((day) => date.endsWith(day));

/** By its Week cell, or else by its Date. A date that could be `own`'s, or that of one of its make-ups, is. */
export function weekNamedIn(
  { week = '', date = '' }: Facts,
  own: Week,
  { weeks }: League,
): number | undefined {
  const [, number] = /^\D*(\d+)(?:\.0)?$/.exec(week) ?? [];
  if (number !== undefined) return Number(number);
  const ownDays = [own.date, ...own.matches.map(({ bowled }) => bowled)];
  if (ownDays.some((day) => couldBeDate(date, day))) return own.number;
  return weeks.find((other) => couldBeDate(date, other.date))?.number;
}
