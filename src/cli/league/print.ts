// Loads a league from the disk, and prints one of its sheets or its problems.
import { readdirSync, statSync } from 'node:fs';
import { isFault } from '../../errors.js';
import type { Files } from '../../league/files.js';
import { loadHistory, type LoadOptions } from '../../league/load.js';
import { Problems } from '../../problems.js';
import { type SheetName, SHEETS } from '../../report/league/index.js';
import { count } from '../../text.js';
import { endCheck } from '../score.js';
import { chooseFormat, type SheetArguments, writeSheet } from '../sheet.js';
import { identityOf, readBytes, refuseToOverwrite } from '../streams.js';
import { EXIT, fileError, hasCode, sayProblems, showProgress, UsageError } from '../terminal.js';
import { LEAGUE_FORMATS, SHEET_COMMANDS } from './sheets.js';

export type LeagueArguments = Omit<LoadOptions, 'files'> & { readonly strict?: boolean };

function list(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name));
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return [];
    throw fileError(`read the folder ${folder}`, error);
  }
}

const savedAt = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.mtimeMs;

export const DISK: Files = { read: readBytes, list, identityOf, savedAt };

export async function loadLeague(
  command: string,
  [file, ...more]: string[],
  args: LeagueArguments,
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

export async function checkLeague(operands: string[], args: LeagueArguments & { readonly format?: string }) {
  const { history, problems } = await loadLeague('check', operands, args);
  if (isFault(history)) return endCheck(problems, args.format, '');
  const found = `${count(history.league.teams.length, 'team')}, ${count(history.weeks.length, 'week')} bowled`;
  return endCheck(problems, args.format, found);
}
