// The reader's work, in localStorage. Each thing has a key of its own, `queens-work/NAME`, so
// that two tabs never erase each other's. Under it is `{"version": 1, "value": …, "at": …}`,
// where `at`, if it is there, is when the reader last changed it, in milliseconds since 1970.

import { report, withdraw } from './notice.js';

export const PREFIX = 'queens-work/';
const VERSION = 1;

/** @typedef {{ value?: any, at?: number }} Kept */

/**
 * What the browser would not keep. It lasts as long as the page, and can be exported.
 * @type {Map<string, Kept>}
 */
export const unsaved = new Map();

/** @type {{ name: string, seen: string | undefined, changed: (value: any) => void }[]} */
const watchers = [];

/**
 * @param {string} name
 * @returns {Kept & { trouble?: 'blocked' | 'later' | 'damaged' }}
 */
function read(name) {
  let text;
  try {
    text = localStorage.getItem(PREFIX + name);
  } catch {
    return { trouble: 'blocked' };
  }
  if (text === null) return {};
  try {
    const record = JSON.parse(text);
    if (record.version > VERSION) return { trouble: 'later' };
    return record.version === VERSION && 'value' in record ? { value: record.value, at: record.at } : { trouble: 'damaged' };
  } catch {
    return { trouble: 'damaged' };
  }
}

/**
 * Says why, if the value was not kept. What we cannot read is never written over.
 * @param {string} name
 * @param {Kept} kept
 */
function write(name, { value, at }) {
  const { trouble } = read(name);
  if (trouble) return trouble;
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, value, at }));
    return undefined;
  } catch {
    return 'full';
  }
}

/** @type {Work['get']} */
export function get(name) {
  if (unsaved.has(name)) return unsaved.get(name)?.value;
  const { value, trouble } = read(name);
  // Blocked storage matters only once there is something to keep.
  if (trouble && trouble !== 'blocked') report(trouble, name, setDamagedAside);
  return value;
}

/** @type {Work['changedAt']} */
export const changedAt = (name) => (unsaved.get(name) ?? read(name)).at;

/** @type {(name: string, kept: Kept) => boolean} */
function keep(name, kept) {
  const trouble = write(name, kept);
  if (trouble) {
    unsaved.set(name, kept);
    report(trouble, name, setDamagedAside);
    return false;
  }
  unsaved.delete(name);
  // There may be room again for what was refused before.
  for (const [other, waiting] of unsaved) {
    if (!write(other, waiting)) unsaved.delete(other);
  }
  if (unsaved.size === 0) withdraw('full');
  return true;
}

/** @type {Work['set']} */
export function set(name, value) {
  const isKept = keep(name, { value, at: Date.now() });
  for (const watcher of watchers) {
    if (watcher.name === name) watcher.seen = JSON.stringify(value);
  }
  dispatchEvent(new Event('queens-work'));
  return isKept;
}

/** @type {Work['receive']} */
export function receive(name, value, at) {
  const isKept = keep(name, { value, at });
  refresh();
  return isKept;
}

export function storedNames() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @type {Work['everything']} */
export function everything() {
  const [values, unreadable] = [new Map(), new Map()];
  for (const name of storedNames().sort()) {
    const { value, trouble } = read(name);
    if (trouble) unreadable.set(name, localStorage.getItem(PREFIX + name));
    else values.set(name, value);
  }
  for (const [name, { value }] of unsaved) {
    if (value === undefined) values.delete(name);
    else values.set(name, value);
  }
  return { values, unreadable };
}

/** Moves each damaged record's text to a name of its own, which frees the old name. */
function setDamagedAside() {
  for (const [name, text] of everything().unreadable) {
    if (read(name).trouble !== 'damaged' || !keep(`damaged/${Date.now()}/${name}`, { value: text })) continue;
    localStorage.removeItem(PREFIX + name);
    const waiting = unsaved.get(name);
    if (waiting) keep(name, waiting);
  }
  withdraw('damaged');
}

/** @type {Work['watch']} */
export function watch(name, changed) {
  watchers.push({ name, changed, seen: JSON.stringify(get(name)) });
}

/** Tells the watchers of what has changed behind their backs. */
export function refresh() {
  for (const watcher of watchers) {
    const value = get(watcher.name);
    if (JSON.stringify(value) === watcher.seen) continue;
    watcher.seen = JSON.stringify(value);
    watcher.changed(value);
  }
  dispatchEvent(new Event('queens-work'));
}
