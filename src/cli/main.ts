import yargs from 'yargs';
import { BowlingError, UsageError } from '../errors.js';
import { tidyArguments } from './arguments.js';
import { blank } from './blank.js';
import { league } from './league/index.js';
import { marks } from './marks.js';
import type { Run } from './options.js';
import { desk, scorecard } from './pages.js';
import { random } from './random.js';
import { check, score } from './score.js';
import { StrictWarning } from './sheet.js';
import { EXIT, say } from './terminal.js';

declare module 'yargs' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the declarations merge only with the same parameter
  interface Argv<T> {
    /** In yargs since 17.7, but not in its types. */
    usageConfiguration(settings: { 'hide-types': boolean }): this;
  }
}

const COMMANDS = { score, check, marks, random, blank, league, scorecard, desk };

/** Runs the command line, and gives the exit status. */
export async function main(args: readonly string[], version: string): Promise<number> {
  let work = (): Promise<number> => Promise.resolve(EXIT.done);
  const run: Run = (chosen) => (work = chosen);
  const parser = yargs()
    .scriptName('tenpin')
    .locale('en')
    .parserConfiguration({
      'duplicate-arguments-array': false,
      'parse-positional-numbers': false,
      'dot-notation': false,
      'camel-case-expansion': false,
    })
    .usageConfiguration({ 'hide-types': true })
    .strictOptions()
    .version(version)
    .alias('help', 'h')
    .exitProcess(false)
    .fail((message, error) => {
      throw new UsageError((message ?? error.message).replace(/\s*\n\s*/g, ' '), { cause: 'arguments' });
    });
  try {
    for (const declare of Object.values(COMMANDS)) declare(parser, run);
    parser.parseSync(tidyArguments(args, Object.keys(COMMANDS)));
    return await work();
  } catch (error) {
    if (error instanceof BowlingError) {
      say('error', error.message, error.hint);
      return EXIT.badInput;
    }
    if (!(error instanceof UsageError || error instanceof StrictWarning)) throw error;
    say('error', error.message, error.cause === 'arguments' ? 'Add --help to see the options.' : undefined);
    return error instanceof UsageError ? EXIT.usage : EXIT.badInput;
  }
}
