// The course's pages, sections and widgets; see site_builder/site/outline.py.
import { loadOnce } from "../bundles.js";
import { config, siteRoot } from "../config.js";

/**
 * @typedef {{title: string, names: Record<string, string>, joining: string[]}} Page
 * @typedef {Record<string, Page | undefined>} Outline
 */

/** Empty if it cannot be loaded. @returns {Promise<Outline>} */
export const loadOutline = () =>
  loadOnce(new URL(`${config.language}/outline.js`, siteRoot).href).catch(() => ({}));
