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
 * The network first, so that a new release is picked up at once. The kept page stands in when the network
 * is slow, is gone, or answers with an error.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answerWithPage(request) {
  const kept = await caches.match("index.html", { cacheName: CACHE });
  if (!kept) return fetch(request);
  const asked = fetch(request.url, { cache: "no-cache", redirect: "manual" }).catch(() => undefined);
  /** @type {Promise<undefined>} */
  const patience = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  const fresh = await Promise.race([asked, patience]);
  // A copy, since a response that was redirected may not answer a navigation.
  return fresh && fresh.status < 400 ? fresh : new Response(kept.body, kept);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const path = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) return answerWithPage(request);
  return (await caches.match(request, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
// Whatever goes wrong in here, the player still reaches the network.
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request).catch(() => fetch(event.request))));
