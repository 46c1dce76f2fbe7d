// The service worker that lets a hosted scorecard reload with no signal.
// Its scope is that one page, so no other page of a site ever comes from its cache.

// TypeScript's types for a worker cannot stand beside those for a page.
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: { readonly scope: string };
  addEventListener(type: 'install' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

const CACHE = 'tenpin-scorecard';
/** A weak signal may neither answer nor fail. */
const PATIENCE_MILLISECONDS = 3000;
const page = self.registration.scope;

async function fetchAndKeep(): Promise<Response> {
  const response = await fetch(page, { cache: 'no-cache', redirect: 'manual' });
  if (response.ok) await (await caches.open(CACHE)).put(page, response.clone());
  return response;
}

/** The host's copy if it comes in time, and otherwise the one that was kept. */
async function newestOf(fetching: Promise<Response>): Promise<Response> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const fresh = await Promise.race([fetching, timeout]).catch(() => undefined);
  return fresh?.ok ? fresh : ((await caches.match(page)) ?? fetching);
}

self.addEventListener('install', (event) => event.waitUntil(fetchAndKeep()));

self.addEventListener('fetch', (event) => {
  if (new URL(event.request.url).pathname !== new URL(page).pathname) return;
  const fetching = fetchAndKeep();
  event.waitUntil(fetching.catch(() => undefined));
  event.respondWith(newestOf(fetching));
});

export {};
