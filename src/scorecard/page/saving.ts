// Keeps the night in the browser, and says so when it cannot.
import { EMPTY_NIGHT } from '../night.js';
import { fromSaved, STORAGE_KEY, toSaved } from '../storage.js';
import type { Card } from '../undo.js';
import { button, download, part } from './dom.js';

const NOT_SAVED =
  'Scoring still works, but nothing is being saved: download the night before you close this page.';

/** What is stored but cannot be read. It is never overwritten unasked. */
let unreadable: string | undefined;
/** Storage that refuses to be read may still hold a night. */
let refused = false;

function warn(cause?: string): void {
  part('storage').hidden = !cause;
  part('storage-message').textContent = cause ? `${cause} ${NOT_SAVED}` : '';
  part('storage-actions').hidden = unreadable === undefined;
}

/** Nothing if what is stored cannot be read. */
export function load(): Card | undefined {
  try {
    const text = localStorage.getItem(STORAGE_KEY);
    const card = text === null ? { night: EMPTY_NIGHT, past: [] } : fromSaved(text);
    unreadable = card ? undefined : (text ?? '');
    warn(
      card
        ? undefined
        : 'The night saved here is damaged, or from a newer tenpin. It has been left as it is.',
    );
    return card;
  } catch {
    refused = true;
    warn('This browser refuses storage.');
    return undefined;
  }
}

export function save(card: Card): void {
  if (refused || unreadable !== undefined) return;
  try {
    localStorage.setItem(STORAGE_KEY, toSaved(card));
    warn();
  } catch {
    warn("This browser's storage is full or refused.");
  }
}

export function offerRescue(current: () => Card): void {
  button('rescue').onclick = () => download('tenpin-unreadable.json', unreadable ?? '');
  button('discard').onclick = () => {
    if (!confirm('Delete the night that cannot be read, and save this one in its place?')) return;
    unreadable = undefined;
    save(current());
  };
}
