// One week as its files have it now, however far it has come. It needs no other week, and so is quick to read.
import type { Fault } from '../errors.js';
import { Problems } from '../problems.js';
import { namesIn } from '../text.js';
import { locate } from './files.js';
import type { Match, NamedFile, Team, Week } from './model.js';
import type { BowlerNight, WeekResults } from './results/bowler-nights.js';
import { lineupMaker, type WeekLineups } from './results/lineups.js';
import { filesOfNight, isThere, resultsIn, type ResultSources } from './results/read-weeks.js';
import { findWeekFiles } from './results/week-files.js';
import { type ReadWeek, stateOf } from './results/week-state.js';

/** The night's own files, or those of one match, or those of the pre-bowled games. */
export interface FileGroup extends WeekResults {
  readonly errors: readonly Fault[];
}

export interface WeekInProgress extends ResultSources, WeekLineups, Pick<ReadWeek, 'week' | 'state'> {
  readonly night: FileGroup;
  /** The night's first. */
  readonly groups: readonly FileGroup[];
}

/** `ofLineups` gets the faults in who bowled where. */
export async function readWeekInProgress(
  week: Week,
  from: ResultSources,
  ofLineups = new Problems(),
): Promise<WeekInProgress> {
  const { league, files } = from;
  async function groupOf(named: readonly NamedFile[]): Promise<FileGroup> {
    const problems = new Problems();
    const results = await resultsIn(named, week.games, from, problems);
    return { ...results, errors: problems.errorsIn(named.map(({ path }) => locate(league.file, path))) };
  }
  const weekFiles = findWeekFiles(league, files, new Problems());
  const stated = league.weeks.find(({ number }) => number === week.number) ?? week;
  const night = await groupOf(await filesOfNight(stated, { ...from, weekFiles }));
  const groups = [night];
  for (const match of week.matches.filter(({ results }) => results.length > 0))
    groups.push({ ...(await groupOf(match.results)), match });
  const state = stateOf(week, groups, true);
  groups.push({ ...(await groupOf(week.prebowled.filter((file) => isThere(file, from)))), prebowled: true });
  return { ...from, ...lineupMaker(league, ofLineups)(week, groups), week, state, night, groups };
}

export const lineupIn = ({ lineups }: WeekLineups, team: Team): readonly BowlerNight[] =>
  lineups.get(team) ?? [];

export const matchIn = ({ week }: WeekInProgress, team: Team): Match | undefined =>
  week.matches.find(({ teams }) => teams.includes(team));

/** Where a team's lineup and its new scores go. */
export function homeGroupOf(read: WeekInProgress, team: Team): FileGroup {
  const match = matchIn(read, team);
  return read.groups.find((group) => match && group.match === match) ?? read.night;
}

export const groupHolding = ({ groups }: WeekInProgress, file: string): FileGroup | undefined =>
  groups.find(({ files }) => namesIn(files).includes(file));

/** A file of which nothing could be read. Its scores may be anybody's, so none is to be typed beside it. */
export const unreadFileIn = ({ errors, files }: FileGroup): string | undefined =>
  errors.find(({ file }) => !files.some(({ name, layout }) => name === file && layout))?.file;
