// The steps that led to a work, for Undo, and those that were undone, for Redo.
import * as z from 'zod/mini';
import { sum } from '../../lists.js';
import { MEBIBYTE } from '../../read/limits.js';
import { OF_A_LEAGUE } from './controls.js';
import { sharingWith, type Work, workSchema } from './work.js';

const { teams, schedule, rules, files } = OF_A_LEAGUE;

export const TABS = ['Week', teams, schedule, rules, 'Sheets', files] as const;

/** Where on the desk something shows. */
const whereSchema = z.object({
  tab: z.optional(z.enum(TABS)),
  week: z.optional(z.number()),
  /** A file of a league, or a table. */
  file: z.optional(z.string()),
  /** Of a table, by its row as rows.ts names it. */
  cell: z.optional(z.object({ row: z.number(), column: z.number() })),
  /** The part of that screen, as landmarks.ts names it. */
  landmark: z.optional(z.string()),
});

export const stepSchema = z.object({
  /** It follows the word Undo, as in "Ann's game 1 in week 2". */
  label: z.string(),
  shownAt: whereSchema,
  /** It was typed key by key. */
  isTyped: z.optional(z.boolean()),
  /** Undo cannot take back the sheets and the site that it gave. */
  hasPublished: z.optional(z.boolean()),
});

export type Where = z.infer<typeof whereSchema>;
export type Step = z.infer<typeof stepSchema>;

export const momentSchema = z.extend(workSchema, { step: z.optional(stepSchema) });

/** An earlier or a later work, with the step that lies on its side towards the present. Release 1.2.0 kept no steps. */
export interface Moment extends Work {
  readonly step?: Step;
}

export interface History {
  readonly work: Work;
  /** In each, the nearest to the present is the last. */
  readonly past: readonly Moment[];
  readonly future?: readonly Moment[];
}

const MOST_STEPS_BACK = 200;
const MOST_BYTES_BACK = 32 * MEBIBYTE;

const UNNAMED: Step = { label: 'an earlier change', shownAt: {} };

/** As many steps as fit. Most files are shared between them. */
function withinLimits(past: readonly Moment[]): Moment[] {
  const steps = past.slice(-MOST_STEPS_BACK);
  const sizeOf = () =>
    sum(Array.from(new Set(steps.flatMap(({ files }) => [...files.values()])), ({ length }) => length));
  while (steps.length > 1 && sizeOf() > MOST_BYTES_BACK) steps.shift();
  return steps;
}

/** The keys of one score are one step. */
export const goesOnFrom = (last: Step | undefined, step: Step): boolean =>
  step.isTyped === true && JSON.stringify(last) === JSON.stringify(step);

const workOf = ({ files, settings }: Moment): Work => ({ files, settings });

/** With `joinsLast`, it is the rest of the step before. A step that leaves all as it was is none. */
export function afterStep(history: History, work: Work, step: Step, joinsLast = false): Required<History> {
  const { past, future = [] } = history;
  const joined = joinsLast ? past.at(-1) : undefined;
  const start = joined ? workOf(joined) : history.work;
  const earlier = joined ? past.slice(0, -1) : past;
  if (sharingWith(start, work) === start) return { work: start, past: earlier, future };
  return { work, past: withinLimits([...earlier, { ...start, step }]), future: [] };
}

export type Direction = 'Undo' | 'Redo';

const momentsTo = (direction: Direction, { past, future = [] }: History) =>
  direction === 'Undo' ? past : future;

export function stepTo(direction: Direction, history: History): Step | undefined {
  const moment = momentsTo(direction, history).at(-1);
  return moment && (moment.step ?? UNNAMED);
}

export function walked(direction: Direction, history: History): History {
  const { work, past, future = [] } = history;
  const moment = momentsTo(direction, history).at(-1);
  if (!moment) return history;
  const left = { ...work, step: moment.step };
  return direction === 'Undo'
    ? { work: workOf(moment), past: past.slice(0, -1), future: [...future, left] }
    : { work: workOf(moment), past: [...past, left], future: future.slice(0, -1) };
}
