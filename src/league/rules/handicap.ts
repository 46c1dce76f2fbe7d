// The rule of the handicap, which has more parts than any other.
import type * as z from 'zod/mini';
import type { LeagueHandicap } from '../../match/rules.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import {
  fraction,
  keys,
  MOST_PERCENT,
  must,
  needs,
  oneOf,
  optional,
  percent,
  whole,
  yesOrNo,
} from '../file/values.js';
import { MOST_IN_A_LINEUP } from '../model.js';
import { mapInYaml } from '../yaml-text.js';
import { type Answers, type Rule, valueOf, type Weekly } from './rule.js';

export const USUAL_BASIS = 220;
export const USUAL_SHARE = [90, 100] as const;

/** How a week says that there is none from then on. */
const NO_HANDICAP = { basis: 0, percent: 0 };

export const HANDICAP_LABELS = { by: 'Who gets a handicap', percent: 'Percent', basis: 'Of basis' };

const isGiven = (value: unknown): boolean => value !== undefined;

const schema = keys({
  by: optional(oneOf('bowler', 'team', 'difference')),
  basis: optional(whole(0, MOST_IN_A_LINEUP * PERFECT_GAME)),
  percent: optional(percent),
  fraction: optional(fraction),
  max: optional(whole(0, MOST_IN_A_LINEUP * PERFECT_GAME)),
  negative: optional(yesOrNo),
}).check(
  needs(
    'either percent or fraction',
    ({ percent, fraction }) => isGiven(percent) !== isGiven(fraction),
    'needsPercent',
  ),
  needs(
    'a basis, as in { basis: 220, percent: 90 }',
    ({ by, basis }) => by === 'difference' || isGiven(basis),
    'needsBasis',
  ),
  must(
    'have no basis, since it goes by the difference',
    ({ by, basis }) => by !== 'difference' || !isGiven(basis),
  ),
  needs(
    `"by: team" for a basis over ${PERFECT_GAME}`,
    ({ by = 'bowler', basis = 0 }) => by !== 'bowler' || basis <= PERFECT_GAME,
    'basisOfATeam',
  ),
);

export function handicapInWords({ by, basis, share: [parts, of], max }: LeagueHandicap): string {
  const share = of === 100 ? `${parts}%` : `${parts}/${of}`;
  const rule = {
    bowler: `handicap is ${share} of (${basis} less the average)`,
    team: `a team's handicap is ${share} of (${basis} less the sum of its averages)`,
    difference: `the team with the lower sum of averages gets ${share} of the difference`,
  }[by];
  return max === undefined ? rule : `${rule}, and at most ${max}`;
}

const handicapInYaml = ({ by, basis, share: [parts, of], max, negative }: LeagueHandicap): string =>
  mapInYaml({
    by: by === 'bowler' ? undefined : by,
    basis: by === 'difference' ? undefined : basis,
    ...(of === 100 && parts <= MOST_PERCENT ? { percent: parts } : { fraction: `${parts}/${of}` }),
    max,
    negative,
  });

const hasHandicap = ({ handicapBy }: Answers) => handicapBy !== 'none';

type Held = LeagueHandicap | undefined;

export const HANDICAP: Rule<Held, z.output<typeof schema>> & Weekly<Held> = {
  schema: optional(schema),
  usual: undefined,
  read: ({ by = 'bowler', basis = 0, percent = 0, fraction, max, negative }) => ({
    by,
    basis,
    share: fraction ?? [percent, 100],
    max,
    negative,
  }),
  inFile: (held) => held && handicapInYaml(held),
  comment: 'delete this line for a scratch league',
  inWords: (held) => held && handicapInWords(held),
  inPlaceOfNothing: NO_HANDICAP,
  group: 'handicap',
  boxes: [
    {
      name: 'handicapBy',
      keys: ['by'],
      label: HANDICAP_LABELS.by,
      choices: [
        ['bowler', 'Each bowler'],
        ['team', 'Each team'],
        ['difference', 'The weaker team'],
        ['none', 'Nobody: scratch'],
      ],
    },
    {
      name: 'share',
      keys: ['percent', 'fraction'],
      label: HANDICAP_LABELS.percent,
      hint: 'Or a fraction, such as 2/3',
      when: hasHandicap,
    },
    {
      name: 'basis',
      label: HANDICAP_LABELS.basis,
      kind: 'figure',
      when: ({ handicapBy }) => handicapBy === 'bowler' || handicapBy === 'team',
    },
    { name: 'max', label: 'At most', kind: 'figure', hint: 'Empty for no limit', when: hasHandicap },
    { name: 'negative', label: 'It may be below zero', kind: 'tick', when: hasHandicap },
  ],
  inBoxes(held) {
    const isNone = held?.basis === NO_HANDICAP.basis && held.share[0] === NO_HANDICAP.percent;
    const {
      by = 'none',
      basis,
      share: [parts, of] = USUAL_SHARE,
      max,
      negative = false,
    } = (!isNone && held) || {};
    return {
      handicapBy: by,
      basis: basis || USUAL_BASIS,
      share: of === 100 ? parts : `${parts}/${of}`,
      max,
      negative,
    };
  },
  fromBoxes({ handicapBy: by, basis, share = '', max, negative }) {
    if (by === 'none') return undefined;
    return {
      by: by === 'bowler' ? undefined : by,
      basis: by === 'difference' ? undefined : valueOf(basis),
      [share.includes('/') ? 'fraction' : 'percent']: valueOf(share.replace('%', '')),
      max: valueOf(max),
      negative: negative === 'true' || undefined,
    };
  },
};
