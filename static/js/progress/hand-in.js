// A widget with `data-hand-in` saves part of the progress as a file, under the student's name.
import { config } from "../config.js";
import { all, one, saveFile, targetOf } from "../dom.js";
import { recallAll, watch } from "../progress.js";
import { widgets } from "../widgets/set-up.js";
import { fileOf } from "./file.js";
import { partOf } from "./merge.js";
import { idOf, straysOf, TASK } from "./renamed.js";
import { isOutdated } from "./syllabus.js";

const VERSION = 2;

export function setUpHandIns() {
  for (const [root, widget] of widgets) {
    if (!root.querySelector("[data-hand-in]")) continue;
    tellOfWork(widget);
    root.addEventListener("click", (event) => {
      if (targetOf(event, "[data-hand-in-save]")) handIn(widget);
    });
  }
}

/** @typedef {import("../widgets/widget.js").Widget} Widget */

/** What is saved for each piece of work that the widget lists. @param {Widget} widget */
function workOf({ root }) {
  const saved = recallAll();
  return all(TASK, root).map((task) => {
    const id = idOf(task);
    const own = partOf(saved, id);
    const strays = Object.keys(own).length > 0 ? [] : straysOf(task, saved);
    /** @type {import("./ids.js").Entries} */
    const entries = Object.assign(own, ...strays.map((stray) => partOf(saved, stray)));
    return { task, id, strays, entries };
  });
}

/** Sends the event `work` whenever any of it changes. @param {Widget} widget */
function tellOfWork(widget) {
  let told = "";
  const tell = () => {
    const work = workOf(widget);
    if (!told && work.every(isEmpty)) return;
    const value = JSON.stringify(work.map(summary));
    if (value === told) return;
    widget.send({ name: "work", value, merge: true, news: "work" });
    one("[role=status]", widget.root).textContent = ""; // the file that it speaks of is now older
    told = value;
  };
  const ids = workOf(widget).map(({ id }) => id);
  for (const id of ids) watch(id, tell);
  for (const { root, progressId } of widgets.values()) {
    if (ids.includes(progressId)) root.addEventListener("widget-drawn", tell);
  }
  addEventListener("focus", tell); // a draft may have changed in another tab
  tell();
}

/** @typedef {ReturnType<typeof workOf>[number]} Work */

/** @param {Work} work */
const isEmpty = ({ entries }) => Object.keys(entries).length === 0;

/** @param {Work} work */
function summary({ task, id, strays, entries }) {
  const drafts = Object.entries(entries).filter(([other]) => other.startsWith(`${id}/`));
  return {
    record: entries[id]?.value ?? null,
    rank: entries[id]?.standing?.rank ?? 0,
    questions: Number(task.dataset.questions ?? 0),
    outdated: isOutdated(id),
    stray: strays.map((stray) => stray.replace("/widget/", "#")).join(", "),
    drafts: Object.fromEntries(drafts.map(([key, { value }]) => [key.slice(id.length + 1), value])),
  };
}

/** @param {Widget} widget */
function handIn(widget) {
  const { root, progressId } = widget;
  const [alert, status] = [one("[role=alert]", root), one("[role=status]", root)];
  const fields = /** @type {HTMLInputElement[]} */ (all("[data-hand-in] input", root));
  const longest = Number(one("[data-hand-in]", root).dataset.handIn);
  const unfit = fields.find(({ value }) => !value.trim() || value.length > longest);
  alert.textContent = unfit ? (alert.dataset[unfit.name] ?? "") : "";
  status.textContent = "";
  if (unfit) return unfit.focus();

  const [name, id] = fields.map(({ value }) => value.trim());
  const work = workOf(widget);
  const entries = Object.assign(partOf(recallAll(), progressId), ...work.map((it) => it.entries));
  const assignment = `${config.page}#${root.id}`;
  const hand_in = { version: VERSION, assignment, name, id, saved: new Date().toISOString() };
  const file = `${config.page}-${root.id}-${id.replace(/[^\p{L}\p{N}]+/gu, "_")}.json`;
  saveFile({ ...fileOf(entries, {}, { hand_in }), name: file });

  const missing = work.filter(isEmpty).map(({ task }) => one("a", task).textContent ?? "");
  const { saved = "", incomplete = "" } = status.dataset;
  const list = new Intl.ListFormat(config.language).format(missing);
  status.textContent = `${saved.replace("{file}", file)} ${list && incomplete.replace("{missing}", list)}`;
}
