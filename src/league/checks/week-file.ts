// A week's file that says something else than the league does.
import { basename } from 'pathe';
import type { Fault } from '../../errors.js';
import { groupBy, groupsOf, sum } from '../../lists.js';
import { lineupScoreOf } from '../../match/lineup.js';
import { bowlerHandicapIn } from '../../match/rules.js';
import { pairOf } from '../../read/lanes.js';
import { type Facts, type Played, playedBy } from '../../read/players.js';
import { averageOf } from '../../scoring/statistics.js';
import { pointsText } from '../../text.js';
import { unlessConfirmed } from '../confirmations.js';
import { doubt, IN_TEXT } from '../faults.js';
import { nightsIn, type Side, sidesIn } from '../match-result.js';
import { isSetApart, type League, type Week } from '../model.js';
import { weekNamedIn } from '../results/stated-week.js';
import { bowledPins, type ScoredNight } from '../scored-nights.js';
import type { CheckedSeason } from './check.js';

/** The week that a row's Week or Date cell names, if that is not its own. */
function otherWeekIn({ week, date }: Facts, own: Week, league: League): Week | undefined {
  const numbers = [{ week }, { date }].map((cell) => weekNamedIn(cell, own, league));
  return league.weeks.find(({ number }) => number !== own.number && numbers.includes(number));
}

/** One row with another date may be pre-bowled, so it takes every row of a file. */
export function* fileOfAnotherWeek({ league, read }: CheckedSeason): Generator<Fault> {
  for (const { week, results: [night] = [] } of read) {
    for (const scores of groupsOf(night?.players.flatMap(playedBy) ?? [], ({ file }) => file)) {
      const otherWeekOf = ({ record }: Played) => record?.facts && otherWeekIn(record.facts, week, league);
      const [first] = scores;
      const other = first && otherWeekOf(first);
      if (!first || !other || !scores.every(otherWeekOf)) continue;
      const message = `this file counts for week ${week.number}, but its Week or Date is that of week ${other.number}`;
      const fault = doubt(first, message, 'Rename the file, or correct the cells.', IN_TEXT);
      yield* unlessConfirmed(week, { is: `${basename(first.file)} is not of week ${other.number}` }, fault);
    }
  }
}

const withLanes = ({ lineup }: Side) => lineup.find(({ lanes, prebowled }) => lanes && !prebowled);

/** Teams may move to other lanes, as long as they move with their opponents. */
export function* otherPairs({ results }: CheckedSeason): Generator<Fault> {
  const onTheNight = results.filter(({ match }) => !isSetApart(match) && !match.bowled);
  for (const [week, matches] of groupBy(onTheNight, (result) => result.week)) {
    const apart = matches.flatMap(({ sides }) =>
      sides.flatMap((side, index) => {
        const own = withLanes(side);
        const opponent = sides[1 - index];
        const areSideBySide =
          opponent && Math.abs(parseInt(own?.lanes ?? '') - parseInt(withLanes(opponent)?.lanes ?? '')) <= 1;
        return own && opponent && !areSideBySide ? [{ own, opponent: opponent.team }] : [];
      }),
    );
    for (const [first, second, third] of groupsOf(apart, ({ own }) => pairOf(own.lanes ?? ''))) {
      if (!first || !second || third || first.opponent === second.own.team) continue;
      const one = first.own.team.name;
      const other = second.own.team.name;
      const message = `${one} and ${other} share their lanes, but in week ${week.number} ${one} is scored against ${first.opponent.name}`;
      const fault = doubt(second.own.origin, message, "Correct the week's matches, or the Lanes cells.", {
        topic: 'otherPairs',
      });
      const cause = `pairs of week ${week.number}`;
      // Teams that change pairs do so together, so it is one fact.
      yield* unlessConfirmed(
        week,
        { is: 'opponents were on different pairs' },
        { ...fault, cause },
        'If both are right',
      );
    }
  }
}

/** A file may use these headings for the night's own average, and for the handicap of the whole series. */
function figuresThatDiffer(
  nights: readonly ScoredNight[],
): Map<ScoredNight, Pick<Facts, 'average' | 'handicap'>> {
  const bowled = nights.filter((night) => bowledPins(night).length > 0);
  const areOfNight = bowled.every(
    (each) => each.inFile?.average === averageOf(sum(bowledPins(each)), bowledPins(each).length),
  );
  const areOfSeries = bowled.every(
    ({ inFile, handicap, scores }) => inFile?.handicap === (handicap ?? 0) * scores.filter(Boolean).length,
  );
  const unlessSame = (stated: number | undefined, inForce: number | null) =>
    stated === inForce ? undefined : stated;
  const differences = nights.map((night) => {
    const { inFile = {}, week } = night;
    const average = areOfNight ? undefined : unlessSame(inFile.average, night.average);
    const handicap =
      areOfSeries || !bowlerHandicapIn(week.rules) ? undefined : unlessSame(inFile.handicap, night.handicap);
    return [night, { average, handicap }] as const;
  });
  return new Map(differences.filter(([, { average, handicap }]) => (average ?? handicap) !== undefined));
}

function onFigures(
  night: ScoredNight,
  { average, handicap }: Pick<Facts, 'average' | 'handicap'> = {},
): ScoredNight {
  const scores = night.scores.map((score) => {
    if (!score) return score;
    const pins = score.kind === 'absent' ? undefined : score.pins;
    const onAverage =
      average === undefined ? score : lineupScoreOf({ kind: score.kind, pins }, average, night.week.rules);
    return { ...onAverage, handicap: handicap ?? onAverage.handicap };
  });
  return { ...night, scores };
}

const pointsOfAll = (sides: readonly Side[]): string =>
  sides.flatMap(({ points }) => points.map(({ won }) => won)).join();

/** The lane may have scored a match on other figures than the league does, and so have seen another result. */
export function* otherFigures({ league, results }: CheckedSeason): Generator<Fault> {
  for (const result of results) {
    const differing = figuresThatDiffer(nightsIn([result]));
    if (differing.size === 0) continue;
    const lineups = result.sides.map(({ lineup, byPlace = lineup }) =>
      byPlace.map((each) => {
        const whole = lineup.find(
          ({ bowler, place }) => bowler === each.bowler && (bowler || place === each.place),
        );
        return onFigures(each, whole && differing.get(whole));
      }),
    );
    const atTheLane = sidesIn(result.match, result.week, lineups, league);
    if (pointsOfAll(atTheLane) === pointsOfAll(result.sides)) continue;
    const [there, here] = [atTheLane, result.sides].map((sides) =>
      sides.map(({ won }) => pointsText(won)).join('-'),
    );
    for (const [night, { average, handicap }] of differing) {
      const figures =
        average === undefined
          ? `a handicap of ${handicap} here, but of ${night.handicap}`
          : `an average of ${average} here, but of ${night.average}`;
      const fault = doubt(
        night.origin,
        `${night.bowler?.name ?? 'the vacancy'} has ${figures} in the league. On the file's figures the points would be ${there}, and they are ${here}`,
        "If the file is right, correct the bowler's entering average.",
        { topic: 'oddAverage' },
      );
      const is = average === undefined ? `had no handicap of ${handicap}` : `had no average of ${average}`;
      yield* unlessConfirmed(result.week, { of: night.bowler ?? night.team, is }, fault, 'If the league is');
    }
  }
}
