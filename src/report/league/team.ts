// A team's page on the site, and the table of bowlers that the standings sheet has too.
import type { Side } from '../../league/match-result.js';
import { isInLeague, type Team } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import type { BowlerRecord } from '../../league/tables/records.js';
import { currentSegment, type Standing } from '../../league/tables/standings.js';
import { range, sum } from '../../lists.js';
import { bowlerHandicapIn, hasBowlerPoints } from '../../match/rules.js';
import { type Block, links, notes, type Report, strongNotes } from '../document.js';
import { keyTo, scoreCell, seriesCell } from '../scores.js';
import { figure, group, minorFigure, minorWord, rowName, tableOf, word } from '../table.js';
import { knownMatches } from './matches.js';
import { linked, pageOf, weekCell } from './pages.js';
import { kindOfWeek, masthead, outcomeInWords, pointsCell, postponedMark, teamWord } from './parts.js';
import { sinceJoiningNotes } from './since-joining.js';

/** More of the last night's games would leave no room for the season. */
const MOST_GAMES_SHOWN = 4;

/** The table, and the key to its marked scores. */
export function bowlersBlocks(season: Season, records: readonly BowlerRecord[], byTeam: boolean): Block[] {
  const { week, nextRules, rulesSoFar } = season;
  const lastNight = ({ nights }: BowlerRecord) => {
    const ofWeek = nights.filter((night) => night.week === week);
    return (ofWeek.find(({ games }) => games.some(Boolean)) ?? ofWeek[0])?.scores ?? [];
  };
  const games = week && week.games <= MOST_GAMES_SHOWN ? range(week.games) : [];
  const stillEntering = records.some(
    ({ average, nextAverage }) => average !== nextAverage && (average !== null || !week),
  );
  const table = tableOf<BowlerRecord>(records, [
    byTeam && group('Team', ({ team }) => (team ? linked(team) : 'Substitutes')),
    word('Bowler', ({ bowler, left }) => linked(bowler, left ? ' (left)' : '')),
    ...games.map((game) =>
      minorFigure<BowlerRecord>(`G${game + 1}`, (record) => scoreCell(lastNight(record)[game])),
    ),
    week && figure('Series', (record) => seriesCell(lastNight(record))),
    minorFigure('Games', ({ games }) => games),
    minorFigure('Pins', ({ pins }) => pins),
    figure('Avg', ({ average }) => average),
    stillEntering && (week ? minorFigure : figure)('Next avg', ({ nextAverage }) => nextAverage),
    bowlerHandicapIn(nextRules) && figure('Next hdcp', ({ nextHandicap }) => nextHandicap),
    minorFigure('Ent. avg', ({ bowler }) => bowler.enteringAverage),
    minorFigure('High game', ({ highGame }) => highGame),
    minorFigure('High series', ({ highSeries }) => highSeries),
    rulesSoFar.some(hasBowlerPoints) && figure('Points', ({ points }) => pointsCell(points)),
  ]);
  return [table, ...notes(keyTo(records.flatMap(lastNight)))];
}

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
export function teamReport(season: Season, team: Team, members: BowlerRecord[], standing?: Standing): Report {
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
      return kindOfWeek(week) ?? (side && pointsCell(side.won));
    }),
  ]);
  const withNextMarked = matches.rows.map((row, at) => ({ ...row, strong: rows[at]?.week === season.next }));
  const ownPage = links(
    ...members.map(({ bowler }) => ({ text: 'Games and averages', link: pageOf(bowler) })),
  );
  const bowlers = season.league.singles
    ? [ownPage]
    : [...bowlersBlocks(season, members, false), ...sinceJoiningNotes(season)];
  const summary = strongNotes(summaryOf(season, team, standing));
  const sections = [
    { name: 'Bowlers', heading: team.name, blocks: [...summary, ...bowlers] },
    { name: 'Matches', heading: 'Matches', blocks: [{ ...matches, rows: withNextMarked }] },
  ];
  return { ...masthead(season.league, team.name), sections, data: {} };
}
