// What is still to do to the league file, which `publish` tells the secretary.
import { inPairs } from '../../lists.js';
import { lanesOf } from '../../read/lanes.js';
import { allOf, linesOf, namesIn } from '../../text.js';
import type { RollOff } from '../edit/week-list.js';
import { daysAfter } from '../file/dates.js';
import {
  firstLaneOf,
  hasPlayoffs,
  isUndrawn,
  type League,
  type Segment,
  type Team,
  WHOLE_SEASON,
} from '../model.js';
import { isOver, type Season } from '../season.js';
import { drawOf, isDrawnAs, isNoDraw } from '../tables/draw.js';
import { championOf, finalIn, weekForFirstPlace } from '../tables/final-order.js';
import { firstPlacesOf, partsOf, segmentIsOver } from '../tables/standings.js';
import { inYaml, matchLine } from '../yaml-text.js';

const DAYS_TO_A_ROLL_OFF = 2;
const WEEK_COMMENT = /^\s*# *week (\d+)\b/i;

/** A roll-off that the season needs, as it could be listed. */
export interface RollOffDue extends RollOff {
  readonly why: string;
}

function rollOffFor(
  { league, week, number }: Season,
  of: string,
  teams: readonly Team[],
  why: string,
): RollOffDue {
  const matches = inPairs(namesIn(teams)).map((names, pair) => ({
    lanes: lanesOf(pair, firstLaneOf(league)),
    teams: names,
  }));
  return { of, after: number, date: week?.date && daysAfter(week.date, DAYS_TO_A_ROLL_OFF), matches, why };
}

export const rollOffsNeeded = (season: Season): string[] =>
  rollOffsDue(season).flatMap(({ why, of, after, date, matches }) => [
    why,
    `To roll it off, add these lines to ${season.league.file} right after week ${after}:`,
    `  - rollOff: ${inYaml(of)}`,
    ...(date ? [`    date: ${date} # the day on which it is bowled`] : []),
    '    matches:',
    ...matches.map(({ lanes = '', teams }) => `      ${matchLine(lanes, teams)}`),
  ]);

/** Each first place that is level, or else a split season with several winners, unless its roll-off is still to come. */
export function rollOffsDue(season: Season): RollOffDue[] {
  const { league, number } = season;
  const isPlanned = (segment: Segment) =>
    league.weeks.some((week) => week.rollOff === segment && week.number > number);
  // Playoffs settle the season's first place, though not who has won a segment.
  const isLeftToPlayoffs = (segment: Segment) =>
    segment === WHOLE_SEASON &&
    hasPlayoffs(league) &&
    season.next?.draw !== 'winners' &&
    weekForFirstPlace(season) !== undefined;
  const firstPlaces = firstPlacesOf(season);
  const ties = firstPlaces.filter(
    ({ segment, teams }) => teams.length > 1 && !isPlanned(segment) && !isLeftToPlayoffs(segment),
  );
  if (ties.length > 0)
    return ties.map(({ segment: { name }, teams }) =>
      rollOffFor(season, name, teams, `${name} ends level between ${allOf(namesIn(teams))}.`),
    );
  const isAllOver = !season.next && partsOf(league).every((segment) => segmentIsOver(season, segment));
  if (!isAllOver || championOf(season)) return [];
  const lastSay = weekForFirstPlace(season);
  if (lastSay?.playoff) {
    const { teams } = finalIn(lastSay) ?? {};
    const why = `There is no champion yet, since ${allOf(namesIn(teams ?? []))} ended the final level.`;
    return teams && isOver(season) ? [rollOffFor(season, WHOLE_SEASON.name, teams, why)] : [];
  }
  const winners = [...new Set(firstPlaces.flatMap(({ teams }) => teams))];
  const why = `There is no champion yet, since ${allOf(namesIn(winners))} have each won a part.`;
  return [rollOffFor(season, WHOLE_SEASON.name, winners, why)];
}

/** Why the next round of the playoffs has no matches, and cannot be given them. */
export function whyUndrawn(season: Season): string | undefined {
  const { next } = season;
  if (!next || !isUndrawn(next)) return undefined;
  const drawn = drawOf(season, next);
  const week = `Week ${next.number} (${next.playoff})`;
  if (!drawn) return `${week} has no matches yet.`;
  return isNoDraw(drawn) ? `${week} cannot be drawn, since ${drawn.since}.` : undefined;
}

/** The command changes no league file, so it says what to write. */
export function drawNeeded(season: Season): string[] {
  const { league, next } = season;
  const drawn = next && drawOf(season, next);
  if (!next || !drawn || isNoDraw(drawn)) return [whyUndrawn(season) ?? []].flat();
  if (isDrawnAs(next, drawn)) return [];
  return [
    `In ${league.file}, give week ${next.number} (${next.playoff}) these matches, and publish again:`,
    '    matches:',
    ...drawn.map(({ lanes, teams, ...stakes }) => `      ${matchLine(lanes, teams, stakes)}`),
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
