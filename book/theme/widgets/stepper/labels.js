// What a call is known by in the tree: whatever tells it from its siblings. Also which calls repeat an earlier one.

import { NONE, valueAmong } from '../kit/values.js';
/** @import { Binding, Call, Routine } from '../kit/recording.js' */
/** @import { Branch, Steps } from '../kit/steps.js' */

/**
 * @typedef {object} Clue A variable, as it is when a call begins.
 * @property {number} variable
 * @property {string} name
 * @property {'argument' | 'shared' | 'caller'} place
 *
 * @typedef {object} Repeat
 * @property {Call} first The first call with these arguments.
 * @property {number} times How many such calls there have been, with this one.
 */

/** How many of a function's calls are looked at, to choose its clues. */
const SAMPLE = 300;

/** In characters. */
export const LONGEST_TAG = 16;

export class Labels {
  /** @type {Map<Routine, Clue[]>} */
  clues = new Map();
  /** The functions whose calls differ only in what they share, such as a path or a board. @type {Set<Routine>} */
  sharing = new Set();
  /** @type {Map<Call, Repeat> | undefined} */
  found;

  /** @param {Steps} steps */
  constructor(steps) {
    this.steps = steps;
    this.recording = steps.recording;
    this.values = steps.recording.values;
  }

  /** @param {Routine} routine */
  cluesOf(routine) {
    const clues = this.clues.get(routine) ?? this.choose(routine);
    this.clues.set(routine, clues);
    return clues;
  }

  /** @param {Routine} routine @returns {Clue[]} */
  choose(routine) {
    const { recording, values } = this;
    const all = this.steps.branches.filter(({ call }) => call.routine === routine);
    const stride = Math.ceil(all.length / SAMPLE);
    const sample = all.filter((_, at) => at < SAMPLE / 10 || at % stride === 0);
    const [{ call: first }] = sample;
    const callsOf = (/** @type {Branch[]} */ branches) => branches.slice(0, 12).map(({ call }) => call).filter((call) => call.routine === routine);
    const families = sample.map(({ children }) => callsOf(children)).filter(({ length }) => length > 1);
    /** @type {(bindings: Binding[], place: Clue['place']) => Clue[]} */
    const asClues = (bindings, place) => bindings.map(({ variable, name }) => ({ variable, name, place }));
    const tagsOf = (/** @type {Clue} */ clue, calls = sample.map(({ call }) => call)) => calls.map((call) => this.tag(clue, call));
    const varies = (/** @type {Clue} */ clue) => new Set(tagsOf(clue)).size > 1;
    const longest = (/** @type {Clue} */ clue) => Math.max(...tagsOf(clue).map(({ length }) => length));
    const isPlain = (/** @type {Clue} */ clue, call = first) => {
      const value = values.unwrapped(this.value(clue, call));
      return !values.container(value) || values.isNode(value) || (values.container(value)?.tag === 't' && longest(clue) <= LONGEST_TAG);
    };
    /** How many families a clue tells apart. */
    const merit = (/** @type {Clue} */ clue) => families.filter((calls) => new Set(tagsOf(clue, calls).filter(Boolean)).size === calls.length).length;

    const given = asClues(recording.argumentsOf(first), 'argument');
    if (!routine.recursive || all.length === 1) return given.filter((clue) => isPlain(clue) || (routine.recursive && longest(clue) <= LONGEST_TAG / 2));
    const plain = given.filter((clue) => varies(clue) && sample.every(({ call }) => isPlain(clue, call)));
    // The siblings of `place(row + 1)` all have the same row.
    const tellsApart = (/** @type {Call[]} */ calls) => plain.some((clue) => new Set(tagsOf(clue, calls)).size > 1);
    if (plain.length && (families.length === 0 || families.some(tellsApart))) {
      // A string that is being built says all that its counters do.
      const word = plain.find((clue) => typeof values.table[this.value(clue, first)] === 'string' && longest(clue) > 1 && merit(clue) === families.length);
      return word && families.length ? [word] : plain;
    }

    const latest = sample[sample.length - 1].call;
    const held = [...given, ...asClues(recording.variablesOf(null, latest.start), 'shared')].filter((clue) => !plain.includes(clue) && varies(clue));
    const [elder] = families[0] ?? [];
    const locals = elder ? asClues(recording.variablesOf(elder.caller, elder.start), 'caller').filter((clue) => isPlain(clue, elder)) : [];
    // A path grows and shrinks, and reads better than the loop's variable does. A row of flags does not.
    const isPath = (/** @type {Clue} */ clue) => new Set(sample.map(({ call }) => values.container(this.value(clue, call))?.items.length)).size > 1;
    const isOwn = (/** @type {Clue} */ { variable, place }) => place === 'argument' && !recording.isHandedDown(first, variable);
    const paths = held.filter((clue) => isPath(clue) && (isOwn(clue) || longest(clue) <= 2 * LONGEST_TAG)).sort((a, b) => longest(a) - longest(b));
    const ranked = [...paths, ...locals, ...held].map((clue) => ({ clue, merit: merit(clue) })).sort((a, b) => b.merit - a.merit);
    const best = ranked.find((it) => it.merit > 0 || (plain.length === 0 && it.clue.place !== 'caller'))?.clue;
    if (!best) return plain;
    if (!isOwn(best)) this.sharing.add(routine);
    return paths.includes(best) ? [best] : [...plain, best];
  }

  /** @type {(clue: Clue, call: Call) => number} */
  value({ variable, place }, call) {
    return valueAmong(this.recording.variablesOf({ argument: call, shared: null, caller: call.caller }[place], call.start), variable);
  }

  /** @type {(clue: Clue, call: Call) => string} */
  tag(clue, call) {
    const value = this.value(clue, call);
    if (value === NONE) return '';
    const tag = this.values.tag(value).replace(/\s/g, '␣') || '""';
    return clue.place === 'caller' ? `${clue.name}=${tag}` : tag;
  }

  /** @param {Call} call @param {boolean} isNamed */
  label(call, isNamed) {
    const { routine } = call;
    const clues = this.cluesOf(routine);
    const text = clues.map((clue) => this.tag(clue, call)).filter(Boolean).join(',');
    // Only what was passed may be written as if it were, and brackets would be lost among the call's own.
    const isWritten = !routine.recursive || (isNamed && !this.sharing.has(routine) && !/^[()]+$/.test(text));
    if (!isWritten && text) return text;
    return routine.name.startsWith('<') ? routine.name : `${routine.name}(${text})`;
  }

  /** What tells a call from its siblings, of all that they share. @param {Call} call */
  sharedOf(call) {
    const last = this.sharing.has(call.routine) ? this.cluesOf(call.routine).slice(-1) : [];
    return last.map((clue) => ({ text: clue.name, value: clue.place === 'caller' ? NONE : this.value(clue, call) })).filter(({ value }) => value !== NONE);
  }

  /** The variables that the tags show, if all the recursive calls are of one function. */
  legend() {
    const routines = new Set(this.steps.branches.map(({ call }) => call.routine).filter(({ recursive }) => recursive));
    return routines.size === 1 ? this.cluesOf([...routines][0]).map(({ name }) => name).join(', ') : '';
  }

  /** The calls that are asked what an earlier one was. */
  get repeats() {
    if (this.found) return this.found;
    const repeats = (this.found = new Map());
    /** @type {Map<string, Repeat>} */
    const seen = new Map();
    for (const { call } of this.steps.branches) {
      const key = this.problemOf(call);
      if (!key) continue;
      const same = seen.get(key) ?? { first: call, times: 0 };
      seen.set(key, same);
      same.times += 1;
      if (same.times > 1) repeats.set(call, { ...same });
    }
    return repeats;
  }

  /** The arguments by which two calls are the same. One that is handed down, like a memo, counts only if the others leave calls alike. @param {Call} call */
  comparedOf(call) {
    const { recording } = this;
    const own = recording.argumentsOf(call).filter(({ variable }) => !recording.isHandedDown(call, variable));
    const isEnough = this.cluesOf(call.routine).length > 0 && !this.sharing.has(call.routine);
    return isEnough ? own : [...recording.argumentsOf(call), ...recording.variablesOf(null, call.start)];
  }

  /** Empty, where a likeness would be no news or cannot be known. @param {Call} call */
  problemOf(call) {
    const { values } = this;
    const { routine, number } = call;
    if (!routine.recursive || !number) return '';
    const compared = this.comparedOf(call).map(({ value }) => value);
    const isCut = (/** @type {number} */ id) => values.table[id] === null || values.container(id)?.items.some(({ value }) => values.table[value] === null);
    // Every empty tree is the same, and two nodes that look alike need not be.
    const isUnknown = (/** @type {number} */ id) => values.isNothing(id) || isCut(id) || (values.isNode(id) && values.nodeOf(values.unwrapped(id)) === undefined);
    return compared.length === 0 || compared.some(isUnknown) ? '' : `${routine.line} ${routine.name} ${compared}`;
  }
}
