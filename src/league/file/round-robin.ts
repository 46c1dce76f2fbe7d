import { range } from '../../numbers.js';

/** The teams on one pair of lanes, by index, the odd lane first. A bye has one. */
type Pairing = readonly number[];

/** The circle method: one team stays and the others go round it. With an odd number, that place is the bye. */
function pairingsOf(teams: number, week: number): number[][] {
  const circle = teams % 2 === 1 ? teams : teams - 1;
  const [round, turn] = [Math.floor(week / circle), week % circle];
  return range((circle + 1) / 2).map((steps) => {
    const pairing = steps > 0 ? [(turn + steps) % circle, (turn + circle - steps) % circle] : [turn, circle];
    // Teams take the odd lane by turns, and change sides when they meet again.
    if (((steps || turn) + round) % 2 === 1) pairing.reverse();
    return pairing.filter((team) => team < teams);
  });
}

/** Swaps two matches' lanes for as long as that sends teams to pairs where they have bowled less. */
function spreadOverLanes(pairings: number[][], visits: readonly number[][]): void {
  const cost = (at: number, pair: number) =>
    (pairings[at] ?? []).reduce((total, team) => total + 4 ** (visits[team]?.[pair] ?? 0), 0);
  for (let swapped = true; swapped;) {
    swapped = false;
    for (const a of pairings.keys()) {
      for (const b of range(a)) {
        if (cost(a, b) + cost(b, a) >= cost(a, a) + cost(b, b)) continue;
        [pairings[a], pairings[b]] = [pairings[b] ?? [], pairings[a] ?? []];
        swapped = true;
      }
    }
  }
}

/** For each week, the pairings from the first pair of lanes on. Every team meets every other before any twice. */
export function roundRobin(teams: number, weeks: number): Pairing[][] {
  const visits = range(teams).map(() => range(Math.ceil(teams / 2)).map(() => 0));
  return range(weeks).map((week) => {
    const pairings = pairingsOf(teams, week);
    spreadOverLanes(pairings, visits);
    for (const [pair, pairing] of pairings.entries()) {
      for (const counts of pairing.map((team) => visits[team] ?? [])) counts[pair] = (counts[pair] ?? 0) + 1;
    }
    return pairings;
  });
}
