// The stated rosters to teams, bowlers and memberships.
import { groupBy } from '../../numbers.js';
import type { Problems } from '../../problems.js';
import { nameKey } from '../../read/names.js';
import type { Origin } from '../../read/players.js';
import { quote } from '../../text.js';
import type { Bowler, League, Team } from '../model.js';
import type { StatedRoster } from './schema.js';
import { type Stated } from './stated.js';

type StatedBowler = NonNullable<StatedRoster['substitutes']>[number];

/** One place where a bowler is listed. */
interface Listing {
  readonly stated: StatedBowler;
  readonly origin: Origin;
  readonly team?: Team;
  readonly from: number;
  readonly to: number;
}

/** Gives each division or group its first spelling, whatever the letter case. */
function speller(): (label: string | undefined) => string | undefined {
  const spellings = new Map<string, string>();
  return (label) =>
    label && (spellings.get(nameKey(label)) ?? spellings.set(nameKey(label), label).get(nameKey(label)));
}

/** A substitute may also be on a team for part of the season. */
function overlap(a: Listing, b: Listing): boolean {
  const onTeam = Boolean(a.team) === Boolean(b.team) ? undefined : a.team ? a : b;
  return onTeam ? onTeam.from === 1 && onTeam.to === Infinity : a.from <= b.to && b.from <= a.to;
}

function checkListings(listings: readonly Listing[], problems: Problems): void {
  for (const [index, listing] of listings.entries()) {
    const { name, average, joined = 1, left = Infinity } = listing.stated;
    const { origin } = listing;
    if (left < joined)
      problems.report({
        code: 'bad-league-file',
        ...origin,
        message: `${name} leaves in week ${left}, before joining in week ${joined}`,
        hint: 'Correct "joined" or "left".',
      });
    if (average === 0)
      problems.report({
        code: 'doubtful-entry',
        ...origin,
        message: `${name} has an entering average of 0`,
        hint: 'For a bowler with no average yet, leave it out. For the lowest there is, write 1.',
      });
    if (listings.slice(0, index).some((earlier) => overlap(earlier, listing))) {
      const hint =
        'Give each a name of its own, or delete one. For a transfer, give the old place "left" and the new one "joined".';
      return void problems.report({
        code: 'bad-league-file',
        ...origin,
        message: `there are two bowlers called ${quote(name)}`,
        hint,
      });
    }
  }
}

/** A bowler who changes teams has one record, and its figures may stand at any listing. */
function bowlerOf(
  listings: readonly Listing[],
  spellGroup: ReturnType<typeof speller>,
  problems: Problems,
): Bowler {
  function value<Key extends keyof StatedBowler>(key: Key): StatedBowler[Key] | undefined {
    const [first, ...others] = listings.filter(({ stated }) => stated[key] !== undefined);
    const other = others.find(
      ({ stated }) => nameKey(String(stated[key])) !== nameKey(String(first?.stated[key])),
    );
    if (other && problems.counts.error === 0)
      problems.report({
        code: 'bad-league-file',
        ...other.origin,
        message: `${other.stated.name} has another ${key} on line ${first?.origin.line}`,
        hint: 'A bowler has one record. Give it once.',
      });
    return first?.stated[key];
  }
  return {
    name: value('name') ?? '',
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

function teamsOf({ data, originOf }: Stated<StatedRoster>, hasHandicap: boolean, problems: Problems): Team[] {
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
  return teams.map(({ name, division, left = Infinity, won = 0, lost = 0, pins = 0, scratchPins }, index) => {
    const origin = originOf(['teams', index]);
    if (names.has(nameKey(name)))
      problems.report({
        code: 'bad-league-file',
        ...origin,
        message: `there are two teams called ${quote(name)}`,
        hint: 'Give each a name of its own, or delete one.',
      });
    if (!division && teams.some((team) => team.division))
      problems.report({
        code: 'bad-league-file',
        ...origin,
        message: `${name} has no division, but other teams have`,
        hint: 'Add its "division".',
      });
    names.add(nameKey(name));
    const carried = { won, lost, pins, scratchPins: scratchPins ?? (hasHandicap ? 0 : pins) };
    return { name, number: index + 1, division: spellDivision(division), left, carried };
  });
}

export function resolveMembers(
  roster: Stated<StatedRoster>,
  hasHandicap: boolean,
  problems: Problems,
): Pick<League, 'teams' | 'bowlers' | 'memberships'> {
  const { data, originOf } = roster;
  const teams = teamsOf(roster, hasHandicap, problems);
  const listingsOf = (bowlers: readonly StatedBowler[] = [], path: readonly PropertyKey[], team?: Team) =>
    bowlers.map((stated, index): Listing => {
      const to = Math.min(stated.left ?? Infinity, team?.left ?? Infinity);
      return { stated, origin: originOf([...path, index]), team, from: stated.joined ?? 1, to };
    });
  const listings = [
    ...teams.flatMap((team, index) =>
      listingsOf(data.teams?.[index]?.bowlers, ['teams', index, 'bowlers'], team),
    ),
    ...listingsOf(data.substitutes, ['substitutes']),
  ];
  const spellGroup = speller();
  const bowlers = new Map<string, Bowler>();
  for (const [key, own] of groupBy(listings, ({ stated }) => nameKey(stated.name))) {
    checkListings(own, problems);
    bowlers.set(key, bowlerOf(own, spellGroup, problems));
  }
  const memberships = listings.flatMap(({ stated, team, from, to }) => {
    const bowler = bowlers.get(nameKey(stated.name));
    return bowler ? [{ bowler, team, from, to }] : [];
  });
  return { teams, bowlers: [...bowlers.values()], memberships };
}
