// The date of each week.
import type { Fault } from '../../errors.js';
import { DAY_IN_MS } from '../../read/dates.js';
import { confirming, isConfirmed } from '../confirmations.js';
import { doubt, IN_TEXT, type Part, settingKey } from '../faults.js';
import { inLeagueFile, type League, type Week } from '../model.js';
import type { StatedLeague } from './schema.js';
import type { Stated } from './values.js';

export const DAYS_IN_A_WEEK = 7;

export const daysAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_IN_MS).toISOString().slice(0, 10);

/** What the dates follow from: a week's own date, if it states one, and whether it is a roll-off. */
export interface DatedWeek {
  readonly date?: string;
  readonly rollOff?: unknown;
}

/** The first night from this one on that is not skipped. */
export const nightFrom = (night: string, skip: readonly string[]): string =>
  skip.includes(night) ? nightFrom(daysAfter(night, DAYS_IN_A_WEEK), skip) : night;

/** A week that has no date falls seven days after the one before, passing over those in `skip`. */
export function datesFrom(start: string, skip: readonly string[], weeks: readonly DatedWeek[]) {
  const passedOver = new Set<string>();
  let next = start;
  const dates: string[] = [];
  for (const week of weeks) {
    for (; skip.includes(next); next = daysAfter(next, DAYS_IN_A_WEEK)) passedOver.add(next);
    const date = week.date ?? next;
    // A week whose own date leaves a night out passes over whichever day that night had been moved to.
    if (date > next)
      for (const day of skip) if (day > (dates.at(-1) ?? '') && day < date) passedOver.add(day);
    dates.push(date);
    // A roll-off on another day leaves the league's night as it is.
    if (!week.rollOff || date === next) next = daysAfter(date, DAYS_IN_A_WEEK);
  }
  return { dates, passedOver };
}

/** In a season that is bowled each week from `start`. */
export const dateOfWeek = (week: number, start: string, skip: readonly string[]): string | undefined =>
  datesFrom(start, skip, Array<DatedWeek>(week).fill({})).dates.at(-1);

export function datesOf({ data, at }: Stated<StatedLeague>): (string | undefined)[] {
  const { start, skip = [], weeks = [] } = data;
  if (start === undefined) {
    const hint = 'Add "start:" with the date of the first week, and delete the dates of the weeks.';
    if (skip.length > 0) at('skip').refuse('skip needs a start', hint, IN_TEXT);
    return weeks.map(({ date }) => date);
  }
  const { dates, passedOver } = datesFrom(start, skip, weeks);
  for (const [index, date] of skip.entries()) {
    const isUsed = dates.includes(date);
    if ((passedOver.has(date) && !isUsed) || date > (dates.at(-1) ?? '')) continue;
    at('skip', index).doubt(
      `${date} is to be skipped, but ${isUsed ? 'a week states it as its own date' : 'no week would fall on it'}`,
      isUsed ? 'Delete the dates of that week and of those after it.' : 'Correct it, or take it out.',
      { topic: 'oddDate', suggestions: [settingKey('Take it out', ['skip'], skip.toSpliced(index, 1))] },
    );
  }
  return dates;
}

export function checkOrderOfDates(weeks: readonly Week[], list: Part): void {
  const dated = weeks.filter(({ date, rollOff }) => date && !rollOff);
  for (const [index, week] of dated.entries()) {
    const { number, date = '' } = week;
    const before = dated[index - 1];
    const fact = { is: `dated ${date}` };
    if (!before?.date || before.date <= date || isConfirmed(week, fact)) continue;
    list
      .at(weeks.indexOf(week))
      .doubt(
        `week ${number} is dated ${date}, which is before week ${before.number}, on ${before.date}`,
        'Correct the date.',
        { topic: 'oddDate', suggestions: [confirming(week, fact, 'If both are right')] },
      );
  }
}

/** A roll-off that is listed out of the order of its date, with where it goes. */
export function misplacedRollOff(league: League): Fault | undefined {
  const nights = league.weeks.filter(({ date, rollOff }) => date && !rollOff);
  for (const week of league.weeks) {
    const { rollOff, date, number } = week;
    const fact = { is: `dated ${date}` };
    if (!rollOff || !date || isConfirmed(week, fact)) continue;
    const isOutOfOrder = ({ date: night = '', number: other }: Week) =>
      other < number ? night > date : night < date;
    if (!nights.some(isOutOfOrder)) continue;
    const before = nights.findLast((night) => (night.date ?? '') <= date);
    const place = before
      ? `right after the week of ${before.date}, on line ${before.line}`
      : 'before the first week';
    return doubt(
      inLeagueFile(league, week),
      `this roll-off is dated ${date}, so it goes ${place}`,
      'Move it there, and number its file for that place. Or correct its date.',
      { topic: { id: 'rollOffOutOfOrder', week: number }, suggestions: [confirming(week, fact)] },
    );
  }
  return undefined;
}
