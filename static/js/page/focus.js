import { targetOf } from "../dom.js";

/** Browsers scroll only a text field's caret into view, and may leave that under the masthead. */
export function setUpFocus() {
  document.addEventListener("keyup", (event) => {
    const field = event.key === "Tab" ? targetOf(event, "textarea, [contenteditable]") : null;
    if (field && field.offsetHeight < innerHeight * 0.7) field.scrollIntoView({ block: "nearest" });
  });
}

/**
 * Call this before changing `scope`, and its result afterwards. If the change took away what had
 * the focus, the focus goes to its replacement, or else to the nearest block that held it. Never to
 * another control, which a second press of the key would work.
 * @param {HTMLElement} scope
 */
export function holdFocus(scope) {
  const held = document.activeElement;
  if (!held || !scope.contains(held)) return () => {};
  /** @type {HTMLElement[]} */
  const blocks = [];
  for (let it = held.parentElement; it && scope.contains(it); it = it.parentElement)
    blocks.push(it);
  return () => {
    if (document.activeElement !== document.body) return;
    document.getElementById(held.id)?.focus({ preventScroll: true });
    if (document.activeElement !== document.body) return;
    const block = blocks.find((it) => it.offsetHeight > 0);
    if (!block) return;
    if (!block.hasAttribute("tabindex")) {
      block.tabIndex = -1;
      block.addEventListener("blur", () => block.removeAttribute("tabindex"), { once: true });
    }
    block.focus({ preventScroll: true });
  };
}
