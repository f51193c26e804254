// The call stack. It grows downward, so that each frame can lie beside the row that it fills.

import { icon, refill } from '../kit/controls.js';
import { html } from '../kit/html.js';
import { pointingAtVariables } from '../kit/pointing.js';
import { stackOf } from '../kit/recording.js';
import { grouped, say } from '../kit/words.js';
/** @import { Step } from '../kit/steps.js' */
/** @import { Guide } from './guide.js' */

/** A frame at least this high has room for a second line. */
const TALL_FRAME = 32;

/** Of a deep stack, this many of the oldest and of the newest frames are shown. */
const [OLDEST_FRAMES, NEWEST_FRAMES] = [4, 16];

export class StackView {
  /** How many frames have a place kept for them. */
  rows = 0;

  constructor() {
    this.element = html('ol', { class: 'stepper-frames', 'aria-label': say('stepper.stack') });
    pointingAtVariables(this.element);
  }

  /** @param {number} rows @param {number} cell The height of a row of the view. */
  layOut(rows, cell) {
    const { element } = this;
    this.rows = rows;
    element.style.setProperty('--cell', `${cell}px`);
    element.classList.toggle('in-rows', rows > 0);
    element.classList.toggle('tall', rows === 0 || cell >= TALL_FRAME);
    element.classList.toggle('narrow', element.clientWidth < 190);
    if (rows === 0) element.tabIndex = 0;
  }

  /** @param {Guide} guide @param {Step} step */
  draw(guide, step) {
    const stack = stackOf(step.call);
    const left = stack.length - OLDEST_FRAMES - NEWEST_FRAMES;
    if (left > 1) stack.splice(OLDEST_FRAMES, left);
    const frames = stack.map((call) => {
      const state = call !== step.call ? 'waits' : guide.isReturning(step) ? 'returns' : 'runs';
      const picture = icon(state === 'waits' ? 'pause' : state === 'runs' ? 'play' : 'undo');
      return html('li', { class: state }, ...guide.frame(call, state, step), picture);
    });
    if (left > 1) frames.splice(OLDEST_FRAMES, 0, html('li', { class: 'unused' }, say('any.more-frames', { frames: grouped(left) })));
    while (frames.length < this.rows) frames.push(html('li', { class: 'unused', 'aria-hidden': true }));
    refill(this.element, frames);
    if (this.rows === 0) this.element.scrollTop = this.element.scrollHeight;
  }
}
