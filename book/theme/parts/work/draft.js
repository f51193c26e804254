// One text of the reader's, as it is kept: the draft, and the earlier drafts that were put aside.
// Nothing is put aside as the reader types, so there are few of those, and none is ever dropped.

import { commonEnds } from '../../shared/ends.js';
import { get, set, watch } from './store.js';

/** An exercise's draft and its passing text share one list. @param {string} name */
const earlierName = (name) => `earlier/${name.replace(/^(draft|pass)\//, '')}`;

/** Newest first. @param {string} name @returns {string[]} */
function earlierOf(name) {
  const kept = get(earlierName(name));
  return Array.isArray(kept) ? kept.filter((text) => typeof text === 'string') : [];
}

/** @type {Work['putAside']} */
export const putAside = (name, text) => set(earlierName(name), [text, ...earlierOf(name).filter((other) => other !== text)]);

/** Whether `next` is `text` with something put in. @type {(next: string, text: string) => boolean} */
function onlyAdds(next, text) {
  const { start, end } = commonEnds(next, text);
  return start + end === text.length;
}

/** @implements {Draft} */
export class KeptDraft {
  /**
   * @param {string} name
   * @param {string} starter
   * @param {(isOwnPutAside: boolean) => void} onReplaced
   */
  constructor(name, starter, onReplaced) {
    this.name = name;
    this.starter = starter;
    this.text = this.stored();
    /** Whether the text was written in this page, so that nothing else may take it away. */
    this.isOwn = false;
    watch(name, () => {
      const text = this.stored();
      if (text === this.text) return;
      const isPutAside = this.isOwn && !onlyAdds(text, this.text) && this.putAside(this.text);
      [this.text, this.isOwn] = [text, false];
      onReplaced(isPutAside);
    });
  }

  stored() {
    const text = get(this.name);
    return typeof text === 'string' ? text.replace(/\r\n?/g, '\n') : this.starter;
  }

  /** @param {string} text */
  write(text) {
    // Another tab may have written a moment ago, and the news not have come yet.
    const stored = this.stored();
    if (stored !== this.text && !onlyAdds(text, stored)) this.putAside(stored);
    [this.text, this.isOwn] = [text, true];
    set(this.name, text === this.starter ? undefined : text);
  }

  /** @param {string} text */
  isWorthKeeping(text) {
    return text.trim() !== '' && text !== this.starter;
  }

  /** Whether there was anything to keep. @param {string} text */
  putAside(text) {
    if (this.isWorthKeeping(text)) putAside(this.name, text);
    return this.isWorthKeeping(text);
  }

  /** @param {string} next */
  replace(next) {
    const { text } = this;
    // In this order, full storage has room for it.
    this.write(next);
    return this.putAside(text);
  }

  hasEarlier() {
    return earlierOf(this.name).some((text) => text !== this.text);
  }

  takeEarlier() {
    const [next, ...others] = earlierOf(this.name).filter((text) => text !== this.text);
    if (next === undefined) return;
    const queue = this.isWorthKeeping(this.text) ? [...others, this.text] : others;
    const keepQueue = () => set(earlierName(this.name), queue.length ? queue : undefined);
    const isKept = keepQueue();
    this.write(next);
    // A shorter draft may have made room.
    if (!isKept) keepQueue();
  }
}
