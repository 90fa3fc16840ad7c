// Keeps one whole version of the site, so that it opens offline. A newer one waits until the player takes it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Sites in other folders of the host share the caches. */
const FAMILY = `${worker.registration.scope} `;
const CACHE = `${FAMILY}{{app}}`;
const FILES = ["./", "manifest.webmanifest", ..."{{files}}".split(" ").map((name) => `{{app}}/${name}`)];

/** @returns {Promise<void>} */
async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

/** @returns {Promise<void>} */
async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} file
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(file, request) {
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).pathname.replace(/\/index\.html$/, "/");
  const file = FILES.find((name) => new URL(name, worker.location.href).pathname === path);
  if (file) event.respondWith(answer(file, event.request));
});
