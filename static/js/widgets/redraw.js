// Shows a widget's new HTML. It is compared as text with the HTML before, so that only what differs
// is touched. Whatever could lose the reader's place or input is left to the morph.
import { all } from "../dom.js";
import { holdFocus } from "../page/focus.js";
import { isOutOfStep, mayUpdate, morphContent, morphElement } from "./morph.js";
import { attributesOf, contentFrom, FIELD_TAGS, FIELDS, outline } from "./outline.js";

/** @typedef {import("./outline.js").Outline} Outline */
/** @typedef {import("./morph.js").IsAhead} IsAhead */

const NEEDS_PARSER = /[&\r\0]/;
const HAS_OWN_RULE = /\sdata-(keep|digest)\b/;
/** What can be focused, typed in, opened or scrolled must not be replaced by its like. */
const HOLDS_STATE = /<(a|button|details|input|option|select|textarea)\b|\s(id|tabindex)="|scroll/;
const DROPS_FIRST_LINE_BREAK = ["pre", "textarea"];
const IDS = /\sid="[^"]*"/g;

/** @type {WeakMap<Element, Outline | null>} */
const lastDrawn = new WeakMap();

/** @param {HTMLElement} body @param {string} html @param {IsAhead} isAhead */
export function redraw(body, html, isAhead) {
  const restoreFocus = holdFocus(body);
  const [shown, drawn] = [lastDrawn.get(body), outline(html)];
  lastDrawn.set(body, drawn);
  const isPatched = shown && drawn && patchContent(body, shown, drawn, isAhead);
  if (!isPatched) morphContent(body, html, isAhead);
  restoreFocus();
}

/**
 * @param {Element} element @param {Outline} shown @param {Outline} drawn @param {IsAhead} isAhead
 * @returns {boolean} false if an id comes or goes: it may have moved, so a parent must be morphed
 */
function patch(element, shown, drawn, isAhead) {
  const isField = FIELD_TAGS.has(drawn.tag);
  if (shown.html === drawn.html) {
    const fields = isField ? [element] : drawn.hasField ? all(FIELDS, element) : [];
    if (!fields.some(isOutOfStep)) return true;
  }
  const isInUse = isField && isAhead(element.getAttribute("name") ?? "");
  if (
    !isInUse &&
    hasPlainAttributes(shown, drawn) &&
    patchContent(element, shown, drawn, isAhead)
  ) {
    setAttributes(element, shown, drawn);
    if (!(isField && isOutOfStep(element))) return true;
  }
  if (idsIn(shown.html) !== idsIn(drawn.html)) return false;
  morphElement(element, drawn.html, isAhead);
  return true;
}

/**
 * Patches the children that pair up, and replaces whatever follows them.
 * @param {Element} element @param {Outline} shown @param {Outline} drawn @param {IsAhead} isAhead
 * @returns {boolean} false if that would not do
 */
function patchContent(element, shown, drawn, isAhead) {
  const pairs = pairedChildren(element, shown, drawn);
  const [before, after] = [contentFrom(shown, pairs.length), contentFrom(drawn, pairs.length)];
  if (before !== after) {
    const holdsState = HOLDS_STATE.test(before) || HOLDS_STATE.test(after);
    if (holdsState || DROPS_FIRST_LINE_BREAK.includes(drawn.tag)) return false;
    replaceAfter(element, pairs.at(-1), after);
  } else if (drawn.children.slice(pairs.length).some((child) => child.hasField)) return false;
  return pairs.every((child, i) => patch(child, shown.children[i], drawn.children[i], isAhead));
}

/**
 * The first children, as far as they stand for the same thing in both texts and in the page.
 * A translator may have wrapped them, and within a sentence it may have changed their order.
 * @param {Element} element @param {Outline} shown @param {Outline} drawn
 */
function pairedChildren(element, shown, drawn) {
  const isWords = (/** @type {string} */ text) => text.trim() !== "";
  if (shown.children.length === 0 || shown.texts.some(isWords)) return [];
  const children = [...element.children];
  if (children.length !== shown.children.length) return [];
  const unpaired = shown.children.findIndex(({ tag, attributes }, i) => {
    const other = drawn.children[i];
    if (tag !== other?.tag || tag !== children[i].localName) return true;
    const isSameId =
      attributes === other.attributes || idsIn(attributes) === idsIn(other.attributes);
    return !isSameId || shown.texts[i] !== drawn.texts[i];
  });
  return unpaired < 0 ? children : children.slice(0, unpaired);
}

/** @param {string} html */
const idsIn = (html) => String(html.match(IDS));

/** @param {Element} parent @param {Element | undefined} lastKept @param {string} html */
function replaceAfter(parent, lastKept, html) {
  const { firstChild } = parent;
  const isOneText = firstChild instanceof Text && firstChild === parent.lastChild;
  if (isOneText && /^[^<]+$/.test(html) && !NEEDS_PARSER.test(html)) firstChild.data = html;
  else {
    while (parent.lastChild && parent.lastChild !== lastKept) parent.lastChild.remove();
    parent.insertAdjacentHTML("beforeend", html);
  }
}

/** @param {Outline} shown @param {Outline} drawn */
function hasPlainAttributes(shown, { attributes }) {
  if (HAS_OWN_RULE.test(attributes) || HAS_OWN_RULE.test(shown.attributes)) return false;
  return attributes === shown.attributes || !NEEDS_PARSER.test(attributes);
}

/** @param {Element} element @param {Outline} shown @param {Outline} drawn */
function setAttributes(element, shown, drawn) {
  if (shown.attributes === drawn.attributes) return;
  const [before, after] = [attributesOf(shown), attributesOf(drawn)];
  for (const name of before.keys()) {
    if (!after.has(name) && mayUpdate(name, element, "remove")) element.removeAttribute(name);
  }
  for (const [name, value] of after) {
    if (before.get(name) !== value && mayUpdate(name, element, "update")) {
      element.setAttribute(name, value);
    }
  }
}
