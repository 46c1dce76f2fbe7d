// The stated rosters to teams, bowlers and memberships.
import { groupBy } from '../../numbers.js';
import { nameKey } from '../../read/names.js';
import type { Origin } from '../../read/players.js';
import { keyInWords, quote } from '../../text.js';
import type { Context } from '../faults.js';
import type { Bowler, League, Team } from '../model.js';
import type { StatedLeague, StatedRoster } from './schema.js';
import type { Stated } from './values.js';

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

type StatedBowler = NonNullable<StatedRoster['substitutes']>[number];

/** One place where a bowler is listed. */
interface RosterEntry {
  readonly stated: StatedBowler;
  readonly origin: Origin;
  readonly team?: Team;
  readonly from: number;
  readonly to: number;
}

/** A substitute may also be on a team for part of the season. */
function overlap(a: RosterEntry, b: RosterEntry): boolean {
  const onTeam = Boolean(a.team) === Boolean(b.team) ? undefined : a.team ? a : b;
  return onTeam ? onTeam.from === 1 && onTeam.to === Infinity : a.from <= b.to && b.from <= a.to;
}

/** A name in an old file must mean just one bowler, or just one team. */
function checkFormerNames(
  named: readonly { stated: { name: string; formerly?: readonly string[] }; origin: Origin }[],
  context: Context,
): void {
  const holders = new Map(named.map(({ stated: { name } }) => [nameKey(name), name]));
  for (const { stated, origin } of named) {
    for (const former of stated.formerly ?? []) {
      const holder = holders.get(nameKey(former)) ?? stated.name;
      holders.set(nameKey(former), holder);
      if (nameKey(holder) === nameKey(stated.name)) continue;
      context.refuse(
        origin,
        `${stated.name} was formerly ${quote(former)}, but that name also means ${holder}`,
        'Take it out of "formerly", and correct the name in the old files.',
      );
    }
  }
}

function checkEntries(entries: readonly RosterEntry[], context: Context): void {
  for (const [index, entry] of entries.entries()) {
    const { name, average } = entry.stated;
    const { origin } = entry;
    checkStay(entry.stated, origin, context);
    if (average === 0)
      context.doubt(
        origin,
        `${name} has an entering average of 0`,
        'For a bowler with no average yet, leave it out. For the lowest there is, write 1.',
      );
    if (entries.slice(0, index).some((earlier) => overlap(earlier, entry))) {
      const hint =
        'Give each a name of its own, or delete one. For a transfer, give the old place "left" and the new one "joined".';
      return void context.refuse(origin, `there are two bowlers called ${quote(name)}`, hint);
    }
  }
}

/** A bowler who changes teams has one record, and its figures may stand at any entry. */
function bowlerOf(
  entries: readonly RosterEntry[],
  spellGroup: ReturnType<typeof speller>,
  context: Context,
): Bowler {
  function value<Key extends keyof StatedBowler>(key: Key): StatedBowler[Key] | undefined {
    const [first, ...others] = entries.filter(({ stated }) => stated[key] !== undefined);
    const other = others.find(
      ({ stated }) => nameKey(String(stated[key])) !== nameKey(String(first?.stated[key])),
    );
    if (other && !context.hasErrors())
      context.refuse(
        other.origin,
        `${other.stated.name} has another ${keyInWords(key)} on line ${first?.origin.line}`,
        'A bowler has one record. Give it once.',
      );
    return first?.stated[key];
  }
  return {
    name: value('name') ?? '',
    formerly: entries.flatMap(({ stated }) => stated.formerly ?? []),
    id: value('id'),
    group: spellGroup(value('group')),
    enteringAverage: value('average'),
    carried: {
      pins: value('pins') ?? 0,
      games: value('games') ?? 0,
      highGame: value('highGame'),
      highSeries: value('highSeries'),
    },
  };
}

export function resolveMembers(
  roster: Stated<StatedRoster>,
  { hasHandicap, placeOfBye }: { hasHandicap: boolean; placeOfBye: number },
  context: Context,
): Pick<League, 'teams' | 'singles' | 'bowlers' | 'memberships'> {
  const { data, originOf } = roster;
  const teams = resolveTeams(roster, hasHandicap, context).filter((_, index) => index !== placeOfBye);
  const entriesOf = (bowlers: readonly StatedBowler[] = [], path: readonly PropertyKey[], team?: Team) =>
    bowlers.map((stated, index): RosterEntry => {
      const to = Math.min(stated.left ?? Infinity, team?.left ?? Infinity);
      return {
        stated,
        origin: originOf([...path, index]),
        team,
        from: Math.max(stated.joined ?? 1, team?.joined ?? 1),
        to,
      };
    });
  const entries = [
    ...teams.flatMap((team) =>
      entriesOf(data.teams?.[team.number - 1]?.bowlers, ['teams', team.number - 1, 'bowlers'], team),
    ),
    ...entriesOf(data.substitutes, ['substitutes']),
  ];
  const spellGroup = speller();
  const bowlers = new Map<string, Bowler>();
  for (const [key, own] of groupBy(entries, ({ stated }) => nameKey(stated.name))) {
    checkEntries(own, context);
    bowlers.set(key, bowlerOf(own, spellGroup, context));
  }
  const memberships = entries.flatMap(({ stated, team, from, to }) => {
    const bowler = bowlers.get(nameKey(stated.name));
    return bowler ? [{ bowler, team, from, to }] : [];
  });
  checkFormerNames(
    teams.map((team) => ({ stated: team, origin: originOf(['teams', team.number - 1, 'formerly']) })),
    context,
  );
  checkFormerNames(entries, context);
  const singles = teams.every(
    (team) =>
      memberships
        .filter((each) => each.team === team)
        .map(({ bowler }) => bowler.name)
        .join('\n') === team.name,
  );
  return { teams, singles, bowlers: [...bowlers.values()], memberships };
}
