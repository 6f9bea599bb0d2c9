// What the home page says of each chapter, joined with what the learner has saved.
import { config } from "../config.js";
import { all, one } from "../dom.js";
import { recall, recallEntry } from "../progress.js";
import { sectionId, waitingId, widgetId } from "./ids.js";

/**
 * Something to do: a section to read or, with a `kind`, a scored widget in it.
 * @typedef {{
 *   page: string, section: string, anchor: string, ids: string[], mark: HTMLElement,
 *   url: string, title: string, kind?: string, outOf?: number
 * }} Task
 */

/** A chapter's tasks, in the order of the lesson. @param {HTMLElement} item @returns {Task[]} */
export function tasksOf(item) {
  const page = item.dataset.chapter ?? "";
  const link = one("h3 a", item);
  return all("[data-part-id], [data-scored]", item).map((mark) => {
    const part = /** @type {HTMLElement | null} */ (mark.closest("[data-part-id]"))?.dataset;
    const { scored, kind, outOf } = mark.dataset;
    const section = part?.partId ?? "";
    return {
      page,
      section,
      anchor: scored ?? section,
      ids: scored ? [widgetId(page, scored), waitingId(page, scored)] : [sectionId(page, section)],
      mark,
      url: link.getAttribute("href") ?? "",
      title: [link.textContent, part?.title].filter(Boolean).join(" › "),
      kind,
      outOf: Number(outOf),
    };
  });
}

/** Whether a result was earned on another version of its task. @param {string} id */
export function isOutdated(id) {
  const [earned, present] = [recallEntry(id)?.standing?.version, config.versions?.[id]];
  return !!earned && !!present && earned !== present;
}

/** A result from when the widget had fewer questions is no longer finished. @param {Task} task */
export function resultOf({ ids: [id, waiting], outOf = 0 }) {
  const standing = isOutdated(id) ? undefined : recallEntry(id)?.standing;
  const { rank = 0, score = 0, out_of = 0, finished = false } = standing ?? {};
  return {
    score: Math.min(score, outOf),
    begun: rank > 0,
    finished: finished && out_of >= outOf,
    waits: recall(waiting) !== undefined,
  };
}

/** @param {Task} task */
export const isBegun = (task) => task.ids.some(recall);

/** @param {Task} task */
export const isDone = (task) => (task.kind ? resultOf(task).finished : !!recall(task.ids[0]));
