// All that a page needs to show a league, as plain data. It is there even while a week is half typed.
import type { NewMatch } from '../../league/edit/calendar.js';
import { filesInMemory } from '../../league/files.js';
import type { LoadedHistory } from '../../league/load.js';
import { hasPlay, type League, type Match, type Week, weekNumbered } from '../../league/model.js';
import { type RollOffDue, rollOffsDue, whyUndrawn } from '../../league/published/to-do.js';
import { lacksScores } from '../../league/results/index.js';
import { isUnpaired } from '../../league/results/position.js';
import { averagesOnDayOf, isOver, seasonAfter } from '../../league/season.js';
import { championOf } from '../../league/tables/final-order.js';
import { honourScoresIn } from '../../league/tables/honour-scores.js';
import { matchesToCome } from '../../league/tables/upcoming.js';
import { readWeekInProgress } from '../../league/week-in-progress.js';
import { groupsOf } from '../../lists.js';
import { namesIn } from '../../text.js';
import type { Memory } from '../memory.js';
import type { Shell } from '../outcome.js';
import { load, loadOnce } from './loaded.js';
import { isError } from './page-problems.js';
import { type Progress, progressOf } from './progress.js';
import { type Averages, missingIn } from './week-form.js';
import { type LeagueProblem, placedProblems } from './week-problems.js';
import type { Folder } from './work.js';

/** What a week's form needs to know of the rest of the season. */
export interface WeekView {
  readonly week: Week;
  /** Of a position round. None while it waits for the weeks before it. */
  readonly pairs?: readonly NewMatch[];
  /** Those of each match, by the number of its first team. */
  readonly averages: ReadonlyMap<number, Averages>;
}

/** A week that has gaps, and what each team lacks. */
export interface UnfinishedWeek {
  readonly week: number;
  readonly missing: readonly string[];
}

export interface LeagueView {
  /** A gap is none. */
  readonly problems: readonly LeagueProblem[];
  readonly unfinished: readonly UnfinishedWeek[];
  /** None if the league file itself is refused. */
  readonly league?: League;
  readonly week?: WeekView;
  /** The week to open on, those that have scores, those that count, and those that were published. */
  readonly due?: number;
  readonly bowled: readonly number[];
  readonly counted: readonly number[];
  readonly published: readonly number[];
  /** The week after those that count that has anything to bowl. */
  readonly next?: number;
  readonly progress?: Progress;
  /** What would move if it were published now. */
  readonly moves: readonly string[];
  readonly rollOffs: readonly RollOffDue[];
  /** Why the next round of the playoffs has no matches. */
  readonly whyUndrawn?: string;
  /** Every match has been bowled. */
  readonly isOver?: boolean;
  readonly champion?: string;
  /** Of the week that is shown, in words. */
  readonly honourScores?: readonly string[];
  /** For the next night, by the bowler's name. */
  readonly averages: ReadonlyMap<string, number | null>;
}

export interface ViewRequest extends Folder {
  /** By default the one that is due. */
  readonly week?: number;
  /** The league as it would be published with that week. No later one is read, unless it was published before. */
  readonly isToFinish?: boolean;
}

/** A position round is paired once the weeks before it count, or once it has a score. */
function matchesOf(history: LoadedHistory, week: Week): readonly Match[] {
  const before = seasonAfter(history, week.number - 1);
  const hasBegun = history.unfinished.some((each) => each.week.number === week.number);
  return before.next === week || hasBegun ? matchesToCome(before, week) : week.matches;
}

function weekViewOf(history: LoadedHistory, week: Week): WeekView {
  const { matches } = week;
  const days = groupsOf(matches, ({ bowled, postponed }) => `${bowled} ${postponed}`);
  const averages = days.flatMap((ofDay) => {
    const inForceOf = averagesOnDayOf(history, { match: ofDay[0], week });
    const byName = new Map(history.league.bowlers.map((bowler) => [bowler.name, inForceOf(bowler)]));
    return ofDay.map(({ teams }) => [teams[0]?.number ?? 0, byName] as const);
  });
  const pairs = week.position
    ? matches.map(({ lanes, teams }) => ({ lanes, teams: namesIn(teams) }))
    : undefined;
  return { week, pairs, averages: new Map(averages) };
}

export const unfinishedWeeksOf = ({ unfinished }: LoadedHistory): UnfinishedWeek[] =>
  groupsOf(unfinished, ({ week }) => week.number).map((matches) => ({
    week: matches[0].week.number,
    missing: matches.flatMap(({ sides }) => sides.filter(lacksScores).map(missingIn)),
  }));

/** The first week that is half typed; or the last that has scores, until it is published; or else the next. */
function dueWeekOf(history: LoadedHistory, memory: Memory): number | undefined {
  const { week, next } = seasonAfter(history);
  const isUnpublished =
    memory.league !== undefined && !memory.points.some((each) => each.week === week?.number);
  const due = history.waiting ?? (isUnpublished ? week : undefined) ?? next ?? week;
  return (due ?? history.league.weeks.find(hasPlay))?.number;
}

const NOTHING_YET = {
  unfinished: [],
  bowled: [],
  counted: [],
  published: [],
  moves: [],
  rollOffs: [],
  averages: new Map<string, null>(),
};

export async function leagueViewOf(
  request: ViewRequest,
  shell?: Pick<Shell, 'onProgress'>,
): Promise<LeagueView> {
  const { week, isToFinish, ...folder } = request;
  const whole = await loadOnce(folder, shell);
  const loaded = isToFinish ? await load(folder, shell, week) : whole;
  if (!loaded.history) return { ...NOTHING_YET, ...loaded };
  const { problems, league, history, season, memory, moves } = loaded;
  const isWhole = !problems.some(isError) && !history.waiting;
  const counting = seasonAfter(history, season.number);
  const due = dueWeekOf(history, memory);
  const stated = weekNumbered(league, week ?? due ?? 0) ?? weekNumbered(league, due ?? 0);
  const shown = stated && (isUnpaired(stated) ? { ...stated, matches: matchesOf(history, stated) } : stated);
  const from = { league, files: filesInMemory(folder.files), encoding: folder.encoding };
  const read = shown && problems.length > 0 ? await readWeekInProgress(shown, from) : undefined;
  return {
    problems: placedProblems(problems, history, read),
    unfinished: unfinishedWeeksOf(history),
    league,
    due,
    week: shown && weekViewOf(history, shown),
    bowled: history.begun.map(({ number }) => number),
    counted: counting.weeks.map(({ number }) => number),
    published: memory.points.map((each) => each.week),
    next: counting.next?.number,
    progress: whole.history && progressOf(whole.history),
    moves,
    rollOffs: isWhole ? rollOffsDue(season) : [],
    whyUndrawn: isWhole ? whyUndrawn(season) : undefined,
    isOver: isWhole && isOver(season),
    champion: isWhole ? championOf(season)?.name : undefined,
    honourScores: shown && honourScoresIn(counting, shown.number),
    averages: new Map(league.bowlers.map((bowler) => [bowler.name, season.nextAverageOf(bowler)])),
  };
}
