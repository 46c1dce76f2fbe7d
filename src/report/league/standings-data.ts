// The standings sheet for programs.
import type { MatchResult } from '../../league/match-result.js';
import { hasPlay, type Match, weekNumbered, WHOLE_SEASON } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import type { High } from '../../league/tables/highs.js';
import type { BowlerRecord } from '../../league/tables/records.js';
import {
  championOf,
  segmentsBegun,
  type Standing,
  standingsOf,
  winnersOf,
} from '../../league/tables/standings.js';
import { matchesToCome } from '../../league/tables/upcoming.js';
import type { Highs } from './highs.js';
import { matchData } from './matches.js';
import { dataHead } from './parts.js';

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

const highData = ({ figure, holders }: High) => ({ pins: figure, names: holders.map(({ name }) => name) });

const highsData = (highs: Highs) => ({
  ...highs,
  week: highs.week.map(highData),
  season: highs.season.map(highData),
});

const pairingData = ({ week, lanes, teams }: Match) => ({
  week,
  lanes: lanes ?? null,
  teams: teams.map(({ name }) => name),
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
    winnersOf(season, segment).flatMap(({ teams }) =>
      teams.length > 1 ? teams.map(({ name }) => name) : [],
    );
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
