// The kinds of value in a league file, and the messages for wrong ones.
// Each arrives as text, so that a team called 300 or No stays one.
import * as z from 'zod/mini';
import type { Fault } from '../../errors.js';
import type { Deduction } from '../../match/rules.js';
import type { Problems } from '../../problems.js';
import { nearest } from '../../read/names.js';
import type { Origin } from '../../read/players.js';
import { BAD_NAME, nameSchema } from '../../read/schemas.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { CONTROL, quote } from '../../text.js';
import type { LeagueTopic } from '../../topics.js';
import { badLeagueFile, IN_TEXT, type Part, partOf, type Path, settingKey } from '../faults.js';
import { listInYaml } from '../yaml-text.js';

export const tidy = <Value>(change: (value: unknown) => unknown, schema: z.ZodMiniType<Value>) =>
  z.pipe(z.transform(change), schema);

/** A key with nothing after it is as good as left out. */
export const optional = <Value>(schema: z.ZodMiniType<Value>) =>
  z.optional(tidy((value) => (value === '' || value === null ? undefined : value), z.optional(schema)));

/** A rule for how a value is written. Its message is a hint: "It must ...". */
export const must = <Value>(what: string, isValid: (value: Value) => boolean): z.core.$ZodCheck<Value> =>
  z.refine<Value>(isValid, { error: `must ${what}`, params: { broken: 'form' } });

/** A rule for what some keys must hold together. Its message follows the name of their owner. */
export const needs = <Value>(
  what: string,
  isMet: (value: Value) => boolean,
  topic?: LeagueTopic,
): z.core.$ZodCheck<Value> =>
  z.refine<Value>(isMet, { error: `needs ${what}`, params: { broken: 'need', topic } });

const text = (what: string, isValid: (value: string) => boolean) =>
  z.string(`must be ${what}`).check(z.trim(), must(`be ${what}`, isValid));

const parsed = <Value>(what: string, isValid: (value: string) => boolean, parse: (value: string) => Value) =>
  z.pipe(text(what, isValid), z.transform(parse));

const isWhole = (value: string, least: number, most: number): boolean =>
  /^\d+$/.test(value) && +value >= least && +value <= most;

export const whole = (least: number, most: number) =>
  parsed(`a whole number from ${least} to ${most}`, (value) => isWhole(value, least, most), Number);

/** Quarters are exact in binary, so points add up with no rounding. */
export const points = parsed(
  'a number of points, such as 2 or 2.5',
  (value) => /^\d{1,6}(?:\.(?:0|5|25|75)0*)?$/.test(value),
  Number,
);

const withoutPercent = (value: string): string => value.replace(/ ?%$/, '');

export const MOST_PERCENT = 200;

export const percent = parsed(
  `a whole number from 0 to ${MOST_PERCENT}`,
  (value) => isWhole(withoutPercent(value), 0, MOST_PERCENT),
  parseFloat,
);

export const fraction = parsed(
  'a fraction, such as 2/3',
  (value) => /^\d{1,3} ?\/ ?[1-9]\d{0,2}$/.test(value),
  (value): [number, number] => [parseInt(value), Number(value.split('/')[1])],
);

const AS_A_SHARE = / ?%(?: off)?$/;

export interface StatedDeduction {
  readonly deduction: Deduction;
  /** It is written as "60% off", which cannot be taken for the share that is left. */
  readonly saysOff: boolean;
}

export const deduction = parsed(
  'pins, such as 10, or a percentage, such as 10%',
  (value) => isWhole(value.replace(AS_A_SHARE, ''), 0, AS_A_SHARE.test(value) ? 100 : PERFECT_GAME),
  (value): StatedDeduction => ({
    deduction: { amount: parseInt(value), unit: AS_A_SHARE.test(value) ? 'percent' : 'pins' },
    saysOff: value.endsWith('off'),
  }),
);

export const yesOrNo = parsed(
  'true or false',
  (value) => /^(?:true|false|yes|no)$/i.test(value),
  (value) => /^[ty]/i.test(value),
);

export const oneOf = <const Choice extends string>(...choices: Choice[]) =>
  tidy(
    (value) => (typeof value === 'string' ? value.toLowerCase() : value),
    z.enum(choices, `must be one of ${choices.join(', ')}`),
  );

export const either = <One, Other>(one: z.ZodMiniType<One>, other: z.ZodMiniType<Other>, what: string) =>
  z.union([one, other], `must be ${what}`);

export const isDate = (value: string): boolean => z.iso.date().safeParse(value).success;

export const date = text('a date written as year-month-day, such as 2026-09-10', isDate);

export const line = (most: number) =>
  text(
    `one line of at most ${most} characters`,
    (value) => value !== '' && value.length <= most && !CONTROL.test(value),
  );

export const name = z.pipe(z.string('must be a name').check(z.trim()), nameSchema);

export const list = <Item>(item: z.ZodMiniType<Item>) => z.array(item, 'must be a list');

export const oneOrMany = <Item>(item: z.ZodMiniType<Item>) =>
  tidy((value) => (typeof value === 'string' ? [value] : value), list(item));

const isMap = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** As pairs, because a record would lose a name such as __proto__. */
export const pairs = <Value>(what: string, value: z.ZodMiniType<Value>) =>
  tidy(
    (given) => (isMap(given) ? Object.entries(given) : null),
    z.array(z.tuple([name, value]), `must pair ${what}`),
  );

/** Keys in any letter case. The message for an unknown one is the list of known ones, from which the nearest is suggested. */
export function keys<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  const known = Object.keys(shape);
  const spelt = (key: string) => known.find((each) => each.toLowerCase() === key.toLowerCase()) ?? key;
  return tidy(
    (value) =>
      isMap(value)
        ? Object.fromEntries(Object.entries(value).map(([key, item]) => [spelt(key), item]))
        : value,
    z.strictObject(shape, {
      error: ({ code }) =>
        code === 'unrecognized_keys' ? known.join(', ') : `must hold keys and values (${known.join(', ')})`,
    }),
  );
}

/** What a file says, before its schema has seen it. */
export interface Unchecked {
  readonly data: unknown;
  readonly originOf: (path: Path) => Origin;
  /** What the file calls this part, where that is not its key. */
  readonly labelOf?: (path: Path) => string | undefined;
}

/** What a file says once its schema has passed it. */
export type Stated<Data> = Part & { readonly data: Data };

const MOST_UNKNOWN_KEYS = 100;

function schemaFaults(issues: readonly z.core.$ZodIssue[], { originOf, labelOf }: Unchecked): Fault[] {
  const misspelt = new Set<string>();
  const unknownKeys = issues.flatMap((issue) =>
    (issue.code === 'unrecognized_keys' ? issue.keys.slice(0, MOST_UNKNOWN_KEYS) : []).map((key): Fault => {
      const meant = nearest(key, issue.message.split(', '));
      misspelt.add([...issue.path, meant].join());
      const standsAlone = isMap(issue.input) && new Map(Object.entries(issue.input)).get(key) === null;
      const ifAlone = standsAlone
        ? ' If it goes with what stands before it, put [ ] round a list, or quotes round a name.'
        : '';
      const hint = meant ? `Did you mean ${meant}?` : `The keys here are ${issue.message}.${ifAlone}`;
      return badLeagueFile(originOf([...issue.path, key]), `unknown key ${quote(key)}`, hint, IN_TEXT);
    }),
  );
  const badValues = issues.flatMap((issue): Fault | Fault[] => {
    const { code, path, message, input } = issue;
    if (code === 'unrecognized_keys' || misspelt.has(path.join())) return [];
    const origin = originOf(path);
    const key = labelOf?.(path) ?? path.findLast((step) => typeof step === 'string') ?? 'the league file';
    // The only rules that do not come from `must` or `needs` are those of a name.
    const params: { broken?: string; topic?: LeagueTopic } =
      code === 'custom' ? (issue.params ?? {}) : { broken: 'form' };
    const { broken = 'name' } = params;
    const typed = typeof input === 'string' ? input : undefined;
    const topic = { id: 'badValue', typed, must: message, heading: labelOf?.(path) } as const;
    if (input === undefined)
      return badLeagueFile(origin, `${key} is missing`, `Add "${key}:" here. It ${message}.`, { topic });
    if (broken === 'name') return badLeagueFile(origin, message, BAD_NAME.hint);
    if (broken === 'need')
      return badLeagueFile(origin, `${(input as { name?: string }).name ?? key} ${message}`, undefined, {
        topic: params.topic,
      });
    const dates = typed?.match(/\d{4}-\d\d-\d\d/g) ?? [];
    if (key === 'skip' && dates.length > 0 && /[,;\s\]]/.test(typed ?? ''))
      return badLeagueFile(
        origin,
        'skip lacks a comma or a bracket',
        `Put brackets round all its dates, and commas between them, as in: skip: ${listInYaml(dates)}`,
        {
          ...IN_TEXT,
          suggestions: path.length === 1 ? [settingKey('Write them as a list', path, dates)] : [],
        },
      );
    if (typed === undefined)
      return badLeagueFile(origin, `${key} is not written in the right form`, `It ${message}.`, IN_TEXT);
    return badLeagueFile(origin, `${key} cannot be ${quote(typed)}`, `It ${message}.`, { topic });
  });
  return [...unknownKeys, ...badValues];
}

export function validate<Data>(schema: z.ZodMiniType<Data>, file: Unchecked, problems: Problems) {
  const parsed = schema.safeParse(file.data, { reportInput: true });
  if (parsed.success) return { ...partOf(file.originOf, problems), data: parsed.data };
  return schemaFaults(parsed.error.issues, file).map((fault) => problems.report(fault))[0] as Fault;
}
