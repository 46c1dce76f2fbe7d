// What is unlikely in the schedule itself.
import type { Fault } from '../../errors.js';
import { groupBy } from '../../numbers.js';
import { daysBetween } from '../../read/dates.js';
import { allNamesOf } from '../../text.js';
import { doubt, TO_CONFIRM } from '../faults.js';
import { DAYS_IN_A_WEEK } from '../file/dates.js';
import { inLeagueFile, rosterOf, WHOLE_SEASON } from '../model.js';
import { seasonAfter } from '../season.js';
import { contestsOf } from '../tables/roll-offs.js';
import { standingsOf } from '../tables/standings.js';
import { leadersOf, segmentIsOver } from '../tables/winners.js';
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

/** A correction can undo the tie that a segment's roll-off was to settle. */
export function* rollOffWithNoTie(history: CheckedSeason): Generator<Fault> {
  const season = seasonAfter(history);
  const { league } = season;
  for (const { rollOff: segment, confirmed, ...week } of history.isWhole ? league.weeks : []) {
    if (!segment || segment === WHOLE_SEASON || confirmed || !segmentIsOver(season, segment)) continue;
    const rivals = league.weeks.flatMap(({ rollOff, matches }) =>
      rollOff === segment ? matches.flatMap(({ teams }) => teams) : [],
    );
    const divisions = groupBy(standingsOf(season, segment), ({ team }) => team.division);
    for (const matches of contestsOf(week).values()) {
      const teams = matches.flatMap((match) => match.teams);
      const ownDivisions = new Set(teams.map(({ division }) => division));
      const leaders = [...ownDivisions].flatMap((division) =>
        leadersOf(league, divisions.get(division) ?? []),
      );
      if (teams.every((team) => leaders.includes(team)) && leaders.every((team) => rivals.includes(team)))
        continue;
      yield doubt(
        inLeagueFile(league, week.line),
        `${allNamesOf(teams)} roll off ${segment.name}, but ${allNamesOf(leaders)} ${leaders.length > 1 ? 'are level at' : 'alone is at'} its top`,
        `Check the scores. If the roll-off is not to decide, delete its "matches" and its "rollOff", and move its file away. If it is, ${TO_CONFIRM}.`,
      );
    }
  }
}
