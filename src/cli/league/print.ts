// Loads a league from the disk, and prints one of its sheets or its problems.
import { readdirSync } from 'node:fs';
import { isFault } from '../../errors.js';
import type { Files } from '../../league/files.js';
import { loadHistory } from '../../league/load.js';
import { Problems } from '../../problems.js';
import type { ReadOptions } from '../../read/options.js';
import { type SheetName, SHEETS } from '../../report/league/index.js';
import { count } from '../../text.js';
import { problemsJson } from '../score.js';
import { chooseFormat, type SheetArguments, writeSheet } from '../sheet.js';
import { identityOf, readBytes, refuseToOverwrite, writeOutput } from '../streams.js';
import { EXIT, fileError, hasCode, sayProblems, showProgress, UsageError } from '../terminal.js';
import { LEAGUE_FORMATS, SHEET_COMMANDS } from './sheets.js';

export interface LeagueArguments extends Pick<ReadOptions, 'scoring' | 'encoding'> {
  readonly week?: number;
  readonly strict?: boolean;
}

function list(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).map((entry) =>
      entry.isDirectory() ? `${entry.name}/` : entry.name,
    );
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return [];
    throw fileError(`read the folder ${folder}`, error);
  }
}

export const DISK: Files = { read: readBytes, list, identityOf };

export async function loadLeague(
  command: string,
  [file, ...more]: readonly string[],
  args: LeagueArguments & { readonly forMakeUps?: boolean },
  files = DISK,
) {
  if (!file || more.length > 0)
    throw new UsageError(`name one league file, as in: tenpin league ${command} league.yaml`);
  const problems = new Problems(args.strict);
  const onWeek = (week: number) => showProgress(() => `Reading week ${week}`);
  return { problems, history: await loadHistory(file, { ...args, files, onWeek }, problems) };
}

export async function printSheet(
  command: SheetName,
  operands: string[],
  args: SheetArguments & LeagueArguments,
) {
  const row = SHEET_COMMANDS[command];
  const name = operands.slice(1).join(' ');
  if (row.ofBowler && !name)
    throw new UsageError(
      `name a league file and a bowler, as in: tenpin league ${command} league.yaml "Ada Okafor"`,
    );
  const format = chooseFormat(args, LEAGUE_FORMATS, row.format);
  const files = row.ofBowler ? operands.slice(0, 1) : operands;
  const { history, problems } = await loadLeague(command, files, { ...args, forMakeUps: row.forMakeUps });
  sayProblems(problems);
  if (isFault(history)) return EXIT.badInput;
  refuseToOverwrite(args.output, history.paths);
  const report = SHEETS[command](history, { week: args.week, name });
  if (isFault(report)) throw new UsageError(report.message);
  return writeSheet({ ...report, title: args.title ?? report.title }, format, args);
}

export async function checkLeague(
  operands: readonly string[],
  args: LeagueArguments & { readonly format?: string },
): Promise<number> {
  const { history, problems } = await loadLeague('check', operands, args);
  if (args.format) await writeOutput(undefined, [problemsJson(problems)]);
  else sayProblems(problems);
  if (isFault(history)) return EXIT.badInput;
  if (!args.format && process.stdout.isTTY)
    await writeOutput(undefined, [
      `No errors: ${count(history.league.teams.length, 'team')}, ${count(history.weeks.length, 'week')} bowled.\n`,
    ]);
  return EXIT.done;
}
