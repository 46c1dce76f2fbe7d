import { range, sum } from '../../lists.js';

/** The teams on one pair of lanes, by index, the odd lane first. A bye has one. */
type Pairing = readonly number[];

const circleOf = (teams: number): number => (teams % 2 === 1 ? teams : teams - 1);

/** The circle method: one team stays and the others go round it. With an odd number, that place is the bye. */
function pairingsOf(teams: number, week: number): number[][] {
  const circle = circleOf(teams);
  const round = Math.floor(week / circle);
  const turn = week % circle;
  return range((circle + 1) / 2).map((steps) => {
    const pairing = steps > 0 ? [(turn + steps) % circle, (turn + circle - steps) % circle] : [turn, circle];
    // Teams take the odd lane by turns, and change sides when they meet again.
    if (((steps || turn) + round) % 2 === 1) pairing.reverse();
    return pairing.filter((team) => team < teams);
  });
}

/** What it costs to put a match on a pair of lanes. */
type Cost = (pairing: Pairing, pair: number) => number;

/** Outweighs any number of earlier visits. */
const COST_OF_STAYING = 1e6;
/** With three pairs, only a turn of all three matches may get every team off last week's. */
const STARTS_TRIED = 3;
/** That leaves three pairs no choice of lanes, so the order of a round's weeks must spread the teams over them. */
const WEEKS_TRIED = 3;

/** Swaps two matches' lanes for as long as that costs less. */
function improved(start: readonly Pairing[], cost: Cost): Pairing[] {
  const pairings = [...start];
  for (let swapped = true; swapped;) {
    swapped = false;
    for (const a of pairings.keys()) {
      for (const b of range(a)) {
        const first = pairings[a] ?? [];
        const second = pairings[b] ?? [];
        if (cost(first, b) + cost(second, a) >= cost(first, a) + cost(second, b)) continue;
        [pairings[a], pairings[b]] = [second, first];
        swapped = true;
      }
    }
  }
  return pairings;
}

const cheapest = (weeks: readonly Pairing[][], cost: Cost): Pairing[] =>
  weeks.reduce((best, each) => (sum(each.map(cost)) < sum(best.map(cost)) ? each : best));

function onCheapestLanes(pairings: readonly Pairing[], cost: Cost): Pairing[] {
  const starts = range(STARTS_TRIED).map((turn) => [...pairings.slice(turn), ...pairings.slice(0, turn)]);
  const results = starts.map((start) => improved(start, cost));
  return cheapest(results, cost);
}

/**
 * For each week, the pairings from the first pair of lanes on. Every team meets every other before any twice.
 * It leaves last week's pair if it can, for the one where it has bowled least.
 */
export function roundRobin(teams: number, weeks: number): Pairing[][] {
  const visits = range(teams).map(() => range(Math.ceil(teams / 2)).map(() => 0));
  const lastPairs: number[] = [];
  const costFor = (team: number, pair: number) =>
    (visits[team]?.[pair] ?? 0) ** 2 + (lastPairs[team] === pair ? COST_OF_STAYING : 0);
  const cost: Cost = (pairing, pair) => sum(pairing.map((team) => costFor(team, pair)));
  const weeksInRound = circleOf(teams);
  let waiting: number[] = [];
  return range(weeks).map((week) => {
    if (waiting.length === 0) waiting = range(weeksInRound).map((turn) => week + turn);
    const choices = waiting
      .slice(0, WEEKS_TRIED)
      .map((each) => onCheapestLanes(pairingsOf(teams, each), cost));
    const pairings = cheapest(choices, cost);
    waiting.splice(choices.indexOf(pairings), 1);
    for (const [pair, pairing] of pairings.entries()) {
      for (const team of pairing) {
        const counts = visits[team] ?? [];
        counts[pair] = (counts[pair] ?? 0) + 1;
        lastPairs[team] = pair;
      }
    }
    return pairings;
  });
}
