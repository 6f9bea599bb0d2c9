/**
 * What the builder tells this page.
 * @type {{
 *   root: string, course: string, page: string, language: string, preview: boolean,
 *   assets: Record<string, string>, sizes: Record<string, number>, strings: Record<string, string>,
 *   versions?: Record<string, string>
 * }}
 */
export const config = JSON.parse(document.getElementById("site--config")?.textContent ?? "");
// `serve` adds its script as it sends a page, so the built files are the ones to publish.
config.preview = document.querySelector("script[data-preview]") !== null;

/** The site's own folder. Stored things are named by it, so that courses on one origin stay apart. */
export const siteRoot = new URL(config.root, location.href);

export const fromDisk = location.protocol === "file:";

/** @param {string} name a plain name, such as "start.pack" */
export const assetUrl = (name) => new URL(config.assets[name], siteRoot).href;

/**
 * A string under `script` in the site's catalogue or, on the home page, under `home_script`.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export const say = (key, values = {}) =>
  config.strings[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
