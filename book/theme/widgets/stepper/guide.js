// What the stepper says of any program: a sentence for each step, a question before it, and
// the names of frames and calls. A tour has a guide of its own, which knows what the program is for.

import { html } from '../kit/html.js';
import { variablePoint } from '../kit/pointing.js';
import { countUpTo, EVENT } from '../kit/recording.js';
import { clipped, NONE, valueAmong } from '../kit/values.js';
import { asCode, grouped, inTurn, say } from '../kit/words.js';
import { Labels } from './labels.js';
/** @import { Binding, Call } from '../kit/recording.js' */
/** @import { Branch, Step, Steps } from '../kit/steps.js' */
/** @import { Repeat } from './labels.js' */

/**
 * @typedef {{ lines: string[], language: string, numbered: boolean }} Listing
 * @typedef {{ guesses: string[], answer: number }} Guesses
 * @typedef {'runs' | 'waits' | 'returns'} FrameState
 */

/** The most characters of a value in a sentence, and the most changes that one tells of. */
const [TOLD_LENGTH, TOLD_CHANGES] = [36, 3];

export class Guide {
  /** The key of the tree's heading. */
  treeName = 'call-tree';
  /** How many frames lie beside the rows of the view, if they do. */
  rows = 0;
  /** The event at which each repeated call begins. @type {number[] | undefined} */
  repeatStarts;

  /** @param {Steps} steps */
  constructor(steps) {
    this.steps = steps;
    this.recording = steps.recording;
    this.labels = new Labels(steps);
    const { values } = this.recording;
    /** The functions that ever return something. The others' `None` is no news. */
    this.giving = new Set(this.recording.calls.filter(({ result }) => result !== NONE && !values.isNothing(result)).map(({ routine }) => routine));
  }

  /** @returns {Listing} */
  listing() {
    const { source, language } = this.recording.json;
    return { lines: source.replace(/\s+$/, '').split(/\r?\n/), language, numbered: true };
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
    return kind === 'line' ? this.recording.followsTest(event) || this.deeds(step).length > 0 : kind === 'waits' && this.steps.tree.has(this.steps.calls[step.at + 1] ?? call);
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

  /** How a sentence refers to a call. @param {Call} call */
  who({ routine, number }) {
    if (routine.name === '<module>') return say('any.top-level');
    return routine.recursive && number ? say('any.numbered', { call: number, name: asCode(routine.name) }) : asCode(routine.name);
  }

  /** @param {Step} step @returns {string} */
  tell(step) {
    const { recording, steps } = this;
    const { kind, call, line, at } = step;
    if (kind === 'end') return this.tellEnd(step);
    if (!call) return say('any.start');
    const value = (/** @type {Call} */ { result }) => asCode(recording.values.text(result, TOLD_LENGTH));
    const who = this.who(call);
    if (kind === 'call') {
      const key = call.routine.name === '<module>' ? 'program' : call.number === 0 ? 'again' : call.routine.recursive ? 'call' : 'plain-call';
      return say(`any.${key}`, { who, call: call.number, written: asCode(this.written(call)) });
    }
    if (kind === 'return') {
      const how = recording.event(call.end)[0];
      const key = how === EVENT.throw ? 'throw' : how === EVENT.yield ? 'yield' : call.result === NONE ? 'return' : 'return-value';
      const sentence = say(`any.${key}`, { who, value: call.result === NONE ? '' : value(call) });
      return sentence[0].toUpperCase() + sentence.slice(1);
    }
    const helper = steps.helperOf(at);
    const deeds = this.deeds(step);
    if (helper) {
      const written = asCode(this.written(helper));
      deeds.unshift(helper.result === NONE ? say('any.deed.ran', { written }) : say('any.deed.gave', { written, value: value(helper) }));
    }
    const told = deeds.length ? say('any.deeds', { line, deeds: deeds.join(say('any.between-deeds')) }) : '';
    if (kind === 'line') return told || say('any.nothing', { line });
    if (kind === 'waits') return inTurn(told, say('any.waits', { who, line }));
    const callee = steps.calls[at - 1];
    const back = callee && callee.result !== NONE ? say('any.resume-value', { who, line, value: value(callee) }) : say('any.resume', { who, line });
    return inTurn(back, told);
  }

  /** What a step has changed, and printed. @param {Step} step */
  deeds({ call, since, event }) {
    const { recording } = this;
    return this.changes(since, event, (when) => [...recording.variablesOf(call, when), ...recording.sharedAt(call, when)]);
  }

  /** What a whole call has changed for its caller, and printed. @param {Call} call */
  effects(call) {
    const { recording } = this;
    const given = recording.argumentsOf(call);
    const isGiven = (/** @type {Binding} */ now) => now.object !== NONE && given.some(({ variable, object }) => variable === now.variable && object === now.object);
    const end = Math.min(call.end, recording.length - 1);
    return this.changes(call.start, end, (when) => [...recording.variablesOf(call, when).filter(isGiven), ...recording.sharedAt(call, when)]);
  }

  /** @type {(since: number, event: number, variablesAt: (event: number) => Binding[]) => string[]} */
  changes(since, event, variablesAt) {
    const { recording } = this;
    const { values } = recording;
    const [before, now] = [since, event].map(variablesAt);
    const changed = now.filter(({ variable, value }) => value !== valueAmong(before, variable));
    const deeds = changed.map((binding) => {
      // A variable that is given another list, as by a loop, has had no item of its list assigned.
      const old = before.find(({ variable, object }) => variable === binding.variable && object === binding.object);
      const isSameObject = old && old.object !== NONE && !recording.followsTest(event);
      const { verb, name, value } = values.difference(binding.name, binding.value, isSameObject ? old.value : NONE);
      return say(`any.deed.${verb}`, { name: asCode(name), value: asCode(values.text(value, TOLD_LENGTH)) });
    });
    const told = [...new Set(deeds)];
    if (told.length > TOLD_CHANGES) told.splice(TOLD_CHANGES, Infinity, say('any.deed.more'));
    const printed = recording.output.slice(recording.printedBy(since), recording.printedBy(event));
    const text = clipped(printed.trim().replace(/\s*\n\s*/g, ' ⏎ '), TOLD_LENGTH);
    return printed ? [...told, text ? say('any.deed.prints', { text: asCode(text) }) : say('any.deed.prints-blank')] : told;
  }

  /** @param {Step} step */
  tellEnd({ line }) {
    const { ending, cut, call, result } = this.recording.json;
    const isCutShort = cut && !ending.kind.startsWith('endless');
    const message = asCode(clipped((ending.message ?? '').replace(/\s+/g, ' '), 160));
    const outcome = call === null || result === null ? '' : say('any.result', { call: asCode(call), value: asCode(this.recording.values.text(result, 80)) });
    return inTurn(say(`any.end.${isCutShort ? 'cut' : ending.kind}`, { line: ending.line ?? line, message }), outcome);
  }

  /** What a step does, as a guess would put it. @param {number} at */
  outcome(at) {
    const { kinds, lines } = this.steps;
    return kinds[at] === 'line' || kinds[at] === 'waits' ? `line ${lines[at]}` : kinds[at];
  }

  /**
   * The guesses are whatever comes after this line somewhere in the run, and the usual misreadings.
   * @param {Step} step
   * @returns {Guesses}
   */
  question({ at, kind, line, call }) {
    const { steps } = this;
    const after = (/** @type {number} */ from) => this.outcome(steps.nearest(from, from + 1, 1));
    const answer = after(at);
    const outcomes = new Set([answer]);
    if (kind === 'return') ['afresh', 'resume', 'end'].forEach((outcome) => outcomes.add(outcome));
    for (let from = 0, seen = 0; from < steps.last && outcomes.size < 3 && seen < 5000; from += 1) {
      if (steps.lines[from] !== line || steps.kinds[from] !== kind) continue;
      outcomes.add(after(from));
      seen += 1;
    }
    for (const spare of call ? [`line ${line}`, 'call', 'return'].slice(kind === 'waits' ? 0 : 1) : ['call', 'end']) outcomes.add(spare);
    const guesses = [...outcomes].slice(0, 3).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    const label = (/** @type {string} */ guess) => say(`any.guess.${guess.split(' ')[0]}`, { line: guess.split(' ')[1] ?? '' });
    return { guesses: guesses.map(label), answer: guesses.indexOf(answer) };
  }

  /** A frame's name, and then its variables. @type {(call: Call, state: FrameState, step: Step) => Element[]} */
  frame(call, state, { since, event }) {
    const { recording } = this;
    const { routine, number, result } = call;
    const before = recording.variablesOf(call, Math.max(since, call.start));
    const own = recording.variablesOf(call, event).filter(({ variable }) => !recording.isHandedDown(call, variable));
    const values = own.flatMap(({ variable, name, value }) => {
      const isLong = recording.values.text(value).length > 120;
      const shown = isLong ? [recording.values.text(value, 120)] : recording.values.marked(value, valueAmong(before, variable));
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
