// Reads the files of each week.
import { dirname, join } from 'pathe';
import type { Fault } from '../../errors.js';
import { Problems } from '../../problems.js';
import { readAll } from '../../read/index.js';
import { isMeaning } from '../../read/table/headings.js';
import { Directory } from '../file/directory.js';
import { type Files, locate, sourceOf } from '../files.js';
import { inLeagueFile, type League, type Match, type NamedFile, type Week } from '../model.js';
import type { WeekResults } from './bowler-nights.js';
import { checksOfNight } from './file-checks.js';
import { staleExports } from './stale-exports.js';
import type { Unlisted, WeekFiles } from './week-files.js';
import { holdsScore, inTurn, isBegun, type ReadWeek, skippedWeeks, stateOf } from './week-state.js';

/** Where a league's results are, and how they are written. */
export interface ResultSources {
  readonly league: League;
  readonly files: Files;
  readonly encoding?: string;
}

export interface FoundSources extends ResultSources {
  readonly weekFiles: WeekFiles;
}

interface WeekSources extends FoundSources {
  /** The last week that is wanted. */
  readonly upTo: number;
  readonly mayBeGone?: readonly number[];
  readonly onWeek?: (number: number) => void;
}

/** With no `problems`, the files are only tried. */
export async function resultsIn(
  named: readonly NamedFile[],
  games: number,
  from: ResultSources,
  problems = new Problems(),
): Promise<WeekResults> {
  if (named.length === 0) return { named, players: [], files: [] };
  const { league, encoding } = from;
  const { scoring, sheet } = league;
  const columns = Object.fromEntries(Object.entries(league.columns).filter(([, each]) => isMeaning(each)));
  const bowlers = new Directory('bowler', league.bowlers);
  const isOnRoster = (name: string) => bowlers.named(name) !== undefined;
  const options = { scoring, encoding, columns, sheet, isOnRoster, mayBeBlank: true };
  const errorsBefore = problems.counts.error;
  const sources = named.map((file) => sourceOf(league.file, file, from.files));
  const { players, files } = await readAll(
    sources,
    { ...options, checks: checksOfNight(league, bowlers, games) },
    problems,
  );
  return { named, players, files, isRefused: problems.counts.error > errorsBefore };
}

/** Nothing if the files are refused. */
async function playersIn(named: readonly NamedFile[], games: number, from: ResultSources) {
  const { players, isRefused } = await resultsIn(named, games, from);
  return isRefused ? undefined : players;
}

/** A match that was made up later needs the averages of its day, and so the weeks until then. */
export function lastWeekNeeded({ weeks }: League, upTo: number): number {
  const matches = weeks.filter(({ number }) => number <= upTo).flatMap((week) => week.matches);
  const isBeforeMakeUp = ({ date }: Week) => date && matches.some(({ bowled = '' }) => date < bowled);
  return Math.max(upTo, weeks.findLast(isBeforeMakeUp)?.number ?? 0);
}

async function unlistedFault(file: Unlisted, from: WeekSources): Promise<Fault | undefined> {
  const { week, path } = file;
  const { league } = from;
  const players = await playersIn([file], league.games, from);
  // A form that is not filled in is no loss, and what cannot be read is one only if it is named for a week.
  const isLoss = players ? holdsScore(players) : week !== undefined || /week[^/\\]*$/i.test(path);
  if (!isLoss) return undefined;
  const remedy = league.resultsFolder
    ? `Name it week-NN for its week, and keep it in ${league.resultsFolder.path}.`
    : `Add "results: ${path}" to week ${week?.number}.`;
  return unlistedFile(league, file, `${path} is there, but no week reads it`, remedy);
}

const unlistedFile = (league: League, file: NamedFile, message: string, remedy: string): Fault => ({
  code: 'unlisted-file',
  ...inLeagueFile(league, file),
  message,
  topic: 'leagueText',
  hint: `${remedy} If it is not to count, move it away.`,
});

const skippedWeek = (league: League, week: Week): Fault => ({
  code: 'skipped-week',
  ...inLeagueFile(league, week),
  message: `week ${week.number} has no results, and counts for nothing here`,
  topic: 'skippedWeek',
  hint: 'Add its results, or "postponed: true" to its matches. If it was cancelled, delete its matches.',
});

export function isThere({ path }: NamedFile, { league, files }: ResultSources): boolean {
  const located = locate(league.file, path);
  const identity = files.identityOf(located);
  // A disk may know a file by a name in any letter case.
  return files
    .list(dirname(located))
    .some((name) => files.identityOf(join(dirname(located), name)) === identity);
}

/** A file of another extension counts if it adds scores to the others. A backup or a document does not. */
export async function filesOfNight(week: Week, from: FoundSources): Promise<readonly NamedFile[]> {
  const counted = [...from.weekFiles.of(week)];
  for (const file of from.weekFiles.passedOver(week)) {
    const alone = await playersIn([file], week.games, from);
    if (alone && holdsScore(alone) && (await playersIn([...counted, file], week.games, from)))
      counted.push(file);
  }
  return counted;
}

type IsWanted = (match?: Match) => boolean;

async function readWeek(
  week: Week,
  wanted: IsWanted,
  from: WeekSources,
  problems: Problems,
): Promise<ReadWeek> {
  const areGone = (named: readonly NamedFile[]) =>
    from.mayBeGone?.includes(week.number) && !named.some((file) => isThere(file, from));
  const read = (named: readonly NamedFile[]) => resultsIn(named, week.games, from, problems);
  const readUnlessGone = (named: readonly NamedFile[]) => read(areGone(named) ? [] : named);
  const ofNight = wanted() ? await filesOfNight(week, from) : [];
  const all = [await readUnlessGone(ofNight)];
  for (const match of week.matches.filter((each) => each.results.length > 0 && wanted(each)))
    all.push({ ...(await readUnlessGone(match.results)), match });
  const state = stateOf(week, all, wanted());
  // A week that has no scores has a message of its own for a spreadsheet.
  if (state !== 'open') {
    const ofMatches = week.matches.flatMap(({ results }) => results);
    const allRead = [...ofNight, ...ofMatches, ...week.prebowled];
    for (const fault of staleExports(from.league, allRead, from.weekFiles.passedOver(week), from.files))
      problems.report(fault);
  }
  // Pre-bowled games count for nothing until their match is bowled.
  if (all.some(isBegun)) all.push({ ...(await read(week.prebowled)), prebowled: true });
  // Until then they are read only for the scorecard and the lane sheets, and a mistake in them holds nothing up.
  const ahead = week.prebowled.filter((file) => isThere(file, from));
  const bowledAhead = await playersIn(ahead, week.games, from);
  return { week, state, bowledAhead, results: all.some(({ isRefused }) => isRefused) ? undefined : all };
}

/** Reads no more than the weeks up to the one wanted need, so that nothing bowled later can spoil a sheet. */
export async function readWeeks(from: WeekSources, problems: Problems): Promise<ReadWeek[]> {
  const { league, weekFiles, upTo } = from;
  const lastNeeded = lastWeekNeeded(league, upTo);
  const horizon = league.weeks.find(({ number }) => number > lastNeeded)?.date ?? '';
  for (const fault of staleExports(league, league.roster ? [league.roster] : [], [], from.files))
    problems.report(fault);
  const weeks: ReadWeek[] = [];
  for (const week of league.weeks) {
    from.onWeek?.(week.number);
    const wanted: IsWanted = (match) =>
      week.number <= lastNeeded || (match?.bowled !== undefined && match.bowled < horizon);
    weeks.push(await readWeek(week, wanted, from, problems));
  }
  const open = weeks.flatMap(({ week, state }) => (state === 'open' && week.number <= upTo ? week : []));
  for (const file of weekFiles.unlisted().filter(({ week }) => !week || open.includes(week))) {
    const fault = await unlistedFault(file, from);
    if (fault) problems.report(fault);
  }
  for (const week of open) {
    for (const file of weekFiles.passedOver(week)) {
      const message = `week ${week.number} has no scores, but there is ${file.path}, of a kind that tenpin does not read`;
      problems.report(unlistedFile(league, file, message, 'Save it as CSV or .xlsx.'));
    }
  }
  for (const week of skippedWeeks(weeks)) problems.report(skippedWeek(league, week));
  return inTurn(weeks);
}
