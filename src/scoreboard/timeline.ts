// The order in time of nights that have dates. It is the file's, unless every reading of the dates says otherwise.
import { range } from '../lists.js';
import { dayAndTime, daysBetween, isFullDate, minutesOf, readingsOfAll } from '../read/dates.js';

interface Timeline {
  /** The places of the dates, earliest first. */
  readonly order: readonly number[];
  /** From the first day to the last. */
  readonly span: number;
}

/** Days with no year are of one year, which may begin in any month. So they come round to the start at most once. */
function runForward(days: readonly string[]): boolean {
  const stepsBack = days.filter((day, at) => day < (days.at(at - 1) ?? day));
  return stepsBack.length <= 1;
}

function timelineWithoutYears(days: readonly string[]): Timeline {
  const inFile = range(days.length);
  const runsBackward = !runForward(days) && runForward(days.toReversed());
  return { order: runsBackward ? inFile.reverse() : inFile, span: 0 };
}

function timelineOf(days: readonly string[], minutes: readonly number[]): Timeline {
  if (!days.every(isFullDate)) return timelineWithoutYears(days.map((day) => day.slice(-'mm-dd'.length)));
  const nights = days.map((day, place) => ({ day, place, time: minutes[place] ?? 0 }));
  nights.sort((a, b) => a.day.localeCompare(b.day) || a.time - b.time);
  const span = daysBetween(nights[0]?.day ?? '', nights.at(-1)?.day ?? '');
  return { order: nights.map(({ place }) => place), span };
}

/** The places of the dates, earliest first. Of two other orders than the file's, it is the one that keeps them closest. */
export function inOrderOfTime(dates: readonly string[]): readonly number[] {
  const minutes = dates.map((date) => minutesOf(dayAndTime(date).time ?? '') ?? 0);
  const timelines = readingsOfAll(dates).map((days) => timelineOf(days, minutes));
  const isAsInFile = ({ order }: Timeline) => order.every((place, at) => place === at);
  const [closest] = timelines.sort((a, b) => a.span - b.span);
  return closest && !timelines.some(isAsInFile) ? closest.order : range(dates.length);
}
