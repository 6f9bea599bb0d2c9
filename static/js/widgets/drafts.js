// Fields marked `data-draft` are saved as they are typed, and restored without Python.
import { all } from "../dom.js";
import { recall, remember, watch } from "../progress.js";

/** @typedef {import("./input.js").Field} Field */

/**
 * @param {import("./widget.js").Widget} widget
 * @param {Field[]} edited these already hold something newer than their drafts
 * @returns {(field: Field) => void} saves a field's draft
 */
export function keepDrafts(widget, edited) {
  const fields = () => /** @type {Field[]} */ (all("[data-draft]", widget.root));
  /** @param {string} name */
  const idOf = (name) => `${widget.progressId}/${name}`;
  /** Each draft as this page last saved or found it. @type {Map<string, string>} */
  const known = new Map();

  /** @param {Field} field */
  const save = ({ name, value }) => {
    if (widget.visit.isOn) return;
    if (known.get(name) !== value) remember(idOf(name), value);
    known.set(name, value);
  };

  /** @param {string} name */
  const restore = (name) => {
    const field = fields().find((field) => field.name === name);
    if (!field) return;
    const draft = recall(idOf(name));
    if (draft !== undefined) {
      field.value = draft;
      widget.send({ name, value: draft, merge: true });
    }
    if (draft !== undefined || !widget.visit.isOn) known.set(name, field.value);
  };

  for (const field of fields()) {
    const { name } = field;
    if (widget.visit.isOn) known.set(name, field.value);
    else if (!edited.includes(field)) restore(name);
    watch(idOf(name), () => widget.visit.isOn || restore(name));
    widget.root.addEventListener("widget-shows-own", () => restore(name));
  }
  widget.root.addEventListener("widget-displaced", () => known.clear());
  // Python may rewrite a draft too, as Reset does.
  widget.root.addEventListener("widget-drawn", () => fields().forEach(save));
  return save;
}
