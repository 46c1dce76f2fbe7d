// The options of `init` to the league that they describe.
import { relative, sep } from 'node:path';
import { isFault } from '../../errors.js';
import { DAYS_IN_A_WEEK } from '../../league/file/dates.js';
import { isBye } from '../../league/file/members.js';
import { readRoster } from '../../league/file/roster.js';
import { isDate } from '../../league/file/values.js';
import { commonColumns, entryFor, lineupIn, teamsIn } from '../../league/init/from-roster.js';
import { blankTeams, type NewLeague, usualSettings } from '../../league/init/template.js';
import type { Problems } from '../../problems.js';
import { daysBetween } from '../../read/dates.js';
import { MAX_INPUT_BYTES } from '../../read/limits.js';
import { quote } from '../../text.js';
import { readBytes } from '../input.js';
import { UsageError } from '../terminal.js';

export interface InitArguments {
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
export function withSchedule(league: NewLeague, args: InitArguments): NewLeague {
  const { weeks } = league;
  const [start, skip] = [args.start?.trim(), (args.skip ?? []).map((date) => date.trim())];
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

export function leagueOfNames(
  given: readonly string[],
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
  return {
    ...usualSettings(lineup, weeks),
    ...schedule,
    teams: blankTeams(names, teams, lineup),
    substitutes: [],
  };
}

export async function leagueOfRoster(path: string, folder: string, args: InitArguments, problems: Problems) {
  const source = { name: path, content: readBytes(path, MAX_INPUT_BYTES) };
  const roster = await readRoster(source, { encoding: args.encoding, columns: args.column }, problems);
  if (isFault(roster) || problems.counts.error > 0) return undefined;
  const names = teamsIn(roster).map(({ name }) => name);
  if (args.teams !== undefined && args.teams !== names.length)
    throw new UsageError(`the teams are the ${names.length} of ${path}, so name no others`);
  const league: NewLeague = {
    ...leagueOfNames(names, args, args.lineup ?? lineupIn(roster)),
    roster: relative(folder, path).replaceAll(sep, '/'),
    entry: entryFor(roster),
    columns: { ...commonColumns(roster), ...args.column },
  };
  return { league, roster };
}
