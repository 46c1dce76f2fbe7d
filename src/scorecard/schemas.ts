// What a valid night is, whether it comes from storage, from a link or from a download's remarks.
import * as z from 'zod/mini';
import { rulesSchema } from '../match/rules.js';
import { nameSchema } from '../read/schemas.js';
import { PERFECT_GAME } from '../scoring/frames.js';
import { BALLS, SCORING_SYSTEMS } from '../scoring/rack.js';
import { KEPT_HEADINGS, MOST_GAMES, MOST_PLAYERS, type NightMatch, type NightPlayer } from './night.js';

const between = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));
export const gameNumber = between(0, MOST_GAMES - 1);
export const scoringSchema = z.enum(SCORING_SYSTEMS);
const score = between(0, PERFECT_GAME);
const flag = z.optional(z.literal(true));
export const few = <Item>(item: z.ZodMiniType<Item>) => z.array(item).check(z.maxLength(MOST_PLAYERS));

export const deliverySchema = z.strictObject({
  player: z.int(),
  game: gameNumber,
  frame: z.int(),
  ball: z.literal(BALLS),
  split: flag,
});

export const playerSchema = z.strictObject({
  name: nameSchema,
  team: z.optional(nameSchema),
  missed: z._default(z.array(gameNumber), []),
  away: flag,
  waitsUntil: z.optional(between(0, 100 * MOST_GAMES)),
  place: z.optional(z.int()),
  average: z.optional(score),
  handicap: z.optional(score),
  absentScore: z.optional(score),
  unfinished: z.optional(z.array(z.strictObject({ game: gameNumber, pins: score }))),
  cells: z.optional(z.array(z.partialRecord(z.enum(KEPT_HEADINGS), z.string()))),
});

const listedBowler = z.strictObject({
  name: nameSchema,
  team: z.optional(nameSchema),
  average: z.optional(score),
  leastAverage: z.optional(score),
  absent: flag,
});

const team = z.strictObject({ name: nameSchema, openPlaces: z.optional(between(0, MOST_PLAYERS)) });

const match = z.strictObject({
  teams: z._default(z.array(team).check(z.maxLength(2)), []),
  games: z.optional(between(1, MOST_GAMES)),
  week: z.optional(z.int().check(z.gte(1))),
  lanes: z.optional(nameSchema),
  lineup: z.optional(between(0, MOST_PLAYERS)),
  rules: z.optional(rulesSchema),
  bowlers: z.optional(z.array(listedBowler)),
});

/** A night without its balls. */
export const lineupSchema = z.strictObject({
  scoring: scoringSchema,
  date: z.optional(z.iso.date()),
  match: z.optional(match),
  players: few(playerSchema),
  game: z._default(gameNumber, 0),
});

/** Release 2 knew a match's teams only from its players. */
export function withTeams<Lineup extends { match?: NightMatch; players: readonly NightPlayer[] }>(
  lineup: Lineup,
): Lineup {
  const { match, players } = lineup;
  if (!match || match.teams.length > 0) return lineup;
  const names = [...new Set(players.flatMap(({ team }) => team ?? []))];
  return { ...lineup, match: { ...match, teams: names.slice(0, 2).map((name) => ({ name })) } };
}
