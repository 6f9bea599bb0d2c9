// The learner's saved progress: JSON values under stable ids, common to all languages.
import { isEmbedded } from "./figure/address.js";
import { notify, withdraw } from "./page/notice.js";
import { isSame, ownerOf, pieceOf, SPARES } from "./progress/ids.js";
import { merged, partOf, withSpare } from "./progress/merge.js";
import { askToPersist } from "./progress/persistence.js";
import * as storage from "./progress/store.js";

/** On its way to storage. What that refuses lasts until the page closes. @type {Map<string, string | null>} */
const unsaved = new Map();
let isSaveDue = false;
/** @type {Map<string, {text: string | null, listeners: (() => void)[]}>} */
const watched = new Map();

/** @param {string} id */
function textOf(id) {
  try {
    return unsaved.has(id) ? (unsaved.get(id) ?? null) : storage.storedText(id);
  } catch {
    return null;
  }
}

/** @param {any} error */
const explain = (error) =>
  notify(error.name === "QuotaExceededError" ? "storage_full" : "storage_blocked");

/** @param {string} id such as "attention/widget/quiz" */
export const recallEntry = (id) => storage.decode(id, textOf(id));

/** @param {string} id @returns {any} undefined if nothing is saved */
export const recall = (id) => recallEntry(id)?.value;

/** Whether a widget has a record, a draft or waiting input. @param {string} owner its record's id */
export function hasWork(owner) {
  const ids = [...unsaved.keys(), ...watched.keys(), owner];
  return ids.some((id) => ownerOf(id) === owner && textOf(id) !== null);
}

/** Every record, also those that storage has refused. @returns {import("./progress/ids.js").Entries} */
export function recallAll() {
  const ids = [...unsaved.keys()];
  try {
    ids.push(...storage.storedIds());
  } catch {} // blocked storage has its own notice
  return Object.fromEntries(ids.map((id) => [id, recallEntry(id)]).filter(([, entry]) => entry));
}

/**
 * @param {string} id
 * @param {unknown} value undefined removes the record
 * @param {import("./progress/ids.js").Standing} [standing]
 */
export function remember(id, value, standing) {
  const watcher = watched.get(id);
  const known = storage.decode(id, watcher ? watcher.text : textOf(id));
  const isNew = !isSame(value, known?.value);
  // What this page has not changed must not undo a change that another tab is about to announce.
  if (!isNew && isSame(standing, known?.standing) && !unsaved.has(id)) return;
  const time = isNew ? Date.now() : known?.time;
  const text = storage.encode(value === undefined ? undefined : { value, standing, time });
  if (watcher) watcher.text = text;
  unsaved.set(id, text);
  if (!isSaveDue) queueMicrotask(save);
  isSaveDue = true;
}

/**
 * A widget's work is stored whole or not at all, so no draft is replaced before its copy is safe.
 * A spare is such a copy too, and any widget's.
 */
function save() {
  isSaveDue = false;
  const pieceFor = unsaved.has(SPARES) ? () => SPARES : pieceOf;
  for (const piece of new Set([...unsaved.keys()].map(pieceFor))) {
    const texts = [...unsaved].filter(([id]) => pieceFor(id) === piece);
    try {
      if (texts.filter(([id]) => storage.setAsideIfUnreadable(id)).length) notify("kept_aside");
      storage.changeTogether(texts.map(([id, text]) => storage.storing(id, text)));
      for (const [id] of texts) unsaved.delete(id);
      if (texts.some(([id]) => ownerOf(id))) askToPersist();
    } catch (error) {
      explain(error);
    }
  }
  if (unsaved.size === 0) withdraw("storage_full");
}

/** Moves a widget's work to the spares, to make way for another version. @param {string} owner */
export function keepAsSpare(owner) {
  const all = recallAll();
  const entries = partOf(all, owner);
  remember(SPARES, withSpare(all, { owner, entries }));
  for (const id of Object.keys(entries)) remember(id, undefined);
}

/** A widget marks what it holds and cannot save with `data-unsaved`. @param {Event} event */
function warnIfUnsaved(event) {
  save();
  if ([...unsaved.keys()].some(ownerOf) || document.querySelector("[data-unsaved]")) {
    event.preventDefault();
  }
}

/**
 * Calls `listener` when another tab, an import or a reset has changed the record.
 * @param {string} id
 * @param {() => void} listener
 */
export function watch(id, listener) {
  const watcher = watched.get(id) ?? { text: textOf(id), listeners: [] };
  watcher.listeners.push(listener);
  watched.set(id, watcher);
}

/** Tells the watchers of what has changed in storage. */
export function noticeChanges() {
  for (const [id, watcher] of watched) {
    const text = textOf(id);
    if (text === watcher.text) continue;
    const [before, after] = [watcher.text, text].map((one) => storage.decode(id, one));
    watcher.text = text;
    // A record that cannot be read, or that has been set aside, is no news.
    if (after === undefined && (text !== null || before === undefined)) continue;
    for (const listener of watcher.listeners) listener();
  }
}

export function setUpProgress() {
  addEventListener("storage", noticeChanges);
  addEventListener("pageshow", noticeChanges); // a page in the back-forward cache hears nothing
  addEventListener("focus", save); // the learner may have made room in another tab
  if (isEmbedded()) return; // frames are often denied storage, which matters only once they save
  addEventListener("beforeunload", warnIfUnsaved);
  try {
    if (storage.storedIds().filter(storage.setAsideIfUnreadable).length) notify("kept_aside");
    storage.reclaimAside((found) =>
      storage.storeAll(merged(storage.storedEntries(), found).entries),
    );
  } catch (error) {
    explain(error);
  }
}
