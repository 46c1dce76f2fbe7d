// The working copy that is open: each change to it, Undo, and keeping it in step with storage and with other tabs.
import { sum } from '../../../lists.js';
import { MEBIBYTE } from '../../../read/limits.js';
import { redraw, say, screen } from './screen.js';
import {
  clearJournal,
  type Copy,
  forgetCopy,
  ifAllowed,
  newId,
  recoverJournals,
  store,
  storedCopies,
  storedCopy,
  writeJournal,
} from './storage.js';
import { isOf, type Work } from '../../../app/editor/work.js';

interface Desk {
  /** None on the first screen. */
  copy?: Copy;
  /** Goes up when other work is shown. A screen that stays keeps its focus. */
  timesShown: number;
  /** All that can be gone back to, the latest first. */
  kept: readonly Copy[];
  unreadable: number;
  isStorageRefused: boolean;
}

export const desk: Desk = { timesShown: 0, kept: [], unreadable: 0, isStorageRefused: false };

const MOST_STEPS_BACK = 200;
const MOST_BYTES_BACK = 32 * MEBIBYTE;
const MOST_TABLES_KEPT = 5;
const OPEN_COPY = 'tenpin-desk-open';
const FIRST_SCREEN = 'none';

const otherTabs = new BroadcastChannel('tenpin-desk');
/** By a copy's id: what storage holds, and what is on its way there. */
const stored = new Map<string, Copy>();
const writing = new Map<string, Copy>();
/** Changes that have the same name, such as the keys of one score, are one step for Undo. */
let lastStep: string | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** In milliseconds. What takes long waits until the keys have stopped for this time. */
export const PAUSE_IN_TYPING = 400;
const pauses = new Map<string, ReturnType<typeof setTimeout>>();

export const isTyping = (): boolean => lastStep !== undefined;

const latestOf = (id: string) => desk.kept.find((copy) => copy.id === id);

function list(copy: Copy): void {
  desk.kept = [copy, ...desk.kept.filter(({ id }) => id !== copy.id)];
  if (desk.copy?.id === copy.id) desk.copy = copy;
}

function setOpen(copy: Copy | undefined): void {
  desk.copy = copy;
  ifAllowed(() => sessionStorage.setItem(OPEN_COPY, copy?.id ?? FIRST_SCREEN));
}

export function show(copy: Copy | undefined): void {
  setOpen(copy);
  desk.timesShown++;
  lastStep = undefined;
  redraw();
}

/** Another tab has changed it too, so this tab's work goes on under a name of its own. */
async function branchOff(id: string): Promise<void> {
  const theirs = await storedCopy(id);
  const ours = latestOf(id);
  if (!ours) return;
  const branch = { ...ours, id: newId() };
  if (desk.copy?.id === id) setOpen(branch);
  keep(branch);
  clearJournal(id);
  if (theirs) adopt(theirs);
  say('Another tab has changed this too. Both versions are kept, and both are listed on the first screen.');
}

async function write(id: string): Promise<void> {
  for (let copy = latestOf(id); copy && copy !== stored.get(id); copy = latestOf(id)) {
    writing.set(id, copy);
    if (!(await store(copy, stored.get(id)?.revision))) return branchOff(id);
    stored.set(id, copy);
    otherTabs.postMessage(id);
  }
  clearJournal(id);
}

function noteStorage(isRefused: boolean): void {
  if (desk.isStorageRefused === isRefused) return;
  desk.isStorageRefused = isRefused;
  redraw();
}

function startWriting(id: string): void {
  if (writing.has(id)) return;
  void write(id)
    .then(
      () => noteStorage(false),
      () => noteStorage(true),
    )
    .finally(() => writing.delete(id));
}

function keep(changed: Copy): void {
  const copy = { ...changed, revision: newId() };
  const { id } = copy;
  list(copy);
  const isInJournal = writeJournal(
    copy,
    [stored.get(id), writing.get(id)].filter((each) => each !== undefined),
  );
  redraw();
  clearTimeout(pauses.get(id));
  // The database takes a whole season at each write, which would hold up the next key.
  if (isInJournal && isTyping())
    pauses.set(
      id,
      setTimeout(() => startWriting(id), PAUSE_IN_TYPING),
    );
  else startWriting(id);
}

function adopt(copy: Copy): void {
  stored.set(copy.id, copy);
  list(copy);
  redraw();
}

/** As many steps as fit. Most files are shared between them. */
function withinLimits(past: readonly Work[]): Work[] {
  const steps = past.slice(-MOST_STEPS_BACK);
  const sizeOf = () =>
    sum(Array.from(new Set(steps.flatMap(({ files }) => [...files.values()])), ({ length }) => length));
  while (steps.length > 1 && sizeOf() > MOST_BYTES_BACK) steps.shift();
  return steps;
}

export function change(work: Work, step?: string): void {
  const { copy } = desk;
  if (!copy || copy.work === work) return;
  const past = step !== undefined && step === lastStep ? copy.past : withinLimits([...copy.past, copy.work]);
  lastStep = step;
  if (screen.notice?.isFailure) say(undefined);
  keep({ ...copy, work, past, changedAt: Date.now() });
}

/** The same work in another form, which is no step for Undo. */
export function restate(work: Work): void {
  if (desk.copy) keep({ ...desk.copy, work });
}

/** What is said of the copy, and is no step for Undo. */
export function note(facts: Partial<Pick<Copy, 'title' | 'saved'>>, id = desk.copy?.id): void {
  const copy = latestOf(id ?? '');
  if (copy) keep({ ...copy, ...facts });
}

/** After all that was asked for before it, since each step starts from what the last has left. */
export function inTurn<Value>(step: () => Value | Promise<Value>): Promise<Value> {
  const done = queue.then(step);
  queue = done.catch(() => undefined);
  return done;
}

export function undo(): void {
  const { copy } = desk;
  const work = copy?.past.at(-1);
  lastStep = undefined;
  if (copy && work) keep({ ...copy, work, past: copy.past.slice(0, -1), changedAt: Date.now() });
}

export async function forget({ id }: Copy): Promise<void> {
  desk.kept = desk.kept.filter((copy) => copy.id !== id);
  redraw();
  await forgetCopy(id).catch(() => noteStorage(true));
}

/** A new working copy. Undo leads from one table back to the one before. */
export function begin(work: Work, title: string, saved?: string): void {
  const before = desk.copy?.work;
  const past = isOf('table', work) && isOf('table', before) ? [before] : [];
  const copy: Copy = {
    version: 1,
    id: newId(),
    revision: '',
    title,
    changedAt: Date.now(),
    work,
    past,
    saved,
  };
  show(copy);
  keep(copy);
  for (const old of desk.kept.filter((each) => isOf('table', each.work)).slice(MOST_TABLES_KEPT))
    void forget(old);
}

/** A reload returns to what this tab had open, and a new tab to what was last worked on. */
export async function restore(): Promise<void> {
  try {
    await recoverJournals();
    const { copies, unreadable } = await storedCopies();
    Object.assign(desk, { kept: copies, unreadable });
    for (const copy of copies) stored.set(copy.id, copy);
  } catch {
    desk.isStorageRefused = true;
  }
  const id = ifAllowed(() => sessionStorage.getItem(OPEN_COPY));
  show(id ? latestOf(id) : desk.kept[0]);
}

otherTabs.onmessage = async ({ data: id }: MessageEvent<string>) => {
  const copy = await storedCopy(id);
  if (copy && latestOf(id) === stored.get(id)) adopt(copy);
};
