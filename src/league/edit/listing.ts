// Where a league lists its teams and bowlers: in the league file, or in a roster.
import type { Value } from '../../suggestions.js';
import type { Membership, Team } from '../model.js';
import type { LeagueText } from './league-text.js';

/** Keys as the league file has them. One with no value is taken out. */
export type Keys = Readonly<Record<string, Value | undefined>>;

export type NamedKeys = Keys & { readonly name: string };

export interface Listing {
  readonly setTeam: (team: Team, keys: Keys) => void;
  readonly setBowler: (place: Membership, keys: Keys) => void;
  readonly addTeam: (team: NamedKeys, bowlers: readonly NamedKeys[]) => void;
  /** With no team, as a substitute. */
  readonly addBowler: (team: Team | undefined, bowler: NamedKeys) => void;
  readonly removeTeam: (team: Team) => void;
  /** Of several, the last must go first. */
  readonly removeBowler: (place: Membership) => void;
}

const pathOf = ({ origin }: Team | Membership) => origin.keyPath ?? [];

/** A bowler with nothing but a name is written as that name. */
const briefly = (bowler: NamedKeys): Value =>
  Object.values(bowler).filter((value) => value !== undefined).length === 1 ? bowler.name : bowler;

export const listingInLeagueFile = (text: LeagueText): Listing => ({
  setTeam: (team, keys) => text.setAll(pathOf(team), keys),
  setBowler: (place, keys) => text.setAll(pathOf(place), keys),
  addTeam: (team, bowlers) => text.insert(['teams'], { ...team, bowlers: bowlers.map(briefly) }),
  addBowler: (team, bowler) =>
    text.insert(team ? [...pathOf(team), 'bowlers'] : ['substitutes'], briefly(bowler)),
  removeTeam: (team) => text.set(pathOf(team), undefined),
  removeBowler: (place) => text.set(pathOf(place), undefined),
});
