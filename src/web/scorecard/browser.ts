// What the page asks of the browser: to keep the night, to keep the screen on, and to load with no signal.
import { WORKER_FILE } from '../../report/league/programs.js';
import { EMPTY_NIGHT } from '../../scorecard/night.js';
import { fromSaved, STORAGE_KEY, toSaved } from '../../scorecard/storage.js';
import type { Card } from '../../scorecard/undo.js';

const UNREADABLE = 'The night saved here is damaged, or from a newer tenpin. It has been left as it is.';
const NOT_SAVED =
  'Scoring still works, but nothing is being saved: download the night before you close this page.';

/** What is stored but cannot be read. It is never overwritten unasked. */
let unreadable: string | undefined;
/** Storage that refuses to be read may still hold a night. */
let refused = false;

let cause: string | undefined;

/** Why nothing is being saved, if that is so. */
export const storageTrouble = () =>
  cause === undefined ? undefined : { message: `${cause} ${NOT_SAVED}`, unreadable };

/** Nothing if what is stored cannot be read. */
export function load(): Card | undefined {
  try {
    const text = localStorage.getItem(STORAGE_KEY);
    const card = text === null ? { night: EMPTY_NIGHT, past: [] } : fromSaved(text);
    unreadable = card ? undefined : (text ?? '');
    cause = card ? undefined : UNREADABLE;
    return card;
  } catch {
    refused = true;
    cause = 'This browser refuses storage.';
    return undefined;
  }
}

export function save(card: Card): void {
  if (refused || unreadable !== undefined) return;
  try {
    localStorage.setItem(STORAGE_KEY, toSaved(card));
    cause = undefined;
  } catch {
    cause = "This browser's storage is full or refused.";
  }
}

export function saveOverUnreadable(card: Card): void {
  unreadable = undefined;
  save(card);
}

let wanted = false;
let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

export function keepAwake(awake = wanted): void {
  wanted = awake;
  if (!('wakeLock' in navigator)) return;
  lock = lock
    .then(async (held) => {
      if (!wanted) return void (await held?.release());
      return held && !held.released ? held : navigator.wakeLock.request('screen');
    })
    .catch(() => undefined);
}

// A page that is hidden loses its lock.
document.addEventListener('visibilitychange', () => keepAwake());

/** A page on a disk needs no worker. On a host without the worker's file, the page still works while there is a signal. */
export function prepareForNoSignal(): void {
  if (location.protocol === 'file:' || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker.register(WORKER_FILE, { scope: location.pathname }).catch(() => undefined);
}
