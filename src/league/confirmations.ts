// What the secretary has checked. A week's "confirmed" lists each fact, so that a later slip is still doubted.
import type { Fault } from '../errors.js';
import { nameKey } from '../read/names.js';
import type { Fix } from '../suggestions.js';
import type { Bowler, Match, Week } from './model.js';
import { inYaml, listInYaml } from './yaml-text.js';

/** What a doubt is about, in words that hold only for as long as it stands: Ann, and "bowled 17 in game 1". */
export interface Fact {
  /** The bowler or the team that the words begin with. It may since have been renamed. */
  readonly of?: Pick<Bowler, 'name' | 'formerly'>;
  readonly is: string;
}

/** It is said of the first team, and holds though the two have since changed lanes. */
export function factOfMatch({ teams }: Pick<Match, 'teams'>, is: string): Fact {
  const [name = '', ...formerly] = teams.flatMap((team) => [team.name, ...team.formerly]);
  return { of: { name, formerly }, is };
}

export const factInWords = ({ of, is }: Fact, name = of?.name): string => (name ? `${name} ${is}` : is);

export function isConfirmed({ confirmed }: Week, fact: Fact): boolean {
  if (confirmed === true) return true;
  const wordings = [fact.of?.name, ...(fact.of?.formerly ?? [])].map((name) =>
    nameKey(factInWords(fact, name)),
  );
  return confirmed.some((words) => wordings.includes(nameKey(words)));
}

/** Ends a sentence such as "If it is right, ". */
export function howToConfirm({ number, confirmed }: Week, fact: Fact): string {
  const words = factInWords(fact);
  return confirmed !== true && confirmed.length > 0
    ? `add ${inYaml(words)} to the list under "confirmed" in week ${number}`
    : `add "confirmed: ${listInYaml([words])}" to week ${number}`;
}

/** `when` begins the sentence that says how. */
export const confirming = (week: Week, fact: Fact, when = 'If it is right'): Fix => ({
  does: 'edit',
  label: 'It is right',
  edits: [{ set: 'item', keyPath: [...(week.keyPath ?? []), 'confirmed'], value: factInWords(fact) }],
  byHand: `${when}, ${howToConfirm(week, fact)}.`,
});

/** The doubt, with the way to confirm it, unless that has been done. */
export function unlessConfirmed(week: Week, fact: Fact, doubt: Fault, when?: string): Fault[] {
  if (isConfirmed(week, fact)) return [];
  return [{ ...doubt, suggestions: [confirming(week, fact, when), ...(doubt.suggestions ?? [])] }];
}
