// The working copies, the one that is open, and keeping them in step with storage and with other tabs.
import { isOf, type Work } from '../../../app/editor/work.js';
import { redraw, say, screen } from './screen.js';
import {
  askForLastingStorage,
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

/** From when a copy is shown until another is. A screen that stays keeps its focus. */
export interface Sitting {
  /** The copy's, which changes if it has to go on under a name of its own. */
  id?: string;
}

interface Desk {
  /** None on the first screen. */
  copy?: Copy;
  sitting: Sitting;
  /** All that can be gone back to, the latest first. */
  kept: readonly Copy[];
  /** The ids of those that this tab has changed. */
  readonly changedHere: Set<string>;
  unreadable: number;
  isStorageRefused: boolean;
}

export const desk: Desk = {
  sitting: {},
  kept: [],
  changedHere: new Set(),
  unreadable: 0,
  isStorageRefused: false,
};

/** Of the tables that are just as their files have them. */
const MOST_TABLES_KEPT = 5;
const OPEN_COPY = 'tenpin-desk-open';
const FIRST_SCREEN = 'none';

/** Firefox refuses it where cookies are blocked. */
const otherTabs = ifAllowed(() => new BroadcastChannel('tenpin-desk'));
/** By a copy's id: what storage holds, and what is on its way there. */
const stored = new Map<string, Copy>();
const writing = new Map<string, Copy>();

/** In milliseconds. What takes long waits until the keys have stopped for this time. */
export const PAUSE_IN_TYPING = 400;
const pauses = new Map<string, ReturnType<typeof setTimeout>>();

export const latestOf = (id: string | undefined) => desk.kept.find((copy) => copy.id === id);

function list(copy: Copy): void {
  desk.kept = [copy, ...desk.kept.filter(({ id }) => id !== copy.id)];
  if (desk.copy?.id === copy.id) desk.copy = copy;
}

function setOpen(copy: Copy | undefined): void {
  desk.copy = copy;
  desk.sitting.id = copy?.id;
  ifAllowed(() => sessionStorage.setItem(OPEN_COPY, copy?.id ?? FIRST_SCREEN));
}

export function show(copy: Copy | undefined): void {
  desk.sitting = {};
  setOpen(copy);
  screen.revealed = undefined;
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
    otherTabs?.postMessage(id);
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

function keep(changed: Copy, isTyped = false): void {
  const copy = { ...changed, revision: newId() };
  const { id } = copy;
  list(copy);
  const isInJournal = writeJournal(copy, stored.get(id), writing.get(id));
  redraw();
  clearTimeout(pauses.get(id));
  // The database takes a whole season at each write, which would hold up the next key.
  if (isInJournal && isTyped)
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

/** Only commands.ts calls this, with what a command, Undo or Redo has left. */
export function keepChanged(copy: Copy, isTyped?: boolean): void {
  desk.changedHere.add(copy.id);
  askForLastingStorage();
  keep({ ...copy, isFrom: undefined, changedAt: Date.now() }, isTyped);
}

/** What is said of the copy, or the same work in another form. Neither is a step for Undo. */
export function note(
  facts: Partial<Pick<Copy, 'title' | 'progress' | 'saved' | 'downloaded' | 'work'>>,
  id = desk.copy?.id,
): void {
  const copy = latestOf(id);
  if (copy) keep({ ...copy, ...facts });
}

export async function forget({ id }: Copy): Promise<void> {
  desk.kept = desk.kept.filter((copy) => copy.id !== id);
  redraw();
  await forgetCopy(id).catch(() => noteStorage(true));
}

/** Another tab may have changed it unseen. */
async function forgetUnlessChanged(copy: Copy): Promise<void> {
  const inStorage = await storedCopy(copy.id).catch(() => undefined);
  if (inStorage && !inStorage.isFrom) adopt(inStorage);
  else await forget(copy);
}

/** Those that can be had again make room for it: any other example, and the oldest tables that nobody has changed. */
export function begin(
  work: Work,
  facts: Pick<Copy, 'title' | 'isFrom' | 'saved' | 'progress'> & { changedAt?: number },
): void {
  const now = Date.now();
  const copy: Copy = {
    version: 1,
    id: newId(),
    revision: '',
    changedAt: now,
    openedAt: now,
    work,
    past: [],
    ...facts,
  };
  const examples = desk.kept.filter(({ isFrom }) => isFrom === 'desk');
  show(copy);
  keep(copy);
  const tables = desk.kept.filter((each) => each.isFrom === 'file' && isOf('table', each.work));
  for (const old of [...examples, ...tables.slice(MOST_TABLES_KEPT)]) void forgetUnlessChanged(old);
}

/** A reload returns to what this tab had open, and a new tab to what was last worked on. */
export async function restore(): Promise<void> {
  const unstored = await recoverJournals();
  const found = await storedCopies().catch(() => undefined);
  const { copies = [], unreadable = 0 } = found ?? {};
  for (const copy of copies) stored.set(copy.id, copy);
  desk.kept = [...unstored, ...copies.filter((copy) => !unstored.some(({ id }) => id === copy.id))];
  desk.unreadable = unreadable;
  desk.isStorageRefused = !found || unstored.length > 0;
  const id = ifAllowed(() => sessionStorage.getItem(OPEN_COPY));
  show(id ? latestOf(id) : desk.kept.find(({ isFrom }) => isFrom !== 'desk'));
}

async function followOtherTab({ data: id }: MessageEvent<string>): Promise<void> {
  const copy = await storedCopy(id);
  if (copy && latestOf(id) === stored.get(id)) adopt(copy);
}

if (otherTabs) otherTabs.onmessage = followOtherTab;
