import type { Argv } from 'yargs';
import { UsageError } from '../errors.js';
import { commandOf, output } from './options.js';
import { builtFile } from './scorecard.js';
import { isFile, writeOutput } from './streams.js';
import { EXIT } from './terminal.js';

const SUMMARY = 'Write a page that does all this work in a browser';

const declare = (command: Argv) =>
  command
    .usage(
      `$0 desk -o FILE\n\n${SUMMARY}.\nSend it to anybody: it opens with a double click, and needs no network.`,
    )
    .demandCommand(0, 0, '', 'name the file with -o')
    .options({ output })
    .example('$0 desk -o desk.html', '');

export const desk = commandOf('desk', SUMMARY, declare, async (args) => {
  if (!isFile(args.output) && process.stdout.isTTY)
    throw new UsageError('name the file, as in: tenpin desk -o desk.html');
  await writeOutput(args.output, [builtFile('desk.html')]);
  return EXIT.done;
});
