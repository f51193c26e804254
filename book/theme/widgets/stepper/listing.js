// The program, with the line that is running and the lines on which older frames wait.

import { colouredLines } from '../../shared/colours.js';
import { icon } from '../kit/controls.js';
import { html } from '../kit/html.js';
import { say } from '../kit/words.js';
/** @import { Step } from '../kit/steps.js' */
/** @import { Guide, Listing } from './guide.js' */

export class ListingView {
  /** The lines that have a mark on them. @type {Element[]} */
  marked = [];

  constructor() {
    this.element = html('ol', { class: 'stepper-lines', tabindex: 0, 'aria-label': say('stepper.code'), translate: 'no' });
  }

  /** @param {Listing} listing @param {number | null} [faultLine] */
  layOut({ lines, language, numbered }, faultLine) {
    // A long signature may wrap between its parameters, and not inside one.
    const texts = lines.map((line) => line.trimStart().replaceAll('\t', '    ').replace(/(:|&mut) /g, '$1\u00a0'));
    const coloured = colouredLines(texts.join('\n'), language);
    const items = lines.map((line, at) => {
      const code = html('span', {}, texts[at]);
      if (coloured) code.innerHTML = coloured[at];
      const indent = line.slice(0, line.length - line.trimStart().length).replaceAll('\t', '    ').length / 4;
      const attributes = { style: `--indent: ${indent}`, 'data-line': numbered ? at + 1 : null };
      return html('li', { ...attributes, class: at + 1 === faultLine ? 'at-fault' : null }, code);
    });
    this.element.classList.toggle('numbered', numbered);
    this.element.replaceChildren();
    for (const item of items) this.element.append(item);
  }

  /** @param {Guide} guide @param {Step} step @param {string} tone */
  draw(guide, step, tone) {
    const lines = this.element.children;
    for (const line of this.marked.splice(0)) {
      line.removeAttribute('aria-current');
      line.querySelector('.waiting')?.remove();
    }
    /** @type {Map<Element | undefined, number>} */
    const waiting = new Map();
    for (let call = step.call; call?.caller; call = call.caller) {
      const line = lines[guide.waitsFor(call) - 1];
      waiting.set(line, (waiting.get(line) ?? 0) + 1);
    }
    for (const [line, frames] of waiting) {
      line?.append(html('span', { class: 'waiting' }, icon('pause'), html('span', {}, say('stepper.waiting', { frames }))));
      if (line) this.marked.push(line);
    }
    this.element.dataset.tone = tone;
    const running = lines[guide.lineOf(step) - 1];
    if (!(running instanceof HTMLElement)) return;
    running.setAttribute('aria-current', 'step');
    this.marked.push(running);
    keepInSight(this.element, running);
  }
}

/** Scrolls a pane, and never the page, so that a part of it shows. @type {(pane: HTMLElement, part: HTMLElement) => void} */
export function keepInSight(pane, { offsetTop, offsetHeight }) {
  const spare = Math.max(0, pane.clientHeight - offsetHeight);
  const [above, margin] = [offsetTop - pane.scrollTop, Math.min(16, spare / 2)];
  if (above < margin || above > spare - margin) pane.scrollTop = offsetTop - spare / 2;
}
