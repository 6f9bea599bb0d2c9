// The home page's Continue.
import { all, one } from "../dom.js";
import { handOver } from "../page/arrival.js";
import { recall, recallEntry } from "../progress.js";
import { PLACE } from "./ids.js";
import { isBegun, isDone } from "./syllabus.js";

/** @typedef {import("./syllabus.js").Task} Task */

/**
 * @param {Task[]} tasks of the chapters that the learner means to take, in order
 * @param {HTMLElement} [route] the card of the route that has them
 */
export function showContinue(tasks, route) {
  const { task, spot } = destination(tasks) ?? {};
  const beginning = route && one("[data-stop] a", route);
  one("[data-continue]").hidden = !task && !route;
  one("[data-start]").hidden = !!(task || route);
  one("[data-continue-place]").textContent = task?.title ?? beginning?.title ?? "";
  const query = route ? `?route=${encodeURIComponent(route.dataset.route ?? "")}` : "";
  const href = task && `${task.url}${query}#${spot?.anchor ?? task.anchor}`;
  for (const link of all("[data-continue], [aria-current] [data-route-go]")) {
    link.setAttribute("href", href ?? beginning?.getAttribute("href") ?? "");
    one("[data-unless-begun]", link).hidden = !!task;
    one("[data-if-begun]", link).hidden = !task;
    link.onclick = (click) => handOver(click, { spot, continues: true });
  }
}

/**
 * The very spot where the learner stopped, or else the next thing undone. A chapter is left only
 * when its quiz and exercises are finished.
 * @param {Task[]} tasks
 * @returns {{task: Task, spot?: import("../page/spots.js").Spot} | undefined}
 */
function destination(tasks) {
  const { page, section, anchor, past = 0 } = recall(PLACE) ?? {};
  const here = tasks.filter((task) => task.page === page && task.section === section);
  const spot = anchor ? { anchor, past, section } : undefined;
  const atWork = here.find((task) => task.kind && task.anchor === anchor);
  const open = [here[0], atWork].find((task) => task && !isDone(task));
  if (open) return { task: open, spot };
  // The place may be in a chapter that the route skips.
  const last = atWork ?? here[0] ?? lastTouched(tasks);
  if (!last) return undefined;

  const at = tasks.indexOf(last);
  const inChapter = (/** @type {Task} */ task) => task.page === tasks[at].page;
  const [behind, ahead] = [tasks.slice(0, at), tasks.slice(at)];
  const skipped = behind.filter((task) => task.kind && inChapter(task));
  const inTurn = [...ahead.filter(inChapter), ...skipped, ...ahead, ...behind];
  const next = inTurn.find((task) => !isDone(task));
  return next ? { task: next } : { task: last, spot: here.length > 0 ? spot : undefined };
}

/** Records without a time tell only that the learner has begun. @param {Task[]} tasks */
function lastTouched(tasks) {
  if (!tasks.some(isBegun)) return undefined;
  const times = tasks.map(({ ids }) => Math.max(...ids.map((id) => recallEntry(id)?.time ?? 0)));
  return tasks[times.indexOf(Math.max(...times))];
}
