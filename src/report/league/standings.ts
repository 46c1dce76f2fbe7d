// The standings sheet.
import { isFault } from '../../errors.js';
import type { MatchResult } from '../../league/match-result.js';
import type { League, Week } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { recordsOf } from '../../league/tables/records.js';
import { matchesOfWeek } from '../../league/tables/upcoming.js';
import { range, sum } from '../../numbers.js';
import { notes, type Report, type Section } from '../document.js';
import { figure, minorFigure, rowName, tableOf, word } from '../table.js';
import { bowlersBlocks } from './bowler-tables.js';
import { groupHighsOf, highsOf, highsSection } from './highs.js';
import { remarkOn } from './matches.js';
import { linked } from './pages.js';
import { pairingsOf, weekTitle } from './pairings.js';
import { masthead, pairingOf, pointsCell, seasonAsked, type Sheet, teamWord, weekName } from './parts.js';
import { dropLimit, reratings, rollOffNote, unusualRules } from './rules.js';
import { standingsData } from './standings-data.js';
import { pointsSection, standingsSection } from './team-tables.js';

/** A larger league leaves each game's total to the recap. */
const MOST_TEAMS_WITH_GAMES = 24;

const MOST_TEAMS_ON_TWO_PAGES = 12;

function matchesSection(results: readonly MatchResult[], week: Week, league: League): Section {
  const settled = results.filter((result) => result.settled);
  const rows = settled.flatMap(({ match, sides }) =>
    sides.map((side, index) => ({ match, side, first: index === 0 })),
  );
  type Row = (typeof rows)[number];
  const table = tableOf<Row>(
    rows,
    [
      word('Lanes', ({ match, first }) => (first ? match.lanes : '')),
      rowName(teamWord(league), ({ match, side }) =>
        linked(side.team, match.teams.length === 1 ? ' (bye)' : ''),
      ),
      ...range(rows.length > MOST_TEAMS_WITH_GAMES ? 0 : week.games).map((game) =>
        minorFigure<Row>(`G${game + 1}`, ({ side }) => side.totals[game]),
      ),
      figure('Series', ({ side }) => (side.totals.length > 0 ? sum(side.totals) : '')),
      figure('Points', ({ side }) => pointsCell(side.won)),
    ],
    ({ first }) => first,
  );
  const remarks = settled.map(
    (result) => remarkOn(result) && `${pairingOf(result.match)}: ${remarkOn(result)}`,
  );
  return {
    name: 'Matches',
    heading: `Matches of week ${week.number}${week.rules.handicap ? ', with handicap' : ''}`,
    blocks: [{ ...table, halves: true }, ...notes(...remarks, rollOffNote(week))],
  };
}

const nextWeekSection = (season: Season, week: Week): Section => ({
  name: 'Next week',
  heading: `Next: ${weekTitle(week)}`,
  blocks: pairingsOf(season, week),
});

export function standingsReport(season: Season): Report {
  const { league, week, number, next } = season;
  const records = recordsOf(season);
  const [highs, groupHighs] = [highsOf(season), groupHighsOf(season)];
  const highsShown = [
    ...groupHighs,
    ...highs.filter(({ of }) => (of === 'team' ? !league.singles : groupHighs.length === 0)),
  ];
  const results = week ? matchesOfWeek(season, week) : [];
  const coming = next ?? week;
  const rulesInForce = coming ? [...unusualRules(league, coming), dropLimit(league), reratings(coming)] : [];
  const sections = [
    standingsSection(season),
    week && matchesSection(results, week, league),
    next && nextWeekSection(season, next),
    week && highsSection(highsShown, number, league.teams.length <= MOST_TEAMS_ON_TWO_PAGES),
    {
      name: 'Bowlers',
      heading: week ? `Bowlers, with the games of week ${number}` : 'Bowlers',
      blocks: [
        ...bowlersBlocks(
          season,
          records.filter(({ team, games }) => team !== undefined || games > 0),
          !league.singles,
        ),
        ...notes(rulesInForce.filter(Boolean).join(' ')),
      ],
    },
    pointsSection(season),
  ];
  return {
    ...masthead(league, week ? `Standings: ${weekName(week)}` : `Standings before week ${league.firstWeek}`),
    fit: 'two pages',
    sections: sections.flatMap((section) => section ?? []),
    data: standingsData(season, { records, results, highs, groupHighs }),
  };
}

export const sheet: Sheet = (history, request) => {
  const season = seasonAsked(history, request);
  return isFault(season) ? season : standingsReport(season);
};
