// Small helpers for lists.

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sum = (figures: readonly number[]): number => figures.reduce((total, each) => total + each, 0);

export type Group<Item> = [Item, ...Item[]];

/** The items in groups, in the order of each group's first. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Group<Item>> {
  const groups = new Map<Key, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const groupsOf = <Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Group<Item>[] => [
  ...groupBy(items, keyOf).values(),
];

export const withoutUndefined = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;

/** An odd last one stands alone. */
export const inPairs = <Item>(items: readonly Item[]): Item[][] =>
  range(Math.ceil(items.length / 2)).map((pair) => items.slice(2 * pair, 2 * pair + 2));

/** Takes no more of a list that may be very long. */
export function firstOf<Item>(items: Iterable<Item>, most: number): Item[] {
  const taken: Item[] = [];
  for (const item of items) if (taken.push(item) === most) break;
  return taken;
}
