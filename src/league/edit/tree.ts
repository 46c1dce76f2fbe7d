// What a league file says, as plain data that can be changed and compared.
import type { KeyPath, Value } from '../../suggestions.js';

/** Every value is text, as the league file is read. A Map keeps the order of keys such as "12". */
export type Tree = string | readonly Tree[] | ReadonlyMap<string, Tree>;

export const isList = (tree: unknown): tree is readonly Tree[] => Array.isArray(tree);

export const isKeys = (tree: unknown): tree is ReadonlyMap<string, Tree> => tree instanceof Map;

/** From a Value, or from what the parser gives. */
export function treeOf(value: unknown): Tree {
  if (Array.isArray(value)) return value.map(treeOf);
  if (value === null || value === undefined) return '';
  if (typeof value === 'string') return value;
  if (typeof value !== 'object') return JSON.stringify(value);
  const pairs: [unknown, unknown][] = value instanceof Map ? [...value] : Object.entries(value);
  return new Map(pairs.flatMap(([key, item]) => (item === undefined ? [] : [[String(key), treeOf(item)]])));
}

/** A key with nothing after it is as good as an empty list. */
const isNothing = (tree: Tree | undefined): boolean => tree === '' || (isList(tree) && tree.length === 0);

export function isSame(a: Tree | undefined, b: Tree | undefined): boolean {
  if (isNothing(a) && isNothing(b)) return true;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  if (isKeys(a) && isKeys(b))
    return a.size === b.size && [...a].every(([key, item]) => isSame(item, b.get(key)));
  return a === b;
}

/** A lone value may stand for a list of one. */
export const asList = (tree: Tree = ''): readonly Tree[] => (isList(tree) ? tree : tree === '' ? [] : [tree]);

/** A lone name may stand for a bowler. */
const asKeys = (tree: Tree = ''): Map<string, Tree> =>
  new Map(isKeys(tree) ? tree : isNothing(tree) ? [] : [['name', tree]]);

/** Keys count in any letter case, and a number picks a pair by its place. */
function keyAt(keys: ReadonlyMap<string, Tree>, step: PropertyKey): string {
  const all = [...keys.keys()];
  const isMeant = (key: string) => key.toLowerCase() === String(step).toLowerCase();
  return (typeof step === 'number' ? all[step] : all.find(isMeant)) ?? String(step);
}

export function partAt(tree: Tree | undefined, [step, ...rest]: KeyPath): Tree | undefined {
  if (step === undefined || tree === undefined) return tree;
  if (typeof step === 'number' && !isKeys(tree)) return partAt(asList(tree)[step], rest);
  const keys = asKeys(tree);
  return partAt(keys.get(keyAt(keys, step)), rest);
}

/** With no value, the part is taken out. */
export function withPart(
  tree: Tree | undefined,
  path: KeyPath,
  value: Value | Tree | undefined,
): Tree | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return value === undefined ? undefined : treeOf(value);
  const old = partAt(tree, [step]);
  const part = withPart(old, rest, value);
  if (isSame(part, old)) return tree;
  if (typeof step === 'number' && !isKeys(tree))
    return asList(tree).toSpliced(step, 1, ...(part === undefined ? [] : [part]));
  const keys = asKeys(tree);
  if (part === undefined) keys.delete(keyAt(keys, step));
  else keys.set(keyAt(keys, step), part);
  return keys;
}
