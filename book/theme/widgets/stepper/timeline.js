// The scrubber, laid over a picture of the whole run: time runs to the
// right, and each call is a bar under its caller.

import { part } from '../kit/controls.js';
import { upTo } from '../kit/data.js';
import { Scene } from '../kit/scene.js';
/** @import { Point } from '../kit/scene.js' */
/** @import { Show } from './stepper.js' */

/** More marks than this, across or down, could not be told apart. */
const [FINEST_ACROSS, FINEST_DOWN] = [2000, 28];

export class Timeline {
  /** @param {HTMLInputElement} slider */
  constructor(slider) {
    this.scene = new Scene({ 'aria-hidden': 'true', preserveAspectRatio: 'none' });
    this.veil = part('veil');
    this.element = part('stepper-timeline', part('track', this.scene.element, this.veil), slider);
  }

  /** @param {Show} show */
  layOut({ steps, view, fault }) {
    const grain = steps.last / FINEST_ACROSS;
    const stride = Math.ceil(steps.levels / FINEST_DOWN);
    const rows = Math.ceil(steps.levels / stride);
    /** @type {Point[][]} */
    const bars = upTo(rows).map(() => []);
    for (const { level, first, last } of steps.branches) {
      if (level % stride) continue;
      const row = bars[level / stride];
      const [previous, end] = [row[row.length - 1], Math.min(last, steps.last)];
      if (previous && end - previous[0] < grain) previous[1] = end;
      else row.push([first, end]);
    }
    const d = bars.flatMap((row, y) => row.map(([from, to]) => `M${from} ${y}H${to}v.8H${from}z`)).join('');
    const ticks = (view?.goals?.steps ?? []).map((at) => `M${at} ${rows - 1}v1`);
    this.scene.add('path', { class: 'solid faint bars', d });
    this.scene.add('path', { class: `stroke safe ticks ${ticks.length > 20 ? '' : 'thick'}`, d: ticks.join('') });
    if (fault) this.scene.add('path', { class: 'stroke conflict ticks thick', d: `M${fault.at} 0v${rows}` });
    this.scene.paint(steps.last, rows);
  }

  /** @param {number} share How much of the run has passed. */
  draw(share) {
    this.veil.style.transform = `scaleX(${1 - share})`;
  }
}
