// The teacher's grading page. `gradebook` serves it, and no built site holds it.
import { Idiomorph } from "idiomorph";
import { say } from "../config.js";
import { all, one, saveFile, targetOf } from "../dom.js";
import { setUpFonts } from "../page/fonts.js";
import { setUpTheme } from "../page/theme.js";
import { Book } from "./book.js";
import { course, judge, judgeStarted } from "./judge.js";
import { setUpStudent } from "./student.js";

/** Drawing takes the judge away from grading. */
const REDRAW_MS = 1000;

const book = new Book(changed);
const showStudent = setUpStudent(book);
const picker = /** @type {HTMLInputElement} */ (one("[name=files]"));
const chooser = /** @type {HTMLSelectElement} */ (one("[name=assignment]"));
let [isDrawing, isStale, isSaved] = [false, false, true];

function changed() {
  [isStale, isSaved] = [true, false];
  showStatus();
  if (!isDrawing) draw();
}

async function draw() {
  isDrawing = true;
  while (isStale) {
    isStale = false;
    const html = await judge("draw", { ...book.summary, choices: book.choices }).catch(showFailure);
    if (html !== undefined) {
      Idiomorph.morph(one("[data-results]"), html, {
        morphStyle: "innerHTML",
        callbacks: { beforeAttributeUpdated: (name) => name !== "open" },
      });
    }
    showStudent();
    if (book.isBusy) await new Promise((resolve) => setTimeout(resolve, REDRAW_MS));
  }
  isDrawing = false;
  showStatus();
}

function showStatus() {
  const { rows, isBusy, reading } = book;
  const graded = rows.filter((row) => row.marks).length;
  const refused = rows.filter((row) => row.fault || row.refusal).length;
  const counts = { graded, refused, done: graded + refused, total: rows.length };
  const isAtRest = !isBusy && !isStale && !isDrawing;
  const isEmpty = rows.length === 0 && !book.choices.sheet;
  const stage = reading ? "reading" : !isAtRest ? "grading" : isEmpty ? "empty" : "done";
  one("main").dataset.gradebook = stage;

  const bar = /** @type {HTMLProgressElement} */ (one("progress"));
  if (reading) bar.removeAttribute("value");
  else Object.assign(bar, { max: counts.total || 1, value: counts.done });
  const text = stage === "empty" ? "" : say(stage, counts);
  one("[data-count]").textContent = text;
  // A screen reader hears the start and the end, and can ask the bar in between.
  const spoken = one("[data-spoken]");
  if (stage !== "grading" && spoken.textContent !== text) spoken.textContent = text;

  one("[name=csv]").ariaDisabled = String(stage !== "done" || rows.length === 0);
  one("[name=csv]").classList.toggle("is-primary", !one("#handback"));
  one("[name=again]").hidden = isBusy || !book.hasFailures;
  chooser.ariaDisabled = String(isBusy);
  chooser.selectedIndex = book.assignment;
  for (const [at, tasks] of all("[data-assignment]").entries())
    tasks.hidden = at !== book.assignment;
}

/** @param {Error} error */
function showFailure(error) {
  const cause = error.message.trim().split("\n").at(-1) ?? "";
  one("[data-alert]").textContent = say("failure", { cause });
}

/** @param {(File | FileSystemEntry)[]} items */
async function add(items) {
  if (items.length === 0) return;
  one("[data-alert]").textContent = one("[data-skipped]").textContent = "";
  const added = await book.add(items).catch(showFailure);
  if (added?.skipped) one("[data-skipped]").textContent = say("skipped", { count: added.skipped });
  if (added?.complaints.length) one("[data-alert]").textContent = added.complaints.join(" ");
}

/** @param {string} operation the judge's @param {string} ending of the name @param {object} [more] */
async function save(operation, ending, more) {
  if (book.isBusy || book.rows.length === 0) return;
  const assignment = course.assignments[book.assignment].id.replace("#", "-") || "course";
  const text = await judge(operation, { ...book.summary, ...more }).catch(showFailure);
  if (!text) return;
  saveFile({ name: `${assignment}-${ending}.csv`, media_type: "text/csv", text });
  isSaved = true;
}

picker.addEventListener("change", () => {
  add([...(picker.files ?? [])]);
  picker.value = ""; // so that the same file can be chosen again
});
chooser.addEventListener("change", () =>
  book.isBusy ? showStatus() : book.choose(chooser.selectedIndex),
);
one("[name=again]").addEventListener("click", () => book.retry());
one("[name=csv]").addEventListener("click", () => save("csv", "grades"));
one("[data-results]").addEventListener("click", (event) => {
  const platform = targetOf(event, "#send")?.getAttribute("name");
  if (platform) save("platform_csv", `for-${platform}`, { choices: book.choices });
});
one("[data-results]").addEventListener("change", (event) => {
  const { name, value, checked } = /** @type {HTMLInputElement} */ (event.target);
  book.decide(name === "column" ? { column: value, replace: false } : { [name]: checked });
});

// The whole window takes a drop, since a near miss would open the file in its place.
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, (event) => {
    event.preventDefault();
    one("[data-drop]").classList.toggle("is-target", type === "dragover");
    if (type !== "drop") return;
    const items = [...(event.dataTransfer?.items ?? [])];
    add(items.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []));
  });
}
addEventListener("beforeunload", (event) => {
  if (!isSaved && book.rows.length > 0) event.preventDefault();
});

setUpFonts();
setUpTheme();
judgeStarted().catch(showFailure);
if (picker.files?.length) picker.dispatchEvent(new Event("change")); // chosen while the page loaded
