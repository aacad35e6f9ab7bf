// Keeps the site for offline play. The site builder defines SITE above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `recess ${scope} `; // one host may carry several copies
const CACHE = PREFIX + SITE.version;
const PATIENCE = 3000; // milliseconds to wait for a newer page before using the kept one

/** If any file is damaged, as by a half-finished upload, this fails and the older build stays. */
async function keepAll() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(SITE.files).map(async ([path, integrity]) => {
    // A file with a sum has its version in its path, so any kept copy is right.
    const kept = integrity && (await caches.match(path));
    await (kept ? cache.put(path, kept) : cache.add(new Request(path, { cache: "no-cache", integrity })));
  }));
  await worker.skipWaiting();
}

async function dropOlder() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function newestPage() {
  const kept = await caches.match("./", { cacheName: CACHE });
  const fetched = fetch(scope, { cache: "no-cache" });
  if (!kept) return fetched;
  const fresh = fetched.then((response) => (response.ok ? response : kept), () => kept);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(scope, "");
  if (path === "" || path === "index.html") {
    event.respondWith(newestPage());
  } else if (path in SITE.files) {
    event.respondWith(caches.match(path, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
  }
});
