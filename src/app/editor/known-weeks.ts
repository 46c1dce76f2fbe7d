// Only for speed: the week that some files give, kept so that a key need not wait for it to be read again.
import type { WeekInProgress } from '../../league/week-in-progress.js';
import { openWeek, type WhichWeek } from './open-week.js';
import type { FileMap, LeagueWork } from './work.js';

interface Known {
  readonly request: string;
  readonly read: WeekInProgress;
  /** The files have not been read yet, and will give this. */
  readonly isForeseen: boolean;
}

const known = new WeakMap<FileMap, Known>();

const requestOf = ({ settings: { file, encoding } }: LeagueWork, { week, pairs }: WhichWeek) => ({
  file,
  encoding,
  week,
  pairs,
});

export function knownWeek(work: LeagueWork, which: WhichWeek): Known | undefined {
  const found = known.get(work.files);
  return found?.request === JSON.stringify(requestOf(work, which)) ? found : undefined;
}

function keep(work: LeagueWork, which: WhichWeek, read: WeekInProgress, isForeseen: boolean): void {
  known.set(work.files, { request: JSON.stringify(requestOf(work, which)), read, isForeseen });
}

export const foresee = (work: LeagueWork, which: WhichWeek, read: WeekInProgress): void =>
  keep(work, which, read, true);

export async function weekIn(work: LeagueWork, which: WhichWeek): Promise<WeekInProgress> {
  const found = knownWeek(work, which);
  if (found && !found.isForeseen) return found.read;
  const read = await openWeek(requestOf(work, which), work.files);
  keep(work, which, read, false);
  return read;
}
