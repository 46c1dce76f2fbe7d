// Teams and bowlers: their names, their figures, and their coming and going.
import { UsageError } from '../../../errors.js';
import { bowlerCalled, type Change, teamCalled } from '../../../league/edit/draft.js';
import type { Keys, NamedKeys } from '../../../league/edit/listing.js';
import * as members from '../../../league/edit/members.js';
import * as rules from '../../../league/edit/rules.js';
import { isBye } from '../../../league/file/members.js';
import type { Team } from '../../../league/model.js';
import { type BowlerNight, isPlayed } from '../../../league/results/bowler-nights.js';
import type { ScoredNight } from '../../../league/scored-nights.js';
import { nameKey } from '../../../read/names.js';
import { possessive, quote } from '../../../text.js';
import { change, leagueOf, type OnLeague } from '../change.js';
import type { Step } from '../history.js';
import { LANDMARK } from '../landmarks.js';
import { loadOnce } from '../loaded.js';
import { folderOf } from '../work.js';

const stepAt = (team: Pick<Team, 'number'> | undefined, label: string): Step => ({
  label,
  shownAt: { tab: 'Teams', landmark: LANDMARK.team(team?.number) },
});

async function changeBowler(on: OnLeague, name: string, label: string, ofBowler: Change): Promise<Step> {
  const league = await leagueOf(on);
  const bowler = bowlerCalled(league, name);
  await change(on, ofBowler);
  return stepAt(league.memberships.find((each) => each.bowler === bowler)?.team, label);
}

async function changeTeam(on: OnLeague, name: string, label: string, ofTeam: Change): Promise<Step> {
  const team = teamCalled(await leagueOf(on), name);
  await change(on, ofTeam);
  return stepAt(team, label);
}

/** A roster would take an empty cell for something else, such as a substitute's team. */
function unlessEmpty(name: string): string {
  if (name.trim()) return name;
  throw new UsageError('a name cannot be empty');
}

/** A roster would join two teams of one name, and lists a BYE only to make the number even. */
async function unlessTaken(on: OnLeague, name: string, own?: string): Promise<string> {
  const { teams } = await leagueOf(on);
  if (teams.some((team) => team.name !== own && nameKey(team.name) === nameKey(name)))
    throw new UsageError(`there is already a team called ${quote(name)}. Give each a name of its own`);
  if (isBye(name))
    throw new UsageError(`a team cannot be called ${quote(name)}, since that means a week with no opponent`);
  return unlessEmpty(name);
}

type OfBowler<More = unknown> = { readonly bowler: string } & More;
type OfTeam<More = unknown> = { readonly team: string } & More;

export const renameBowler = (on: OnLeague, { bowler, name }: OfBowler<{ name: string }>) =>
  changeBowler(on, bowler, `renaming ${bowler} to ${name}`, members.renameBowler(bowler, unlessEmpty(name)));

/** A name in a week's file that means this bowler too. */
export const alsoKnownAs = (on: OnLeague, { bowler, name }: OfBowler<{ name: string }>) =>
  changeBowler(on, bowler, `taking ${name} for ${bowler}`, members.alsoKnownAs(bowler, name));

export const enteringAverage = (on: OnLeague, { bowler, average }: OfBowler<{ average?: number }>) =>
  changeBowler(on, bowler, `${possessive(bowler)} entering average`, members.setBowler(bowler, { average }));

export const bowlerDetails = (on: OnLeague, { bowler, details }: OfBowler<{ details: Keys }>) =>
  changeBowler(on, bowler, `${possessive(bowler)} details`, members.setBowler(bowler, details));

/** With no average, the re-rating of that week is taken back. */
export const rerate = (
  on: OnLeague,
  { bowler, from, average }: OfBowler<{ from: number; average?: number }>,
) =>
  changeBowler(
    on,
    bowler,
    `${possessive(bowler)} re-rating from week ${from}`,
    rules.rerate(bowler, from, average),
  );

/** With no team, they become a substitute. */
export const transfer = (on: OnLeague, { bowler, to, from }: OfBowler<{ to?: string; from: number }>) =>
  changeBowler(
    on,
    bowler,
    `${possessive(bowler)} move to ${to ?? 'the substitutes'}`,
    members.transfer(bowler, to, from),
  );

/** For one who was listed by mistake. */
export async function removeBowler(on: OnLeague, { bowler }: OfBowler): Promise<Step> {
  const { history } = await loadOnce(folderOf(on.before));
  const hasBowled = (night: ScoredNight | BowlerNight) =>
    night.bowler?.name === bowler && ('scores' in night || night.games.some(isPlayed));
  const week = [...(history?.results ?? []), ...(history?.unfinished ?? [])].find(({ sides }) =>
    sides.some(({ lineup }) => lineup.some(hasBowled)),
  )?.week;
  if (week)
    throw new UsageError(
      `${bowler} has scores in week ${week.number}, and so stays on the list. If they have left, choose "They leave", from a later week`,
    );
  return changeBowler(on, bowler, `taking ${bowler} out`, members.removeBowler(bowler));
}

/** With no week, they stay after all. */
export function bowlerLeaves(on: OnLeague, { bowler, from }: OfBowler<{ from?: number }>): Promise<Step> {
  if (from === 1) return removeBowler(on, { bowler });
  const label = `${possessive(bowler)} ${from ? 'leaving' : 'staying'}`;
  return changeBowler(on, bowler, label, members.bowlerLeaves(bowler, from && from - 1));
}

/** With no team, as a substitute. */
export async function addBowler(
  on: OnLeague,
  given: { name: string; average?: number; team?: string; from?: number },
): Promise<Step> {
  const { name, average, team, from = 1 } = given;
  const league = await leagueOf(on);
  // One who starts with the first week needs no word of it.
  const joined = team !== undefined && from > league.firstWeek ? from : undefined;
  await change(on, members.addBowler(team, { name, average, joined }));
  return stepAt(team === undefined ? undefined : teamCalled(league, team), `adding ${name}`);
}

export const renameTeam = async (on: OnLeague, { team, name }: OfTeam<{ name: string }>) =>
  changeTeam(
    on,
    team,
    `renaming ${team} to ${name}`,
    members.renameTeam(team, await unlessTaken(on, name, team)),
  );

export const teamDetails = (on: OnLeague, { team, details }: OfTeam<{ details: Keys }>) =>
  changeTeam(on, team, `${possessive(team)} details`, members.setTeam(team, details));

/** With no week, it stays after all. */
export const teamLeaves = (on: OnLeague, { team, from }: OfTeam<{ from?: number }>) =>
  changeTeam(
    on,
    team,
    `${possessive(team)} ${from ? 'dropping out' : 'staying'}`,
    members.setTeam(team, { left: from && from - 1 }),
  );

/** For one that was listed by mistake. */
export async function removeTeam(on: OnLeague, { team }: OfTeam): Promise<Step> {
  const league = await leagueOf(on);
  const own = teamCalled(league, team);
  const week = league.weeks.find(({ matches }) => matches.some(({ teams }) => teams.includes(own)));
  const onlyTakesByes = own.joined > 1;
  if (week && !onlyTakesByes)
    throw new UsageError(
      `${team} has a match in week ${week.number}, and so stays on the list. Choose "It drops out", and its later matches become byes`,
    );
  return changeTeam(on, team, `taking ${team} out`, members.removeTeam(team));
}

export async function addTeam(
  on: OnLeague,
  { name, from, bowlers }: { name: string; from: number; bowlers: readonly NamedKeys[] },
): Promise<Step> {
  await change(on, members.addTeam({ name: await unlessTaken(on, name), joined: from }, bowlers));
  return stepAt(teamCalled(await leagueOf(on), name), `adding ${name}`);
}
