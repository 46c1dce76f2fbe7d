import { isFault } from '../errors.js';
import type { Problems } from '../problems.js';
import { count, printable } from '../text.js';
import { inputPaths } from './input.js';
import { type Command, FLAGS, operands, problemsFormat, resultOptions } from './options.js';
import { writeOutput } from './output.js';
import { gamesOf, readFiles } from './score.js';
import { EXIT, sayProblems } from './terminal.js';

export function problemsJson(problems: Problems, more?: object): string {
  const { error: errors, warning: warnings } = problems.counts;
  return `${JSON.stringify({ version: 1, errors, warnings, problems: problems.shown(), ...more }, null, 2)}\n`;
}

export const check: Command = (parser, run) =>
  parser.command(
    'check',
    'Report every problem, and print no scoreboard',
    (command) =>
      command
        .usage('$0 check FILE...\n\nReport every problem in result files, and print no scoreboard.')
        .options({
          explain: FLAGS.explain,
          ...resultOptions,
          format: problemsFormat,
        })
        .example('$0 check night.tsv --games 3', 'Has everyone three legal games?')
        .example('$0 check night.csv --explain', 'What is each column taken for?'),
    (args) =>
      run(async () => {
        const files: { file: string; notes: readonly string[] }[] = [];
        const onExplain = args.explain
          ? (file: string, notes: readonly string[]) => files.push({ file, notes })
          : undefined;
        const { results, problems } = await readFiles(inputPaths(operands(args)), args, onExplain);
        if (args.format) await writeOutput(undefined, [problemsJson(problems, onExplain && { files })]);
        else {
          await writeOutput(
            undefined,
            files.map(({ file, notes }) => `${[file, ...notes].map(printable).join('\n  ')}\n`),
          );
          sayProblems(problems);
        }
        if (isFault(results)) return EXIT.badInput;
        if (!args.format && process.stdout.isTTY) {
          const { players } = results;
          await writeOutput(undefined, [
            `No errors: ${count(players.length, 'player')}, ${count(gamesOf(players), 'game')}.\n`,
          ]);
        }
        return EXIT.done;
      }),
  );
