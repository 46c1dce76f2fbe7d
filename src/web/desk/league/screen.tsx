// A league: its tabs, and the screen that is chosen.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { parseJson } from '../../../text.js';
import { ask, useJob } from '../jobs.js';
import { desk, inTurn, isTyping, note, PAUSE_IN_TYPING, restate } from '../state/desk.js';
import { say } from '../state/screen.js';
import { ifAllowed } from '../state/storage.js';
import { type FileMap, withFiles, withSettings } from '../../../app/editor/work.js';
import { folderOf, type LeagueProps, type LeagueWork, openLeague, type Tab } from './changes.js';
import { Files } from './files.js';
import { Finish } from './finish.js';
import { Rules } from './rules.js';
import { Schedule } from './schedule.js';
import { Sheets } from './sheets.js';
import { Teams } from './teams.js';
import { WeekScreen } from './week.js';

const TABS = ['Week', 'Teams', 'Schedule', 'Rules', 'Sheets', 'Files'] as const;
const SCREENS = { Week: WeekScreen, Finish, Teams, Schedule, Rules, Sheets };

const placeSchema = z.object({ tab: z.enum([...TABS, 'Finish']), week: z.optional(z.number()) });
type Place = z.infer<typeof placeSchema>;

const keyOf = (id: string) => `tenpin-desk-place-${id}`;

/** For a reload. A new tab opens on the week that is due. */
export const keepPlace = (id: string, place: Place): void =>
  ifAllowed(() => sessionStorage.setItem(keyOf(id), JSON.stringify(place)));

const keptPlace = (id: string): Place =>
  parseJson(placeSchema, ifAllowed(() => sessionStorage.getItem(keyOf(id))) ?? '') ?? { tab: 'Week' };

/** For a working copy of release 1.2.0. If its league cannot be read, it keeps what it has until that is put right. */
function useMoveIntoFiles({ files, settings }: LeagueWork): boolean {
  const [tried, setTried] = useState<FileMap>();
  const isDue = (settings.places ?? settings.checks) !== undefined && tried !== files;
  useEffect(() => {
    if (!isDue) return;
    const moving = inTurn(async () => {
      const before = openLeague();
      const { places, checks } = before.settings;
      const changed = await ask('moveIntoFiles', { ...folderOf(before), places, checks });
      const after = withSettings(withFiles(before, changed), { places: undefined, checks: undefined });
      if (desk.copy?.work === before) restate(after);
    });
    moving.catch(() => setTried(files));
  }, [isDue, files, settings]);
  return isDue;
}

export function LeagueScreen({ id, work }: { readonly id: string; readonly work: LeagueWork }) {
  const [place, setPlace] = useState(() => keptPlace(id));
  const isToFinish = place.tab === 'Finish';
  const request = useMemo(
    () => ({ ...folderOf(work), week: place.week, isToFinish }),
    [work.files, work.settings.encoding, place.week, isToFinish],
  );
  const shownWeek = useRef<number>(undefined);
  // The form does not wait for the season, which is read again once the keys have stopped.
  const isInForm = place.tab === 'Week' && place.week === shownWeek.current;
  const job = useJob('viewLeague', request, isInForm && isTyping() ? PAUSE_IN_TYPING : 0);
  const isMoving = useMoveIntoFiles(work);
  const { output: view, failure } = job;
  const isStale = job.isStale || isMoving;
  shownWeek.current = view?.week?.week.number;
  const league = view?.league;

  function goTo(tab: Tab, week = place.week) {
    setPlace({ tab, week });
    keepPlace(id, { tab, week });
    say(undefined);
    scrollTo(0, 0);
  }

  useEffect(() => {
    if (isStale) return;
    // The week stays, though its last score makes the next one due.
    const week = view?.week?.week.number;
    if (week !== undefined && week !== place.week) {
      setPlace({ ...place, week });
      keepPlace(id, { ...place, week });
    }
    if (league && league.name !== desk.copy?.title) note({ title: league.name }, id);
  }, [view]);

  if (!view)
    return (
      <main class="league" aria-busy={!failure}>
        {failure ? (
          <p role="alert" class="note error">
            {failure}
          </p>
        ) : (
          <p class="hint">Reading the league…</p>
        )}
      </main>
    );
  const tab = league ? place.tab : 'Files';
  const props: LeagueProps | undefined = league && { work, view, isStale, league, goTo };
  const Chosen = tab === 'Files' ? undefined : SCREENS[tab];
  const isBehind =
    isStale && tab === 'Week' && place.week !== undefined && place.week !== view.week?.week.number;
  return (
    <>
      <nav class="tabs" aria-label="League">
        {TABS.map((each) => (
          <button
            type="button"
            aria-current={each === (tab === 'Finish' ? 'Week' : tab) ? 'page' : undefined}
            disabled={!league && each !== 'Files'}
            onClick={() => goTo(each)}
          >
            {each}
          </button>
        ))}
      </nav>
      <main class="league" aria-busy={isStale}>
        {failure && (
          <p role="alert" class="note error">
            {failure}
          </p>
        )}
        {isBehind ? (
          <p class="hint">Reading week {place.week}…</p>
        ) : Chosen && props ? (
          <Chosen {...props} />
        ) : (
          <Files work={work} view={view} />
        )}
      </main>
    </>
  );
}
