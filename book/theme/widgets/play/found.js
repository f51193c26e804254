// The solutions that the reader has found, in any tab, remembered by the browser if it will.

export class Found {
  /** @param {number} n @param {number[][]} solutions */
  constructor(n, solutions) {
    this.key = `found-${n}`;
    this.byName = new Map(solutions.map((solution) => [solution.join(), solution]));
    /** Those that the browser would not store, which last as long as the page. @type {string[]} */
    this.unstored = [];
  }

  /** Read afresh each time, since another tab may have added to it. */
  stored() {
    return Queens.recall(this.key)?.split(' ') ?? [];
  }

  /** Each solution's columns, joined by commas, in the order of finding. */
  names() {
    return [...new Set([...this.stored(), ...this.unstored])].filter((name) => this.byName.has(name));
  }

  boards() {
    return this.names().map((name) => this.byName.get(name) ?? []);
  }

  /** @param {string[]} names */
  add(names) {
    const all = [...new Set([...this.names(), ...names])];
    Queens.remember(this.key, all.join(' '));
    const stored = new Set(this.stored());
    this.unstored = all.filter((name) => !stored.has(name));
  }

  forget() {
    this.unstored = [];
    Queens.remember(this.key, undefined);
  }
}
