// A new league from the answers of a form: `init`, and then a change for whatever `init` does not ask.
import { isFault, UsageError } from '../../errors.js';
import { setSchedule } from '../../league/edit/schedule.js';
import { beginWithWeek } from '../../league/edit/week-list.js';
import type { Change } from '../../league/edit/draft.js';
import { setTeam } from '../../league/edit/members.js';
import { setKeys } from '../../league/edit/rules.js';
import { readLeague } from '../../league/file/index.js';
import { type Contents, contentsAfter, filesInMemory } from '../../league/files.js';
import { LEAGUE_FILE } from '../../league/init/template.js';
import { firstLaneOf, halvesFrom, type League, secondHalfOf } from '../../league/model.js';
import { withoutUndefined } from '../../lists.js';
import { Problems } from '../../problems.js';
import { nightsFrom } from './start-form.js';
import { filesOf } from './change.js';
import { load } from './loaded.js';
import { WouldAddErrors } from './transaction.js';
import type { StartWork } from './work.js';
import { init, type InitRequest } from '../init.js';
import { errorsIn, type PageProblem, pageProblemsOf } from './page-problems.js';
import {
  type Answers,
  answersOf,
  CARRIED_KEYS,
  carriedAnswer,
  changedKeys,
  seasonKeysOf,
  valueOf,
  weeklyKeysOf,
} from './rule-answers.js';
import { weeksInGrid } from './schedule-grid.js';
import { rosterFileOf } from './typed-roster.js';

export interface NewLeagueRequest {
  readonly answers: Answers;
  /** What the roster's headings mean. */
  readonly columns?: Readonly<Record<string, string>>;
  readonly lastSeason?: { readonly file: string; readonly files: Contents; readonly encoding?: string };
}

export interface NewLeagueView {
  readonly problems: readonly PageProblem[];
  /** Before the rules and the schedule were changed. */
  readonly league?: League;
  /** The answers that hold where none is given. */
  readonly usual?: Answers;
  readonly files?: Contents;
}

const ROSTER_FILE = 'roster.csv';
const LAST_SEASON = 'last-season';
const MOST_WEEKS = 200;

export const requestOf = ({ files, settings: { answers, columns, file } }: StartWork): NewLeagueRequest => ({
  answers,
  columns,
  lastSeason: file === undefined ? undefined : { file, files },
});

function numberIn(answer: string | undefined, what: string, least: number, most: number): number {
  if (/^\d+$/.test(answer?.trim() ?? '') && Number(answer) >= least && Number(answer) <= most)
    return Number(answer);
  throw new UsageError(`${what} must be a number from ${least} to ${most}`);
}

const itemsIn = (answer = ''): string[] => answer.split(/[\s,;]+/).filter(Boolean);

/** The league file lists the weeks from the first that is scored with it. */
function calendarOf(answers: Answers) {
  const lastWeek = numberIn(answers.weeks, 'the number of weeks', 1, MOST_WEEKS);
  const firstWeek = numberIn(answers.firstWeek || '1', 'the first week to score', 1, lastWeek);
  const weeks = lastWeek - firstWeek + 1;
  const start = answers.start || undefined;
  const skip = itemsIn(answers.skip);
  const nights = start ? nightsFrom(start, weeks + skip.length) : [];
  const noNight = skip.find((date) => !nights.includes(date));
  if (noNight)
    throw new UsageError(
      `${noNight} is not one of the league's nights. Take it out of the dates with no bowling`,
    );
  const position = itemsIn(answers.position).map((week) =>
    String(numberIn(week, 'the week of a position round', firstWeek + 1, lastWeek) - firstWeek + 1),
  );
  const firstLane = numberIn(answers.firstLane || '1', 'the first lane', 1, 999);
  return { firstWeek, lastWeek, ofInit: { weeks, start, skip, position, firstLane } };
}

function changesFor(answers: Answers, usual: Answers, league: League): Change[] {
  const { firstWeek, lastWeek } = calendarOf(answers);
  const now = { ...usual, ...answers };
  const changes = [
    setKeys({ ...changedKeys(seasonKeysOf, usual, now), ...changedKeys(weeklyKeysOf, usual, now) }),
  ];
  if (firstWeek > 1) changes.push(beginWithWeek(firstWeek));
  const halves = halvesFrom(secondHalfOf(lastWeek));
  if (answers.halves) changes.push(setKeys({ segments: answers.halves === 'true' ? halves : undefined }));
  const weeks = weeksInGrid(answers.grid ?? '', league.teams, firstLaneOf(league));
  if (weeks.length > 0 && weeks.length !== league.weeks.length)
    throw new UsageError(
      `the centre's schedule needs a line for each of weeks ${firstWeek} to ${lastWeek}, and it has ${weeks.length}`,
    );
  changes.push(setSchedule(firstWeek, weeks));
  if (firstWeek === 1) return changes;
  for (const { name } of league.teams) {
    const carried = withoutUndefined(
      Object.fromEntries(CARRIED_KEYS.map((key) => [key, valueOf(answers[carriedAnswer(key, name)])])),
    );
    if (Object.keys(carried).length > 0) changes.push(setTeam(name, carried));
  }
  return changes;
}

export async function newLeague({ answers, columns, lastSeason }: NewLeagueRequest): Promise<NewLeagueView> {
  const roster: Contents = new Map(lastSeason ? [] : [[ROSTER_FILE, rosterFileOf(answers.roster ?? '')]]);
  const old = Array.from(
    lastSeason?.files ?? [],
    ([path, content]) => [`${LAST_SEASON}/${path}`, content] as const,
  );
  const lineup = answers.lineup ? numberIn(answers.lineup, 'the bowlers in a lineup', 1, 10) : undefined;
  const teams: Partial<InitRequest> = lastSeason
    ? { from: `${LAST_SEASON}/${lastSeason.file}`, encoding: lastSeason.encoding }
    : { roster: ROSTER_FILE, columns, lineup };
  const { findings, texts } = await init(
    { folder: '.', ...calendarOf(answers).ofInit, ...teams },
    filesInMemory(new Map([...roster, ...old])),
  );
  const problems = pageProblemsOf(findings, 'roster');
  if (!texts) return { problems };

  const first = new Map([...roster, ...texts]);
  const league = await readLeague(LEAGUE_FILE, filesInMemory(first), new Problems());
  if (isFault(league)) throw new UsageError(league.message);
  const usual = answersOf(league, league.firstRules);
  const changes = changesFor(answers, usual, league);
  try {
    const folder = { file: LEAGUE_FILE };
    const files = contentsAfter(first, await filesOf({ changed: new Map(), changes }, folder, first));
    const errors = errorsIn((await load({ ...folder, files })).problems);
    return errors.length > 0 ? { league, usual, problems: errors } : { league, usual, problems, files };
  } catch (error) {
    if (!(error instanceof WouldAddErrors)) throw error;
    return { league, usual, problems: error.problems };
  }
}
