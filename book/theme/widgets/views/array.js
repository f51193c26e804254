// Lists as rows of slots, with the variables that point into the first of them.

import { upTo } from '../kit/data.js';
import { clipped, NONE } from '../kit/values.js';
import { say } from '../kit/words.js';
import { LETTER } from '../stepper/tree-nodes.js';
import { NOTHING } from '../tour/example-guide.js';
import { AnyView } from './any.js';
/** @import { Point } from '../kit/scene.js' */
/** @import { Step, Steps } from '../kit/steps.js' */
/** @import { View } from '../stepper/board.js' */
/** @import { Drawn } from './any.js' */

/** The heights of a list's name and indexes, and of a mark. */
const [LIST_HEAD, MARK_ROW] = [15, 13];

export class ArrayView extends AnyView {
  name = 'view-array';
  /** @type {Point} */
  slot = [0, 0];

  /** @param {Steps} steps @param {Drawn} drawn */
  constructor(steps, drawn) {
    super(steps, drawn);
    const histories = drawn.of.map((name) => this.history(name).map((id) => this.items(id)));
    /** A list that grows has its room from the start. */
    this.lengths = histories.map((lists) => Math.max(1, ...lists.map(({ length }) => length)));
    this.left = Math.ceil(Math.max(...drawn.of.map(({ length }) => length)) * LETTER) + 8;
  }

  /** @type {View['layOut']} */
  layOut(width, height) {
    const { of, marks } = this.drawn;
    // A mark may point just past the end.
    const slots = Math.max(...this.lengths) + (marks.length ? 0.8 : 0);
    const across = Math.min(48, Math.floor((width - this.left - 2) / slots));
    this.slot = [across, Math.min(across, height > 150 ? 40 : 28)];
    const marked = marks.length ? 6 + marks.length * MARK_ROW : 0;
    return this.resize(this.left + Math.ceil(slots * across) + 2, of.length * (LIST_HEAD + this.slot[1] + 4) + marked);
  }

  /** @param {Step} step */
  draw(step) {
    const marks = this.marks(step);
    let top = 0;
    const told = this.drawn.of.map((name, rank) => {
      const sentence = this.drawList(step, rank, top + LIST_HEAD);
      top += LIST_HEAD + this.slot[1] + 4;
      if (rank === 0 && this.drawn.marks.length) {
        for (const mark of marks) this.drawMark(mark, top);
        top += 6 + this.drawn.marks.length * MARK_ROW;
      }
      return sentence;
    });
    this.paint([...told, ...marks.map(({ name, number }) => say('view.is', { name, value: number }))]);
  }

  /** @type {(step: Step, rank: number, top: number) => string} */
  drawList({ call, since, event }, rank, top) {
    const { scene, left } = this;
    const [across, down] = this.slot;
    const name = this.drawn.of[rank];
    const id = this.find(name, call, event);
    const [now, before] = [id, this.find(name, call, since)].map((it) => this.items(it));
    const [low, high] = rank === 0 ? this.numbers(this.drawn.range, call, event) : [];
    scene.text('tiny mono start', [0, top + down / 2], name);
    for (const at of upTo(this.lengths[rank])) {
      const [x, item] = [left + at * across, now[at]];
      const old = item?.key ? before.find(({ key }) => key === item.key) : before[at];
      const isNew = item?.text !== old?.text;
      const isBlank = !item || Object.values(NOTHING).includes(item.text);
      const tone = isNew ? 'try' : isBlank || at < low || at >= high ? 'faint' : 'column';
      scene.rect(`${item ? 'box' : 'stroke thin dashed'} ${tone} ${item && isNew ? 'thick' : ''}`, [x + 1.5, top], [across - 3, down]);
      if (item) scene.text('tiny faint', [x + across / 2, top - 8], item.key || at);
      if (isBlank) continue;
      const look = `mono ${tone} ${tone === 'faint' ? '' : 'bold'} ${item.text.length * 8.5 > across - 6 ? 'tiny' : ''}`;
      const fits = Math.floor((across - 2) / LETTER);
      scene.text(look, [x + across / 2, top + down / 2], this.values.truths.includes(item.text) && fits < 5 ? item.text[0] : clipped(item.text, fits));
    }
    return id === NONE ? '' : say('view.is', { name, value: this.values.text(id) });
  }

  /** Each has a row of its own, so that two may point at one slot. @type {(mark: { name: string, number: number, rank: number }, top: number) => void} */
  drawMark({ name, number, rank }, top) {
    if (number < 0 || number > this.lengths[0]) return;
    const x = this.left + (number + 0.5) * this.slot[0];
    const half = (name.length * LETTER) / 2;
    this.scene.add('path', { class: 'solid try', d: `M${x} ${top - 2}l4 7h-8z` });
    this.scene.text('tiny mono bold try', [Math.min(x, this.size[0] - half), top + 6 + (rank + 0.5) * MARK_ROW], name);
  }
}
