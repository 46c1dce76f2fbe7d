// A team's places, and who holds each in each game. The scorecard keeps a lineup so while it is bowled.
import * as z from 'zod/mini';
import { range } from '../lists.js';
import { nameSchema } from '../read/schemas.js';
import { shorten } from '../text.js';

export const VACANCY = 'vacancy';

const holderSchema = z.union([
  z.strictObject({ bowls: nameSchema }),
  z.strictObject({ absent: nameSchema }),
  z.literal(VACANCY),
]);

export const placeSchema = z.array(holderSchema).check(z.minLength(1));

export type Holder = z.infer<typeof holderSchema>;

/** Its holder in each game. The last one holds it for the rest of the night. */
export type Place = Holder[];

export type Role = 'bowls' | 'absent' | typeof VACANCY;

export const holderIn = (place: Place, game: number): Holder => place[game] ?? place.at(-1) ?? VACANCY;

export const nameOf = (holder: Holder): string | undefined =>
  holder === VACANCY ? undefined : 'bowls' in holder ? holder.bowls : holder.absent;

export const roleOf = (holder: Holder): Role =>
  holder === VACANCY ? VACANCY : 'bowls' in holder ? 'bowls' : 'absent';

export const holderAs = (role: Role, name: string): Holder =>
  role === VACANCY ? VACANCY : role === 'bowls' ? { bowls: name } : { absent: name };

/** Everyone who holds it in some game, the earliest first. */
export const holdersOf = (place: Place): string[] => [
  ...new Set(place.flatMap((holder) => nameOf(holder) ?? [])),
];

export const isHeldBy = (place: Place, game: number, name: string): boolean =>
  nameOf(holderIn(place, game)) === name;

const isSameHolder = (a: Holder, b: Holder): boolean => roleOf(a) === roleOf(b) && nameOf(a) === nameOf(b);

/** Without the holders at its end that only repeat the one before. */
export function placeOf(holders: readonly Holder[]): Place {
  const last = holders.at(-1) ?? VACANCY;
  return holders.slice(0, holders.findLastIndex((holder) => !isSameHolder(holder, last)) + 1).concat(last);
}

/** The one way to change a place. `holderFor` is asked about each game up to `lastGame`, and once more for all after it. */
export function changed(
  place: Place,
  lastGame: number,
  holderFor: (old: Holder, game: number) => Holder,
): Place {
  const games = range(Math.max(place.length, lastGame + 2));
  return placeOf(games.map((game) => holderFor(holderIn(place, game), game)));
}

export const heldFrom = (place: Place, first: number, holder: Holder): Place =>
  changed(place, first, (old, game) => (game >= first ? holder : old));

export const heldIn = (place: Place, only: number, holder: Holder): Place =>
  changed(place, only, (old, game) => (game === only ? holder : old));

interface Member {
  readonly name: string;
  readonly absent?: boolean;
}

/** A roster that is too short leaves vacancies. Of one that is too long, the absent and then the last stay on the bench. */
export function startingPlaces(places: number, roster: readonly Member[]): Place[] {
  const chosen = roster.toSorted((a, b) => Number(a.absent ?? 0) - Number(b.absent ?? 0)).slice(0, places);
  const holders = roster.filter((member) => chosen.includes(member));
  return range(places).map((at) => {
    const member = holders[at];
    return [member ? holderAs(member.absent ? 'absent' : 'bowls', member.name) : VACANCY];
  });
}

/** What a week's file says of one bowler, or of one vacancy. */
export interface PlaceRow {
  readonly name: string;
  readonly isVacancy: boolean;
  readonly place: number;
  /** For each game; nothing where somebody else had the place. */
  readonly roles: readonly (Role | undefined)[];
}

const LONGEST_TEAM_IN_A_NAME = 60;

/** What stands for a name in the row of a vacancy. Each has its own, so that none is taken for another. */
export const vacancyName = (team: string, place: number): string =>
  `Vacancy ${place + 1} of ${shorten(team, LONGEST_TEAM_IN_A_NAME)}`;

export const isVacancyName = (name: string): boolean => /^Vacancy \d+ of /.test(name);

/** Places as the rows of a week's file, one place after another. */
export function rowsOfPlaces(team: string, places: readonly Place[], games: number): PlaceRow[] {
  return places.flatMap((own, place) => {
    const holders = range(games).map((game) => holderIn(own, game));
    return Array.from(new Set(holders.map(nameOf)), (name) => ({
      name: name ?? vacancyName(team, place),
      isVacancy: name === undefined,
      place,
      roles: holders.map((holder) => (nameOf(holder) === name ? roleOf(holder) : undefined)),
    }));
  });
}
