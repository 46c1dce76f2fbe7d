import { readFileSync } from 'node:fs';
import type { Argv } from 'yargs';
import { UsageError } from '../errors.js';
import { WORKER_FILE } from '../report/league/programs.js';
import { commandOf, output } from './options.js';
import { isFile, writeOutput } from './streams.js';
import { EXIT } from './terminal.js';

const SUMMARY = 'Write a page that keeps score in a browser';

/** The build puts the page and its worker beside the command. */
export const builtFile = (name: string): Uint8Array => readFileSync(new URL(name, import.meta.url));

export const scorecardPage = (): Uint8Array => builtFile('scorecard.html');
export const scorecardWorker = (): Uint8Array => builtFile(WORKER_FILE);

const declare = (command: Argv) =>
  command
    .usage(`$0 scorecard -o FILE\n\n${SUMMARY}.\nIt opens from disk, with no server and no network.`)
    .demandCommand(0, 0, '', 'name the file with -o')
    .options({ output })
    .example('$0 scorecard -o scorecard.html', '');

export const scorecard = commandOf('scorecard', SUMMARY, declare, async (args) => {
  if (!isFile(args.output) && process.stdout.isTTY)
    throw new UsageError('name the file, as in: tenpin scorecard -o scorecard.html');
  await writeOutput(args.output, [scorecardPage()]);
  return EXIT.done;
});
