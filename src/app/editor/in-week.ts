// What the commands on a week's matches and lineups share.
import { teamCalled } from '../../league/edit/draft.js';
import { leagueOf, type OnLeague, write } from './change.js';
import type { Step } from './history.js';
import { weekIn } from './known-weeks.js';
import { LANDMARK } from './landmarks.js';
import type { WhichWeek } from './open-week.js';
import { type WeekEdit, writtenBy } from './week-edits.js';

/** A team in a week, and so its match too. */
export interface WhichTeam extends WhichWeek {
  readonly team: string;
}

export async function editWeek(on: OnLeague, which: WhichWeek, edit: WeekEdit): Promise<void> {
  await write(on, writtenBy(edit, await weekIn(on.work, which)));
}

export async function stepInMatch(on: OnLeague, { week, team }: WhichTeam, what: string): Promise<Step> {
  const { number } = teamCalled(await leagueOf(on), team);
  return {
    label: `${what} in week ${week}`,
    shownAt: { tab: 'Week', week, landmark: LANDMARK.match(number) },
  };
}
