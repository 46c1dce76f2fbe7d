// What a site has published, as it is kept for the next run. Older records have only the points.
import * as z from 'zod/mini';
import { groupBy, sum } from '../../lists.js';
import { scoreText } from '../../read/notation.js';
import { namesIn } from '../../text.js';
import { Directory } from '../file/directory.js';
import type { Side } from '../match-result.js';
import type { League, Match, Week } from '../model.js';
import { isUnpaired } from '../results/position.js';
import { bowledPins } from '../scored-nights.js';
import type { Season } from '../season.js';
import { matchesToCome } from '../tables/upcoming.js';

const bowlerNight = z.object({
  name: z.string(),
  /** Each game's pins, with a letter before those that were not bowled. */
  scores: z.string(),
  handicap: z.nullable(z.number()),
});

const side = z.object({
  team: z.string(),
  points: z.number(),
  /** With handicap. */
  pins: z.optional(z.number()),
  handicap: z.optional(z.number()),
  hasGames: z.optional(z.boolean()),
  bowlers: z.optional(z.array(bowlerNight)),
});

/** What the league file says of a team or a bowler, each figure under its name in words. */
const member = z.object({ name: z.string(), figures: z.record(z.string(), z.number()) });

const pairing = z.object({ teams: z.array(z.string()), lanes: z.optional(z.string()) });

const scheduledWeek = z.object({
  week: z.number(),
  date: z.optional(z.string()),
  /** None for a position round, whose pairs follow the standings. */
  matches: z.array(pairing),
  /** The teams whose match is postponed. */
  postponed: z.array(z.string()),
});

export const publishedSchema = z.object({
  points: z.array(
    z.object({
      week: z.number(),
      /** Only to compare. */
      rules: z.string(),
      matches: z.array(z.array(side)),
    }),
  ),
  /** The next week, where the standings have paired it. */
  positionRound: z.optional(z.object({ week: z.number(), matches: z.array(pairing) })),
  /** The averages that the next week's lane sheets give. */
  laneSheets: z.optional(
    z.object({
      week: z.number(),
      bowlers: z.array(z.object({ name: z.string(), average: z.nullable(z.number()) })),
    }),
  ),
  league: z.optional(
    z.object({
      name: z.string(),
      skip: z.array(z.string()),
      teams: z.array(member),
      bowlers: z.array(member),
      schedule: z.array(scheduledWeek),
    }),
  ),
});

export type Published = z.output<typeof publishedSchema>;
export type PublishedSide = z.output<typeof side>;
export type PublishedPairing = z.output<typeof pairing>;
export type PublishedMember = z.output<typeof member>;

export const NOTHING_PUBLISHED: Published = { points: [] };

const rulesOf = ({ enteringAverageGames, maxDrop }: League, { rules }: Week): string =>
  JSON.stringify({ ...rules, enteringAverageGames, maxDrop });

function sideOf({ team, won, totals, handicap, lineup }: Side): PublishedSide {
  const bowlers = lineup.flatMap(({ bowler, scores, handicap }) => {
    const written = scores.map((score) => (score ? scoreText(score) : '-'));
    return bowler ? { name: bowler.name, scores: written.join(' '), handicap } : [];
  });
  const hasGames = lineup.some((night) => bowledPins(night).length > 0);
  return { team: team.name, points: won, pins: sum(totals), handicap: sum(handicap), hasGames, bowlers };
}

/** A figure of 0 is as good as none. */
function memberOf(name: string, figures: Record<string, number | undefined>): PublishedMember {
  const given = Object.entries(figures).flatMap(([what, figure]) =>
    figure ? [[what, figure] as const] : [],
  );
  return { name, figures: Object.fromEntries(given) };
}

const publishedPairing = ({ teams, lanes }: Match): PublishedPairing => ({ teams: namesIn(teams), lanes });

function leagueOf({ league, isPostponed }: Season): Published['league'] {
  return {
    name: league.name,
    skip: [...league.skip],
    teams: league.teams.map(({ name, number, carried }) =>
      memberOf(name, {
        number,
        'points won before': carried.won,
        'points lost before': carried.lost,
        'pins carried over': carried.pins,
      }),
    ),
    bowlers: league.bowlers.map(({ name, enteringAverage, carried }) =>
      memberOf(name, {
        'entering average': enteringAverage,
        'pins carried over': carried.pins,
        'games carried over': carried.games,
      }),
    ),
    schedule: league.weeks.map(({ number, date, position, matches }) => ({
      week: number,
      date,
      matches: position ? [] : matches.map(publishedPairing),
      postponed: matches
        .filter((match) => match.postponed && isPostponed(match))
        .flatMap(({ teams }) => namesIn(teams)),
    })),
  };
}

export function recordOf(season: Season): Published {
  const points = Array.from(
    groupBy(season.results, ({ week }) => week),
    ([week, own]) => ({
      week: week.number,
      rules: rulesOf(season.league, week),
      matches: own.map(({ sides }) => sides.map(sideOf)),
    }),
  );
  const { next } = season;
  const positionRound =
    next && isUnpaired(next)
      ? { week: next.number, matches: matchesToCome(season, next).map(publishedPairing) }
      : undefined;
  const bowlers = season.league.bowlers.map((bowler) => ({
    name: bowler.name,
    average: season.nextAverageOf(bowler),
  }));
  return {
    points,
    positionRound,
    laneSheets: next && { week: next.number, bowlers },
    league: leagueOf(season),
  };
}

/** The record with each team and bowler under the name that they have now. */
export function underPresentNames(
  { points, positionRound, laneSheets, league: was }: Published,
  league: League,
): Published {
  const teams = new Directory('team', league.teams);
  const bowlers = new Directory('bowler', league.bowlers);
  const team = (name: string) => teams.named(name)?.name ?? name;
  const renamedBowler = <Item extends { name: string }>(item: Item): Item => ({
    ...item,
    name: bowlers.named(item.name)?.name ?? item.name,
  });
  const renamedSide = (each: PublishedSide) => ({
    ...each,
    team: team(each.team),
    bowlers: each.bowlers?.map(renamedBowler),
  });
  const renamedPairing = (match: PublishedPairing) => ({ ...match, teams: match.teams.map(team) });
  return {
    points: points.map((week) => ({ ...week, matches: week.matches.map((sides) => sides.map(renamedSide)) })),
    positionRound: positionRound && { ...positionRound, matches: positionRound.matches.map(renamedPairing) },
    laneSheets: laneSheets && { ...laneSheets, bowlers: laneSheets.bowlers.map(renamedBowler) },
    league: was && {
      ...was,
      teams: was.teams.map((each) => ({ ...each, name: team(each.name) })),
      bowlers: was.bowlers.map(renamedBowler),
      schedule: was.schedule.map((week) => ({
        ...week,
        matches: week.matches.map(renamedPairing),
        postponed: week.postponed.map(team),
      })),
    },
  };
}

/** The record of the site, under the names that hold now, and the one that would replace it. */
export interface Records {
  readonly before: Published;
  readonly now: Published;
}

export const recordsToCompare = (published: Published, season: Season): Records => ({
  before: underPresentNames(published, season.league),
  now: recordOf(season),
});

export const sidesInWeek = ({ points }: Published, number: number): PublishedSide[] =>
  points.find(({ week }) => week === number)?.matches.flat() ?? [];
