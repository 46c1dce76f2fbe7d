// What each kind of cell may hold. These zod schemas are the only definition.
import * as z from 'zod/mini';
import { type Code, type Fault, isFault } from '../errors.js';
import { PERFECT_GAME } from '../scoring/frames.js';
import { type Ball, MISS, SPARE } from '../scoring/rack.js';
import { CONTROL, printable, quote } from '../text.js';
import { isFullDate } from './dates.js';
import { lanesAsTyped } from './lanes.js';
import type { MarkedScore } from './players.js';

export const MAX_NAME_LENGTH = 100;

export const isTooLongForAName = (text: string): boolean =>
  text.length > MAX_NAME_LENGTH && [...text.normalize()].length > MAX_NAME_LENGTH;

export const nameSchema = z.string('a name must be text').check(
  z.refine((name) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name), 'the name is missing'),
  z.refine(
    (name) => !isTooLongForAName(name),
    `the name is longer than the limit of ${MAX_NAME_LENGTH} characters`,
  ),
  z.refine((name) => !CONTROL.test(name), 'the name holds a control character'),
);

/** A cell's refusal quotes it. */
const isNot = (what: string) => ({
  error: ({ input }: { input?: unknown }) => `${quote(String(input))} is not ${what}`,
});

const pinfallSchema = z.pipe(
  z.string().check(z.minLength(1, 'the pinfall is missing'), z.regex(/^(?:\d|10|F)$/i, isNot('a pinfall'))),
  z.transform((cell): Ball => (/f/i.test(cell) ? 'F' : Number(cell))),
);

/** Without the ".0" that some programs write, or the separator of thousands. */
const digitsOf = (cell: string): string =>
  cell.replace(/[.,]00?$/, '').replace(/(?<=^[1-9]\d{0,2})[,.'\s](?=\d{3}$)/, '');

/** A cell that passes the test gives a number. */
const figureSchema = (what: string, isValid: (cell: string) => boolean, read: (cell: string) => number) =>
  z.pipe(z.string().check(z.refine(isValid, isNot(what))), z.transform(read));

function wholeNumberSchema(what: string, most = Number.MAX_SAFE_INTEGER) {
  const read = (cell: string) => Number(digitsOf(cell));
  return figureSchema(what, (cell) => /^\d+$/.test(digitsOf(cell)) && read(cell) <= most, read);
}

const isHandicap = (cell: string): boolean => /^[+-]?\d{1,3}(?:[.,]0+)?$/.test(cell);
const handicapSchema = figureSchema('a whole number of pins of handicap', isHandicap, (cell) =>
  parseInt(cell),
);

/** League programs mark where an average comes from, as in bk160 or 145*. One letter beside two digits is a slip. */
const MARK_OF_AN_AVERAGE =
  /^(?:\*|\p{L}{2,4}\.? ?|\p{L} ?(?=\d{3}))|(?<=\d) ?(?:\*+|\p{L}{2,4})$|(?<=\d{3}) ?\p{L}$/gu;

/** Its fraction is dropped. */
const averageIn = (cell: string): number =>
  Number(/^(\d+)(?:[.,]\d+)?$/.exec(cell.replace(MARK_OF_AN_AVERAGE, ''))?.[1]);
const averageSchema = figureSchema('an average', (cell) => averageIn(cell) <= PERFECT_GAME, averageIn);

const isGameNumber = (cell: string): boolean => /^(?:game|gm|g)? ?#?\d+(?:\.0|st|nd|rd|th)?$/i.test(cell);
const gameNumberSchema = figureSchema('the number of a game', isGameNumber, (cell) =>
  Number(/\d+/.exec(cell)),
);

const isLineupPlace = (cell: string): boolean => /^0?[1-9]\d?(?:[.,]0{0,2})?$/.test(cell);
const lineupPlaceSchema = figureSchema('a place in a lineup', isLineupPlace, (cell) => parseInt(cell));

/** A team, a season, a week or a date is any text. */
const labelSchema = z.pipe(
  z.string().check(z.refine((cell) => !isFormulaFailure(cell), isNot('text'))),
  z.transform((cell) => printable(cell.replace(/\s+/g, ' '))),
);

const lanesSchema = z.pipe(
  z.pipe(labelSchema, z.transform(lanesAsTyped)),
  z.string().check(z.refine((lanes) => !isFullDate(lanes), isNot('a lane or a pair'))),
);

/** Our own code and remedy for what a schema refuses. */
interface Refusal {
  readonly code: Code;
  readonly hint: string;
}

const refusal = (code: Code, hint: string): Refusal => ({ code, hint });
export const BAD_NAME = refusal('bad-name', `Write a name of 1 to ${MAX_NAME_LENGTH} ordinary characters.`);
const BAD_PINFALL = refusal(
  'bad-pinfall',
  'Write the pins knocked down, 0 to 10, or F for a foul. A strike is 10.',
);
const BAD_SCORE = refusal(
  'bad-total',
  `Write 0 to ${PERFECT_GAME}, A for an absent bowler, V for a vacancy, or nothing for a game not bowled.`,
);
const BAD_SUM = refusal('bad-total', 'Write a whole number, or leave the cell empty.');
const BAD_HANDICAP = refusal('doubtful-entry', 'Write a whole number. In a formula, INT drops the fraction.');
const BAD_NUMBER = refusal('doubtful-entry', 'Write a number, or leave the cell empty.');
const BAD_LANES = refusal('doubtful-entry', 'Write a lane, or a pair such as 3-4.');

/** What to write for a mark that is typed in a pinfall's place. */
const PINFALL_FOR_MARK = new Map([
  [SPARE, 'For a spare, write the pins that the second ball knocked down: after a 7, that is 3.'],
  [MISS, 'For a miss, write 0.'],
]);

export type Parser<Value> = (cell: string) => Value | Fault;

/** Zod's standard interface gives the verdict without the cost of building an Error for each bad cell. */
function parser<Value>(schema: z.ZodMiniType<Value, string>, { code, hint }: Refusal): Parser<Value> {
  return (cell) => {
    const verdict = schema['~standard'].validate(cell);
    if (verdict instanceof Promise) throw new TypeError('a schema must not be asynchronous');
    if (!verdict.issues) return verdict.value;
    return { code, hint, message: verdict.issues[0]?.message ?? '', ...spreadsheetSlip(cell) };
  };
}

/** A file holds the same few cells again and again, so zod is asked once about each that it passes. */
export function remembering<Value>(parse: Parser<Value>): Parser<Value> {
  const passed = new Map<string, Value>();
  return (cell) => {
    const known = passed.get(cell);
    if (known !== undefined) return known;
    const value = parse(cell);
    if (!isFault(value)) passed.set(cell, value);
    return value;
  };
}

export const parseName = parser(nameSchema, BAD_NAME);
export const parsePinfall = remembering((cell) =>
  parser(pinfallSchema, { ...BAD_PINFALL, hint: PINFALL_FOR_MARK.get(cell) ?? BAD_PINFALL.hint })(cell),
);
export const parseScore = parser(wholeNumberSchema('a game score', PERFECT_GAME), BAD_SCORE);
export const parseSum = parser(wholeNumberSchema('a total'), BAD_SUM);
export const parseHandicap = parser(handicapSchema, BAD_HANDICAP);
export const parseAverage = parser(averageSchema, BAD_NUMBER);
export const parseGameNumber = parser(gameNumberSchema, BAD_NUMBER);
export const parseLineupPlace = parser(lineupPlaceSchema, BAD_NUMBER);
export const parseLabel = parser(labelSchema, refusal('doubtful-entry', 'Type the value in.'));
export const parseLanes = parser(lanesSchema, BAD_LANES);

const MARKED: readonly [MarkedScore['kind'], RegExp][] = [
  ['absent', /^(?:a|b|abs|absent|blind) ?(\d+)?$/i],
  ['vacancy', /^v ?(\d+)?$/i],
  ['injured', /^i ?(\d+)$/i],
];

/** Whether a game's cell holds something, and that is no marked score such as A or a150. */
export const isBowled = (cell: string): boolean =>
  cell !== '' && !MARKED.some(([, spelling]) => spelling.test(cell));

/** A game's score, or a marked one. */
export function parseScoreCell(cell: string): number | Pick<MarkedScore, 'kind' | 'pins'> | Fault {
  const [kind, spelling] = MARKED.find(([, each]) => each.test(cell)) ?? [];
  if (!kind) return parseScore(cell);
  const digits = spelling?.exec(cell)?.[1];
  const pins = digits === undefined ? undefined : parseScore(digits);
  return isFault(pins) ? pins : { kind, pins };
}

/** Stands for a formula that was saved without its result. */
export const NO_VALUE = '#NO-VALUE!';

const ERROR_VALUE = /^#(?:N\/A|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)$/;
const DATE = /^(?:\d\d?:\d\d(?::\d\d)?|\d\d?-\p{L}{3}|\d{1,4}([/.-])\d\d?\1\d\d(?:\d\d)?)$/u;

export const looksLikeDate = (cell: string): boolean => DATE.test(cell);

export const isFormulaFailure = (cell: string): boolean => cell === NO_VALUE || ERROR_VALUE.test(cell);

/** Why this cell, which was refused, holds no name or result; nothing if the spreadsheet is not to blame. */
export function spreadsheetSlip(cell: string): Pick<Fault, 'message' | 'hint' | 'topic'> | undefined {
  if (cell === NO_VALUE) {
    const hint = 'Open the workbook in a spreadsheet and save it again, or type the value in.';
    return { message: 'a cell holds a formula with no stored value', hint };
  }
  if (ERROR_VALUE.test(cell))
    return { message: `a cell holds the error ${cell}`, hint: 'Mend its formula, or type the value in.' };
  if (!looksLikeDate(cell)) return undefined;
  return {
    topic: 'dateInCell',
    message: `the spreadsheet has turned a cell into a date, ${quote(cell)}`,
    hint: "Type it again with an apostrophe first, as in '7/3, or format the cells as text.",
  };
}
