// A run as the pictures see it: its variables by name, and a sample of its steps to size them by.

import { upTo } from '../kit/data.js';
import { beginsFrame, CHANGE, countUpTo, endsFrame } from '../kit/recording.js';
import { NONE } from '../kit/values.js';
import { lastName, Source, termsOf } from './source.js';
/** @import { Call, Routine } from '../kit/recording.js' */
/** @import { Step, Steps } from '../kit/steps.js' */
/** @import { Use } from './source.js' */

/**
 * @typedef {{ call: Call | null, event: number }} Moment
 *
 * @typedef {object} Held A variable, or a field of the plain object that a variable holds.
 * @property {string} name Its last part, which is how the source is searched for it.
 * @property {string} label
 * @property {number} value
 * @property {number} object
 * @property {Call | null} call Its frame, or null if it is shared.
 */

/** Of a long run, this many steps are looked at, and as many calls. A third of them are its first. */
const SAMPLE = 900;

export class Run {
  /** @type {Map<number, Held[]>} */
  frames = new Map();
  /** The terms of each subscript that has been worked out. @type {Map<string, NonNullable<ReturnType<typeof termsOf>>>} */
  sums = new Map();

  /** @param {Steps} steps */
  constructor(steps) {
    this.steps = steps;
    this.recording = steps.recording;
    this.values = steps.recording.values;
    this.source = new Source(steps.recording);
    this.hasRecursion = steps.recording.routines.some(({ recursive }) => recursive);
    /** The calls that the run is about. */
    this.calls = sampled(steps.recording.calls.filter(({ routine }) => this.leads(routine)));
    const all = upTo(steps.last + 1);
    const outer = all.filter((at) => steps.insides[at] === 0);
    const chosen = all.length <= SAMPLE ? all : [...new Set([...sampled(outer), ...sampled(all, SAMPLE / 6)])].sort((a, b) => a - b);
    this.sample = chosen.map((at) => ({ ...this.momentOf(steps.get(at)), isWithin: (steps.branchOf(steps.calls[at])?.depth ?? 0) > 0, isInHelper: steps.insides[at] > 0 }));
    /** The first call that starts a recursion, by its caller. @type {Map<Call | null, Call>} */
    this.openings = new Map();
    /** Every call that does, in order. */
    this.roots = steps.branches.filter(({ call, depth }) => depth === 1 && call.routine.recursive).map(({ call }) => call);
    for (const call of this.roots) if (!this.openings.has(call.caller)) this.openings.set(call.caller, call);
    this.rootStarts = this.roots.map(({ start }) => start);
  }

  /** The call that started the recursion which is under way, or was last. @param {number} event @returns {Call | undefined} */
  rootAt(event) {
    return this.roots[countUpTo(this.rootStarts, event) - 1];
  }

  /** Whether it is one of the functions that the run is about. @param {Routine} routine */
  leads(routine) {
    return routine.recursive || !this.hasRecursion;
  }

  /** Before the run there is what the first call is given, and after it what the last one leaves. @param {Step} step */
  momentOf({ call, event, since }) {
    const now = Math.max(event, 0);
    const frame = call ?? this.recording.callAt(now);
    return { call: frame, event: now, since: Math.max(since, frame?.start ?? 0) };
  }

  /** The variables of a frame, or else the shared ones. @type {(call: Call | null, event: number) => Held[]} */
  held(call, event) {
    const key = ((call?.start ?? NONE) + 1) * (this.recording.length + 1) + event;
    let held = this.frames.get(key);
    if (held) return held;
    held = this.recording.variablesOf(call, event).flatMap(({ name, value, object }) => this.opened(name, value, object, call));
    if (this.frames.size > 2 * SAMPLE) this.frames.clear();
    this.frames.set(key, held);
    return held;
  }

  /** @type {(path: string, id: number, object: number, call: Call | null) => Held[]} */
  opened(path, id, object, call) {
    const { values } = this;
    const value = values.unwrapped(id);
    const fields = values.kind(value) && !values.isNode(value) ? values.container(value)?.items : null;
    if (fields && path.split('.').length < 3) return fields.flatMap((field) => this.opened(`${path}.${field.key}`, field.value, NONE, call));
    return [{ name: lastName(path), label: path.replace(/^(self|this)\./, ''), value, object, call }];
  }

  /** What a name means in a frame. @type {(name: string, moment: Moment) => Held | undefined} */
  named(name, { call, event }) {
    const isIt = (/** @type {Held} */ { label }) => label === name;
    return (call && this.held(call, event).find(isIt)) || this.held(null, event).find(isIt);
  }

  /** NaN, if it is no whole number. @type {(name: string, moment: Moment) => number} */
  number(name, moment) {
    const value = this.values.table[this.named(name, moment)?.value ?? NONE];
    return typeof value === 'number' ? value : NaN;
  }

  /**
   * The variable of one of these names that the newest frame has, or else the nearest of its callers.
   * A call never shows what belongs to an older call of its own function.
   * @type {(names: Set<string>, moment: Moment) => Held | undefined}
   */
  find(names, { call: newest, event }) {
    const isIt = (/** @type {Held} */ { name }) => names.has(name);
    const passed = new Set();
    for (let call = newest; call; call = call.caller) {
      const found = !passed.has(call.routine) && this.held(call, event).find(isIt);
      if (found) return found;
      passed.add(call.routine);
    }
    return this.held(null, event).find(isIt);
  }

  /** The key that a subscript comes to in a frame, as `entriesOf` writes it. @type {(use: Pick<Use, 'indexes'>, moment: Moment) => string | undefined} */
  keyOf({ indexes }, moment) {
    const parts = indexes.map((index) => {
      const terms = this.sums.get(index) ?? termsOf(index) ?? [];
      this.sums.set(index, terms);
      const sum = terms.reduce((total, { sign, number, name }) => total + sign * (name ? this.number(name, moment) : number), terms.length ? 0 : NaN);
      if (!Number.isNaN(sum)) return String(sum);
      const held = terms.length === 1 && terms[0].sign > 0 && this.named(terms[0].name, moment);
      return held ? asKey(this.values.tag(held.value)) : undefined;
    });
    return parts.includes(undefined) ? undefined : parts.join();
  }

  /** The names of a function's parameters, as a call in the source lists them. @param {Routine} routine */
  parametersOf({ parameters }) {
    return parameters.map((variable) => this.recording.json.variables[variable].name).filter((name) => name !== 'self' && name !== 'this');
  }

  /**
   * The same function, but worked out only at steps where the data may differ from the step before.
   * A search backwards through a long run would spend seconds on lines that only count.
   * @type {(valueAt: (step: Step) => unknown) => (step: Step) => unknown}
   */
  sparing(valueAt) {
    const { recording, values, steps } = this;
    const isData = (/** @type {number} */ id) => Boolean(values.container(id)) || values.isNothing(id) || (typeof values.table[id] === 'string' && values.table[id].length > 1);
    /** @param {number} event */
    const mayChange = (event) => {
      const happened = recording.event(event);
      if (beginsFrame(happened[0]) || endsFrame(happened[0])) {
        if (!steps.helpers.has(recording.calls[recording.newest[event]]?.routine)) return true;
        if (beginsFrame(happened[0])) return false;
      }
      return happened.some((variable, at) => at % 3 === 2 && (variable === CHANGE.object || (variable >= 0 && isData(happened[at + 1]))));
    };
    /** @type {{ event: number, value: unknown } | undefined} */
    let last;
    return (step) => {
      let event = last?.event ?? NONE;
      // The step after a return is the first without the frame, so the event before counts too.
      while (event >= Math.max(0, step.event) && !mayChange(event)) event -= 1;
      last = { event: step.event, value: last && step.event >= 0 && event === step.event - 1 ? last.value : valueAt(step) };
      return last.value;
    };
  }

  /** When the recursion that a moment is in, or comes after, was first entered. @type {(moment: Moment) => Moment | undefined} */
  openingOf({ call: newest, event }) {
    for (let call = newest; ; call = call.caller) {
      const first = this.openings.get(call);
      if (first && first.start <= event) return { call: first, event: first.start };
      if (!call) return undefined;
    }
  }
}

/** A tuple is a key without its brackets, so that `memo[(i, j)]` and `memo[i][j]` are alike. @param {string} tag */
export const asKey = (tag) => tag.replace(/^[([](.*)[)\]]$/, '$1');

/** @template T @param {T[]} all @returns {T[]} */
function sampled(all, most = SAMPLE) {
  if (all.length <= most) return all;
  const [head, rest] = [Math.floor(most / 3), most - Math.floor(most / 3)];
  return [...all.slice(0, head), ...upTo(rest).map((at) => all[head + Math.floor(((at + 1) * (all.length - 1 - head)) / rest)])];
}
