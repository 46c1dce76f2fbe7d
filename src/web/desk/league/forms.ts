// The week's form, as the open league's files give it, and each edit of it. Neither waits for the worker.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { WeekView } from '../../../app/editor/league-view.js';
import { openWeek, type WeekRequest } from '../../../app/editor/open-week.js';
import { filesAfterEdit, foreseenAfter, type WeekEdit } from '../../../app/editor/week-edits.js';
import { type Drawn, weekFormOf } from '../../../app/editor/week-form.js';
import type { WeekInProgress } from '../../../league/week-in-progress.js';
import { capitalised } from '../../../text.js';
import { messageOf } from '../jobs.js';
import { asSentence } from '../parts/problems.js';
import { change, desk, inTurn } from '../state/desk.js';
import { type FileMap, withFiles } from '../../../app/editor/work.js';
import { type LeagueWork, openLeague } from './changes.js';

export const whichWeek = ({ week, pairs }: WeekView) => ({ week: week.number, pairs });

const requestOf = ({ settings: { file, encoding } }: LeagueWork, view: WeekView): WeekRequest => ({
  file,
  encoding,
  ...whichWeek(view),
});

/** The week as some files give it, or as they will once they are read. */
interface Known {
  readonly request: string;
  readonly read: WeekInProgress;
  readonly isForeseen?: boolean;
}

const known = new WeakMap<FileMap, Known>();

/** In milliseconds. A score that was foreseen is on the screen by then, and the next key is still to come. */
const WAIT_BEFORE_READING = 50;

function knownOf(work: LeagueWork, view: WeekView): Known | undefined {
  const found = known.get(work.files);
  return found?.request === JSON.stringify(requestOf(work, view)) ? found : undefined;
}

function keep(work: LeagueWork, view: WeekView, read: WeekInProgress, isForeseen?: boolean): WeekInProgress {
  known.set(work.files, { request: JSON.stringify(requestOf(work, view)), read, isForeseen });
  return read;
}

async function readOf(work: LeagueWork, view: WeekView): Promise<WeekInProgress> {
  const found = knownOf(work, view);
  return found && !found.isForeseen
    ? found.read
    : keep(work, view, await openWeek(requestOf(work, view), work.files));
}

const inWords = (error: unknown): string => asSentence(capitalised(messageOf(error)));

/** Until the files are read, it is the same week's form of a moment ago. */
export function useWeekForm(work: LeagueWork, view: WeekView | undefined) {
  const [outcome, setOutcome] = useState<{ failure?: string }>({});
  const drawn = useRef<Drawn>(undefined);
  const found = view && knownOf(work, view);
  const isRead = found !== undefined && !found.isForeseen;
  useLayoutEffect(() => {
    if (!view || isRead) return;
    const read = () =>
      readOf(work, view).then(
        () => setOutcome({}),
        (error: unknown) => setOutcome({ failure: inWords(error) }),
      );
    if (!found) return void read();
    const timer = setTimeout(() => void read(), WAIT_BEFORE_READING);
    return () => clearTimeout(timer);
  }, [work.files, view, isRead]);

  const before = drawn.current?.read.week.number === view?.week.number ? drawn.current : undefined;
  const read = found?.read ?? before?.read;
  drawn.current = read &&
    view && { read, averagesOf: view.averages, form: weekFormOf(read, view.averages, before) };
  const failure = isRead ? undefined : outcome.failure;
  return { form: drawn.current?.form, failure, isStale: view !== undefined && !isRead && !failure };
}

/** Edits with the same `step` are one for Undo. */
export function editWeek(view: WeekView, edit: WeekEdit, step?: string): Promise<void> {
  const id = desk.copy?.id;
  const edited = inTurn(async () => {
    while (desk.copy?.id === id) {
      const before = openLeague();
      const read = await readOf(before, view);
      const changed = await filesAfterEdit(edit, read, requestOf(before, view), before.files);
      if (changed.size === 0) return;
      const after = withFiles(before, changed);
      const foreseen = foreseenAfter(edit, read);
      if (foreseen) keep(after, view, foreseen, true);
      else await readOf(after, view);
      // Another tab may have changed the league while a workbook was being read.
      if (desk.copy?.work === before) return change(after, step);
    }
  });
  return edited.catch((error: unknown) => Promise.reject(new Error(inWords(error))));
}
