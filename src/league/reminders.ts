// What the secretary has still to do to the league file, though nothing in it is wrong.
import { range } from '../numbers.js';
import { lanesOf } from '../read/lanes.js';
import { allNamesOf, linesOf } from '../text.js';
import { daysAfter } from './file/dates.js';
import { firstLaneOf, type League, type Segment, type Team, WHOLE_SEASON } from './model.js';
import type { Season } from './season.js';
import { championOf, segmentIsOver, winnersOf } from './tables/winners.js';
import { inYaml, matchLine } from './yaml-text.js';

const DAYS_TO_A_ROLL_OFF = 2;
const WEEK_COMMENT = /^\s*# *week (\d+)\b/i;

function linesToRollOff({ league, week, number }: Season, name: string, teams: readonly Team[]): string[] {
  const matches = range(Math.ceil(teams.length / 2)).map((pair) =>
    matchLine(
      lanesOf(pair, firstLaneOf(league)),
      teams.slice(2 * pair, 2 * pair + 2).map((team) => team.name),
    ),
  );
  return [
    `To roll it off, add these lines to ${league.file} right after week ${number}:`,
    `  - rollOff: ${inYaml(name)}`,
    ...(week?.date
      ? [`    date: ${daysAfter(week.date, DAYS_TO_A_ROLL_OFF)} # the day on which it is bowled`]
      : []),
    '    matches:',
    ...matches.map((match) => `      ${match}`),
  ];
}

/** Each first place that is level, or else a split season with several winners, unless its roll-off is still to come. */
export function rollOffsNeeded(season: Season): string[] {
  const { league, number } = season;
  const isPlanned = (segment: Segment) =>
    league.weeks.some((week) => week.rollOff === segment && week.number > number);
  const parts = league.segments.length > 0 ? league.segments : [WHOLE_SEASON];
  const ties = parts.flatMap((segment) =>
    winnersOf(season, segment).flatMap(({ teams }) =>
      teams.length > 1 && !isPlanned(segment)
        ? [
            `${segment.name} ends level between ${allNamesOf(teams)}.`,
            ...linesToRollOff(season, segment.name, teams),
          ]
        : [],
    ),
  );
  const isAllOver = !season.next && parts.every((segment) => segmentIsOver(season, segment));
  if (ties.length > 0 || !isAllOver || championOf(season)) return ties;
  const winners = [
    ...new Set(parts.flatMap((segment) => winnersOf(season, segment).flatMap(({ teams }) => teams))),
  ];
  return [
    `There is no champion yet, since ${allNamesOf(winners)} have each won a part.`,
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
