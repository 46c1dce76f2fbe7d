// Each bowler's record, on whatever teams.
import { groupBy, sum } from '../../lists.js';
import { totalOutcome } from '../../match/index.js';
import { bowlerHandicapIn } from '../../match/rules.js';
import { handicapOf } from '../../scoring/handicap.js';
import { averageOf } from '../../scoring/statistics.js';
import { nightsIn, sidesOf } from '../match-result.js';
import { type Bowler, covers, type Membership, type Tally, type Team } from '../model.js';
import { bowledPins, floored, type ScoredNight } from '../scored-nights.js';
import { dayOf, type Season } from '../season.js';
import { bestsOf } from './highs.js';

export interface BowlerRecord extends Tally {
  readonly bowler: Bowler;
  /** None for a substitute. */
  readonly team?: Team;
  readonly left: boolean;
  readonly average: number | null;
  /** In force on the next night. */
  readonly nextAverage: number | null;
  readonly nextHandicap: number | null;
  readonly highGame: number | null;
  readonly highSeries: number | null;
  /** Individual points won. */
  readonly points: number;
  /** In the order bowled. */
  readonly nights: readonly ScoredNight[];
}

/** Where a bowler is listed: on this week's team, or the next's, or among the substitutes, or on the last team. */
function membershipShown(memberships: readonly Membership[], week: number): Membership | undefined {
  const onTeams = memberships.filter(({ team }) => team).sort((a, b) => a.from - b.from);
  return (
    onTeams.find((each) => covers(each, week)) ??
    onTeams.find((each) => covers(each, week + 1)) ??
    memberships.find((each) => !each.team && covers(each, week + 1)) ??
    onTeams.findLast(({ from }) => from <= week) ??
    memberships[0]
  );
}

/** In the order of the rosters. One who has not yet joined is left out, unless `everyone` is asked for. */
export function recordsOf(season: Season, everyone = false): BowlerRecord[] {
  const { league, results, contested, number, tallyOf, nextAverageOf } = season;
  const nights = groupBy(nightsIn(results), ({ bowler }) => bowler);
  const allPoints = sidesOf(contested).flatMap((side) => side.points);
  const points = groupBy(allPoints, ({ bowler }) => bowler);
  const memberships = groupBy(league.memberships, ({ bowler }) => bowler);
  const [games, series] = (['game', 'series'] as const).map((span) =>
    bestsOf(season, { of: 'bowler', span, withHandicap: false }),
  );
  const isShown = (membership: Membership) => {
    const hasBegun = membership.from <= number + 1 || tallyOf(membership.bowler).games > 0;
    return (
      membershipShown(memberships.get(membership.bowler) ?? [], number) === membership &&
      (everyone || hasBegun)
    );
  };
  return league.memberships.filter(isShown).map(({ bowler, team }) => {
    const tally = tallyOf(bowler);
    const nextAverage = floored(nextAverageOf(bowler), bowler, league, season.next ?? season.week).average;
    return {
      bowler,
      team,
      left: (memberships.get(bowler) ?? []).every(({ to }) => to <= number),
      games: tally.games,
      pins: tally.pins,
      average: averageOf(tally.pins, tally.games),
      nextAverage,
      nextHandicap: nextAverage === null ? null : handicapOf(nextAverage, bowlerHandicapIn(season.nextRules)),
      highGame: games?.get(bowler) ?? null,
      highSeries: series?.get(bowler) ?? null,
      points: totalOutcome(points.get(bowler) ?? []).won,
      nights: nights.get(bowler) ?? [],
    };
  });
}

/** A bowler's nights in the order bowled, each with their season up to and including it. */
export function nightByNight({ results }: Season, { bowler, nights }: BowlerRecord) {
  let { pins, games } = bowler.carried;
  return nights.map((night) => {
    const result = results.find(({ week, match }) => week === night.week && match.teams.includes(night.team));
    const bowled = bowledPins(night);
    pins += sum(bowled);
    games += bowled.length;
    return {
      night,
      match: result?.match,
      date: result && dayOf(result),
      series: bowled.length > 0 ? sum(bowled) : null,
      nightAverage: averageOf(sum(bowled), bowled.length),
      averageAfter: averageOf(pins, games),
    };
  });
}
