// Where the elements of an HTML text begin and end. Finding that is several times quicker than parsing.

/**
 * `attributes` and `html` are as written. `texts` lie before, between and after the children.
 * @typedef {{
 *   tag: string, attributes: string, html: string, texts: string[], children: Outline[],
 *   hasField: boolean
 * }} Outline
 */

const TAG = /<(\/?)([a-zA-Z][\w-]*)((?:\s+[\w:-]+(?:="[^"]*")?)*)\s*(\/?)>|</g;
const ATTRIBUTE = /([\w:-]+)(?:="([^"]*)")?/g;
const VOID_TAGS = new Set(["br", "col", "hr", "img", "input", "source", "track", "wbr"]);
export const FIELD_TAGS = new Set(["input", "select", "textarea"]);
export const FIELDS = [...FIELD_TAGS].join();

/** @param {string} tag @param {string} attributes @returns {Outline} */
function begun(tag, attributes) {
  return { tag, attributes, html: "", texts: [], children: [], hasField: FIELD_TAGS.has(tag) };
}

/**
 * @param {string} html
 * @returns {Outline | null} a nameless parent of it all, or null where only a parser could tell:
 *   for a comment, an end tag that is left out, or a value without double quotes
 */
export function outline(html) {
  let current = begun("", "");
  /** @type {[parent: Outline, start: number][]} */
  const unclosed = [];
  let position = 0;
  TAG.lastIndex = 0;
  for (let match = TAG.exec(html); match; match = TAG.exec(html)) {
    const [, isEnd, tag, attributes, endsItself] = match;
    if (!tag || (isEnd && tag !== current.tag)) return null;
    current.texts.push(html.slice(position, match.index));
    position = TAG.lastIndex;
    if (!isEnd) {
      unclosed.push([current, match.index]);
      current = begun(tag, attributes);
    }
    if (isEnd || endsItself || VOID_TAGS.has(tag)) {
      const [parent, start] = /** @type {[Outline, number]} */ (unclosed.pop());
      current.html = html.slice(start, position);
      parent.children.push(current);
      parent.hasField ||= current.hasField;
      current = parent;
    }
  }
  if (unclosed.length > 0) return null;
  current.texts.push(html.slice(position));
  current.html = html;
  return current;
}

/** @param {Outline} element @returns {Map<string, string>} entities are not decoded */
export function attributesOf({ attributes }) {
  const found = new Map();
  for (let match = ATTRIBUTE.exec(attributes); match; match = ATTRIBUTE.exec(attributes)) {
    found.set(match[1], match[2] ?? "");
  }
  return found;
}

/** The HTML inside an element, without its first children. @param {Outline} element @param {number} skipped */
export function contentFrom({ texts, children }, skipped) {
  let html = texts[skipped] ?? "";
  for (let i = skipped; i < children.length; i++) html += children[i].html + texts[i + 1];
  return html;
}
