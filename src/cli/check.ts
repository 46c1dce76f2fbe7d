import { isFault } from '../errors.js';
import { count } from '../text.js';
import { inputPaths } from './input.js';
import { type Command, operands, resultOptions, text } from './options.js';
import { writeOutput } from './output.js';
import { gamesOf, readFiles } from './score.js';
import { EXIT, sayProblems } from './terminal.js';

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
        const { players, problems } = await readFiles(inputPaths(operands(args)), args);
        const { error: errors, warning: warnings } = problems.counts;
        if (args.format) {
          const json = JSON.stringify({ version: 1, errors, warnings, problems: problems.shown() }, null, 2);
          await writeOutput(undefined, [`${json}\n`]);
        } else sayProblems(problems);
        if (isFault(players)) return EXIT.badInput;
        if (!args.format && process.stdout.isTTY) {
          await writeOutput(undefined, [
            `No errors: ${count(players.length, 'player')}, ${count(gamesOf(players), 'game')}.\n`,
          ]);
        }
        return EXIT.done;
      }),
  );
