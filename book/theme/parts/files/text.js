// A file's text and its fingerprint, which must be those that `queens learn` finds:
// see `decode` in book/tools/command/src/input.rs, and learn/progress.rs.

import { Problem } from './course.js';

/** @param {string} text */
export const tidied = (text) => text.replace(/^\ufeff/, '').replace(/\r\r\n|\r\n?/g, '\n');

/**
 * In UTF-16 the high byte is 0x00 for ASCII and 0xFF for its full-width twins.
 * @param {Uint8Array} bytes
 */
function unmarkedUtf16(bytes) {
  const start = bytes.subarray(0, 4096);
  const [even, odd] = [0, 1].map((side) => start.filter((byte, at) => at % 2 === side && (byte === 0 || byte === 0xff)).length);
  if (Math.abs(even - odd) * 32 <= start.length) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** @param {Uint8Array} bytes UTF-8, UTF-16, GBK or Windows-1252. */
export function decode(bytes) {
  const marks = { 'utf-8': [0xef, 0xbb, 0xbf], 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] };
  const marked = Object.entries(marks).find(([, mark]) => mark.every((byte, at) => bytes[at] === byte))?.[0];
  const known = marked ?? unmarkedUtf16(bytes);
  for (const encoding of known ? [known] : ['utf-8', 'gb18030', 'windows-1252']) {
    try {
      const text = new TextDecoder(encoding, { fatal: !marked }).decode(bytes);
      if (text.includes('\0')) break;
      return tidied(text);
    } catch {
      // It is in the next one, perhaps.
    }
  }
  throw new Problem('not-text');
}

/**
 * The facts of a progress file by `KEY SUBJECT`; the last of each counts. They are ASCII,
 * so UTF-16 is read by leaving out the rest, even if UTF-8 has been added to it.
 * @param {Uint8Array} bytes
 */
export function readFacts(bytes) {
  const text = new TextDecoder('windows-1252').decode(bytes).replace(/\0{2,}/g, '\n').replace(/[^\t\n\r -~]/g, '');
  const lines = text.split(/[\r\n]/).map((line) => line.trim().split(/\s+/));
  return new Map(lines.filter((words) => words.length >= 3).map(([key, subject, value]) => [`${key} ${subject}`, value]));
}

/** 64-bit FNV-1a. @param {string} text */
export function fingerprint(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, '0');
}
