import { count } from '../text.js';
import { inputPaths } from './input.js';
import { type Command, operands, resultOptions, text } from './options.js';
import { writeOutput } from './output.js';
import { readFiles } from './score.js';
import { EXIT, passes } from './terminal.js';

export const check: Command = (parser, run) =>
  parser.command(
    'check',
    'Report every problem, and print no scoreboard',
    (command) =>
      command
        .usage('$0 check FILE...\n\nReport every problem in result files, and print no scoreboard.')
        .options({
          ...resultOptions,
          format: { ...text('Give the problems as JSON on standard output'), alias: 'f', choices: ['json'] },
        })
        .example('$0 check night.tsv --games 3', 'Has everyone three legal games?'),
    (args) =>
      run(async () => {
        const { players, problems, games } = await readFiles(inputPaths(operands(args)), args);
        const { error: errors, warning: warnings } = problems.counts;
        if (args.format) {
          const json = JSON.stringify({ version: 1, errors, warnings, problems: problems.shown() }, null, 2);
          await writeOutput(undefined, [`${json}\n`]);
        } else if (passes(problems) && process.stdout.isTTY) {
          await writeOutput(undefined, [
            `No errors: ${count(players.length, 'player')}, ${count(games, 'game')}.\n`,
          ]);
        }
        return errors > 0 ? EXIT.badInput : EXIT.done;
      }),
  );
