// The offline copy. A deployment's pages are used only once all of them and their assets are in.
import { cacheName, STAND_IN } from "./names.js";

/**
 * Written by site_builder/site/offline.py. Addresses are relative to the site's folder.
 * @typedef {{
 *   version: string, assets: string[], marks: string[], pages: Record<string, string[]>
 * }} Manifest
 */

/** @type {Manifest} */
export const manifest = /** @type {any} */ (self).MANIFEST;
export const root = new URL("./", location.href);

const ASSETS = cacheName(root, "assets");
const PAGES = cacheName(root, "pages ");
/** The last entry put in a cache of pages; it lists the assets that they need. */
const SEAL = new URL("complete.json", root).href;

/** Assets on their way, so that a page which wants one shares its download. */
const arriving = /** @type {Map<string, Promise<Response>>} */ (new Map());

/** @param {string} address */
const urlOf = (address) => new URL(address, root).href;

/** The complete caches of pages, newest first. */
async function editions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PAGES)).reverse();
  const found = [];
  for (const name of names) {
    const seal = await (await caches.match(SEAL, { cacheName: name }))?.json();
    if (seal) found.push({ name, language: seal.language, assets: seal.assets });
  }
  return found;
}

/** @param {string} url */
export async function keptAsset(url) {
  const shared = arriving.get(url)?.then((response) => response.clone());
  return shared ?? caches.match(url, { cacheName: ASSETS });
}

/** @param {string} address */
export async function keptPage(address) {
  for (const { name } of await editions()) {
    const page = await caches.match(urlOf(address), { cacheName: name });
    if (page) return page;
  }
}

/**
 * A redirect to the same page in a language that is kept.
 * @param {string} address
 */
export async function standIn(address) {
  const [newest] = await editions();
  const [language, ...path] = address.split("/");
  if (!newest || !(language in manifest.pages)) return;
  const other = urlOf([newest.language, ...path].join("/"));
  const isKept = await caches.match(other, { cacheName: newest.name });
  return isKept && Response.redirect(other + STAND_IN);
}

/**
 * Copies `language`, and renews the other languages that are kept.
 * @param {string} language
 */
export async function keep(language) {
  const before = await editions();
  const languages = [...new Set([language, ...before.map((edition) => edition.language)])];
  const current = languages.filter((code) => code in manifest.pages);
  /** @param {string} code */
  const nameFor = (code) => `${PAGES}${code} ${manifest.version}`;

  const assets = await caches.open(ASSETS);
  await finish(manifest.assets.map((address) => keepAsset(assets, urlOf(address))));
  const missing = current.filter((code) => !before.some(({ name }) => name === nameFor(code)));
  for (const code of missing) await keepPages(await caches.open(nameFor(code)), code);

  const stale = (await caches.keys()).filter(
    (name) => name.startsWith(PAGES) && !current.map(nameFor).includes(name),
  );
  if (stale.length === 0) return;
  for (const name of stale) await caches.delete(name);
  // A tab that is still open may yet ask for an asset of the deployment before.
  const needed = new Set([...manifest.assets, ...before.flatMap((old) => old.assets)].map(urlOf));
  for (const { url } of await assets.keys()) if (!needed.has(url)) await assets.delete(url);
}

/** Like Promise.all, but what can be kept is kept, for the next try. @param {Promise<void>[]} work */
async function finish(work) {
  await Promise.allSettled(work);
  await Promise.all(work);
}

/** @param {Cache} cache @param {string} url */
async function keepAsset(cache, url) {
  if (await cache.match(url)) return;
  const download = fetch(url);
  arriving.set(url, download);
  try {
    const response = (await download).clone();
    // Some hosts answer for a missing file with a page.
    const isPage = response.headers.get("Content-Type")?.includes("html");
    if (!response.ok || (isPage && !/\.x?html?$/i.test(url))) {
      throw new Error(`${url} is missing`);
    }
    await cache.put(url, response);
  } finally {
    arriving.delete(url);
  }
}

/** @param {Cache} cache @param {string} language */
async function keepPages(cache, language) {
  /** @param {string} address */
  const keepPage = async (address) => {
    const response = await fetch(urlOf(address), { cache: "reload" });
    if (!response.ok) throw new Error(`${address} is missing`);
    const body = await response.blob();
    if (address.endsWith("/index.html")) {
      const html = await body.text();
      const isCurrent = manifest.marks.every((asset) => html.includes(asset));
      if (!isCurrent) throw new Error(`${address} belongs to another deployment`);
    }
    // A new response, since one that was redirected cannot answer a navigation.
    await cache.put(urlOf(address), new Response(body));
  };
  await finish(manifest.pages[language].map(keepPage));
  await cache.put(SEAL, new Response(JSON.stringify({ language, assets: manifest.assets })));
}
