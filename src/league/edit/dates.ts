// Changes to the dates of the weeks. Each works out the date that every week is to have, and `writeDates` says it in few keys.
import { UsageError } from '../../errors.js';
import { daysBetween } from '../../read/dates.js';
import { datesFrom, daysAfter, DAYS_IN_A_WEEK, nightFrom } from '../file/dates.js';
import type { League, Week } from '../model.js';
import { type Change, weekOf } from './draft.js';
import type { LeagueText } from './league-text.js';
import { asList, type Tree } from './tree.js';

/** One for each week of the list. */
export type Dates = readonly (string | undefined)[];

export const datesIn = ({ weeks }: League): Dates => weeks.map(({ date }) => date);

const textIn = (tree: Tree | undefined): string | undefined =>
  typeof tree === 'string' ? tree.trim() || undefined : undefined;

function statedWeeksIn(file: LeagueText) {
  return asList(file.at('weeks')).map((_, index) => ({
    date: textIn(file.at('weeks', index, 'date')),
    rollOff: textIn(file.at('weeks', index, 'rollOff')),
  }));
}

/** A week gets a date of its own only where it would not fall on that day anyway. */
export function writeDates(file: LeagueText, wanted: Dates): void {
  const skip = asList(file.at('skip')).flatMap((date) => textIn(date) ?? []);
  const weeks = statedWeeksIn(file);
  let start = textIn(file.at('start'));
  for (const [index, week] of weeks.entries()) {
    const date = wanted[index];
    const falls = start === undefined ? week.date : datesFrom(start, skip, weeks).dates[index];
    if (falls === date) continue;
    // The start must not come after a date that is skipped.
    const followsASkip = skip.some((day) => day < (date ?? ''));
    const isTheStart = index === 0 && start !== undefined && week.date === undefined && !followsASkip;
    if (isTheStart) start = date;
    else week.date = date;
    file.set(isTheStart ? ['start'] : ['weeks', index, 'date'], date);
  }
}

type DatedWeek = Week & { readonly date: string };

/** The weeks that take one of the league's nights. One on the same day as the last, or a roll-off on an odd day, hangs on that. */
function nightsOf({ weeks }: League): DatedWeek[] {
  const nights: DatedWeek[] = [];
  for (const week of weeks.filter((each): each is DatedWeek => each.date !== undefined)) {
    const last = nights.at(-1);
    const days = last && daysBetween(last.date, week.date);
    const isOnAnOddDay = days === undefined || days % DAYS_IN_A_WEEK !== 0;
    if (days !== 0 && !(week.rollOff && isOnAnOddDay)) nights.push(week);
  }
  return nights;
}

/** `nightOf` is asked of each night in turn, and any other week keeps its distance from the night before it. */
function withNightsMoved(
  league: League,
  nightOf: (at: number, nights: DatedWeek[]) => string | undefined,
): Dates {
  const nights = nightsOf(league);
  let days = 0;
  return league.weeks.map((week) => {
    const { date } = week;
    if (date === undefined) return undefined;
    const at = nights.findIndex((night) => night === week);
    if (at >= 0) days = daysBetween(date, nightOf(at, nights) ?? date);
    return daysAfter(date, days);
  });
}

const nightAfter = (night: string, skip: readonly string[]): string =>
  nightFrom(daysAfter(night, DAYS_IN_A_WEEK), skip);

/** By the calendar, since a week may have been moved past another. */
const nightsByDate = (league: League): string[] =>
  [...new Set(nightsOf(league).map(({ date }) => date))].sort();

/** The nights stay as they are, and each week from that date on takes the next. */
export function movedOnFrom(league: League, first: string, skip = league.skip): Dates {
  const dates = nightsByDate(league);
  return withNightsMoved(league, (at, nights) => {
    const { date = '' } = nights[at] ?? {};
    return date < first ? date : (dates.find((night) => night > date) ?? nightAfter(date, skip));
  });
}

/** The week after that date takes it, and each later one the night of the week before. */
export function movedBackTo(league: League, date: string): Dates {
  const dates = nightsByDate(league);
  return withNightsMoved(league, (at, nights) => {
    const { date: own = '' } = nights[at] ?? {};
    return own <= date ? own : (dates.findLast((night) => night > date && night < own) ?? date);
  });
}

/** The league's first night that comes after this week. */
export function nightAfterWeek(league: League, number: number): string | undefined {
  const nights = nightsOf(league);
  const last = nights.at(-1);
  return nights.find((night) => night.number > number)?.date ?? (last && nightAfter(last.date, league.skip));
}

export const skipDate =
  (date: string): Change =>
  ({ league, file }) => {
    const nights = nightsOf(league);
    const [first] = nights;
    if (!first) throw new UsageError('the league has no dates yet. Give it the date of its first week');
    if (league.skip.includes(date)) return;
    const isANight = nights.some((night) => night.date === date);
    if (!file.at('start')) file.set(['start'], first.date);
    file.insert(['skip'], date, league.skip.filter((other) => other < date).length);
    if (isANight) writeDates(file, movedOnFrom(league, date, [...league.skip, date]));
  };

export const bowlOnSkippedDate =
  (date: string): Change =>
  ({ league, file }) => {
    const dates = nightsByDate(league);
    const before = dates.findLast((night) => night < date);
    const after = dates.find((night) => night >= date) ?? date;
    const leavesANightOut = before
      ? daysBetween(before, after) > DAYS_IN_A_WEEK
      : date >= (textIn(file.at('start')) ?? date);
    file.set(
      ['skip'],
      league.skip.filter((other) => other !== date),
    );
    writeDates(file, leavesANightOut && after > date ? movedBackTo(league, date) : datesIn(league));
  };

/** That week alone. With no date, it falls a week after the one before. */
export const moveWeek =
  (number: number, date: string | undefined): Change =>
  ({ league, file }) => {
    const index = league.weeks.indexOf(weekOf(league, number));
    const before = nightsOf(league).findLast((night) => night.number < number)?.date;
    const following = before ? nightAfter(before, league.skip) : datesIn(league)[index];
    // With no start, a week has only the date that it is given.
    const usual = file.at('start') ? following : undefined;
    writeDates(file, datesIn(league).with(index, date ?? usual));
  };

/** The later weeks follow as they did, but the dates with no bowling stay where they are. */
export const moveWeeksFrom =
  (number: number, date: string): Change =>
  (draft) => {
    const { league, file } = draft;
    const { skip } = league;
    if (!nightsOf(league).some((night) => night.number === number)) {
      const isTheStart = number === league.firstWeek && !file.at('start');
      return isTheStart ? file.set(['start'], date) : moveWeek(number, date)(draft);
    }
    let moved = date;
    const dates = withNightsMoved(league, (at, nights) => {
      const { number: own = 0, date: to = '' } = nights[at] ?? {};
      if (own <= number) return own === number ? date : to;
      const from = nights[at - 1]?.date ?? to;
      const holidays = skip.filter((day) => day > from && day < to).length;
      const days = daysBetween(from, to);
      const apart = days - DAYS_IN_A_WEEK * Math.min(holidays, Math.floor((days - 1) / DAYS_IN_A_WEEK));
      return (moved = nightFrom(daysAfter(moved, days > 0 ? apart : days), skip));
    });
    writeDates(file, dates);
  };
