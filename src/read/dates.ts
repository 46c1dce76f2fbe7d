// Which day a date is, and at what time, however it is written.

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const WEEKDAY_OR_ORDINAL = /\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b/g;
/** A year of two digits is in the 1900s from this one on. */
const FIRST_SHORT_YEAR = 70;

/** A date with its year, which no game's marks or list of scores looks like. */
export const isFullDate = (text: string): boolean =>
  /^(?:(?:19|20)\d\d([/.-])\d\d?\1\d\d?|\d\d?([/.-])\d\d?\2(?:19|20)\d\d)$/.test(text);

const monthNamed = (word: string): number => MONTHS.indexOf(word.slice(0, 3)) + 1;

function dayOf(year: string | undefined, month: number, day: number): string | undefined {
  if (!(month >= 1 && month <= MONTHS.length && day >= 1 && day <= 31)) return undefined;
  const monthAndDay = [month, day].map((part) => String(part).padStart(2, '0')).join('-');
  if (year === undefined) return monthAndDay;
  const century = year.length > 2 ? '' : Number(year) < FIRST_SHORT_YEAR ? '20' : '19';
  return `${century}${year}-${monthAndDay}`;
}

/** A date's day if the month stands first, and if the day does. A month's name or a year in front leaves no choice. */
interface Readings {
  readonly monthFirst?: string;
  readonly dayFirst?: string;
}

function readingsOf(date: string): Readings {
  const parts: string[] =
    date
      .toLowerCase()
      .replace(WEEKDAY_OR_ORDINAL, '')
      .match(/\d+|\p{L}+/gu) ?? [];
  if (parts.length < 2 || parts.length > 3) return {};
  const startsWithYear = /^\d{4}$/.test(parts[0] ?? '');
  const [first = '', second = '', year] = startsWithYear ? [parts[1], parts[2], parts[0]] : parts;
  if (year !== undefined && !/^(?:\d\d){1,2}$/.test(year)) return {};
  const monthFirst = dayOf(year, Number(first) || monthNamed(first), Number(second));
  if (startsWithYear || monthNamed(first)) return { monthFirst, dayFirst: monthFirst };
  const dayFirst = dayOf(year, Number(second) || monthNamed(second), Number(first));
  return { monthFirst: monthNamed(second) ? dayFirst : monthFirst, dayFirst };
}

const isDate = (text: string): boolean => Object.values(readingsOf(text)).some(Boolean);

/** 19:30, 19h30 or 7 pm. After a date with its year, any figure begins a time, as in 19.30 or 1930. */
const START_OF_TIME =
  /(?<![\d:.])\d\d?(?:[:h]\d\d|(?:\.\d\d)? ?[ap]\.?m\b)|(?<=(?:\d{4}[/.-]\d\d?[/.-]\d\d?|\d[/.-]\d\d?[/.-]\d{2,4}|\p{L}[.,\d ]{1,6}\d{4}),? (?:\p{L}{1,3} )?)\d{1,4}(?![\d/-])/iu;
const TIME_IN_FRONT = /^[\d:.h]+(?: ?[ap]\.?m\b\.?)?/i;
/** The T of 2026-09-10T19:30, a comma, or a little word such as "at". */
const LINK_TO_TIME = /(?<=\d)T$|(?<![\s,@-])[\s,@-]+$/;
const LAST_WORD = / \p{L}{1,3}$/u;

/** The day and the time, each as it is written. All that follows the start of the time is part of it. */
export function dayAndTime(cell: string): { day: string; time?: string } {
  const start = START_OF_TIME.exec(cell)?.index;
  if (start === undefined) return { day: cell };
  if (start === 0) {
    const [time = ''] = TIME_IN_FRONT.exec(cell) ?? [];
    const day = cell.slice(time.length).replace(/^[\s,-]+/, '');
    return isDate(day) ? { day, time } : { day: cell };
  }
  const before = cell.slice(0, start).replace(LINK_TO_TIME, '');
  const day = [before, before.replace(LAST_WORD, '')].find(isDate) ?? before;
  return { day, time: cell.slice(start) };
}

/** Since midnight; nothing for text that is no time. */
export function minutesOf(time: string): number | undefined {
  const [, hours, minutes = '0'] = /^(\d\d?)(?:[:.h]?(\d\d))?(?!\d)/i.exec(time) ?? [];
  if (hours === undefined) return undefined;
  const half = /[\d ]([ap])\.?m\b/i.exec(time)?.[1]?.toLowerCase();
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  return hour * 60 + Number(minutes);
}

/** As 2026-03-12, or 03-12 with no year. 12/3/2026 can be either of two days, and other text is none. */
export function daysOf(text: string): string[] {
  const { monthFirst, dayFirst } = readingsOf(dayAndTime(text).day);
  return [...new Set([monthFirst, dayFirst])].filter((day) => day !== undefined);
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
    for (const meaning of [days.join(), ...days.map((day) => `perhaps ${day}`)]) spellings.set(meaning, date);
    return date;
  };
}

export const DAY_IN_MS = 24 * 60 * 60 * 1000;

export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_IN_MS;

/** The dates' days by each reading that fits all of them. */
export function readingsOfAll(dates: readonly string[]): string[][] {
  const readings = dates.map((date) => readingsOf(dayAndTime(date).day));
  const both = [readings.map(({ monthFirst }) => monthFirst), readings.map(({ dayFirst }) => dayFirst)];
  return both.filter((days) => days.every((day) => day !== undefined));
}
