// A league's rules as the answers of a form, and the keys that changed answers set in its file.
import type { Keys } from '../../league/edit/listing.js';
import { MOST_PERCENT } from '../../league/file/values.js';
import type { League, SeasonRules } from '../../league/model.js';
import { ALL_RULES, isWeekly, type Row, SEASON_RULES, WEEKLY_RULES } from '../../league/rules/index.js';
import { type Answers, GROUPS } from '../../league/rules/rule.js';
import type { Rules } from '../../match/rules.js';
import { handicapOf } from '../../scoring/handicap.js';

export { USUAL_BASIS } from '../../league/rules/handicap.js';
export { type Answers, valueOf } from '../../league/rules/rule.js';

/** The parts of the form. */
export const RULE_GROUPS = Object.entries(GROUPS).map(([name, group]) => {
  const rules = ALL_RULES.filter((rule) => rule.group === name);
  return { ...group, name, boxes: rules.flatMap(({ boxes }) => boxes), isWeekly: rules.some(isWeekly) };
});

function inBoxes(rules: readonly Row[], heldOf: (rule: Row) => unknown): Answers {
  const answers = rules.flatMap((rule) => Object.entries(rule.inBoxes(heldOf(rule))));
  return Object.fromEntries(answers.map(([name, answer]) => [name, String(answer ?? '')]));
}

export function answersOf(league: SeasonRules & Pick<League, 'name' | 'heading'>, rules: Rules): Answers {
  const all = { ...league, ...rules };
  return {
    name: league.name,
    heading: league.heading.join('; '),
    ...inBoxes(ALL_RULES, ({ key }) => all[key]),
  };
}

/** Those that are never empty in a league. */
const WHEN_EMPTY = inBoxes(
  WEEKLY_RULES.filter(({ usual }) => usual !== undefined),
  ({ usual }) => usual,
);

/** Those of `answers` that say something else than `others` do. An empty one says what is usual. */
export function differencesIn(answers: Answers, others: Answers): Answers {
  const meant = Object.entries(answers).map(
    ([name, text]) => [name, text.trim() || (WHEN_EMPTY[name] ?? '')] as const,
  );
  return Object.fromEntries(meant.filter(([name, text]) => name in others && text !== others[name]));
}

const fromBoxes = (rules: readonly Row[], answers: Answers): Keys =>
  Object.fromEntries(rules.map((rule) => [rule.key, rule.fromBoxes(answers)]));

/** Those that a league may change from a given week. */
export const weeklyKeysOf = (answers: Answers): Keys => fromBoxes(WEEKLY_RULES, answers);

export const seasonKeysOf = (answers: Answers): Keys => ({
  name: answers.name?.trim(),
  heading: answers.heading?.split(';').flatMap((line) => line.trim() || []),
  ...fromBoxes(SEASON_RULES, answers),
});

/** So that a line which is not concerned keeps its bytes. */
export function changedKeys(keysOf: (answers: Answers) => Keys, before: Answers, now: Answers): Keys {
  const old = keysOf(before);
  return Object.fromEntries(
    Object.entries(keysOf(now)).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(old[key])),
  );
}

export function rulesDiffer(before: Answers, now: Answers, isFromAWeek: boolean): boolean {
  const kinds = isFromAWeek ? [weeklyKeysOf] : [weeklyKeysOf, seasonKeysOf];
  return kinds.some((keysOf) => Object.keys(changedKeys(keysOf, before, now)).length > 0);
}

export const CARRIED_KEYS = ['won', 'lost', 'pins', 'scratchPins'] as const;

export const CARRIED_WORDS = {
  won: 'Points won',
  lost: 'Points lost',
  pins: 'Total pins, with handicap',
  scratchPins: 'Scratch pins',
};

/** The name of the answer that has a team's figure so far, for a league that starts in mid-season. */
export const carriedAnswer = (key: string, team: string): string => `${key} of ${team}`;

const EXAMPLE_AVERAGE = 150;
const EXAMPLE_DIFFERENCE = 50;

/** Nothing while the answers make no rule. */
export function handicapExample(answers: Answers): string | undefined {
  const { handicapBy: by, share: typed = '', max, negative } = answers;
  if (by === 'none') return 'Every game counts as it was bowled.';
  const [parts = NaN, of = 100] = typed.replace('%', '').split('/').map(parseFloat);
  const average = EXAMPLE_AVERAGE * (by === 'bowler' ? 1 : Number(answers.lineup));
  const basis = by === 'difference' ? average + EXAMPLE_DIFFERENCE : parseInt(answers.basis ?? '');
  const pins = handicapOf(average, {
    basis,
    share: [parts, of],
    max: max ? Number(max) : undefined,
    negative: negative === 'true',
  });
  if (!Number.isFinite(pins) || (of === 100 && parts > MOST_PERCENT)) return undefined;
  const who =
    by === 'bowler' ? `A bowler who averages ${average}` : `A team whose averages add up to ${average}`;
  const against = by === 'difference' ? `, against one with ${basis},` : '';
  return `${who}${against} gets ${of === 100 ? `${parts}%` : typed} of (${basis} − ${average}): ${pins} pins a game.`;
}
