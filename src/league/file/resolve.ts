// Ties the names in a league file to its teams and bowlers, and checks the schedule.
import type { Fault } from '../../errors.js';
import { sum } from '../../numbers.js';
import type { Problems } from '../../problems.js';
import { nameKey, nearest } from '../../read/names.js';
import { quote } from '../../text.js';
import {
  type Bowler,
  type League,
  type Match,
  pointsAtStake,
  type Rules,
  type Team,
  type Week,
} from '../model.js';
import type { LeagueFile } from './schema.js';

export type Path = readonly PropertyKey[];
export type LineOf = (path: Path) => number;

type StatedWeek = NonNullable<LeagueFile['weeks']>[number];
type StatedMatch = NonNullable<StatedWeek['matches']>[number];
type StatedBowler = NonNullable<LeagueFile['substitutes']>[number];
type Refuse = (path: Path, message: string, hint: string) => void;

const MOST_SUGGESTIONS = 50;

/** The teams, or the bowlers, by name. */
class Directory<Item extends { readonly name: string }> {
  readonly #items = new Map<string, Item>();
  readonly #unknown = new Set<string>();

  constructor(
    private readonly kind: 'team' | 'bowler',
    private readonly refuse: Refuse,
  ) {}

  add(item: Item, path: Path): Item {
    if (this.#items.has(nameKey(item.name))) {
      this.refuse(
        path,
        `there are two ${this.kind}s called ${quote(item.name)}`,
        'Give each a name of its own, or delete one.',
      );
    }
    this.#items.set(nameKey(item.name), item);
    return item;
  }

  /** A team renamed in one place is one mistake, however many weeks have the old name. */
  find(name: string, path: Path): Item | undefined {
    const item = this.#items.get(nameKey(name));
    if (item || this.#unknown.has(name)) return item;
    const names =
      this.#unknown.add(name).size > MOST_SUGGESTIONS
        ? []
        : [...this.#items.values()].map((each) => each.name);
    const meant = nearest(name, names);
    const hint = meant
      ? `Did you mean ${meant}?`
      : `Add the ${this.kind} to the league, or correct the name wherever it stands.`;
    this.refuse(path, `no ${this.kind} is called ${quote(name)}`, hint);
    return undefined;
  }
}

interface Context {
  readonly rules: Rules;
  readonly teams: Directory<Team>;
  readonly bowlers: Directory<Bowler>;
  readonly refuse: Refuse;
  readonly lineOf: LineOf;
}

const rulesOf = (stated: LeagueFile): Rules => ({
  games: stated.games ?? 3,
  lineup: stated.lineup,
  scoring: stated.scoring ?? 'traditional',
  handicap: stated.handicap,
  enteringAverageGames: stated.enteringAverageGames ?? 3,
  absentPenalty: stated.absentPenalty ?? 10,
  vacancyScore: stated.vacancyScore ?? 120,
  points: { game: stated.points?.game ?? 1, series: stated.points?.series ?? 1 },
});

function resolveMatch(stated: StatedMatch, path: Path, { rules, teams, refuse, lineOf }: Context): Match {
  const { lanes, points, note } = stated;
  const playing = stated.teams.flatMap((name, index) => teams.find(name, [...path, 'teams', index]) ?? []);
  const forfeit = stated.forfeit === undefined ? undefined : teams.find(stated.forfeit, [...path, 'forfeit']);
  const names = stated.teams.join(' and ');
  if (forfeit && playing.length === stated.teams.length && !playing.includes(forfeit)) {
    refuse(
      [...path, 'forfeit'],
      `${forfeit.name} forfeits a match that it is not in`,
      `Name one of ${names}.`,
    );
  }
  if (points && (points.length !== stated.teams.length || sum(points) > pointsAtStake(rules))) {
    refuse(
      [...path, 'points'],
      `these points do not fit the match of ${names}`,
      `Give one figure for each team, and at most ${pointsAtStake(rules)} in all.`,
    );
  } else if (points && !note) {
    refuse(
      [...path, 'points'],
      `the points of ${names} are overridden with no reason given`,
      'Add a note to the match. It is printed on the sheets.',
    );
  }
  return { line: lineOf(path), lanes, teams: playing, forfeit, points, note };
}

function resolveWeek(stated: StatedWeek, index: number, context: Context): Week {
  const { teams, bowlers, refuse, lineOf } = context;
  const path = ['weeks', index];
  const number = index + 1;
  const playing = new Set<Team>();
  const matches = (stated.matches ?? []).map((each, at) => {
    const match = resolveMatch(each, [...path, 'matches', at], context);
    for (const team of match.teams) {
      if (playing.has(team))
        refuse(
          [...path, 'matches', at],
          `${team.name} is in two matches in week ${number}`,
          'A team bowls one match a week. Correct one of the two.',
        );
      playing.add(team);
    }
    return match;
  });
  const absent = (stated.absent ?? []).flatMap((name, at) => {
    const bowler = bowlers.find(name, [...path, 'absent', at]);
    return bowler ? [{ bowler, line: lineOf([...path, 'absent', at]) }] : [];
  });
  const substitutes = (stated.substitutes ?? []).flatMap(([name, teamName], at) => {
    const place = [...path, 'substitutes', at];
    const [bowler, team] = [bowlers.find(name, place), teams.find(teamName, place)];
    return bowler && team ? [{ bowler, team, line: lineOf(place) }] : [];
  });
  const results = (stated.results ?? []).map((file, at) => ({
    path: file,
    line: lineOf([...path, 'results', at]),
  }));
  return { number, line: lineOf(path), date: stated.date, results, matches, absent, substitutes };
}

export function resolveLeague(
  stated: LeagueFile,
  file: string,
  lineOf: LineOf,
  problems: Problems,
): League | Fault {
  const refuse: Refuse = (path, message, hint) =>
    problems.error({ code: 'bad-league-file', file, line: lineOf(path), message, hint });
  const rules = rulesOf(stated);
  const context: Context = {
    rules,
    teams: new Directory('team', refuse),
    bowlers: new Directory('bowler', refuse),
    refuse,
    lineOf,
  };
  const addBowlers = (stated: readonly StatedBowler[] | undefined, path: Path) =>
    (stated ?? []).map(({ name, average, pins = 0, games = 0, joined = 1, left = Infinity }, index) =>
      context.bowlers.add({ name, enteringAverage: average, carried: { pins, games }, joined, left }, [
        ...path,
        index,
      ]),
    );
  const teams = stated.teams.map(({ name, won = 0, lost = 0, pins = 0, bowlers }, index) =>
    context.teams.add(
      { name, carried: { won, lost, pins }, bowlers: addBowlers(bowlers, ['teams', index, 'bowlers']) },
      ['teams', index],
    ),
  );
  const substitutes = addBowlers(stated.substitutes, ['substitutes']);
  const weeks = (stated.weeks ?? []).map((week, index) => resolveWeek(week, index, context));
  return problems.unlessFailed({ ...rules, file, name: stated.name, teams, substitutes, weeks });
}
