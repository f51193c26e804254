// The towers of Hanoi: a list for each peg, with the bottom disc first.

import { listed, say } from '../kit/words.js';
import { AnyView } from './any.js';
/** @import { Step, Steps } from '../kit/steps.js' */
/** @import { View } from '../stepper/board.js' */
/** @import { Drawn } from './any.js' */

export class PegsView extends AnyView {
  name = 'view-pegs';
  /** The height of a disc. */
  thickness = 0;

  /** @param {Steps} steps @param {Drawn} drawn */
  constructor(steps, drawn) {
    super(steps, drawn);
    /** @type {number[]} */
    this.discs = this.values.plain(this.history(drawn.of[0])[0]).flat();
  }

  /** @type {View['layOut']} */
  layOut(width, height) {
    this.thickness = Math.min(height > 150 ? 24 : 16, Math.floor((height - 36) / (this.discs.length + 1)));
    return this.resize(Math.floor(Math.min(width, 340)), (this.discs.length + 1) * this.thickness + 36);
  }

  /** @param {Step} step */
  draw(step) {
    const { scene, thickness, size } = this;
    const [now, before] = [step.event, step.since].map((when) => /** @type {number[][]} */ (this.values.plain(this.find(this.drawn.of[0], step.call, when))));
    const [room, floor, marks] = [size[0] / now.length, size[1] - 32, this.marks(step)];
    scene.line('faint', [2, floor + 1], [size[0] - 2, floor + 1]);
    now.forEach((_, peg) => {
      const x = (peg + 0.5) * room;
      scene.line('thick faint', [x, thickness - 2], [x, floor]);
      scene.text('tiny faint', [x, floor + 11], peg);
      scene.text('tiny mono bold try', [x, floor + 24], marks.filter(({ number }) => number === peg).map(({ name }) => name).join(' '));
    });
    // Always in the same order, since a shape that changes its place among the others does not glide.
    for (const disc of this.discs) {
      const [from, to] = [before, now].map((pegs) => pegs.findIndex((discs) => discs.includes(disc)));
      // Between a pop and its push, a disc is in the air.
      const y = to < 0 ? thickness / 2 : floor - (now[to].indexOf(disc) + 0.5) * thickness;
      const x = to < 0 && from < 0 ? size[0] / 2 : ((to < 0 ? from : to) + 0.5) * room;
      const width = 14 + ((room - 20) * disc) / Math.max(...this.discs);
      const style = `transform: translate(${x}px, ${y}px)`;
      const look = `solid glides ${to >= 0 && to === from ? 'column' : 'try'}`;
      scene.add('rect', { class: look, x: -width / 2, y: 0.5 - thickness / 2, width, height: thickness - 1, rx: 5, style }, { key: `disc ${disc}` });
      scene.add('text', { class: 'tiny bold inverse glides', style }, { key: `size ${disc}`, text: String(disc) });
    }
    this.paint([
      ...now.map((discs, peg) => (discs.length ? say('view.peg', { peg, discs: listed(discs) }) : say('view.empty-peg', { peg }))),
      ...marks.map(({ name, number }) => say('view.is', { name, value: number })),
    ]);
  }
}
