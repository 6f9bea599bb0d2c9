// A widget's state, handed to the same widget on the page of another language.
import { arrival } from "../page/arrival.js";

/**
 * @typedef {import("./widget.js").Widget} Widget
 * @typedef {ReturnType<typeof carried>} Carried
 */

/** A running job ends with its page. @param {Widget} widget */
export function carried(widget) {
  if (widget.job.running || widget.isUntouched) return undefined;
  const { state, rejection, move } = widget.held;
  return {
    spec: JSON.stringify(widget.definition.spec),
    held: { state, rejection, move: move && widget.display.previews?.after(...move) ? move : null },
    queue: widget.queue.events.filter((event) => !event.lasting && event.job === undefined),
    visit: widget.visit.carried(),
  };
}

/** @param {Widget} widget @returns {boolean} false if nothing was carried to it */
export function takeOver(widget) {
  const brought = arrival.widgets?.[widget.root.id];
  // The course may have been deployed anew between the two pages.
  if (!brought?.held || brought.spec !== JSON.stringify(widget.definition.spec)) return false;
  Object.assign(widget.visit, brought.visit);
  widget.held = brought.held;
  widget.isUndrawn = true;
  const preview = brought.held.move && widget.display.previews?.after(...brought.held.move);
  if (preview) widget.display.draw(preview, "build");
  widget.replay(brought.queue);
  widget.drawSoon();
  return true;
}
