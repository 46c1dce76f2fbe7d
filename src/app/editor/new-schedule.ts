// The schedule of a new league, from the answers of its form and from the centre's grid.
import { UsageError } from '../../errors.js';
import { datesIn, writeDates } from '../../league/edit/dates.js';
import type { Change } from '../../league/edit/draft.js';
import { setSchedule } from '../../league/edit/schedule.js';
import { daysAfter, DAYS_IN_A_WEEK } from '../../league/file/dates.js';
import { firstLaneOf, type League } from '../../league/model.js';
import { evenRestarts } from '../../league/segments.js';
import { range } from '../../lists.js';
import { daysBetween, readingsOfAll } from '../../read/dates.js';
import { count } from '../../text.js';
import type { InitRequest } from '../init.js';
import type { Answers } from './rule-answers.js';
import { byNumber, gridOf, type GridWeek, matchesOf } from './schedule-grid.js';
import { nightsFrom } from './start-form.js';
import { itemsIn, laterWeeksIn, numberIn, restartsIn } from './typed-numbers.js';
import { dayInWords } from './words.js';

const MOST_WEEKS = 200;
const LAST_LANE = 999;

export const weeksAnswered = ({ weeks }: Answers): number | undefined =>
  weeks === undefined ? undefined : numberIn(weeks, 'the number of weeks', 1, MOST_WEEKS);

const lastWeekOf = ({ weeks }: League): number => weeks.at(-1)?.number ?? 1;

const positionWeeksOf = ({ weeks }: League): number[] =>
  weeks.flatMap(({ number, position }) => (position ? number : []));

/** What the form shows of a league's schedule. */
export const scheduleAnswersOf = (league: League): Answers => ({
  weeks: String(lastWeekOf(league)),
  firstLane: String(firstLaneOf(league)),
  position: positionWeeksOf(league).join(', '),
  segments: String(league.segments.length || 1),
  restarts: league.segments
    .slice(1)
    .map(({ from }) => from)
    .join(', '),
});

/** Segments are even, unless their weeks are typed or are last season's. */
function restartsOf(given: Answers, usual: Answers, lastWeek: number): number[] {
  // Release 1.2.0 had a tick for halves.
  const { segments: typed = given.halves === 'true' ? '2' : usual.segments } = given;
  const segments = numberIn(typed || '1', 'the number of segments', 1, lastWeek);
  if (segments === 1) return [];
  const stated = given.restarts ?? (String(segments) === usual.segments ? usual.restarts : '');
  const restarts = stated?.trim() ? restartsIn(stated, lastWeek) : evenRestarts(lastWeek, segments);
  if (restarts.length === segments - 1) return restarts;
  throw new UsageError(
    `with ${segments} segments, the points start again in ${count(segments - 1, 'week')}, and not in ${restarts.length}`,
  );
}

/** With no numbers, its lines are the weeks from the first to score or from week 1, with the position rounds or without. */
function gridWeeksOf(text: string, firstWeek: number, lastWeek: number, position: readonly number[]) {
  const grid = gridOf(text);
  const from = (first: number) => range(lastWeek - first + 1).map((at) => first + at);
  const ways = [from(firstWeek), from(1)].flatMap((all) => [
    all,
    all.filter((week) => !position.includes(week)),
  ]);
  const numbers = ways.find(({ length }) => length === grid.weeks.length);
  const weeks = byNumber(grid, (at) => numbers?.[at] ?? firstWeek + at);
  const fits = from(firstWeek).every((week) => weeks.has(week) || position.includes(week));
  const isUncounted = !numbers && grid.weeks[0]?.number === undefined;
  if (weeks.size > 0 && (isUncounted || !fits || Math.max(...weeks.keys()) > lastWeek))
    throw new UsageError(
      `the centre's schedule needs a line for each of weeks ${firstWeek} to ${lastWeek}, and it has ${weeks.size}. Check it, and "Weeks in the season"`,
    );
  return { ...grid, weeks };
}

/** A day with no year is the first such from the date before it. */
function withYears(days: readonly string[], start: string): string[] {
  let last = start;
  return days.map((day) => {
    const year = Number(last.slice(0, 4));
    const inItsYear = [`${year}-${day}`, `${year + 1}-${day}`].find((date) => date >= last);
    return (last = /^\d{4}/.test(day) ? day : (inItsYear ?? day));
  });
}

/** By their weeks. 9/10 is read in the way that puts the weeks closest together. */
function gridDatesOf(weeks: ReadonlyMap<number, GridWeek>, start: string | undefined): Map<number, string> {
  const dated = [...weeks].flatMap(([number, { date }]) => (date ? { number, date } : []));
  const readings = readingsOfAll(dated.map(({ date }) => date));
  if (!start && readings.flat().some((day) => !/^\d{4}/.test(day)))
    throw new UsageError(
      "the dates in the centre's schedule have no year. Give the date of the first night too",
    );
  const spanOf = (dates: readonly string[]) => daysBetween(start ?? dates[0] ?? '', dates.at(-1) ?? '');
  const [dates] = readings
    .map((days) => withYears(days, start ?? ''))
    .filter((each) => each.every((date, at) => date >= (each[at - 1] ?? date)))
    .sort((one, other) => spanOf(one) - spanOf(other));
  if (!dates) throw new UsageError("the dates in the centre's schedule do not follow one another");
  const byWeek = new Map(dated.map(({ number }, at) => [number, dates[at] ?? '']));
  const first = byWeek.get(1);
  if (start && first && first !== start)
    throw new UsageError(
      `the centre's schedule begins on ${dayInWords(first)}, but the first night is given as ${dayInWords(start)}`,
    );
  return byWeek;
}

/** The nights that are left out between each two of these. */
const nightsBetween = (dates: readonly string[]): string[] =>
  dates.flatMap((date, at) => {
    const days = daysBetween(date, dates[at + 1] ?? date);
    const nights = days % DAYS_IN_A_WEEK === 0 ? days / DAYS_IN_A_WEEK - 1 : 0;
    return nightsFrom(daysAfter(date, DAYS_IN_A_WEEK), Math.max(0, nights));
  });

function holidaysIn({ start, skip }: Answers, lastWeek: number): string[] {
  const holidays = itemsIn(skip);
  const nights = start ? nightsFrom(start, lastWeek + holidays.length) : [];
  const noNight = holidays.find((date) => !nights.includes(date));
  if (!noNight) return holidays;
  throw new UsageError(
    `${noNight} is not one of the league's nights. Take it out of the dates with no bowling`,
  );
}

/** The weeks that the grid dates get those dates, and a night that it passes over has no bowling. */
const setDates =
  (dates: ReadonlyMap<number, string>): Change =>
  ({ league, file }) => {
    const wanted = datesIn(league).map((date, at) => dates.get(league.firstWeek + at) ?? date);
    const [start] = wanted;
    if (dates.size === 0 || !start) return;
    const known = wanted.filter((date) => date !== undefined);
    const isWhole = known.length === wanted.length;
    file.setAll([], { start, skip: isWhole ? nightsBetween(known) : league.skip });
    writeDates(file, wanted);
  };

/** `usual` has what holds where nothing is `given`. Gives what `init` is to make, and the changes to make after it. */
export function scheduleOf(given: Answers, usual: Answers) {
  const answers = { ...usual, ...given };
  const lastWeek = weeksAnswered(answers) ?? 1;
  const firstWeek = numberIn(answers.firstWeek || '1', 'the first week to score', 1, lastWeek);
  const position = laterWeeksIn(answers.position, 'the week of a position round', lastWeek);
  const grid = gridWeeksOf(answers.grid ?? '', firstWeek, lastWeek, position);
  const lane = given.firstLane || String(grid.firstLane ?? usual.firstLane);
  const firstLane = numberIn(lane, 'the first lane', 1, LAST_LANE);
  if ((grid.firstLane ?? firstLane) !== firstLane)
    throw new UsageError(
      `the centre's schedule begins with lane ${grid.firstLane}, but the first lane is given as ${firstLane}`,
    );
  const start = answers.start || undefined;
  const dates = gridDatesOf(grid.weeks, start);
  const ofInit = {
    weeks: lastWeek,
    firstWeek,
    start,
    skip: holidaysIn(answers, lastWeek),
    position: position.map(String),
    firstLane,
    restarts: restartsOf(given, usual, lastWeek),
  } satisfies Partial<InitRequest>;

  function changesFor({ teams }: League): Change[] {
    const weeks = range(grid.weeks.size > 0 ? lastWeek - firstWeek + 1 : 0).map((at) => {
      const week = grid.weeks.get(firstWeek + at);
      return week && !position.includes(firstWeek + at) ? matchesOf(week, teams, firstLane) : [];
    });
    return [setSchedule(firstWeek, weeks), setDates(dates)];
  }
  return { ofInit, changesFor };
}
