// The service worker. A release's files live in a folder named for their content, and only index.html says
// which folder, so old and new can never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = "@FILES@".split(" ");
const PREFIX = `fangge ${worker.registration.scope} `;
const CACHE = `${PREFIX}@RELEASE@`;
/** After this long without an answer, the kept page is shown. */
const PATIENCE_MS = 2500;

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  const page = await (await cache.match("index.html"))?.text();
  if (!page?.includes("@RELEASE@")) throw new Error("the site is between two releases");
  await worker.skipWaiting();
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const cache = await caches.open(CACHE);
  if (request.mode !== "navigate") return (await cache.match(request)) ?? fetch(request);
  // The network first, so that a new release is picked up at once.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const asked = fetch(request.url, { cache: "no-cache", redirect: "manual", signal: patience.signal });
  const fresh = await asked.catch(() => undefined);
  clearTimeout(timer);
  if (fresh && fresh.status < 500) return fresh;
  // A copy, since a response that was redirected may not answer a navigation.
  const kept = await cache.match("index.html");
  return kept ? new Response(kept.body, kept) : Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
