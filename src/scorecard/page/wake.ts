// Keeps the screen on during a game, where the browser allows it.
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
