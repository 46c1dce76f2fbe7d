// The week's form, as the open league's files give it, and each edit of it. Neither waits for the worker.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { WeekView } from '../../../app/league-view.js';
import { openWeek, type WeekRequest } from '../../../app/open-week.js';
import { filesAfterEdit, type WeekEdit } from '../../../app/week-edits.js';
import { type WeekForm, weekFormOf } from '../../../app/week-form.js';
import type { WeekInProgress } from '../../../league/week-in-progress.js';
import { capitalised } from '../../../text.js';
import { messageOf } from '../jobs.js';
import { asSentence } from '../parts/problems.js';
import { change, desk, inTurn } from '../state/desk.js';
import { type FileMap, withFiles } from '../state/work.js';
import { type LeagueWork, openLeague } from './changes.js';

export const whichWeek = ({ week, pairs }: WeekView) => ({ week: week.number, pairs });

const requestOf = ({ settings: { file, encoding } }: LeagueWork, view: WeekView): WeekRequest => ({
  file,
  encoding,
  ...whichWeek(view),
});

/** What the files gave when they were last read. An edit reads them once, and the form that is then drawn finds that here. */
const readings = new WeakMap<FileMap, { readonly request: string; readonly read: WeekInProgress }>();

function knownRead(work: LeagueWork, view: WeekView): WeekInProgress | undefined {
  const known = readings.get(work.files);
  return known?.request === JSON.stringify(requestOf(work, view)) ? known.read : undefined;
}

async function readOf(work: LeagueWork, view: WeekView): Promise<WeekInProgress> {
  const request = requestOf(work, view);
  const read = knownRead(work, view) ?? (await openWeek(request, work.files));
  readings.set(work.files, { request: JSON.stringify(request), read });
  return read;
}

const inWords = (error: unknown): string => asSentence(capitalised(messageOf(error)));

/** Until the files are read, it is the same week's form of a moment ago. */
export function useWeekForm(
  work: LeagueWork,
  view: WeekView | undefined,
): { form?: WeekForm; failure?: string; isStale: boolean } {
  const [outcome, setOutcome] = useState<{ failure?: string }>({});
  const last = useRef<WeekInProgress>(undefined);
  const known = view && knownRead(work, view);
  last.current = known ?? last.current;
  useLayoutEffect(() => {
    if (!view || known) return;
    let isWanted = true;
    readOf(work, view).then(
      () => isWanted && setOutcome({}),
      (error: unknown) => isWanted && setOutcome({ failure: inWords(error) }),
    );
    return () => void (isWanted = false);
  }, [work.files, view, known]);
  const read = last.current?.week.number === view?.week.number ? last.current : undefined;
  const form = useMemo(() => read && view && weekFormOf(read, view.averages), [read, view]);
  const failure = known ? undefined : outcome.failure;
  return { form, failure, isStale: view !== undefined && !known && !failure };
}

/** Edits with the same `step` are one for Undo. */
export function editWeek(view: WeekView, edit: WeekEdit, step?: string): Promise<void> {
  const id = desk.copy?.id;
  const edited = inTurn(async () => {
    while (desk.copy?.id === id) {
      const before = openLeague();
      const changed = await filesAfterEdit(
        edit,
        await readOf(before, view),
        requestOf(before, view),
        before.files,
      );
      if (changed.size === 0) return;
      const after = withFiles(before, changed);
      await readOf(after, view);
      // Another tab may have changed the league while a workbook was being read.
      if (desk.copy?.work === before) return change(after, step);
    }
  });
  return edited.catch((error: unknown) => Promise.reject(new Error(inWords(error))));
}
