// Shows a widget's new HTML. It is compared as text with the HTML before, so that only what differs is
// touched. Texts and attributes are set directly; anything harder is left to the morph.
import { holdFocus } from "../page/focus.js";
import { isOutOfStep, mayUpdate, morphContent, morphElement } from "./morph.js";
import { attributesOf, FIELD_TAGS, outline } from "./outline.js";

/** @typedef {import("./outline.js").Outline} Outline */
/** @typedef {import("./morph.js").IsAhead} IsAhead */

const NEEDS_PARSER = /[&\r\0]/;
const HAS_OWN_RULE = /\sdata-(keep|digest)\b/;
const IDS = /\sid="[^"]*"/g;

/** @type {WeakMap<Element, Outline | null>} */
const lastDrawn = new WeakMap();

/** @param {HTMLElement} body @param {string} html @param {IsAhead} isAhead */
export function redraw(body, html, isAhead) {
  const restoreFocus = holdFocus(body);
  const [shown, drawn] = [lastDrawn.get(body), outline(html)];
  lastDrawn.set(body, drawn);
  const isPatched =
    shown &&
    drawn &&
    haveSameChildren(body, shown, drawn) &&
    patchChildren(body, shown, drawn, isAhead);
  if (!isPatched) morphContent(body, html, isAhead);
  restoreFocus();
}

/**
 * @param {Element} element @param {Outline} shown @param {Outline} drawn @param {IsAhead} isAhead
 * @returns {boolean} false if an id comes or goes: it may have moved, which only a morph of all sees
 */
function patch(element, shown, drawn, isAhead) {
  const isSame = shown.html === drawn.html;
  if (isSame && !drawn.hasField) return true;
  if (FIELD_TAGS.has(drawn.tag)) {
    if (isSame && !isOutOfStep(element)) return true;
  } else if (hasPlainAttributes(shown, drawn)) {
    if (haveSameChildren(element, shown, drawn)) {
      setAttributes(element, shown, drawn);
      return patchChildren(element, shown, drawn, isAhead);
    }
    if (holdsPlainText(element, drawn)) {
      setAttributes(element, shown, drawn);
      /** @type {Text} */ (element.firstChild).data = drawn.texts[0];
      return true;
    }
  }
  if (idsIn(shown.html) !== idsIn(drawn.html)) return false;
  morphElement(element, drawn.html, isAhead);
  return true;
}

/** @param {Element} element @param {Outline} shown @param {Outline} drawn @param {IsAhead} isAhead */
function patchChildren(element, shown, drawn, isAhead) {
  return [...element.children].every((child, i) =>
    patch(child, shown.children[i], drawn.children[i], isAhead),
  );
}

/** @param {string} html */
const idsIn = (html) => String(html.match(IDS));

/**
 * Whether the children pair up. The page is asked too, since a translator may have rewritten it.
 * @param {Element} element @param {Outline} shown @param {Outline} drawn
 */
function haveSameChildren({ children }, shown, drawn) {
  const count = drawn.children.length;
  if (shown.children.length !== count || children.length !== count) return false;
  // Within a sentence, a translator may also have changed their order.
  const mayHoldWords = count === 0 || shown.html === drawn.html;
  return (
    drawn.texts.every((text, i) => text === shown.texts[i] && (mayHoldWords || !text.trim())) &&
    drawn.children.every(({ tag, attributes }, i) => {
      const before = shown.children[i];
      if (tag !== before.tag || tag !== children[i].localName) return false;
      return attributes === before.attributes || idsIn(attributes) === idsIn(before.attributes);
    })
  );
}

/** @param {Element} element @param {Outline} drawn */
function holdsPlainText({ firstChild, lastChild }, { tag, texts }) {
  const isOneText = firstChild instanceof Text && firstChild === lastChild && texts.length === 1;
  // The parser drops the line break after <pre>.
  return isOneText && tag !== "pre" && !NEEDS_PARSER.test(texts[0]);
}

/** @param {Outline} shown @param {Outline} drawn */
function hasPlainAttributes(shown, { attributes }) {
  if (HAS_OWN_RULE.test(attributes)) return false;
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
