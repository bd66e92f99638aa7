// The service worker, which keeps one whole version of the site for use without a network.
//
// A new version is fetched in the background, and takes over once every tab of the old one is closed.

const FILES = [@FILES@];

/** Another copy of the site may be on the same server. */
const PREFIX = `tablas ${registration.scope} `;
const CACHE = `${PREFIX}@VERSION@`;

addEventListener("install", (event) => event.waitUntil(keepFiles()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function keepFiles() {
  const cache = await caches.open(CACHE);
  // The page is the one file whose name stays from version to version, so an older one may be in the browser's cache.
  await cache.addAll([new Request("index.html", { cache: "reload" }), ...FILES]);
}

async function takeOver() {
  const names = await caches.keys();
  const outdated = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const kept = await caches.match(address === registration.scope ? "index.html" : address, { cacheName: CACHE });
  if (kept === undefined) {
    return fetch(request);
  }
  // Some servers redirect from index.html to its folder, and a browser takes no such answer from here.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}
