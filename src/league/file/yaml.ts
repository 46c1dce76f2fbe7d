// The league file's text to plain data, with the line of each part.
import {
  type Alias,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  parseDocument,
  type Scalar,
  visit,
} from 'yaml';
import type { Fault } from '../../errors.js';
import type { Problems } from '../../problems.js';
import type { Origin } from '../../read/players.js';
import { settingLine } from '../../suggestions.js';
import { quote } from '../../text.js';
import { badLeagueFile, doubt, IN_TEXT, type Path } from '../faults.js';
import type { Unchecked } from './values.js';
import { joinedInOneLine, mendedLine } from './yaml-slips.js';

const YAML_HINT =
  'Indent with spaces, and line up the items of a list. Put a name that holds : , # [ or { in quotes.';

const MOST_ALIASES = 2000;
/** Aliases within aliases multiply. A hundred weeks of fifty matches have a tenth of this. */
const MOST_VALUES_REPEATED = 500_000;
const LONGEST_REASON = 120;

const NO_LEAGUE: Fault = {
  code: 'empty-file',
  message: 'the file holds no league',
  topic: 'noLeague',
  hint: 'Start one with: tenpin league init',
};

const keyText = (key: unknown): string | undefined =>
  isScalar(key) ? String(key.value).toLowerCase() : undefined;

/** The offset of the deepest part of the path that the file has. A number also picks a pair of a map. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = isNode(node) ? node.range?.[0] : 0;
  for (const step of path) {
    const pairs = isMap(node) ? node.items : [];
    const pair =
      typeof step === 'number'
        ? pairs[step]
        : pairs.find(({ key }) => keyText(key) === String(step).toLowerCase());
    const item = isSeq(node) && typeof step === 'number' ? node.items[step] : pair?.key;
    if (!isNode(item)) break;
    offset = item.range?.[0];
    node = pair ? pair.value : item;
  }
  return offset ?? 0;
}

/** YAML drops what follows a #, and a first word that starts with &. */
function cutName(node: Scalar, aliases: ReadonlySet<string>, origin: Origin): Fault | undefined {
  const { value, type, comment = '', anchor } = node;
  const text = String(value);
  if (type !== 'PLAIN' || !/\p{L}/u.test(text + (anchor ?? ''))) return undefined;
  const hint = 'Put the name in quotes.';
  if (anchor && !aliases.has(anchor))
    return doubt(origin, `& starts an anchor, which cuts ${quote(`&${anchor} ${text}`)} short`, hint);
  const message = `# starts a comment, which cuts ${quote(`${text} #${comment?.trimEnd()}`)} short`;
  if (/^\d+\s*$/.test(comment ?? '')) return badLeagueFile(origin, message, hint);
  const isWord = /^(?:true|false|yes|no)$|\.\w+$/i.test(text);
  return !isWord && /^[\p{L}\d]/u.test(comment ?? '')
    ? doubt(origin, message, `${hint} If it is a comment, put a space after the #.`)
    : undefined;
}

type OriginOf = (node: unknown) => Origin;

/** The first alias that names nothing, or at which they repeat too much. */
function faultOfAliases(document: Document, originOf: OriginOf): Fault | undefined {
  /** How many values each anchor stands for, once its end is reached. */
  const sizes = new Map<string, number>();
  let aliases = 0;
  let repeated = 0;
  let fault: Fault | undefined;

  function sizeOfAlias(alias: Alias): number {
    const size = sizes.get(alias.source);
    repeated += size ?? 0;
    const isTooMuch = ++aliases > MOST_ALIASES || repeated > MOST_VALUES_REPEATED;
    if (size === undefined)
      fault ??= badLeagueFile(
        originOf(alias),
        `${quote(`*${alias.source}`)} is an alias of nothing above it`,
        'Put a name that starts with * in quotes.',
      );
    else if (isTooMuch)
      fault ??= badLeagueFile(
        originOf(alias),
        'the aliases (*name) repeat too much',
        'Write the values out.',
      );
    return size ?? 0;
  }

  function sizeOf(node: unknown): number {
    if (isAlias(node)) return sizeOfAlias(node);
    if (isPair(node)) return sizeOf(node.key) + sizeOf(node.value);
    const anchor = isNode(node) ? node.anchor : undefined;
    if (anchor) sizes.delete(anchor);
    const items: readonly unknown[] = isCollection(node) ? node.items : [];
    const size = items.reduce((total: number, item) => total + sizeOf(item), 1);
    if (anchor) sizes.set(anchor, size);
    return size;
  }
  sizeOf(document.contents);
  return fault;
}

function faultsOfKeys(pairs: readonly Pair[], originOf: OriginOf): Fault[] {
  const faults: Fault[] = [];
  const seen = new Map<string | undefined, Pair>();
  for (const pair of pairs) {
    const { key } = pair;
    const earlier = seen.get(keyText(key));
    if (!isScalar(key)) {
      const hint = 'Write the key as a word. Put a name that starts with *, [ or { in quotes.';
      return [...faults, badLeagueFile(originOf(key), 'a key cannot be a list or an alias', hint)];
    }
    seen.set(keyText(key), earlier ?? pair);
    if (!earlier) continue;
    const { line } = originOf(earlier.key);
    const joined = joinedInOneLine(String(key.value), earlier.value, pair.value);
    const hint = joined
      ? `In place of this and the one on line ${line}, write: ${joined}`
      : `Delete this or the one on line ${line}, or start a new item with "- ".`;
    faults.push(badLeagueFile(originOf(key), `${quote(String(key.value))} is given twice`, hint));
  }
  return faults;
}

/** Mistakes that are valid YAML, or that the parser is slow to find. */
function hiddenFaults(document: Document, originOf: OriginOf): Fault[] {
  const ofAliases = faultOfAliases(document, originOf);
  if (ofAliases) return [ofAliases];
  const anchorsUsed = new Set<string>();
  visit(document, { Alias: (_, { source }) => void anchorsUsed.add(source) });
  const faults: Fault[] = [];
  visit(document, {
    Scalar(_, node) {
      const cut = cutName(node, anchorsUsed, originOf(node));
      if (cut) faults.push(cut);
    },
    Map(_, { items }) {
      for (const fault of faultsOfKeys(items, originOf)) faults.push(fault);
    },
  });
  return faults;
}

/** YAML takes neither a lone CR for a line end, nor the no-break space of pasted text for a space. */
const asTyped = (text: string): string => text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');

const OPTIONS = {
  schema: 'failsafe',
  merge: true,
  uniqueKeys: false,
  prettyErrors: false,
  logLevel: 'error',
} as const;

/** One slip in the syntax sets off many more errors. */
const firstErrorIn = ({ errors, warnings }: Document) => errors[0] ?? warnings[0];

/** Only for speed: a change reads a long file, cuts it and loads it, and each of those would parse the same text. */
let last: { text: string; document: Document; lineCounter: LineCounter } | undefined;

function parsed(text: string) {
  if (last?.text === text) return last;
  const lineCounter = new LineCounter();
  return (last = { text, lineCounter, document: parseDocument(text, { ...OPTIONS, lineCounter }) });
}

export const documentOf = (text: string): Document => parsed(text).document;

const isValid = (text: string): boolean => !firstErrorIn(documentOf(text));

export function parseYaml(typed: string, file: string, problems: Problems): Unchecked | Fault {
  const text = asTyped(typed);
  const { document, lineCounter } = parsed(text);
  const originAt = (offset = 0): Origin => ({ file, line: lineCounter.linePos(offset).line });
  const error = firstErrorIn(document);
  if (error) {
    const origin = originAt(error.pos[0]);
    const mended = mendedLine(text.split('\n'), origin.line, isValid);
    if (mended)
      return problems.report(
        badLeagueFile({ file, line: mended.line }, mended.message, mended.hint, {
          ...IN_TEXT,
          suggestions: [settingLine('Write it so', { file, line: mended.line }, { text: mended.text })],
        }),
      );
    const message = `this is not valid YAML: ${error.message.slice(0, LONGEST_REASON)}`;
    return problems.report(badLeagueFile(origin, message, YAML_HINT, IN_TEXT));
  }
  if (!document.contents) return problems.report({ ...NO_LEAGUE, file });
  const hidden = hiddenFaults(document, (node) => originAt(isNode(node) ? node.range?.[0] : 0));
  for (const fault of hidden) problems.report({ ...fault, ...IN_TEXT });
  const mistake = hidden.find(({ code }) => code === 'bad-league-file');
  if (mistake) return mistake;
  try {
    // The aliases are counted above, by how much they repeat.
    const data: unknown = document.toJS({ maxAliasCount: -1 });
    return { data, originOf: (keyPath) => ({ ...originAt(offsetOf(document, keyPath)), keyPath }) };
  } catch {
    const line = text.split('\n').findIndex((content) => content.includes('<<')) + 1;
    const message = '<< must be followed by keys and values, or by their alias';
    return problems.report(badLeagueFile({ file, line }, message, 'Write the values out.', IN_TEXT));
  }
}
