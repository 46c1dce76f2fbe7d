// A team's page on the site.
import type { Side } from '../../league/match-result.js';
import { isInLeague, type Team } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import type { BowlerRecord } from '../../league/tables/records.js';
import { currentSegment, type Standing } from '../../league/tables/standings.js';
import { sum } from '../../numbers.js';
import { links, type Report, strongNotes } from '../document.js';
import { figure, minorFigure, minorWord, rowName, tableOf, word } from '../table.js';
import { bowlersBlocks } from './bowler-tables.js';
import { linked, pageOf, weekCell } from './pages.js';
import { knownMatches } from './pairings.js';
import { masthead, outcomeInWords, pointsCell, postponedMark, teamWord } from './parts.js';

function matchesOf(season: Season, team: Team) {
  const sides = new Map(season.results.map(({ match, sides }) => [match, sides]));
  return season.league.weeks.flatMap((week) => {
    const match = knownMatches(season, week).find(({ teams }) => teams.includes(team));
    const side: Side | undefined = match && sides.get(match)?.find((each) => each.team === team);
    return (match ?? (week.position && isInLeague(team, week.number))) ? [{ week, match, side }] : [];
  });
}

function summaryOf(season: Season, team: Team, standing: Standing | undefined): string {
  const number = `${teamWord(season.league)} ${team.number}`;
  if (!standing) return `${number} · Joins in week ${team.joined}`;
  const place = `${currentSegment(season).name}: place ${standing.divisionPlace}${team.division ? ` in ${team.division}` : ''}`;
  return `${number} · ${place}, ${outcomeInWords(standing)}`;
}

/** A team that has not yet joined has no standing. */
export function teamReport(
  season: Season,
  team: Team,
  standing: Standing | undefined,
  records: readonly BowlerRecord[],
): Report {
  const rows = matchesOf(season, team);
  type Row = (typeof rows)[number];
  const matches = tableOf<Row>(rows, [
    figure('Week', ({ week, match }) => weekCell(week.number, match)),
    minorWord('Date', ({ week, match }) => match?.bowled ?? week.date),
    word('Lanes', ({ match }) => match?.lanes),
    rowName('Opponent', ({ match }) => {
      if (!match) return 'Position round';
      const opponent = match.teams.find((other) => other !== team);
      const mark = postponedMark(season, match);
      return opponent ? linked(opponent, mark) : `Bye${mark}`;
    }),
    minorFigure('Series', ({ side }) => (side?.totals.length ? sum(side.totals) : '')),
    figure('Points', ({ side, week }) => {
      if (week === season.next && !side) return 'Next';
      return week.rollOff ? 'Roll-off' : side && pointsCell(side.won);
    }),
  ]);
  const withNextMarked = matches.rows.map((row, at) => ({ ...row, strong: rows[at]?.week === season.next }));
  const members = records.filter((record) => record.team === team);
  const ownPage = links(
    ...members.map(({ bowler }) => ({ text: 'Games and averages', link: pageOf(bowler) })),
  );
  return {
    ...masthead(season.league, team.name),
    sections: [
      {
        name: 'Bowlers',
        heading: team.name,
        blocks: [
          ...strongNotes(summaryOf(season, team, standing)),
          ...(season.league.singles ? [ownPage] : bowlersBlocks(season, members, false)),
        ],
      },
      { name: 'Matches', heading: 'Matches', blocks: [{ ...matches, rows: withNextMarked }] },
    ],
    data: {},
  };
}
