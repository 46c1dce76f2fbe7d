// The commands that read result files: one prints their scoreboards, and one only their problems.
import { existsSync } from 'node:fs';
import type { Argv } from 'yargs';
import { sum } from '../lists.js';
import { Problems } from '../problems.js';
import { explain } from '../read/explain.js';
import { readAll } from '../read/index.js';
import { type ReadOptions, type RunOptions, wrongIn } from '../read/options.js';
import { scoreboardReport } from '../report/scoreboard/index.js';
import { resultsOf } from '../scoreboard/index.js';
import { contestSchema, HIGHEST_PERCENT, RANKINGS } from '../scoreboard/options.js';
import { PERFECT_GAME, type ScoredPlayer } from '../scoring/frames.js';
import { count, quote } from '../text.js';
import { FORMAT_NAMES, FORMATS, suitFormat } from '../write/formats.js';
import {
  BETWEEN_VALUES,
  type Command,
  commandOf,
  FLAGS,
  operands,
  problemsFormat,
  resultOptions,
  sheetOptions,
  text,
  wholeNumber,
} from './options.js';
import { chooseFormat, formatNamedBy, warner, writeSheet } from './sheet.js';
import { inputPaths, printLines, readSources, refuseToOverwrite, writeOutput } from './streams.js';
import { EXIT, sayProblems, showProgress, UsageError } from './terminal.js';

interface FileArguments extends Omit<ReadOptions, 'columns'> {
  readonly strict?: boolean;
  readonly column?: ReadOptions['columns'];
}

function readOptionsOf(args: FileArguments, problems: Problems): RunOptions {
  const onProgress = (file: string, line: number) => showProgress(() => `Reading ${file}, line ${line}`);
  const sheets = args.sheet?.toString().split(BETWEEN_VALUES) ?? [];
  const sheet = sheets.at(-1);
  for (const unread of new Set(sheets.filter((each) => each !== sheet)))
    problems.report({
      code: 'unused-option',
      message: `only one sheet is read, which is ${quote(sheet ?? '')} and not ${quote(unread)}`,
      hint: 'To add sheets up, save each as a file of its own, and give all the files.',
    });
  return { ...args, sheet, columns: args.column, onProgress };
}

export const gamesOf = (players: readonly ScoredPlayer[]): number =>
  sum(players.map(({ games }) => games.length));

const GAMES_THAT_TAKE_LONG = 10_000;
const GAMES_BETWEEN_PROGRESS = 64;

const SUMMARY = 'Print the scoreboards of result files';

const USAGE = `$0 [score] FILE...

${SUMMARY}, such as lines of player<TAB>pinfall.
Several files add up to one series. A pipe, or -, is standard input.`;

const EXIT_STATUSES = `Exit status: 0 done; 1 bad input or a broken rule; 2 wrong usage, or a file that cannot be read or written.`;

const declare = (command: Argv) =>
  command
    .usage(USAGE)
    .options({
      ...sheetOptions(FORMAT_NAMES, 'table on a terminal and classic in a pipe'),
      stats: FLAGS.stats,
      rank: FLAGS.rank,
      'rank-by': {
        ...text('Rank by scratch series, by series with handicap, or by average'),
        choices: RANKINGS,
      },
      handicap: wholeNumber(
        'handicap',
        0,
        HIGHEST_PERCENT,
        'Work handicaps out from an Avg column: this percentage of --basis less the average',
        '%',
      ),
      basis: wholeNumber('basis', 0, PERFECT_GAME, 'The pins that --handicap counts from, such as 220'),
      wall: FLAGS.wall,
      ...resultOptions,
    })
    .example('$0 night.tsv', 'Show the scoreboard')
    .example('$0 night.tsv -o night.pdf', 'Make a sheet to print')
    .example('$0 open.csv --handicap 90 --basis 220 --rank-by handicap', 'Rank a tournament')
    .example('$0 night.tsv --partial', 'Score games in progress')
    .example('$0 random | $0 --stats', 'Try it on a made-up night')
    .epilogue(EXIT_STATUSES);

/** As in "tenpin night.tsv out.pdf". A file that tenpin could read is taken for an output only if it is not there. */
function refuseOutputAsInput(paths: readonly string[]): void {
  const last = paths.slice(1).at(-1) ?? '';
  const format = formatNamedBy(last);
  if (format && (FORMATS[format].audience === 'people' || !existsSync(last)))
    throw new UsageError(`cannot read ${last}; to write the sheet to it, put -o before it`);
}

async function printScoreboards(files: string[], args: Awaited<ReturnType<typeof declare>['argv']>) {
  const paths = inputPaths(files);
  if (args.output === undefined) refuseOutputAsInput(paths);
  const format = chooseFormat(args, FORMAT_NAMES);
  refuseToOverwrite(args.output, paths);
  const contest = { rank: args.rank, rankBy: args['rank-by'], handicap: args.handicap, basis: args.basis };
  const wrong = wrongIn(contestSchema, contest);
  if (wrong) throw new UsageError(wrong);
  const problems = new Problems(args.strict);
  const sources = await readSources(paths);
  const results = await resultsOf(sources, { ...readOptionsOf(args, problems), ...contest }, problems);
  sayProblems(problems);
  if (!results) return EXIT.badInput;
  const games = gamesOf(results.entrants);
  let drawn = 0;
  // A workbook is packed in one long step after its last game, in which nothing can be shown.
  const surelyLong = games > GAMES_THAT_TAKE_LONG && FORMATS[format].output === 'bytes';
  const describe = () =>
    `Writing ${format}: game ${((drawn - 1) % games) + 1} of ${games}${drawn > games ? ', second pass' : ''}`;
  const onGame = () => ++drawn % GAMES_BETWEEN_PROGRESS === 0 && showProgress(describe, surelyLong);
  const { title, wall, stats } = args;
  const options = { ...contest, title, wall, onGame, ...suitFormat(format, stats, warner(args)) };
  return writeSheet(scoreboardReport(results, options), format, args);
}

export const score: Command = (parser, run) =>
  parser
    .command('score', `${SUMMARY} (the default)`, declare, (args) =>
      run(() => printScoreboards(operands(args), args)),
    )
    .command('$0', false, declare, (args) => run(() => printScoreboards(operands(args, 0), args)));

/** Gives the problems, and the exit status. `found` is said on a terminal if there is no error, and `more` goes into JSON. */
export async function endCheck(problems: Problems, format: string | undefined, found: string, more?: object) {
  const { error: errors, warning: warnings } = problems.counts;
  const json = { version: 1, errors, warnings, problems: problems.shown(), ...more };
  if (format) await writeOutput(undefined, [`${JSON.stringify(json, null, 2)}\n`]);
  else sayProblems(problems);
  if (errors === 0 && !format && process.stdout.isTTY) await printLines([`No errors: ${found}.`]);
  return errors > 0 ? EXIT.badInput : EXIT.done;
}

const declareCheck = (command: Argv) =>
  command
    .usage('$0 check FILE...\n\nReport every problem in result files, and print no scoreboard.')
    .options({ explain: FLAGS.explain, ...resultOptions, format: problemsFormat })
    .example('$0 check night.tsv --games 3', 'Has everyone three legal games?')
    .example('$0 check night.csv --explain', 'What is each column taken for?');

export const check = commandOf(
  'check',
  'Report every problem, and print no scoreboard',
  declareCheck,
  async (args) => {
    const problems = new Problems(args.strict);
    const sources = await readSources(inputPaths(operands(args)));
    const reading = await readAll(sources, readOptionsOf(args, problems), problems);
    const explained = args.explain ? reading.files : [];
    const files = explained.map((file) => ({ file: file.name, notes: explain(file, reading) }));
    if (!args.format)
      await printLines(files.flatMap(({ file, notes }) => [file, ...notes.map((note) => `  ${note}`)]));
    const found = `${count(reading.players.length, 'player')}, ${count(gamesOf(reading.players), 'game')}`;
    return endCheck(problems, args.format, found, args.explain ? { files } : {});
  },
);
