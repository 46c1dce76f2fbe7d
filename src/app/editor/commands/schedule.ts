// The schedule: who meets whom, the dates, and the weeks themselves.
import { UsageError } from '../../../errors.js';
import { type NewMatch, setWeek } from '../../../league/edit/calendar.js';
import * as dates from '../../../league/edit/dates.js';
import { weekOf } from '../../../league/edit/draft.js';
import type { Keys } from '../../../league/edit/listing.js';
import { setKeys } from '../../../league/edit/rules.js';
import { type NewWeek, type Renumbering, weekAdded, weekRemoved } from '../../../league/edit/week-list.js';
import { filesInMemory } from '../../../league/files.js';
import {
  covers,
  firstLaneOf,
  halvesFrom,
  hasPointsAtStake,
  type League,
  WHOLE_SEASON,
} from '../../../league/model.js';
import { inPairs } from '../../../lists.js';
import { lanesOf } from '../../../read/lanes.js';
import { namesIn } from '../../../text.js';
import { change, leagueOf, type OnLeague, write } from '../change.js';
import type { Step } from '../history.js';
import { LANDMARK } from '../landmarks.js';
import { loadOnce } from '../loaded.js';
import { pairAnew, whatIsSaidOf } from '../pairing.js';
import { recordsAfter } from '../records.js';
import { weeksInGrid } from '../schedule-grid.js';
import { dayInWords } from '../words.js';
import { folderOf } from '../work.js';

const stepAt = (week: number | undefined, label: string): Step => ({
  label,
  shownAt: { tab: 'Schedule', landmark: week === undefined ? undefined : LANDMARK.week(week) },
});

const weeksIn = (grid: string, league: League) => weeksInGrid(grid, league.teams, firstLaneOf(league));

function oneWeekIn(pairs: string, league: League): NewMatch[] {
  const [matches, more] = weeksIn(pairs, league);
  if (matches && !more) return matches;
  throw new UsageError('give the matches as pairs of team numbers, such as 1-2 3-4, or as "position"');
}

/** Only what is given changes. */
interface WeekChange {
  readonly week: number;
  /** As a centre writes them: "1-2 3-4". */
  readonly pairs?: string;
  /** If it is empty, the week falls seven days after the one before. */
  readonly date?: string;
  readonly movesLaterWeeks?: boolean;
  /** Such as its games and its note. */
  readonly keys?: Keys;
}

export async function changeWeek(
  on: OnLeague,
  { week, pairs, date, movesLaterWeeks, keys }: WeekChange,
): Promise<Step> {
  if (pairs !== undefined) await pairAnew(on, week, [oneWeekIn(pairs, await leagueOf(on))]);
  if (date && movesLaterWeeks) await change(on, dates.moveWeeksFrom(week, date));
  else if (date !== undefined) await change(on, dates.moveWeek(week, date || undefined));
  if (keys) await change(on, setWeek(week, keys));
  const { label, shownAt } = stepAt(week, `the change to week ${week}`);
  return { label, shownAt: { ...shownAt, week } };
}

/** `grid` has a line for each week. */
export async function useSchedule(
  on: OnLeague,
  { from, grid }: { from: number; grid: string },
): Promise<Step> {
  await pairAnew(on, from, weeksIn(grid, await leagueOf(on)));
  return stepAt(from, `the centre's schedule from week ${from}`);
}

async function stepAbout(on: OnLeague, date: string, what: string): Promise<Step> {
  const { weeks } = await leagueOf(on);
  return stepAt(
    weeks.find((week) => week.date && week.date >= date)?.number,
    `${what} on ${dayInWords(date)}`,
  );
}

export async function noBowling(on: OnLeague, { date }: { date: string }): Promise<Step> {
  await change(on, dates.skipDate(date));
  return stepAbout(on, date, 'no bowling');
}

export async function bowlAfterAll(on: OnLeague, { date }: { date: string }): Promise<Step> {
  await change(on, dates.bowlOnSkippedDate(date));
  return stepAbout(on, date, 'bowling after all');
}

/** Only what is given changes. An empty `start` takes the dates away, and a `secondHalf` of 0 the halves. */
export async function datesAndHalves(
  on: OnLeague,
  { start, secondHalf }: { start?: string; secondHalf?: number },
): Promise<Step> {
  const { firstWeek, segments } = await leagueOf(on);
  if (start !== undefined)
    await change(on, start ? dates.moveWeeksFrom(firstWeek, start) : setKeys({ start: undefined }));
  const halves = secondHalf ? halvesFrom(secondHalf, namesIn(segments)) : undefined;
  if (secondHalf !== undefined) await change(on, setKeys({ segments: halves }));
  return stepAt(secondHalf || firstWeek, 'the dates and halves');
}

async function weeksWithScores(on: OnLeague): Promise<number[]> {
  const { history } = await loadOnce(folderOf(on.before));
  return history?.begun.map(({ number }) => number) ?? [];
}

function renumberRecords(on: OnLeague, renumbering: Renumbering): void {
  on.renumbering = renumbering;
  on.put(recordsAfter(renumbering, on.work.files));
}

async function putIn(on: OnLeague, week: NewWeek): Promise<void> {
  const areLaterBowled = (await weeksWithScores(on)).some((number) => number > week.after);
  await write(on, weekAdded(await leagueOf(on), filesInMemory(on.work.files), week, areLaterBowled));
  renumberRecords(on, { from: week.after + 1, by: 1 });
}

export async function addWeek(
  on: OnLeague,
  { after, pairs, date }: { after: number; pairs: string; date?: string },
): Promise<Step> {
  await putIn(on, { after, date, matches: oneWeekIn(pairs, await leagueOf(on)) });
  return stepAt(after + 1, `adding a week after week ${after}`);
}

/** `of` is a segment's name, or "Season". The teams meet in pairs. */
export async function addRollOff(
  on: OnLeague,
  given: { of: string; after: number; date?: string; teams: readonly string[] },
): Promise<Step> {
  const { of, after, date } = given;
  const league = await leagueOf(on);
  const firstLane = firstLaneOf(league);
  const matches = inPairs(given.teams).map((teams, pair) => ({ lanes: lanesOf(pair, firstLane), teams }));
  const segment = league.segments.find(({ name }) => name === of) ?? WHOLE_SEASON;
  const last =
    league.weeks.findLast((week) => hasPointsAtStake(week) && covers(segment, week.number))?.number ?? 0;
  const lines =
    last > after
      ? [
          `${segment.name} goes on until week ${last}. The winner of this roll-off takes its first place, whatever the points say.`,
        ]
      : [];
  on.ask({ title: 'This roll-off comes early', lines, action: 'Add it all the same' });
  await putIn(on, { of, after, date, matches });
  return stepAt(after + 1, `adding a roll-off after week ${after}`);
}

export async function takeOutWeek(
  on: OnLeague,
  { week, movesLaterWeeks }: { week: number; movesLaterWeeks?: boolean },
): Promise<Step> {
  const league = await leagueOf(on);
  const hasScores = (await weeksWithScores(on)).includes(week);
  const { matches, prebowled } = weekOf(league, week);
  const lines = [
    ...(hasScores ? ['Its scores and its points no longer count.'] : []),
    ...(prebowled.length > 0 ? ['Its pre-bowled games no longer count.'] : []),
    ...matches.flatMap((match) => whatIsSaidOf(match)),
  ];
  on.ask({ title: `Week ${week} is not empty`, lines, action: 'Take it out' });
  await write(on, weekRemoved(league, filesInMemory(on.work.files), week, movesLaterWeeks));
  renumberRecords(on, { from: week + 1, by: -1 });
  return stepAt(week, `taking out week ${week}`);
}
