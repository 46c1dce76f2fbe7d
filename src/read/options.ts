// What a caller can say about result files.
import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import * as z from 'zod/mini';
import type { Scoring } from '../scoring/rack.js';
import { quote } from '../text.js';
import { MOST_LINES } from './limits.js';
import { nameSchema } from './schemas.js';
import { HANDICAP_SPANS, type HandicapSpan, isMeaning, MEANINGS } from './table/headings.js';
import { type Separator, SEPARATORS_IN_ORDER } from './text/rows.js';

export const NO_HEADER = 0;

export interface ReadOptions {
  /** By default what the files state, or traditional. */
  readonly scoring?: Scoring;
  /** Unfinished games are fine. */
  readonly partial?: boolean;
  /** Every player must have exactly this many games. */
  readonly games?: number;
  /** Each file is a squad, so that the files do not add up. */
  readonly squadPerFile?: boolean;
  /** For bytes with no byte-order mark. */
  readonly encoding?: string;
  /** A worksheet's name, or its place among the visible ones. */
  readonly sheet?: string | number;
  /** Reads the column of each heading as if it had the other, or "ignore". */
  readonly columns?: Readonly<Record<string, string>>;
  /** Whose games these are, in a file with no column of names. */
  readonly player?: string;
  /** What stands between the cells of a text file. */
  readonly separator?: Separator;
  /** The line that is the header, from 1; or 0 if there is none. */
  readonly headerRow?: number;
  /** These lines are not read. A pair is the first and the last of several. */
  readonly leaveOut?: readonly (number | readonly [number, number])[];
  /** What a handicap is for, whatever the totals say. */
  readonly handicapFor?: HandicapSpan;
  /** A handicap of 48.6 is 48. */
  readonly dropFractions?: boolean;
  /** What a warning has doubted and is right, in its words: "Ada bowled 0 in game 3". */
  readonly confirmed?: readonly string[];
}

/** Those in which the files of one run may differ. */
export type OptionsOfFile = Omit<ReadOptions, 'scoring' | 'partial' | 'games' | 'squadPerFile'>;

/** For callers within tenpin. */
export interface RunOptions extends ReadOptions {
  /** For files that state no system, where none is asked for. */
  readonly usualScoring?: Scoring;
  /** It may be a form that is not yet filled in, of which the options may say too much. */
  readonly mayBeBlank?: boolean;
  /** A name on a league's roster is a bowler's, whatever else it could be. */
  readonly isOnRoster?: (name: string) => boolean;
  readonly onProgress?: (file: string, line: number) => void;
}

export const oneOf = <const Value extends string>(name: string, values: readonly Value[]) =>
  z.enum(values, `${name} must be one of ${values.join(', ')}`);

export function wholeNumberOption(name: string, least: number, most: number) {
  const message = `${name} must be a whole number from ${least} to ${most}`;
  return z.int(message).check(z.gte(least, message), z.lte(most, message));
}

export const isEncoding = (label: string): boolean =>
  ![null, 'replacement'].includes(normalizeEncoding(label));

export const MOST_GAMES_EACH = 1_000_000;

const noMeaning = ({ input }: { input?: unknown }) =>
  `a column cannot mean ${quote(String(input))}; try ${MEANINGS}`;
const meaningSchema = z.string('a meaning must be text').check(z.refine(isMeaning, { error: noMeaning }));
const knownEncoding = z.refine<string>(isEncoding, 'encoding must be a label such as windows-1252');

const NO_LINE = `a line to leave out must be a whole number from 1 to ${MOST_LINES}, or a pair of those in order`;
const lineSchema = wholeNumberOption('a line to leave out', 1, MOST_LINES);
const rangeSchema = z
  .tuple([lineSchema, lineSchema])
  .check(z.refine(([first, last]) => first <= last, NO_LINE));

export const readOptionsSchema = z.object({
  games: z.optional(wholeNumberOption('games', 1, MOST_GAMES_EACH)),
  encoding: z.nullish(z.string('encoding must be text').check(knownEncoding)),
  sheet: z.nullish(z.union([z.string(), z.number()], 'sheet must be a name or a number')),
  columns: z.optional(z.record(z.string(), meaningSchema, 'columns must give a meaning for each heading')),
  player: z.optional(nameSchema),
  separator: z.optional(
    z.enum(SEPARATORS_IN_ORDER, 'separator must be a tab, a semicolon, a comma or a space'),
  ),
  headerRow: z.optional(wholeNumberOption('headerRow', NO_HEADER, MOST_LINES)),
  leaveOut: z.optional(z.array(z.union([lineSchema, rangeSchema], NO_LINE), 'leaveOut must be a list')),
  confirmed: z.optional(z.array(z.string('what is confirmed must be text'), 'confirmed must be a list')),
  handicapFor: z.optional(oneOf('handicapFor', HANDICAP_SPANS)),
});

/** What is wrong with these options, whatever the files. */
export function wrongIn(schema: z.ZodMiniType, options: object): string | undefined {
  const [issue] = schema.safeParse(options).error?.issues ?? [];
  return issue?.path[0] === 'player' ? `for the player, ${issue.message}` : issue?.message;
}
