// The home page's panel: export, import and reset, and the ways back from them.
import { say } from "../config.js";
import { one, saveFile } from "../dom.js";
import { holdFocus } from "../page/focus.js";
import { noticeChanges, watch } from "../progress.js";
import { fromSession, keepForSession } from "../session.js";
import { bringOver, hasProgressElsewhere } from "./elsewhere.js";
import { entriesOf, fileOf, Refusal } from "./file.js";
import { ownerOf, SPARES } from "./ids.js";
import { broughtBack, merged, withoutSpare } from "./merge.js";
import { askToPersist, isPersistent } from "./persistence.js";
import { showSpares } from "./spares.js";
import * as storage from "./store.js";

/** @typedef {import("./ids.js").Entries} Entries */

/** What Reset took. It goes with the tab, so that nothing stays on a shared computer. */
const ERASED = "erased";

export function setUpTransfer() {
  if (!document.querySelector("[data-progress-export]")) return;
  /** @param {string} name @param {() => string | Promise<string>} action */
  const onClick = (name, action) =>
    one(`[data-progress-${name}]`).addEventListener("click", () => attempt(action));
  onClick("export", exportProgress);
  onClick("reset", reset);
  onClick("undo", undoReset);
  onClick("elsewhere", async () =>
    [say("elsewhere.brought"), ...adviceIf(await bringOver())].join("\n"),
  );

  const picker = /** @type {HTMLInputElement} */ (one("[data-progress-import]"));
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await attempt(() => importProgress(file));
    picker.value = ""; // so that the same file can be chosen again
  });

  watch(SPARES, showWaysBack);
  document.addEventListener("progress-brought-over", showWaysBack);
  showWaysBack();
  showPersistence();
}

/** @param {() => string | Promise<string>} action returns what to tell the learner */
async function attempt(action) {
  const outcome = one("[data-progress-outcome]");
  const restoreFocus = holdFocus(one(".saved-progress"));
  let [text, failed] = ["", false];
  try {
    text = await action();
  } catch (error) {
    text =
      error instanceof Refusal ? say("import_refused", { reason: error.message }) : say("no_room");
    failed = true;
  }
  await showWaysBack();
  outcome.textContent = text;
  outcome.classList.toggle("alert", failed);
  // A browser drops the focus of a hidden button only at the next frame.
  one(".saved-progress [hidden]:focus")?.blur();
  restoreFocus();
  showPersistence();
}

async function showWaysBack() {
  one("[data-progress-undo]").hidden = !fromSession(ERASED);
  one("[data-progress-elsewhere]").hidden = !(await hasProgressElsewhere());
  await showSpares({
    bringBack: (spare, title) =>
      attempt(() => {
        replaceProgress(broughtBack(storage.storedEntries(), spare));
        return say("brought_back", { title });
      }),
    discard: (spare, title) =>
      attempt(() => {
        if (!confirm(say("confirm_discard", { title }))) return "";
        replaceProgress(withoutSpare(storage.storedEntries(), spare));
        return say("discarded");
      }),
  });
}

async function showPersistence() {
  let hasWork = false;
  try {
    hasWork = storage.storedIds().some(ownerOf);
  } catch {} // blocked storage has its own notice
  /** @param {string} word */
  const tell = (word) => {
    one("[data-progress-persistence]").textContent = say(`persistence.${word}`);
  };
  const show = async () => tell((await isPersistent()) ? "granted" : hasWork ? "refused" : "later");
  await show();
  if (hasWork) await askToPersist().then(show);
}

/** @param {Entries} entries */
function replaceProgress(entries) {
  storage.storeAll(entries);
  noticeChanges();
}

function exportProgress() {
  saveFile(fileOf(storage.storedEntries(), storage.unreadableRecords()));
  return "";
}

/** @param {Entries} incoming */
function takeIn(incoming) {
  const { entries, outcome } = merged(storage.storedEntries(), incoming);
  replaceProgress(entries);
  return { outcome, advice: adviceIf(outcome.taken + outcome.kept > 0) };
}

/** @param {boolean} differed whether any work had two versions */
function adviceIf(differed) {
  if (differed) one("[data-spares]").toggleAttribute("open", true);
  return differed ? [say("see_spares")] : [];
}

/** @param {File} file */
async function importProgress(file) {
  const entries = await entriesOf(file);
  try {
    const { outcome, advice } = takeIn(entries);
    const counts = Object.entries(outcome).filter(([, count]) => count > 0);
    const lines = [say("imported", { count: Object.keys(entries).length })];
    if (counts.length === 0) lines.push(say("import.nothing"));
    else if (advice.length > 0) {
      lines.push(...counts.map(([what, count]) => say(`import.${what}`, { count })), ...advice);
    }
    return lines.join("\n");
  } catch {
    throw new Refusal(say("no_room"));
  }
}

/** What has been kept aside stays. */
function reset() {
  if (!confirm(say("confirm_reset"))) return "";
  const { entries } = merged(storage.storedEntries(), fromSession(ERASED) ?? {});
  const canUndo = Object.keys(entries).length > 0 && keepForSession(ERASED, entries);
  replaceProgress({});
  return [say("was_reset"), ...(canUndo ? [say("can_undo")] : [])].join("\n");
}

function undoReset() {
  const { advice } = takeIn(fromSession(ERASED) ?? {});
  keepForSession(ERASED, null);
  one("[data-progress-reset]").focus();
  return [say("reset_undone"), ...advice].join("\n");
}
