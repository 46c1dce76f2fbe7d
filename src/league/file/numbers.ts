// The teams' numbers. A schedule that has been handed out is a grid of them, so they must hold.
import { nameKey } from '../../read/names.js';
import { quote } from '../../text.js';
import { IN_TEXT } from '../faults.js';
import type { Team } from '../model.js';
import { Directory } from './directory.js';
import type { StatedLeague } from './schema.js';
import type { Stated } from './values.js';

/** By the key of a team's name, each number that a column such as "Team #" gives it. */
export type NumbersInRoster = ReadonlyMap<string, ReadonlySet<number>>;

/** The number that the roster gives a team, or that its name is, as in "3" or "Team 3". */
export function ownNumberOf(name: string, inRoster?: NumbersInRoster): number | undefined {
  const [number, another] = inRoster?.get(nameKey(name)) ?? [];
  if (number) return another ? undefined : number;
  return Number(/^(?:team ?)?#?(\d{1,3})$/i.exec(name)?.[1]) || undefined;
}

/** In the order of the numbers. A team has the first that it wishes for, if that is free, or else the lowest free one. */
export function numbered<Item>(teams: readonly Item[], ...wishes: ((team: Item) => number | undefined)[]) {
  const holders = new Map<number, Item>();
  const waiting = new Set(teams);
  let lowestFree = 1;
  const anyFree = () => {
    while (holders.has(lowestFree)) lowestFree++;
    return lowestFree;
  };
  for (const wishOf of [...wishes, anyFree]) {
    for (const team of waiting) {
      const number = wishOf(team);
      if (number === undefined || holders.has(number)) continue;
      holders.set(number, team);
      waiting.delete(team);
    }
  }
  return [...holders].sort(([a], [b]) => a - b).map(([number, team]) => ({ ...team, number }));
}

/** With no "numbers" in the league file, a team's number is its place. */
export function withStatedNumbers(teams: readonly Team[], { data, at }: Stated<StatedLeague>): Team[] {
  if (!data.numbers) return [...teams];
  const directory = new Directory('team', teams);
  const stated = new Map<Team, number>();
  for (const [index, [name, number]] of data.numbers.entries()) {
    const part = at('numbers', index);
    const team = directory.named(name);
    const rival = [...stated].find(([, each]) => each === number)?.[0];
    // The schedule has a message of its own for such a name.
    if (!team && !teamsInSchedule(data).includes(nameKey(name)))
      part.refuse(
        `no team is called ${quote(name)}`,
        'Correct the name, or take it out of "numbers".',
        IN_TEXT,
      );
    else if (rival)
      part.refuse(`${name} and ${rival.name} both have the number ${number}`, 'Correct one of them.');
    else if (team?.ownNumber !== undefined && team.ownNumber !== number)
      part.doubt(
        `${team.name} has the number ${number} here, but ${team.ownNumber} by its name or in the roster`,
        'The sheets go by this one. Correct the one that is wrong.',
      );
    if (team) stated.set(team, number);
  }
  return numbered(
    teams,
    (team) => stated.get(team),
    ({ ownNumber }) => ownNumber,
  );
}

export const teamsInSchedule = ({ weeks = [] }: StatedLeague): string[] =>
  weeks.flatMap(({ matches = [] }) => matches.flatMap((match) => match.teams.map(nameKey)));
