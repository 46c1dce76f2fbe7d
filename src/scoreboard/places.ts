// Places, divisions and the cut, for bowlers and teams alike.
import { groupsOf } from '../lists.js';
import { nameKey } from '../read/names.js';
import { ranked } from '../scoring/statistics.js';
import type { Ranking } from './options.js';

/** A figure is null where it is not known. `games` are those that the average is of. */
export type Figures = Record<Ranking, number | null> & { readonly games: number };

export type Placed<Item> = Item & {
  /** One who lacks the figure that is ranked has none, and comes last. */
  readonly place?: number | null;
  /** The best first. Only where there are squads, or only the best games count. */
  readonly entries?: readonly Item[];
  readonly madeCut?: boolean;
  /** The pins that would have drawn level with the last one in. */
  readonly short?: number;
  /** For one who is entered in several, it is that of their highest place. */
  readonly inDivision?: { readonly name: string; readonly place?: number | null };
};

export interface Division<Item> {
  readonly name: string;
  readonly placed: readonly Placed<Item>[];
}

export interface Field<Item> {
  /** In the order of their places, or else as they were given. */
  readonly all: readonly Placed<Item>[];
  /** In the order of their names. */
  readonly divisions: readonly Division<Item>[];
}

interface Rules<Item> {
  readonly rankBy?: Ranking;
  readonly cut?: number;
  readonly figuresOf: (entry: Item) => Figures;
  readonly divisionOf: (entry: Item) => string | undefined;
}

export const bestOf = <Item>(item: Placed<Item>): Item => item.entries?.[0] ?? item;

export const allEntriesOf = <Item>(item: Placed<Item>): readonly Item[] => item.entries ?? [item];

const behind = (a: number | null, b: number | null): number =>
  (b ?? -Number.MAX_VALUE) - (a ?? -Number.MAX_VALUE);

function withBestFirst<Item>(
  item: Placed<Item>,
  { figuresOf, rankBy = 'series' }: Rules<Item>,
): Placed<Item> {
  const entries = item.entries?.toSorted((a, b) => behind(figuresOf(a)[rankBy], figuresOf(b)[rankBy]));
  return entries ? { ...item, entries } : item;
}

/** Whole pins are the least that can be missing, so a smaller remainder is only that of a division. */
const ROUNDING = 1e-6;

function pinsShort(own: Figures, line: Figures, by: Ranking): number | undefined {
  const ours = own[by];
  const theirs = line[by];
  if (ours === null || theirs === null) return undefined;
  return by === 'average' ? Math.ceil((theirs - ours) * own.games - ROUNDING) : theirs - ours;
}

function inOrder<Item>(items: readonly Placed<Item>[], { rankBy, cut, figuresOf }: Rules<Item>) {
  if (!rankBy) return items;
  const rows = ranked(
    items.map((item) => ({ item, figures: figuresOf(bestOf(item)) })),
    (a, b) => behind(a.figures[rankBy], b.figures[rankBy]),
  ).map((row) => ({ ...row, place: row.figures[rankBy] === null ? null : row.place }));
  const isIn = ({ place }: (typeof rows)[number]) => place !== null && place <= (cut ?? 0);
  const lastIn = rows.findLast(isIn);
  return rows.map((row): Placed<Item> => {
    const { item, figures, place } = row;
    if (!cut) return { ...item, place };
    const short = lastIn && !isIn(row) ? pinsShort(figures, lastIn.figures, rankBy) : undefined;
    return { ...item, place, madeCut: isIn(row), short };
  });
}

/** Each stands once in a division, by their best entry in it. */
function divisionsOf<Item>(items: readonly Placed<Item>[], rules: Rules<Item>): Division<Item>[] {
  const keyOf = (entry: Item) => nameKey(rules.divisionOf(entry) ?? '');
  const parts = items.flatMap((item): Placed<Item>[] =>
    item.entries ? groupsOf(item.entries, keyOf).map((entries) => ({ ...item, entries })) : [item],
  );
  const divided = parts.filter((part) => rules.divisionOf(bestOf(part)));
  return groupsOf(divided, (part) => keyOf(bestOf(part)))
    .map((own) => ({ name: rules.divisionOf(bestOf(own[0])) ?? '', placed: inOrder(own, rules) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

export function fieldOf<Item extends { readonly name: string }>(
  given: readonly Placed<Item>[],
  rules: Rules<Item>,
): Field<Item> {
  const items = given.map((item) => withBestFirst(item, rules));
  const divisions = divisionsOf(items, rules);
  if (divisions.length === 0) return { all: inOrder(items, rules), divisions };
  const highestLast = divisions
    .flatMap(({ name, placed }) => placed.map((item) => ({ division: name, item })))
    .sort((a, b) => (b.item.place ?? Number.MAX_VALUE) - (a.item.place ?? Number.MAX_VALUE));
  const highest = new Map(highestLast.map((each) => [each.item.name, each]));
  const all = inOrder(items, { ...rules, cut: undefined }).map((item): Placed<Item> => {
    const { division, item: there } = highest.get(item.name) ?? {};
    const inDivision = division === undefined ? undefined : { name: division, place: there?.place };
    return {
      ...item,
      inDivision,
      ...(rules.cut && { madeCut: there?.madeCut ?? false, short: there?.short }),
    };
  });
  return { all, divisions };
}
