// As much of the zip format as a learner's folder needs. The browser does the inflating.
// A library would have to come from npm, and the site is built with Rust alone.

import { Problem } from './course.js';

const SIGNATURES = { file: 0x04034b50, entry: 0x02014b50, end: 0x06054b50 };

/** The flag that says that names are in UTF-8. */
const UTF8 = 0x800;

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** @param {[size: number, value: number][]} fields Numbers of two or four bytes, the lowest first. */
function packed(fields) {
  const bytesOf = (/** @type {number[]} */ [size, value]) => Array.from({ length: size }, (_, at) => value >>> (8 * at));
  return Uint8Array.from(fields.flatMap(bytesOf));
}

/** @param {Map<string, string>} files By their paths. They are stored, not compressed. */
export function zip(files) {
  const now = new Date();
  const time = (now.getHours() << 11) | (now.getMinutes() << 5) | (now.getSeconds() >> 1);
  const date = ((now.getFullYear() - 1980) << 9) | ((now.getMonth() + 1) << 5) | now.getDate();
  const [body, directory] = [[], []].map(() => /** @type {Uint8Array<ArrayBuffer>[]} */ ([]));
  const sizeOf = (/** @type {Uint8Array[]} */ pieces) => pieces.reduce((sum, piece) => sum + piece.length, 0);
  for (const [path, text] of files) {
    const [name, data] = [path, text].map((it) => new TextEncoder().encode(it));
    /** @type {[number, number][]} Version, flags, method, when, checksum, sizes, and the lengths of name and extras. */
    const facts = [[2, 20], [2, UTF8], [2, 0], [2, time], [2, date], [4, crc32(data)], [4, data.length], [4, data.length], [2, name.length], [2, 0]];
    directory.push(packed([[4, SIGNATURES.entry], [2, 20], ...facts, [2, 0], [2, 0], [2, 0], [4, 0], [4, sizeOf(body)]]), name);
    body.push(packed([[4, SIGNATURES.file], ...facts]), name, data);
  }
  const end = packed([[4, SIGNATURES.end], [4, 0], [2, files.size], [2, files.size], [4, sizeOf(directory)], [4, sizeOf(body)], [2, 0]]);
  return new Blob([...body, ...directory, end], { type: 'application/zip' });
}

/**
 * @typedef {object} Entry A file that has not been read yet.
 * @property {string} path
 * @property {number} size
 * @property {number} at When it was last saved, as `Date.now()`.
 * @property {() => Promise<Uint8Array<ArrayBuffer>>} read Rejects with a Problem.
 */

/**
 * @param {ArrayBuffer} archive
 * @returns {Entry[]}
 */
export function unzip(archive) {
  const view = new DataView(archive);
  const short = (/** @type {number} */ at) => view.getUint16(at, true);
  const long = (/** @type {number} */ at) => view.getUint32(at, true);
  let end = archive.byteLength - 22;
  while (end >= 0 && long(end) !== SIGNATURES.end) end -= 1;
  const entries = [];
  try {
    for (let left = short(end + 10), at = long(end + 16); left > 0; left--) {
      if (long(at) !== SIGNATURES.entry) throw new RangeError('no entry');
      const path = new TextDecoder().decode(new Uint8Array(archive, at + 46, short(at + 28)));
      const header = long(at + 42);
      const data = new Uint8Array(archive, header + 30 + short(header + 26) + short(header + 28), long(at + 20));
      const facts = { isLocked: (short(at + 8) & 1) === 1, method: short(at + 10), crc: long(at + 16), size: long(at + 24) };
      const [time, date] = [short(at + 12), short(at + 14)];
      const saved = new Date(1980 + (date >> 9), ((date >> 5) & 15) - 1, date & 31, time >> 11, (time >> 5) & 63, (time & 31) * 2);
      entries.push({ path, size: facts.size, at: saved.getTime(), read: () => extract(data, facts) });
      at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
    }
  } catch {
    throw new Problem('damaged');
  }
  return entries;
}

/**
 * @param {Uint8Array<ArrayBuffer>} data
 * @param {{ isLocked: boolean, method: number, crc: number, size: number }} facts
 */
async function extract(data, { isLocked, method, crc, size }) {
  if (isLocked || ![0, 8].includes(method)) throw new Problem('packed');
  const bytes = method === 0 ? data : await inflate(data, size);
  if (bytes.length !== size || crc32(bytes) !== crc) throw new Problem('damaged');
  return bytes;
}

/**
 * @param {Uint8Array<ArrayBuffer>} data
 * @param {number} size It never makes more than this, whatever the data says.
 */
async function inflate(data, size) {
  let stream;
  try {
    // eslint-disable-next-line compat/compat -- An older browser is told to unzip the folder first.
    stream = new DecompressionStream('deflate-raw');
  } catch {
    throw new Problem('packed');
  }
  const reader = new Blob([data]).stream().pipeThrough(stream).getReader();
  const bytes = new Uint8Array(size);
  try {
    for (let at = 0; ;) {
      const { done, value } = await reader.read();
      if (done) return bytes;
      bytes.set(value, at);
      at += value.length;
    }
  } catch {
    throw new Problem('damaged');
  }
}
