// Changes to a league, as the files that they leave.
import { isFault } from '../../errors.js';
import type { Change } from '../../league/edit/draft.js';
import { textsAfter } from '../../league/edit/index.js';
import type { Written } from '../../league/edit/week-files.js';
import { type ChangedFiles, type Contents, contentsAfter, filesInMemory } from '../../league/files.js';
import type { League } from '../../league/model.js';
import { Problems } from '../../problems.js';
import { MAX_INPUT_BYTES } from '../../read/limits.js';
import { inPlaceOf } from '../../read/text/source.js';
import { leagueIn } from './open-week.js';
import { errorsIn, pageProblemsOf } from './page-problems.js';
import { type Transaction, WouldAddErrors } from './transaction.js';
import type { Folder, LeagueWork } from './work.js';

export type OnLeague = Transaction<LeagueWork>;

/** With the league file and the roster as its changes leave them. Each finds the league as the one before has left it. */
export async function filesOf(
  { changed, changes }: Written,
  folder: Omit<Folder, 'files'>,
  contents: Contents,
): Promise<ChangedFiles> {
  const all = new Map(changed);
  for (const change of changes) {
    const files = filesInMemory(contentsAfter(contents, all));
    const problems = new Problems();
    const texts = await textsAfter(change, folder, files, problems);
    if (isFault(texts)) throw new WouldAddErrors(errorsIn(pageProblemsOf(problems.findings(), 'league')));
    for (const [path, text] of texts)
      all.set(path, inPlaceOf(files.read(path, MAX_INPUT_BYTES), text, folder.encoding));
  }
  return all;
}

export async function write(on: OnLeague, written: Written): Promise<void> {
  on.put(await filesOf(written, on.work.settings, on.work.files));
}

export const change = (on: OnLeague, ...changes: Change[]): Promise<void> =>
  write(on, { changed: new Map(), changes });

/** As its league file and its roster now state it. */
export const leagueOf = ({ work }: OnLeague): Promise<League> => leagueIn(work.settings, work.files);
