// The standings sheet, and the same facts for programs.
import type { MatchResult, Side } from '../../league/match-result.js';
import { hasPlay, type Match, type Week, weekNumbered, WHOLE_SEASON } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { championOf, finalOrderOf } from '../../league/tables/final-order.js';
import { type BowlerRecord, recordsOf } from '../../league/tables/records.js';
import { segmentsBegun, type Standing, standingsOf, winnersOf } from '../../league/tables/standings.js';
import { matchesOfWeek, matchesToCome } from '../../league/tables/upcoming.js';
import { range, sum } from '../../lists.js';
import { namesIn } from '../../text.js';
import { notes, type Report, type Section, strongNotes } from '../document.js';
import { type Field, figure, minorFigure, rowName, tableOf, word } from '../table.js';
import { correctionsSection } from './corrections.js';
import { finalOrderSection, isMoreThanTheTable } from './final-order.js';
import { groupHighsOf, highsData, highsOf, highsSection } from './highs.js';
import { matchData, pairingsOf, remarkOn, verdictOf, weekTitle } from './matches.js';
import { linked } from './pages.js';
import { dataHead, masthead, pairingOf, pointsCell, teamWord, weekName } from './parts.js';
import { dropLimit, reratings, noteOnPlaces, unusualRules } from './rules.js';
import { sinceJoiningNotes } from './since-joining.js';
import { pointsSection, standingsSection } from './team-tables.js';
import { bowlersBlocks } from './team.js';

/** A larger league leaves each game's total to the recap. */
const MOST_TEAMS_WITH_GAMES = 24;

const MOST_TEAMS_ON_TWO_PAGES = 12;

/** Of teams and bowlers together. That is eight teams of five, and a few substitutes. */
const MOST_ROWS_ON_A_PAGE = 51;

function matchesSection(results: readonly MatchResult[], week: Week, season: Season): Section {
  const { league } = season;
  const settled = results.filter((result) => result.settled);
  const rows = settled.flatMap(({ match, sides }) =>
    sides.map((side, at) => ({ ...side, match, first: at === 0 })),
  );
  const games = range(rows.length > MOST_TEAMS_WITH_GAMES ? 0 : week.games);
  const fields: Field<(typeof rows)[number]>[] = [
    word('Lanes', ({ match, first }) => (first ? match.lanes : '')),
    rowName(teamWord(league), ({ match, team }) => linked(team, match.teams.length === 1 ? ' (bye)' : '')),
    ...games.map((game) => minorFigure<Side>(`G${game + 1}`, ({ totals }) => totals[game])),
    figure('Series', ({ totals }) => (totals.length > 0 ? sum(totals) : '')),
    figure('Points', ({ won }) => pointsCell(won)),
  ];
  const table = tableOf(rows, fields, ({ first }) => first);
  const verdicts = settled.flatMap(({ match }) => verdictOf(match, season) ?? []);
  const remarks = settled.map((each) => remarkOn(each) && `${pairingOf(each.match)}: ${remarkOn(each)}`);
  return {
    name: 'Matches',
    heading: `Matches of week ${week.number}${week.rules.handicap ? ', with handicap' : ''}`,
    blocks: [
      { ...table, halves: true },
      ...strongNotes(verdicts.join(' ')),
      ...notes(...remarks, noteOnPlaces(week)),
    ],
  };
}

export function standingsReport(season: Season, corrections: readonly string[] = []): Report {
  const { league, week, number, next } = season;
  const records = recordsOf(season);
  const ofBowlers = highsOf(season, 'bowler');
  const ofTeams = highsOf(season, 'team');
  const groupHighs = groupHighsOf(season);

  const highsShown = [
    ...(groupHighs.length > 0 ? groupHighs : ofBowlers),
    ...(league.singles ? [] : ofTeams),
  ];
  const results = week ? matchesOfWeek(season, week) : [];
  const listed = records.filter(({ team, games }) => team !== undefined || games > 0);
  const coming = next ?? week;
  const rulesInForce = coming ? [...unusualRules(league, coming), dropLimit(league), reratings(coming)] : [];
  const ofTeamsPlaces = [
    isMoreThanTheTable(season) ? finalOrderSection(season) : undefined,
    standingsSection(season, corrections),
  ];
  const matches = week && matchesSection(results, week, season);
  const nextWeek = next && {
    name: 'Next week',
    heading: `Next: ${weekTitle(next)}`,
    blocks: pairingsOf(season, next),
  };
  const highs = week && highsSection(highsShown, season, league.teams.length <= MOST_TEAMS_ON_TWO_PAGES);
  const bowlers = {
    name: 'Bowlers',
    heading: week ? `Bowlers, with the games of week ${number}` : 'Bowlers',
    blocks: [
      ...bowlersBlocks(season, listed, !league.singles),
      ...sinceJoiningNotes(season),
      ...notes(rulesInForce.filter(Boolean).join(' ')),
    ],
  };
  const toPinUp = [...ofTeamsPlaces, nextWeek, bowlers].map(
    (section) => section && { ...section, onFirstPage: true },
  );
  const averagesFit = league.teams.length + listed.length <= MOST_ROWS_ON_A_PAGE;
  const sections = [
    ...(averagesFit ? [...toPinUp, matches, highs] : [...ofTeamsPlaces, matches, nextWeek, highs, bowlers]),
    correctionsSection(corrections),
    pointsSection(season),
  ];
  return {
    ...masthead(league, week ? `Standings: ${weekName(week)}` : `Standings before week ${league.firstWeek}`),
    fit: 'two pages',
    sections: sections.flatMap((section) => section ?? []),
    data: standingsData(season, {
      matches: results.map(matchData),
      outstanding: season.outstanding.map(pairingData),
      bowlers: records.map(bowlerData),
      highs: [...ofBowlers, ...ofTeams].map(highsData),
      groupHighs: groupHighs.map(highsData),
    }),
  };
}

const standingData = ({ team, divisionPlace, ...standing }: Standing) => ({
  team: team.name,
  ...standing,
  number: team.number,
  division: team.division ?? null,
  divisionPlace: team.division === undefined ? null : divisionPlace,
});

function bowlerData({ bowler, team, games, pins, average, ...record }: BowlerRecord) {
  const { nextAverage, nextHandicap, highGame, highSeries, left, points } = record;
  const figures = { games, pins, average, nextAverage, nextHandicap, highGame, highSeries, left, points };
  return { name: bowler.name, team: team?.name ?? null, ...figures };
}

const pairingData = ({ week, lanes, teams }: Match) => ({
  week,
  lanes: lanes ?? null,
  teams: namesIn(teams),
});

/** The other parts of it are what the sheet has worked out already. */
function standingsData(season: Season, parts: object): object {
  const { league, week, number, next } = season;
  const following = weekNumbered(league, number + 1);
  // A week off has no matches, though the sheet looks past it.
  const nextMatches = next && following && hasPlay(following) ? matchesToCome(season, next) : [];
  const tiedIn = (segment = WHOLE_SEASON) =>
    winnersOf(season, segment).flatMap(({ teams }) => (teams.length > 1 ? namesIn(teams) : []));
  return {
    ...dataHead(league, number, week?.date),
    standings: standingsOf(season).map(standingData),
    tiedForFirst: tiedIn(),
    champion: championOf(season)?.name ?? null,
    finalOrder: finalOrderOf(season)?.map(({ team }) => team.name) ?? null,
    segments: segmentsBegun(season).map((segment) => ({
      name: segment.name,
      standings: standingsOf(season, segment).map(standingData),
      tiedForFirst: tiedIn(segment),
    })),
    ...parts,
    nextMatches: nextMatches.map((match) => ({ ...pairingData(match), postponed: match.postponed ?? false })),
  };
}
