// Reads the packs that site_builder/base/pack.py writes.

export const PYTHONPATH = "/lib/python3.14"; // where packs put the standard library

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

/** @param {BufferSource} pack @returns {Promise<Files>} */
export async function unpack(pack) {
  const stream = new Response(pack).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let offset = 4 + new DataView(bytes.buffer).getUint32(0, true);
  const files = new Map();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(4, offset)))) {
    files.set(path, bytes.subarray(offset, offset + size));
    offset += size;
  }
  return files;
}

/** @param {any} fs Emscripten's file system @param {Files} files */
export function writeFiles(fs, files) {
  const folders = new Set([...files.keys()].map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) fs.mkdirTree(`/${folder}`);
  for (const [path, data] of files) fs.writeFile(`/${path}`, data, { canOwn: true });
}
