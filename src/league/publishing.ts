// What `publish` tells the secretary: the points that have moved, and what is still to do to the league file.
import * as z from 'zod/mini';
import { groupBy, inPairs } from '../lists.js';
import { lanesOf } from '../read/lanes.js';
import { allOf, linesOf, namesIn } from '../text.js';
import { daysAfter } from './file/dates.js';
import { Directory } from './file/directory.js';
import { firstLaneOf, type League, type Segment, type Team, type Week, WHOLE_SEASON } from './model.js';
import type { Season } from './season.js';
import { championOf, partsOf, segmentIsOver, winnersOf } from './tables/standings.js';
import { inYaml, matchLine } from './yaml-text.js';

export const publishedPointsSchema = z.array(
  z.object({
    week: z.number(),
    /** Only to compare. */
    rules: z.string(),
    matches: z.array(z.array(z.object({ team: z.string(), points: z.number() }))),
  }),
);

type PublishedPoints = z.output<typeof publishedPointsSchema>;

const rulesOf = ({ enteringAverageGames, maxDrop }: League, { rules }: Week): string =>
  JSON.stringify({ ...rules, enteringAverageGames, maxDrop });

export const pointsToPublish = ({ league, results }: Season): PublishedPoints =>
  [...groupBy(results, ({ week }) => week)].map(([week, own]) => ({
    week: week.number,
    rules: rulesOf(league, week),
    matches: own.map(({ sides }) => sides.map(({ team, won }) => ({ team: team.name, points: won }))),
  }));

const RULE_CHANGED =
  'A changed rule is the cause. To change it only from some week on, put it back, and add "rules: { ... }" to that week.';

export function pointsMovedSince(published: PublishedPoints, { league, results }: Season): string[] {
  const directory = new Directory('team', league.teams);
  const moves = published.flatMap(({ week, rules, matches }) => {
    const own = results.filter(({ match }) => match.week === week);
    const points = new Map(own.flatMap(({ sides }) => sides.map(({ team, won }) => [team, won])));
    const rulesChanged = own.some((result) => rulesOf(league, result.week) !== rules);
    return matches.flatMap((sides) => {
      const teams = sides.flatMap(({ team }) => directory.named(team) ?? []);
      const [before, now] = [sides.map((side) => side.points), teams.map((team) => points.get(team))];
      // A team that was renamed without "formerly" cannot be followed.
      const hasMoved = teams.length === sides.length && before.some((each, at) => each !== now[at]);
      const change = now.includes(undefined) ? 'no longer counts' : `is now ${now.join('-')}`;
      const line = `  Week ${week}, ${namesIn(teams).join(' v ')}: ${before.join('-')} ${change}`;
      return hasMoved ? { line, rulesChanged } : [];
    });
  });
  const advice = moves.some(({ rulesChanged }) => rulesChanged) ? [RULE_CHANGED] : [];
  const lines = moves.map(({ line }) => line);
  return lines.length > 0 ? ['Points that were published before have changed:', ...lines, ...advice] : [];
}

const DAYS_TO_A_ROLL_OFF = 2;
const WEEK_COMMENT = /^\s*# *week (\d+)\b/i;

function linesToRollOff({ league, week, number }: Season, name: string, teams: readonly Team[]): string[] {
  const matches = inPairs(namesIn(teams)).map((names, pair) =>
    matchLine(lanesOf(pair, firstLaneOf(league)), names),
  );
  const date = week?.date && daysAfter(week.date, DAYS_TO_A_ROLL_OFF);
  return [
    `To roll it off, add these lines to ${league.file} right after week ${number}:`,
    `  - rollOff: ${inYaml(name)}`,
    ...(date ? [`    date: ${date} # the day on which it is bowled`] : []),
    '    matches:',
    ...matches.map((match) => `      ${match}`),
  ];
}

/** Each first place that is level, or else a split season with several winners, unless its roll-off is still to come. */
export function rollOffsNeeded(season: Season): string[] {
  const { league, number } = season;
  const isPlanned = (segment: Segment) =>
    league.weeks.some((week) => week.rollOff === segment && week.number > number);
  const firstPlaces = partsOf(league).flatMap((segment) =>
    winnersOf(season, segment).map(({ teams }) => ({ segment, teams })),
  );
  const ties = firstPlaces.filter(({ segment, teams }) => teams.length > 1 && !isPlanned(segment));
  if (ties.length > 0)
    return ties.flatMap(({ segment: { name }, teams }) => [
      `${name} ends level between ${allOf(namesIn(teams))}.`,
      ...linesToRollOff(season, name, teams),
    ]);
  const isAllOver = !season.next && partsOf(league).every((segment) => segmentIsOver(season, segment));
  if (!isAllOver || championOf(season)) return [];
  const winners = [...new Set(firstPlaces.flatMap(({ teams }) => teams))];
  return [
    `There is no champion yet, since ${allOf(namesIn(winners))} have each won a part.`,
    ...linesToRollOff(season, WHOLE_SEASON.name, winners),
  ];
}

/** A week's number is its place in the list, so one that is put in leaves the later comments behind. */
export function staleWeekComment({ file, weeks }: League, text: string): string[] {
  const lines = Array.from(linesOf(text), ({ content }) => content);
  for (const { number, line } of weeks) {
    const [comment, stated] = WEEK_COMMENT.exec(lines[line - 2] ?? '') ?? [];
    if (comment && Number(stated) !== number)
      return [
        `In ${file}, "${comment.trim()}" on line ${line - 1} stands above week ${number}. Correct it and the later ones: the sheets and the files go by the true numbers.`,
      ];
  }
  return [];
}
