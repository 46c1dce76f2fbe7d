// What a file says once its schema has passed it, with the line of each part.
import type * as z from 'zod/mini';
import type { Fault } from '../../errors.js';
import type { Problems } from '../../problems.js';
import { nearest } from '../../read/names.js';
import type { Origin } from '../../read/players.js';
import { BAD_NAME } from '../../read/schemas.js';
import { quote } from '../../text.js';
import { badLeagueFile } from '../faults.js';

export type Path = readonly PropertyKey[];

export interface Stated<Data> {
  readonly data: Data;
  readonly originOf: (path: Path) => Origin;
  /** What the file calls this part, where that is not its key. */
  readonly labelOf?: (path: Path) => string | undefined;
}

const MOST_UNKNOWN_KEYS = 100;

function schemaFaults(issues: readonly z.core.$ZodIssue[], { originOf, labelOf }: Stated<unknown>): Fault[] {
  const misspelt = new Set<string>();
  const unknownKeys = issues.flatMap((issue) =>
    (issue.code === 'unrecognized_keys' ? issue.keys.slice(0, MOST_UNKNOWN_KEYS) : []).map((key): Fault => {
      const meant = nearest(key, issue.message.split(', '));
      misspelt.add([...issue.path, meant].join());
      const hint = meant ? `Did you mean ${meant}?` : `The keys here are ${issue.message}.`;
      return badLeagueFile(originOf([...issue.path, key]), `unknown key ${quote(key)}`, hint);
    }),
  );
  const badValues = issues.flatMap(({ code, path, message, input }): Fault | Fault[] => {
    if (code === 'unrecognized_keys' || misspelt.has(path.join())) return [];
    const key = labelOf?.(path) ?? path.findLast((step) => typeof step === 'string') ?? 'the league file';
    if (input === undefined)
      return badLeagueFile(originOf(path), `${key} is missing`, `Add "${key}:" here. It ${message}.`);
    if (!/^(?:must|needs) /.test(message)) return badLeagueFile(originOf(path), message, BAD_NAME.hint);
    if (message.startsWith('needs ')) {
      const { name = key } = input as { name?: string };
      return badLeagueFile(originOf(path), `${name} ${message}`);
    }
    const cause =
      typeof input === 'string' ? `cannot be ${quote(input)}` : 'is not written in the right form';
    return badLeagueFile(originOf(path), `${key} ${cause}`, `It ${message}.`);
  });
  return [...unknownKeys, ...badValues];
}

export function validate<Data>(
  schema: z.ZodMiniType<Data>,
  stated: Stated<unknown>,
  problems: Problems,
): Stated<Data> | Fault {
  const { data, originOf } = stated;
  const parsed = schema.safeParse(data, { reportInput: true });
  if (parsed.success) return { data: parsed.data, originOf };
  const faults = schemaFaults(parsed.error.issues, stated).map((fault) => problems.report(fault));
  return faults[0] as Fault;
}
