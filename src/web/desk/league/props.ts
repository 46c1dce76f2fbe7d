// What each of a league's screens is given.
import type { LeagueView } from '../../../app/editor/league-view.js';
import { folderOf, isOf, type LeagueWork } from '../../../app/editor/work.js';
import type { League } from '../../../league/model.js';
import { inTurn } from '../state/commands.js';
import { desk } from '../state/desk.js';
import type { Tab } from '../state/position.js';

export interface LeagueProps {
  readonly work: LeagueWork;
  readonly view: LeagueView;
  /** The view is of the files as they were a moment ago. */
  readonly isStale: boolean;
  readonly league: League;
  readonly goTo: (tab: Tab, week?: number) => void;
}

/** Once all that was asked for has been done to it. */
export async function openFolder() {
  const work = await inTurn(() => desk.copy?.work);
  if (!isOf('league', work)) throw new Error('The league is no longer open.');
  return folderOf(work);
}
