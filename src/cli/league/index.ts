// Declares the league commands. Their work, and the YAML package with it, loads only on use.
import type { Argv } from 'yargs';
import { UsageError } from '../../errors.js';
import type { SheetName } from '../../report/league/index.js';
import {
  BETWEEN_VALUES,
  columnPairs,
  type Command,
  commandOf,
  fileOptions,
  FLAGS,
  operands,
  output,
  paper,
  problemsFormat,
  sheetOptions,
  text,
  wholeNumber,
} from '../options.js';
import { LEAGUE_FORMATS, SHEET_COMMANDS } from './sheets.js';

const leagueOptions = {
  ...fileOptions,
  scoring: { ...fileOptions.scoring, describe: "Overrides the league file's scoring system" },
};

const several = (describe: string) => ({
  ...text(describe),
  coerce: (values: string) => String(values).replaceAll(BETWEEN_VALUES, ',').split(','),
});

function weekNumbers(values: string): number[] {
  const week = wholeNumber('take-back', 1, 1000, '');
  return several('')
    .coerce(values)
    .map((value) => week.coerce(value));
}

const declareInit = (command: Argv) =>
  command
    .usage(
      '$0 league init FOLDER [TEAM...]\n\nWrite FOLDER/league.yaml, with a round-robin schedule. Overwrites nothing.',
    )
    .options({
      weeks: wholeNumber('weeks', 1, 104, 'How many weeks; with --from, by default as many as before'),
      from: text("The last season's league file, whose rules, teams and final averages are taken over"),
      roster: text('A table of the bowlers, with the headings Team, Player and Average'),
      teams: wholeNumber('teams', 2, 100, 'How many teams; by default those named'),
      lineup: wholeNumber('lineup', 1, 10, 'Bowlers a team; by default as many as most rosters have, or 4'),
      start: text('The date of week 1, as in 2026-09-10'),
      skip: several('Dates with no bowling'),
      'first-lane': { ...wholeNumber('first-lane', 1, 999, 'The lowest lane'), defaultDescription: '1' },
      halves: FLAGS.halves,
      position: several('The weeks that are position rounds'),
      column: {
        ...text('HEADING=MEANING: read a column of the roster as if it had another heading'),
        coerce: columnPairs,
      },
      encoding: fileOptions.encoding,
    })
    .example('$0 league init thursday --roster roster.csv --weeks 32 --halves --position 16 32', '')
    .example('$0 league init duo "Pin Pals" "Split Ends" --weeks 6', '')
    .example('$0 league init 2027 --from 2026/league.yaml --start 2027-09-09', '');

const declareCheck = (command: Argv) =>
  command
    .usage('$0 league check FILE\n\nReport every problem in a league and its results, and print no sheet.')
    .options({ ...leagueOptions, format: problemsFormat });

const PUBLISH = "Write the week's site and sheets, and next week's entry file";

const declarePublish = (command: Argv) =>
  command
    .usage(`$0 league publish FILE -o FOLDER\n\n${PUBLISH}.\nReplaces only what it wrote before.`)
    .options({
      output: { ...output, describe: 'The folder of the site', demandOption: true },
      paper,
      week: wholeNumber('week', 1, 1000, 'Publish up to this week, while a later one is half typed'),
      'take-back': {
        ...text('Publish without these weeks, though they were published before'),
        coerce: weekNumbers,
      },
      afresh: FLAGS.afresh,
      ...leagueOptions,
    })
    .example('$0 league publish league.yaml -o site', '');

function sheetCommand(name: SheetName): Command {
  const { summary, week = 'As it stood after this week', ofBowler, format } = SHEET_COMMANDS[name];
  const [usage, example] = ofBowler ? ['FILE NAME', 'league.yaml Ada'] : ['FILE', 'league.yaml'];
  const declare = (command: Argv) =>
    command
      .usage(`$0 league ${name} ${usage}\n\n${summary}.`)
      .options({
        week: wholeNumber('week', 1, 1000, week),
        ...sheetOptions(LEAGUE_FORMATS, format ?? 'table'),
        ...leagueOptions,
      })
      .example(`$0 league ${name} ${example} -o ${name}.${format ?? 'pdf'}`, '');
  return commandOf(name, summary, declare, async (args) =>
    (await import('./print.js')).printSheet(name, operands(args, 2), args),
  );
}

const SHEET_NAMES = Object.keys(SHEET_COMMANDS) as SheetName[];

const COMMANDS = [
  commandOf('init', 'Start a league file with a schedule', declareInit, async (args) =>
    (await import('./init.js')).initLeague(operands(args, 2), args),
  ),
  commandOf('publish', PUBLISH, declarePublish, async (args) =>
    (await import('./publish.js')).publishLeague(operands(args, 2), args),
  ),
  commandOf('check', 'Report every problem, and print no sheet', declareCheck, async (args) =>
    (await import('./print.js')).printProblems(operands(args, 2), args),
  ),
  ...SHEET_NAMES.map(sheetCommand),
];

export const league: Command = (parser, run) => {
  const declare = (command: Argv) => {
    command.usage(
      '$0 league COMMAND\n\nRun a league season from one league file and its weekly result files.',
    );
    for (const add of COMMANDS) add(command, run);
  };
  const message = `league needs one of init, publish, check, ${SHEET_NAMES.join(', ')}`;
  return parser.command('league', 'Run a league season', declare, () =>
    run(() => Promise.reject(new UsageError(message))),
  );
};
