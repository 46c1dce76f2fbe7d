import { lstatSync, mkdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { isFault } from '../../errors.js';
import { readLeague } from '../../league/file/index.js';
import { readRoster } from '../../league/file/roster.js';
import { MOST_IN_A_LINEUP } from '../../league/file/schema.js';
import { leagueTemplate, RESULTS_FOLDER } from '../../league/file/template.js';
import { isDate } from '../../league/file/values.js';
import { columnsLine } from '../../league/remedies.js';
import { groupBy, range } from '../../numbers.js';
import { Problems } from '../../problems.js';
import { MAX_INPUT_BYTES } from '../../read/limits.js';
import { printable, quote } from '../../text.js';
import { readBytes } from '../input.js';
import { writeOutput } from '../output.js';
import { EXIT, fileError, sayProblems, UsageError } from '../terminal.js';
import { DISK } from './disk.js';

interface InitArguments {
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

const WEEK_IN_MS = 7 * 24 * 60 * 60 * 1000;

function datesOf({ weeks = 1, start, skip = [] }: InitArguments): (string | undefined)[] {
  const wrong = [start ?? [], skip].flat().find((date) => !isDate(date.trim()));
  if (wrong !== undefined)
    throw new UsageError(`${quote(wrong)} must be a date written as year-month-day, such as 2026-09-10`);
  if (start === undefined && skip.length > 0) throw new UsageError('--skip needs --start');
  if (start === undefined) return range(weeks).map(() => undefined);
  const nights = range(weeks + skip.length).map((week) =>
    new Date(Date.parse(start.trim()) + week * WEEK_IN_MS).toISOString().slice(0, 10),
  );
  const noNight = skip.find((date) => !nights.includes(date));
  if (noNight)
    throw new UsageError(
      `--skip ${noNight} is not one of the league's nights, which fall every week from ${start}`,
    );
  return nights.filter((date) => !skip.includes(date)).slice(0, weeks);
}

function positionWeeksOf({ weeks = 1, position = [] }: InitArguments): number[] {
  const wrong = position.find((week) => !/^\d+$/.test(week) || Number(week) < 2 || Number(week) > weeks);
  if (wrong !== undefined)
    throw new UsageError(`--position must be weeks from 2 to ${weeks}, not ${quote(wrong)}`);
  return position.map(Number);
}

/** The roster's teams, and how many bowlers most of them have. */
async function teamsIn(roster: string, { encoding, column: columns }: InitArguments, problems: Problems) {
  const stated = await readRoster(
    { name: roster, content: readBytes(roster, MAX_INPUT_BYTES) },
    { encoding, columns },
    problems,
  );
  if (isFault(stated)) return stated;
  const { teams = [] } = stated.data;
  const sizes = teams.map(({ bowlers = [] }) => bowlers.filter(({ joined = 1 }) => joined === 1).length);
  const [[usual = 0] = []] = [...groupBy(sizes, Number).values()].sort(
    (a, b) => b.length - a.length || (b[0] ?? 0) - (a[0] ?? 0),
  );
  return { names: teams.map(({ name }) => name), lineup: Math.min(MOST_IN_A_LINEUP, usual) || undefined };
}

export async function initLeague(
  [folder, ...named]: readonly string[],
  args: InitArguments,
): Promise<number> {
  const { roster, halves = false, 'first-lane': firstLane = 1 } = args;
  if (!folder) throw new UsageError('name a folder, as in: tenpin league init thursday --teams 8 --weeks 28');
  const problems = new Problems();
  const listed =
    roster === undefined ? { names: named, lineup: undefined } : await teamsIn(roster, args, problems);
  if (isFault(listed)) {
    sayProblems(problems);
    return EXIT.badInput;
  }
  const { names } = listed;
  const { teams = names.length, lineup = listed.lineup ?? 4 } = args;
  if (roster !== undefined && (named.length > 0 || teams !== names.length))
    throw new UsageError(`the teams are the ${names.length} of ${roster}, so name no others`);
  if (teams < 2) throw new UsageError('give --teams, or --roster, or the names of two or more teams');
  if (teams < names.length) throw new UsageError(`--teams is ${teams}, but ${names.length} teams are named`);

  const path = join(folder, 'league.yaml');
  const rosterPath = roster && relative(folder, roster).replaceAll(sep, '/');
  const content = leagueTemplate({
    teams,
    names,
    lineup,
    halves,
    firstLane,
    roster: rosterPath,
    columnsLine: args.column && columnsLine(args.column),
    dates: datesOf(args),
    positionWeeks: positionWeeksOf(args),
  });
  const asWritten = {
    ...DISK,
    read: (file: string, limit: number) => (file === path ? content : readBytes(roster ?? file, limit)),
  };
  const checked = new Problems();
  const league = await readLeague(path, asWritten, checked, args.encoding);
  if (isFault(league) && roster === undefined)
    throw new UsageError(`cannot use these teams: ${league.message}`);
  sayProblems(checked);
  if (isFault(league)) return EXIT.badInput;
  try {
    if (lstatSync(path, { throwIfNoEntry: false }))
      throw new UsageError(`will not write ${path}: it exists already`);
    mkdirSync(join(folder, RESULTS_FOLDER), { recursive: true });
  } catch (error) {
    throw fileError(`write ${path}`, error);
  }
  await writeOutput(path, [content]);
  const rest =
    roster === undefined
      ? 'the teams and bowlers'
      : `its rules. It reads the bowlers from ${roster}, with ${lineup} in a lineup`;
  await writeOutput(undefined, [
    printable(`Wrote ${path}. Open it in a text editor, and fill in the league's name and ${rest}.`),
    '\n',
  ]);
  return EXIT.done;
}
