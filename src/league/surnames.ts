// A bowler's surname, by which an association lists its members.
import type { Bowler } from './model.js';

const SUFFIX = /,? (?:jr|sr|ii|iii|iv)\.?$/i;

/** The rest of the name, if the surname is among its words. */
function without(name: string, surname: string): string {
  const words = ` ${name.replace(',', '')} `;
  const at = words.toLowerCase().lastIndexOf(` ${surname.toLowerCase()} `);
  return at < 0 ? name : (words.slice(0, at) + words.slice(at + 1 + surname.length)).trim();
}

/** The surname is the one that is stated, or what stands before a comma. Only with neither is it the last word. */
export function partsOfName({ name, surname: stated }: Pick<Bowler, 'name' | 'surname'>) {
  const plain = name.replace(SUFFIX, '');
  const surname = stated ?? (plain.includes(',') ? plain.split(',')[0] : plain.split(' ').at(-1)) ?? name;
  return { surname, given: without(name, surname) };
}
