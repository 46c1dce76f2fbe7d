// The league file's bytes to a League, or to problems with their lines.
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import type * as z from 'zod/mini';
import { type Fault, isFault } from '../../errors.js';
import { MEBIBYTE, tooLarge } from '../../read/limits.js';
import { decode } from '../../read/text/decode.js';
import { BAD_NAME } from '../../read/schemas.js';
import { nearest } from '../../read/names.js';
import type { Problems } from '../../problems.js';
import type { Source } from '../../read/text/source.js';
import { quote } from '../../text.js';
import type { League } from '../model.js';
import { type LineOf, type Path, resolveLeague } from './resolve.js';
import { leagueSchema } from './schema.js';

export const MAX_LEAGUE_BYTES = MEBIBYTE;

const YAML_HINT =
  'Indent with spaces, and line up the items of a list. Put a name that holds : , # [ or { in quotes.';

const fault = (line: number | undefined, message: string, hint: string): Fault => ({
  code: 'bad-league-file',
  line,
  message,
  hint,
});

const MOST_UNKNOWN_KEYS = 100;
const MOST_ALIASES = 2000;
const RUNAWAY_ALIASES = fault(
  undefined,
  'the aliases (*name) repeat too much, or name nothing',
  'Write the values out, and put a name that starts with * in quotes.',
);

/** The offset of the deepest part of the path that the file has. A number also picks a pair of a map. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = isNode(node) ? node.range?.[0] : 0;
  for (const step of path) {
    const pairs = isMap(node) ? node.items : [];
    const pair =
      typeof step === 'number' ? pairs[step] : pairs.find(({ key }) => isScalar(key) && key.value === step);
    const item = isSeq(node) && typeof step === 'number' ? node.items[step] : pair?.key;
    if (!isNode(item)) break;
    offset = item.range?.[0];
    node = pair ? pair.value : item;
  }
  return offset ?? 0;
}

/** Mistakes that are valid YAML, or that the parser is slow to find. */
function hiddenFaults(document: Document, lineAt: (offset?: number) => number): Fault[] {
  const faults: Fault[] = [];
  let aliases = 0;
  visit(document, (_, node) => {
    if (isAlias(node)) aliases++;
    if (
      isScalar(node) &&
      node.type === 'PLAIN' &&
      /^\d+\s*$/.test(node.comment ?? '') &&
      /\p{L}/u.test(String(node.value))
    ) {
      const whole = `${String(node.value)} #${node.comment?.trim()}`;
      faults.push(
        fault(
          lineAt(node.range?.[0]),
          `# starts a comment, which cuts ${quote(whole)} short`,
          'Put the name in quotes.',
        ),
      );
    }
    const seen = new Set<unknown>();
    for (const { key } of isMap(node) ? node.items : []) {
      if (!isScalar(key)) continue;
      if (seen.has(key.value))
        faults.push(
          fault(
            lineAt(key.range?.[0]),
            `${quote(String(key.value))} is given twice`,
            'Delete one, or start a new item with "- ".',
          ),
        );
      seen.add(key.value);
    }
  });
  return aliases > MOST_ALIASES ? [RUNAWAY_ALIASES] : faults;
}

function schemaFaults(issues: readonly z.core.$ZodIssue[], lineOf: LineOf): Fault[] {
  const misspelt = new Set<string>();
  const unknownKeys = issues.flatMap((issue) =>
    (issue.code === 'unrecognized_keys' ? issue.keys.slice(0, MOST_UNKNOWN_KEYS) : []).map((key) => {
      const meant = nearest(key, issue.message.split(', '));
      misspelt.add([...issue.path, meant].join());
      const hint = meant ? `Did you mean ${meant}?` : `The keys here are ${issue.message}.`;
      return fault(lineOf([...issue.path, key]), `unknown key ${quote(key)}`, hint);
    }),
  );
  const badValues = issues.flatMap(({ code, path, message, input }) => {
    if (code === 'unrecognized_keys' || misspelt.has(path.join())) return [];
    const key = path.findLast((step) => typeof step === 'string') ?? 'the league file';
    if (input === undefined)
      return fault(lineOf(path), `${key} is missing`, `Add "${key}:" here. It ${message}.`);
    if (!/^(?:must|needs) /.test(message)) return fault(lineOf(path), message, BAD_NAME.hint);
    const cause = typeof input === 'string' ? `cannot be ${quote(input)}` : 'is not written as expected';
    return fault(lineOf(path), `${key} ${cause}`, `It ${message}.`);
  });
  return [...unknownKeys, ...badValues];
}

function parseLeague(text: string, file: string, problems: Problems): League | Fault {
  const refuse = (faults: readonly Fault[]) => problems.fail(faults.map((each) => ({ file, ...each })));
  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    schema: 'failsafe',
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error',
    lineCounter,
  });
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  // One slip in the syntax sets off many more errors.
  const [error] = [...document.errors, ...document.warnings];
  if (error)
    return refuse([
      fault(lineAt(error.pos[0]), `this is not valid YAML: ${error.message.slice(0, 120)}`, YAML_HINT),
    ]);
  if (!document.contents)
    return refuse([
      { code: 'empty-file', message: 'the file holds no league', hint: 'Start one with: tenpin league init' },
    ]);
  const hidden = hiddenFaults(document, lineAt);
  if (hidden.length > 0) return refuse(hidden);

  let data: unknown;
  try {
    data = document.toJS();
  } catch {
    return refuse([RUNAWAY_ALIASES]);
  }
  const lineOf: LineOf = (path) => lineAt(offsetOf(document, path));
  const parsed = leagueSchema.safeParse(data, { reportInput: true });
  return parsed.success
    ? resolveLeague(parsed.data, file, lineOf, problems)
    : refuse(schemaFaults(parsed.error.issues, lineOf));
}

/** YAML takes neither a lone CR for a line end, nor the no-break space of pasted text for a space. */
const asTyped = (text: string): string => text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');

export function readLeague(
  { name: file, content }: Source,
  problems: Problems,
  encoding?: string,
): League | Fault {
  const text =
    content.length > MAX_LEAGUE_BYTES
      ? tooLarge('the league file', MAX_LEAGUE_BYTES)
      : decode(content, encoding);
  if (isFault(text)) return problems.fail([{ file, ...text }]);
  problems.open(file, text);
  return parseLeague(asTyped(text), file, problems);
}
