// A league file to all that has happened in its season. `historyOf` has the steps in order.
import { type Fault, isFault } from '../errors.js';
import type { Problems } from '../problems.js';
import type { ReadOptions } from '../read/options.js';
import type { CheckedSeason } from './checks/check.js';
import { LEAGUE_CHECKS } from './checks/index.js';
import { unpairedRound } from './checks/schedule.js';
import { misplacedRollOff } from './file/dates.js';
import { readLeague } from './file/index.js';
import type { Files } from './files.js';
import { scoreMatch } from './match-result.js';
import { type League, type NamedFile, type Week, weekNumbered } from './model.js';
import { plannedLineupsIn } from './planned-lineups.js';
import { type BowledMatch, matchesOf, type MatchesOfWeek } from './results/index.js';
import { lineupMaker, type WeekLineups } from './results/lineups.js';
import { isUnpaired, pairedByLanes } from './results/position.js';
import { lastWeekNeeded, readWeeks } from './results/read-weeks.js';
import { findWeekFiles } from './results/week-files.js';
import { type ReadWeek, resultsThatCount } from './results/week-state.js';
import { averagesOnDayOf, type History, playSeason, seasonAfter, undatedWeeks } from './season.js';
import { matchesToCome } from './tables/upcoming.js';

export interface LoadOptions extends Pick<ReadOptions, 'scoring' | 'encoding'> {
  readonly files: Files;
  /** The last week that is wanted. */
  readonly week?: number;
  /** If that week has a postponed match, the later weeks are wanted too, for the averages of its make-up. */
  readonly forMakeUps?: boolean;
  /** The lane sheets of this week are wanted, as well as those of the next and of the make-ups. */
  readonly lanesOf?: number;
  /** Gaps are errors up to this week, by default in all that are needed. A later week with gaps waits, with all after it. */
  readonly countsUpTo?: number;
  /** The caller speaks of these weeks itself if the files that they name are gone. */
  readonly mayBeGone?: readonly number[];
  readonly onWeek?: (number: number) => void;
}

export interface LoadedHistory extends History {
  /** Every file that the league reads. */
  readonly paths: readonly string[];
  /** The files of a week's own night, as the league file would name them. */
  readonly filesOf: (week: Week) => readonly NamedFile[];
  /** The weeks that have scores or are settled, whether or not they count yet. */
  readonly begun: readonly Week[];
  /** The matches that are due, and have gaps. */
  readonly unfinished: readonly BowledMatch[];
  /** The first week that has gaps or an error. Neither it nor any later one counts. */
  readonly waiting?: Week;
}

/** A week that was read, with its lineups if it has scores. A position round has the matches that its results show. */
interface SortedWeek extends ReadWeek, MatchesOfWeek {
  readonly made?: WeekLineups;
  readonly hasError: boolean;
}

const NO_MATCHES: MatchesOfWeek = { settled: [], unfinished: [], gaps: [] };

function sortWeeks(league: League, read: readonly ReadWeek[], problems: Problems): SortedWeek[] {
  const lineupsOfWeek = lineupMaker(league, problems);
  return read.map((readWeek) => {
    const { week: stated, state } = readWeek;
    const errorsBefore = problems.counts.error;
    const results = resultsThatCount(readWeek);
    const made = results && lineupsOfWeek(stated, results);
    const paired = made && isUnpaired(stated) && pairedByLanes(league, stated, made.lanes);
    const week = paired ? { ...stated, matches: paired } : stated;
    const matches =
      made && !isUnpaired(week) ? matchesOf({ league, week, state }, made, problems) : NO_MATCHES;
    const hasError =
      !readWeek.results || Boolean(made?.mistaken.size) || problems.counts.error > errorsBefore;
    return { ...readWeek, ...matches, week, made, hasError };
  });
}

const lacksItsPairs = ({ week, made }: SortedWeek): boolean => made !== undefined && isUnpaired(week);

/** While a position round has gaps, the standings pair it. Once it is whole, something must say who met whom. */
function withPairsByStandings(sorted: SortedWeek, history: History, problems: Problems): SortedWeek {
  const { week, state, made, hasError } = sorted;
  if (!made || !lacksItsPairs(sorted) || hasError) return sorted;
  const paired = { ...week, matches: matchesToCome(seasonAfter(history, week.number - 1), week) };
  const { unfinished, gaps } = matchesOf({ league: history.league, week: paired, state }, made, problems);
  if (gaps.length === 0) problems.report(unpairedRound(history, week));
  return { ...sorted, unfinished, gaps };
}

async function historyOf(
  scheduled: League,
  options: LoadOptions,
  problems: Problems,
): Promise<LoadedHistory | Fault> {
  // 1. The result files are read, and sorted into lineups.
  const weekFiles = problems.unlessFailed(findWeekFiles(scheduled, options.files, problems));
  if (isFault(weekFiles)) return weekFiles;
  const wanted = options.week ?? Infinity;
  const hasMakeUp =
    options.forMakeUps && weekNumbered(scheduled, wanted)?.matches.some(({ postponed }) => postponed);
  const upTo = hasMakeUp ? Infinity : wanted;
  const read = await readWeeks({ ...options, league: scheduled, weekFiles, upTo }, problems);
  const sorted = sortWeeks(scheduled, read, problems);
  const league = { ...scheduled, weeks: sorted.map(({ week }) => week) };

  // 2. The matches are scored in the order bowled. The weeks count up to the first that is not whole.
  const settled = sorted.flatMap((each) => each.settled);
  const results = playSeason(league, settled);
  const bowledAhead = new Map(read.map(({ week, bowledAhead = [] }) => [week.number, bowledAhead]));
  const waiting = sorted.find((each) => each.hasError || each.gaps.length > 0 || lacksItsPairs(each))?.week;
  const begun = sorted.flatMap(({ week, state }) => (state === 'open' ? [] : week));
  const counted = begun.filter(({ number }) => number < (waiting?.number ?? Infinity));
  const played = { league, results, bowledAhead, weeks: counted, planned: new Map() };
  const { next, outstanding } = seasonAfter(played, wanted);
  const toBowl = [next?.number, options.lanesOf, ...outstanding.map(({ week }) => week)];
  const withLaneSheets = scheduled.weeks.filter(({ number }) => toBowl.includes(number));
  const planned = await plannedLineupsIn(withLaneSheets, { ...options, league: scheduled, weekFiles });
  const history = { ...played, planned };

  // 3. What only the whole season shows is reported.
  const weeks = sorted.map((each) => withPairsByStandings(each, history, problems));
  const { countsUpTo = hasMakeUp ? lastWeekNeeded(league, wanted) : Infinity } = options;
  for (const { week, gaps } of weeks)
    if (week.number <= countsUpTo) for (const gap of gaps) problems.report(gap);
  for (const fault of undatedWeeks(league, settled)) problems.report(fault);
  const unfinished = weeks.flatMap((each) => each.unfinished);
  const checked: CheckedSeason = {
    ...history,
    read: weeks,
    unfinished: unfinished.map((each) => scoreMatch(each, averagesOnDayOf(history, each), league)),
    isWhole: problems.counts.error === 0 && !waiting,
  };
  for (const check of LEAGUE_CHECKS) for (const fault of check(checked)) problems.report(fault);
  const filesOf = ({ number }: Week) =>
    scheduled.weeks.flatMap((week) => (week.number === number ? weekFiles.of(week) : []));
  return { ...history, paths: weekFiles.paths, filesOf, begun, unfinished, waiting };
}

/** What can be made of the results, though they may have errors. */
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
