// Working copies in the browser's storage. A database holds them, but takes a moment to write, so what it has not
// yet confirmed also goes into a journal that is written at once.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { createStore, del, get, update, values } from 'idb-keyval';
import * as z from 'zod/mini';
import { afterStep, type History, momentSchema, stepSchema, stepTo } from '../../../app/editor/history.js';
import { progressSchema } from '../../../app/editor/progress.js';
import { sum } from '../../../lists.js';
import { parseJson } from '../../../text.js';
import { settingsSchema, workSchema } from '../../../app/editor/work.js';

const copySchema = z.object({
  version: z.literal(1),
  id: z.string(),
  /** New with each change. */
  revision: z.string(),
  title: z.string(),
  /** For a league that has only been opened, when its file was saved. */
  changedAt: z.number(),
  openedAt: z.optional(z.number()),
  work: workSchema,
  past: z.array(momentSchema),
  future: z.optional(z.array(momentSchema)),
  /** Until its first change, it can be had again from there: the desk's own example or empty form, or a person's file. */
  isFrom: z.optional(z.enum(['desk', 'file'])),
  progress: z.optional(progressSchema),
  /** The digest of the files as they were last opened, or written to a file. */
  saved: z.optional(z.string()),
  /** A browser does not say whether a download was kept. */
  downloaded: z.optional(z.object({ digest: z.string(), name: z.string(), at: z.number() })),
});

export type Copy = Readonly<Omit<z.infer<typeof copySchema>, keyof History>> & History;

const journalSchema = z.extend(z.omit(copySchema, { work: true, past: true, future: true }), {
  lastStep: z.optional(stepSchema),
  /** The revisions that the database may hold, since the last may still have been on its way. */
  follows: z.array(z.string()),
  settings: settingsSchema,
  /** One with no content is as the database has it. */
  files: z.array(z.tuple([z.string(), z.nullable(z.string())])),
});

const JOURNAL = 'tenpin-desk-journal-';
const LARGEST_JOURNAL = 1_000_000;

let database: ReturnType<typeof createStore> | undefined;
const copies = () => (database ??= createStore('tenpin-desk', 'copies'));

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** Nothing is done where storage is refused or full. */
export function ifAllowed<Value>(useStorage: () => Value): Value | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}

/** The database has the `stored` copy, and may or may not come to have the one `onItsWay`. Gives false if there is no room. */
export function writeJournal(copy: Copy, stored: Copy | undefined, onItsWay: Copy | undefined): boolean {
  const { work } = copy;
  const known = [stored, onItsWay].filter((each) => each !== undefined);
  const isKnown = (path: string, bytes: Uint8Array) =>
    stored !== undefined && known.every((each) => each.work.files.get(path) === bytes);
  const size = sum(Array.from(work.files, ([path, bytes]) => (isKnown(path, bytes) ? 0 : bytes.length)));
  if (size > LARGEST_JOURNAL) {
    clearJournal(copy.id);
    return false;
  }
  const files = Array.from(work.files, ([path, bytes]) => [
    path,
    isKnown(path, bytes) ? null : toBase64(bytes),
  ]);
  const journal = {
    ...copy,
    work: undefined,
    past: undefined,
    future: undefined,
    lastStep: stepTo('Undo', copy),
    follows: known.map(({ revision }) => revision),
    settings: work.settings,
    files,
  };
  const write = () => {
    localStorage.setItem(JOURNAL + copy.id, JSON.stringify(journal));
    return true;
  };
  return ifAllowed(write) ?? false;
}

export const clearJournal = (id: string): void => ifAllowed(() => localStorage.removeItem(JOURNAL + id));

/** Gives false, and stores nothing, if another tab has changed the copy since `revision`. */
export async function store(copy: Copy, revision: string | undefined): Promise<boolean> {
  let isInTurn = true;
  const unlessChanged = (old?: Copy) => {
    // A tab that was opened meanwhile may have stored this very copy, from its journal.
    isInTurn = old === undefined || old.revision === revision || old.revision === copy.revision;
    return isInTurn ? copy : old;
  };
  await update<Copy | undefined>(copy.id, unlessChanged, copies());
  return isInTurn;
}

export const storedCopy = async (id: string): Promise<Copy | undefined> =>
  copySchema.safeParse(await get(id, copies())).data;

/** Nothing if it rests on files that the database does not have. */
function copyIn(journal: z.infer<typeof journalSchema>, old: Copy | undefined): Copy | undefined {
  const { follows, settings, files: listed, lastStep, ...facts } = journal;
  const files = new Map<string, Uint8Array>();
  for (const [path, text] of listed) {
    const bytes = text === null ? old?.work.files.get(path) : fromBase64(text);
    if (!bytes) return undefined;
    files.set(path, bytes);
  }
  const work = { files, settings };
  const step = { label: 'the last changes before the page was closed', shownAt: lastStep?.shownAt ?? {} };
  const isInTurn = !old || follows.includes(old.revision);
  const history = old ? afterStep(old, work, step) : { work, past: [] };
  return { ...facts, ...history, id: isInTurn ? facts.id : facts.revision };
}

/** Stores what a page that was closed in mid-write has left. Gives the copies for which there is no room, and keeps their journals. */
export async function recoverJournals(): Promise<Copy[]> {
  const keys = ifAllowed(() => Object.keys(localStorage).filter((key) => key.startsWith(JOURNAL))) ?? [];
  const unstored: Copy[] = [];
  for (const key of keys) {
    const journal = parseJson(journalSchema, localStorage.getItem(key) ?? '');
    const old = journal && (await storedCopy(journal.id).catch(() => undefined));
    const copy = journal && copyIn(journal, old);
    if (!copy) continue;
    try {
      if (old?.revision !== copy.revision) await store(copy, old?.revision);
      localStorage.removeItem(key);
    } catch {
      unstored.push(copy);
    }
  }
  return unstored;
}

const usedAt = ({ changedAt, openedAt = 0 }: Copy): number => Math.max(changedAt, openedAt);

/** The latest first. Those that this release cannot read are counted, and left as they are. */
export async function storedCopies(): Promise<{ copies: Copy[]; unreadable: number }> {
  const all = await values<unknown>(copies());
  const readable = all.flatMap((each) => copySchema.safeParse(each).data ?? []);
  return {
    copies: readable.sort((a, b) => usedAt(b) - usedAt(a)),
    unreadable: all.length - readable.length,
  };
}

export async function forgetCopy(id: string): Promise<void> {
  clearJournal(id);
  await del(id, copies());
}

let hasAskedToLast = false;

/** A browser that agrees does not clear it to make room, or for lack of use. Firefox asks the person. */
export function askForLastingStorage(): void {
  if (hasAskedToLast) return;
  hasAskedToLast = true;
  ifAllowed(() => void navigator.storage.persist().catch(() => undefined));
}
