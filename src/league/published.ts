// The points that were last published, and which of them have moved since.
import * as z from 'zod/mini';
import { groupBy } from '../numbers.js';
import { Directory } from './file/directory.js';
import type { League, Week } from './model.js';
import type { Season } from './season.js';

export const publishedPointsSchema = z.array(
  z.object({
    week: z.number(),
    /** Only to compare. */
    rules: z.string(),
    matches: z.array(z.array(z.object({ team: z.string(), points: z.number() }))),
  }),
);

export type PublishedPoints = z.output<typeof publishedPointsSchema>;

const rulesOf = ({ enteringAverageGames, maxDrop }: League, { rules }: Week): string =>
  JSON.stringify({ ...rules, enteringAverageGames, maxDrop });

export const pointsToPublish = ({ league, results }: Season): PublishedPoints =>
  Array.from(
    groupBy(results, ({ week }) => week),
    ([week, own]) => ({
      week: week.number,
      rules: rulesOf(league, week),
      matches: own.map(({ sides }) => sides.map(({ team, won }) => ({ team: team.name, points: won }))),
    }),
  );

export interface MovedMatch {
  readonly week: number;
  readonly teams: readonly string[];
  readonly before: readonly number[];
  /** None for a team that has no result in that week now. */
  readonly now: readonly (number | undefined)[];
  readonly rulesChanged: boolean;
}

export function movedSince(published: PublishedPoints, { league, results }: Season): MovedMatch[] {
  const directory = new Directory('team', league.teams);
  return published.flatMap(({ week, rules, matches }) => {
    const own = results.filter(({ match }) => match.week === week);
    const points = new Map(own.flatMap(({ sides }) => sides.map(({ team, won }) => [team, won])));
    const rulesChanged = own.some((result) => rulesOf(league, result.week) !== rules);
    return matches.flatMap((sides) => {
      const teams = sides.flatMap(({ team }) => directory.named(team) ?? []);
      const [before, now] = [sides.map((side) => side.points), teams.map((team) => points.get(team))];
      // A team that was renamed without "formerly" cannot be followed.
      const hasMoved = teams.length === sides.length && before.some((each, at) => each !== now[at]);
      return hasMoved ? [{ week, teams: teams.map(({ name }) => name), before, now, rulesChanged }] : [];
    });
  });
}
