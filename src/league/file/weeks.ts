// The stated weeks, each with its rules, its matches and who is absent.
import { pointsAtStake } from '../../match/rules.js';
import { sum } from '../../numbers.js';
import { nameKey } from '../../read/names.js';
import { quote } from '../../text.js';
import type { Context } from '../faults.js';
import {
  type Bowler,
  isInLeague,
  isRuledOn,
  type League,
  type Match,
  type NamedFile,
  type Segment,
  type Team,
  type Week,
  WHOLE_SEASON,
} from '../model.js';
import { checkOrderOfDates, datesOf } from './dates.js';
import { adviceOnName, Directory } from './directory.js';
import { changedRules } from './rules.js';
import type { StatedLeague } from './schema.js';
import type { Path, Stated } from './values.js';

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

function rollOffOf(
  { rollOff, matches = [] }: StatedWeek,
  path: Path,
  context: WeekContext,
): Segment | undefined {
  if (rollOff === undefined) return undefined;
  const choices = [...context.rules.segments, WHOLE_SEASON];
  const segment = choices.find(({ name }) => nameKey(name) === nameKey(rollOff));
  const refuse = (message: string, hint: string) =>
    context.refuse(context.originOf([...path, 'rollOff']), message, hint);
  if (!segment)
    refuse(
      `there is no segment called ${quote(rollOff)}`,
      `Write one of: ${choices.map(({ name }) => name).join(', ')}.`,
    );
  else if (matches.flatMap(({ teams }) => teams).length < 2)
    refuse('a roll-off needs at least two teams', 'List them under "matches".');
  return segment;
}

/** What a week takes over from the one before, with its own changes. */
function inForce(
  stated: StatedWeek,
  path: Path,
  before: Week | undefined,
  context: WeekContext,
): Pick<Week, 'rules' | 'rerated'> {
  const { firstRules, lineup } = context.rules;
  const rules = before?.rules ?? firstRules;
  const originOf = (within: Path) => context.originOf([...path, 'rules', ...within]);
  const rerated = (stated.rerated ?? []).flatMap(([name, average], at) => {
    const bowler = context.bowler(name, [...path, 'rerated', at]);
    return bowler ? [[bowler, average] as const] : [];
  });
  return {
    rules: stated.rules ? changedRules(rules, { data: stated.rules, originOf }, lineup, context) : rules,
    rerated: new Map([...(before?.rerated ?? []), ...rerated]),
  };
}

function resolveWeek(
  stated: StatedWeek,
  path: Path,
  number: number,
  before: Week | undefined,
  context: WeekContext,
): Week {
  const { originOf } = context;
  const { date, note, games = context.rules.games, position = false, confirmed = false } = stated;
  const { rules, rerated } = inForce(stated, path, before, context);
  const playing = new Set<Team>();
  const matches = (stated.matches ?? []).flatMap((each, at) => {
    const match = resolveMatch(each, [...path, 'matches', at], { number, games, rules }, context);
    for (const team of match.teams) {
      if (playing.has(team))
        context.refuse(
          originOf([...path, 'matches', at]),
          `${team.name} is in two matches in week ${number}`,
          'A team bowls one match a week. Correct one of the two.',
        );
      playing.add(team);
    }
    return match.teams.length > 0 ? [match] : [];
  });
  const absent = (stated.absent ?? []).flatMap((name, at) => {
    const bowler = context.bowler(name, [...path, 'absent', at]);
    return bowler ? [{ bowler, line: originOf([...path, 'absent', at]).line }] : [];
  });
  const substitutes = (stated.substitutes ?? []).flatMap(([name, teamName], at) => {
    const place = [...path, 'substitutes', at];
    const [bowler, team] = [context.bowler(name, place), context.team(teamName, place)];
    return bowler && team ? [{ bowler, team, line: originOf(place).line }] : [];
  });
  const results = filesOf(stated.results, [...path, 'results'], context);
  const prebowled = filesOf(stated.prebowled, [...path, 'prebowled'], context);
  return {
    number,
    line: originOf(path).line,
    date,
    games,
    rules,
    rerated,
    note,
    position,
    confirmed,
    results,
    prebowled,
    rollOff: rollOffOf(stated, path, context),
    matches: stated.rollOff ? matches : withByesTaken(matches, context.teams, number),
    absent,
    substitutes,
  };
}

export function resolveWeeks(
  { data, originOf }: Stated<StatedLeague>,
  rules: WeekContext['rules'],
  members: { readonly teams: readonly Team[]; readonly bowlers: readonly Bowler[] },
  context: Context,
): Week[] {
  function finder<Item extends Team | Bowler>(kind: 'team' | 'bowler', items: readonly Item[]) {
    const directory = new Directory(kind, items);
    return (name: string, path: Path) => {
      const found = directory.find(name);
      const miss = found ? undefined : directory.miss(name);
      if (miss)
        context.refuse(
          originOf(path),
          miss.message,
          [miss.guess, adviceOnName(kind, name, data.roster)].filter(Boolean).join('\n'),
        );
      return found;
    };
  }
  const weekContext = {
    ...context,
    rules,
    teams: members.teams,
    team: finder('team', members.teams),
    bowler: finder('bowler', members.bowlers),
    originOf,
  };
  const dates = datesOf({ data, originOf }, context);
  const weeks: Week[] = [];
  for (const [index, week] of (data.weeks ?? []).entries())
    weeks.push(
      resolveWeek(
        { ...week, date: dates[index] },
        ['weeks', index],
        (data.firstWeek ?? 1) + index,
        weeks.at(-1),
        weekContext,
      ),
    );
  checkOrderOfDates(weeks, originOf([]).file, context);
  return weeks;
}
