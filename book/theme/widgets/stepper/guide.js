// What the stepper says of any program: a sentence for each step, a question before it, and
// the names of frames and calls. A tour has a guide of its own, which knows what the program is for.

import { html } from '../kit/html.js';
import { variablePoint } from '../kit/pointing.js';
import { countUpTo } from '../kit/recording.js';
import { clipped, NONE, valueAmong } from '../kit/values.js';
import { grouped, say } from '../kit/words.js';
import { guessesAfter } from './guesses.js';
import { Labels } from './labels.js';
import { Narrator, TOLD_LENGTH } from './narrator.js';
/** @import { Call } from '../kit/recording.js' */
/** @import { Branch, Step, Steps } from '../kit/steps.js' */
/** @import { Repeat } from './labels.js' */

/**
 * @typedef {{ lines: string[], language: string, numbered: boolean, emphases?: Wire.StepAnswer['emphases'] }} Listing
 * @typedef {{ guesses: string[], answer: number }} Guesses
 * @typedef {'runs' | 'waits' | 'returns'} FrameState
 */

export class Guide {
  /** The key of the tree's heading. */
  treeName = 'call-tree';
  /** How many frames lie beside the rows of the view, if they do. */
  rows = 0;
  /** The event at which each repeated call begins. @type {number[] | undefined} */
  repeatStarts;

  /** @param {Steps} steps @param {Listing['emphases']} [emphases] */
  constructor(steps, emphases) {
    this.emphases = emphases;
    this.steps = steps;
    this.recording = steps.recording;
    this.labels = new Labels(steps);
    this.narrator = new Narrator(this);
    const { values } = this.recording;
    /** The functions that ever return something. The others' `None` is no news. */
    this.giving = new Set(this.recording.calls.filter(({ result }) => result !== NONE && !values.isNothing(result)).map(({ routine }) => routine));
  }

  /** @returns {Listing} */
  listing() {
    const { source, language } = this.recording.json;
    return { lines: source.replace(/\s+$/, '').split(/\r?\n/), language, numbered: true, emphases: this.emphases };
  }

  /** From 1, or 0 for none. @param {Step} step */
  lineOf(step) {
    return step.line;
  }

  /** The line on which the caller of a call waits. @param {Call} call */
  waitsFor(call) {
    return call.callerLine;
  }

  /** @param {Step} step */
  isReturning({ kind }) {
    return kind === 'return';
  }

  /** Whether a step runs its line anew, and does not just finish it. @param {Step} step */
  beginsLine({ at, kind, call, line }) {
    const { calls, lines } = this.steps;
    return kind === 'return' && line ? calls[at - 1] !== call || lines[at - 1] !== line : kind !== 'resume' && kind !== 'end';
  }

  /** Whether a line does something that shows. @param {Step} step */
  isEventful(step) {
    const { kind, call, event, line } = step;
    if (!call || line === call.routine.line) return false;
    if (kind === 'return') return call.routine.recursive;
    return kind === 'line' ? this.recording.followsTest(event) || this.narrator.deeds(step).length > 0 : kind === 'waits' && this.steps.tree.has(this.steps.calls[step.at + 1] ?? call);
  }

  /** @param {Step} step @returns {string} */
  tone({ kind }) {
    if (kind === 'end') return ['finished', 'stopped'].includes(this.recording.json.ending.kind) ? '' : 'conflict';
    return kind === 'resume' ? 'try' : '';
  }

  /** A call as it might be written, with the name of whatever is only handed down. @param {Call} call */
  written(call, most = TOLD_LENGTH) {
    const { recording } = this;
    const given = recording.argumentsOf(call).map(({ variable, name, value }) => {
      const text = recording.values.text(value);
      return recording.isHandedDown(call, variable) || text.length > 14 ? name : text;
    });
    return `${call.routine.name}(${clipped(given.join(', '), most)})`;
  }

  /** @param {Step} step @param {boolean} isAsking Whether the reader is to guess the next step, which it must then not tell. */
  tell(step, isAsking) {
    return this.narrator.tell(step, isAsking);
  }

  /** What a whole call has changed for its caller, and printed. @param {Call} call */
  effects(call) {
    return this.narrator.effects(call);
  }

  /** @param {Step} step @returns {Guesses} */
  question(step) {
    return guessesAfter(this, step);
  }

  /** A frame's name, and then its variables. @type {(call: Call, state: FrameState, step: Step) => Element[]} */
  frame(call, state, { since, event }) {
    const { recording } = this;
    const { routine, number, result } = call;
    const before = recording.variablesOf(call, Math.max(since, call.start));
    const own = recording.variablesOf(call, event).filter(({ variable }) => !recording.isHandedDown(call, variable));
    const values = own.flatMap(({ variable, name, value }) => {
      const isLong = recording.values.text(value).length > 60;
      const shown = isLong ? [recording.values.text(value, 40)] : recording.values.marked(value, valueAmong(before, variable));
      return [html('span', variablePoint({ variable }, call), `${name}=`, ...shown), ' '];
    });
    const gives = state === 'returns' && result !== NONE ? ` ${recording.values.text(result, TOLD_LENGTH)}` : '';
    const doing = routine.recursive && number ? say(`frame.${state}`, { call: number }) : say(`any.frame.${state}`);
    return [html('span', { class: 'who' }, html('code', {}, routine.name), ` ${doing}${gives}`), html('span', { class: 'values' }, ...values)];
  }

  /** A call's tag in the tree. @param {Call} call @param {boolean} isNamed */
  label(call, isNamed) {
    return this.labels.label(call, isNamed);
  }

  /** What the tags show. */
  legend() {
    return this.labels.legend();
  }

  /** A call's result in the tree, or ''. @param {Call} call */
  resultOf({ routine, result }) {
    return result !== NONE && this.giving.has(routine) ? this.recording.values.tag(result) || '""' : '';
  }

  /** @param {Call} call @returns {Repeat | undefined} */
  repeatOf(call) {
    return this.labels.repeats.get(call);
  }

  /** How many calls have been repeats by a step, in a run that has any. @param {Step} step @returns {Record<string, string>} */
  counts({ event }) {
    this.repeatStarts ??= [...this.labels.repeats.keys()].map(({ start }) => start);
    return this.repeatStarts.length ? { repeats: grouped(countUpTo(this.repeatStarts, event)) } : {};
  }

  /** A call of the tree, for a screen reader. @param {Branch} branch */
  describe({ call }) {
    const label = this.labels.sharing.has(call.routine) ? ` ${this.label(call, false)}` : '';
    const first = this.repeatOf(call)?.first.number;
    return say(first ? 'any.branch-again' : 'any.branch', { call: call.number, written: this.written(call) + label, first: first ?? 0 });
  }
}
