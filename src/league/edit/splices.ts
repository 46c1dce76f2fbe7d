// The smallest change to a YAML text that brings it one step nearer to saying what is wanted.
// The yaml package's own printer would respace lines that are not concerned, so this cuts the text itself.
import {
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Pair,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { inYaml } from '../yaml-text.js';
import { isKeys, isList, isSame, type Tree } from './tree.js';

export interface Splice {
  readonly from: number;
  readonly to: number;
  /** Its lines end in LF. */
  readonly text: string;
}

const INDENT = '  ';

function inOneLine(tree: Tree): string {
  if (isList(tree)) return `[${tree.map(inOneLine).join(', ')}]`;
  if (!isKeys(tree)) return inYaml(tree);
  const pairs = Array.from(tree, ([key, value]) => `${inYaml(key)}: ${inOneLine(value)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

/** Weeks, matches and teams stand one to a line. */
const needsLines = (tree: Tree): boolean =>
  isList(tree) ? tree.some(isKeys) : isKeys(tree) && [...tree.values()].some(needsLines);

const indented = (lines: readonly string[], by = INDENT): string[] => lines.map((line) => by + line);

const pairLines = (key: string, value: Tree): string[] =>
  needsLines(value)
    ? [`${inYaml(key)}:`, ...indented(blockLines(value))]
    : [`${inYaml(key)}: ${inOneLine(value)}`];

function itemLines(item: Tree, asBlock = false): string[] {
  const [first = '', ...rest] = asBlock || needsLines(item) ? blockLines(item) : [inOneLine(item)];
  return [`- ${first}`, ...indented(rest)];
}

function blockLines(tree: Tree): string[] {
  if (isList(tree)) return tree.flatMap((item) => itemLines(item));
  return isKeys(tree) && tree.size > 0 ? [...tree].flatMap((pair) => pairLines(...pair)) : [inOneLine(tree)];
}

const isBlock = (node: unknown): node is YAMLMap | YAMLSeq => isCollection(node) && !node.flow;

const isEmptyNode = (node: unknown): boolean => !isNode(node) || node.range?.[0] === node.range?.[1];

const keyOf = ({ key }: Pair): string => (isScalar(key) ? String(key.value) : '');

/** Finds places in one text, whose nodes the parser has given their ranges. */
export class Splicer {
  constructor(private readonly text: string) {}

  /** `had` is what the node says, which is not `wanted`. */
  step(node: unknown, had: Tree | undefined, wanted: Tree): Splice | undefined {
    if (isMap(node) && isKeys(had) && isKeys(wanted) && had.size > 0 && wanted.size > 0)
      return this.#inMap(node, had, wanted);
    if (isSeq(node) && isList(had) && isList(wanted) && had.length > 0 && (wanted.length > 0 || !node.flow))
      return this.#inList(node, had, wanted);
    return { from: this.#startOf(node), to: this.#endOf(node), text: inOneLine(wanted) };
  }

  #inMap(
    map: YAMLMap,
    had: ReadonlyMap<string, Tree>,
    wanted: ReadonlyMap<string, Tree>,
  ): Splice | undefined {
    for (const [key, value] of wanted) {
      if (isSame(had.get(key), value)) continue;
      const pair = map.items.find((each) => keyOf(each) === key);
      return pair ? this.#inPair(pair, had.get(key), value, map) : this.#addPair(map, key, value);
    }
    const gone = map.items.findIndex((pair) => had.has(keyOf(pair)) && !wanted.has(keyOf(pair)));
    return gone < 0 ? undefined : this.#remove(map, gone);
  }

  #inPair(pair: Pair, had: Tree | undefined, wanted: Tree, map: YAMLMap): Splice | undefined {
    const isEmpty = isEmptyNode(pair.value);
    const becomesBlock = !map.flow && isSame(had, '') && (needsLines(wanted) || (isEmpty && isList(wanted)));
    const isOfItsKind = isMap(pair.value) ? isKeys(wanted) && wanted.size > 0 : isList(wanted);
    const endsBlock = isBlock(pair.value) && !isOfItsKind;
    if (!isEmpty && !becomesBlock && !endsBlock) return this.step(pair.value, had, wanted);
    const from = this.#afterColon(pair);
    const end = this.#endOf(pair);
    if (!becomesBlock) return { from, to: end, text: ` ${inOneLine(wanted)}` };
    const below = this.#linesBelow(pair, indented(blockLines(wanted)), map);
    return { ...below, from, text: this.text.slice(end, below.from) + below.text };
  }

  /** A key of one line joins those at the top of its map. */
  #addPair(map: YAMLMap, key: string, value: Tree): Splice {
    const end = this.#endOf(map.items.at(-1));
    if (map.flow) return { from: end, to: end, text: `, ${inYaml(key)}: ${inOneLine(value)}` };
    const firstLong = needsLines(value) ? -1 : map.items.findIndex((pair) => isBlock(pair.value));
    return this.#linesBelow(map.items[firstLong - 1] ?? map.items.at(-1), pairLines(key, value), map);
  }

  #inList(list: YAMLSeq, had: readonly Tree[], wanted: readonly Tree[]): Splice | undefined {
    let at = 0;
    while (at < had.length && isSame(had[at], wanted[at])) at++;
    const more = wanted.length - had.length;
    const item = wanted[at];
    if (item === undefined || (more < 0 && isSame(had.slice(at - more), wanted.slice(at))))
      return this.#remove(list, at);
    const isNew = more > 0 && isSame(had.slice(at), wanted.slice(at + more));
    return isNew ? this.#insert(list, at, item) : this.step(list.items[at], had[at], item);
  }

  /** It is laid out as its neighbour is. */
  #insert(list: YAMLSeq, at: number, item: Tree): Splice {
    const before = list.items[at - 1];
    const first = list.items[0];
    const lines = itemLines(item, isBlock(before ?? first));
    if (before && !list.flow) return this.#linesBelow(before, lines, list);
    if (before) return { from: this.#endOf(before), to: this.#endOf(before), text: `, ${inOneLine(item)}` };
    const from = this.#startOf(list.flow ? first : list);
    const lineEnd = `\n${this.#indentOf(list)}`;
    return { from, to: from, text: list.flow ? `${inOneLine(item)}, ` : lines.join(lineEnd) + lineEnd };
  }

  #remove(collection: YAMLMap | YAMLSeq, at: number): Splice {
    const items: readonly unknown[] = collection.items;
    const start = this.#startOf(items[at]);
    const end = this.#endOf(items[at]);
    const next = items[at + 1];
    if (collection.flow && at > 0) return { from: this.#endOf(items[at - 1]), to: end, text: '' };
    const sharesItsLine = /\S/.test(this.text.slice(this.#lineStart(start), start));
    if (collection.flow || (isMap(collection) && sharesItsLine)) {
      const hasComment = !collection.flow && this.text.slice(end, this.#startOf(next)).includes('#');
      return { from: start, to: hasComment ? end : this.#startOf(next), text: '' };
    }
    let from = this.#lineStart(start);
    while (isSeq(collection) && !/^ *-/.test(this.text.slice(from, start))) from = this.#lineStart(from - 1);
    const lineBreak = this.text.indexOf('\n', end);
    return { from, to: lineBreak < 0 ? this.text.length : lineBreak + 1, text: '' };
  }

  #linesBelow(node: unknown, lines: readonly string[], owner: YAMLMap | YAMLSeq): Splice {
    const end = this.#endOf(node);
    const from = end + this.text.slice(end).search(/\r?\n|$/);
    return { from, to: from, text: indented(lines, `\n${this.#indentOf(owner)}`).join('') };
  }

  #indentOf(collection: YAMLMap | YAMLSeq): string {
    const start = this.#startOf(collection);
    return ' '.repeat(start - this.#lineStart(start));
  }

  #lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1;
  }

  #afterColon({ key }: Pair): number {
    return this.text.indexOf(':', this.#endOf(key)) + 1;
  }

  #startOf(node: unknown): number {
    if (isPair(node)) return this.#startOf(node.key);
    return (isNode(node) ? node.range?.[0] : undefined) ?? 0;
  }

  /** Where its last value ends, before any comment or line break. */
  #endOf(node: unknown): number {
    if (isPair(node)) return isEmptyNode(node.value) ? this.#afterColon(node) : this.#endOf(node.value);
    if (isBlock(node)) return this.#endOf(node.items.at(-1));
    const [start = 0, end = 0] = (isNode(node) ? node.range : undefined) ?? [];
    return start + this.text.slice(start, end).trimEnd().length;
  }
}
