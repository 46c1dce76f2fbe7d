// What a valid league file is.
import * as z from 'zod/mini';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { SCORING_SYSTEMS } from '../../scoring/rack.js';
import {
  date,
  deduction,
  fraction,
  keys,
  line,
  list,
  must,
  name,
  needs,
  oneOf,
  oneOrMany,
  optional,
  pairs,
  percent,
  points,
  tidy,
  whole,
  yesOrNo,
} from './values.js';

/** What is confirmed may name every bowler of a night. */
const LONGEST_FACT = 10_000;
const MOST_GAMES = 10;
export const MOST_IN_A_LINEUP = 10;
const MOST_CARRIED = 10_000_000;
const MOST_HEADING_LINES = 5;

const weekNumber = whole(1, 1000);
const score = whole(0, PERFECT_GAME);
const path = line(1000);

export const BOWLER_KEYS = {
  name,
  formerly: optional(oneOrMany(name)),
  average: optional(score),
  pins: optional(whole(0, MOST_CARRIED)),
  games: optional(whole(0, MOST_CARRIED)),
  joined: optional(weekNumber),
  left: optional(weekNumber),
  id: optional(line(40)),
  group: optional(line(40)),
  highGame: optional(score),
  highSeries: optional(whole(0, MOST_GAMES * PERFECT_GAME)),
};

const withPinsAndGames = keys(BOWLER_KEYS).check(
  needs(`both pins and games, with at most ${PERFECT_GAME} pins a game`, ({ pins, games }) =>
    pins === undefined || games === undefined ? pins === games : pins <= PERFECT_GAME * games,
  ),
);
const bowler = tidy((value) => (typeof value === 'string' ? { name: value } : value), withPinsAndGames);

export const TEAM_KEYS = {
  formerly: optional(oneOrMany(name)),
  division: optional(line(40)),
  joined: optional(weekNumber),
  left: optional(weekNumber),
  won: optional(points),
  lost: optional(points),
  pins: optional(whole(0, MOST_CARRIED)),
  scratchPins: optional(whole(0, MOST_CARRIED)),
};

const ROSTER_KEYS = {
  teams: optional(list(keys({ name, ...TEAM_KEYS, bowlers: optional(list(bowler)) }))),
  substitutes: optional(list(bowler)),
};

const match = keys({
  lanes: optional(line(20)),
  teams: oneOrMany(name).check(
    must('name two teams, or one for a bye', ({ length }) => [1, 2].includes(length)),
  ),
  forfeit: optional(name),
  points: optional(oneOrMany(points)),
  note: optional(line(200)),
  postponed: optional(yesOrNo),
  bowled: optional(date),
  results: optional(oneOrMany(path)),
});

const isGiven = (value: unknown): boolean => value !== undefined;

const handicap = keys({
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

/** Takes a vacancy's fixed handicap back, from some week on. */
export const BY_ITS_SCORE = 'usual';

/** The league has these, and a week may replace them. */
const RULE_KEYS = {
  legalLineup: optional(whole(0, MOST_IN_A_LINEUP)),
  handicap: optional(handicap),
  absentPenalty: optional(deduction),
  byeAllowance: optional(deduction),
  vacancyScore: optional(score),
  vacancyHandicap: optional(
    z.union(
      [score, oneOf(BY_ITS_SCORE)],
      `must be a whole number from 0 to ${PERFECT_GAME}, or ${BY_ITS_SCORE}`,
    ),
  ),
  points: optional(
    keys({
      game: optional(points),
      series: optional(points),
      bowlerGame: optional(points),
      bowlerSeries: optional(points),
    }),
  ),
};

const rules = keys(RULE_KEYS);

const week = keys({
  date: optional(date),
  results: optional(oneOrMany(path)),
  matches: optional(list(match)),
  absent: optional(oneOrMany(name)),
  substitutes: optional(pairs('each bowler with a team, as in { Di: Pin Pals }', name)),
  position: optional(yesOrNo),
  rollOff: optional(name),
  note: optional(line(500)),
  games: optional(whole(1, MOST_GAMES)),
  prebowled: optional(oneOrMany(path)),
  confirmed: optional(
    z.union([yesOrNo, list(line(LONGEST_FACT))], 'must be true, or a list such as [Ann bowled 17 in game 1]'),
  ),
  rules: optional(rules),
  rerated: optional(pairs('each bowler with an average, as in { Ada: 175 }', score)),
});

export const rosterSchema = keys(ROSTER_KEYS);

export const leagueSchema = keys({
  name,
  heading: optional(
    oneOrMany(line(200)).check(
      z.maxLength(MOST_HEADING_LINES, `must have at most ${MOST_HEADING_LINES} lines`),
    ),
  ),
  games: optional(whole(1, MOST_GAMES)),
  lineup: whole(1, MOST_IN_A_LINEUP),
  scoring: optional(oneOf(...SCORING_SYSTEMS)),
  ...RULE_KEYS,
  enteringAverageGames: optional(whole(0, 1000)),
  maxDrop: optional(score),
  standings: optional(
    keys({ by: optional(oneOf('points', 'percentage')), ties: optional(oneOf('handicap', 'scratch')) }),
  ),
  segments: optional(list(keys({ name, from: weekNumber }))),
  awards: optional(
    keys({ minGames: optional(whole(0, 1000)), substitutes: optional(yesOrNo), onePrize: optional(yesOrNo) }),
  ),
  firstWeek: optional(weekNumber),
  start: optional(date),
  skip: optional(oneOrMany(date)),
  roster: optional(path),
  numbers: optional(pairs('each team with its number, as in { Owls: 1 }', whole(1, 999))),
  results: optional(path),
  entry: optional(oneOf('csv', 'xlsx')),
  paper: optional(oneOf('letter', 'a4')),
  columns: optional(pairs('each heading with a meaning, as in { Namn: Player }', name)),
  sheet: optional(line(100)),
  ...ROSTER_KEYS,
  weeks: optional(list(week)),
});

export type StatedLeague = z.output<typeof leagueSchema>;
export type StatedRules = z.output<typeof rules>;
export type StatedRoster = z.output<typeof rosterSchema>;
