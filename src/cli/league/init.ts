// Starts a league file: from the names of teams, from a roster, or from the last season.
import { mkdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { type Fault, isFault } from '../../errors.js';
import { DAYS_IN_A_WEEK } from '../../league/file/dates.js';
import { readLeague } from '../../league/file/index.js';
import { isBye } from '../../league/file/members.js';
import { readRoster } from '../../league/file/roster.js';
import { isDate } from '../../league/file/values.js';
import {
  commonColumns,
  doubtsAboutRoster,
  entryFor,
  lineupIn,
  numberedTeamsIn,
  teamsIn,
} from '../../league/init/from-roster.js';
import { nextSeason } from '../../league/init/next-season.js';
import {
  blankTeams,
  leagueTemplate,
  type NewLeague,
  RESULTS_FOLDER,
  usualSettings,
} from '../../league/init/template.js';
import { seasonAfter } from '../../league/season.js';
import { Problems } from '../../problems.js';
import { daysBetween } from '../../read/dates.js';
import { MAX_INPUT_BYTES } from '../../read/limits.js';
import { rosterReport } from '../../report/league/forms.js';
import { namesIn, quote } from '../../text.js';
import { write as writeCsv } from '../../write/csv.js';
import { isTaken, printLines, readBytes, writeOutput } from '../streams.js';
import { EXIT, fileError, say, sayProblems, UsageError } from '../terminal.js';
import { DISK, loadLeague } from './print.js';

interface InitArguments {
  readonly from?: string;
  readonly teams?: number;
  readonly weeks?: number;
  readonly lineup?: number;
  readonly start?: string;
  readonly roster?: string;
  readonly skip?: readonly string[];
  readonly 'first-lane'?: number;
  readonly halves?: boolean;
  readonly position?: readonly string[];
  readonly encoding?: string;
  readonly column?: Readonly<Record<string, string>>;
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
function withSchedule(league: NewLeague, args: InitArguments): NewLeague {
  const { weeks } = league;
  const start = args.start?.trim();
  const skip = (args.skip ?? []).map((date) => date.trim());
  checkDates(start, skip, weeks);
  const halves = [
    { name: 'First half', from: 1 },
    { name: 'Second half', from: Math.ceil(weeks / 2) + 1 },
  ];
  return {
    ...league,
    start,
    skip,
    firstLane: args['first-lane'] ?? league.firstLane,
    segments: args.halves ? halves : league.segments,
    positionWeeks: args.position ? positionWeeksOf(args.position, weeks) : league.positionWeeks,
  };
}

function leagueOfNames(
  given: string[],
  args: InitArguments,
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
  const schedule = { weeks, skip: [], firstLane: 1, segments: [], positionWeeks: [] };
  const members = { teams: blankTeams(names, teams, lineup), substitutes: [] };
  return { ...usualSettings(lineup, weeks), ...schedule, ...members };
}

interface Plan {
  readonly league: NewLeague;
  /** The text of a roster that is to be written too. */
  readonly newRoster?: string;
  readonly doubts?: readonly Fault[];
  /** What is left for the secretary to fill in. */
  readonly toDo: string;
}

async function planFromSeason(from: string, args: InitArguments): Promise<Plan | undefined> {
  const { history, problems } = await loadLeague('init', [from], { encoding: args.encoding });
  sayProblems(problems);
  if (isFault(history)) return undefined;
  const season = seasonAfter(history);
  if (season.next ?? season.outstanding[0])
    say('warning', `${from} has matches still to be bowled, so its averages are not final`);
  const league = nextSeason(season, args.weeks);
  const newRoster = league.roster && writeCsv(rosterReport(league, season.league.singles)).join('');
  const where = league.roster ? ` in ${league.roster} beside it` : '';
  return { league, newRoster, toDo: `check the rules, and who is still bowling${where}` };
}

async function planFromRoster(path: string, folder: string, args: InitArguments): Promise<Plan | undefined> {
  const problems = new Problems();
  const source = { name: path, content: readBytes(path, MAX_INPUT_BYTES) };
  const roster = await readRoster(source, { encoding: args.encoding, columns: args.column }, problems);
  // Its warnings come again when the new league is checked.
  if (isFault(roster) || problems.counts.error > 0) return void sayProblems(problems);
  const names = namesIn(teamsIn(roster));
  if (args.teams !== undefined && args.teams !== names.length)
    throw new UsageError(`the teams are the ${names.length} of ${path}, so name no others`);
  const league: NewLeague = {
    ...leagueOfNames(names, args, args.lineup ?? lineupIn(roster)),
    teams: numberedTeamsIn(roster),
    roster: relative(folder, path).replaceAll(sep, '/'),
    entry: entryFor(roster),
    columns: { ...commonColumns(roster), ...args.column },
  };
  const lineup = roster.singles
    ? 'which has no Team column, so each bowls alone'
    : `with ${league.lineup} in a lineup`;
  const toDo = `fill in the league's name and its rules. It reads the bowlers from ${path}, ${lineup}`;
  return { league, doubts: doubtsAboutRoster(roster), toDo };
}

function planOf(folder: string, names: string[], args: InitArguments): Plan | Promise<Plan | undefined> {
  const { from, roster, teams, lineup, column } = args;
  if (from !== undefined && (names.length > 0 || (roster ?? teams ?? lineup ?? column) !== undefined))
    throw new UsageError(`the teams are those of ${from}, so name no others`);
  if (from !== undefined) return planFromSeason(from, args);
  if (roster !== undefined && names.length > 0)
    throw new UsageError(`the teams are those of ${roster}, so name no others`);
  if (roster !== undefined) return planFromRoster(roster, folder, args);
  const league = { ...leagueOfNames(names, args), columns: column ?? {} };
  return { league, toDo: "fill in the league's name and the teams and bowlers" };
}

async function writeNewFiles(folder: string, texts: ReadonlyMap<string, string>): Promise<void> {
  try {
    const taken = [...texts.keys()].find(isTaken);
    if (taken) throw new UsageError(`will not write ${taken}: it exists already`);
    mkdirSync(join(folder, RESULTS_FOLDER), { recursive: true });
  } catch (error) {
    throw fileError(`write in ${folder}`, error);
  }
  for (const [path, text] of texts) await writeOutput(path, [text]);
}

export async function initLeague([folder, ...names]: string[], args: InitArguments): Promise<number> {
  if (!folder) throw new UsageError('name a folder, as in: tenpin league init thursday --teams 8 --weeks 28');
  const plan = await planOf(folder, names, args);
  if (!plan) return EXIT.badInput;
  const path = join(folder, 'league.yaml');
  const texts = new Map([[path, leagueTemplate(withSchedule(plan.league, args))]]);
  if (plan.newRoster) texts.set(join(folder, plan.league.roster ?? ''), plan.newRoster);

  // The new league is read once as it will stand, before anything is written.
  const read = (file: string, limit: number) => texts.get(file) ?? DISK.read(args.roster ?? file, limit);
  const problems = new Problems();
  const league = await readLeague(path, { ...DISK, read }, problems, args.encoding);
  if (isFault(league) && args.roster === undefined)
    throw new UsageError(`cannot use these teams: ${league.message}`);
  for (const doubt of plan.doubts ?? []) problems.report(doubt);
  sayProblems(problems);
  if (isFault(league)) return EXIT.badInput;
  await writeNewFiles(folder, texts);
  await printLines([`Wrote ${path}. Open it in a text editor, and ${plan.toDo}.`]);
  return EXIT.done;
}
