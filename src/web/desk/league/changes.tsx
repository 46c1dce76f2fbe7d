// Carries a change out on the open league, after asking if it would move a figure that is published.
import type { ChangeCall } from '../../../app/editor/change.js';
import type { LeagueView } from '../../../app/editor/league-view.js';
import type { League } from '../../../league/model.js';
import type { Fix } from '../../../remedies.js';
import { ask } from '../jobs.js';
import { agrees } from '../parts/fields.js';
import { inFewWords } from '../parts/problems.js';
import { change, desk, inTurn } from '../state/desk.js';
import { isOf, withFiles, withSettings, type WorkOf } from '../../../app/editor/work.js';
import type { Changed, ChangeOfFolder, Folder } from '../worker/league-jobs.js';

export type LeagueWork = WorkOf<'league'>;

/** What each of a league's screens is given. */
export interface LeagueProps {
  readonly work: LeagueWork;
  readonly view: LeagueView;
  /** The view is of the files as they were a moment ago. */
  readonly isStale: boolean;
  readonly league: League;
  readonly goTo: (tab: Tab, week?: number) => void;
}

export type Tab = 'Week' | 'Finish' | 'Teams' | 'Schedule' | 'Rules' | 'Sheets' | 'Files';

export function openLeague(): LeagueWork {
  const work = desk.copy?.work;
  if (!isOf('league', work)) throw new Error('The league is no longer open.');
  return work;
}

export const folderOf = ({ files, settings: { file, encoding, paper } }: LeagueWork): Folder => ({
  files,
  file,
  encoding,
  paper,
});

export const setInLeague = (settings: Partial<LeagueWork['settings']>, step?: string): void =>
  change(withSettings(openLeague(), settings), step);

export const Moves = ({ moves }: { readonly moves: readonly string[] }) => (
  <pre class="moves">{moves.join('\n')}</pre>
);

/** Gives false if the user would rather not. `more` is done in the same step. */
export function carryOut(
  job: (folder: Folder) => Promise<Changed>,
  more = (work: LeagueWork) => work,
): Promise<boolean> {
  return inTurn(async () => {
    const id = desk.copy?.id;
    for (;;) {
      const before = openLeague();
      const { problems, changed, moves = [] } = await job(folderOf(before));
      if (!changed)
        throw new Error(
          `Nothing is changed, since the league would then have an error. ${inFewWords(problems)}`,
        );
      if (
        moves.length > 0 &&
        !(await agrees({
          title: 'This moves figures that are published',
          intro: <Moves moves={moves} />,
          action: 'Change them',
        }))
      )
        return false;
      if (desk.copy?.id !== id) return false;
      // A score may have been typed meanwhile, into a file that this would replace.
      const now = openLeague();
      if ([...changed.keys()].some((path) => now.files.get(path) !== before.files.get(path))) continue;
      change(more(withFiles(now, changed)));
      return true;
    }
  });
}

export const changeFolder = (request: ChangeOfFolder, more?: (work: LeagueWork) => LeagueWork) =>
  carryOut((folder) => ask('change', { ...folder, ...request }), more);

export const changeLeague = (...calls: ChangeCall[]) => changeFolder({ calls });

export function applyFix({ edits }: Fix): unknown {
  const [encoding] = edits.flatMap((edit) => (edit.set === 'options' && edit.options.encoding) || []);
  return encoding ? setInLeague({ encoding }) : carryOut((folder) => ask('fixLeague', { ...folder, edits }));
}
