// Giving weeks other matches, with all that hangs on who meets whom.
import { type NewMatch, setWeek } from '../../league/edit/calendar.js';
import { brokenUpBy, onLanesOf, setSchedule, teamsOf } from '../../league/edit/schedule.js';
import { withTeamsOnLanes } from '../../league/edit/week-files.js';
import { hasAStake, type Match, type Team, weekNumbered } from '../../league/model.js';
import type { WeekInProgress } from '../../league/week-in-progress.js';
import { allOf } from '../../text.js';
import { change, leagueOf, type OnLeague } from './change.js';
import { weekIn } from './known-weeks.js';
import { matchInWords } from './words.js';

/** A line, unless nothing is. */
export function whatIsSaidOf(match: Match): string[] {
  const { week, forfeit, points, note, postponed, bowled } = match;
  const said = [
    forfeit && `the forfeit of ${forfeit.name}`,
    points ? 'the ruling' : note && 'the note',
    postponed && 'the postponement',
    bowled && 'the day of the make-up',
    hasAStake(match) && 'what is at stake in it',
  ].filter((each) => typeof each === 'string');
  return said.length > 0 ? [`${matchInWords(match)} in week ${week} loses ${allOf(said)}.`] : [];
}

function whatIsLost(match: Match, { scored }: WeekInProgress): string[] {
  const hasScores = match.teams.some((team) => scored.has(team));
  const ofScores = `${matchInWords(match)} in week ${match.week} has scores, which will count against other opponents.`;
  return [...whatIsSaidOf(match), ...(hasScores ? [ofScores] : [])];
}

/** Only of the teams that move, or that meet another. */
function newLanesIn({ league, week }: WeekInProgress, pairs: readonly NewMatch[], broken: readonly Match[]) {
  const lanesOf = new Map<Team | undefined, string>();
  for (const pair of onLanesOf(week, pairs)) {
    for (const team of teamsOf(league, week.number, pair)) {
      const match = week.matches.find(({ teams }) => teams.includes(team));
      const stays = match && match.lanes === pair.lanes && !broken.includes(match);
      if (pair.lanes && !stays) lanesOf.set(team, pair.lanes);
    }
  }
  return lanesOf;
}

/** The weeks from `first` on get these matches. */
export async function pairAnew(
  on: OnLeague,
  first: number,
  weeks: readonly (readonly NewMatch[])[],
): Promise<void> {
  const league = await leagueOf(on);
  const lines: string[] = [];
  const adoptions = [];
  for (const [index, pairs] of weeks.entries()) {
    const week = weekNumbered(league, first + index);
    if (!week) break;
    const read = await weekIn(on.work, { week: week.number });
    const broken = brokenUpBy(pairs, week, league);
    lines.push(...broken.flatMap((match) => whatIsLost(match, read)));
    on.put(withTeamsOnLanes(read, newLanesIn(read, pairs, broken)));
    // The files of a make-up whose match is no more become the week's own.
    const orphans = broken.flatMap(({ results }) => results);
    const results = [...read.night.named, ...orphans].map(({ path }) => path);
    if (orphans.length > 0) adoptions.push(setWeek(week.number, { results }));
  }
  on.ask({ title: 'This breaks up a pair', lines, action: 'Break it up' });
  await change(on, setSchedule(first, weeks), ...adoptions);
}
