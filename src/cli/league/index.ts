// Declares the league commands. Their work, and the YAML package with it, loads only on use.
import type { Argv } from 'yargs';
import { type Command, fileOptions, operands, sheetOptions, text, wholeNumber } from './options.js';
import { LEAGUE_FORMATS } from './sheet.js';
import { UsageError } from './terminal.js';

const SHEETS = {
  recap: 'Print a page for each match of a week',
  standings: 'Print the standings, averages and highs',
};
type SheetName = keyof typeof SHEETS;

const declareInit = (command: Argv) =>
  command
    .usage(
      '$0 league init FOLDER [TEAM...]\n\nWrite FOLDER/league.yaml, with a round-robin schedule. Overwrites nothing.',
    )
    .options({
      teams: wholeNumber('teams', 2, 100, 'How many teams; by default those named'),
      weeks: { ...wholeNumber('weeks', 1, 104, 'How many weeks'), demandOption: true },
      lineup: { ...wholeNumber('lineup', 1, 10, 'Bowlers a team'), defaultDescription: '4' },
      start: text('The date of week 1, as in 2026-09-10'),
    })
    .example('$0 league init thursday --teams 8 --weeks 28', '')
    .example('$0 league init duo "Pin Pals" "Split Ends" --weeks 6', '');

const declareSheet = (sheet: SheetName) => (command: Argv) =>
  command
    .usage(
      `$0 league ${sheet} FILE\n\n${SHEETS[sheet]}.${sheet === 'recap' ? ' A week not yet bowled gives sheets to fill in.' : ''}`,
    )
    .options({
      week: wholeNumber('week', 1, 1000, 'By default the last week bowled'),
      ...sheetOptions(LEAGUE_FORMATS, 'table'),
      ...fileOptions,
      scoring: { ...fileOptions.scoring, describe: "Overrides the league file's scoring system" },
    })
    .example(`$0 league ${sheet} league.yaml -o ${sheet}.pdf`, '');

export const league: Command = (parser, run) =>
  parser.command(
    'league',
    'Run a league season: init, recap, standings',
    (commands) => {
      commands
        .usage('$0 league COMMAND\n\nRun a league season from one league file and its weekly result files.')
        .command('init', 'Start a league file with a schedule', declareInit, (args) =>
          run(async () => (await import('./league-init.js')).initLeague(operands(args, 2), args)),
        );
      for (const sheet of ['recap', 'standings'] as const) {
        commands.command(sheet, SHEETS[sheet], declareSheet(sheet), (args) =>
          run(async () =>
            (await import('./league-sheet.js')).printLeagueSheet(sheet, operands(args, 2), args),
          ),
        );
      }
    },
    () => run(() => Promise.reject(new UsageError('league needs one of init, recap or standings'))),
  );
