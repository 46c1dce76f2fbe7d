// The stated weeks, each with its rules, its matches and who is absent.
import { nameKey } from '../../read/names.js';
import { quote } from '../../text.js';
import type { Context } from '../faults.js';
import { type Bowler, type Segment, type Team, type Week, WHOLE_SEASON } from '../model.js';
import { checkOrderOfDates, datesOf } from './dates.js';
import { adviceOnName, Directory } from './directory.js';
import { filesOf, resolveMatch, type StatedWeek, type WeekContext, withByesTaken } from './matches.js';
import { changedRules } from './rules.js';
import type { StatedLeague } from './schema.js';
import type { Path, Stated } from './stated.js';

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
