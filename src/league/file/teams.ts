// The stated teams, checked.
import { nameKey } from '../../read/names.js';
import type { Origin } from '../../read/players.js';
import { quote } from '../../text.js';
import type { Context } from '../faults.js';
import type { Team } from '../model.js';
import { isBye } from './bye.js';
import type { StatedRoster } from './schema.js';
import type { Stated } from './stated.js';

/** Gives each division or group its first spelling, whatever the letter case. */
export function speller(): (label: string | undefined) => string | undefined {
  const spellings = new Map<string, string>();
  return (label) =>
    label && (spellings.get(nameKey(label)) ?? spellings.set(nameKey(label), label).get(nameKey(label)));
}

export function checkStay(
  { name, joined = 1, left = Infinity }: { name: string; joined?: number; left?: number },
  origin: Origin,
  context: Context,
): void {
  const message = `${name} leaves in week ${left}, before joining in week ${joined}`;
  if (left < joined) context.refuse(origin, message, 'Correct "joined" or "left".');
}

export function resolveTeams(
  { data, originOf }: Stated<StatedRoster>,
  hasHandicap: boolean,
  context: Context,
): Team[] {
  const spellDivision = speller();
  const names = new Set<string>();
  const { teams = [] } = data;
  if (teams.length === 0)
    context.refuse(
      originOf(['teams']),
      'the league has no teams',
      'List them under "teams:", or in a "roster:" file.',
    );
  return teams.map((stated, index) => {
    const {
      name,
      formerly = [],
      division,
      joined = 1,
      left = Infinity,
      won = 0,
      lost = 0,
      pins = 0,
      scratchPins,
    } = stated;
    const origin = originOf(['teams', index]);
    if (names.has(nameKey(name)))
      context.refuse(
        origin,
        `there are two teams called ${quote(name)}`,
        'Give each a name of its own, or delete one.',
      );
    if (!division && !isBye(name) && teams.some((team) => team.division))
      context.refuse(origin, `${name} has no division, but other teams have`, 'Add its "division".');
    checkStay({ name, joined, left }, origin, context);
    names.add(nameKey(name));
    const carried = { won, lost, pins, scratchPins: scratchPins ?? (hasHandicap ? 0 : pins) };
    return {
      name,
      formerly,
      origin,
      number: index + 1,
      division: spellDivision(division),
      joined,
      left,
      carried,
    };
  });
}
