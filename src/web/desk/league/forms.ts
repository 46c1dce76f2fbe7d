// The week's form, as the open league's files give it. It does not wait for the worker.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { knownWeek, weekIn } from '../../../app/editor/known-weeks.js';
import type { WeekView } from '../../../app/editor/league-view.js';
import type { WhichWeek } from '../../../app/editor/open-week.js';
import { type Drawn, weekFormOf } from '../../../app/editor/week-form.js';
import type { LeagueWork } from '../../../app/editor/work.js';
import { asSentence, capitalised } from '../../../text.js';
import { messageOf } from '../jobs.js';

export const whichWeek = ({ week, pairs }: WeekView): WhichWeek => ({ week: week.number, pairs });

/** In milliseconds. A score that was foreseen is on the screen by then, and the next key is still to come. */
const WAIT_BEFORE_READING = 50;

/** Until the files are read, it is the same week's form of a moment ago. */
export function useWeekForm(work: LeagueWork, view: WeekView | undefined) {
  const [outcome, setOutcome] = useState<{ failure?: string }>({});
  const drawn = useRef<Drawn>(undefined);
  const found = view && knownWeek(work, whichWeek(view));
  const isRead = found !== undefined && !found.isForeseen;
  useLayoutEffect(() => {
    if (!view || isRead) return;
    const read = () =>
      weekIn(work, whichWeek(view)).then(
        () => setOutcome({}),
        (error: unknown) => setOutcome({ failure: asSentence(capitalised(messageOf(error))) }),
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
