// The exported file, which docs/formats.md describes.
import { say } from "../config.js";
import { isSound, isTable } from "./ids.js";
import { VERSION } from "./store.js";
import { fromVersion1 } from "./version1.js";

/** @typedef {import("./ids.js").Entries} Entries */

const FORMAT = "attention-course-progress";
const MOST_BYTES = 20_000_000;
const MOST_RECORDS = 5000;
const STRICT = new TextDecoder("utf-8", { fatal: true });

/** Its message is for the learner. */
export class Refusal extends Error {}

/** @param {Entries} entries @param {Record<string, string>} aside @param {object} [heading] */
export function fileOf(entries, aside, heading = {}) {
  const all = Object.entries(entries);
  const file = {
    format: FORMAT,
    version: VERSION,
    ...heading,
    records: Object.fromEntries(all.map(([id, { value }]) => [id, value])),
    details: Object.fromEntries(
      all
        .filter(([, { standing, time }]) => standing || time)
        .map(([id, { standing, time }]) => [id, { standing, time }]),
    ),
    ...(Object.keys(aside).length > 0 && { aside }),
  };
  const text = `${JSON.stringify(file, null, 2)}\n`;
  return { name: "attention-progress.json", media_type: "application/json", text };
}

/** @param {File} file @returns {Promise<Entries>} */
export async function entriesOf(file) {
  if (file.size > MOST_BYTES) throw new Refusal(say("too_large"));
  const { format, version, records, details } = (await readJson(file)) ?? {};
  if (format === FORMAT && version > VERSION) throw new Refusal(say("too_new", { version }));
  if (format !== FORMAT || ![1, VERSION].includes(version) || !isTable(records)) {
    throw new Refusal(say("not_progress"));
  }
  if (Object.keys(records).length > MOST_RECORDS) throw new Refusal(say("too_large"));
  const entries = Object.entries(records).map(([id, value]) => {
    const { standing, time } = details?.[id] ?? {};
    const entry = version === 1 ? fromVersion1(id, value) : { value, standing, time };
    if (!isSound(id, entry)) throw new Refusal(say("bad_record", { id: id.slice(0, 80) }));
    return [id, entry];
  });
  return Object.fromEntries(entries);
}

/** @param {File} file */
async function readJson(file) {
  try {
    // Unlike `file.text()`, a FileReader reads the UTF-16 that Windows' editors may save.
    const reader = new FileReader();
    await new Promise((onloadend) => Object.assign(reader, { onloadend }).readAsText(file));
    const text = /** @type {string} */ (reader.result);
    // It writes U+FFFD for what it cannot read. This throws, unless the learner's text has one.
    if (text.includes("\ufffd")) STRICT.decode(await file.arrayBuffer());
    return JSON.parse(text);
  } catch {
    throw new Refusal(say("not_json"));
  }
}
