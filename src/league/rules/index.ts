// The table of rules as lists, for all that goes through every rule alike.
import type { Rules } from '../../match/rules.js';
import type { SeasonRules } from '../model.js';
import { GROUPS, type Rule, type Weekly } from './rule.js';
import { RULES } from './table.js';

export type AllRules = Rules & SeasonRules;

export type Row<Key = keyof AllRules> = Rule<unknown> & { readonly key: Key };

export const ALL_RULES = Object.entries(RULES).map(([key, rule]) => ({ ...rule, key })) as Row[];

export const isWeekly = (row: Row): row is Row<keyof Rules> & Weekly<unknown> => 'inWords' in row;

const placeOfGroup = ({ group }: Row): number => Object.keys(GROUPS).indexOf(group);

/** Those that a week may change, in the order in which a sheet lists them. */
export const WEEKLY_RULES = ALL_RULES.filter(isWeekly).sort((a, b) => placeOfGroup(a) - placeOfGroup(b));

export const SEASON_RULES = ALL_RULES.filter((row): row is Row<keyof SeasonRules> => !isWeekly(row));

export const schemasOf = <Key extends keyof AllRules>(rows: readonly Row<Key>[]) =>
  Object.fromEntries(rows.map(({ key, schema }) => [key, schema])) as {
    [Each in Key]: (typeof RULES)[Each]['schema'];
  };

/** Each key that is stated replaces the rule as it was before, whole. With no rules before, the others are as usual. */
export function heldAfter<Key extends keyof AllRules>(
  rows: readonly Row<Key>[],
  stated: Partial<Record<Key, unknown>>,
  before?: Pick<AllRules, Key>,
): Pick<AllRules, Key> {
  const held = rows.map((row) => {
    const { key } = row;
    const unchanged = before ? before[key] : row.usual;
    return [key, stated[key] === undefined ? unchanged : row.read(stated[key])];
  });
  return Object.fromEntries(held) as Pick<AllRules, Key>;
}
