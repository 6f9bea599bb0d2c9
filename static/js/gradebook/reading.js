// Reads a dropped file: a hand-in, a zip of them, or a platform's sheet of the class.
import { fromBase64 } from "../bytes.js";
import { judge, judgeStarted } from "./judge.js";

/** @typedef {{row?: import("./judge.js").Read, sheet?: object, complaint?: string}} Found */

const LARGEST_MEGABYTES = 500;
/** More than a hand-in may have, so the judge can still tell what a larger file is. */
const READ_BYTES = 8_000_000;

/**
 * The judge makes this row too, since its path may tell who uploaded the file.
 * @param {string} path @param {string} word @returns {Promise<Found>}
 */
async function refused(path, word) {
  await judgeStarted();
  const data = { word: `faults.${word}`, values: { megabytes: LARGEST_MEGABYTES } };
  return { row: await judge("read", { path, data }) };
}

/** @typedef {{path: string, file?: File}} Dropped */

/**
 * Folders too, since some browsers unpack a platform's zip as they download it.
 * @param {File | FileSystemEntry} item
 * @returns {Promise<Dropped[]>}
 */
export async function filesIn(item) {
  if (item instanceof File) return [{ path: item.name, file: item }];
  const path = item.fullPath.slice(1);
  if (item.isFile) {
    const entry = /** @type {FileSystemFileEntry} */ (item);
    return [{ path, file: await new Promise((give) => entry.file(give, () => give(undefined))) }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (item).createReader();
  /** @returns {Promise<FileSystemEntry[]>} a hundred at a time */
  const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const entries = [];
  for (let some = await more(); some.length > 0; some = await more()) entries.push(...some);
  const shown = entries.filter(({ name }) => !name.startsWith("."));
  shown.sort((one, other) => one.name.localeCompare(other.name));
  return (await Promise.all(shown.map(filesIn))).flat();
}

/** @param {Dropped} dropped @returns {Promise<Found[]>} */
export async function contentsOf({ path, file }) {
  if (!file) return [await refused(path, "unopened")];
  const isZip = /\.zip$/i.test(path);
  if (isZip && file.size > LARGEST_MEGABYTES * 1e6) return [await refused(path, "too_large")];
  const data = await (isZip ? file : file.slice(0, READ_BYTES)).arrayBuffer().catch(() => {});
  if (!data) return [await refused(path, "unopened")];
  await judgeStarted(); // if that fails, the file is not to blame
  if (!isZip) return [await judge("open", { path }, data).catch(() => refused(path, "damaged"))];

  const members = await judge("unzip", { path }, data).catch(console.warn);
  if (!members) return [await refused(path, "damaged_zip")];
  const found = [];
  for (const { base64, ...member } of members) {
    await judgeStarted();
    const reading = judge("read", member, base64 && fromBase64(base64).buffer);
    found.push(await reading.then((row) => ({ row })).catch(() => refused(member.path, "damaged")));
  }
  return found;
}
