// The line to write, for the slips that people make in YAML: a key given twice, and a missing comma or bracket.
import { isMap, isScalar, isSeq } from 'yaml';
import { listInYaml, mapInYaml } from '../yaml-text.js';

/** Those for which a second line is meant to add to the first. */
const LISTS = /^(?:skip|absent|formerly|heading|prebowled)$/i;
const PAIRS = /^(?:substitutes|rerated|columns|numbers)$/i;

function wordsIn(value: unknown): string[] | undefined {
  const items: readonly unknown[] = isSeq(value) ? value.items : [value];
  return items.every(isScalar) ? items.map((item) => String(item.value)).filter(Boolean) : undefined;
}

function pairsIn(value: unknown): [string, string][] | undefined {
  if (!isMap(value) || !value.items.every((pair) => isScalar(pair.value))) return undefined;
  return value.items.map((pair) => [String(pair.key), String(pair.value)]);
}

/** A key's two values as one; nothing where they are not the kind that adds up. */
export function joinedInOneLine(key: string, first: unknown, second: unknown): string | undefined {
  const lists = LISTS.test(key) ? [wordsIn(first), wordsIn(second)] : [undefined];
  if (lists.every((list) => list !== undefined)) {
    const all = [...new Set(lists.flat())];
    return `${key}: ${listInYaml(/skip/i.test(key) ? all.sort() : all)}`;
  }
  const maps = PAIRS.test(key) ? [pairsIn(first), pairsIn(second)] : [undefined];
  return maps.every((map) => map !== undefined)
    ? `${key}: ${mapInYaml(Object.fromEntries(maps.flat()))}`
    : undefined;
}

const LONGEST_LINE_MENDED = 400;

/** What may be missing, and the places where it would stand. The likeliest come first. */
const MENDINGS: readonly { missing: string; at: RegExp; put: string }[] = [
  { missing: 'a comma', at: /(?<=[^\s,{[:-])(?= +\w+: )|(?<=[\]}"])(?= +[{["\p{L}])/gu, put: ',' },
  { missing: 'a closing ]', at: /(?=,? +\w+: | *\}|$)/g, put: ']' },
  { missing: 'a closing }', at: /(?= *\]$|$|, +\{)/g, put: ' }' },
  { missing: 'an opening [', at: /(?<=teams: |bowlers: |points: |absent: )|(?<=: )(?=\{)/g, put: '[' },
  { missing: 'an opening {', at: /(?<=- |: |\[)(?=\w+: )/g, put: '{ ' },
];

/** Outside braces, each key needs a line of its own. */
function onTwoLines(content: string): string[] {
  const indent = ' '.repeat(/^[ -]*/.exec(content)?.[0].length ?? 0);
  return Array.from(content.matchAll(/(?<=[^\s,:-]),? +(?=\w+: )/g), ({ index, 0: gap }) =>
    [content.slice(0, index), indent + content.slice(index + gap.length)].join('\n'),
  );
}

function mendingsOf(content: string): { missing: string; mended: string }[] {
  const inserted = MENDINGS.flatMap(({ missing, at, put }) =>
    Array.from(content.matchAll(at), ({ index }) => ({
      missing,
      mended: content.slice(0, index) + put + content.slice(index),
    })),
  );
  return [...inserted, ...onTwoLines(content).map((mended) => ({ missing: 'a line break', mended }))];
}

interface MendedLine {
  readonly line: number;
  readonly message: string;
  readonly hint: string;
  /** With its comment. */
  readonly text: string;
}

/** The parser notices a bracket that is left open only on a later line, so the last one above that holds anything is tried too. */
export function mendedLine(
  lines: readonly string[],
  noticedAt: number,
  isValid: (text: string) => boolean,
): MendedLine | undefined {
  const withoutComment = (content: string) => content.replace(/(?:^|\s)#.*/, '').trimEnd();
  const above =
    lines.findLastIndex((content, at) => at < noticedAt - 1 && withoutComment(content) !== '') + 1;
  for (const line of [above, noticedAt]) {
    const content = withoutComment(lines[line - 1] ?? '');
    if (content.length > LONGEST_LINE_MENDED || isValid(content)) continue;
    const upToIt = (mended: string) => [...lines.slice(0, line - 1), mended].join('\n');
    const [found] = mendingsOf(content).filter(({ mended }) => isValid(mended));
    // A line of a longer list in brackets is not valid by itself, and needs no mending.
    if (!found || !isValid(upToIt(found.mended)) || (line === above && /[,[{]$/.test(content))) continue;
    return {
      line,
      message: `${found.missing} is missing in this line`,
      hint: `Write it as:\n${found.mended}`,
      text: found.mended + (lines[line - 1] ?? '').slice(content.length),
    };
  }
  return undefined;
}
