// The order in which matches were bowled, which is the order in which averages move.
import type { Fault } from '../errors.js';
import { groupBy } from '../numbers.js';
import { badLeagueFile } from './faults.js';
import { inLeagueFile, type League } from './model.js';
import type { Meeting } from './results/index.js';

const BETWEEN_TWO_WEEKS = 0.5;

/** The date on which a match was bowled, if the league has dates. */
export const dayOf = ({ match, week }: Pick<Meeting, 'match' | 'week'>): string | undefined =>
  match.bowled ?? week.date;

/** Weeks keep the order of the file. Another day falls on the week of its date, or between two. */
function positionOf({ weeks }: League, { match: { bowled }, week }: Meeting): number {
  if (!bowled || bowled === week.date) return week.number;
  const before = weeks.findLast(({ date }) => date !== undefined && date <= bowled);
  return before?.date === bowled ? before.number : (before?.number ?? 0) + BETWEEN_TWO_WEEKS;
}

/** The meetings of each day, earliest first. */
export function daysOf(league: League, meetings: readonly Meeting[]): Meeting[][] {
  const placed = (meeting: Meeting) => {
    const position = positionOf(league, meeting);
    return { meeting, position, date: Number.isInteger(position) ? '' : (meeting.match.bowled ?? '') };
  };
  const inOrder = meetings
    .map(placed)
    .sort((a, b) => a.position - b.position || a.date.localeCompare(b.date));
  return [...groupBy(inOrder, ({ position, date }) => `${position} ${date}`).values()].map((day) =>
    day.map(({ meeting }) => meeting),
  );
}

/** A match bowled on another day has no known place beside a week that has no date. */
export function* undatedWeeks(league: League, meetings: readonly Meeting[]): Generator<Fault> {
  for (const meeting of meetings) {
    const position = positionOf(league, meeting);
    if (Number.isInteger(position)) continue;
    const nextDated = league.weeks.find(({ number, date }) => number > position && date)?.number ?? Infinity;
    const unplaced = meetings.find(
      ({ week, match }) => !match.bowled && week.number > position && week.number < nextDated,
    );
    if (!unplaced) continue;
    const message = `this match was bowled on ${meeting.match.bowled}, but week ${unplaced.week.number} has no date to compare that with`;
    yield badLeagueFile(
      inLeagueFile(league, meeting.match.line),
      message,
      'Give each week that is bowled its date.',
    );
  }
}
