// What is known of a week before it is bowled.
import { isFault } from '../../errors.js';
import { range, sum } from '../../lists.js';
import { teamHandicapOf } from '../../match/rules.js';
import { isGame } from '../../read/players.js';
import { Directory } from '../file/directory.js';
import type { MatchResult } from '../match-result.js';
import {
  type Bowler,
  inLeagueFile,
  isInLeague,
  type Match,
  rosterOf,
  type Team,
  type Week,
} from '../model.js';
import { type BowlerNight, placeGames } from '../results/bowler-nights.js';
import { isUnpaired, pairedByStandings } from '../results/position.js';
import { vacancyOf } from '../results/whole-lineup.js';
import { scoredLineup, type ScoredNight } from '../scored-nights.js';
import type { Season } from '../season.js';
import { currentSegment, standingsOf } from './standings.js';

/** A position round is paired by the standings as they are now. */
export function matchesToCome(season: Season, week: Week): readonly Match[] {
  if (!isUnpaired(week)) return week.matches;
  const inOrder = standingsOf(season, currentSegment(season)).map(({ team }) => team);
  return pairedByStandings(season.league, week, inOrder);
}

/** The roster, any substitutes that the week names, and the vacancies, with averages and no scores. */
export function expectedLineup(season: Season, team: Team, week: Week): ScoredNight[] {
  const { league } = season;
  const origin = inLeagueFile(league, week);
  const standIns = week.substitutes.filter((each) => each.team === team);
  const roster = rosterOf(league, team, week.number);
  const bowlers = [...roster, ...standIns.map(({ bowler }) => bowler)];
  const vacant = range(Math.max(0, league.lineup - bowlers.length));
  const lineup = [
    ...bowlers.map((bowler, place) => ({
      bowler,
      team,
      place,
      substitute: place >= roster.length,
      games: [],
      origin,
    })),
    ...vacant.map((at) => vacancyOf(team, bowlers.length + at, week, origin)),
  ];
  return withAverages(lineup, season, team, week);
}

function withAverages(
  lineup: readonly BowlerNight[],
  { league, averagesFor }: Season,
  team: Team,
  week: Week,
) {
  const inForceOf = averagesFor(week.matches.find(({ teams }) => teams.includes(team)));
  return scoredLineup(lineup, { league, week, inForceOf }).map((night) => ({ ...night, scores: [] }));
}

/** The one that the week's file states, if it has a substitute or another order. */
function lineupToBowl(season: Season, team: Team, week: Week): ScoredNight[] {
  const planned = season.planned.get(week.number)?.get(team);
  const unscored = planned?.map((night) => (night.bowler ? { ...night, games: [] } : night));
  return unscored ? withAverages(unscored, season, team, week) : expectedLineup(season, team, week);
}

/** For each game; nothing for a bowler who has bowled none ahead. */
export function prebowledScores({ league, bowledAhead }: Season, week: Week, bowler: Bowler) {
  const players = bowledAhead.get(week.number) ?? [];
  if (players.length === 0) return undefined;
  const bowlers = new Directory('bowler', league.bowlers);
  const player = players.find(({ name }) => bowlers.named(name) === bowler);
  const placed = player?.games[0] && placeGames(bowler.name, player.games, week.games);
  return placed && !isFault(placed) ? placed.map((game) => (isGame(game) ? game.score : null)) : undefined;
}

const NOTHING_YET = { scratch: [], handicap: [], totals: [], points: [], won: 0, lost: 0, unearned: 0 };

/** Every match of a week, settled or not. */
export function matchesOfWeek(season: Season, week: Week): MatchResult[] {
  const toCome = (match: Match): MatchResult => ({
    match,
    week,
    settled: false,
    postponed: season.isPostponed(match),
    sides: match.teams.map((team) => ({
      ...NOTHING_YET,
      team,
      lineup: lineupToBowl(season, team, week),
      forfeited: range(week.games).map(() => false),
    })),
  });
  const resultOf = (match: Match) => season.results.find((each) => each.match === match);
  return matchesToCome(season, week).map((match) => resultOf(match) ?? toCome(match));
}

type Lineup = readonly ScoredNight[];

interface Strength {
  readonly average: number;
  /** None by difference, while the opponents' average is not known. */
  readonly handicap?: number;
}

/** The figures of a whole lineup; nothing while a bowler has no average, or it is not known who will bowl. */
export function strengthOf(lineup: Lineup, places: number, opponents?: Lineup): Strength | undefined {
  const rules = lineup[0]?.week.rules;
  if (!rules || lineup.length !== places || lineup.some(({ average }) => average === null)) return undefined;
  const average = sum(lineup.map((night) => night.average ?? 0));
  const theirs = opponents && strengthOf(opponents, places)?.average;
  if (rules.handicap?.by === 'difference' && theirs === undefined) return { average };
  const ofBowlers = sum(lineup.map(({ handicap }) => handicap ?? 0));
  return { average, handicap: ofBowlers + teamHandicapOf(average, theirs, rules) };
}

/** Of those on the roster who have bowled most. */
export function usualStrength(season: Season, team: Team): Strength | undefined {
  const { league, next, week = next } = season;
  const when = next && next.number <= team.left ? next : week;
  if (!when || !isInLeague(team, when.number)) return undefined;
  const gamesOf = ({ bowler }: ScoredNight) => (bowler ? season.tallyOf(bowler).games : -1);
  const roster = expectedLineup(season, team, { ...when, substitutes: [] });
  const regulars = roster.toSorted((a, b) => gamesOf(b) - gamesOf(a)).slice(0, league.lineup);
  return strengthOf(regulars, league.lineup);
}
