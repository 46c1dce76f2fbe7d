// Working copies in the browser's storage. A database holds them, but takes a moment to write, so what it has not
// yet confirmed also goes into a journal that is written at once.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { createStore, del, get, update, values } from 'idb-keyval';
import * as z from 'zod/mini';
import { sum } from '../../../lists.js';
import { parseJson } from '../../../text.js';
import { settingsSchema, type Work, workSchema } from '../../../app/editor/work.js';

const copySchema = z.object({
  version: z.literal(1),
  id: z.string(),
  /** New with each change. */
  revision: z.string(),
  title: z.string(),
  changedAt: z.number(),
  work: workSchema,
  /** For Undo, the latest last. */
  past: z.array(workSchema),
  /** The digest of the files as they were last opened or saved. */
  saved: z.optional(z.string()),
});

export interface Copy extends Readonly<Omit<z.infer<typeof copySchema>, 'work' | 'past'>> {
  readonly work: Work;
  readonly past: readonly Work[];
}

const journalSchema = z.extend(z.omit(copySchema, { work: true, past: true }), {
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

/** `known` are the copies that the database has or is being given. Gives false if there is no room for it. */
export function writeJournal(copy: Copy, known: readonly Copy[]): boolean {
  const { work } = copy;
  const isKnown = (path: string, bytes: Uint8Array) =>
    known.length > 0 && known.every((each) => each.work.files.get(path) === bytes);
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

/** What a page that was closed in mid-write has left. */
export async function recoverJournals(): Promise<void> {
  const keys = ifAllowed(() => Object.keys(localStorage).filter((key) => key.startsWith(JOURNAL))) ?? [];
  for (const key of keys) {
    const journal = parseJson(journalSchema, localStorage.getItem(key) ?? '');
    if (!journal) continue;
    const { follows, settings, files: listed, ...copy } = journal;
    const old = await storedCopy(copy.id);
    const files = new Map<string, Uint8Array>();
    for (const [path, text] of listed) {
      const bytes = text === null ? old?.work.files.get(path) : fromBase64(text);
      if (bytes) files.set(path, bytes);
    }
    const isInTurn = !old || follows.includes(old.revision);
    const past = old ? [...old.past, old.work] : [];
    if (old?.revision !== copy.revision)
      await store(
        { ...copy, id: isInTurn ? copy.id : newId(), work: { files, settings }, past },
        old?.revision,
      );
    localStorage.removeItem(key);
  }
}

/** The latest first. Those that this release cannot read are counted, and left as they are. */
export async function storedCopies(): Promise<{ copies: Copy[]; unreadable: number }> {
  const all = await values<unknown>(copies());
  const readable = all.flatMap((each) => copySchema.safeParse(each).data ?? []);
  return {
    copies: readable.sort((a, b) => b.changedAt - a.changedAt),
    unreadable: all.length - readable.length,
  };
}

export async function forgetCopy(id: string): Promise<void> {
  clearJournal(id);
  await del(id, copies());
}
