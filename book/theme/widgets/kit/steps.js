// Where the stepper stops in a Recording, and the tree of its calls.
//
// A step shows a line that has just run, together with what it did. A helper is a function
// that leads to no recursion: its steps are *inside*, and are passed over unless asked for.

import { beginsFrame, CHANGE, countUpTo, endsFrame, EVENT } from './recording.js';
import { NONE } from './values.js';
/** @import { Call, Recording } from './recording.js' */

/**
 * @typedef {object} Step
 * @property {number} at
 * @property {string} kind `start`, `call`, `line`, `waits` (a line makes a call), `return`, `resume` (the
 *   rest of that line) or `end`; or else the name that a tour gives it.
 * @property {number} event The last event that has happened.
 * @property {number} since The event from which its changes are counted.
 * @property {Call | null} call The newest frame. A call that is returning is still there.
 * @property {number} line
 *
 * @typedef {object} Branch A call in the tree.
 * @property {Call} call
 * @property {Branch | null} parent
 * @property {Branch[]} children
 * @property {number} level From 0 at the root.
 * @property {number} first Its first step.
 * @property {number} last The step at which it returns, or Infinity.
 * @property {number} leaves How many calls at or under it make no further call.
 * @property {number} leavesBefore How many such calls lie to its left.
 * @property {number} height How many levels lie under it.
 * @property {number} depth How many calls of recursive functions are alive, with itself.
 * @property {number} deepest The greatest depth so far.
 * @property {number} count How many calls of recursive functions have begun.
 *
 * @typedef {{ names: string[], stops: number[] }} Tour Steps that an author has chosen.
 * Each is three numbers: the events since the last, its name, and how many frames it has.
 */

export class Steps {
  // A million steps are too many to be objects.
  /** @type {number[]} */
  events = [];
  /** @type {number[]} */
  sinces = [];
  /** @type {(Call | null)[]} */
  calls = [];
  /** @type {number[]} */
  lines = [];
  /** @type {string[]} */
  kinds = [];
  /** The event at which each step's line began. @type {number[]} */
  heads = [];
  /** How many helpers deep each step is. @type {number[]} */
  insides = [];
  /** @type {Map<Call, Branch>} */
  tree = new Map();

  /** @param {Recording} recording @param {Tour} [tour] */
  constructor(recording, tour) {
    this.recording = recording;
    this.helpers = helpersOf(recording);
    if (tour) this.follow(tour);
    else this.visitAll();
    this.last = this.events.length - 1;
    this.branches = this.growTree();
    this.roots = this.branches.filter(({ parent }) => !parent);
    this.firsts = this.branches.map(({ first }) => first);
    this.levels = this.branches.reduce((most, { level }) => Math.max(most, level + 1), 1);
  }

  /** @type {(kind: string, call: Call | null, line: number, since: number, event: number, inside: number, head?: number) => void} */
  add(kind, call, line, since, event, inside, head = NONE) {
    this.heads.push(head);
    this.kinds.push(kind);
    this.calls.push(call);
    this.lines.push(line);
    this.sinces.push(since);
    this.events.push(event);
    this.insides.push(inside);
  }

  /** @param {Tour} tour */
  follow({ names, stops }) {
    for (let at = 0, event = NONE; at < stops.length; at += 3) {
      let call = this.recording.callAt(event + stops[at]);
      while (call && call.depth > stops[at + 2]) call = call.caller;
      this.add(names[stops[at + 1]], call, 0, event, (event += stops[at]), 0);
    }
  }

  visitAll() {
    const { recording } = this;
    const { length } = recording;
    /** By depth: the line that a frame is on, the event that began it, the one from which it has run, and how far inside it is. */
    const frames = [{ line: 0, head: NONE, since: 0, inside: 0 }];
    /** A helper that never returns is where things went wrong, and so is not passed over. @param {Call | null} call */
    const isPassed = (call) => call !== null && call.end < Infinity && this.helpers.has(call.routine);
    /** @type {(kind: string, call: Call, event: number) => void} */
    const stop = (kind, call, event) => {
      const frame = frames[call.depth];
      this.add(kind, call, frame.line, frame.since, event, frame.inside, frame.head);
      frame.since = event;
    };
    /** The step for what a frame does next, up to its next line, call or return. @type {(kind: string, call: Call, event: number) => void} */
    const goOn = (kind, call, event) => {
      if (event + 1 === length) return;
      const next = recording.event(event + 1);
      const isBare = kind === 'line' && frames[call.depth].since === event && changesNothing(next);
      if (!beginsFrame(next[0])) {
        if (!(isBare && endsFrame(next[0]))) stop(kind, call, event + 1);
      } else if (kind === 'resume') stop(kind, call, event);
      else if (!isPassed(recording.callAt(event + 1))) stop('waits', call, event);
    };

    this.add('start', null, 0, NONE, NONE, 0);
    for (let event = 0; event < length; event += 1) {
      const [kind, subject] = recording.event(event);
      const call = recording.callAt(event);
      if (!call) continue;
      if (beginsFrame(kind)) {
        const inside = frames[call.depth - 1].inside + Number(isPassed(call));
        frames[call.depth] = { line: call.routine.line, head: NONE, since: event, inside };
        stop('call', call, event);
      } else if (kind === EVENT.line) {
        frames[call.depth].line = subject;
        frames[call.depth].head = frames[call.depth].since = event;
        goOn('line', call, event);
      } else {
        stop('return', call, event);
        if (!call.caller) continue;
        if (!isPassed(call)) frames[call.depth - 1].since = event;
        goOn(isPassed(call) ? 'line' : 'resume', call.caller, event);
      }
    }
    const top = recording.callAt(length - 1);
    const left = top && top.end < Infinity ? top.caller : top;
    this.add('end', left, frames[left?.depth ?? 0].line, length - 1, length - 1, 0);
  }

  /** Without helpers, and without the likes of `main` above the first call that matters. */
  growTree() {
    const { tree } = this;
    const hasRecursion = this.recording.routines.some(({ recursive }) => recursive);
    let [count, deepest] = [0, 0];
    this.calls.forEach((call, at) => {
      if (!call || this.helpers.has(call.routine)) return;
      let branch = tree.get(call);
      if (!branch) {
        const parent = this.branchOf(call.caller);
        const counts = Number(call.routine.recursive || !hasRecursion);
        const depth = (parent?.depth ?? 0) + counts;
        [count, deepest] = [count + counts, Math.max(deepest, depth)];
        branch = { call, parent, children: [], level: 0, first: at, last: Infinity, leaves: 0, leavesBefore: 0, height: 0, depth, deepest, count };
        parent?.children.push(branch);
        tree.set(call, branch);
      }
      if (call.end < Infinity) branch.last = at;
    });
    for (const [call, branch] of tree) {
      branch.level = branch.parent ? branch.parent.level + 1 : 0;
      if (branch.parent || branch.depth > 0 || branch.children.length !== 1) continue;
      branch.children[0].parent = null;
      tree.delete(call);
    }
    const branches = [...tree.values()];
    for (const branch of [...branches].reverse()) {
      branch.leaves ||= 1;
      if (!branch.parent) continue;
      branch.parent.leaves += branch.leaves;
      branch.parent.height = Math.max(branch.parent.height, branch.height + 1);
    }
    let passed = 0;
    for (const branch of branches) {
      branch.leavesBefore = passed;
      if (branch.children.length === 0) passed += 1;
    }
    return branches;
  }

  /** @param {number} at @returns {Step} */
  get(at) {
    return { at, kind: this.kinds[at], event: this.events[at], since: this.sinces[at], call: this.calls[at], line: this.lines[at] };
  }

  /** The newest call of a stack that is in the tree. @param {Call | null} newest @returns {Branch | null} */
  branchOf(newest) {
    let call = newest;
    while (call && !this.tree.has(call)) call = call.caller;
    return (call && this.tree.get(call)) ?? null;
  }

  /** The last call of the tree to have begun by a step. @param {number} at @returns {Branch | undefined} */
  latestAt(at) {
    return this.branches[countUpTo(this.firsts, at) - 1];
  }

  /** The first step at which an event has happened. @param {number} event */
  reaching(event) {
    return Math.min(countUpTo(this.events, event - 1), this.last);
  }

  /**
   * The nearest step from `wanted` on, one way or the other, that is not further inside than `from`.
   * @type {(from: number, wanted: number, way: number) => number}
   */
  nearest(from, wanted, way) {
    let at = Math.max(0, Math.min(this.last, wanted));
    while (this.insides[at] > this.insides[from]) at += way;
    return at;
  }

  /** The next step that has at most this many frames. @type {(from: number, frames: number) => number} */
  nextWithin(from, frames) {
    let at = this.nearest(from, from + 1, 1);
    while (at < this.last && (this.calls[at]?.depth ?? 0) > frames) at = this.nearest(from, at + 1, 1);
    return at;
  }

  /** The helper that has just run for a step, if one has. @param {number} at */
  helperOf(at) {
    return this.insides[at - 1] > this.insides[at] && this.kinds[at] !== 'end' ? this.calls[at - 1] : null;
  }
}

/** @param {number[]} step */
const changesNothing = (step) => step.length === 2 || (step.length === 5 && step[2] === CHANGE.tested);

/** In a program without recursion, the helpers are the functions that are called more than once. @param {Recording} recording */
function helpersOf({ routines, calls }) {
  const leaders = new Set(routines.filter(({ recursive }) => recursive));
  const hasRecursion = leaders.size > 0;
  const repeated = new Set();
  for (let at = calls.length - 1; at >= 0; at -= 1) {
    const { routine, caller, number } = calls[at];
    if (!caller) leaders.add(routine);
    else if (hasRecursion && leaders.has(routine)) leaders.add(caller.routine);
    if (number > 1) repeated.add(routine);
  }
  return new Set(routines.filter((routine) => !leaders.has(routine) && (hasRecursion || repeated.has(routine))));
}
