// The commands that read result files: one prints their scoreboards, and one only their problems.
import { existsSync } from 'node:fs';
import type { Argv } from 'yargs';
import { check as checkFiles, score as scoreFiles, scoreboard, type ScoreRequest } from '../app/score.js';
import { type Fault, UsageError } from '../errors.js';
import type { Findings } from '../problems.js';
import { type ReadOptions, wrongIn } from '../read/options.js';
import {
  contestIn,
  contestSchema,
  isPercent,
  LOWEST_CUT,
  MOST_BEST_GAMES,
  PERCENTS,
  RANKINGS,
} from '../scoreboard/options.js';
import { PERFECT_GAME } from '../scoring/frames.js';
import { count, quote } from '../text.js';
import { FORMAT_NAMES, FORMATS } from '../write/formats.js';
import {
  BETWEEN_VALUES,
  type Command,
  commandOf,
  FLAGS,
  operands,
  problemsFormat,
  resultOptions,
  separatorNamed,
  sheetOptions,
  text,
  wholeNumber,
} from './options.js';
import { chooseFormat, formatNamedBy, sheetRequestOf, shellFor, writeSheet } from './sheet.js';
import { inputPaths, printLines, readSources, refuseToOverwrite, writeOutput } from './streams.js';
import { EXIT, sayProblems, showProgress } from './terminal.js';

interface FileArguments extends Omit<ReadOptions, 'columns' | 'separator'> {
  readonly separator?: string;
  readonly strict?: boolean;
  readonly column?: ReadOptions['columns'];
  readonly 'header-row'?: number;
  readonly confirm?: readonly string[];
  readonly 'drop-fractions'?: boolean;
  readonly 'squad-per-file'?: boolean;
  readonly 'leave-out'?: ReadOptions['leaveOut'];
  readonly 'handicap-for'?: ReadOptions['handicapFor'];
}

function requestOf(args: FileArguments): ScoreRequest {
  const { scoring, partial, games, encoding, player, strict, column: columns } = args;
  const sheets = args.sheet?.toString().split(BETWEEN_VALUES) ?? [];
  const sheet = sheets.at(-1);
  const noticed = Array.from(new Set(sheets.filter((each) => each !== sheet)), (unread): Fault => ({
    code: 'unused-option',
    message: `only one sheet is read, which is ${quote(sheet ?? '')} and not ${quote(unread)}`,
    hint: 'To add sheets up, save each as a file of its own, and give all the files.',
  }));
  const ofLines = {
    separator: separatorNamed(args.separator),
    headerRow: args['header-row'],
    leaveOut: args['leave-out'],
    handicapFor: args['handicap-for'],
    dropFractions: args['drop-fractions'],
    confirmed: args.confirm,
  };
  const ofRun = { scoring, partial, games, strict, noticed, squadPerFile: args['squad-per-file'] };
  return { ...ofRun, encoding, player, columns, sheet, ...ofLines };
}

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
      handicap: {
        ...text('Work handicaps out from an Avg column: this percentage of (--basis less the average)'),
        coerce(value: string): number {
          const percent = /^\d+(?:\.\d+)?%?$/.test(value) ? parseFloat(value) : NaN;
          if (isPercent(percent)) return percent;
          throw new UsageError(`--handicap must be ${PERCENTS}, not ${quote(String(value))}`);
        },
      },
      basis: wholeNumber('basis', 0, PERFECT_GAME, 'The pins that --handicap counts from, such as 220'),
      best: wholeNumber(
        'best',
        1,
        MOST_BEST_GAMES,
        "Count only so many of each entry's games, the best ones",
      ),
      cut: wholeNumber('cut', 1, LOWEST_CUT, 'Rank, and draw a line under this place, in each division'),
      wall: FLAGS.wall,
      ...resultOptions,
    })
    .example('$0 night.tsv', 'Show the scoreboard')
    .example('$0 night.tsv -o night.pdf', 'Make a sheet to print')
    .example('$0 open.csv --handicap 90 --basis 220 --rank-by handicap', 'Rank a tournament')
    .example('$0 squads.csv --best 3 --cut 8', 'Run a qualifying day')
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
  const contest = contestIn({ ...args, rankBy: args['rank-by'] });
  const wrong = wrongIn(contestSchema, contest);
  if (wrong) throw new UsageError(wrong);
  const sources = await readSources(paths);
  const { findings, results } = await scoreFiles(sources, { ...requestOf(args), ...contest }, showProgress);
  sayProblems(findings);
  if (!results) return EXIT.badInput;
  const request = { ...sheetRequestOf(format, args), ...contest, wall: args.wall, stats: args.stats };
  return writeSheet(await scoreboard(results, request, shellFor(args)), format, args);
}

export const score: Command = (parser, run) =>
  parser
    .command('score', `${SUMMARY} (the default)`, declare, (args) =>
      run(() => printScoreboards(operands(args), args)),
    )
    .command('$0', false, declare, (args) => run(() => printScoreboards(operands(args, 0), args)));

/** Gives the problems, and the exit status. `found` is said on a terminal if there is no error, and `more` goes into JSON. */
export async function endCheck(findings: Findings, format: string | undefined, found: string, more?: object) {
  const { errors, warnings, messages } = findings;
  const json = { version: 1, errors, warnings, problems: messages.map(({ problem }) => problem), ...more };
  if (format) await writeOutput(undefined, [`${JSON.stringify(json, null, 2)}\n`]);
  else sayProblems(findings);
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
    const sources = await readSources(inputPaths(operands(args)));
    const request = { ...requestOf(args), explain: args.explain };
    const { findings, players, games, explained } = await checkFiles(sources, request, showProgress);
    const notes = explained?.flatMap(({ file, notes }) => [file, ...notes.map((note) => `  ${note}`)]);
    if (notes && !args.format) await printLines(notes);
    const found = `${count(players, 'player')}, ${count(games, 'game')}`;
    return endCheck(findings, args.format, found, { files: explained });
  },
);
