import type { Argv } from 'yargs';
import { written } from '../app/outcome.js';
import { isFault, UsageError } from '../errors.js';
import { range } from '../lists.js';
import { parseName } from '../read/schemas.js';
import { blankReport } from '../report/grid.js';
import { quote } from '../text.js';
import { FORMAT_NAMES } from '../write/formats.js';
import { commandOf, operands, scoring, sheetOptions, wholeNumber } from './options.js';
import { chooseFormat, sheetRequestOf, shellFor, writeSheet } from './sheet.js';

const BLANK_FORMATS = FORMAT_NAMES.filter((format) => format !== 'classic' && format !== 'json');

const declare = (command: Argv) =>
  command
    .usage('$0 blank [NAME...]\n\nMake empty score sheets to fill in with a pen.')
    .options({
      players: {
        ...wholeNumber('players', 1, 1000, 'Room for at least this many players'),
        defaultDescription: '4',
      },
      games: { ...wholeNumber('games', 1, 100, 'How many games each'), defaultDescription: '3' },
      scoring,
      ...sheetOptions(BLANK_FORMATS, 'table'),
    })
    .example('$0 blank -o sheet.pdf', 'A page for four players')
    .example('$0 blank Ada "Bo Li" -o sheet.pdf', 'With the names filled in');

export const blank = commandOf(
  'blank',
  'Make empty score sheets to fill in with a pen',
  declare,
  async (args) => {
    const given = operands(args).map((name) => name.trim());
    for (const name of given) {
      const checked = parseName(name);
      if (isFault(checked)) throw new UsageError(`${quote(name)}: ${checked.message}`);
    }
    const { players = 4, games = 3, scoring = 'traditional', title } = args;
    const names = range(Math.max(players, given.length)).map((index) => given[index] ?? '');
    const format = chooseFormat(args, BLANK_FORMATS);
    const report = blankReport(names, games, scoring, title);
    return writeSheet(await written(report, sheetRequestOf(format, args), shellFor(args)), format, args);
  },
);
