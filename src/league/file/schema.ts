// What a valid league file is. Every value arrives as text, so that a team called 300 or No stays one.
import * as z from 'zod/mini';
import { nameSchema } from '../../read/schemas.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { SCORING_SYSTEMS } from '../../scoring/rack.js';
import { CONTROL } from '../../text.js';

const MOST_GAMES = 10;
const MOST_IN_A_LINEUP = 10;
const MOST_CARRIED = 10_000_000;

const tidy = <Value>(change: (value: unknown) => unknown, schema: z.ZodMiniType<Value>) =>
  z.pipe(z.transform(change), schema);

/** A key with nothing after it is as good as left out. */
const optional = <Value>(schema: z.ZodMiniType<Value>) =>
  z.optional(tidy((value) => (value === '' || value === null ? undefined : value), z.optional(schema)));

const text = (what: string, isValid: (value: string) => boolean) =>
  z.string(`must be ${what}`).check(z.trim(), z.refine(isValid, `must be ${what}`));

const whole = (least: number, most: number) =>
  z.pipe(
    text(
      `a whole number from ${least} to ${most}`,
      (value) => /^\d+$/.test(value) && +value >= least && +value <= most,
    ),
    z.transform(Number),
  );

/** Quarters are exact in binary, so points add up with no rounding. */
const points = z.pipe(
  text('a number of points, such as 2 or 2.5', (value) => /^\d{1,6}(?:\.(?:0|5|25|75)0*)?$/.test(value)),
  z.transform(Number),
);

const yesOrNo = z.pipe(
  text('true or false', (value) => /^(?:true|false|yes|no)$/i.test(value)),
  z.transform((value) => /^[ty]/i.test(value)),
);

const date = text(
  'a date written as year-month-day, such as 2026-09-10',
  (value) => z.iso.date().safeParse(value).success,
);
const line = (most: number) =>
  text(
    `one line of at most ${most} characters`,
    (value) => value !== '' && value.length <= most && !CONTROL.test(value),
  );
const name = z.pipe(z.string('must be a name').check(z.trim()), nameSchema);

const list = <Item>(item: z.ZodMiniType<Item>) => z.array(item, 'must be a list');
const oneOrMany = <Item>(item: z.ZodMiniType<Item>) =>
  tidy((value) => (typeof value === 'string' ? [value] : value), list(item));

/** The message for an unknown key is the list of known ones, from which the nearest is suggested. */
const keys = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => {
  const known = Object.keys(shape).join(', ');
  return z.strictObject(shape, {
    error: ({ code }) => (code === 'unrecognized_keys' ? known : `must hold keys and values (${known})`),
  });
};

const bowler = tidy(
  (value) => (typeof value === 'string' ? { name: value } : value),
  keys({
    name,
    average: optional(whole(0, PERFECT_GAME)),
    pins: optional(whole(0, MOST_CARRIED)),
    games: optional(whole(0, MOST_CARRIED)),
    joined: optional(whole(1, 1000)),
    left: optional(whole(1, 1000)),
  }).check(
    z.refine(
      ({ pins, games }) =>
        (pins === undefined) === (games === undefined) && (pins ?? 0) <= PERFECT_GAME * (games ?? 0),
      `needs both pins and games, with at most ${PERFECT_GAME} pins a game`,
    ),
  ),
);

const team = keys({
  name,
  won: optional(points),
  lost: optional(points),
  pins: optional(whole(0, MOST_CARRIED)),
  bowlers: optional(list(bowler)),
});

const match = keys({
  lanes: optional(line(20)),
  teams: oneOrMany(name).check(
    z.refine(({ length }) => length === 1 || length === 2, 'must name two teams, or one for a bye'),
  ),
  forfeit: optional(name),
  points: optional(oneOrMany(points)),
  note: optional(line(200)),
});

/** As pairs, because a record would lose a bowler called __proto__. */
const bowlersForTeams = tidy(
  (value) => (typeof value === 'object' && value && !Array.isArray(value) ? Object.entries(value) : null),
  z.array(z.tuple([name, name]), 'must pair each bowler with a team, as in { Di: Pin Pals }'),
);

const week = keys({
  date: optional(date),
  results: optional(oneOrMany(line(1000))),
  matches: optional(list(match)),
  absent: optional(oneOrMany(name)),
  substitutes: optional(bowlersForTeams),
});

export const leagueSchema = keys({
  name,
  games: optional(whole(1, MOST_GAMES)),
  lineup: whole(1, MOST_IN_A_LINEUP),
  scoring: optional(z.enum(SCORING_SYSTEMS, `must be one of ${SCORING_SYSTEMS.join(', ')}`)),
  handicap: optional(
    keys({
      basis: whole(0, PERFECT_GAME),
      percent: tidy(
        (value) => (typeof value === 'string' ? value.replace(/ ?%$/, '') : value),
        whole(0, 200),
      ),
      max: optional(whole(0, PERFECT_GAME)),
      negative: optional(yesOrNo),
    }),
  ),
  enteringAverageGames: optional(whole(0, 1000)),
  absentPenalty: optional(whole(0, PERFECT_GAME)),
  vacancyScore: optional(whole(0, PERFECT_GAME)),
  points: optional(keys({ game: optional(points), series: optional(points) })),
  teams: list(team).check(z.minLength(1, 'must list at least one team')),
  substitutes: optional(list(bowler)),
  weeks: optional(list(week)),
});

export type LeagueFile = z.output<typeof leagueSchema>;
export const isDate = (value: string): boolean => date.safeParse(value).success;
