// The league file's text to plain data, with the line of each part.
import type { Document, Node, Scalar } from 'yaml';
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { Fault } from '../../errors.js';
import type { Problems } from '../../problems.js';
import type { Origin } from '../../read/players.js';
import { quote } from '../../text.js';
import { badLeagueFile, doubt, type Path } from '../faults.js';
import type { Unchecked } from './values.js';

const YAML_HINT =
  'Indent with spaces, and line up the items of a list. Put a name that holds : , # [ or { in quotes.';

const MOST_ALIASES = 2000;
const LONGEST_REASON = 120;

const RUNAWAY_ALIASES: Fault = {
  code: 'bad-league-file',
  message: 'the aliases (*name) repeat too much, or name nothing',
  hint: 'Write the values out, and put a name that starts with * in quotes.',
};

const NO_LEAGUE: Fault = {
  code: 'empty-file',
  message: 'the file holds no league',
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

/** Mistakes that are valid YAML, or that the parser is slow to find. */
function hiddenFaults(document: Document, originOf: (node: Node) => Origin): Fault[] {
  const faults: Fault[] = [];
  const aliases: string[] = [];
  visit(document, (_, node) => void (isAlias(node) && aliases.push(node.source)));
  const anchorsUsed = new Set(aliases);
  visit(document, (_, node) => {
    const cut = isScalar(node) && cutName(node, anchorsUsed, originOf(node));
    if (cut) faults.push(cut);
    const seen = new Set<unknown>();
    for (const { key } of isMap(node) ? node.items : []) {
      if (!isScalar(key)) continue;
      const hint = 'Delete one, or start a new item with "- ".';
      if (seen.has(keyText(key)))
        faults.push(badLeagueFile(originOf(key), `${quote(String(key.value))} is given twice`, hint));
      seen.add(keyText(key));
    }
  });

  return aliases.length > MOST_ALIASES ? [RUNAWAY_ALIASES] : faults;
}

/** YAML takes neither a lone CR for a line end, nor the no-break space of pasted text for a space. */
const asTyped = (text: string): string => text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');

export function parseYaml(text: string, file: string, problems: Problems): Unchecked | Fault {
  const lineCounter = new LineCounter();
  const document = parseDocument(asTyped(text), {
    schema: 'failsafe',
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error',
    lineCounter,
  });
  const originAt = (offset = 0): Origin => ({ file, line: lineCounter.linePos(offset).line });
  // One slip in the syntax sets off many more errors.
  const [error] = [...document.errors, ...document.warnings];
  const message = `this is not valid YAML: ${error?.message.slice(0, LONGEST_REASON)}`;
  if (error) return problems.report(badLeagueFile(originAt(error.pos[0]), message, YAML_HINT));
  if (!document.contents) return problems.report({ ...NO_LEAGUE, file });
  const hidden = hiddenFaults(document, (node) => originAt(node.range?.[0]));
  for (const fault of hidden) problems.report({ file, ...fault });
  const mistake = hidden.find(({ code }) => code === 'bad-league-file');
  if (mistake) return mistake;
  try {
    return { data: document.toJS(), originOf: (path) => originAt(offsetOf(document, path)) };
  } catch {
    return problems.report({ ...RUNAWAY_ALIASES, file });
  }
}
