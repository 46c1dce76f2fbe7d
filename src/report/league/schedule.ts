// The season's dates, lanes and team numbers.
import { alphabet, type League, type Match, type Team, type Week } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { firstWeekOf } from '../../league/tables/standings.js';
import { range } from '../../lists.js';
import { namesIn } from '../../text.js';
import { notes, type Report } from '../document.js';
import { figure, minorFigure, minorWord, tableOf, word } from '../table.js';
import { knownMatches } from './matches.js';
import { linked, weekCell } from './pages.js';
import { masthead, teamWord } from './parts.js';

const MOST_LANES_IN_A_TABLE = 7;
const MOST_LANES_ON_A_PHONE = 4;

function stayOf({ joined, left }: Team): string {
  const limits = [joined > 1 && `from week ${joined}`, left < Infinity && `until week ${left}`];
  return limits.some(Boolean) ? ` (${limits.filter(Boolean).join(', ')})` : '';
}

/** Those since the night before. */
export function datesSkippedBefore({ skip, weeks }: League, week: Week): string[] {
  const before = weeks.findLast(({ number, rollOff }) => number < week.number && !rollOff)?.date;
  const isBetween = (date: string) => before !== undefined && before < date && date < (week.date ?? '');
  return week.rollOff ? [] : skip.filter(isBetween).sort();
}

/** A date with no bowling has no week. */
interface Row {
  readonly week?: Week;
  readonly date?: string;
  readonly matches: readonly Match[];
}

export function scheduleReport(season: Season): Report {
  const { league, isPostponed } = season;
  const weeks = league.weeks.map((week) => ({ week, matches: knownMatches(season, week) }));
  const rows = weeks.flatMap(({ week, matches }): Row[] => [
    ...datesSkippedBefore(league, week).map((date) => ({ date, matches: [] })),
    { week, date: week.date, matches },
  ]);
  const lanesOf = ({ lanes }: Match, index: number) => lanes ?? `Match ${index + 1}`;
  const lanes = [...new Set(weeks.flatMap(({ matches }) => matches.map(lanesOf)))].sort(alphabet.compare);
  const pairing = (match: Match) =>
    match.teams.map(({ number }) => number).join(' v ') +
    (match.teams.length === 1 ? ' bye' : '') +
    (isPostponed(match) ? '*' : '');
  const remarkOn = ({ week, matches }: Row) =>
    !week
      ? 'No bowling'
      : [
          league.segments.slice(1).find((segment) => firstWeekOf(league, segment) === week.number)?.name,
          week.rollOff && `Roll-off: ${week.rollOff.name}`,
          week.playoff ?? (week.position ? 'Position round' : matches.length === 0 && 'No matches'),
        ]
          .filter(Boolean)
          .join(', ');

  const parts = Math.max(1, Math.ceil(lanes.length / MOST_LANES_IN_A_TABLE));
  const width = Math.ceil(lanes.length / parts);
  const lanesField = (pair: string, index: number) =>
    (index < MOST_LANES_ON_A_PHONE ? figure : minorFigure)<Row>(
      pair.replace(/^\d/, 'Lanes $&'),
      ({ matches }) =>
        matches.flatMap((match, at) => (lanesOf(match, at) === pair ? pairing(match) : [])).join(', '),
    );
  const tables = range(parts).map((part) =>
    tableOf<Row>(rows, [
      figure('Week', ({ week }) => week && weekCell(week.number)),
      (width > MOST_LANES_ON_A_PHONE - 1 ? minorWord : word)('Date', ({ date }) => date),
      ...lanes.slice(part * width, (part + 1) * width).map(lanesField),
      rows.some(remarkOn) && minorWord('Note', remarkOn),
    ]),
  );
  const key = tableOf<Team>(league.teams, [
    figure('No.', ({ number }) => number),
    word(teamWord(league), (team) => linked(team, stayOf(team))),
    league.teams[0]?.division !== undefined && word('Division', ({ division }) => division),
  ]);
  const hasPostponed = weeks.some(({ matches }) => matches.some(isPostponed));
  const legend = `The first ${teamWord(league).toLowerCase()} starts on the odd lane.`;
  const aboutStars = hasPostponed ? ' A * marks a match that is postponed.' : '';
  const teams = { name: 'Teams', heading: `${teamWord(league)}s`, blocks: [{ ...key, halves: true }] };
  return {
    ...masthead(league, 'Schedule'),
    sections: [{ name: 'Schedule', blocks: [...tables, ...notes(legend + aboutStars)] }, teams],
    data: {
      version: 1,
      league: league.name,
      teams: league.teams.map(({ number, name, division }) => ({ number, name, division: division ?? null })),
      weeks: weeks.map(({ week, matches }) => ({
        week: week.number,
        date: week.date ?? null,
        position: week.position,
        playoff: week.playoff,
        matches: matches.map((match) => ({
          lanes: match.lanes ?? null,
          teams: namesIn(match.teams),
          postponed: isPostponed(match),
        })),
      })),
    },
  };
}
