// The coloured copy of the text, with an element for each line.

import { colouredLines } from '../../shared/colours.js';

/** Up to this many characters, the whole text is coloured at every key. A longer one waits for a pause. */
const COLOURED_AT_ONCE = 6_000;
const PAUSE_MS = 300;

export class Lines {
  /** @param {Code} code */
  constructor(code) {
    this.code = code;
    this.element = Queens.element('div', { class: 'editor-lines', 'aria-hidden': true });
    /** @type {{ text: string, markup?: string, element: HTMLElement }[]} */
    this.rows = [];
    this.timer = 0;
  }

  /** Touches only the lines that have changed. @param {string} text */
  show(text) {
    const { rows } = this;
    const texts = text.split('\n');
    const most = Math.min(rows.length, texts.length);
    let [before, after] = [0, 0];
    while (before < most && rows[before].text === texts[before]) before += 1;
    while (before + after < most && rows[rows.length - 1 - after].text === texts[texts.length - 1 - after]) after += 1;

    const fresh = texts.slice(before, texts.length - after).map((line) => ({ text: line, element: Queens.element('div', {}, line) }));
    const kept = rows.slice(rows.length - after);
    for (const { element } of rows.slice(before, rows.length - after)) element.remove();
    for (const { element } of fresh) this.element.insertBefore(element, kept[0]?.element ?? null);
    this.rows = [...rows.slice(0, before), ...fresh, ...kept];

    clearTimeout(this.timer);
    if (text.length <= COLOURED_AT_ONCE) this.colour(text);
    else this.timer = setTimeout(() => this.colour(text), PAUSE_MS);
  }

  /** @param {string} text */
  colour(text) {
    colouredLines(text, this.code)?.forEach((markup, at) => {
      const row = this.rows[at];
      if (row.markup !== markup) row.element.innerHTML = row.markup = markup;
    });
  }

  /**
   * Where some characters of a line end, from the left of the window.
   * @param {number} line from 1
   * @param {number} length
   */
  edgeOf(line, length) {
    const { element } = this.rowAt(line);
    const pieces = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let left = length, piece; left > 0 && (piece = pieces.nextNode()) instanceof Text; left -= piece.length) {
      if (left > piece.length) continue;
      const before = new Range();
      before.setStart(piece, 0);
      before.setEnd(piece, left);
      return before.getBoundingClientRect().right;
    }
    return element.getBoundingClientRect().left;
  }

  /** The nearest that there is, since an unclosed brace is reported past the end. @param {number} line from 1 */
  rowAt(line) {
    return this.rows[Math.min(Math.max(line, 1), this.rows.length) - 1];
  }
}
