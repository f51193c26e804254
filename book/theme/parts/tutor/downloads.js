// Fetches the heavy files of the complete site, each at most once.

import { refusal } from './reply.js';

/** @typedef {{ signal?: AbortSignal, onProgress?(text: string, share?: number): void }} Watching */

/** @type {Map<string, Blob>} */
export const downloaded = new Map();

/**
 * By path, the latest attempt at each file that is on its way. `heard` is when it last got anywhere.
 * @type {Map<string, { ended: Promise<unknown>, received: number, heard: number }>}
 */
const underWay = new Map();

/** Called whenever bytes arrive. @type {Set<() => void>} */
const watchers = new Set();

/** In milliseconds. An attempt that has been silent for longer may never end, so nobody joins it. */
const SILENCE = 5000;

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
  const watcher = () => {
    const received = wanted.reduce((sum, { path }) => sum + (downloaded.get(path)?.size ?? underWay.get(path)?.received ?? 0), 0);
    onProgress?.(text, Math.min(received / total, 1));
  };
  watcher();
  watchers.add(watcher);
  const outcomes = await Promise.allSettled(wanted.map((file) => downloadOne(file, signal)));
  watchers.delete(watcher);
  if (signal?.aborted) throw stopped();
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/**
 * Waits for an attempt that is under way. If that one fails, its failure is not this one's.
 * @param {Downloads[string]} file
 * @param {AbortSignal} [signal]
 */
async function downloadOne(file, signal) {
  const other = underWay.get(file.path);
  if (other && performance.now() - other.heard < SILENCE) await unlessStopped(other.ended, signal);
  if (downloaded.has(file.path)) return;
  const fetching = fetchWhole(file, signal, (length) => {
    attempt.received += length;
    attempt.heard = performance.now();
    for (const watcher of watchers) watcher();
  });
  const attempt = { ended: fetching.catch(() => {}), received: 0, heard: performance.now() };
  underWay.set(file.path, attempt);
  await fetching.finally(() => underWay.get(file.path) === attempt && underWay.delete(file.path));
}

/**
 * @param {Downloads[string]} file
 * @param {AbortSignal | undefined} signal
 * @param {(length: number) => void} onBytes
 */
async function fetchWhole({ path, size }, signal, onBytes) {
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

/**
 * @template Value
 * @param {Promise<Value>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<Value>}
 */
export function unlessStopped(promise, signal) {
  return new Promise((resolve, reject) => {
    const stop = () => reject(stopped());
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', stop));
  });
}
