// The program, with the line that is running and the lines on which older frames wait.

import { colouredLines } from '../../shared/colours.js';
import { icon } from '../kit/controls.js';
import { html } from '../kit/html.js';
import { POINT, pointing } from '../kit/pointing.js';
import { say } from '../kit/words.js';
import { keepInSight } from './pane.js';
/** @import { Step } from '../kit/steps.js' */
/** @import { Guide, Listing } from './guide.js' */

export class ListingView {
  /** The lines that have a mark on them. @type {Element[]} */
  marked = [];

  /** @param {(line: number) => void} goTo */
  constructor(goTo) {
    this.element = html('ol', { class: 'stepper-lines', tabindex: 0, 'aria-label': say('stepper.code-keys'), translate: 'no' });
    pointing(this.element, ({ dataset }) => goTo(Number(dataset.point)));
  }

  /** @param {Listing} listing @param {number | null} [faultLine] */
  layOut({ lines, language, numbered, emphases }, faultLine) {
    const texts = lines.map((line) => tidied(line.trimStart()));
    const coloured = emphases ? undefined : colouredLines(texts.join('\n'), language);
    const items = lines.map((line, at) => {
      const code = html('span', texts[at] ? { ...POINT, 'data-point': at + 1 } : {}, ...emphasised(line, emphases?.[at] ?? []));
      if (coloured) code.innerHTML = coloured[at];
      const indent = line.slice(0, line.length - line.trimStart().length).replaceAll('\t', '    ').length / 4;
      const attributes = { style: `--indent: ${indent}`, 'data-line': numbered ? at + 1 : null };
      return html('li', { ...attributes, class: at + 1 === faultLine ? 'at-fault' : null }, code);
    });
    this.element.classList.toggle('numbered', numbered);
    this.element.classList.remove('lights');
    this.element.replaceChildren();
    for (const item of items) this.element.append(item);
  }

  /** Dims every other line; or none, given none. @param {Iterable<number>} [lines] */
  light(lines) {
    const lit = new Set(lines);
    this.element.classList.toggle('lights', Boolean(lines));
    [...this.element.children].forEach((line, at) => line.classList.toggle('dimmed', Boolean(lines) && !lit.has(at + 1)));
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

/** A long signature may wrap between its parameters, and not inside one. @param {string} code */
const tidied = (code) => code.replaceAll('\t', '    ').replace(/(:|&mut) /g, '$1\u00a0');

/** A line without its indentation, in the classes that highlight.js would give it. @type {(line: string, stretches: Wire.StepAnswer['emphases'][0]) => (Node | string)[]} */
function emphasised(line, stretches) {
  let done = line.length - line.trimStart().length;
  const upTo = (/** @type {number} */ end) => tidied(line.slice(done, (done = Math.max(done, end))));
  return [...stretches.flatMap(([from, to, isComment]) => [upTo(from), html('span', { class: isComment ? 'hljs-comment' : 'hljs-keyword' }, upTo(to))]), upTo(line.length)];
}
