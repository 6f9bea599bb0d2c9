// Changes elements in place to match HTML, so that focus and transitions survive.
import { Idiomorph } from "idiomorph";
import { all } from "../dom.js";

/** @typedef {(name: string) => boolean} IsAhead whether a control holds input newer than the HTML */

const FIELDS = "input, select, textarea, option";

/** Fields that the last morph left alone, because they were ahead. @type {WeakSet<Element>} */
const passedOver = new WeakSet();

/** @param {Element} parent @param {string} html its content @param {IsAhead} isAhead */
export function morphContent(parent, html, isAhead) {
  Idiomorph.morph(parent, parseIn(parent, html), { morphStyle: "innerHTML", ...rules(isAhead) });
}

/** @param {Element} element @param {string} html @param {IsAhead} isAhead */
export function morphElement(element, html, isAhead) {
  const parent = /** @type {Element} */ (element.parentElement);
  Idiomorph.morph(element, parseIn(parent, html), rules(isAhead));
}

/**
 * Given a string, Idiomorph would make a whole document, and not know a cell or a path for one.
 * @param {Element} parent
 * @param {string} html
 */
function parseIn(parent, html) {
  return [...Object.assign(parent.cloneNode(), { innerHTML: html }).childNodes];
}

/**
 * Whether a field may differ from the HTML that it was last given.
 * @param {Element} element
 */
export function isOutOfStep(element) {
  if (passedOver.has(element)) return true;
  if (element instanceof HTMLSelectElement) {
    return [...element.options].some((option) => option.selected !== option.defaultSelected);
  }
  const field = /** @type {HTMLInputElement} */ (element);
  if (field.type === "checkbox" || field.type === "radio") {
    return field.checked !== field.defaultChecked;
  }
  return field.value !== field.defaultValue;
}

/**
 * Undoing the page's own changes would drop the focus, or fold up what the reader opened.
 * @param {string} attribute
 * @param {Element} element
 * @param {"update" | "remove"} change
 */
export function mayUpdate(attribute, element, change) {
  if (attribute === "open") return !element.matches("details");
  if (attribute !== "tabindex") return true;
  if (!element.matches("table")) return change !== "remove";
  return change === "remove" || !element.hasAttribute("tabindex");
}

/**
 * Most of a widget stays as it is. Equal markup says nothing of what a field holds, though.
 * @param {Node} shown
 * @param {Node} drawn
 */
const isUnchanged = (shown, drawn) =>
  shown.isEqualNode(drawn) &&
  !(shown instanceof Element && (shown.matches(FIELDS) || shown.querySelector(FIELDS)));

/** @param {IsAhead} isAhead */
function rules(isAhead) {
  /** @param {Node} shown @param {Node} drawn */
  function beforeNodeMorphed(shown, drawn) {
    if (isUnchanged(shown, drawn)) return false;
    if (!(shown instanceof HTMLElement && drawn instanceof HTMLElement)) return true;
    if (shown.hasAttribute("data-keep") && drawn.hasAttribute("data-keep")) return false;
    if (shown.dataset.digest && drawn.dataset.digest) {
      refill(shown, drawn);
      return false;
    }
    const name = shown.getAttribute("name");
    const isSameField = shown.matches(FIELDS) && name && name === drawn.getAttribute("name");
    if (isSameField && isAhead(name)) passedOver.add(shown);
    else passedOver.delete(shown);
    return !passedOver.has(shown);
  }
  return { callbacks: { beforeNodeMorphed, beforeAttributeUpdated: mayUpdate } };
}

/**
 * Thousands of cells take too long to compare. An equal digest promises that only values differ.
 * @param {HTMLElement} shown
 * @param {HTMLElement} drawn
 */
function refill(shown, drawn) {
  if (shown.dataset.digest !== drawn.dataset.digest) {
    shown.dataset.digest = drawn.dataset.digest;
    return shown.replaceChildren(...drawn.childNodes);
  }
  const values = all("[data-value]", drawn).map((cell) => cell.getAttribute("data-value") ?? "");
  all("[data-value]", shown).forEach((cell, i) => {
    if (cell.getAttribute("data-value") !== values[i]) cell.setAttribute("data-value", values[i]);
  });
}
