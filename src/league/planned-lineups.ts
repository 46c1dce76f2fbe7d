// Lineups that a week's file states before they are bowled, for the lane sheets. A mistake in that file holds nothing up.
import { inOrderOfPlaces } from './edit/lineup.js';
import type { Team, Week } from './model.js';
import type { BowlerNight } from './results/bowler-nights.js';
import { expectedBowlers } from './results/gaps.js';
import { type FoundSources, isThere } from './results/read-weeks.js';
import { lineupIn, readWeekInProgress } from './week-in-progress.js';

/** By the week's number, each team's that is not simply its roster in order. */
export type PlannedLineups = ReadonlyMap<number, ReadonlyMap<Team, readonly BowlerNight[]>>;

async function plannedIn(week: Week, from: FoundSources): Promise<Map<Team, BowlerNight[]>> {
  const named = [...from.weekFiles.of(week), ...week.matches.flatMap(({ results }) => results)];
  if (named.length === 0 || !named.every((file) => isThere(file, from))) return new Map();
  const read = await readWeekInProgress(week, from);
  const planned = [...read.stated].flatMap((team): [Team, BowlerNight[]][] => {
    const lineup = inOrderOfPlaces(lineupIn(read, team));
    const expected = expectedBowlers(from.league, week, team);
    const isAsExpected = lineup.every(({ bowler, place }) => bowler === expected[place]);
    return isAsExpected || read.mistaken.has(team) ? [] : [[team, lineup]];
  });
  return new Map(planned);
}

export async function plannedLineupsIn(weeks: readonly Week[], from: FoundSources): Promise<PlannedLineups> {
  const planned = new Map<number, Map<Team, BowlerNight[]>>();
  for (const week of weeks) planned.set(week.number, await plannedIn(week, from));
  return planned;
}
