// The commands that hand over a page which the build has made.
import { readFileSync } from 'node:fs';
import type { Argv } from 'yargs';
import { UsageError } from '../errors.js';
import { commandOf, output } from './options.js';
import { isFile, writeOutput } from './streams.js';
import { EXIT } from './terminal.js';

/** The build puts the pages beside the command. */
export const builtFile = (name: string): Uint8Array => readFileSync(new URL(name, import.meta.url));

function pageCommand(name: string, summary: string, howToOpen: string) {
  const file = `${name}.html`;
  const declare = (command: Argv) =>
    command
      .usage(`$0 ${name} -o FILE\n\n${summary}.\n${howToOpen}`)
      .demandCommand(0, 0, '', 'name the file with -o')
      .options({ output })
      .example(`$0 ${name} -o ${file}`, '');
  return commandOf(name, summary, declare, async (args) => {
    if (!isFile(args.output) && process.stdout.isTTY)
      throw new UsageError(`name the file, as in: tenpin ${name} -o ${file}`);
    await writeOutput(args.output, [builtFile(file)]);
    return EXIT.done;
  });
}

export const scorecard = pageCommand(
  'scorecard',
  'Write a page that keeps score in a browser',
  'It opens from disk, with no server and no network.',
);

export const desk = pageCommand(
  'desk',
  'Write a page that does all this work in a browser',
  'Send it to anybody: it opens with a double click, and needs no network.',
);
