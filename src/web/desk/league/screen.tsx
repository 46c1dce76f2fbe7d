// A league: its tabs, and the screen that is chosen.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { TABS } from '../../../app/editor/history.js';
import { keepsSomeInSettings } from '../../../app/editor/kept-in-settings.js';
import { type FileMap, folderOf, type LeagueWork, sharingWith } from '../../../app/editor/work.js';
import { ask, useJob } from '../jobs.js';
import { inTurn, isTyping } from '../state/commands.js';
import { desk, latestOf, note, PAUSE_IN_TYPING } from '../state/desk.js';
import { moveTo, positionIn, type Tab } from '../state/position.js';
import { say } from '../state/screen.js';
import { Files } from './files.js';
import { Finish } from './finish.js';
import type { LeagueProps } from './props.js';
import { Rules } from './rules.js';
import { Schedule } from './schedule.js';
import { Sheets } from './sheets.js';
import { Teams } from './teams.js';
import { WeekScreen } from './week.js';

const SCREENS = { Week: WeekScreen, Finish, Teams, Schedule, Rules, Sheets };

/** For a working copy of release 1.2.0. If its league cannot be read, it keeps what it has until that is put right. */
function useMoveIntoFiles(id: string, work: LeagueWork): boolean {
  const [tried, setTried] = useState<FileMap>();
  const isDue = keepsSomeInSettings(work) && tried !== work.files;
  useEffect(() => {
    if (!isDue) return;
    const moving = inTurn(async () => {
      const moved = await ask('movedIntoFiles', work);
      if (latestOf(id)?.work === work) note({ work: sharingWith(work, moved) }, id);
    });
    moving.catch(() => setTried(work.files));
  }, [isDue, work]);
  return isDue;
}

export function LeagueScreen({ id, work }: { readonly id: string; readonly work: LeagueWork }) {
  const position = positionIn(id);
  const isToFinish = position.tab === 'Finish';
  const request = useMemo(
    () => ({ ...folderOf(work), week: position.week, isToFinish }),
    [work.files, work.settings.encoding, position.week, isToFinish],
  );
  const shownWeek = useRef<number>(undefined);
  // The form does not wait for the season, which is read again once the keys have stopped.
  const isInForm = position.tab === 'Week' && position.week === shownWeek.current;
  const job = useJob('viewLeague', request, isInForm && isTyping() ? PAUSE_IN_TYPING : 0);
  const isMoving = useMoveIntoFiles(id, work);
  const { output: view, failure } = job;
  const isStale = job.isStale || isMoving;
  shownWeek.current = view?.week?.week.number;
  const league = view?.league;

  function goTo(tab: Tab, week = position.week) {
    moveTo(id, { tab, week });
    say(undefined);
    scrollTo(0, 0);
  }

  useEffect(() => {
    if (isStale) return;
    // The week stays, though its last score makes the next one due.
    const week = view?.week?.week.number;
    // Undo may have moved on since this was drawn.
    if (week !== undefined && week !== position.week && positionIn(id).week === position.week)
      moveTo(id, { ...positionIn(id), week });
    const { title, progress } = desk.copy ?? {};
    const facts = { title: league?.name ?? title, progress: view?.progress ?? progress };
    if (JSON.stringify(facts) !== JSON.stringify({ title, progress })) note(facts, id);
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
  const tab = league ? position.tab : 'Files';
  const props: LeagueProps | undefined = league && { work, view, isStale, league, goTo };
  const Chosen = tab === 'Files' ? undefined : SCREENS[tab];
  const isBehind =
    isStale && tab === 'Week' && position.week !== undefined && position.week !== view.week?.week.number;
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
          <p class="hint">Reading week {position.week}…</p>
        ) : Chosen && props ? (
          <Chosen {...props} />
        ) : (
          <Files work={work} view={view} isStale={isStale} />
        )}
      </main>
    </>
  );
}
