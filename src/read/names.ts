import editDistance from 'damerau-levenshtein';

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

/** A longer word may have more slips in it, and still be recognised. */
const mostSlipsIn = ({ length }: string): number => (length < 5 ? 1 : length < 12 ? 2 : 3);

/** A phone's keys make accents easy to leave out, so those count as no slip. */
const withoutAccents = (name: string): string =>
  nameKey(name)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');

/** The candidate that `word` is most likely a typo of. The first wins a tie. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const key = withoutAccents(word);
  let best: string | undefined;
  let tooFar = mostSlipsIn(key) + 1;
  for (const candidate of candidates) {
    const other = withoutAccents(candidate);
    if (Math.abs(key.length - other.length) >= tooFar) continue;
    const distance = editDistance(key, other).steps;
    if (distance < tooFar && distance < Math.max(key.length, other.length)) {
      best = candidate;
      tooFar = distance;
    }
  }
  return best;
}
