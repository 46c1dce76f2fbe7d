// Keeps the night in the browser, and says so when it cannot.
import { button, download, part } from './dom.js';
import { EMPTY_NIGHT, type Night } from '../night.js';
import { fromSaved, STORAGE_KEY, toSaved } from '../storage.js';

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
export function load(): Night | undefined {
  try {
    const text = localStorage.getItem(STORAGE_KEY);
    const night = text === null ? EMPTY_NIGHT : fromSaved(text);
    unreadable = night ? undefined : (text ?? '');
    warn(
      night
        ? undefined
        : 'The night saved here is damaged, or from a newer tenpin. It has been left as it is.',
    );
    return night;
  } catch {
    refused = true;
    warn('This browser refuses storage.');
    return undefined;
  }
}

export function save(night: Night): void {
  if (refused || unreadable !== undefined) return;
  try {
    localStorage.setItem(STORAGE_KEY, toSaved(night));
    warn();
  } catch {
    warn("This browser's storage is full or refused.");
  }
}

export function offerRescue(current: () => Night): void {
  button('rescue').onclick = () => download('tenpin-unreadable.json', unreadable ?? '');
  button('discard').onclick = () => {
    if (!confirm('Delete the night that cannot be read, and save this one in its place?')) return;
    unreadable = undefined;
    save(current());
  };
}
