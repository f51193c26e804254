// Fetches the heavy files of the complete site, each at most once.

import { refusal } from './reply.js';

/** @typedef {{ signal?: AbortSignal, onProgress?(text: string, share?: number): void }} Watching */

/** @type {Map<string, Blob>} */
export const downloaded = new Map();

/**
 * What has arrived is kept, so after a failure only the rest is fetched again.
 * @param {Downloads[string][]} files
 * @param {Watching} watching
 */
export async function download(files, { signal, onProgress }) {
  const wanted = files.filter(({ path }) => !downloaded.has(path));
  if (wanted.length === 0) return;
  const total = wanted.reduce((sum, { size }) => sum + size, 0);
  const text = Queens.say('tutor.static.loading');
  let received = 0;
  onProgress?.(text, 0);
  const outcomes = await Promise.allSettled(wanted.map((file) => downloadOne(file, signal, (length) => {
    received += length;
    onProgress?.(text, Math.min(received / total, 1));
  })));
  if (signal?.aborted) throw stopped();
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/**
 * @param {Downloads[string]} file
 * @param {AbortSignal | undefined} signal
 * @param {(length: number) => void} onBytes
 */
async function downloadOne({ path, size }, signal, onBytes) {
  const cut = () => Promise.reject(refusal(Queens.say('tutor.static.download-cut')));
  const response = await fetch(`../${path}`, { signal }).catch(cut);
  if (!response.ok || !response.body) {
    throw refusal(Queens.say('tutor.static.download-refused', { status: response.status }));
  }
  const reader = response.body.getReader();
  const chunks = [];
  for (let chunk; (chunk = (await reader.read().catch(cut)).value);) {
    chunks.push(chunk);
    onBytes(chunk.length);
  }
  // A worker may import only what is called JavaScript.
  const blob = new Blob(chunks, { type: path.endsWith('.mjs') ? 'text/javascript' : '' });
  if (blob.size !== size) await cut();
  downloaded.set(path, blob);
}

/** What `ask` rejects with when the reader has stopped it. */
export function stopped() {
  return new DOMException('Stopped', 'AbortError');
}
