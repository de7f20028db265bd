// The service worker, which keeps the app for offline use. A release is cached whole or not at all,
// and its page names its other files by their content, so that no page can run with a file of
// another release.
//
// Workbox's precache is not used: it deletes the files that an open tab of the last release still
// needs, and never refills a cache that has been deleted.

export interface ReleaseFile {
  url: string;
  revision: string | null;
  /** Given for each file that is named by its content. */
  integrity?: string;
}

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: ReleaseFile[] };

/** Written in by the build: see tools/web-app.ts. */
const FILES = self.__WB_MANIFEST;
const PAGE = FILES.find(({ url }) => url === "index.html");
const HOME = self.registration.scope;
// Apps on other paths of this host share the cache storage.
const PREFIX = `mancala ${HOME} `;
const CACHE = PREFIX + PAGE?.revision;

let filling: Promise<void> | undefined;

self.addEventListener("install", (event) =>
  event.waitUntil(fillCache().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page has found no copy, and asks again until there is one.
self.addEventListener("message", (event) => {
  filling ??= fillCache()
    .catch(() => {})
    .then(() => (filling = undefined));
  event.waitUntil(filling);
});
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (event.request.method === "GET" && address.startsWith(HOME)) {
    event.respondWith(respond(event.request, address));
  }
});

async function fillCache(): Promise<void> {
  const others = FILES.filter((file) => file !== PAGE);
  const [page, ...downloads] = await Promise.all([downloadPage(), ...others.map(download)]);
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(([url, response]) => cache.put(url, response)));
  // Last, so that a cache with the page in it is whole.
  await cache.put(HOME, page);
}

/** An open tab may still ask for its release's files. One that is only starting has no lock yet. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const { held = [] } = await navigator.locks.query();
  for (const cacheName of older.slice(0, -1)) {
    const scripts = await Promise.all(
      held.map(({ name = "" }) => caches.match(name, { cacheName })),
    );
    if (!scripts.some(Boolean)) await caches.delete(cacheName);
  }
  await self.clients.claim();
}

async function respond(request: Request, address: string): Promise<Response> {
  const isNamedByContent = address.startsWith(`${HOME}assets/`);
  const cacheName = isNamedByContent ? undefined : CACHE;
  const cached = await caches.match(address, { cacheName }).catch(() => undefined);
  return cached ?? fetch(request);
}

/** Some hosts add to a page, so it is known by the files that it names and not by a hash. */
async function downloadPage(): Promise<Response> {
  const page = await (await fetch(HOME, { cache: "no-cache" })).text();
  const named = [...page.matchAll(/"\.\/(assets\/[^"]+)"/g)].map(([, url]) => url);
  const isOurs = named.length > 0 && named.every((url) => FILES.some((file) => file.url === url));
  if (!isOurs) throw new Error("the host serves another release's page");
  return new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } });
}

async function download({ url, integrity }: ReleaseFile): Promise<[string, Response]> {
  const response = await (integrity
    ? fetchUnchanging(url, integrity)
    : fetch(url, { cache: "no-cache" }));
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  // Read to the end at once: bodies left waiting would hold up the other downloads.
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  return [url, new Response(await response.arrayBuffer(), { headers })];
}

async function fetchUnchanging(url: string, integrity: string): Promise<Response> {
  // The browser's own cache may hold a wrong answer, such as a captive portal's.
  const afresh = (): Promise<Response> => fetch(url, { integrity, cache: "reload" });
  return (await caches.match(url)) ?? fetch(url, { integrity }).catch(afresh);
}
