// Keeps one version of the static page for use offline. The build fills in its name and its files.

/** @type {{ version: string, files: string[] }} */
const { version, files } = JSON.parse("/* release */");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other copies of the page may live under the same host. */
const PREFIX = `ninefold ${scope} `;

async function keepAll() {
  const page = await fetch(scope, { cache: "reload" });
  // While a host is being updated, it may still give the page of another version. The browser tries again later.
  if (!page.ok || !(await page.clone().text()).includes(version)) throw new Error("the page is of another version");
  const cache = await caches.open(PREFIX + version);
  await cache.addAll(files);
  // A response that was redirected cannot answer a navigation.
  await cache.put(scope, new Response(page.body, { headers: page.headers }));
}

async function takeOver() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + version);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: PREFIX + version, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
