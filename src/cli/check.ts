import { Problems } from '../problems.js';
import { explain } from '../read/explain.js';
import { readAll } from '../read/index.js';
import { count, printable } from '../text.js';
import { inputPaths, readSources } from './input.js';
import { type Command, FLAGS, operands, problemsFormat, resultOptions } from './options.js';
import { writeOutput } from './output.js';
import { gamesOf, readOptionsOf } from './score.js';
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
        const problems = new Problems(args.strict);
        const sources = await readSources(inputPaths(operands(args)));
        const reading = await readAll(sources, readOptionsOf(args, problems), problems);
        const files = (args.explain ? reading.files : []).map((file) => ({
          file: file.name,
          notes: explain(file, reading),
        }));
        if (args.format)
          await writeOutput(undefined, [problemsJson(problems, args.explain ? { files } : {})]);
        else {
          await writeOutput(
            undefined,
            files.map(({ file, notes }) => `${[file, ...notes].map(printable).join('\n  ')}\n`),
          );
          sayProblems(problems);
        }
        if (problems.counts.error > 0) return EXIT.badInput;
        if (!args.format && process.stdout.isTTY) {
          const { players } = reading;
          await writeOutput(undefined, [
            `No errors: ${count(players.length, 'player')}, ${count(gamesOf(players), 'game')}.\n`,
          ]);
        }
        return EXIT.done;
      }),
  );
