/**
 * The items from first to last, each with its place. `behind` is above 0 where `a` comes after `b`.
 * Level items share a place and keep their order, and the places that they fill are skipped.
 */
export function ranked<Item extends object>(
  items: readonly Item[],
  behind: (a: Item, b: Item) => number,
): (Item & { readonly place: number })[] {
  const sorted = items.toSorted(behind);
  let place = 1;
  return sorted.map((item, index) => {
    if (behind(item, sorted[index - 1] ?? item) > 0) place = index + 1;
    return { ...item, place };
  });
}
