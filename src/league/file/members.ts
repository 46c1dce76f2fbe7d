// The stated rosters to teams, bowlers and memberships.
import { type Group, groupBy } from '../../lists.js';
import { nameKey } from '../../read/names.js';
import { keyInWords, quote } from '../../text.js';
import { IN_TEXT, type Part } from '../faults.js';
import type { Bowler, League, Membership, Team } from '../model.js';
import { type NumbersInRoster, ownNumberOf, teamsInSchedule, withStatedNumbers } from './numbers.js';
import type { StatedLeague, StatedRoster } from './schema.js';
import type { Stated } from './values.js';

/** Rosters often list a team called BYE, to make the number of teams even. */
export const isBye = (team: string): boolean => /^\W*bye(?: team)?\W*$/i.test(team);

/** Gives each division or group its first spelling, whatever the letter case. */
function speller(): (label: string | undefined) => string | undefined {
  const spellings = new Map<string, string>();
  return (label) =>
    label && (spellings.get(nameKey(label)) ?? spellings.set(nameKey(label), label).get(nameKey(label)));
}

type StatedBowler = NonNullable<StatedRoster['substitutes']>[number];

function checkStay({ name, joined = 1, left = Infinity }: StatedBowler, part: Part): void {
  const message = `${name} leaves in week ${left}, before joining in week ${joined}`;
  if (left < joined) part.refuse(message, 'Correct "joined" or "left".', { topic: 'leavesBeforeJoining' });
}

const TO_TELL_APART = 'Give each a name of its own, or delete one.';

/** The league file's own teams and substitutes, or a roster's. */
export type Listed = Stated<StatedRoster> & { readonly numbers?: NumbersInRoster };

function resolveTeams({ data: { teams = [] }, at, numbers }: Listed, hasHandicap: boolean): Team[] {
  const spellDivision = speller();
  const names = new Set<string>();
  if (teams.length === 0)
    at('teams').refuse(
      'the league has no teams',
      'List them under "teams:", or in a "roster:" file.',
      IN_TEXT,
    );
  return teams.map((stated, index) => {
    const { name, division, won = 0, lost = 0, pins = 0, scratchPins = hasHandicap ? 0 : pins } = stated;
    const part = at('teams', index);
    if (names.has(nameKey(name)))
      part.refuse(`there are two teams called ${quote(name)}`, TO_TELL_APART, { topic: 'nameTaken' });
    if (!division && !isBye(name) && teams.some((team) => team.division))
      part.refuse(`${name} has no division, but other teams have`, 'Add its "division".', {
        topic: 'noDivision',
      });
    checkStay(stated, part);
    names.add(nameKey(name));
    return {
      name,
      formerly: stated.formerly ?? [],
      origin: part.origin,
      number: index + 1,
      ownNumber: ownNumberOf(name, numbers),
      division: spellDivision(division),
      joined: stated.joined ?? 1,
      left: stated.left ?? Infinity,
      carried: { won, lost, pins, scratchPins },
    };
  });
}

/** One place where a bowler is listed. */
interface RosterEntry extends Omit<Membership, 'bowler' | 'origin'> {
  readonly stated: StatedBowler;
  readonly part: Part;
}

const entriesOf = (list: Part, bowlers: readonly StatedBowler[] = [], team?: Team): RosterEntry[] =>
  bowlers.map((stated, index) => ({
    stated,
    part: list.at(index),
    team,
    from: Math.max(stated.joined ?? 1, team?.joined ?? 1),
    to: Math.min(stated.left ?? Infinity, team?.left ?? Infinity),
  }));

/** A substitute may also be on a team for part of the season. */
function overlap(a: RosterEntry, b: RosterEntry): boolean {
  const [onTeam, onAnother] = [a, b].filter(({ team }) => team);
  return onTeam && !onAnother
    ? onTeam.from === 1 && onTeam.to === Infinity
    : a.from <= b.to && b.from <= a.to;
}

/** A name in an old file must mean just one bowler, or just one team. */
function checkFormerNames(
  named: readonly { stated: StatedBowler | Team; part: Part }[],
  isOnSeveralLines: boolean,
): void {
  const holders = new Map(named.map(({ stated: { name } }) => [nameKey(name), name]));
  for (const { stated, part } of named) {
    for (const former of stated.formerly ?? []) {
      const holder = holders.get(nameKey(former)) ?? stated.name;
      holders.set(nameKey(former), holder);
      if (nameKey(holder) === nameKey(stated.name)) continue;
      const other = named.find((each) => nameKey(each.stated.name) === nameKey(former));
      const toFinishRenaming = `If they are the same, write ${stated.name} in place of ${holder} wherever it is left, from line ${other?.part.origin.line} on. If not, take`;
      part.refuse(
        `${stated.name} was formerly ${quote(former)}, but that name also means ${holder}`,
        `${other && isOnSeveralLines ? toFinishRenaming : 'Take'} it out of "formerly", and correct the name in the old files.`,
        { topic: 'formerNameTaken' },
      );
    }
  }
}

/** `entries` are those of one name. */
function checkEntries(entries: readonly RosterEntry[]): void {
  for (const [index, entry] of entries.entries()) {
    const { stated, part } = entry;
    checkStay(stated, part);
    if (stated.average === 0)
      part.doubt(
        `${stated.name} has an entering average of 0`,
        'For a bowler with no average yet, leave it out. For the lowest there is, write 1.',
        { topic: 'oddAverage' },
      );
    const hint = `${TO_TELL_APART} For a transfer, give the old place "left" and the new one "joined".`;
    if (entries.slice(0, index).some((earlier) => overlap(earlier, entry)))
      return part.refuse(`there are two bowlers called ${quote(stated.name)}`, hint, { topic: 'nameTaken' });
  }
}

/** A bowler who changes teams has one record, and its figures may stand at any entry. */
function bowlerOf(entries: Group<RosterEntry>, spellGroup: ReturnType<typeof speller>): Bowler {
  function value<Key extends keyof StatedBowler>(key: Key): StatedBowler[Key] | undefined {
    const [first, ...others] = entries.filter(({ stated }) => stated[key] !== undefined);
    const valueIn = (entry?: RosterEntry) => nameKey(String(entry?.stated[key]));
    const other = others.find((entry) => valueIn(entry) !== valueIn(first));
    if (other && !other.part.hasErrors()) {
      const message = `${other.stated.name} has another ${keyInWords(key)} on line ${first?.part.origin.line}`;
      other.part.refuse(message, 'A bowler has one record. Give it once.');
    }
    return first?.stated[key];
  }
  return {
    name: value('name') ?? '',
    formerly: entries.flatMap(({ stated }) => stated.formerly ?? []),
    origin: (entries.find(({ stated }) => stated.average !== undefined) ?? entries[0]).part.origin,
    surname: value('surname'),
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

type Members = Pick<League, 'teams' | 'singles' | 'bowlers' | 'memberships'>;

export function resolveMembers(roster: Listed, league: Stated<StatedLeague>): Members {
  const { data, at } = roster;
  const inPlaces = resolveTeams(roster, league.data.handicap !== undefined);
  const placeOf = (team: Team) => inPlaces.findIndex(({ origin }) => origin === team.origin);
  const all = withStatedNumbers(inPlaces, league);
  // A BYE that the schedule names is a team like any other.
  const scheduled = new Set(teamsInSchedule(league.data));
  const isScheduled = ({ name, number }: Team) => scheduled.has(nameKey(name)) || scheduled.has(`${number}`);
  const bye = all.find((team) => isBye(team.name) && !isScheduled(team));
  const teams = all.filter((team) => team !== bye);
  const entriesOfTeam = (team: Team) =>
    entriesOf(at('teams', placeOf(team), 'bowlers'), data.teams?.[placeOf(team)]?.bowlers, team);
  const entries = [...teams.flatMap(entriesOfTeam), ...entriesOf(at('substitutes'), data.substitutes)];
  const spellGroup = speller();
  const bowlers = new Map<string, Bowler>();
  for (const [key, own] of groupBy(entries, ({ stated }) => nameKey(stated.name))) {
    checkEntries(own);
    bowlers.set(key, bowlerOf(own, spellGroup));
  }
  const memberships = entries.flatMap(({ stated, part, team, from, to }) => {
    const bowler = bowlers.get(nameKey(stated.name));
    return bowler ? [{ bowler, team, from, to, stated, origin: part.origin }] : [];
  });
  checkFormerNames(
    teams.map((team) => ({ stated: team, part: at('teams', placeOf(team), 'formerly') })),
    league.data.roster !== undefined,
  );
  checkFormerNames(entries, true);
  const singles = teams.every((team) => {
    const [only, other] = memberships.filter((each) => each.team === team);
    return only?.bowler.name === team.name && !other;
  });
  return { teams, singles, bowlers: [...bowlers.values()], memberships };
}
