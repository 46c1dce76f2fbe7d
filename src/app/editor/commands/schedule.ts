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
  type Draw,
  firstLaneOf,
  hasPlayoffs,
  hasPointsAtStake,
  type League,
  type Match,
  weekNumbered,
  WHOLE_SEASON,
} from '../../../league/model.js';
import { isUnpaired } from '../../../league/results/position.js';
import { segmentsFrom } from '../../../league/segments.js';
import { TEAMS_IN } from '../../../league/tables/draw.js';
import { partsOf } from '../../../league/tables/standings.js';
import { inPairs, range } from '../../../lists.js';
import { daysOf } from '../../../read/dates.js';
import { lanesOf } from '../../../read/lanes.js';
import { change, leagueOf, type OnLeague, write } from '../change.js';
import { drawNextRound } from '../draws.js';
import type { Step } from '../history.js';
import { LANDMARK } from '../landmarks.js';
import { loadOnce } from '../loaded.js';
import { pairAnew, whatIsSaidOf } from '../pairing.js';
import { recordsAfter } from '../records.js';
import { byNumber, type Grid, gridOf, type GridWeek, matchesOf } from '../schedule-grid.js';
import { restartsIn } from '../typed-numbers.js';
import { dayInWords } from '../words.js';
import { folderOf } from '../work.js';

const stepAt = (week: number | undefined, label: string): Step => ({
  label,
  shownAt: { tab: 'Schedule', landmark: week === undefined ? undefined : LANDMARK.week(week) },
});

function oneWeekIn(pairs: string, league: League): NewMatch[] {
  const [week, more] = gridOf(pairs).weeks;
  if (week && !more) return matchesOf(week, league.teams, firstLaneOf(league));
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

/** The weeks from `from` on, of which none may be missing. Those that the grid numbers as earlier are past. */
function weeksToCome(grid: Grid, from: number): GridWeek[] {
  const numbered = byNumber(grid, (at) => from + at);
  const last = Math.max(from, ...numbered.keys());
  return range(last - from + 1).map((at) => {
    const week = numbered.get(from + at);
    if (week) return week;
    throw new UsageError(`the centre's schedule has no line for week ${from + at}`);
  });
}

/** `grid` has a line for each week. Only its matches are taken, so it must be said where its lanes or dates differ. */
export async function useSchedule(on: OnLeague, given: { from: number; grid: string }): Promise<Step> {
  const { from } = given;
  const league = await leagueOf(on);
  const grid = gridOf(given.grid);
  const weeks = weeksToCome(grid, from);
  const firstLane = firstLaneOf(league);
  const otherDates = weeks.flatMap(({ date }, at) => {
    const own = weekNumbered(league, from + at)?.date;
    if (!date || !own || daysOf(date).some((day) => own.endsWith(day))) return [];
    return `Week ${from + at} stays on ${dayInWords(own)}, where the schedule has ${date}.`;
  });
  const otherLanes =
    (grid.firstLane ?? firstLane) === firstLane
      ? []
      : [`The league stays on its lanes, from ${firstLane} on.`];
  on.ask({ title: 'Only its matches are taken', lines: [...otherLanes, ...otherDates], action: 'Take them' });
  // A centre's schedule has pairs for every week, and knows nothing of the league's position rounds.
  const matches = weeks.map((week, at) => {
    const own = weekNumbered(league, from + at);
    return own && isUnpaired(own) ? [] : matchesOf(week, league.teams, firstLane);
  });
  await pairAnew(on, from, matches);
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

/**
 * Only what is given changes. `restarts` lists the weeks in which the points start again. An empty `start` takes the
 * dates away, and empty `restarts` the segments.
 */
export async function datesAndSegments(
  on: OnLeague,
  { start, restarts }: { start?: string; restarts?: string },
): Promise<Step> {
  const { firstWeek, segments: old, weeks } = await leagueOf(on);
  if (start !== undefined)
    await change(on, start ? dates.moveWeeksFrom(firstWeek, start) : setKeys({ start: undefined }));
  const segments = segmentsFrom(restartsIn(restarts, weeks.at(-1)?.number ?? firstWeek), old);
  if (restarts !== undefined)
    await change(on, setKeys({ segments: segments.length > 0 ? segments : undefined }));
  return stepAt(segments[1]?.from ?? firstWeek, 'the dates and segments');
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

interface Playoffs {
  readonly hasSemiFinals: boolean;
  readonly from: Exclude<Draw, 'semi-finals'>;
  readonly othersBowl: boolean;
}

function checkRoomIn(league: League, { hasSemiFinals, from }: Playoffs): void {
  const room = hasSemiFinals ? TEAMS_IN.semiFinals : TEAMS_IN.final;
  const divisions = new Set(league.teams.map(({ division }) => division)).size;
  const firstPlaces = partsOf(league).length * divisions;
  if (hasPlayoffs(league))
    throw new UsageError('the league has its playoffs already. To have others, first take their weeks out');
  if (league.teams.length < room) throw new UsageError(`semi-finals need ${room} teams`);
  if (from === 'winners' && firstPlaces > room)
    throw new UsageError(
      `there may be ${firstPlaces} winners, and ${hasSemiFinals ? 'semi-finals have' : 'a final has'} room for ${room}`,
    );
}

/** They follow the last week. Each round is drawn when the week before it is finished. */
export async function addPlayoffs(on: OnLeague, given: Playoffs): Promise<Step> {
  const league = await leagueOf(on);
  checkRoomIn(league, given);
  const rounds = given.hasSemiFinals
    ? ([
        { playoff: 'Semi-finals', draw: given.from },
        { playoff: 'Finals', draw: 'semi-finals' },
      ] as const)
    : [{ playoff: 'Final', draw: given.from }];
  const last = league.weeks.at(-1)?.number ?? league.firstWeek;
  for (const [at, round] of rounds.entries())
    await putIn(on, {
      after: last + at,
      matches: [],
      round: { ...round, othersBowl: given.othersBowl || undefined },
    });
  await drawNextRound(on);
  return stepAt(last + 1, 'adding the playoffs');
}

/** `stakes` has one for each match of that playoff. With those given by hand, the round is no longer drawn. */
export async function setStakes(
  on: OnLeague,
  { week, stakes }: { week: number; stakes: readonly Pick<Match, 'decides' | 'semiFinal'>[] },
): Promise<Step> {
  await change(on, ({ league, file }) => {
    const { keyPath = [], matches } = weekOf(league, week);
    for (const [at, match] of matches.entries())
      file.setAll(match.keyPath ?? [], { decides: stakes[at]?.decides, semiFinal: stakes[at]?.semiFinal });
    file.setAll(keyPath, { draw: undefined, othersBowl: undefined });
  });
  return stepAt(week, `what is at stake in week ${week}`);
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
