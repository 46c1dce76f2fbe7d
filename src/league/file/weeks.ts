// The stated weeks, each with its rules, its matches and who is absent.
import { sum } from '../../lists.js';
import { pointsAtStake } from '../../match/rules.js';
import { nameKey } from '../../read/names.js';
import { namesIn, quote } from '../../text.js';
import { IN_TEXT, type Part, settingKey } from '../faults.js';
import {
  type Bowler,
  entryAt,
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
import { listInYaml } from '../yaml-text.js';
import { checkOrderOfDates, datesOf } from './dates.js';
import { adviceOnName, Directory } from './directory.js';
import { changedRules } from './rules.js';
import type { StatedLeague } from './schema.js';
import type { Stated } from './values.js';

type StatedWeek = NonNullable<StatedLeague['weeks']>[number];
type StatedMatch = NonNullable<StatedWeek['matches']>[number];

type LeagueSoFar = Omit<League, 'weeks'>;

/** The league, and the way to look up a name that stands in some part of its file. */
interface Context extends LeagueSoFar {
  readonly team: (name: string, part: Part) => Team | undefined;
  readonly bowler: (name: string, part: Part) => Bowler | undefined;
}

function finder<Item extends Team | Bowler>(
  kind: 'team' | 'bowler',
  items: readonly Item[],
  roster?: string,
) {
  const directory = new Directory(kind, items);
  return (name: string, part: Part) => {
    const found = directory.find(name);
    const miss = found ? undefined : directory.miss(name);
    const within = miss && directory.namesWithin(name);
    if (miss && within)
      part.refuse(
        miss.message,
        `Put brackets round a list, and commas between its names, as in: ${listInYaml(within)}`,
        IN_TEXT,
      );
    else if (miss) {
      // A name that is a key, as under "rerated", is corrected by hand.
      const { keyPath = [] } = part.origin;
      const isValue = keyPath.some((key) => key === 'matches' || key === 'absent');
      const suggestions =
        miss.meant && isValue ? [settingKey(`Write ${miss.meant}`, keyPath, miss.meant)] : [];
      part.refuse(miss.message, adviceOnName(kind, { ...miss, name }, roster), {
        topic: 'unknownName',
        suggestions,
      });
    }
    return found;
  };
}

const filesOf = (list: Part, paths: readonly string[] = []): NamedFile[] =>
  paths.map((path, index) => ({ path, ...entryAt(list.at(index).origin) }));

function checkRuling({ teams, points, note }: StatedMatch, part: Part, atStake: number): void {
  const names = teams.join(' and ');
  if (points && (points.length !== teams.length || sum(points) > atStake))
    part.refuse(
      `these points do not fit the match of ${names}`,
      `Give one figure for each team, and at most ${atStake} in all.`,
    );
  else if (points && !note)
    part.refuse(
      `the points of ${names} are overridden with no reason given`,
      'Add a note to the match. It is printed on the sheets.',
    );
}

type WeekTerms = Pick<Week, 'number' | 'games' | 'rules'>;

function resolveMatch({ data, at, origin }: Stated<StatedMatch>, week: WeekTerms, league: Context): Match {
  const named = data.teams.flatMap((name, index) => league.team(name, at('teams', index)) ?? []);
  const forfeit = data.forfeit === undefined ? undefined : league.team(data.forfeit, at('forfeit'));
  const hint = `Name one of ${data.teams.join(' and ')}.`;
  if (forfeit && named.length === data.teams.length && !named.includes(forfeit))
    at('forfeit').refuse(`${forfeit.name} forfeits a match that it is not in`, hint);
  checkRuling(data, at('points'), pointsAtStake({ ...week, places: league.lineup }));
  // A team that has left, or not yet joined, gives its opponent a bye.
  const stays = (team: Team | undefined) => team !== undefined && isInLeague(team, week.number);
  return {
    ...data,
    week: week.number,
    ...entryAt(origin),
    teams: named.filter(stays),
    forfeit: stays(forfeit) ? forfeit : undefined,
    points: data.points?.filter((_, index) => stays(named[index])),
    results: filesOf(at('results'), data.results),
  };
}

/** A team that has joined in mid-season takes a bye, in each week that gives it no match of its own. */
function withByesTaken(stated: readonly Match[], teams: readonly Team[], week: number): Match[] {
  const hasMatch = (team: Team) => stated.some((match) => match.teams.includes(team));
  const waiting = teams.filter((team) => team.joined > 1 && isInLeague(team, week) && !hasMatch(team));
  const byes = stated.filter((match) => match.teams.length === 1 && !isRuledOn(match));
  return stated.map((match) => {
    const newcomer = waiting[byes.indexOf(match)];
    return newcomer ? { ...match, teams: [...match.teams, newcomer] } : match;
  });
}

function resolveMatches({ data, at }: Stated<StatedWeek>, week: WeekTerms, league: Context): Match[] {
  const playing = new Set<Team>();
  const hint = 'A team bowls one match a week. Correct one of the two.';
  const matches = (data.matches ?? []).flatMap((stated, index) => {
    const part = at('matches', index);
    const match = resolveMatch({ ...part, data: stated }, week, league);
    for (const team of match.teams) {
      if (playing.has(team)) part.refuse(`${team.name} is in two matches in week ${week.number}`, hint);
      playing.add(team);
    }
    return match.teams.length > 0 ? match : [];
  });
  return (data.rollOff ?? data.playoff) ? matches : withByesTaken(matches, league.teams, week.number);
}

function rollOffOf({ rollOff, matches = [] }: StatedWeek, part: Part, league: Context): Segment | undefined {
  if (rollOff === undefined) return undefined;
  const choices = [...league.segments, WHOLE_SEASON];
  const segment = choices.find(({ name }) => nameKey(name) === nameKey(rollOff));
  const hint = `Write one of: ${namesIn(choices).join(', ')}.`;
  if (!segment) part.refuse(`there is no segment called ${quote(rollOff)}`, hint);
  else if (matches.flatMap(({ teams }) => teams).length < 2)
    part.refuse('a roll-off needs at least two teams', 'List them under "matches".', IN_TEXT);
  return segment;
}

const TO_BE_A_PLAYOFF = 'Add "playoff" to the week, with a name such as Finals.';

function checkStakes({ data: { playoff, matches = [] }, at }: Stated<StatedWeek>, league: Context): void {
  const taken = new Set<number>();
  for (const [index, { decides, semiFinal, teams }] of matches.entries()) {
    if (decides === undefined && !semiFinal) continue;
    const part = at('matches', index);
    const places = decides === undefined ? [] : [decides, decides + 1];
    const twice = places.find((place) => taken.has(place));
    if (playoff === undefined)
      part.refuse('only a match of a playoff can decide places', TO_BE_A_PLAYOFF, IN_TEXT);
    else if (teams.length < 2) part.refuse('a bye cannot decide anything', 'Give the team its opponent.');
    else if (semiFinal && decides)
      part.refuse('a semi-final decides no place itself', 'Take "decides" or "semiFinal" out.', IN_TEXT);
    else if (places.some((place) => place > league.teams.length))
      part.refuse(
        `there is no place ${places.at(-1)} among ${league.teams.length} teams`,
        'Give the place that its winner takes.',
      );
    else if (twice)
      part.refuse(
        `two matches of one week decide place ${twice}`,
        'A match gives its loser the place after that of its winner.',
      );
    for (const place of places) taken.add(place);
  }
}

function checkPlayoff(stated: Stated<StatedWeek>, league: Context): void {
  const { playoff, rollOff, position, draw, othersBowl } = stated.data;
  if (playoff !== undefined && (rollOff ?? position))
    stated
      .at('playoff')
      .refuse(
        'a playoff cannot also be a roll-off or a position round',
        'Take one of the two keys out.',
        IN_TEXT,
      );
  if (playoff === undefined && (draw ?? othersBowl))
    stated.at(draw ? 'draw' : 'othersBowl').refuse('only a playoff is drawn', TO_BE_A_PLAYOFF, IN_TEXT);
  checkStakes(stated, league);
}

/** A week takes over the rules and the re-ratings of the one before, with its own changes. */
function resolveWeek(stated: Stated<StatedWeek>, before: Week | undefined, league: Context): Week {
  const { data, at } = stated;
  checkPlayoff(stated, league);
  const rerated = new Map(before?.rerated);
  for (const [index, [name, average]] of (data.rerated ?? []).entries()) {
    const bowler = league.bowler(name, at('rerated', index));
    if (bowler) rerated.set(bowler, average);
  }
  const rules = before?.rules ?? league.firstRules;
  const terms = {
    number: before ? before.number + 1 : league.firstWeek,
    games: data.games ?? league.games,
    rules: data.rules ? changedRules(rules, { ...at('rules'), data: data.rules }, league.lineup) : rules,
  };
  return {
    ...data,
    ...terms,
    ...entryAt(stated.origin),
    rerated,
    position: data.position ?? false,
    confirmed: data.confirmed || [],
    matches: resolveMatches(stated, terms, league),
    absent: (data.absent ?? []).flatMap((name, index) => {
      const bowler = league.bowler(name, at('absent', index));
      return bowler ? { bowler, ...entryAt(at('absent', index).origin) } : [];
    }),
    substitutes: (data.substitutes ?? []).flatMap(([name, teamName], index) => {
      const part = at('substitutes', index);
      const bowler = league.bowler(name, part);
      const team = league.team(teamName, part);
      return bowler && team ? { bowler, team, ...entryAt(part.origin) } : [];
    }),
    results: filesOf(at('results'), data.results),
    prebowled: filesOf(at('prebowled'), data.prebowled),
    rollOff: rollOffOf(data, at('rollOff'), league),
  };
}

export function resolveWeeks(stated: Stated<StatedLeague>, league: LeagueSoFar): Week[] {
  const { data, at } = stated;
  const context = {
    ...league,
    team: finder('team', league.teams, data.roster),
    bowler: finder('bowler', league.bowlers, data.roster),
  };
  const dates = datesOf(stated);
  const weeks: Week[] = [];
  for (const [index, week] of (data.weeks ?? []).entries()) {
    const dated = { ...at('weeks', index), data: { ...week, date: dates[index] } };
    weeks.push(resolveWeek(dated, weeks.at(-1), context));
  }
  checkOrderOfDates(weeks, at('weeks'));
  return weeks;
}
