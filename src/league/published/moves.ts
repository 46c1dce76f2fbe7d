// All that was published and has moved, in few lines: first the causes that are known, then what follows from them.
import * as z from 'zod/mini';
import { groupsOf } from '../../lists.js';
import { allOf, keyInWords, listOf, parseJson, pointsText, possessive } from '../../text.js';
import {
  type Published,
  type PublishedMember,
  type PublishedPairing,
  type PublishedSide,
  type Records,
  sidesInWeek,
} from './record.js';

const MOST_LINES_OF_A_KIND = 8;
const MOST_NAMES_IN_A_LINE = 4;

const RULE_CHANGED =
  'A changed rule is the cause. To change it only from some week on, put it back, and add "rules: { ... }" to that week.';

function firstFew(lines: readonly string[]): string[] {
  const more = lines.length - MOST_LINES_OF_A_KIND;
  return more > 1 ? [...lines.slice(0, MOST_LINES_OF_A_KIND), `and ${more} more like these`] : [...lines];
}

/** "week 2", "weeks 2 and 5" or "weeks 2 to 9". */
function weeksIn(numbers: readonly number[]): string {
  const weeks = [...new Set(numbers)].sort((a, b) => a - b);
  const runOn = weeks.length > 2 && weeks.every((week, at) => week === (weeks[0] ?? 0) + at);
  return `week${weeks.length > 1 ? 's' : ''} ${runOn ? `${weeks[0]} to ${weeks.at(-1)}` : allOf(weeks.map(String))}`;
}

function figuresMoved(
  before: readonly PublishedMember[] = [],
  now: readonly PublishedMember[] = [],
): string[] {
  const present = new Map(now.map(({ name, figures }) => [name, figures]));
  return before.flatMap(({ name, figures: was }) => {
    const is = present.get(name) ?? was;
    return Object.keys({ ...was, ...is })
      .filter((what) => was[what] !== is[what])
      .map((what) => `${possessive(name)} ${what}: ${was[what] ?? 'none'} is now ${is[what] ?? 'none'}`);
  });
}

const scheduledIn = ({ league }: Published, number: number) =>
  league?.schedule.find(({ week }) => week === number);

function datesMoved({ before, now }: Records): string[] {
  const moved = (before.league?.schedule ?? []).flatMap(({ week, date: was }) => {
    const is = scheduledIn(now, week)?.date;
    return was && is && was !== is ? { week, was, is } : [];
  });
  const [first] = moved;
  if (!first) return [];
  const weeks = weeksIn(moved.map(({ week }) => week));
  const example = `${moved.length > 1 ? `week ${first.week}'s ` : ''}${first.was} is now ${first.is}`;
  const isSkipped = now.league?.skip.includes(first.was) && !before.league?.skip.includes(first.was);
  const wasBowled = sidesInWeek(before, first.week).length > 0 ? ', though it was already bowled' : '';
  return [`The date of ${weeks}: ${example}${isSkipped ? `, since it was added to "skip"${wasBowled}` : ''}`];
}

function areSamePairings(one: readonly PublishedPairing[], other: readonly PublishedPairing[] = []): boolean {
  const inWords = (matches: readonly PublishedPairing[]) =>
    matches
      .map(({ teams, lanes }) => JSON.stringify([lanes, teams.toSorted()]))
      .sort()
      .join();
  return inWords(one) === inWords(other);
}

/** The position round that is still to come, if the standings now give it other pairs or lanes. */
export function pairedAnew({ before: { positionRound: was }, now: { positionRound: is } }: Records) {
  return was && is && was.week === is.week && !areSamePairings(was.matches, is.matches) ? is : undefined;
}

function matchesMoved({ before, now }: Records): string[] {
  const moved = (before.league?.schedule ?? []).filter(
    ({ week, matches }) => matches.length > 0 && !areSamePairings(matches, scheduledIn(now, week)?.matches),
  );
  return moved.length > 0 ? [`The opponents or lanes of ${weeksIn(moved.map(({ week }) => week))}`] : [];
}

/** The names of the rules that are not what they were when some week was published. */
function rulesMoved({ before, now }: Records): string[] {
  const parsed = (rules: string) => parseJson(z.record(z.string(), z.unknown()), rules) ?? {};
  const keys = before.points.flatMap(({ week, rules }) => {
    const was = parsed(rules);
    const is = parsed(now.points.find((each) => each.week === week)?.rules ?? rules);
    return Object.keys({ ...was, ...is }).filter(
      (key) => JSON.stringify(was[key]) !== JSON.stringify(is[key]),
    );
  });
  return [...new Set(keys)].map(keyInWords);
}

/** One team's part in one week, as it was and as it is. */
interface SidePair {
  readonly week: number;
  readonly was: PublishedSide;
  readonly is: PublishedSide;
}

const pairsOfSides = ({ before, now }: Records): SidePair[] =>
  before.points.flatMap(({ week, matches }) => {
    const sides = sidesInWeek(now, week);
    return matches.flat().flatMap((was) => {
      const is = sides.find(({ team }) => team === was.team);
      return is ? { week, was, is } : [];
    });
  });

/** An absent score follows the average, and so is no cause of its own. */
const asTyped = (scores: string | undefined): string => scores?.replace(/a\d+/g, 'A') ?? 'no scores';

function scoresMoved({ week, was, is }: SidePair): string[] {
  if (!was.bowlers) return [];
  const names = new Set([...was.bowlers, ...(is.bowlers ?? [])].map(({ name }) => name));
  return [...names].flatMap((name) => {
    const scoresIn = ({ bowlers }: PublishedSide) =>
      asTyped(bowlers?.find((each) => each.name === name)?.scores);
    return scoresIn(was) === scoresIn(is)
      ? []
      : `Week ${week}, ${name}: ${scoresIn(was)} is now ${scoresIn(is)}`;
  });
}

interface Move {
  readonly week: number;
  readonly name: string;
  readonly was?: number | null;
  readonly is?: number | null;
}

/** Where the bowlers have none of their own, the team's. */
function handicapsIn({ week, was, is }: SidePair): Move[] {
  const ofBowlers = (was.bowlers ?? []).flatMap(({ name, handicap }) => {
    const present = is.bowlers?.find((each) => each.name === name);
    return present && present.handicap !== handicap
      ? { week, name, was: handicap, is: present.handicap }
      : [];
  });
  return ofBowlers.length > 0 ? ofBowlers : [{ week, name: was.team, was: was.handicap, is: is.handicap }];
}

/** One line for all, with each one's first move. */
function inOneLine(what: string, all: readonly Move[]): string[] {
  const moves = all.filter(({ was, is }) => was !== undefined && was !== is);
  const firsts = groupsOf(moves, ({ name }) => name).flatMap(([first]) => first ?? []);
  const areOfOneWeek = moves.every(({ week }) => week === moves[0]?.week);
  const examples = firsts.map(
    ({ week, name, was, is }) =>
      `${name} (${was ?? 'none'} is now ${is ?? 'none'}${areOfOneWeek ? '' : ` in week ${week}`})`,
  );
  const weeks = weeksIn(moves.map(({ week }) => week));
  return moves.length > 0 ? [`${what} in ${weeks}: ${listOf(examples, MOST_NAMES_IN_A_LINE)}`] : [];
}

function pointsMoved({ before, now }: Records): string[] {
  const known = now.league?.teams.map(({ name }) => name) ?? [];
  return before.points.flatMap(({ week, matches }) => {
    const points = new Map(sidesInWeek(now, week).map(({ team, points }) => [team, pointsText(points)]));
    return matches.flatMap((sides) => {
      const teams = sides.map(({ team }) => team);
      const was = sides.map((side) => pointsText(side.points)).join('-');
      const is = teams.map((team) => points.get(team));
      // A team that was renamed without "formerly" cannot be followed.
      if (!teams.every((team) => known.includes(team)) || was === is.join('-')) return [];
      const change = is.includes(undefined) ? 'no longer counts' : `is now ${is.join('-')}`;
      return `Week ${week}, ${teams.join(' v ')}: ${was} ${change}`;
    });
  });
}

const under = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];

const PRINT_AGAIN = "That week's lane sheets must be printed again";

/** New pairs say more than new averages do. */
function laneSheetsMoved(records: Records): string[] {
  const round = pairedAnew(records);
  if (round)
    return under(
      `Week ${round.week} is a position round, and is now paired anew. ${PRINT_AGAIN}:`,
      round.matches.map(({ lanes, teams }) => (lanes ? `Lanes ${lanes}: ` : '') + teams.join(' v ')),
    );
  const { laneSheets: was } = records.before;
  const { laneSheets: is } = records.now;
  if (!was || was.week !== is?.week) return [];
  const moves = was.bowlers.flatMap(({ name, average }) => {
    const present = is.bowlers.find((bowler) => bowler.name === name);
    return present ? { week: was.week, name, was: average, is: present.average } : [];
  });
  return inOneLine('Averages', moves).map((line) => `${line}. ${PRINT_AGAIN}.`);
}

export function movesOf(records: Records): string[] {
  const { before, now } = records;
  const pairs = pairsOfSides(records);
  const rules = rulesMoved(records);
  const pins = pairs.map(({ week, was, is }) => ({ week, name: was.team, was: was.pins, is: is.pins }));
  const effects = [...inOneLine('Handicaps', pairs.flatMap(handicapsIn)), ...inOneLine('Team pins', pins)];
  const points = pointsMoved(records);
  const isRuleToBlame = rules.length > 0 && effects.length + points.length > 0;
  return [
    ...under('What was published before has changed:', [
      ...firstFew(figuresMoved(before.league?.teams, now.league?.teams)),
      ...datesMoved(records),
      ...matchesMoved(records),
      ...(rules.length > 0 ? [`The rule for ${allOf(rules)}`] : []),
      ...firstFew(figuresMoved(before.league?.bowlers, now.league?.bowlers)),
      ...firstFew(pairs.flatMap(scoresMoved)),
      ...effects,
    ]),
    ...under('Points that were published before have changed:', firstFew(points)),
    ...(isRuleToBlame ? [RULE_CHANGED] : []),
    ...laneSheetsMoved(records),
  ];
}

/** Those of weeks that were published as bowled, and of the figures that they rest on. A schedule may change freely until then. */
export function movesInWhatWasBowled({ before, now }: Records): string[] {
  const wasBowled = ({ week }: { week: number }) => sidesInWeek(before, week).length > 0;
  const league = before.league && { ...before.league, schedule: before.league.schedule.filter(wasBowled) };
  return before.points.length === 0
    ? []
    : movesOf({ before: { ...before, league }, now }).filter((line) => line !== RULE_CHANGED);
}

/** For the standings: new pairs, each published score that has changed, and the points that have moved. */
export function correctionsOf(records: Records): string[] {
  const round = pairedAnew(records);
  const ofPairs = round ? [`Week ${round.week} is paired anew, so earlier lane sheets are wrong`] : [];
  return [...ofPairs, ...pairsOfSides(records).flatMap(scoresMoved), ...pointsMoved(records)];
}
