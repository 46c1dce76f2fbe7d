// The stated teams, checked.
import type { Problems } from '../../problems.js';
import { nameKey } from '../../read/names.js';
import type { Origin } from '../../read/players.js';
import { quote } from '../../text.js';
import type { Team } from '../model.js';
import { isBye } from './bye.js';
import type { StatedRoster } from './schema.js';
import { type Stated } from './stated.js';

/** Gives each division or group its first spelling, whatever the letter case. */
export function speller(): (label: string | undefined) => string | undefined {
  const spellings = new Map<string, string>();
  return (label) =>
    label && (spellings.get(nameKey(label)) ?? spellings.set(nameKey(label), label).get(nameKey(label)));
}

export function checkStay(
  { name, joined = 1, left = Infinity }: { name: string; joined?: number; left?: number },
  origin: Origin,
  problems: Problems,
): void {
  const message = `${name} leaves in week ${left}, before joining in week ${joined}`;
  if (left < joined)
    problems.report({ code: 'bad-league-file', ...origin, message, hint: 'Correct "joined" or "left".' });
}

export function resolveTeams(
  { data, originOf }: Stated<StatedRoster>,
  hasHandicap: boolean,
  problems: Problems,
): Team[] {
  const spellDivision = speller();
  const names = new Set<string>();
  const { teams = [] } = data;
  if (teams.length === 0)
    problems.report({
      code: 'bad-league-file',
      ...originOf(['teams']),
      message: 'the league has no teams',
      hint: 'List them under "teams:", or in a "roster:" file.',
    });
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
      problems.report({
        code: 'bad-league-file',
        ...origin,
        message: `there are two teams called ${quote(name)}`,
        hint: 'Give each a name of its own, or delete one.',
      });
    if (!division && !isBye(name) && teams.some((team) => team.division))
      problems.report({
        code: 'bad-league-file',
        ...origin,
        message: `${name} has no division, but other teams have`,
        hint: 'Add its "division".',
      });
    checkStay({ name, joined, left }, origin, problems);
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
