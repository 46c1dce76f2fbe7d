// A league's rules as the answers of a form, and the keys that changed answers set in its file.
import type { Keys } from '../../league/edit/listing.js';
import type { League, SeasonRules } from '../../league/model.js';
import { deductionText, type Rules, USUAL_RULES } from '../../match/rules.js';
import type { Value } from '../../suggestions.js';
import { handicapOf } from '../../scoring/handicap.js';

export type Answers = Readonly<Record<string, string>>;

export const USUAL_BASIS = 220;
const USUAL_SHARE = [90, 100] as const;

/** How a week says that there is none from then on. */
export const NO_HANDICAP = { basis: 0, percent: 0 };

export function answersOf(league: SeasonRules & Pick<League, 'name' | 'heading'>, rules: Rules): Answers {
  const { points } = rules;
  const isNone =
    rules.handicap?.basis === NO_HANDICAP.basis && rules.handicap.share[0] === NO_HANDICAP.percent;
  const handicap = isNone ? undefined : rules.handicap;
  const [parts, of] = handicap?.share ?? USUAL_SHARE;
  const answers = {
    name: league.name,
    heading: league.heading.join('; '),
    games: league.games,
    lineup: league.lineup,
    scoring: league.scoring,
    enteringAverageGames: league.enteringAverageGames,
    maxDrop: league.maxDrop,
    rankBy: league.standings.by,
    ties: league.standings.ties,
    ...league.awards,
    legalLineup: rules.legalLineup || undefined,
    handicapBy: handicap?.by ?? 'none',
    basis: handicap?.basis || USUAL_BASIS,
    share: of === 100 ? parts : `${parts}/${of}`,
    max: handicap?.max,
    negative: handicap?.negative ?? false,
    absentPenalty: deductionText(rules.absentPenalty),
    byeAllowance: deductionText(rules.byeAllowance),
    vacancyScore: rules.vacancyScore,
    vacancyHandicap: rules.vacancyHandicap,
    ...points,
  };
  return Object.fromEntries(Object.entries(answers).map(([name, answer]) => [name, String(answer ?? '')]));
}

/** Those that are never empty in a league. */
const WHEN_EMPTY: Answers = {
  ...Object.fromEntries(Object.entries(USUAL_RULES.points).map(([name, points]) => [name, String(points)])),
  absentPenalty: deductionText(USUAL_RULES.absentPenalty),
  byeAllowance: deductionText(USUAL_RULES.byeAllowance),
  vacancyScore: String(USUAL_RULES.vacancyScore),
};

/** Those of `answers` that say something else than `others` do. An empty one says what is usual. */
export function differencesIn(answers: Answers, others: Answers): Answers {
  const meant = Object.entries(answers).map(
    ([name, text]) => [name, text.trim() || (WHEN_EMPTY[name] ?? '')] as const,
  );
  return Object.fromEntries(meant.filter(([name, text]) => name in others && text !== others[name]));
}

/** What is no number goes in as it was typed, and the league file's own message says what is wrong with it. */
export function valueOf(answer = ''): Value | undefined {
  const text = answer.trim();
  if (text === 'true' || text === 'false') return text === 'true';
  return /^\d+(?:[.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : text || undefined;
}

const valuesOf = (answers: Answers, ...names: string[]): Keys =>
  Object.fromEntries(names.map((name) => [name, valueOf(answers[name])]));

function handicapIn({ handicapBy: by, basis, share = '', max, negative }: Answers): Value | undefined {
  if (by === 'none') return undefined;
  return {
    by: by === 'bowler' ? undefined : by,
    basis: by === 'difference' ? undefined : valueOf(basis),
    [share.includes('/') ? 'fraction' : 'percent']: valueOf(share.replace('%', '')),
    max: valueOf(max),
    negative: negative === 'true' || undefined,
  };
}

/** Those that a league may change from a given week. */
export const weeklyKeysOf = (answers: Answers): Keys => ({
  ...valuesOf(answers, 'legalLineup', 'absentPenalty', 'byeAllowance', 'vacancyScore', 'vacancyHandicap'),
  handicap: handicapIn(answers),
  points: valuesOf(answers, 'game', 'series', 'bowlerGame', 'bowlerSeries'),
});

export const seasonKeysOf = (answers: Answers): Keys => ({
  name: answers.name?.trim(),
  heading: answers.heading?.split(';').flatMap((line) => line.trim() || []),
  ...valuesOf(answers, 'games', 'lineup', 'scoring', 'enteringAverageGames', 'maxDrop'),
  standings: { by: answers.rankBy, ties: answers.ties },
  awards: valuesOf(answers, 'minGames', 'substitutes', 'onePrize'),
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

export const CARRIED_KEYS = ['won', 'lost', 'pins'] as const;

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
  if (!Number.isFinite(pins)) return undefined;
  const who =
    by === 'bowler' ? `A bowler who averages ${average}` : `A team whose averages add up to ${average}`;
  const against = by === 'difference' ? `, against one with ${basis},` : '';
  return `${who}${against} gets ${of === 100 ? `${parts}%` : typed} of ${basis} − ${average}: ${pins} pins a game.`;
}
