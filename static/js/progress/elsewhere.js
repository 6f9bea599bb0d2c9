// This course's progress under another path of the origin. Moodle moves a site at every edit.
import { config, say, siteRoot } from "../config.js";
import { isEmbedded } from "../figure/address.js";
import { notify, withdraw } from "../page/notice.js";
import { noticeChanges } from "../progress.js";
import { lastChange, merged } from "./merge.js";
import { loadOutline } from "./outline.js";
import * as storage from "./store.js";

/** @typedef {import("./store.js").Folder} Folder */

const OFFER = "elsewhere.offer";

/** Moodle's address of a file resource, without its revision. @param {string} path */
const resourceOf = (path) => path.replace(/(\/mod_resource\/content\/)\d+/, "$1");

/** A teacher may have retitled it, and early records have no mark. @param {Folder} folder */
const mayBeThisCourse = ({ path, marks }) =>
  marks.size === 0 ||
  marks.has(config.course) ||
  resourceOf(path) === resourceOf(siteRoot.pathname);

/**
 * Courses can share a title or chapters, and an edit can take a few ids away.
 * @param {Folder} folder
 * @param {import("./outline.js").Outline} outline
 */
function fits({ entries, marks }, outline) {
  const ids = Object.keys(entries).map((id) => id.split("/"));
  const named = ids.filter(([, , name]) => name);
  if (marks.size === 0 && named.some(([page]) => !outline[page])) return false;
  const known = named.filter(([page, , name]) => outline[page]?.names?.[name] !== undefined);
  return 2 * known.length > named.length;
}

/** The folders with progress that has not reached this one, and what is then settled. */
async function find() {
  const candidates = storage.otherFolders().filter(mayBeThisCourse);
  const outline = candidates.length > 0 ? await loadOutline() : {};
  const dated = candidates
    .filter((folder) => fits(folder, outline))
    .map((folder) => ({ ...folder, time: lastChange(folder.entries) }));
  const { taken, declined } = storage.choicesAt(siteRoot.pathname);
  const sources = [];
  // A folder that was brought into a later one comes with that, as the learner has left it there.
  for (const folder of dated.sort((one, other) => other.time - one.time)) {
    if (taken[folder.path] >= folder.time) continue;
    const theirs = storage.choicesAt(folder.path);
    Object.assign(taken, { ...theirs.taken, ...taken, [folder.path]: folder.time });
    sources.push(folder);
  }
  return { sources, choices: { taken, declined } };
}

/** Whether there is any, also if the learner has declined it. */
export const hasProgressElsewhere = () =>
  find().then(
    ({ sources }) => sources.length > 0,
    () => false, // blocked storage has its own notice
  );

/**
 * The other folders keep their copy, unless there is no room for both.
 * @returns {Promise<boolean>} whether any work had two versions
 */
export async function bringOver() {
  const { sources, choices } = await find();
  let [entries, differed] = [storage.storedEntries(), false];
  for (const source of sources) {
    const joined = merged(entries, source.entries);
    entries = joined.entries;
    differed ||= joined.outcome.taken + joined.outcome.kept > 0;
  }
  const choice = storage.choosing(choices);
  try {
    storage.storeAll(entries, [choice]);
  } catch {
    storage.storeAll(entries, [...sources.flatMap(storage.emptying), choice]);
  }
  withdraw(OFFER);
  noticeChanges();
  document.dispatchEvent(new Event("progress-brought-over"));
  return differed;
}

export function setUpElsewhere() {
  if (!isEmbedded()) offer().catch(console.warn);
}

async function offer() {
  const { sources, choices } = await find();
  const latest = sources.find(({ path }) => !choices.declined.includes(path));
  if (!latest) return;
  const accept = () =>
    bringOver().then(
      (differed) => notify(differed ? "elsewhere.both_kept" : "elsewhere.brought"),
      () => notify("elsewhere.no_room"),
    );
  const decline = () => {
    const before = storage.choicesAt(siteRoot.pathname);
    const declined = [...new Set([...before.declined, ...sources.map(({ path }) => path)])];
    try {
      storage.changeTogether([storage.choosing({ ...before, declined })]);
    } catch {} // with no room to note it, the next page asks again
  };
  const buttons = { [say("elsewhere.accept")]: accept, [say("elsewhere.decline")]: decline };
  notify(OFFER, { path: latest.path }, buttons);
}
