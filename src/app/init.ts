// Starts a league file: from the names of teams, from a roster, or from the last season.
import { join, relative } from 'pathe';
import { type Fault, isFault, UsageError } from '../errors.js';
import type { Files } from '../league/files.js';
import { dateOfWeek, DAYS_IN_A_WEEK } from '../league/file/dates.js';
import { readLeague } from '../league/file/index.js';
import { isBye } from '../league/file/members.js';
import { readRoster } from '../league/file/roster.js';
import { isDate } from '../league/file/values.js';
import {
  commonColumns,
  doubtsAboutRoster,
  entryFor,
  lineupIn,
  numberedTeamsIn,
  teamsIn,
} from '../league/init/from-roster.js';
import { nextSeason, notCarriedOver } from '../league/init/next-season.js';
import {
  blankTeams,
  LEAGUE_FILE,
  type LeagueSettings,
  leagueTemplate,
  type NewLeague,
  RESULTS_FOLDER,
  usualSettings,
} from '../league/init/template.js';
import { seasonAfter } from '../league/season.js';
import { evenRestarts, segmentsFrom } from '../league/segments.js';
import { type Findings, joinFindings, Problems } from '../problems.js';
import { daysBetween } from '../read/dates.js';
import { MAX_INPUT_BYTES } from '../read/limits.js';
import { rosterReport } from '../report/league/forms.js';
import { count, namesIn, quote } from '../text.js';
import { write as writeCsv } from '../write/csv.js';
import { load } from './league.js';
import type { Outcome } from './outcome.js';

export interface InitRequest {
  readonly folder: string;
  /** Of the teams, where no roster or last season gives them. */
  readonly names?: readonly string[];
  /** In place of the usual ones, or of last season's. */
  readonly settings?: Partial<LeagueSettings>;
  readonly from?: string;
  readonly teams?: number;
  readonly weeks?: number;
  readonly lineup?: number;
  /** The date of week 1, though `firstWeek` is a later one. */
  readonly start?: string;
  readonly firstWeek?: number;
  readonly roster?: string;
  readonly skip?: readonly string[];
  readonly firstLane?: number;
  readonly halves?: boolean;
  /** The weeks in which the points start again. */
  readonly restarts?: readonly number[];
  readonly position?: readonly string[];
  readonly encoding?: string;
  readonly columns?: Readonly<Record<string, string>>;
}

const USUAL_LINEUP = 4;

function checkDates(start: string | undefined, skip: readonly string[], weeks: number): void {
  const wrong = [start ?? [], skip].flat().find((date) => !isDate(date));
  if (wrong !== undefined)
    throw new UsageError(`${quote(wrong)} must be a date written as year-month-day, such as 2026-09-10`);
  if (start === undefined && skip.length > 0) throw new UsageError('--skip needs --start');
  const noNight = skip.find((date) => {
    const week = daysBetween(start ?? date, date) / DAYS_IN_A_WEEK;
    return !Number.isInteger(week) || week < 0 || week >= weeks + skip.length;
  });
  if (noNight)
    throw new UsageError(
      `--skip ${noNight} is not one of the league's nights, which fall every week from ${start}`,
    );
}

function positionWeeksOf(position: readonly string[], weeks: number): number[] {
  const wrong = position.find((week) => !/^\d+$/.test(week) || Number(week) < 2 || Number(week) > weeks);
  if (wrong !== undefined)
    throw new UsageError(`--position must be weeks from 2 to ${weeks}, not ${quote(wrong)}`);
  return position.map(Number);
}

/** The options that shape a schedule come before what the league has already. */
function withSchedule(league: NewLeague, args: InitRequest): NewLeague {
  const { weeks } = league;
  const { firstWeek = 1, restarts = args.halves ? evenRestarts(weeks, 2) : undefined } = args;
  const firstNight = args.start?.trim();
  const skip = (args.skip ?? []).map((date) => date.trim());
  checkDates(firstNight, skip, weeks);
  const start = firstNight && firstWeek > 1 ? dateOfWeek(firstWeek, firstNight, skip) : firstNight;
  return {
    ...league,
    ...args.settings,
    firstWeek,
    start,
    skip: skip.filter((date) => date >= (start ?? date)),
    firstLane: args.firstLane ?? league.firstLane,
    segments: restarts ? segmentsFrom(restarts, league.segments) : league.segments,
    positionWeeks: args.position ? positionWeeksOf(args.position, weeks) : league.positionWeeks,
  };
}

function leagueOfNames(
  given: readonly string[],
  args: InitRequest,
  lineup = args.lineup ?? USUAL_LINEUP,
): NewLeague {
  const names = given.filter((name) => !isBye(name));
  const { weeks, teams: withBye = given.length } = args;
  const teams = withBye - (given.length - names.length);
  if (weeks === undefined)
    throw new UsageError('give --weeks, or --from with the league file of the last season');
  if (teams < 2) throw new UsageError('give --teams, or --roster, or the names of two or more teams');
  if (teams < names.length)
    throw new UsageError(`--teams is ${withBye}, but ${given.length} teams are named`);
  const schedule = { weeks, firstWeek: 1, skip: [], firstLane: 1, segments: [], positionWeeks: [] };
  const members = { teams: blankTeams(names, teams, lineup), substitutes: [] };
  return { ...usualSettings(lineup, weeks), ...schedule, ...members };
}

interface Plan {
  readonly league: NewLeague;
  /** The text of a roster that is to be written too. */
  readonly newRoster?: string;
  readonly doubts?: readonly Fault[];
  readonly notCarried?: readonly string[];
  /** What is left for the secretary to fill in. */
  readonly toDo: string;
}

/** Its plan is missing if the findings have an error. */
interface Planned {
  readonly findings: readonly Findings[];
  readonly plan?: Plan;
}

async function planFromSeason(
  from: string,
  { encoding, weeks, settings }: InitRequest,
  files: Files,
): Promise<Planned> {
  const { history, problems } = await load({ file: from, encoding }, files);
  if (!history) return { findings: [problems.findings()] };
  const season = seasonAfter(history);
  const message = `${season.league.name} has matches still to be bowled, so its averages are not final`;
  if (season.next ?? season.outstanding[0]) problems.report({ code: 'doubtful-entry', message });
  const league = nextSeason(season, { ...settings, weeks });
  const newRoster = league.roster && writeCsv(rosterReport(league, season.league.singles)).join('');
  const where = league.roster ? ` in ${league.roster} beside it` : '';
  const toDo = `check the rules, and who is still bowling${where}`;
  const notCarried = notCarriedOver(season, league);
  return { findings: [problems.findings()], plan: { league, newRoster, notCarried, toDo } };
}

async function planFromRoster(path: string, args: InitRequest, files: Files): Promise<Planned> {
  const problems = new Problems();
  const source = { name: path, content: files.read(path, MAX_INPUT_BYTES) };
  const roster = await readRoster(source, args, problems);
  if (isFault(roster) || problems.counts.error > 0) return { findings: [problems.findings()] };
  const names = namesIn(teamsIn(roster));
  if (args.teams !== undefined && args.teams !== names.length)
    throw new UsageError(`the teams are the ${names.length} of ${path}, so name no others`);
  if (names.length < 2) throw new UsageError('the roster must have two or more teams');
  const league: NewLeague = {
    ...leagueOfNames(names, args, args.lineup ?? lineupIn(roster)),
    teams: numberedTeamsIn(roster),
    roster: relative(args.folder, path),
    entry: entryFor(roster),
    columns: { ...commonColumns(roster), ...args.columns },
  };
  const lineup = roster.singles
    ? 'which has no Team column, so each bowls alone'
    : `with ${league.lineup} in a lineup`;
  const toDo = `fill in the league's name and its rules. It reads the bowlers from ${path}, ${lineup}`;
  // Its warnings come again when the new league is checked.
  return { findings: [], plan: { league, doubts: doubtsAboutRoster(roster, args.firstWeek), toDo } };
}

async function planOf(args: InitRequest, files: Files): Promise<Planned> {
  const { names = [], from, roster, teams, lineup, columns } = args;
  if (from !== undefined && (names.length > 0 || (roster ?? teams ?? lineup ?? columns) !== undefined))
    throw new UsageError(`the teams are those of ${from}, so name no others`);
  if (from !== undefined) return planFromSeason(from, args, files);
  if (roster !== undefined && names.length > 0)
    throw new UsageError(`the teams are those of ${roster}, so name no others`);
  if (roster !== undefined) return planFromRoster(roster, args, files);
  const league = { ...leagueOfNames(names, args), columns: columns ?? {} };
  return { findings: [], plan: { league, toDo: "fill in the league's name and the teams and bowlers" } };
}

export interface NewFiles {
  /** By their paths. None of them may be there already. */
  readonly texts: ReadonlyMap<string, string>;
  readonly resultsFolder: string;
  readonly notices: readonly string[];
  /** A line for each bowler whose final average of last season is not their entering one. */
  readonly notCarried: readonly string[];
}

export async function init(request: InitRequest, files: Files): Promise<Outcome<NewFiles>> {
  const { folder, roster, encoding } = request;
  const { findings: earlier, plan } = await planOf(request, files);
  if (!plan) return { findings: joinFindings(earlier) };
  const path = join(folder, LEAGUE_FILE);
  const texts = new Map([[path, leagueTemplate(withSchedule(plan.league, request))]]);
  if (plan.newRoster) texts.set(join(folder, plan.league.roster ?? ''), plan.newRoster);

  // The new league is read once as it will stand. Its folder is not there yet, so the roster is read where it is.
  const read = (file: string, limit: number) => texts.get(file) ?? files.read(roster ?? file, limit);
  const problems = new Problems();
  const league = await readLeague(path, { ...files, read }, problems, encoding);
  if (isFault(league) && roster === undefined)
    throw new UsageError(`cannot use these teams: ${league.message}`);
  for (const doubt of plan.doubts ?? []) problems.report(doubt);
  const findings = joinFindings([...earlier, problems.findings()]);
  if (isFault(league)) return { findings };
  const { notCarried = [] } = plan;
  const tooFew = `A final average of fewer than ${count(league.carryOverGames, 'game')} does not carry over:`;
  const notices = [
    `Wrote ${path}. Open it in a text editor, and ${plan.toDo}.`,
    ...(notCarried.length > 0 ? [tooFew, ...notCarried.map((line) => `  ${line}`)] : []),
  ];
  return { findings, texts, resultsFolder: join(folder, RESULTS_FOLDER), notices, notCarried };
}
