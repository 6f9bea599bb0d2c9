// A file input sends a JSON list of what was chosen, each with its `name` and `size`. A file that
// `data-read` lists by its ending comes with its bytes, as `base64`. Any other stays here, and a job
// asks the service "chosen-file" for it by its `id`. One that is larger than `data-most-bytes`, or
// cannot be read, has neither. `null` says that the files chosen before are gone.
import { services } from "../runtime/jobs.js";

/** Copies, since a File can no longer be read once it has changed on disk. @type {Blob[]} */
const kept = [];

services.set("chosen-file", (id) => kept[id].arrayBuffer());

/** @param {HTMLInputElement} picker @returns {Promise<string | null>} the event's value, if any */
export async function takeChosen(picker) {
  const files = [...(picker.files ?? [])];
  picker.value = ""; // so that the same file can be chosen again
  const described = await Promise.all(files.map((file) => describe(file, picker.dataset)));
  return files.length > 0 ? JSON.stringify(described) : null;
}

/** @param {File} file @param {DOMStringMap} rules */
async function describe(file, { read = "", mostBytes }) {
  const about = { name: file.name, size: file.size };
  if (file.size > Number(mostBytes)) return about;
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return about;
  const isRead = read.split(",").some((end) => end && file.name.toLowerCase().endsWith(end));
  const copy = new Blob([bytes]);
  return isRead
    ? { ...about, base64: await base64Of(copy) }
    : { ...about, id: kept.push(copy) - 1 };
}

/** @param {Blob} blob @returns {Promise<string>} */
const base64Of = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });
