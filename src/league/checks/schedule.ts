// What is unlikely in the schedule itself.
import type { Fault } from '../../errors.js';
import { daysBetween } from '../../read/dates.js';
import { doubt, TO_CONFIRM } from '../faults.js';
import { DAYS_IN_A_WEEK } from '../file/dates.js';
import { inLeagueFile, rosterOf } from '../model.js';
import type { CheckedSeason } from './check.js';

const MOST_DAYS_OUTSIDE_THE_SEASON = 90;

export function* teamsInNoMatch({ league }: CheckedSeason): Generator<Fault> {
  const weeks = league.weeks.filter(
    ({ matches, position, rollOff }) => matches.length > 0 && !position && !rollOff,
  );
  const playing = new Set(weeks.flatMap(({ matches }) => matches.flatMap(({ teams }) => teams)));
  for (const team of league.teams) {
    if (playing.has(team) || !weeks.some(({ number }) => rosterOf(league, team, number).length > 0)) continue;
    yield doubt(
      team.origin,
      `${team.name} is in no match`,
      'Add its matches. If the schedule has byes for it to take, give it "joined" with its first week.',
    );
  }
}

export function* bowledOutOfSeason({ league }: CheckedSeason): Generator<Fault> {
  const { weeks } = league;
  const [first, last] = [weeks.findIndex(({ date }) => date), weeks.findLastIndex(({ date }) => date)];
  const [start, end] = [weeks[first]?.date, weeks[last]?.date];
  for (const { bowled, line } of weeks.flatMap(({ matches, confirmed }) => (confirmed ? [] : matches))) {
    if (!bowled || !start || !end) continue;
    const daysEarly = daysBetween(bowled, start) - first * DAYS_IN_A_WEEK;
    const daysLate = daysBetween(end, bowled) - (weeks.length - 1 - last) * DAYS_IN_A_WEEK;
    if (Math.max(daysEarly, daysLate) <= MOST_DAYS_OUTSIDE_THE_SEASON) continue;
    yield doubt(
      inLeagueFile(league, line),
      `this match was bowled on ${bowled}, far outside the season of ${start} to ${end}`,
      `Correct the date. If it is right, ${TO_CONFIRM}.`,
    );
  }
}
