// The service worker. It answers from what the page has kept, and adds the headers that threads
// need, which a plain host does not send. It knows of no release, so a new one changes nothing here.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
/** The endings of the files that the host has as NAME.gzip, and their types. */
const PACKED = Object.entries({
  ".wasm": "application/wasm",
  ".pck": "application/octet-stream",
  ".otf": "font/otf",
  "index.js": "text/javascript",
});

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SITE)) {
    event.respondWith(answer(event.request).then(isolate));
  }
});

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const isPage = request.mode === "navigate" && [SITE, `${SITE}index.html`].includes(address);
  const kept = await caches.match(isPage ? SITE : address).catch(() => undefined);
  if (kept) {
    return kept;
  }
  if (isPage) {
    // A page from the browser's own cache could name a release that the host no longer has.
    return fetch(address, { cache: "no-cache" });
  }
  const [, type] = PACKED.find(([ending]) => address.endsWith(ending)) ?? [];
  return type ? fetchPacked(address, type) : fetch(request);
}

/**
 * @param {string} address
 * @param {string} type
 */
async function fetchPacked(address, type) {
  const packed = await fetch(`${address}.gzip`, { cache: "no-store" });
  if (!packed.ok || !packed.body) {
    return packed;
  }
  const body = packed.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}

/** @param {Response} response */
function isolate(response) {
  // A redirect cannot be looked into.
  if (response.status === 0) {
    return response;
  }
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}
