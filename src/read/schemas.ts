// What a valid name, pinfall, score and sum are. These zod schemas are the only definition.
import * as z from 'zod/mini';
import { type Code, type Fault, isFault } from '../errors.js';
import { PERFECT_GAME } from '../scoring/frames.js';
import type { Ball } from '../scoring/rack.js';
import { CONTROL, quote } from '../text.js';
import type { MarkedScore } from './players.js';
import { spreadsheetSlip } from './text/spreadsheet.js';

const MAX_NAME_LENGTH = 100;

export const nameSchema = z.string().check(
  z.refine((name) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name), 'the name is missing'),
  z.refine(
    (name) => name.length <= MAX_NAME_LENGTH || [...name.normalize()].length <= MAX_NAME_LENGTH,
    `the name is longer than the limit of ${MAX_NAME_LENGTH} characters`,
  ),
  z.refine((name) => !CONTROL.test(name), 'the name holds a control character'),
  z.refine((name) => !name.startsWith('# '), 'a name cannot start with "# ", which marks a comment'),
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

const wholeNumberSchema = (what: string, most = Number.MAX_SAFE_INTEGER) =>
  z.pipe(
    z
      .string()
      .check(z.refine((cell) => /^\d+$/.test(digitsOf(cell)) && Number(digitsOf(cell)) <= most, isNot(what))),
    z.transform((cell) => Number(digitsOf(cell))),
  );

/** Our own code and remedy for what a schema refuses. */
interface Refusal {
  readonly code: Code;
  readonly hint: string;
}

export const BAD_NAME: Refusal = {
  code: 'bad-name',
  hint: `Write a name of 1 to ${MAX_NAME_LENGTH} ordinary characters.`,
};

const BAD_PINFALL: Refusal = {
  code: 'bad-pinfall',
  hint: 'Write the pins knocked down, 0 to 10, or F for a foul. A strike is 10.',
};

const BAD_SCORE: Refusal = {
  code: 'bad-total',
  hint: `Write 0 to ${PERFECT_GAME}, A for an absent bowler, V for a vacancy, or nothing for a game not bowled.`,
};

const BAD_SUM: Refusal = { code: 'bad-total', hint: 'Write a whole number, or leave the cell empty.' };

/** Zod's standard interface gives the verdict without the cost of building an Error for each bad cell. */
function parser<Value>(schema: z.ZodMiniType<Value, string>, refusal: Refusal) {
  return (cell: string): Value | Fault => {
    const verdict = schema['~standard'].validate(cell);
    if (verdict instanceof Promise) throw new TypeError('a schema must not be asynchronous');
    if (!verdict.issues) return verdict.value;
    return { ...refusal, message: verdict.issues[0]?.message ?? '', ...spreadsheetSlip(cell) };
  };
}

/** For a schema that passes only a few cells: zod is asked once about each. */
function remembering<Value>(parse: (cell: string) => Value | Fault): typeof parse {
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
export const parsePinfall = remembering(parser(pinfallSchema, BAD_PINFALL));
export const parseScore = parser(wholeNumberSchema('a game score', PERFECT_GAME), BAD_SCORE);
export const parseSum = parser(wholeNumberSchema('a total'), BAD_SUM);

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
