// A stated match to one between known teams.
import { pointsAtStake } from '../../match/rules.js';
import { sum } from '../../numbers.js';
import type { Context } from '../faults.js';
import {
  type Bowler,
  isInLeague,
  isRuledOn,
  type League,
  type Match,
  type NamedFile,
  type Team,
  type Week,
} from '../model.js';
import type { StatedLeague } from './schema.js';
import type { Path, Stated } from './stated.js';

export type StatedWeek = NonNullable<StatedLeague['weeks']>[number];
type StatedMatch = NonNullable<StatedWeek['matches']>[number];

export interface WeekContext extends Context {
  readonly rules: Pick<League, 'games' | 'lineup' | 'firstRules' | 'segments'>;
  readonly teams: readonly Team[];
  readonly team: (name: string, path: Path) => Team | undefined;
  readonly bowler: (name: string, path: Path) => Bowler | undefined;
  readonly originOf: Stated<unknown>['originOf'];
}

export const filesOf = (paths: readonly string[] = [], at: Path, { originOf }: WeekContext): NamedFile[] =>
  paths.map((path, index) => ({ path, line: originOf([...at, index]).line }));

function checkRuling(
  { teams, points, note }: StatedMatch,
  path: Path,
  atStake: number,
  context: WeekContext,
): void {
  const { originOf } = context;
  const [at, names] = [[...path, 'points'], teams.join(' and ')];
  if (points && (points.length !== teams.length || sum(points) > atStake))
    context.refuse(
      originOf(at),
      `these points do not fit the match of ${names}`,
      `Give one figure for each team, and at most ${atStake} in all.`,
    );
  else if (points && !note)
    context.refuse(
      originOf(at),
      `the points of ${names} are overridden with no reason given`,
      'Add a note to the match. It is printed on the sheets.',
    );
}

export function resolveMatch(
  stated: StatedMatch,
  path: Path,
  week: Pick<Week, 'number' | 'games' | 'rules'>,
  context: WeekContext,
): Match {
  const { lanes, note, postponed, bowled } = stated;
  const named = stated.teams.flatMap((name, index) => context.team(name, [...path, 'teams', index]) ?? []);
  const forfeit =
    stated.forfeit === undefined ? undefined : context.team(stated.forfeit, [...path, 'forfeit']);
  if (forfeit && named.length === stated.teams.length && !named.includes(forfeit))
    context.refuse(
      context.originOf([...path, 'forfeit']),
      `${forfeit.name} forfeits a match that it is not in`,
      `Name one of ${stated.teams.join(' and ')}.`,
    );
  checkRuling(stated, path, pointsAtStake({ ...week, places: context.rules.lineup }), context);
  // A team that has left, or not yet joined, gives its opponent a bye.
  const stays = (team: Team | undefined) => team !== undefined && isInLeague(team, week.number);
  return {
    week: week.number,
    line: context.originOf(path).line,
    lanes,
    teams: named.filter(stays),
    forfeit: stays(forfeit) ? forfeit : undefined,
    points: stated.points?.filter((_, index) => stays(named[index])),
    note,
    postponed,
    bowled,
    results: filesOf(stated.results, [...path, 'results'], context),
  };
}

/** A team that has joined in mid-season takes a bye, in each week that gives it no match of its own. */
export function withByesTaken(stated: readonly Match[], teams: readonly Team[], week: number): Match[] {
  const waiting = teams.filter(
    (team) =>
      team.joined > 1 && isInLeague(team, week) && !stated.some((match) => match.teams.includes(team)),
  );
  return stated.map((match) => {
    const newcomer = match.teams.length === 1 && !isRuledOn(match) ? waiting.shift() : undefined;
    return newcomer ? { ...match, teams: [...match.teams, newcomer] } : match;
  });
}
