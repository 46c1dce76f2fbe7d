// The teams of each night, and their totals.
import { groupBy, groupsOf } from '../lists.js';
import { nameKey } from '../read/names.js';
import { teamTotalOf } from '../scoring/handicap.js';
import { meetingsOf } from './meetings.js';
import { counts, hasHandicap, isGiven, type NightLabel, type Score, teamKey } from './scores.js';

/** A team's game or series. */
export interface Total {
  /** Without the empty ones. */
  readonly scores: readonly Score[];
  readonly scratch: number;
  /** Null unless every score in it has a handicap. */
  readonly handicap: number | null;
  readonly withHandicap: number | null;
  /** It has fewer scores than the team has places, or than the opponents have scores. */
  readonly isShort: boolean;
  /** It is short, or an absence has no score, or a game is unfinished. */
  readonly incomplete: boolean;
  /** It is not among the team's best games. */
  readonly dropped: boolean;
}

export interface NightTeam {
  readonly name: string;
  readonly scores: readonly Score[];
  /** By the game's number. */
  readonly games: ReadonlyMap<number, Total>;
  readonly series: Total;
}

/** The teams that shared a pair of lanes or had none, each with its scores of the games in which they did. */
export interface LaneGroup {
  readonly lanes?: string;
  readonly teams: readonly NightTeam[];
  /** They are two teams that met. */
  readonly isMatch: boolean;
}

export interface TeamNight {
  readonly night?: NightLabel;
  /** In the file's order, each with all its games. */
  readonly teams: readonly NightTeam[];
  readonly groups: readonly LaneGroup[];
  readonly withoutTeam: readonly Score[];
}

function totalOf(listed: readonly Score[], isShort = false): Total {
  const scores = listed.filter(isGiven);
  const counted = scores.filter(({ pins }) => pins !== undefined);
  const ofBowlers = counted.map(({ pins = 0, handicap = 0 }) => ({ pins, handicap }));
  const games = groupsOf(counted, ({ night, number }) => `${night.order} ${number}`);
  const ofTeam = games.map(([first]) => ({ pins: 0, handicap: first?.teamHandicap ?? 0 }));
  const { scratch, handicap, total } = teamTotalOf([...ofBowlers, ...ofTeam]);
  const isHandicapped = counted.every(hasHandicap);
  return {
    scores,
    scratch,
    handicap: isHandicapped ? handicap : null,
    withHandicap: isHandicapped ? total : null,
    isShort,
    incomplete: isShort || scores.some(({ pins, game }) => pins === undefined || game?.complete === false),
    dropped: listed.length > 0 && !listed.some(counts),
  };
}

const byGame = (scores: readonly Score[]) => groupBy(scores, ({ number }) => number);

const mostInAGame = (scores: readonly Score[]): number =>
  [...byGame(scores.filter(isGiven)).values()].reduce((most, { length }) => Math.max(most, length), 0);

/** Those who share a place count as one, and a bowler with no score at all has a place of their own. */
function placesListed(scores: readonly Score[]): number {
  const withoutScores = groupsOf(scores, ({ player }) => player).filter((own) => !own.some(isGiven));
  return mostInAGame(scores) + withoutScores.length;
}

/** Each team's places. One that lists more than most teams do has a substitute for its empty row. */
function placesOfTeams(teams: readonly (readonly Score[])[]): Map<string, number> {
  const sizes = groupsOf(teams.map(placesListed), (size) => size);
  const [[usual = 0] = []] = sizes.sort((a, b) => b.length - a.length || (a[0] ?? 0) - (b[0] ?? 0));
  const placesOf = (scores: readonly Score[]) =>
    Math.max(mostInAGame(scores), Math.min(placesListed(scores), usual));
  return new Map(teams.map((scores) => [nameKey(scores[0]?.team ?? ''), placesOf(scores)]));
}

function teamOf(scores: readonly Score[], opponents: readonly Score[], places: number): NightTeam {
  const own = byGame(scores);
  const theirs = byGame(opponents);
  const given = (game: readonly Score[] = []) => game.filter(isGiven).length;
  const isShortIn = (number: number) => given(own.get(number)) < Math.max(places, given(theirs.get(number)));
  const numbers = [...new Set([...own.keys(), ...theirs.keys()])].sort((a, b) => a - b);
  const games = new Map(numbers.map((number) => [number, totalOf(own.get(number) ?? [], isShortIn(number))]));
  const isShort = [...games.values()].some((game) => game.isShort && !game.dropped);
  return { name: scores[0]?.team ?? '', scores, games, series: totalOf(scores.filter(counts), isShort) };
}

/** A team's night, of its parts against each of its opponents. */
function wholeNightOf(scores: readonly Score[], parts: readonly NightTeam[]): NightTeam {
  const games = new Map(parts.flatMap((part) => [...part.games]).sort(([a], [b]) => a - b));
  const isShort = parts.some(({ series }) => series.isShort);
  return { name: scores[0]?.team ?? '', scores, games, series: totalOf(scores.filter(counts), isShort) };
}

/** `scores` are those of one night. */
export function teamNightOf(scores: readonly Score[]): TeamNight {
  const onTeams = scores.filter(({ team }) => team);
  const byTeam = groupBy(onTeams, teamKey);
  const places = placesOfTeams([...byTeam.values()]);
  const groups = meetingsOf(onTeams).map(({ lanes, isMatch, sides }) => {
    const teams = sides.map((own, side) => {
      const opponents = isMatch ? sides[1 - side] : undefined;
      return teamOf(own, opponents ?? [], places.get(nameKey(own[0]?.team ?? '')) ?? 0);
    });
    return { lanes, isMatch, teams };
  });
  const parts = groupBy(
    groups.flatMap(({ teams }) => teams),
    ({ name }) => nameKey(name),
  );
  return {
    night: scores[0]?.night,
    teams: Array.from(byTeam, ([key, own]) => wholeNightOf(own, parts.get(key) ?? [])),
    groups,
    withoutTeam: scores.filter(({ team }) => !team),
  };
}

/** A team over all its nights, or in one squad. */
export interface TeamSeries {
  readonly name: string;
  /** Those that count. */
  readonly games: readonly number[];
  readonly series: number;
  readonly handicapSeries: number | null;
  readonly incomplete: boolean;
  readonly nights: readonly NightTeam[];
}

export function teamSeriesOf(nights: readonly NightTeam[]): TeamSeries {
  const { scratch, withHandicap } = totalOf(nights.flatMap(({ scores }) => scores.filter(counts)));
  const games = nights.flatMap((night) => [...night.games.values()]);
  return {
    name: nights[0]?.name ?? '',
    games: games.flatMap((game) => (game.scores.length > 0 && !game.dropped ? game.scratch : [])),
    series: scratch,
    handicapSeries: withHandicap,
    incomplete: nights.some(({ series }) => series.incomplete),
    nights,
  };
}

export const scoresOfTeam = ({ nights }: TeamSeries): Score[] => nights.flatMap(({ scores }) => scores);

/** Those that its bowlers' rows name. */
export const divisionsOfTeam = (team: TeamSeries): string[] =>
  groupsOf(
    scoresOfTeam(team).flatMap(({ division }) => division ?? []),
    nameKey,
  ).map(([name]) => name);
