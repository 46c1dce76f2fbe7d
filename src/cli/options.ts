// The options that several commands share.
import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import type { ArgumentsCamelCase, Argv } from 'yargs';
import { UsageError } from '../errors.js';
import {
  isEncoding,
  MOST_GAMES_EACH,
  NO_HEADER,
  type ReadOptions,
  readOptionsSchema,
  wrongIn,
} from '../read/options.js';
import { MOST_LINES } from '../read/limits.js';
import { HANDICAP_SPANS } from '../read/table/headings.js';
import { SEPARATORS, SEPARATORS_IN_ORDER } from '../read/text/rows.js';
import { MAX_TITLE_LENGTH } from '../scoreboard/title.js';
import { SCORING_SYSTEMS } from '../scoring/rack.js';
import { CONTROL, quote } from '../text.js';
import type { FormatName } from '../write/formats.js';
import { PAPERS } from '../write/writer.js';

/** Runs a command's work, and keeps its exit status. */
export type Run = (work: () => Promise<number>) => void;

/** Adds a command to the parser. */
export type Command = (parser: Argv, run: Run) => Argv;

type Work<Args> = (args: ArgumentsCamelCase<Args>) => Promise<number>;
type Declare<Args> = (command: Argv) => Argv<Args>;

/** `declare` gives its usage and its options, and `work` its exit status. */
export function commandOf<Args>(
  name: string,
  summary: string,
  declare: Declare<Args>,
  work: Work<Args>,
): Command {
  return (parser, run) => parser.command(name, summary, declare, (args) => run(() => work(args)));
}

/** The words after the command's name. yargs would drop a lone "-" from a declared positional. */
export const operands = ({ _: words }: { _: readonly (string | number)[] }, skip = 1): string[] =>
  words.slice(skip).map(String);

export const text = (describe: string) => ({ type: 'string', requiresArg: true, describe }) as const;
const flag = (describe: string) => ({ type: 'boolean', describe }) as const;

/** Every option that takes no value. */
export const FLAGS = {
  partial: flag('Accept unfinished games'),
  strict: flag('Treat warnings as errors'),
  stats: flag("Add each player's statistics"),
  explain: flag('Show how each file was read'),
  halves: flag('Start the points again in mid-season'),
  rank: flag('Order the players by series, with places'),
  wall: flag('Landscape, and as large as fits; for pdf and html'),
  afresh: flag("Replace whatever the site holds, such as last season's"),
  'drop-fractions': flag('Read a handicap of 48.6 as 48'),
  'squad-per-file': flag('Each file is a squad, so the files do not add up'),
  total: flag('Print the score alone'),
};

/** Stands between the values of an option that was given more than once. No argument can hold it. */
export const BETWEEN_VALUES = '\0';

/** Every option that may be repeated, and the further words that it takes after its first. */
export const LISTS: Partial<Record<string, RegExp | 'none'>> = {
  column: 'none',
  confirm: 'none',
  sheet: 'none',
  skip: /^\d+-\d+-\d+$/,
  position: /^\d+$/,
  'take-back': /^\d+$/,
  'leave-out': /^\d+(?:-\d+)?$/,
};

export const wholeNumber = (name: string, least: number, most: number, describe: string) => ({
  ...text(describe),
  coerce(value: string): number {
    const number = /^\d+$/.test(value) ? parseInt(value) : NaN;
    if (number >= least && number <= most) return number;
    throw new UsageError(
      `--${name} must be a whole number from ${least} to ${most}, not ${quote(String(value))}`,
    );
  },
});

export const scoring = {
  ...text('The scoring system; by default what the file states, or traditional'),
  choices: SCORING_SYSTEMS,
};

export const problemsFormat = {
  ...text('Give the problems as JSON on standard output'),
  alias: 'f',
  choices: ['json'],
};

export const output = {
  ...text('Write to this file, whole or not at all'),
  alias: 'o',
  coerce(path: string): string {
    if (path) return path;
    throw new UsageError('--output needs the name of a file');
  },
};

export const fileOptions = {
  scoring,
  strict: FLAGS.strict,
  encoding: {
    ...text('For files with no byte-order mark, such as windows-1252'),
    defaultDescription: 'utf-8',
    coerce(label: string): string {
      const encoding = normalizeEncoding(String(label));
      if (encoding && isEncoding(encoding)) return encoding;
      throw new UsageError(
        `--encoding ${quote(String(label))} is not known; try utf-8, windows-1252 or utf-16le`,
      );
    },
  },
};

function checked(options: ReadOptions): ReadOptions {
  const wrong = wrongIn(readOptionsSchema, options);
  if (wrong) throw new UsageError(wrong);
  return options;
}

function columnPair(pair: string): [string, string] {
  const [, heading, meaning] = /^([^]+)=(.+)$/.exec(pair) ?? [];
  if (heading && meaning) return [heading, meaning];
  throw new UsageError(
    `--column needs HEADING=MEANING, as in Namn=Player, not ${quote(pair)}; put quotes around spaces`,
  );
}

export const columnPairs = (pairs: string): Record<string, string> =>
  Object.fromEntries(String(pairs).split(BETWEEN_VALUES).map(columnPair));

function lineOrRange(word: string): number | [number, number] {
  const lineIn = (digits: string) => wholeNumber('leave-out', 1, MOST_LINES, '').coerce(digits);
  const [, first, last] = /^(\d+)-(\d+)$/.exec(word) ?? [];
  if (!first || !last) return lineIn(word);
  if (lineIn(first) > lineIn(last)) throw new UsageError(`--leave-out ${word} ends before it begins`);
  return [lineIn(first), lineIn(last)];
}

export const separatorNamed = (name: string | undefined) =>
  SEPARATORS_IN_ORDER.find((each) => SEPARATORS[each] === name);

export const resultOptions = {
  column: {
    ...text('HEADING=MEANING: read a column as if it had another heading, or "ignore" it'),
    coerce: (pairs: string) => checked({ columns: columnPairs(pairs) }).columns,
  },
  player: {
    ...text('Whose games these are, in a file with no column of names'),
    coerce: (player: string) => checked({ player: String(player).trim() }).player,
  },
  sheet: text('Which worksheet, by name or number; by default the first visible one with anything in it'),
  separator: {
    ...text('What stands between the cells, where tenpin takes another'),
    choices: Object.values(SEPARATORS),
  },
  'header-row': wholeNumber(
    'header-row',
    NO_HEADER,
    MOST_LINES,
    'Which line is the header, where tenpin takes another; 0 for none',
  ),
  'leave-out': {
    ...text('The lines that are not to be read, such as 3 12-20'),
    coerce: (lines: string) => String(lines).split(BETWEEN_VALUES).map(lineOrRange),
  },
  'handicap-for': {
    ...text('What the handicaps in the file are for; by default what its totals show, or each game'),
    choices: HANDICAP_SPANS,
  },
  'drop-fractions': FLAGS['drop-fractions'],
  confirm: {
    ...text('A figure that a warning doubts is right; the warning gives the words'),
    coerce: (facts: string) => String(facts).split(BETWEEN_VALUES),
  },
  'squad-per-file': FLAGS['squad-per-file'],
  partial: FLAGS.partial,
  games: wholeNumber('games', 1, MOST_GAMES_EACH, 'Every player must have exactly this many games'),
  ...fileOptions,
};

export const paper = { ...text('For pdf and html'), choices: PAPERS, defaultDescription: 'letter' };

export const sheetOptions = (formats: readonly FormatName[], defaultFormat: string) => ({
  format: {
    ...text(`By default from the extension of --output, else ${defaultFormat}`),
    alias: 'f',
    choices: formats,
  },
  output,
  title: {
    ...text('The heading of the sheet'),
    coerce(title: string): string {
      if (typeof title === 'string' && title.length <= MAX_TITLE_LENGTH && !CONTROL.test(title)) return title;
      throw new UsageError(`--title must be one line of at most ${MAX_TITLE_LENGTH} characters`);
    },
  },
  paper,
});
