// What the views of an example share. Each draws the variables that its chapter names.

import { Scene } from '../kit/scene.js';
import { NONE } from '../kit/values.js';
import { inTurn } from '../kit/words.js';
/** @import { Call } from '../kit/recording.js' */
/** @import { Point } from '../kit/scene.js' */
/** @import { Step, Steps } from '../kit/steps.js' */
/** @import { View } from '../stepper/board.js' */

/** @typedef {Record<string, string[]>} Drawn The variables of each option, such as `of` and `at`. */

/** @implements {View} */
export class AnyView {
  name = '';
  picturesCalls = false;
  /** On a phone, it lies above the stack and not beside it. */
  isWide = true;
  /** @type {Point} */
  size = [0, 0];

  /** @param {Steps} steps @param {Drawn} drawn */
  constructor(steps, drawn) {
    this.steps = steps;
    this.drawn = drawn;
    this.values = steps.recording.values;
    this.scene = new Scene({ role: 'img' });
    this.element = this.scene.element;
  }

  /** A variable of one frame, or NONE. @type {(name: string, call: Call | null, event: number) => number} */
  own(name, call, event) {
    return this.steps.recording.variablesOf(call, event).find((binding) => binding.name === name)?.value ?? NONE;
  }

  /** Whole numbers of one frame; NaN for one that it does not have. @type {(names: string[], call: Call | null, event: number) => number[]} */
  numbers(names, call, event) {
    return names.map((name) => this.values.table[this.own(name, call, event)]).map((it) => (typeof it === 'number' ? it : NaN));
  }

  /**
   * A variable of the newest frame that has it. Before and after the run, it is the first call's.
   * @type {(name: string, newest: Call | null, event: number) => number}
   */
  find(name, newest, event) {
    for (let call = newest ?? this.steps.recording.calls[0]; ; call = call.caller) {
      const value = this.own(name, call, Math.max(event, call.start));
      if (value !== NONE) return value;
      if (!call.caller) return this.own(name, null, Math.max(event, 0));
    }
  }

  /** Each value that a variable has in the run, in order. @param {string} name */
  history(name) {
    const all = this.steps.calls.map((call, at) => this.find(name, call, this.steps.events[at]));
    return [...new Set(all)].filter((value) => value !== NONE);
  }

  /** The items of a list or a map, or the characters of a string. @type {(id: number) => { key: string, text: string }[]} */
  items(id) {
    const value = this.values.table[id];
    if (typeof value === 'string') return [...value].map((text) => ({ key: '', text }));
    return (this.values.container(id)?.items ?? []).map((item) => ({ key: item.key, text: this.bare(item.value) }));
  }

  /** A value without quotation marks. @param {number} id @returns {string} */
  bare(id) {
    const value = this.values.table[id];
    if (typeof value === 'string') return value;
    return value?.[0] === 'c' ? value[1] : this.values.text(id);
  }

  /** The `marks` that the newest frame has, each with its number and its place among them. @param {Step} step */
  marks({ call, event }) {
    const { marks } = this.drawn;
    return this.numbers(marks, call, event).flatMap((number, rank) => (Number.isNaN(number) ? [] : [{ name: marks[rank], number, rank }]));
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    this.size = [width, height];
    this.element.style.width = `${width}px`;
    return 0;
  }

  /** @param {string[]} sentences What it shows, for a screen reader. */
  paint(sentences) {
    this.element.setAttribute('aria-label', inTurn(...sentences));
    this.scene.paint(...this.size);
  }

  /** @type {View['layOut']} */
  layOut(width, height) {
    return this.resize(width, height);
  }

  /** @type {View['draw']} */
  draw() {}

  tone() {
    return '';
  }

  counts() {
    return {};
  }

  drawCall() {}

  hasGoal() {
    return false;
  }

  fork() {
    return 0.5;
  }
}
