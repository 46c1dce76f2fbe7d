// Rosters often list a team called BYE, to make the number of teams even.
import { nameKey } from '../../read/names.js';
import type { StatedLeague, StatedRoster } from './schema.js';
import type { Stated } from './stated.js';

export const isBye = (team: string): boolean => /^\W*bye(?: team)?\W*$/i.test(team);

/** Which of the teams only stands for the bye; -1 if none does. One that the schedule names is a team like any other. */
export function placeOfBye(
  { data: { teams = [] } }: Stated<StatedRoster>,
  { weeks = [] }: StatedLeague,
): number {
  const scheduled = new Set(
    weeks.flatMap(({ matches = [] }) => matches.flatMap((match) => match.teams.map(nameKey))),
  );
  return teams.findIndex(
    ({ name }, index) => isBye(name) && !scheduled.has(nameKey(name)) && !scheduled.has(String(index + 1)),
  );
}
