// Which day a date is, however it is written.
import { sum } from '../lists.js';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const TIME_AT_END = /(?<=\d)(?:T|,? +)\d\d?:\d\d(?::[\d.]+)? ?(?:[ap]m|Z)?$/i;
const WEEKDAY_OR_ORDINAL = /\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b/g;
const CENTURY = 2000;

/** A date with its year, which no game's marks or list of scores looks like. */
export const isFullDate = (text: string): boolean =>
  /^(?:(?:19|20)\d\d([/.-])\d\d?\1\d\d?|\d\d?([/.-])\d\d?\2(?:19|20)\d\d)$/.test(text);

export const withoutTime = (text: string): string => text.replace(TIME_AT_END, '');

const monthNamed = (word: string): number => MONTHS.indexOf(word.slice(0, 3)) + 1;

function dayOf(year: string | undefined, month: number, day: number): string[] {
  if (!(month >= 1 && month <= MONTHS.length && day >= 1 && day <= 31)) return [];
  const fullYear = year?.length === 2 ? CENTURY + Number(year) : year;
  return [[fullYear ?? [], ...[month, day].map((part) => String(part).padStart(2, '0'))].flat().join('-')];
}

/** As 2026-03-12, or 03-12 with no year. 12/3/2026 can be either of two days, and other text is none. */
export function daysOf(text: string): string[] {
  const parts: string[] =
    withoutTime(text)
      .toLowerCase()
      .replace(WEEKDAY_OR_ORDINAL, '')
      .match(/\d+|\p{L}+/gu) ?? [];
  if (parts.length < 2 || parts.length > 3) return [];
  const startsWithYear = /^\d{4}$/.test(parts[0] ?? '');
  const [first = '', second = '', year] = startsWithYear ? [parts[1], parts[2], parts[0]] : parts;
  if (year !== undefined && !/^(?:\d\d){1,2}$/.test(year)) return [];
  const monthFirst = dayOf(year, Number(first) || monthNamed(first), Number(second));
  const dayFirst = startsWithYear ? [] : dayOf(year, Number(second) || monthNamed(second), Number(first));
  return [...new Set([...monthFirst, ...dayFirst])];
}

/** Gives each date of a file in the first spelling of its day. Two dates that are both ambiguous must agree in order. */
export function dateSpeller(): (date: string) => string {
  const spellings = new Map<string, string>();
  return (date) => {
    const days = daysOf(date);
    if (days.length === 0) return date;
    const meanings = [days.join(), ...(days.length > 1 ? days : [`perhaps ${days.join()}`])];
    const known = meanings.map((meaning) => spellings.get(meaning)).find(Boolean);
    if (known) return known;
    for (const meaning of [days.join(), ...days.map((day) => `perhaps ${day}`)])
      spellings.set(meaning, withoutTime(date));
    return withoutTime(date);
  };
}

export const DAY_IN_MS = 24 * 60 * 60 * 1000;
const DAYS_IN_A_YEAR = 366;

export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_IN_MS;

/** With no year to go by, the nearer way round is meant. */
function daysOn(from: string, to: string): number {
  if (isFullDate(from) && isFullDate(to)) return daysBetween(from, to);
  const days = daysBetween(`${CENTURY}-${from.slice(-5)}`, `${CENTURY}-${to.slice(-5)}`);
  return days - DAYS_IN_A_YEAR * Math.round(days / DAYS_IN_A_YEAR);
}

/** How many days each date is after the first; nothing unless all are dates. Day and month are in the order that keeps them closest. */
export function timelineOf(dates: readonly string[]): number[] | undefined {
  const readings = dates.map(daysOf);
  if (readings.some((days) => days.length === 0)) return undefined;
  const [monthFirst = [], dayFirst = []] = [0, -1].map((choice) => {
    const days = readings.map((each) => each.at(choice) ?? '');
    return days.map((day, at) => daysOn(days[at - 1] ?? day, day));
  });
  const steps = sum(dayFirst.map(Math.abs)) < sum(monthFirst.map(Math.abs)) ? dayFirst : monthFirst;
  let day = 0;
  return steps.map((step) => (day += step));
}
