// What a team brings into a league that starts in mid-season, against what the weeks before could have given.
import type { Fault } from '../../errors.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { count } from '../../text.js';
import { unlessConfirmed } from '../confirmations.js';
import { doubt } from '../faults.js';
import type { League } from '../model.js';
import type { CheckedSeason } from './check.js';

/** A team of beginners has more than this for each game. */
const FEWEST_PINS_A_GAME = 40;

function pointsInANight({ games, lineup, firstRules: { points } }: League): number {
  const ofABowler = games * points.bowlerGame + points.bowlerSeries;
  return games * points.game + points.series + lineup * ofABowler;
}

export function* oddCarriedFigures({ league }: CheckedSeason): Generator<Fault> {
  const { firstWeek, weeks, games, lineup } = league;
  const [week] = weeks;
  const nights = firstWeek - 1;
  if (!week || nights === 0) return;
  const mostPoints = nights * pointsInANight(league);
  const before = `the ${count(nights, 'week')} before week ${firstWeek}`;
  for (const team of league.teams) {
    const { name, origin, carried } = team;
    const points = carried.won + carried.lost;
    if (points > mostPoints) {
      const message = `${name} has ${points} points won and lost, but ${before} had only ${mostPoints}`;
      const fault = doubt(origin, message, 'Correct the points, or the rule of what a night is worth.');
      yield* unlessConfirmed(week, { of: team, is: `brought ${points} points` }, fault);
    }
    for (const pins of new Set([carried.pins, carried.scratchPins].filter(Boolean))) {
      const aGame = Math.floor(pins / (nights * games * lineup));
      if (aGame >= FEWEST_PINS_A_GAME && aGame <= PERFECT_GAME) continue;
      const message = `${name} has ${pins} pins from ${before}, which is ${aGame} for each game of a bowler`;
      const fault = doubt(origin, message, "Give the whole team's pins in all of those weeks.");
      yield* unlessConfirmed(week, { of: team, is: `brought ${pins} pins` }, fault);
    }
  }
}
