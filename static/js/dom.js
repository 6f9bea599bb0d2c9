export const TAB_STOPS = "a[href], button, input, select, textarea, summary, [tabindex='0']";

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * An element that the templates always provide.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const one = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const targetOf = (event, selector) =>
  event.target instanceof Element ? event.target.closest(selector) : null;

/** Whether the address names an element. It escapes the letters of a Chinese heading's id. */
export function isHashAnId() {
  try {
    return Boolean(document.getElementById(decodeURIComponent(location.hash.slice(1))));
  } catch {
    return false;
  }
}

/**
 * Loads a classic script, the one kind of file that a page opened from disk may load.
 * @param {string} url
 * @returns {Promise<any>} the script element, on which the file leaves what it holds
 */
export function loadScript(url) {
  const script = document.createElement("script");
  script.src = url;
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(script);
    script.onerror = () => reject(new Error(`could not load ${url}`));
    document.head.append(script);
  }).finally(() => script.remove());
}

/** @param {{name: string, media_type: string, text: string}} file */
export function saveFile({ name, media_type, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: media_type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
