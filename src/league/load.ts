// A league file to all that has happened in its season. `historyOf` has the steps in order.
import { type Fault, isFault } from '../errors.js';
import type { Problems } from '../problems.js';
import type { ReadOptions } from '../read/options.js';
import { LEAGUE_CHECKS } from './checks/index.js';
import { unpairedRound } from './checks/schedule.js';
import { misplacedRollOff } from './file/dates.js';
import { readLeague } from './file/index.js';
import type { Files } from './files.js';
import { type League, type NamedFile, type Week, weekNumbered } from './model.js';
import { type BowledMatch, bowledMatchesOf } from './results/index.js';
import { lineupMaker, type WeekLineups } from './results/lineups.js';
import { isUnpaired, pairedByLanes } from './results/position.js';
import { readWeeks } from './results/read-weeks.js';
import { findWeekFiles } from './results/week-files.js';
import { type ReadWeek, resultsThatCount } from './results/week-state.js';
import { type History, playSeason, undatedWeeks } from './season.js';

export interface LoadOptions extends Pick<ReadOptions, 'scoring' | 'encoding'> {
  readonly files: Files;
  /** The last week that is wanted. */
  readonly week?: number;
  /** If that week has a postponed match, the later weeks are wanted too, for the averages of its make-up. */
  readonly forMakeUps?: boolean;
  /** The caller speaks of these weeks itself if the files that they name are gone. */
  readonly mayBeGone?: readonly number[];
  readonly onWeek?: (number: number) => void;
}

export interface LoadedHistory extends History {
  /** Every file that the league reads. */
  readonly paths: readonly string[];
  /** The files of a week's own night, as the league file would name them. */
  readonly filesOf: (week: Week) => readonly NamedFile[];
  /** By the week's number, each team's scores, whether or not they make a whole lineup. */
  readonly lineups: ReadonlyMap<number, WeekLineups['lineups']>;
}

/** Gives the weeks again, each position round with the matches that its results show. */
function sortWeeks(league: League, read: readonly ReadWeek[], problems: Problems) {
  const lineupsOfWeek = lineupMaker(league, problems);
  const bowled: BowledMatch[] = [];
  const unpaired: Week[] = [];
  const weeks: Week[] = [];
  const lineups = new Map<number, WeekLineups['lineups']>();
  for (const readWeek of read) {
    const { week: stated, state } = readWeek;
    const results = resultsThatCount(readWeek);
    const made = results && lineupsOfWeek(stated, results);
    const matches = made && isUnpaired(stated) ? pairedByLanes(league, stated, made.lanes) : stated.matches;
    const week = made && matches ? { ...stated, matches } : stated;
    weeks.push(week);
    if (made) lineups.set(week.number, made.lineups);
    if (made && matches) bowled.push(...bowledMatchesOf({ league, week, state }, made, problems));
    else if (made?.mistaken.size === 0) unpaired.push(stated);
  }
  return { weeks, bowled, unpaired, lineups };
}

async function historyOf(
  scheduled: League,
  options: LoadOptions,
  problems: Problems,
): Promise<LoadedHistory | Fault> {
  // 1. The result files are read, and sorted into lineups.
  const weekFiles = problems.unlessFailed(findWeekFiles(scheduled, options.files, problems));
  if (isFault(weekFiles)) return weekFiles;
  const { matches = [] } = weekNumbered(scheduled, options.week ?? 0) ?? {};
  const hasMakeUp = options.forMakeUps && matches.some(({ postponed }) => postponed);
  const upTo = hasMakeUp ? Infinity : (options.week ?? Infinity);
  const read = await readWeeks({ ...options, league: scheduled, weekFiles, upTo }, problems);
  const { weeks, bowled, unpaired, lineups } = sortWeeks(scheduled, read, problems);
  const league = { ...scheduled, weeks };

  // 2. The matches are scored in the order bowled.
  const results = playSeason(league, bowled);
  const bowledAhead = new Map(read.map(({ week, bowledAhead = [] }) => [week.number, bowledAhead]));
  const counted = weeks.filter((_, index) => read[index]?.state !== 'open');
  const history = { league, results, bowledAhead, weeks: counted };

  // 3. What only the whole season shows is reported.
  for (const week of unpaired) problems.report(unpairedRound(history, week));
  for (const fault of undatedWeeks(league, bowled)) problems.report(fault);
  const checked = { ...history, read, isWhole: problems.counts.error === 0 };
  for (const check of LEAGUE_CHECKS) for (const fault of check(checked)) problems.report(fault);
  const filesOf = ({ number }: Week) =>
    scheduled.weeks.flatMap((week) => (week.number === number ? weekFiles.of(week) : []));
  return { ...history, paths: weekFiles.paths, filesOf, lineups };
}

/** What can be made of the results, though they may have errors. A form shows a week that is half typed by this. */
export async function loadAsFarAsPossible(file: string, options: LoadOptions, problems: Problems) {
  const stated = await readLeague(file, options.files, problems, options.encoding);
  if (isFault(stated)) return stated;
  const league = { ...stated, scoring: options.scoring ?? stated.scoring };
  const history = await historyOf(league, options, problems);
  const misplaced = misplacedRollOff(league);
  if (!misplaced) return history;
  // Where it has put the weeks out of step with their files, it is the one cause of all that was found.
  const faults = problems.faults();
  const isOutOfStep = faults.some(({ code }) => code === 'skipped-week' || code === 'bad-lineup');
  if (isOutOfStep) for (const { file: found = file } of faults) problems.takeBack(found);
  problems.report({ ...misplaced, severity: isOutOfStep ? 'error' : 'warning' });
  return history;
}

export const loadHistory = async (
  file: string,
  options: LoadOptions,
  problems: Problems,
): Promise<LoadedHistory | Fault> =>
  problems.unlessFailed(await loadAsFarAsPossible(file, options, problems));
