// A season is one fold over its matches in the order bowled. Every table is a question put to the result.
import type { Fault } from '../errors.js';
import { groupsOf, sum } from '../lists.js';
import type { Rules } from '../match/rules.js';
import type { Player } from '../read/players.js';
import { badLeagueFile } from './faults.js';
import { type MatchResult, nightsIn, scoreMatch } from './match-result.js';
import {
  type Bowler,
  hasPlay,
  inLeagueFile,
  isForPlaces,
  isSetApart,
  isWhollyPostponed,
  type League,
  type Match,
  type Tally,
  type Week,
} from './model.js';
import type { PlannedLineups } from './planned-lineups.js';
import type { BowledMatch } from './results/index.js';
import { averageInForce, type AverageOf, bowledPins } from './scored-nights.js';

const BETWEEN_TWO_WEEKS = 0.5;

type DatedMatch = Pick<BowledMatch, 'match' | 'week'>;

/** The date on which a match was bowled, if the league has dates. */
export const dayOf = ({ match, week }: DatedMatch): string | undefined => match.bowled ?? week.date;

/** Weeks keep the order of the file. Another day falls on the week of its date, or between two. */
function positionOf({ weeks }: League, { match: { bowled }, week }: DatedMatch): number {
  if (!bowled || bowled === week.date) return week.number;
  const before = weeks.findLast(({ date }) => date !== undefined && date <= bowled);
  return before?.date === bowled ? before.number : (before?.number ?? 0) + BETWEEN_TWO_WEEKS;
}

/** The matches of each day, earliest first, which is the order in which averages move. */
function matchesByDay<Each extends DatedMatch>(league: League, matches: readonly Each[]): Each[][] {
  const position = (each: Each) => positionOf(league, each);
  const dateBetweenWeeks = (each: Each) => (Number.isInteger(position(each)) ? '' : `${each.match.bowled}`);
  const inOrder = matches.toSorted(
    (a, b) => position(a) - position(b) || dateBetweenWeeks(a).localeCompare(dateBetweenWeeks(b)),
  );
  return groupsOf(inOrder, (each) => `${position(each)} ${dateBetweenWeeks(each)}`);
}

/** A match bowled on another day has no known place beside a week that has no date. */
export function* undatedWeeks(league: League, bowled: readonly BowledMatch[]): Generator<Fault> {
  for (const each of bowled) {
    const position = positionOf(league, each);
    if (Number.isInteger(position)) continue;
    const nextDated = league.weeks.find(({ number, date }) => number > position && date)?.number ?? Infinity;
    const unplaced = bowled.find(
      ({ week, match }) => !match.bowled && week.number > position && week.number < nextDated,
    );
    if (!unplaced) continue;
    const message = `this match was bowled on ${each.match.bowled}, but week ${unplaced.week.number} has no date to compare that with`;
    const hint = 'Give each week that is bowled its date.';
    yield badLeagueFile(inLeagueFile(league, each.match), message, hint);
  }
}

/** Each bowler's pins and games, with what was carried over. */
class Tallies {
  readonly #tallies = new Map<Bowler, Tally>();

  constructor(private readonly league: League) {}

  add(results: readonly MatchResult[]): this {
    for (const night of nightsIn(results)) {
      if (!night.bowler) continue;
      const { pins, games } = this.of(night.bowler);
      const bowled = bowledPins(night);
      this.#tallies.set(night.bowler, { pins: pins + sum(bowled), games: games + bowled.length });
    }
    return this;
  }

  of(bowler: Bowler): Tally {
    return this.#tallies.get(bowler) ?? bowler.carried;
  }

  readonly inForceOf: AverageOf = (bowler) => averageInForce(bowler, this.of(bowler), this.league);
}

/** Added up when first asked for. A site has a season for each past week's page, which asks for no average. */
function talliesOnDemand(league: League, results: readonly MatchResult[]): () => Tallies {
  let tallies: Tallies | undefined;
  return () => (tallies ??= new Tallies(league).add(results));
}

/** All the matches of one day are bowled on the averages from before it. */
export function playSeason(league: League, bowled: readonly BowledMatch[]): MatchResult[] {
  const tallies = new Tallies(league);
  return matchesByDay(league, bowled).flatMap((day) => {
    const results = day.map((each) => scoreMatch(each, tallies.inForceOf, league));
    tallies.add(results);
    return results;
  });
}

/** All that is known: the league with each position round as it was bowled, and what was played. */
export interface History {
  readonly league: League;
  /** The weeks that count, in order. */
  readonly weeks: readonly Week[];
  readonly results: readonly MatchResult[];
  /** By the number of a week still to come, those who have pre-bowled for it. */
  readonly bowledAhead: ReadonlyMap<number, readonly Player[]>;
  readonly planned: PlannedLineups;
}

/** The averages in force on the day of a match, whether or not it has been bowled. */
export function averagesOnDayOf({ league, results }: History, wanted: DatedMatch): AverageOf {
  const days = matchesByDay<DatedMatch>(league, [...results, wanted]);
  const before = new Set(
    days
      .slice(
        0,
        days.findIndex((day) => day.includes(wanted)),
      )
      .flat(),
  );
  const isStillPostponed = wanted.match.postponed && !wanted.match.bowled;
  return new Tallies(league).add(results.filter((result) => isStillPostponed || before.has(result)))
    .inForceOf;
}

/** The season as it stands after one week. */
export interface Season extends History {
  /** The last week that counts; none before the first. */
  readonly week?: Week;
  /** Its number, or that of the week before the first. */
  readonly number: number;
  /** The next week with anything to bowl. */
  readonly next?: Week;
  /** Those of the next week, or else the last in force. */
  readonly nextRules: Rules;
  /** Those of each week that counts; before the first, its own. */
  readonly rulesSoFar: readonly Rules[];
  /** The results that count for more than averages: all but those of roll-offs and playoffs. */
  readonly contested: readonly MatchResult[];
  /** Postponed from before then, and not yet made up. */
  readonly outstanding: readonly Match[];
  /** Outstanding, or put off ahead of its week. */
  readonly isPostponed: (match: Match) => boolean;
  readonly tallyOf: (bowler: Bowler) => Tally;
  /** In force on the next night. */
  readonly nextAverageOf: AverageOf;
  /** In force when this match comes to be bowled. A make-up counts all that is bowled before it, in any week. */
  readonly averagesFor: (match: Match | undefined) => AverageOf;
}

export function seasonAfter(history: History, upTo = Infinity): Season {
  const { league } = history;
  const weeks = history.weeks.filter(({ number }) => number <= upTo);
  const week = weeks.at(-1);
  const number = week?.number ?? league.firstWeek - 1;
  const results = history.results.filter(({ match }) => match.week <= number);
  const played = new Set(history.results.map(({ match }) => match));
  const next = league.weeks.find((each) => each.number > number && hasPlay(each) && !isWhollyPostponed(each));
  const outstanding = league.weeks
    .filter((each) => each.number < (next?.number ?? Infinity))
    .flatMap(({ matches }) => matches.filter((match) => !played.has(match) && isSetApart(match)));

  const nextRules = (next ?? week)?.rules ?? league.firstRules;
  const tallies = talliesOnDemand(league, results);
  // A later week's match that was bowled early has moved the averages already.
  const early = history.results.filter(
    ({ match }) => match.week > number && match.bowled && match.bowled < (next?.date ?? ''),
  );
  const inForce = early.length > 0 ? talliesOnDemand(league, [...results, ...early]) : tallies;
  const nextAverageOf: AverageOf = (bowler) => inForce().inForceOf(bowler);
  const beforeMakeUp = ({ bowled }: Match) =>
    history.results.filter((result) => !bowled || (dayOf(result) ?? '') < bowled);
  return {
    league,
    weeks,
    results,
    bowledAhead: history.bowledAhead,
    planned: history.planned,
    contested: results.filter((result) => !isForPlaces(result.week)),
    week,
    number,
    next,
    nextRules,
    rulesSoFar: week ? weeks.map(({ rules }) => rules) : [nextRules],
    outstanding,
    isPostponed: (match) => outstanding.includes(match) || (match.postponed === true && !played.has(match)),
    tallyOf: (bowler) => tallies().of(bowler),
    nextAverageOf,
    averagesFor: (match) =>
      match && outstanding.includes(match)
        ? new Tallies(league).add(beforeMakeUp(match)).inForceOf
        : nextAverageOf,
  };
}

/** Every match that is listed has been bowled. */
export const isOver = ({ week, next, outstanding }: Season): boolean =>
  week !== undefined && !next && outstanding.length === 0;
