// The order in which matches were bowled, which is the order in which averages move.
import type { Fault } from '../errors.js';
import { groupBy } from '../numbers.js';
import { badLeagueFile } from './faults.js';
import { inLeagueFile, type League } from './model.js';
import type { BowledMatch } from './results/index.js';

const BETWEEN_TWO_WEEKS = 0.5;

/** The date on which a match was bowled, if the league has dates. */
export const dayOf = ({ match, week }: Pick<BowledMatch, 'match' | 'week'>): string | undefined =>
  match.bowled ?? week.date;

/** Weeks keep the order of the file. Another day falls on the week of its date, or between two. */
function positionOf({ weeks }: League, { match: { bowled }, week }: BowledMatch): number {
  if (!bowled || bowled === week.date) return week.number;
  const before = weeks.findLast(({ date }) => date !== undefined && date <= bowled);
  return before?.date === bowled ? before.number : (before?.number ?? 0) + BETWEEN_TWO_WEEKS;
}

/** The matches of each day, earliest first. */
export function matchesByDay(league: League, bowled: readonly BowledMatch[]): BowledMatch[][] {
  const placed = (each: BowledMatch) => {
    const position = positionOf(league, each);
    return {
      each,
      position,
      date: Number.isInteger(position) ? '' : (each.match.bowled ?? ''),
    };
  };
  const inOrder = bowled.map(placed).sort((a, b) => a.position - b.position || a.date.localeCompare(b.date));
  return [...groupBy(inOrder, ({ position, date }) => `${position} ${date}`).values()].map((day) =>
    day.map(({ each }) => each),
  );
}

/** A match bowled on another day has no known place beside a week that has no date. */
export function* undatedWeeks(league: League, bowled: readonly BowledMatch[]): Generator<Fault> {
  for (const each of bowled) {
    const position = positionOf(league, each);
    if (Number.isInteger(position)) continue;
    const nextDated = league.weeks.find(({ number, date }) => number > position && date)?.number ?? Infinity;
    const unplaced = bowled.find(
      ({ week, match }) => !match.bowled && week.number > position && week.number < nextDated,
    );
    if (!unplaced) continue;
    const message = `this match was bowled on ${each.match.bowled}, but week ${unplaced.week.number} has no date to compare that with`;
    yield badLeagueFile(
      inLeagueFile(league, each.match.line),
      message,
      'Give each week that is bowled its date.',
    );
  }
}
