import { range } from '../text.js';

/** The teams on one pair of lanes, by index, the odd lane first. A bye has one. */
export type Pairing = readonly number[];

/** The circle method: one team stays and the others go round it. With an odd number, that place is the bye. */
function pairingsOf(teams: number, week: number): number[][] {
  const circle = teams % 2 === 1 ? teams : teams - 1;
  const across = (steps: number) => [(week + steps) % circle, (week + circle - steps) % circle];
  return range((circle + 1) / 2).map((steps) =>
    steps > 0 ? across(steps) : [week % circle, circle].filter((team) => team < teams),
  );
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
  const oddLaneLead = range(teams).map(() => 0);
  return range(weeks).map((week) => {
    const pairings = pairingsOf(teams, week);
    spreadOverLanes(pairings, visits);
    for (const [pair, pairing] of pairings.entries()) {
      pairing.sort((a, b) => (oddLaneLead[a] ?? 0) - (oddLaneLead[b] ?? 0));
      for (const [lane, team] of pairing.entries()) {
        const counts = visits[team] ?? [];
        counts[pair] = (counts[pair] ?? 0) + 1;
        if (pairing.length === 2) oddLaneLead[team] = (oddLaneLead[team] ?? 0) + (lane === 0 ? 1 : -1);
      }
    }
    return pairings;
  });
}
