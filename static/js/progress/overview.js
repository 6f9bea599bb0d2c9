// The home page: each chapter's sections read and results, their route, and Continue.
import { config, say } from "../config.js";
import { all, one } from "../dom.js";
import { watch } from "../progress.js";
import { showContinue } from "./continuing.js";
import { PLACE } from "./ids.js";
import { chosenRoute, followRoute } from "./route.js";
import { isBegun, isDone, resultOf, tasksOf } from "./syllabus.js";

/** @typedef {import("./syllabus.js").Task} Task */

export function setUpOverview() {
  if (!document.querySelector("[data-continue]")) return;
  const chapters = new Map(all("[data-chapter]").map((item) => [item, tasksOf(item)]));
  const tasks = [...chapters.values()].flat();
  /** @param {HTMLElement} stop */
  const tasksAt = (stop) => tasks.filter((task) => task.page === stop.dataset.stop);
  const show = () => {
    for (const [item, own] of chapters) {
      item.toggleAttribute("data-begun", own.some(isBegun));
      showSections(item, own);
      for (const line of all("[data-results]", item)) showResults(line, own);
    }
    for (const stop of all("[data-stop]")) {
      const own = tasksAt(stop);
      stop.toggleAttribute("data-done", own.length > 0 && own.every(isDone));
    }
    const route = chosenRoute();
    showRoute(route);
    // Pages that are no chapters have results too, but are no part of the way through the course.
    const way = route
      ? all("[data-stop]", route).flatMap(tasksAt)
      : tasks.filter((task) => task.mark.closest("[data-in-order]"));
    showContinue(way, route);
  };
  for (const id of [PLACE, ...tasks.flatMap((task) => task.ids)]) watch(id, show);
  followRoute(show);
}

/** @param {HTMLElement | undefined} route its card */
function showRoute(route) {
  for (const card of all("[data-route]")) card.ariaCurrent = card === route ? "true" : null;
  const stops = route ? all("[data-stop]", route).map((stop) => stop.dataset.stop) : [];
  for (const item of all("[data-in-order]")) {
    item.toggleAttribute("data-off-route", !!route && !stops.includes(item.dataset.chapter));
  }
  const title = document.querySelector("[data-route-title]");
  if (title) title.textContent = route ? one("h3", route).textContent : "";
}

/** @param {HTMLElement} item @param {Task[]} tasks */
function showSections(item, tasks) {
  const sections = tasks.filter((task) => !task.kind);
  if (sections.length === 0) return;
  const read = sections.filter((task) => task.mark.toggleAttribute("data-read", isDone(task)));
  const counts = { read: read.length, total: sections.length };
  one("[data-chapter-count]", item).textContent = say("sections_read", counts);
}

/** Adds up a chapter's widgets of one kind. @param {HTMLElement} line @param {Task[]} tasks */
function showResults(line, tasks) {
  const kind = line.dataset.results;
  const own = tasks.filter((task) => task.kind === kind);
  const results = own.map(resultOf);
  let stage = results.some(({ begun }) => begun) ? "begun" : "unbegun";
  if (results.some(({ waits }) => waits)) stage = "waiting";
  else if (results.every(({ finished }) => finished)) stage = "finished";
  const words = [`${kind}.${stage}`, `any.${stage}`, `${kind}.score`, "any.score"];
  line.dataset.stage = stage;
  line.textContent = say(`results.${words.find((word) => config.strings[`results.${word}`])}`, {
    score: results.reduce((sum, { score }) => sum + score, 0),
    total: own.reduce((sum, { outOf = 0 }) => sum + outOf, 0),
  });
}
