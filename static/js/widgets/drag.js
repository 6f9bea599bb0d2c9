// `data-drag="name"` sends that event, with "x,y" in a drawing's viewBox. On an SVG, that is where
// it is pressed. On a handle, placed by `transform="translate(x y)"`, it is where the handle is
// taken to, by a pointer or the arrow keys.
import { all, targetOf } from "../dom.js";
import { moveOf } from "../page/arrows.js";
import { isReady } from "../runtime/renderer.js";
import { widgets } from "./set-up.js";

/** @typedef {{x: number, y: number}} Point */

const HANDLE = "svg [data-drag]";
const KEY_STEP = 8;

/** @param {Event} event @param {string} selector */
const partOf = (event, selector) =>
  /** @type {SVGGraphicsElement | null} */ (/** @type {unknown} */ (targetOf(event, selector)));

/** @param {SVGGraphicsElement} handle @returns {Point} */
function placeOf(handle) {
  const { e, f } = handle.transform.baseVal.getItem(0).matrix;
  return { x: e, y: f };
}

/** @param {import("./widget.js").Widget} widget */
function listen(widget) {
  /** From the pointer to what it holds, so that a handle does not jump when it is taken. */
  let grip = { x: 0, y: 0 };
  /** Where keys have sent a handle, until Python has drawn it there. @type {Map<Element, Point>} */
  const ahead = new Map();

  /** @param {SVGGraphicsElement} part @param {Point} to */
  function send(part, { x, y }) {
    widget.send({ name: part.dataset.drag ?? "", value: `${x},${y}`, merge: true, by: "edit" });
    if (part.ownerSVGElement && !isReady()) part.setAttribute("transform", `translate(${x} ${y})`);
  }

  /** @param {Event} event */
  function onPointer(event) {
    const part = partOf(event, "[data-drag]");
    if (!part || !(event instanceof PointerEvent)) return;
    const pressed = event.type === "pointerdown";
    if (pressed && event.button === 0) part.setPointerCapture(event.pointerId);
    if (!part.hasPointerCapture(event.pointerId)) return;
    const fromScreen = (part.ownerSVGElement ?? part).getScreenCTM()?.inverse();
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(fromScreen);
    if (part.ownerSVGElement && event.type === "pointerup") return;
    if (pressed) {
      const held = part.ownerSVGElement ? placeOf(part) : at;
      grip = { x: held.x - at.x, y: held.y - at.y };
      // A finger that has only just landed on a drawing may be about to scroll the page.
      if (part.ownerSVGElement || event.pointerType === "touch") return;
    }
    send(part, { x: at.x + grip.x, y: at.y + grip.y });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const [handle, move] = [partOf(event, HANDLE), moveOf(event)];
    if (!handle || !move?.every(Number.isFinite)) return;
    event.preventDefault();
    const from = ahead.get(handle) ?? placeOf(handle);
    const to = { x: from.x + KEY_STEP * move[1], y: from.y + KEY_STEP * move[0] };
    ahead.set(handle, to);
    send(handle, to);
    widget.settled().then(() => ahead.delete(handle));
  }

  const { root } = widget;
  // `pointermove` waits for a frame to begin, which the reply would then miss.
  const moves = "onpointerrawupdate" in root ? "pointerrawupdate" : "pointermove";
  for (const type of ["pointerdown", moves, "pointerup"]) root.addEventListener(type, onPointer);
  root.addEventListener("keydown", onKey);
  // Not every browser heeds `touch-action` inside an SVG.
  root.addEventListener("touchstart", (event) => partOf(event, HANDLE) && event.preventDefault(), {
    passive: false,
  });
}

export function setUpDragging() {
  for (const [root, widget] of widgets) {
    if (all("[data-drag]", root).length > 0) listen(widget);
  }
}
