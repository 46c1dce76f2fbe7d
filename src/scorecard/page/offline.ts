import { WORKER_FILE } from '../worker-file.js';

/** A page on a disk needs no worker. On a host without the worker's file, the page still works while there is a signal. */
export function prepareForNoSignal(): void {
  if (location.protocol === 'file:' || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker.register(WORKER_FILE, { scope: location.pathname }).catch(() => undefined);
}
