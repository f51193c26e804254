// `queens-progress.txt`, whose format is in book/tools/command/src/learn/progress.rs.
// Export and import work where no Rust can run, so this much is said twice; a test holds the two together.

export const PROGRESS_FILE = 'queens-progress.txt';

/** The facts by `KEY SUBJECT`; the last of each counts. Zeros are where a crash left a hole. @param {string} text */
export function factsIn(text) {
  const lines = text.split(/[\n\0]/).map((line) => line.trim().split(/\s+/));
  return new Map(lines.filter((words) => words.length >= 3).map(([key, subject, value]) => [`${key} ${subject}`, value]));
}

/** 64-bit FNV-1a. @param {string} text */
export function fingerprint(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, '0');
}
