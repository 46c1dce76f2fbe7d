// A week's file that says something else than the league does.
import type { Fault } from '../../errors.js';
import { groupBy } from '../../numbers.js';
import { daysOf } from '../../read/dates.js';
import { pairOf } from '../../read/lanes.js';
import { type Facts, type Played, playedBy } from '../../read/players.js';
import { doubt, TO_CONFIRM } from '../faults.js';
import type { Side } from '../match/result.js';
import { isSetApart, type Week } from '../model.js';
import type { CheckedSeason } from './check.js';

const couldBeDate = (cell: string, date = ''): boolean => daysOf(cell).some((day) => date.endsWith(day));

/** The week that a row's Week or Date cell names, if that is not its own. */
function otherWeekIn(
  { week: number = '', date = '' }: Facts,
  own: Week,
  weeks: readonly Week[],
): Week | undefined {
  const stated = Number(/^\D*(\d+)(?:\.0)?$/.exec(number)?.[1]);
  const ownDays = [own.date, ...own.matches.map(({ bowled }) => bowled)];
  const isOwnDay = ownDays.some((day) => couldBeDate(date, day));
  return weeks.find(
    (week) => week !== own && (week.number === stated || (!isOwnDay && couldBeDate(date, week.date))),
  );
}

/** One row with another date may be pre-bowled, so it takes every row of a file. */
export function* fileOfAnotherWeek({ league, read }: CheckedSeason): Generator<Fault> {
  for (const { week, results: [night] = [] } of read.filter(({ week }) => !week.confirmed)) {
    for (const scores of groupBy(night?.players.flatMap(playedBy) ?? [], ({ file }) => file).values()) {
      const otherWeekOf = ({ record }: Played) =>
        record?.facts && otherWeekIn(record.facts, week, league.weeks);
      const [first] = scores;
      const other = first && otherWeekOf(first);
      if (!first || !other || !scores.every(otherWeekOf)) continue;
      yield doubt(
        first,
        `this file counts for week ${week.number}, but its Week or Date is that of week ${other.number}`,
        `Rename the file, or correct the cells. If it is right, ${TO_CONFIRM}.`,
      );
    }
  }
}

const seated = ({ outings }: Side) => outings.find(({ lanes, prebowled }) => lanes && !prebowled);

/** Teams may move to other lanes, as long as they move with their opponents. */
export function* otherPairs({ results }: CheckedSeason): Generator<Fault> {
  const onTheNight = results.filter(
    ({ match, week }) => !week.confirmed && !isSetApart(match) && !match.bowled,
  );
  for (const [week, matches] of groupBy(onTheNight, (result) => result.week)) {
    const seats = matches.flatMap(({ sides }) =>
      sides.flatMap((side, index) => {
        const [own, opponent] = [seated(side), sides[1 - index]];
        const areSideBySide =
          opponent && Math.abs(parseInt(own?.lanes ?? '') - parseInt(seated(opponent)?.lanes ?? '')) <= 1;
        return own && opponent && !areSideBySide ? [{ own, opponent: opponent.team }] : [];
      }),
    );
    for (const [first, second, third] of groupBy(seats, ({ own }) => pairOf(own.lanes ?? '')).values()) {
      if (!first || !second || third || first.opponent === second.own.team) continue;
      yield {
        code: 'doubtful-entry',
        ...second.own.origin,
        cause: `pairs of week ${week.number}`,
        message: `${first.own.team.name} and ${second.own.team.name} share their lanes, but in week ${week.number} ${first.own.team.name} is scored against ${first.opponent.name}`,
        hint: `Correct the week's matches, or the Lanes cells. If both are right, ${TO_CONFIRM}.`,
      };
    }
  }
}
