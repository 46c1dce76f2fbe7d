// Writes a new league's files to the disk, and overwrites nothing.
import { mkdirSync } from 'node:fs';
import { init, type InitRequest, type NewFiles } from '../../app/init.js';
import { UsageError } from '../../errors.js';
import { isTaken, printLines, writeOutput } from '../streams.js';
import { EXIT, fileError, sayProblems } from '../terminal.js';
import { DISK, opened } from './print.js';

interface InitArguments extends Omit<InitRequest, 'folder' | 'names' | 'firstLane' | 'columns' | 'settings'> {
  readonly 'first-lane'?: number;
  readonly column?: InitRequest['columns'];
}

async function writeNewFiles(folder: string, { texts, resultsFolder }: NewFiles): Promise<void> {
  try {
    const taken = [...texts.keys()].find(isTaken);
    if (taken) throw new UsageError(`will not write ${taken}: it exists already`);
    mkdirSync(resultsFolder, { recursive: true });
  } catch (error) {
    throw fileError(`write in ${folder}`, error);
  }
  for (const [path, text] of texts) await writeOutput(path, [text]);
}

export async function initLeague([folder, ...names]: string[], args: InitArguments): Promise<number> {
  if (!folder) throw new UsageError('name a folder, as in: tenpin league init thursday --teams 8 --weeks 28');
  const last = args.from === undefined ? undefined : await opened(args.from);
  const outcome = await init(
    { ...args, from: last?.file, folder, names, firstLane: args['first-lane'], columns: args.column },
    last?.files ?? DISK,
  );
  sayProblems(outcome.findings);
  if (!outcome.texts) return EXIT.badInput;
  await writeNewFiles(folder, outcome);
  await printLines(outcome.notices);
  return EXIT.done;
}
