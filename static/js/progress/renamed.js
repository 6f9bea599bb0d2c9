// Work that was saved under an id which a hand-in's task no longer has. The gradebook looks for it
// by the same traces, in attention_gradebook/renamed.py.
import { config } from "../config.js";
import { all } from "../dom.js";
import { recallAll, remember } from "../progress.js";
import { ownerOf, widgetId } from "./ids.js";
import { partOf } from "./merge.js";

/** @typedef {import("./ids.js").Entries} Entries */

export const TASK = "[data-hand-in-work]";

/** @param {HTMLElement} task */
export const idOf = ({ dataset }) =>
  widgetId(dataset.page || config.page, dataset.handInWork ?? "");

/** @param {string} [targets] each as `page#id` */
const idsOf = (targets = "") => targets.replaceAll("#", "/widget/").split(" ");

/** Gives it to tasks that have none yet, before any widget reads its own. */
export function adoptRenamedWork() {
  for (const task of all(TASK)) {
    const saved = recallAll();
    /** @param {string} id */
    const isBegun = (id) => Object.keys(partOf(saved, id)).length > 0;
    if (isBegun(idOf(task))) continue;
    const old =
      idsOf(task.dataset.formerly).find(isBegun) ??
      nearby(task, saved).find((id) => isFor(task, saved, id));
    if (!old) continue;
    const [page, , name] = idOf(task).split("/");
    for (const [id, { value, standing }] of Object.entries(partOf(saved, old))) {
      const [, sort, , ...field] = id.split("/");
      remember([page, sort, name, ...field].join("/"), value, standing);
    }
  }
}

/** Work that may be this task's, and plainly is no other's. @param {HTMLElement} task @param {Entries} saved */
export const straysOf = (task, saved) =>
  nearby(task, saved).filter((id) => !all(TASK).some((other) => isFor(other, saved, id)));

/**
 * Graded widgets of its sort that the course lacks, and that have its page or its id.
 * @param {HTMLElement} task
 * @param {Entries} saved
 */
function nearby(task, saved) {
  const [page, , name] = idOf(task).split("/");
  const known = idsOf(task.dataset.others);
  return Object.keys(saved).filter((id) => {
    const isNear = id.startsWith(`${page}/`) || id.endsWith(`/${name}`);
    const isAlike = Boolean(task.dataset.defines) === `${id}/code` in saved;
    return ownerOf(id) === id && saved[id].standing && isNear && isAlike && !known.includes(id);
  });
}

/** @param {HTMLElement} task @param {Entries} saved @param {string} id */
function isFor({ dataset }, saved, id) {
  const defined = String(saved[`${id}/code`]?.value).matchAll(/^(?:def|class) +([^\s(:]+)/gm);
  return [...defined].some(([, name]) => name === dataset.defines);
}
