// One file of the reader's, as it is kept: the draft, and the earlier drafts that were put aside.

/** How many drafts of one file are kept aside. */
const MOST_EARLIER = 10;

export class Draft {
  /**
   * @param {Work} work
   * @param {string} file such as `is_safe.py`
   * @param {string} starter
   * @param {(isOwnPutAside: boolean) => void} onReplaced after another tab or an import has changed the text
   */
  constructor(work, file, starter, onReplaced) {
    this.work = work;
    this.file = file;
    this.starter = starter;
    this.text = this.stored();
    /** Whether the text was written in this page, so that nothing else may take it away. */
    this.isOwn = false;
    work.watch(`draft/${file}`, () => {
      const text = this.stored();
      if (text === this.text) return;
      const isPutAside = this.isOwn && this.putAside(this.text);
      [this.text, this.isOwn] = [text, false];
      onReplaced(isPutAside);
    });
  }

  stored() {
    const text = this.work.get(`draft/${this.file}`);
    return typeof text === 'string' ? text.replace(/\r\n?/g, '\n') : this.starter;
  }

  /** @param {string} text */
  write(text) {
    // Another tab may have written a moment ago, and the news not have come yet.
    const stored = this.stored();
    if (stored !== this.text) this.putAside(stored);
    [this.text, this.isOwn] = [text, true];
    this.work.set(`draft/${this.file}`, text === this.starter ? undefined : text);
  }

  /** Newest first. @returns {string[]} */
  earlier() {
    const kept = this.work.get(`earlier/${this.file}`);
    return Array.isArray(kept) ? kept.filter((text) => typeof text === 'string') : [];
  }

  /** @param {string} text */
  isWorthKeeping(text) {
    return text.trim() !== '' && text !== this.starter;
  }

  /** Whether there was anything to keep. @param {string} text */
  putAside(text) {
    if (!this.isWorthKeeping(text)) return false;
    const others = this.earlier().filter((other) => other !== text);
    this.work.set(`earlier/${this.file}`, [text, ...others].slice(0, MOST_EARLIER));
    return true;
  }

  /** Whether there was a draft to put aside. */
  startAgain() {
    const { text } = this;
    // In this order, full storage has room for it.
    this.write(this.starter);
    return this.putAside(text);
  }

  hasEarlier() {
    return this.earlier().some((text) => text !== this.text);
  }

  /** The present draft goes to the back of the queue, so that pressing on comes round to it again. */
  takeEarlier() {
    const [next, ...others] = this.earlier().filter((text) => text !== this.text);
    if (next === undefined) return;
    const queue = this.isWorthKeeping(this.text) ? [...others, this.text] : others;
    const keepQueue = () => this.work.set(`earlier/${this.file}`, queue.length ? queue : undefined);
    const isKept = keepQueue();
    this.write(next);
    // A shorter draft may have made room.
    if (!isKept) keepQueue();
  }
}
