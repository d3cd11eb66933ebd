// Keeping the app's files for use with no network, and getting the next release meanwhile.
//
// Each release has its own folder on the host, and its own cache. The page that names a release is
// kept only once all its files are, so the next start finds the old release whole or the new one.

import { NAME, SITE } from "./site.js";

/** @typedef {{name: string, size: number, isLate: boolean}} ReleaseFile */

const OWN_FOLDER = new URL(".", import.meta.url).href;
const PAGE_CACHE = `${NAME} page`;
const ICONS = ["manifest.webmanifest", "icon-192.png"];

/** Threads need headers that only the service worker can add, so a first visit loads twice. */
export async function isolate() {
  // With no network this fails, and the worker of an earlier visit goes on.
  const registering = navigator.serviceWorker.register(`${SITE}worker.js`);
  if ("SharedArrayBuffer" in window && navigator.serviceWorker.controller) {
    registering.catch(() => undefined);
    sessionStorage.removeItem(NAME);
    return;
  }
  const reloads = Number(sessionStorage.getItem(NAME));
  if (reloads >= 2) {
    sessionStorage.removeItem(NAME);
    throw new Error("the service worker does not isolate the page");
  }
  await registering;
  await navigator.serviceWorker.ready;
  sessionStorage.setItem(NAME, String(reloads + 1));
  location.reload();
  await new Promise(() => undefined);
}

/**
 * Gets what the first screen needs. An interrupted download keeps the files that were whole.
 * @param {(share: number) => void} report
 */
export async function fetchRelease(report) {
  const files = await listFiles(OWN_FOLDER);
  const first = files.filter((file) => !file.isLate);
  const total = first.reduce((sum, file) => sum + file.size, 0);
  let done = 0;
  const count = (/** @type {number} */ bytes) => report((done += bytes) / total);
  await Promise.all(first.map((file) => keep(OWN_FOLDER, file.name, count).catch(ignoreFullDisk)));

  const [font] = files.filter((file) => file.isLate);
  async function fetchLateFont() {
    await keep(OWN_FOLDER, font.name).catch(ignoreFullDisk);
    return new Uint8Array(await (await fetchWhole(OWN_FOLDER + font.name)).arrayBuffer());
  }
  return { fetchLateFont };
}

/** Keeps the host's present release for the next start. The running one is not touched. */
export async function keepLatestRelease() {
  const page = await (await fetchWhole(`${SITE}index.html`, { cache: "no-cache" })).text();
  const base = new DOMParser().parseFromString(page, "text/html").querySelector("base");
  const folder = new URL(base?.getAttribute("href") ?? "", SITE).href;
  for (const { name } of [...(await listFiles(folder)), { name: "release.json" }]) {
    await keep(folder, name);
  }
  const pages = await caches.open(PAGE_CACHE);
  await pages.addAll(ICONS.map((name) => SITE + name));
  await pages.put(SITE, new Response(page, { headers: { "Content-Type": "text/html" } }));

  const wanted = [PAGE_CACHE, cacheOf(OWN_FOLDER), cacheOf(folder)];
  for (const name of await caches.keys()) {
    if (name.startsWith(`${NAME} `) && !wanted.includes(name)) {
      await caches.delete(name);
    }
  }
}

/**
 * @param {string} folder
 * @returns {Promise<ReleaseFile[]>}
 */
async function listFiles(folder) {
  return (await (await fetchWhole(`${folder}release.json`)).json()).files;
}

/**
 * @param {string} folder
 * @param {string} name
 * @param {(bytes: number) => void} [count] Hears of each piece that arrives.
 */
async function keep(folder, name, count) {
  const cache = await caches.open(cacheOf(folder));
  if (await cache.match(folder + name)) {
    return;
  }
  const response = await fetchWhole(folder + name);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ piece, stream) {
      count?.(piece.length);
      stream.enqueue(piece);
    },
  });
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await cache.put(folder + name, new Response(response.body?.pipeThrough(counter), { headers }));
}

/**
 * @param {string} address
 * @param {RequestInit} [options]
 */
async function fetchWhole(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) {
    throw new Error(`${address}: ${response.status}`);
  }
  return response;
}

/** @param {string} folder */
function cacheOf(folder) {
  return `${NAME} ${folder.slice(SITE.length)}`;
}

/**
 * With no room to keep them, the files are fetched as they are needed.
 * @param {Error} error
 */
function ignoreFullDisk(error) {
  if (error.name !== "QuotaExceededError") {
    throw error;
  }
}
