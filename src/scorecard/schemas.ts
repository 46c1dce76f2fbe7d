// A night at the lane, as plain data. These schemas check it when it comes from storage, a link or a download.
import * as z from 'zod/mini';
import { placeSchema } from '../match/places.js';
import { rulesSchema } from '../match/rules.js';
import { nameSchema } from '../read/schemas.js';
import { PERFECT_GAME } from '../scoring/frames.js';
import { BALLS, SCORING_SYSTEMS } from '../scoring/rack.js';

export const MOST_PLAYERS = 100;
export const MOST_GAMES = 100;
export const KEPT_HEADINGS = ['Season', 'Week', 'Date', 'Lanes', 'Team', 'Avg', 'Hdcp'] as const;

const between = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));
export const gameNumber = between(0, MOST_GAMES - 1);
export const scoringSchema = z.enum(SCORING_SYSTEMS);
const score = between(0, PERFECT_GAME);
export const flag = z.optional(z.literal(true));
export const few = <Item>(item: z.ZodMiniType<Item>) => z.array(item).check(z.maxLength(MOST_PLAYERS));

/** A ball knows its frame, so that a correction never shifts later balls. Players and games count from 0, and frames from 1. */
export const deliverySchema = z.strictObject({
  player: z.int(),
  game: gameNumber,
  frame: z.int(),
  ball: z.literal(BALLS),
  split: flag,
});

const keptCells = z.partialRecord(z.enum(KEPT_HEADINGS), z.string());

export const playerSchema = z.strictObject({
  name: nameSchema,
  /** The league's spelling, where the scorer has given another. */
  listedAs: z.optional(nameSchema),
  /** For each game that they took over, who had the place until then. */
  replaced: z.optional(placeSchema),
  /** In a match. With no place on it, they are on its bench. */
  team: z.optional(nameSchema),
  /** After a skipped turn, they are not up before the lane has made this much `progress`. */
  waitsUntil: z.optional(between(0, 100 * MOST_GAMES)),
  /** Entered by the scorer, where a league's link has none. */
  average: z.optional(score),
  /** For each game, in a match that has no league's rules to work them out by. */
  handicap: z.optional(score),
  absentScore: z.optional(score),
  /** What the scorer says a game counts for, where it was left unfinished in a match. */
  unfinished: z.optional(z.array(z.strictObject({ game: gameNumber, pins: score }))),
  /** For each game, what its row said in the file that was opened. */
  cells: z.optional(z.array(keptCells)),
});

/** One whom a league's link names: on a team's roster, or with no team among the substitutes. */
export const listedBowler = z.strictObject({
  name: nameSchema,
  team: z.optional(nameSchema),
  /** None for a newcomer, who bowls on the night's own average, or on `leastAverage` if that is more. */
  average: z.optional(score),
  leastAverage: z.optional(score),
  absent: flag,
  /** They stand in for that team. It is said only where a lineup needs some of the team's own. */
  substitute: flag,
  /** The score of each game that they have bowled ahead. */
  prebowled: z.optional(z.array(z.nullable(score))),
});

/** Links of release 4 and before say how many places a short roster leaves open. The roster itself says that too. */
const team = z.strictObject({ name: nameSchema, openPlaces: z.optional(between(0, MOST_PLAYERS)) });

/** A match set up by hand has only teams, games and places. The oldest links have no games, rules or averages. */
const match = z.strictObject({
  /** Two, or one that has no opponents. */
  teams: z._default(z.array(team).check(z.maxLength(2)), []),
  games: z.optional(between(1, MOST_GAMES)),
  week: z.optional(z.int().check(z.gte(1))),
  lanes: z.optional(nameSchema),
  /** How many bowl for a team. */
  lineup: z.optional(between(0, MOST_PLAYERS)),
  rules: z.optional(rulesSchema),
  /** What a vacancy counts for, where there are no rules to say so. */
  vacancyScore: z.optional(score),
  bowlers: z.optional(z.array(listedBowler)),
  /** The rest of the league. Links of release 5 and before lack it, and so do not tell who is new. */
  others: z.optional(z.array(listedBowler)),
  /** The link's date and scoring system. The scorer may change the night's. */
  asLinked: z.optional(z.string()),
});

const lineup = z.strictObject({
  /** None outside a match, and for any players of a match who count for neither team. */
  team: z.optional(nameSchema),
  places: few(placeSchema),
  /** The places in the order of bowling. */
  order: few(z.int()),
});

/** What every version says of a night. */
export const occasionSchema = z.strictObject({
  scoring: scoringSchema,
  date: z.optional(z.iso.date()),
  match: z.optional(match),
  /** The latest game that anybody has begun. */
  game: z._default(gameNumber, 0),
});

/** A night without its balls and its turn. */
export const setUpSchema = z.extend(occasionSchema, {
  players: few(playerSchema),
  /** Those of the match's teams, in its order, and last the one with no team. */
  lineups: few(lineup),
});

/** Who bowls the next ball. Until a game has begun, that is left to the order of bowling. */
export const upSchema = z.optional(nameSchema);

export type Delivery = z.infer<typeof deliverySchema>;
export type FrameAddress = Pick<Delivery, 'player' | 'game' | 'frame'>;
export type KeptCells = z.infer<typeof keptCells>;
export type NightPlayer = z.infer<typeof playerSchema>;
export type ListedBowler = z.infer<typeof listedBowler>;
export type NightMatch = z.infer<typeof match>;
export type Lineup = z.infer<typeof lineup>;
export type SetUp = z.infer<typeof setUpSchema>;
/** The balls are in the order entered. */
export type Night = SetUp & { up?: string; balls: Delivery[] };
