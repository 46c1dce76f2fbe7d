const PLAIN = /^[!-~]+(?: [!-~]+)*$/;

/** A name without the differences that nobody can see: Unicode form, invisible characters, spacing. */
export const plainForm = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();

/** Names with the same key are the same bowler or team. Upper case first, so that ß meets SS. */
export const nameKey = (name: string): string =>
  (PLAIN.test(name) ? name : plainForm(name).toUpperCase()).toLowerCase();

/** The fewest characters to add, drop, change or swap to turn one word into the other. */
function editDistance(a: string, b: string): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swapped = a[i] === b[j - 1] && a[i - 1] === b[j];
      const options = [above[j + 1], row[j], swapped ? twoAbove[j - 1] : undefined];
      const changed = (above[j] ?? 0) + (a[i] === b[j] ? 0 : 1);
      row.push(Math.min(changed, ...options.map((cost) => (cost ?? Infinity) + 1)));
    }
    [twoAbove, above] = [above, row];
  }
  return above[b.length] ?? 0;
}

/** The candidate that `word` is most likely a typo of. The first wins a tie. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const key = nameKey(word);
  let best: string | undefined;
  let tooFar = key.length < 5 ? 2 : key.length < 12 ? 3 : 4;
  for (const candidate of candidates) {
    const other = nameKey(candidate);
    if (Math.abs(other.length - key.length) >= tooFar) continue;
    const distance = editDistance(key, other);
    if (distance < tooFar && distance < Math.max(key.length, other.length))
      [best, tooFar] = [candidate, distance];
  }
  return best;
}
