// Every rule of a league, once. The league file's schema, a new league's file, the desk's form and the words on the
// sheets are all made from these rows, which stand in the order of a new file.
import { withoutUndefined } from '../../lists.js';
import { type Deduction, deductionText, type Rules, USUAL_RULES } from '../../match/rules.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { type Scoring, SCORING_NAMES, SCORING_SYSTEMS } from '../../scoring/rack.js';
import { count, countOfPoints, pointsText } from '../../text.js';
import { either, keys, oneOf, optional, points, whole, yesOrNo } from '../file/values.js';
import { MOST_GAMES, MOST_IN_A_LINEUP, type SeasonRules } from '../model.js';
import { mapInYaml } from '../yaml-text.js';
import { HANDICAP } from './handicap.js';
import {
  type Answers,
  type Box,
  deductionRule,
  figureRule,
  type Rule,
  valueOf,
  valuesOf,
  type Weekly,
} from './rule.js';

const A_SCORE = [0, PERFECT_GAME] as const;
const SOME_GAMES = [0, 1000] as const;
const SOME_BOWLERS = [0, MOST_IN_A_LINEUP] as const;

/** Takes a vacancy's fixed handicap back, from some week on. */
const BY_ITS_SCORE = 'usual';

const POINT_BOXES = [
  { name: 'game', label: 'For a game', kind: 'figure' },
  { name: 'series', label: 'For the series', kind: 'figure' },
  { name: 'bowlerGame', label: "For a bowler's game", kind: 'figure' },
  { name: 'bowlerSeries', label: "For a bowler's series", kind: 'figure' },
] as const satisfies Box[];

const AWARD_BOXES = [
  { name: 'minGames', label: 'Games for an award', kind: 'figure' },
  { name: 'substitutes', label: 'Substitutes may win awards', kind: 'tick' },
  { name: 'onePrize', label: 'One prize for each bowler', kind: 'tick' },
] as const satisfies Box[];

const USUAL_STANDINGS: SeasonRules['standings'] = { by: 'points', ties: 'handicap' };
const USUAL_AWARDS: SeasonRules['awards'] = { minGames: 0, substitutes: false, onePrize: false };

/** A rule of several parts, of which a file may state only some. */
const inParts = <Parts extends Record<string, string | number | boolean>>(usual: Parts) => ({
  usual,
  read: (stated: Partial<Parts>): Parts => ({ ...usual, ...withoutUndefined(stated) }),
  inFile: (held: Parts) => mapInYaml(held),
  inBoxes: (held: Parts) => held,
});

/** A key of the rules with no row here does not compile, nor does a row that lacks its boxes or its text for a file. */
type Table = { [Key in keyof Rules]-?: Rule<Rules[Key]> & Weekly<Rules[Key]> } & {
  [Key in keyof SeasonRules]-?: Rule<SeasonRules[Key]> & { inWords?: undefined };
};

export const RULES = {
  games: figureRule([1, MOST_GAMES], 3, {
    name: 'games',
    label: 'Games a night',
    group: 'night',
    comment: 'a night',
  }),
  lineup: {
    ...figureRule([1, MOST_IN_A_LINEUP], 4, {
      name: 'lineup',
      label: 'Bowlers in a lineup',
      group: 'night',
      comment: 'bowlers a team',
    }),
    // A league file must state it.
    schema: whole(1, MOST_IN_A_LINEUP),
  },
  legalLineup: {
    ...figureRule(SOME_BOWLERS, undefined, {
      name: 'legalLineup',
      label: 'Fewest bowlers present',
      group: 'legalLineup',
      comment: 'with fewer present, a team forfeits the game',
    }),
    inBoxes: (fewest?: number) => ({ legalLineup: fewest || undefined }),
    inWords: (fewest = 0) => `a legal lineup has ${count(fewest, 'bowler')}`,
    inPlaceOfNothing: 0,
  },
  legalRegulars: {
    ...figureRule(SOME_BOWLERS, undefined, {
      name: 'legalRegulars',
      label: "Fewest of the team's own present",
      hint: 'Empty if all may be substitutes',
      group: 'legalLineup',
    }),
    inBoxes: (fewest?: number) => ({ legalRegulars: fewest || undefined }),
    inWords: (fewest?: number) =>
      fewest === undefined ? undefined : `a legal lineup has ${fewest} of the team's own bowlers`,
    inPlaceOfNothing: 0,
  },
  scoring: {
    schema: optional(oneOf(...SCORING_SYSTEMS)),
    usual: 'traditional',
    read: (stated: Scoring) => stated,
    inFile: (scoring: Scoring) => (scoring === 'traditional' ? undefined : scoring),
    group: 'night',
    boxes: [{ name: 'scoring', label: 'Scoring system', choices: Object.entries(SCORING_NAMES) }],
    inBoxes: (scoring: Scoring) => ({ scoring }),
    fromBoxes: ({ scoring }: Answers) => valueOf(scoring),
  },
  handicap: HANDICAP,
  enteringAverageGames: figureRule(SOME_GAMES, 3, {
    name: 'enteringAverageGames',
    label: 'Entering average holds for',
    hint: 'Games',
    group: 'season',
    comment: 'an entering average holds for this many games',
  }),
  maxDrop: figureRule(A_SCORE, undefined, {
    name: 'maxDrop',
    label: 'Most an average may drop',
    hint: 'Empty for no limit',
    group: 'season',
  }),
  carryOverGames: figureRule(SOME_GAMES, 21, {
    name: 'carryOverGames',
    label: 'Games for an average to carry over',
    hint: 'Into the next season',
    group: 'season',
    comment: 'a final average of so many games enters the next season',
  }),
  absentPenalty: {
    ...deductionRule(USUAL_RULES.absentPenalty, {
      name: 'absentPenalty',
      label: 'Absent: the average less',
      group: 'absences',
      comment: 'an absent bowler scores their average less this',
    }),
    inWords: (penalty: Deduction) => `an absent bowler scores the average less ${deductionText(penalty)}`,
  },
  byeAllowance: {
    ...deductionRule(USUAL_RULES.byeAllowance, {
      name: 'byeAllowance',
      label: 'Bye: the averages less',
      group: 'absences',
      comment: 'in a bye, a point takes the averages less this',
    }),
    inWords: (allowance: Deduction) =>
      `with no opponent, a point takes the average less ${deductionText(allowance)}`,
  },
  vacancyScore: {
    ...figureRule(A_SCORE, USUAL_RULES.vacancyScore, {
      name: 'vacancyScore',
      label: 'A vacancy scores',
      group: 'absences',
      comment: 'for each place that a short roster leaves',
    }),
    inWords: (pins: number) => `a vacancy scores ${pins}`,
  },
  vacancyHandicap: {
    ...figureRule(A_SCORE, undefined, {
      name: 'vacancyHandicap',
      label: "A vacancy's handicap",
      hint: 'Empty to work it out',
      group: 'absences',
    }),
    schema: optional(
      either(
        whole(...A_SCORE),
        oneOf(BY_ITS_SCORE),
        `a whole number from 0 to ${PERFECT_GAME}, or ${BY_ITS_SCORE}`,
      ),
    ),
    read: (stated: number | typeof BY_ITS_SCORE) => (stated === BY_ITS_SCORE ? undefined : stated),
    inWords: (pins?: number) =>
      `a vacancy has ${pins === undefined ? 'the handicap of its score' : `a handicap of ${pins}`}`,
    inPlaceOfNothing: BY_ITS_SCORE,
  },
  points: {
    schema: optional(
      keys({
        game: optional(points),
        series: optional(points),
        bowlerGame: optional(points),
        bowlerSeries: optional(points),
      }),
    ),
    ...inParts(USUAL_RULES.points),
    group: 'points',
    boxes: POINT_BOXES,
    fromBoxes: (answers: Answers) => valuesOf(answers, POINT_BOXES),
    inWords({ game, series, bowlerGame, bowlerSeries }: Rules['points']) {
      const own =
        bowlerGame + bowlerSeries > 0
          ? `, and a bowler's own are worth ${pointsText(bowlerGame)} and ${pointsText(bowlerSeries)}`
          : '';
      return `a game is worth ${countOfPoints(game)} and the series ${pointsText(series)}${own}`;
    },
  },
  standings: {
    schema: optional(
      keys({ by: optional(oneOf('points', 'percentage')), ties: optional(oneOf('handicap', 'scratch')) }),
    ),
    ...inParts(USUAL_STANDINGS),
    group: 'season',
    boxes: [
      {
        name: 'rankBy',
        label: 'Teams are ranked by',
        choices: [
          ['points', 'Points won'],
          ['percentage', 'Percentage won'],
        ],
      },
      {
        name: 'ties',
        label: 'Ties go by',
        choices: [
          ['handicap', 'Pins with handicap'],
          ['scratch', 'Scratch pins'],
        ],
      },
    ],
    inBoxes: ({ by, ties }: SeasonRules['standings']) => ({ rankBy: by, ties }),
    fromBoxes: ({ rankBy, ties }: Answers) => ({ by: rankBy, ties }),
  },
  awards: {
    schema: optional(
      keys({
        minGames: optional(whole(...SOME_GAMES)),
        substitutes: optional(yesOrNo),
        onePrize: optional(yesOrNo),
      }),
    ),
    ...inParts(USUAL_AWARDS),
    group: 'season',
    boxes: AWARD_BOXES,
    fromBoxes: (answers: Answers) => valuesOf(answers, AWARD_BOXES),
  },
} satisfies Table;
