// Gets the runtime's files as bytes: from the site's cache, by fetch, or from disk through a script.
import { fromBase64, hexHash, sha256 } from "../bytes.js";
import { assetUrl, config, fromDisk, say, siteRoot } from "../config.js";
import { loadScript } from "../dom.js";
import { cacheName } from "../offline/names.js";
import { explainIfOutdated } from "../offline/status.js";

const STALL_MS = 20_000;
const PROBE_MS = 4_000;
const CACHE = cacheName(siteRoot, "assets");

/** @type {Map<string, Promise<ArrayBuffer>>} */
const files = new Map();
/** Bytes so far, by name. @type {Map<string, number>} */
const arrived = new Map();
/** The browser's HTTP cache may hold a bad copy of these. @type {Set<string>} */
const suspects = new Set();
/** @type {Promise<unknown>[]} */
const storing = [];
/** @type {Set<AbortController>} */
const downloads = new Set();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let stallTimer;

/** The server answered, but not with the file. */
class WrongAnswer extends Error {}

/** A file has not arrived whole, which is no fault of Python's. */
export class DownloadError extends Error {
  name = "DownloadError";
}

/**
 * The bytes stay in memory, so that another worker starts at once.
 * @param {string} name
 * @param {Promise<unknown>} [after] a download waits for this, to leave it the whole line
 */
export function runtimeFile(name, after) {
  const known = files.get(name);
  if (known) return known;
  const file = (fromDisk ? fromScript(name) : fromSite(name, after)).catch((cause) => {
    throw cause instanceof RangeError ? cause : new DownloadError(cause.message, { cause });
  });
  files.set(name, file);
  file.then(
    (bytes) => count(name, bytes.byteLength),
    () => {
      files.delete(name);
      arrived.delete(name);
      suspects.add(name);
    },
  );
  return file;
}

/** Resolves when the files that have been asked for are in the cache, or have failed. */
export const downloadsEnded = () =>
  Promise.allSettled(files.values()).then(() => Promise.all(storing));

/** @param {string[]} names */
export function fractionArrived(names) {
  /** @param {(name: string) => number} size */
  const sum = (size) => names.reduce((total, name) => total + size(name), 0);
  return sum((name) => arrived.get(name) ?? 0) / sum((name) => config.sizes[name]);
}

/** @param {string} name @param {number} bytes */
function count(name, bytes) {
  arrived.set(name, bytes);
  document.dispatchEvent(new Event("runtime-progress"));
}

/**
 * The page fills the cache itself: a plain server sends no cache headers, and the service worker
 * arrives too late to see this download.
 * @param {string} name
 * @param {Promise<unknown>} [after]
 */
async function fromSite(name, after) {
  const url = assetUrl(name);
  const mayBeKept = (await cacheNames).includes(CACHE);
  const kept =
    mayBeKept && (await inCache(async (cache) => (await cache.match(url))?.arrayBuffer()));
  if (kept && (await isIntact(name, kept))) return kept;
  if (kept) await inCache((cache) => cache.delete(url));
  if (after) await waitUnlessMissing(url, after);
  const bytes = await download(name).catch(async (error) => {
    const isOutdated = error instanceof WrongAnswer && (await explainIfOutdated(url));
    throw isOutdated ? new Error(say("offline.outdated"), { cause: error }) : error;
  });
  storing.push(inCache((cache) => cache.put(url, new Response(bytes))));
  return bytes;
}

/**
 * Storage that is blocked or full only costs a download.
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 */
async function inCache(use) {
  try {
    return config.preview ? undefined : await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

/** A file is named by the SHA-256 of its SHA-256. @param {string} name @param {ArrayBuffer} bytes */
async function isIntact(name, bytes) {
  if (bytes.byteLength !== config.sizes[name]) return false;
  if (!crypto.subtle) return true;
  return config.assets[name].includes((await hexHash(await sha256(bytes))).slice(0, 12));
}

/**
 * Waits for `turn`, unless the file is found to be missing before that.
 * @param {string} url
 * @param {Promise<unknown>} turn
 */
async function waitUnlessMissing(url, turn) {
  await new Promise((resolve, reject) => {
    const timer = setTimeout(async () => {
      const response = await fetch(url, { method: "HEAD" }).catch(() => undefined);
      if (response?.status === 404) resolve(undefined);
    }, PROBE_MS);
    turn.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @param {string} name */
async function download(name) {
  const url = assetUrl(name);
  const stopper = new AbortController();
  downloads.add(stopper);
  watchLine();
  try {
    const cache = suspects.has(name) ? "reload" : "default";
    const response = await fetch(url, { signal: stopper.signal, cache });
    if (!response.ok || !response.body) throw new WrongAnswer(`${url}: HTTP ${response.status}`);
    const reader = response.body.getReader();
    const bytes = new Uint8Array(config.sizes[name]);
    let size = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      if (size + chunk.value.length > bytes.length) throw new WrongAnswer(`${url} is damaged`);
      bytes.set(chunk.value, size);
      size += chunk.value.length;
      count(name, size);
      watchLine();
    }
    if (size < bytes.length) throw new WrongAnswer(`${url} is incomplete`);
    if (!(await isIntact(name, bytes.buffer))) throw new WrongAnswer(`${url} is damaged`);
    return bytes.buffer;
  } finally {
    downloads.delete(stopper);
  }
}

/** One timer serves all downloads: a file that waits its turn on a busy line has not stalled. */
function watchLine() {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => {
    for (const stopper of downloads) stopper.abort(new Error("the download has stalled"));
  }, STALL_MS);
}

/** @param {string} name */
async function fromScript(name) {
  const { base64 } = await loadScript(`${assetUrl(name)}.js`);
  const bytes = fromBase64(base64).buffer;
  if (!(await isIntact(name, bytes))) throw new Error(`${assetUrl(name)}.js is damaged`);
  return bytes;
}
