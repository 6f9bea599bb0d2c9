// Paper cannot be clicked: a stepper is printed at its last step, and what is folded is opened.
import { all } from "../dom.js";
import { redraw } from "./redraw.js";
import { widgets } from "./set-up.js";

const TO_THE_END = Array(50).fill({ name: "next", value: "" });

export function setUpPrinting() {
  /** @type {(() => void)[]} */
  const undo = [];
  addEventListener("beforeprint", () => {
    for (const widget of widgets.values()) {
      const last = widget.previewAfter(TO_THE_END);
      if (!last) continue;
      const shown = widget.body.innerHTML;
      redraw(widget.body, last, () => true);
      undo.push(() => redraw(widget.body, shown, () => true));
    }
    for (const details of all("main .prose > details:not([open])")) {
      details.toggleAttribute("open", true);
      undo.push(() => details.removeAttribute("open"));
    }
  });
  addEventListener("afterprint", () => {
    for (const step of undo.splice(0).reverse()) step();
  });
}
