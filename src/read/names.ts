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

/** The fewest characters to add, drop, change or swap to turn one word into the other, counted up to `tooFar`. */
function editDistance(a: string, b: string, tooFar: number): number {
  if (tooFar <= 0 || Math.abs(a.length - b.length) >= tooFar) return tooFar;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (same === a.length || same === b.length) return Math.abs(a.length - b.length);
  const after = (inA: number, inB: number) =>
    1 + editDistance(a.slice(same + inA), b.slice(same + inB), tooFar - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return Math.min(after(1, 1), after(1, 0), after(0, 1), swapped ? after(2, 2) : tooFar);
}

/** The candidate that `word` is most likely a typo of. The first wins a tie. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const key = nameKey(word);
  let best: string | undefined;
  let tooFar = key.length < 5 ? 2 : key.length < 12 ? 3 : 4;
  for (const candidate of candidates) {
    const other = nameKey(candidate);
    const distance = editDistance(key, other, tooFar);
    if (distance < tooFar && distance < Math.max(key.length, other.length))
      [best, tooFar] = [candidate, distance];
  }
  return best;
}
