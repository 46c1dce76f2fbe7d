// What a file says once its schema has passed it, with the line of each part.
import type * as z from 'zod/mini';
import type { Fault } from '../../errors.js';
import type { Problems } from '../../problems.js';
import { nearest } from '../../read/names.js';
import type { Origin } from '../../read/players.js';
import { BAD_NAME } from '../../read/schemas.js';
import { quote } from '../../text.js';

export type Path = readonly PropertyKey[];

export interface Stated<Data> {
  readonly data: Data;
  readonly originOf: (path: Path) => Origin;
}

export const mistake = (origin: Partial<Origin>, message: string, hint: string): Fault => ({
  code: 'bad-league-file',
  ...origin,
  message,
  hint,
});

/** Something that can be true, but is more often a slip. */
export const doubt = (origin: Partial<Origin>, message: string, hint: string): Fault => ({
  code: 'doubtful-entry',
  file: origin.file,
  line: origin.line,
  message,
  hint,
});

const MOST_UNKNOWN_KEYS = 100;

function schemaFaults(issues: readonly z.core.$ZodIssue[], originOf: (path: Path) => Origin): Fault[] {
  const misspelt = new Set<string>();
  const unknownKeys = issues.flatMap((issue) =>
    (issue.code === 'unrecognized_keys' ? issue.keys.slice(0, MOST_UNKNOWN_KEYS) : []).map((key) => {
      const meant = nearest(key, issue.message.split(', '));
      misspelt.add([...issue.path, meant].join());
      const hint = meant ? `Did you mean ${meant}?` : `The keys here are ${issue.message}.`;
      return mistake(originOf([...issue.path, key]), `unknown key ${quote(key)}`, hint);
    }),
  );
  const badValues = issues.flatMap(({ code, path, message, input }) => {
    if (code === 'unrecognized_keys' || misspelt.has(path.join())) return [];
    const key = path.findLast((step) => typeof step === 'string') ?? 'the league file';
    if (input === undefined)
      return mistake(originOf(path), `${key} is missing`, `Add "${key}:" here. It ${message}.`);
    if (!/^(?:must|needs) /.test(message)) return mistake(originOf(path), message, BAD_NAME.hint);
    const cause = typeof input === 'string' ? `cannot be ${quote(input)}` : 'is not written as expected';
    return mistake(originOf(path), `${key} ${cause}`, `It ${message}.`);
  });
  return [...unknownKeys, ...badValues];
}

export function validate<Data>(
  schema: z.ZodMiniType<Data>,
  { data, originOf }: Stated<unknown>,
  problems: Problems,
): Stated<Data> | Fault {
  const parsed = schema.safeParse(data, { reportInput: true });
  return parsed.success
    ? { data: parsed.data, originOf }
    : problems.fail(schemaFaults(parsed.error.issues, originOf));
}
