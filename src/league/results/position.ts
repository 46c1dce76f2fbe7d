// Who meets whom in a position round: by the standings beforehand, and by the record once it is bowled.
import { groupBy, inPairs } from '../../lists.js';
import { lanesOf, pairOf } from '../../read/lanes.js';
import type { Player } from '../../read/players.js';
import { namesIn } from '../../text.js';
import { Directory } from '../file/directory.js';
import { entryAt, firstLaneOf, isInLeague, type League, type Match, type Team, type Week } from '../model.js';
import { matchLine } from '../yaml-text.js';

type Pairing = Pick<Match, 'teams' | 'lanes'>;

export const pairedAs = (league: League, week: Week, pairs: readonly Pairing[]): Match[] =>
  pairs.map(({ teams, lanes }, pair) => ({
    week: week.number,
    ...entryAt(week),
    lanes: lanes ?? lanesOf(pair, firstLaneOf(league)),
    teams,
    results: [],
  }));

/** First meets second and third meets fourth, within each division. An odd last team has a bye. */
export function pairedByStandings(league: League, week: Week, ranked: readonly Team[]): Match[] {
  const staying = ranked.filter((team) => isInLeague(team, week.number));
  const pairs = [...groupBy(league.teams, (team) => team.division).keys()].flatMap((division) => {
    const own = staying.filter((team) => team.division === division);
    return inPairs(own).map((teams) => ({ teams }));
  });
  return pairedAs(league, week, pairs);
}

export interface TeamLanes {
  readonly team: Team;
  readonly lanes?: string;
}

/** What a form says before any score is typed. Where it has no Team column, `teamOf` gives a bowler's. */
export const lanesInForm = (
  players: readonly Player[],
  teams: Directory<Team>,
  teamOf?: (name: string) => Team | undefined,
): TeamLanes[] =>
  players.flatMap(({ name, facts }) => {
    const team = teams.named(facts?.team ?? name) ?? teamOf?.(name);
    return team ? { team, lanes: facts?.lanes } : [];
  });

export const linesToPaste = (matches: readonly Pairing[]): string =>
  ['matches:', ...matches.map(({ lanes = '', teams }) => `  ${matchLine(lanes, namesIn(teams))}`)].join('\n');

/** The matches that the Lanes cells of a week's results show; nothing unless they show all, and plainly. */
export function pairedByLanes(league: League, week: Week, rows: readonly TeamLanes[]): Match[] | undefined {
  const onLanes = rows.flatMap(({ team, lanes }) => (lanes ? [{ team, pair: pairOf(lanes) }] : []));
  const pairs = [...groupBy(onLanes, ({ pair }) => pair)].map(([pair, rows]) => ({
    lanes: /^\d+-\d+$/.test(pair) ? pair : undefined,
    teams: [...new Set(rows.map(({ team }) => team))],
  }));
  const paired = pairs.flatMap(({ teams }) => teams);
  const staying = league.teams.filter((team) => isInLeague(team, week.number));
  const eachOnce = paired.length === staying.length && staying.every((team) => paired.includes(team));
  const isPlain = eachOnce && pairs.every(({ teams }) => teams.length <= 2);
  return isPlain ? pairedAs(league, week, pairs) : undefined;
}

export const isUnpaired = (week: Week): boolean => week.position && week.matches.length === 0;
