// Changes to teams and bowlers, wherever the league lists them.
import { UsageError } from '../../errors.js';
import { nameKey } from '../../read/names.js';
import type { Value } from '../../suggestions.js';
import { type Bowler, covers, type League, type Membership, type Team } from '../model.js';
import { bowlerCalled, type Change, teamCalled } from './draft.js';
import type { Keys, NamedKeys } from './listing.js';
import { isKeys } from './tree.js';

const placesOf = ({ memberships }: League, bowler: Bowler): Membership[] =>
  memberships.filter((place) => place.bowler === bowler);

export const setTeam =
  (name: string, keys: Keys): Change =>
  ({ league, listing }) =>
    listing.setTeam(teamCalled(league, name), keys);

/** A bowler who is listed twice has one record, so each key goes where it stands already. */
export const setBowler =
  (name: string, keys: Keys): Change =>
  ({ league, listing }) => {
    const places = placesOf(league, bowlerCalled(league, name));
    for (const [key, value] of Object.entries(keys)) {
      const holders = places.filter(({ stated }) =>
        Object.entries(stated).some(([own, given]) => own === key && given !== undefined),
      );
      for (const place of holders.length > 0 ? holders : places.slice(0, 1))
        listing.setBowler(place, { [key]: value });
    }
  };

/** Old files and the schedule may keep the old name. */
function formerNames(old: Team | Bowler, name: string): Value | undefined {
  const names = [...old.formerly, old.name].filter((each) => nameKey(each) !== nameKey(name));
  return names.length > 1 ? names : names[0];
}

export const renameBowler =
  (oldName: string, name: string): Change =>
  (draft) => {
    const { league, listing } = draft;
    const bowler = bowlerCalled(league, oldName);
    const keys = { name, formerly: formerNames(bowler, name) };
    // A new name may be a new surname.
    const surname = name.includes(bowler.surname ?? '') ? bowler.surname : undefined;
    setBowler(oldName, { ...keys, surname })(draft);
    const ownTeam = league.singles ? placesOf(league, bowler)[0]?.team : undefined;
    if (ownTeam) listing.setTeam(ownTeam, keys);
  };

export const renameTeam =
  (oldName: string, name: string): Change =>
  (draft) => {
    const team = teamCalled(draft.league, oldName);
    if (draft.league.singles) renameBowler(oldName, name)(draft);
    else draft.listing.setTeam(team, { name, formerly: formerNames(team, name) });
  };

/** With `joined`, it takes the byes from that week on. */
export const addTeam =
  (team: NamedKeys, bowlers: readonly NamedKeys[]): Change =>
  ({ listing }) =>
    listing.addTeam(team, bowlers);

/** With no team, as a substitute. */
export const addBowler =
  (team: string | undefined, bowler: NamedKeys): Change =>
  ({ league, listing }) =>
    listing.addBowler(team === undefined ? undefined : teamCalled(league, team), bowler);

/** With no last week, they stay after all. */
export const bowlerLeaves =
  (name: string, lastWeek: number | undefined): Change =>
  ({ league, listing }) => {
    const places = placesOf(league, bowlerCalled(league, name));
    const latest = places.filter(({ team }) => team).sort((a, b) => b.from - a.from)[0] ?? places[0];
    if (latest) listing.setBowler(latest, { left: lastWeek });
  };

/** From that week on. With no team, they become a substitute. */
export const transfer =
  (name: string, team: string | undefined, week: number): Change =>
  (draft) => {
    const { league, listing } = draft;
    const bowler = bowlerCalled(league, name);
    const old = placesOf(league, bowler).find((place) => place.team && covers(place, week));
    if (old?.from === week)
      throw new UsageError(
        `${bowler.name} starts with ${old.team?.name} in that very week. Choose a later one`,
      );
    if (old) listing.setBowler(old, { left: week - 1 });
    const isListedSo = team === undefined && placesOf(league, bowler).some((place) => !place.team);
    if (!isListedSo) addBowler(team, { name: bowler.name, joined: team && week })(draft);
  };

/** For one who was listed by mistake. One who has bowled leaves instead. */
export const removeBowler =
  (name: string): Change =>
  ({ league, listing }) => {
    for (const place of placesOf(league, bowlerCalled(league, name)).reverse()) listing.removeBowler(place);
  };

/** For one that was listed by mistake, and is in no match. The other teams keep their numbers. */
export const removeTeam =
  (name: string): Change =>
  ({ league, listing, file }) => {
    const team = teamCalled(league, name);
    const numbers = file.at('numbers');
    if (isKeys(numbers))
      for (const own of [team.name, ...team.formerly]) file.set(['numbers', own], undefined);
    else if (team !== league.teams.at(-1))
      for (const other of league.teams) if (other !== team) file.set(['numbers', other.name], other.number);
    listing.removeTeam(team);
  };

/** A name in a week's file that means this bowler too. */
export const alsoKnownAs =
  (name: string, other: string): Change =>
  (draft) =>
    setBowler(name, { formerly: [...bowlerCalled(draft.league, name).formerly, other] })(draft);
