// What a valid league file is.
import * as z from 'zod/mini';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { DRAWS, MOST_GAMES } from '../model.js';
import { ALL_RULES, schemasOf, WEEKLY_RULES } from '../rules/index.js';
import {
  date,
  either,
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
  points,
  tidy,
  whole,
  yesOrNo,
} from './values.js';

/** What is confirmed may name every bowler of a night. */
const LONGEST_FACT = 10_000;
const MOST_CARRIED = 10_000_000;
const MOST_HEADING_LINES = 5;

const weekNumber = whole(1, 1000);
const score = whole(0, PERFECT_GAME);
const path = line(1000);

export const BOWLER_KEYS = {
  name,
  formerly: optional(oneOrMany(name)),
  surname: optional(name),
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
  decides: optional(whole(1, 999)),
  semiFinal: optional(yesOrNo),
  postponed: optional(yesOrNo),
  bowled: optional(date),
  results: optional(oneOrMany(path)),
});

const rules = keys(schemasOf(WEEKLY_RULES));

const week = keys({
  date: optional(date),
  results: optional(oneOrMany(path)),
  matches: optional(list(match)),
  absent: optional(oneOrMany(name)),
  substitutes: optional(pairs('each bowler with a team, as in { Di: Pin Pals }', name)),
  position: optional(yesOrNo),
  rollOff: optional(name),
  playoff: optional(name),
  draw: optional(oneOf(...DRAWS)),
  othersBowl: optional(yesOrNo),
  note: optional(line(500)),
  games: optional(whole(1, MOST_GAMES)),
  prebowled: optional(oneOrMany(path)),
  confirmed: optional(
    either(yesOrNo, list(line(LONGEST_FACT)), 'true, or a list such as [Ann bowled 17 in game 1]'),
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
  ...schemasOf(ALL_RULES),
  segments: optional(list(keys({ name, from: weekNumber }))),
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
