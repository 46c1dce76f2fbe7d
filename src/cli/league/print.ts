// Reads a league from the disk, and prints one of its sheets or its problems.
import { readdirSync, statSync } from 'node:fs';
import { checkLeague, type LeagueRequest, leagueSheet } from '../../app/league.js';
import { UsageError } from '../../errors.js';
import { type Files, filesInMemory, isPackedLeague } from '../../league/files.js';
import { MAX_INPUT_BYTES } from '../../read/limits.js';
import type { SheetName } from '../../report/league/index.js';
import { count } from '../../text.js';
import { endCheck } from '../score.js';
import { chooseFormat, type SheetArguments, sheetRequestOf, shellFor, writeSheet } from '../sheet.js';
import { identityOf, readBytes, refuseToOverwrite } from '../streams.js';
import { EXIT, fileError, hasCode, sayProblems, showProgress } from '../terminal.js';
import { LEAGUE_FORMATS, SHEET_COMMANDS } from './sheets.js';

export type LeagueArguments = Omit<LeagueRequest, 'file'>;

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

/** A league that the desk has saved is read inside its one file, and a message names it as a folder. */
export async function opened(path: string): Promise<{ file: string; files: Files }> {
  if (!isPackedLeague(path)) return { file: path, files: DISK };
  const { unpackLeague } = await import('../../league/packed.js');
  const { file, contents } = await unpackLeague(readBytes(path, MAX_INPUT_BYTES), path);
  const inside = new Map(Array.from(contents, ([name, bytes]) => [`${path}/${name}`, bytes]));
  return { file: `${path}/${file}`, files: filesInMemory(inside) };
}

export function leagueFileIn([file, ...more]: string[], command: string): string {
  if (file && more.length === 0) return file;
  throw new UsageError(`name one league file, as in: tenpin league ${command} league.yaml`);
}

export async function printSheet(
  sheet: SheetName,
  operands: string[],
  args: SheetArguments & LeagueArguments,
) {
  const row = SHEET_COMMANDS[sheet];
  const bowler = operands.slice(1).join(' ');
  if (row.ofBowler && !bowler)
    throw new UsageError(
      `name a league file and a bowler, as in: tenpin league ${sheet} league.yaml "Ada Okafor"`,
    );
  const format = chooseFormat(args, LEAGUE_FORMATS, row.format);
  const path = leagueFileIn(row.ofBowler ? operands.slice(0, 1) : operands, sheet);
  const { file, files } = await opened(path);
  const request = { ...args, ...sheetRequestOf(format, args), file, sheet, bowler };
  const { findings, content, inputs } = await leagueSheet(request, files, shellFor(args));
  sayProblems(findings);
  if (!content) return EXIT.badInput;
  refuseToOverwrite(args.output, [path, ...inputs]);
  return writeSheet(await content(), format, args);
}

export async function printProblems(
  operands: string[],
  args: LeagueArguments & { readonly format?: string },
) {
  const { file, files } = await opened(leagueFileIn(operands, 'check'));
  const { findings, history } = await checkLeague({ ...args, file }, files, showProgress);
  const found =
    history && `${count(history.league.teams.length, 'team')}, ${count(history.weeks.length, 'week')} bowled`;
  return endCheck(findings, args.format, found ?? '');
}
