// Starts a league file: from the names of teams, from a roster, or from the last season.
import { lstatSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Fault, isFault } from '../../errors.js';
import { readLeague } from '../../league/file/index.js';
import { doubtsAboutRoster } from '../../league/init/from-roster.js';
import { nextSeason } from '../../league/init/next-season.js';
import { leagueTemplate, type NewLeague, RESULTS_FOLDER } from '../../league/init/template.js';
import { seasonAfter } from '../../league/season.js';
import { Problems } from '../../problems.js';
import { rosterReport } from '../../report/league/forms.js';
import { printable } from '../../text.js';
import { write as writeCsv } from '../../write/csv.js';
import { writeOutput } from '../output.js';
import { EXIT, fileError, say, sayProblems, UsageError } from '../terminal.js';
import { DISK, loadLeague } from './disk.js';
import { type InitArguments, leagueOfNames, leagueOfRoster, withSchedule } from './new-league.js';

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
  return {
    league,
    newRoster,
    toDo: `check the rules, and who is still bowling${league.roster ? ` in ${league.roster} beside it` : ''}`,
  };
}

async function planFromRoster(path: string, folder: string, args: InitArguments): Promise<Plan | undefined> {
  const problems = new Problems();
  const read = await leagueOfRoster(path, folder, args, problems);
  // Its warnings come again when the new league is checked.
  if (!read) return void sayProblems(problems);
  const { league, roster } = read;
  const lineup = roster.singles
    ? 'which has no Team column, so each bowls alone'
    : `with ${league.lineup} in a lineup`;
  return {
    league,
    doubts: doubtsAboutRoster(roster),
    toDo: `fill in the league's name and its rules. It reads the bowlers from ${path}, ${lineup}`,
  };
}

function planOf(
  folder: string,
  names: readonly string[],
  args: InitArguments,
): Plan | Promise<Plan | undefined> {
  const { from, roster, teams, lineup, column } = args;
  if (from !== undefined && (names.length > 0 || (roster ?? teams ?? lineup ?? column) !== undefined))
    throw new UsageError(`the teams are those of ${from}, so name no others`);
  if (from !== undefined) return planFromSeason(from, args);
  if (roster !== undefined && names.length > 0)
    throw new UsageError(`the teams are those of ${roster}, so name no others`);
  if (roster !== undefined) return planFromRoster(roster, folder, args);
  return {
    league: { ...leagueOfNames(names, args), columns: column ?? {} },
    toDo: "fill in the league's name and the teams and bowlers",
  };
}

async function writeNewFiles(folder: string, texts: ReadonlyMap<string, string>): Promise<void> {
  try {
    const taken = [...texts.keys()].find((path) => lstatSync(path, { throwIfNoEntry: false }));
    if (taken) throw new UsageError(`will not write ${taken}: it exists already`);
    mkdirSync(join(folder, RESULTS_FOLDER), { recursive: true });
  } catch (error) {
    throw fileError(`write in ${folder}`, error);
  }
  for (const [path, text] of texts) await writeOutput(path, [text]);
}

export async function initLeague(
  [folder, ...names]: readonly string[],
  args: InitArguments,
): Promise<number> {
  if (!folder) throw new UsageError('name a folder, as in: tenpin league init thursday --teams 8 --weeks 28');
  const plan = await planOf(folder, names, args);
  if (!plan) return EXIT.badInput;
  const path = join(folder, 'league.yaml');
  const texts = new Map([[path, leagueTemplate(withSchedule(plan.league, args))]]);
  if (plan.newRoster) texts.set(join(folder, plan.league.roster ?? ''), plan.newRoster);

  // The new league is read once as it will stand, before anything is written.
  const asWritten = {
    ...DISK,
    read: (file: string, limit: number) => texts.get(file) ?? DISK.read(args.roster ?? file, limit),
  };
  const problems = new Problems();
  const league = await readLeague(path, asWritten, problems, args.encoding);
  if (isFault(league) && args.roster === undefined)
    throw new UsageError(`cannot use these teams: ${league.message}`);
  for (const doubt of plan.doubts ?? []) problems.report(doubt);
  sayProblems(problems);
  if (isFault(league)) return EXIT.badInput;
  await writeNewFiles(folder, texts);
  await writeOutput(undefined, [
    `${printable(`Wrote ${path}. Open it in a text editor, and ${plan.toDo}.`)}\n`,
  ]);
  return EXIT.done;
}
