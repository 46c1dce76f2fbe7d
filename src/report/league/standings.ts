// The standings sheet, and the same facts for programs.
import { isFault } from '../../errors.js';
import type { MatchResult } from '../../league/match-result.js';
import {
  hasPlay,
  type League,
  type Match,
  type Week,
  weekNumbered,
  WHOLE_SEASON,
} from '../../league/model.js';
import type { Season } from '../../league/season.js';
import type { High } from '../../league/tables/highs.js';
import { type BowlerRecord, recordsOf } from '../../league/tables/records.js';
import {
  championOf,
  segmentsBegun,
  type Standing,
  standingsOf,
  winnersOf,
} from '../../league/tables/standings.js';
import { matchesOfWeek, matchesToCome } from '../../league/tables/upcoming.js';
import { range, sum } from '../../lists.js';
import { namesIn } from '../../text.js';
import { notes, type Report, type Section } from '../document.js';
import { figure, minorFigure, rowName, tableOf, word } from '../table.js';
import { groupHighsOf, type Highs, highsOf, highsSection } from './highs.js';
import { matchData, pairingsOf, remarkOn, weekTitle } from './matches.js';
import { linked } from './pages.js';
import {
  dataHead,
  masthead,
  pairingOf,
  pointsCell,
  seasonAsked,
  type Sheet,
  teamWord,
  weekName,
} from './parts.js';
import { dropLimit, reratings, rollOffNote, unusualRules } from './rules.js';
import { pointsSection, standingsSection } from './team-tables.js';
import { bowlersBlocks } from './team.js';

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

const standingData = ({ team, divisionPlace, ...standing }: Standing) => ({
  team: team.name,
  ...standing,
  number: team.number,
  division: team.division ?? null,
  divisionPlace: team.division === undefined ? null : divisionPlace,
});

function bowlerData(record: BowlerRecord) {
  const {
    bowler,
    team,
    games,
    pins,
    average,
    nextAverage,
    nextHandicap,
    highGame,
    highSeries,
    left,
    points,
  } = record;
  const figures = { games, pins, average, nextAverage, nextHandicap, highGame, highSeries, left, points };
  return { name: bowler.name, team: team?.name ?? null, ...figures };
}

const highData = ({ figure, holders }: High) => ({ pins: figure, names: namesIn(holders) });

const highsData = (highs: Highs) => ({
  ...highs,
  week: highs.week.map(highData),
  season: highs.season.map(highData),
});

const pairingData = ({ week, lanes, teams }: Match) => ({
  week,
  lanes: lanes ?? null,
  teams: namesIn(teams),
});

/** What the sheet has worked out already. */
interface Tables {
  readonly records: readonly BowlerRecord[];
  readonly results: readonly MatchResult[];
  readonly highs: readonly Highs[];
  readonly groupHighs: readonly Highs[];
}

export function standingsData(season: Season, { records, results, highs, groupHighs }: Tables): object {
  const { league, week, number, next } = season;
  const nextMatches = next ? matchesToCome(season, next) : [];
  const following = weekNumbered(league, number + 1);
  const tiedIn = (segment = WHOLE_SEASON) =>
    winnersOf(season, segment).flatMap(({ teams }) => (teams.length > 1 ? namesIn(teams) : []));
  return {
    ...dataHead(league, number, week?.date),
    standings: standingsOf(season).map(standingData),
    tiedForFirst: tiedIn(),
    champion: championOf(season)?.name ?? null,
    segments: segmentsBegun(season).map((segment) => ({
      name: segment.name,
      standings: standingsOf(season, segment).map(standingData),
      tiedForFirst: tiedIn(segment),
    })),
    matches: results.map(matchData),
    outstanding: season.outstanding.map(pairingData),
    bowlers: records.map(bowlerData),
    highs: highs.map(highsData),
    groupHighs: groupHighs.map(highsData),
    // A week off has no matches, though the sheet looks past it.
    nextMatches:
      following && hasPlay(following)
        ? nextMatches.map((match) => ({ ...pairingData(match), postponed: match.postponed ?? false }))
        : [],
  };
}
