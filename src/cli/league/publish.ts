// Writes a league's site and next week's form to the disk, all or none.
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { NewForm } from '../../app/entry-form.js';
import { publish } from '../../app/publish.js';
import { UsageError } from '../../errors.js';
import { isPackedLeague } from '../../league/files.js';
import { SCORECARD_PAGE, WORKER_FILE } from '../../report/league/programs.js';
import { digestOf, isUnchanged } from '../digest.js';
import { replaceFolder } from '../folder.js';
import { builtFile } from '../pages.js';
import { type SheetArguments, shellFor } from '../sheet.js';
import { isFile, printLines, writeOutput } from '../streams.js';
import { EXIT, fileError, sayProblems } from '../terminal.js';
import { DISK, type LeagueArguments, leagueFileIn } from './print.js';

interface PublishArguments extends LeagueArguments, SheetArguments {
  readonly 'take-back'?: readonly number[];
  readonly week?: number;
  readonly afresh?: boolean;
}

async function writeForm({ path, bytes, replaces }: NewForm): Promise<void> {
  try {
    mkdirSync(dirname(path), { recursive: true });
    // Somebody may have typed in one while the site was being made.
    const untouched = replaces.filter((form) => isUnchanged(form.path, form.digest)).map((form) => form.path);
    const isOutdated = untouched.includes(path) && !isUnchanged(path, digestOf(bytes));
    if (!existsSync(path) || isOutdated) await writeOutput(path, [bytes]);
    for (const other of untouched) if (other !== path) rmSync(other);
  } catch (error) {
    throw fileError(`write ${path}`, error);
  }
}

export async function publishLeague(operands: string[], args: PublishArguments): Promise<number> {
  const { output: site } = args;
  if (!isFile(site)) throw new UsageError('name a folder for the site, as in: -o site');
  const file = leagueFileIn(operands, 'publish');
  if (isPackedLeague(file))
    throw new UsageError(
      `publishing changes a league's files, and tenpin only reads ${file}. It is a zip file: unpack it into a folder, and publish the league file there`,
    );
  const scorecard = { page: builtFile(SCORECARD_PAGE), worker: builtFile(WORKER_FILE) };
  const outcome = await publish(
    { ...args, file, site, scorecard, takeBack: args['take-back'] },
    DISK,
    shellFor(args),
  );
  sayProblems(outcome.findings);
  if (!outcome.siteFiles) return EXIT.badInput;
  const { siteFiles, form, notices, toDo } = outcome;
  const edited = await replaceFolder(site, siteFiles, async () => form && writeForm(form));
  const leftThere = edited.map(
    (name) => `${join(site, name)} is outdated, but somebody has edited it, so it is left there.`,
  );
  await printLines([...notices, ...leftThere, ...toDo]);
  return EXIT.done;
}
