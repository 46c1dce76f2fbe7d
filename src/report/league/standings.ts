// The standings sheet.
import { handicapOf } from '../../league/match/averages.js';
import { bestsOf, categoriesOf, type Category, type High, highsOf } from '../../league/tables/highs.js';
import type { Bowler, Rules, Team, Week } from '../../league/model.js';
import { type Season, sidesOf, type Standing, standingsOf, type WeekResult } from '../../league/season.js';
import { range } from '../../numbers.js';
import { averageOf } from '../../scoring/statistics.js';
import {
  type Block,
  type Column,
  figures,
  type Report,
  type Row,
  type Section,
  type Table,
  words,
} from '../document.js';
import { gameColumns, matchData, pairingOf, pointsCell, remarkOn, seriesCells, weekName } from './parts.js';

const MOST_LINES_IN_A_CHART = 8;
const PLOTS_IN_A_CHART = 20;
const MOST_NAMES_IN_A_TIE = 4;

const table = (columns: readonly Column[], rows: readonly Row[]): Table => ({ kind: 'table', columns, rows });

/** Drops a column that says nothing in this league. */
function without({ columns, rows }: Table, heading: string | false): Table {
  const kept = (_: unknown, index: number) => columns[index]?.heading !== heading;
  return table(
    columns.filter(kept),
    rows.map((row) => ({ ...row, cells: row.cells.filter(kept) })),
  );
}

function teamTable(standings: readonly Standing[], { handicap }: Rules): Table {
  const columns = [
    ...figures('Place'),
    ...words('Team'),
    ...figures('Won', 'Lost', 'Unearned', handicap ? 'Pins with handicap' : 'Pins'),
  ];
  const rows = standings.map(({ place, team, won, lost, unearned, pins }) => ({
    cells: [place, team.name, ...[won, lost, unearned].map(pointsCell), pins],
  }));
  return without(table(columns, rows), standings.every(({ unearned }) => unearned === 0) && 'Unearned');
}

/** A large league gets a small plot for each team, since many lines cannot be told apart without colour. */
function charts(standings: readonly Standing[], apart: boolean): Block[] {
  const parts = Math.ceil(standings.length / PLOTS_IN_A_CHART);
  return range(parts).map((part) => {
    const [from, to] = [part * PLOTS_IN_A_CHART, Math.min(standings.length, (part + 1) * PLOTS_IN_A_CHART)];
    return {
      kind: 'chart',
      caption: `Points by week${parts > 1 ? `, places ${from + 1} to ${to}` : ''}`,
      stepName: 'Week',
      apart,
      top: standings[0]?.won ?? 0,
      lines: standings
        .slice(from, to)
        .map(({ team, wonByWeek }) => ({ label: team.name, values: wonByWeek })),
    };
  });
}

function matchesSection({ week, matches }: WeekResult, rules: Rules): Section {
  const rows = matches.flatMap(({ match, sides }) =>
    sides.map(({ team, totals, won }, index) => ({
      cells: [
        index === 0 ? (match.lanes ?? '') : '',
        sides.length === 1 ? pairingOf(match) : team.name,
        ...seriesCells(totals, rules),
        pointsCell(won),
      ],
      opensGroup: index === 0,
    })),
  );
  const notes = matches.flatMap(({ match }): Block[] =>
    remarkOn(match) ? [{ kind: 'note', text: `${pairingOf(match)}: ${remarkOn(match)}` }] : [],
  );
  const columns = [...words('Lanes', 'Team'), ...gameColumns(rules), ...figures('Points')];
  return {
    name: 'Matches',
    heading: `Matches of week ${week.number}${rules.handicap ? ', with handicap' : ''}`,
    blocks: [table(columns, rows), ...notes],
  };
}

function nextWeekSection(week: Week): Section {
  const rows = week.matches.map(({ lanes = '', teams: [first, second] }) => ({
    cells: [lanes, first?.name ?? '', second?.name ?? 'Bye'],
  }));
  return {
    name: 'Next week',
    heading: `Next: ${weekName(week)}`,
    blocks: [table(words('Lanes', 'Team', 'Opponent'), rows)],
  };
}

function bowlersData({ league, weeks, tallyOf, nextAverageOf }: Season, nextWeek: number) {
  const [games, series] = (['game', 'series'] as const).map((span) =>
    bestsOf(sidesOf(weeks), { of: 'bowler', span, withHandicap: false }, league),
  );
  const recordOf = (bowler: Bowler, team?: Team) => {
    const [tally, nextAverage] = [tallyOf(bowler), nextAverageOf(bowler)];
    return {
      name: bowler.name,
      team: team?.name ?? null,
      games: tally.games,
      pins: tally.pins,
      average: averageOf(tally.pins, tally.games),
      nextAverage,
      nextHandicap: nextAverage === null ? null : handicapOf(nextAverage, league),
      highGame: games?.get(bowler.name) ?? null,
      highSeries: series?.get(bowler.name) ?? null,
      left: bowler.left < nextWeek,
    };
  };
  const known = (bowler: Bowler) => bowler.joined <= nextWeek || tallyOf(bowler).games > 0;
  return [
    ...league.teams.flatMap((team) => team.bowlers.filter(known).map((bowler) => recordOf(bowler, team))),
    ...league.substitutes.filter(known).map((bowler) => recordOf(bowler)),
  ];
}

function bowlersSection(bowlers: ReturnType<typeof bowlersData>, { handicap }: Rules): Section {
  const columns = [
    ...words('Team', 'Bowler'),
    ...figures('Games', 'Pins', 'Average', 'High game', 'High series', 'Next avg', 'Next hdcp'),
  ];
  const rows = bowlers.map((each, index) => {
    const opensGroup = each.team !== bowlers[index - 1]?.team;
    const record = [
      each.games,
      each.pins,
      each.average,
      each.highGame,
      each.highSeries,
      each.nextAverage,
      each.nextHandicap,
    ];
    const names = [opensGroup ? (each.team ?? 'Substitutes') : '', each.name + (each.left ? ' (left)' : '')];
    return { cells: [...names, ...record.map((figure) => figure ?? '')], opensGroup };
  });
  return {
    name: 'Bowlers',
    heading: 'Bowlers',
    blocks: [without(table(columns, rows), !handicap && 'Next hdcp')],
  };
}

function highsSection(
  highs: readonly (Category & { week: High[]; season: High[] })[],
  week: number,
): Section {
  const cellsOf = (high: High | undefined) => {
    if (!high) return ['', ''];
    const more = high.names.length - MOST_NAMES_IN_A_TIE;
    return [
      high.pins,
      high.names.slice(0, MOST_NAMES_IN_A_TIE).join(', ') + (more > 0 ? ` and ${more} more` : ''),
    ];
  };
  const rows = highs.flatMap((category) => {
    const label = `${category.of === 'team' ? 'Team ' : ''}${category.withHandicap ? 'handicap' : 'scratch'} ${category.span}`;
    return range(Math.max(category.week.length, category.season.length)).map((place) => ({
      cells: [
        place === 0 ? label.replace(/^./, (letter) => letter.toUpperCase()) : '',
        ...cellsOf(category.week[place]),
        ...cellsOf(category.season[place]),
      ],
      opensGroup: place === 0,
    }));
  });
  const columns = [
    ...words('High'),
    ...figures('Pins'),
    ...words(`Week ${week}`),
    ...figures('Pins'),
    ...words('Season'),
  ];
  return { name: 'Highs', heading: 'High games and series', blocks: [table(columns, rows)] };
}

/** After the season's last week bowled, or before the first. */
export function standingsReport(season: Season, title = season.league.name): Report {
  const { league, weeks } = season;
  const last = weeks.at(-1);
  const week = last?.week.number ?? 0;
  const next = league.weeks[week];
  const standings = standingsOf(season);
  const bowlers = bowlersData(season, week + 1);
  const highs = categoriesOf(league).map((category) => ({
    ...category,
    week: highsOf(sidesOf(weeks.slice(-1)), category, league),
    season: highsOf(sidesOf(weeks), category, league),
  }));
  const chartsApart = standings.length > MOST_LINES_IN_A_CHART;
  const sections = [
    {
      name: 'Standings',
      heading: 'Standings',
      blocks: [teamTable(standings, league), ...(last && !chartsApart ? charts(standings, false) : [])],
    },
    last && matchesSection(last, league),
    next && next.matches.length > 0 && nextWeekSection(next),
    bowlersSection(bowlers, league),
    last && highsSection(highs, week),
    last && chartsApart && { name: 'Charts', blocks: charts(standings, true) },
  ];
  return {
    title,
    subtitle: last ? `Standings: ${weekName(last.week)}` : 'Standings before week 1',
    sections: sections.flatMap((section) => section || []),
    data: {
      version: 1,
      league: league.name,
      week,
      date: last?.week.date ?? null,
      standings: standings.map(({ team, place, won, lost, unearned, pins, wonByWeek }) => ({
        team: team.name,
        place,
        won,
        lost,
        unearned,
        pins,
        wonByWeek,
      })),
      matches: last?.matches.map(matchData) ?? [],
      bowlers,
      highs,
      nextMatches:
        next?.matches.map(({ lanes, teams }) => ({
          lanes: lanes ?? null,
          teams: teams.map(({ name }) => name),
        })) ?? [],
    },
  };
}
