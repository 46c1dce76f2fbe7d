// What a valid cell is. These schemas are the only definition.
import * as z from 'zod/mini';
import type { Code, Fault } from '../errors.js';
import { PERFECT_GAME } from '../scoring/frames.js';
import type { Ball } from '../scoring/rack.js';
import { CONTROL, quote } from '../text.js';

const MAX_NAME_LENGTH = 100;

export const NAME_HINT = `Write a name of 1 to ${MAX_NAME_LENGTH} ordinary characters.`;

export const nameSchema = z.string().check(
  z.refine((name) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name), 'the name is missing'),
  z.refine(
    (name) => name.length <= MAX_NAME_LENGTH || [...name.normalize()].length <= MAX_NAME_LENGTH,
    `the name is longer than the limit of ${MAX_NAME_LENGTH} characters`,
  ),
  z.refine((name) => !CONTROL.test(name), 'the name holds a control character'),
  z.refine((name) => !name.startsWith('# '), 'a name cannot start with "# ", which marks a comment'),
);

const pinfallSchema = z.pipe(
  z.string().check(z.regex(/^(?:\d|10|F)$/i, 'is not a pinfall')),
  z.transform((cell): Ball => (/f/i.test(cell) ? 'F' : Number(cell))),
);

const figureSchema = (what: string, most: number) =>
  z.pipe(
    z
      .string()
      .check(z.refine((cell) => /^\d+(?:\.0)?$/.test(cell) && Number(cell) <= most, `is not ${what}`)),
    z.transform(Number),
  );

/** Checks a cell. Zod's standard interface gives the verdict without the cost of building an Error. */
function reader<Value>(schema: z.ZodMiniType<Value, string>, code: Code, hint: string, quoted = true) {
  return (cell: string): Value | Fault => {
    const verdict = schema['~standard'].validate(cell);
    if (verdict instanceof Promise) throw new TypeError('a cell schema must not be asynchronous');
    if (!verdict.issues) return verdict.value;
    const cause = verdict.issues[0]?.message ?? '';
    return { code, message: quoted ? `${quote(cell)} ${cause}` : cause, hint };
  };
}

export const readName = reader(nameSchema, 'bad-name', NAME_HINT, false);

export const readScore = reader(
  figureSchema('a game score', PERFECT_GAME),
  'bad-total',
  `Write 0 to ${PERFECT_GAME}, A for an absent bowler, or nothing for a game not bowled.`,
);

export const readTotal = reader(
  figureSchema('a total', Number.MAX_SAFE_INTEGER),
  'bad-total',
  'Write a whole number, or leave the cell empty.',
);

const checkPinfall = reader(
  pinfallSchema,
  'bad-pinfall',
  'Write the pins knocked down, 0 to 10, or F for a foul. A strike is 10.',
);

/** The schema's verdicts on the valid spellings, which are one or two ASCII characters. */
const validPinfalls = new Array<Ball | undefined>(128 * 128);

function slotOf(text: string, start: number, end: number): number {
  const first = text.charCodeAt(start);
  const second = end - start === 2 ? text.charCodeAt(start + 1) || 1 : 0;
  return end > start && end - start <= 2 && (first | second) < 128 ? first * 128 + second : 0;
}

/** The ball that this stretch of text spells, if the schema has passed that spelling before. */
export const familiarPinfall = (text: string, start: number, end: number): Ball | undefined =>
  validPinfalls[slotOf(text, start, end)];

export function readPinfall(cell: string): Ball | Fault {
  const ball = familiarPinfall(cell, 0, cell.length) ?? checkPinfall(cell);
  if (typeof ball !== 'object') validPinfalls[slotOf(cell, 0, cell.length)] = ball;
  return ball;
}

export const isPinfall = (cell: string): boolean => typeof readPinfall(cell) !== 'object';
