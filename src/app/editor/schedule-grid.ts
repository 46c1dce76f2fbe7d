// A schedule as a centre hands it out: a line for each week, with the teams' numbers in the order of the lanes. A line
// may begin with its week's number and its date, and headings may stand above them.
import { UsageError } from '../../errors.js';
import type { NewMatch } from '../../league/edit/calendar.js';
import type { Team } from '../../league/model.js';
import { daysOf } from '../../read/dates.js';
import { lanesOf } from '../../read/lanes.js';
import { quote } from '../../text.js';

/** Not the middle of a date such as 2026-09-10. */
const PAIR = /(?<![\d/-]|\d\.)(\d{1,3}|bye) *(?:[-–]|vs?\.?) *(\d{1,3}|bye)(?![\d/-]|\.\d)/gi;
const POSITION_ROUND = /\bpos(?:ition)?\b\.?(?: (?:round|night|week))?.*$/i;
const NO_BOWLING = /\bno (?:bowling|league|play)\b|\b(?:off|closed|holiday|break)\b/i;
/** The playoffs are added to a league apart from its schedule. */
const AFTER_THE_SEASON = /\b(?:(?:semi-?)?finals?|play-?offs?|roll-?offs?|banquet)\b/i;
const LAST_WORDS = /[\s,;|]+\p{L}\D*$/u;
const WEEK_NUMBER = /^(?:(?:week|wk)\.?\s*)?#?(\d{1,3})[.:)]?(?:[\s,;|]+|$)/i;
const HEADINGS = /^(?:\b(?:weeks?|wk|dates?|no|lanes?)\b|\W)+$/i;
const SEPARATORS_AT_THE_ENDS = /^[\s,;|]+|[\s,;|]+$/g;

export interface GridWeek {
  readonly line: string;
  readonly number?: number;
  /** As it is written. */
  readonly date?: string;
  /** Of team numbers, or "bye". None for a position round. */
  readonly pairs: readonly (readonly string[])[];
}

export interface Grid {
  readonly weeks: readonly GridWeek[];
  /** Where its headings name the lanes. */
  readonly firstLane?: number;
}

const isDate = (text: string): boolean => daysOf(text).length > 0;

function numberAndDateIn(front: string): Pick<GridWeek, 'number' | 'date'> | undefined {
  if (front === '') return {};
  const [taken, number] = WEEK_NUMBER.exec(front) ?? [];
  const rest = front.slice(taken?.length ?? 0);
  if (taken && (rest === '' || isDate(rest))) return { number: Number(number), date: rest || undefined };
  return isDate(front) ? { date: front } : undefined;
}

/** `rest` is all that is neither a pair nor the words for a position round. */
function partsOf(line: string) {
  const isPosition = POSITION_ROUND.test(line);
  const pairs = isPosition ? [] : Array.from(line.matchAll(PAIR), (pair) => pair.slice(1));
  const rest = line.replace(POSITION_ROUND, '').replace(PAIR, '').replace(SEPARATORS_AT_THE_ENDS, '');
  return { line, pairs, rest, front: isPosition || pairs.length > 0 ? numberAndDateIn(rest) : undefined };
}

type Line = ReturnType<typeof partsOf>;

/** As in "Nov 27 Thanksgiving", or in "29 Finals". */
const hasNoMatches = ({ line, pairs }: Line): boolean =>
  pairs.length === 0 &&
  (NO_BOWLING.test(line) || AFTER_THE_SEASON.test(line) || isDate(line.replace(LAST_WORDS, '')));

function firstLaneIn({ line, pairs }: Line): number {
  const lanes = pairs.flat().map(Number);
  const [first = 1] = lanes;
  if (lanes.every((lane, at) => lane === first + at)) return first;
  throw new UsageError(`the lanes in ${quote(line)} must follow one another, as in 5-6 7-8`);
}

export function gridOf(text: string): Grid {
  const lines = text.split('\n').flatMap((line) => (line.trim() ? partsOf(line.trim()) : []));
  const isLabelled = ({ front }: Line) => (front?.number ?? front?.date) !== undefined;
  const firstLabelled = lines.findIndex(isLabelled);
  const beginsLate = lines[firstLabelled]?.front?.number === 2;
  // Right above weeks that have numbers or dates, bare pairs are the lanes, unless they may be week 1.
  const isOfLanes = (line: Line, at: number) =>
    line.pairs.length > 0 &&
    (HEADINGS.test(line.rest) || (line.rest === '' && at === firstLabelled - 1 && !beginsLate));
  const ofLanes = lines.filter(isOfLanes);
  const others = lines.filter((line) => !ofLanes.includes(line));
  const firstWeek = others.findIndex(({ front }) => front);
  const weeks = others.flatMap((each, at) => {
    const { line, pairs, front } = each;
    if (front) return { line, pairs, ...front };
    const isATitle = at < firstWeek && pairs.length < 2;
    if (isATitle || hasNoMatches(each)) return [];
    throw new UsageError(
      `cannot read ${quote(line)} as a week. Give pairs of team numbers, such as 1-2 3-4, or "position", or "no bowling". Its number and its date may stand first`,
    );
  });
  return { weeks, firstLane: ofLanes[0] && firstLaneIn(ofLanes[0]) };
}

/** By their own numbers, or else in turn by these. */
export function byNumber({ weeks }: Grid, inTurn: (at: number) => number): Map<number, GridWeek> {
  const numbered = new Map<number, GridWeek>();
  for (const [at, week] of weeks.entries()) {
    if ((week.number === undefined) !== (weeks[0]?.number === undefined))
      throw new UsageError(`give each week its number, or none of them. See ${quote(week.line)}`);
    const number = week.number ?? inTurn(at);
    if (numbered.has(number))
      throw new UsageError(`the schedule has week ${number} twice. See ${quote(week.line)}`);
    numbered.set(number, week);
  }
  return numbered;
}

type Teams = readonly Pick<Team, 'name' | 'number'>[];

/** None for a position round. An odd league's one number that no team has is the bye. */
export function matchesOf({ line, pairs }: GridWeek, teams: Teams, firstLane: number): NewMatch[] {
  const nameOf = (number: string) => teams.find((team) => team.number === Number(number))?.name;
  const unknown = pairs.flat().filter((number) => !nameOf(number) && !/bye/i.test(number));
  if (unknown.length > teams.length % 2)
    throw new UsageError(`no team has the number ${unknown.at(-1)}, in ${quote(line)}`);
  const twice = pairs.flat().find((number, at, all) => nameOf(number) && all.indexOf(number) < at);
  if (twice) throw new UsageError(`team ${twice} stands twice in ${quote(line)}`);
  return pairs.map((pair, at) => ({
    lanes: lanesOf(at, firstLane),
    teams: pair.flatMap((number) => nameOf(number) ?? []),
  }));
}
