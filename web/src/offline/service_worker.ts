// Keeps one whole version of the site for offline use. vite.config.ts fills in the two constants.

declare const self: ServiceWorkerGlobalScope;
declare const FILES: string[];
declare const VERSION: string;

// Several copies of the site may share a host.
const PREFIX = `connect4 site ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;
const NETWORK_PATIENCE_MS = 2500;

async function keep_files() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function drop_old_versions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

const kept = (request: Request | string) =>
  caches.match(request, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/** The network comes first, so that a new version shows on the next visit. */
async function front_page(request: Request): Promise<Response> {
  const copy = await kept('index.html');
  if (!copy) return fetch(request);
  const fresh = await Promise.race([
    fetch(request).catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS)),
  ]);
  // A host may have redirected index.html, and a redirected response cannot answer a navigation.
  return fresh && fresh.status < 400 ? fresh : new Response(copy.body, { headers: copy.headers });
}

self.addEventListener('install', (event) => event.waitUntil(keep_files()));
self.addEventListener('activate', (event) => event.waitUntil(drop_old_versions()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const file = request.url.replace(/[?#].*/, '').slice(self.registration.scope.length);
  if (request.method !== 'GET' || !request.url.startsWith(self.registration.scope)) return;
  if (file === '' || file === 'index.html') event.respondWith(front_page(request));
  else if (file.startsWith('assets/') || FILES.includes(file)) {
    event.respondWith(kept(request).then((copy) => copy ?? fetch(request)));
  }
});

export {};
