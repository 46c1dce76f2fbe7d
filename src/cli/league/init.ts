import { lstatSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { isFault } from '../errors.js';
import { readLeague } from '../league/file/index.js';
import { isDate } from '../league/file/schema.js';
import { leagueTemplate } from '../league/file/template.js';
import { Problems } from '../problems.js';
import { printable } from '../text.js';
import { writeOutput } from './output.js';
import { EXIT, fileError, UsageError } from './terminal.js';

interface InitArguments {
  readonly teams?: number;
  readonly weeks?: number;
  readonly lineup?: number;
  readonly start?: string;
}

export async function initLeague(
  [folder, ...names]: readonly string[],
  args: InitArguments,
): Promise<number> {
  const { teams = names.length, weeks = 1, lineup = 4, start } = args;
  if (!folder) throw new UsageError('name a folder, as in: tenpin league init thursday --teams 8 --weeks 28');
  if (teams < 2) throw new UsageError('give --teams, or the names of two or more teams');
  if (teams < names.length) throw new UsageError(`--teams is ${teams}, but ${names.length} teams are named`);
  if (start !== undefined && !isDate(start))
    throw new UsageError('--start must be a date written as year-month-day, such as 2026-09-10');

  const path = join(folder, 'league.yaml');
  const content = leagueTemplate({ teams, names, weeks, lineup, start: start?.trim() });
  const league = readLeague({ name: path, content }, new Problems());
  if (isFault(league)) throw new UsageError(`cannot use these teams: ${league.message}`);
  try {
    if (lstatSync(path, { throwIfNoEntry: false }))
      throw new UsageError(`will not write ${path}: it exists already`);
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw fileError(`write ${path}`, error);
  }
  await writeOutput(path, [content]);
  await writeOutput(undefined, [
    `Wrote ${printable(path)}. Open it in a text editor, and fill in the teams and bowlers.\n`,
  ]);
  return EXIT.done;
}
