// A Recording, indexed so that any moment of it can be looked up at once. Its JSON is
// described in book/tools/recorder/src/json.rs. Here an *event* is a position in its run.

import { NONE, Values } from './values.js';

/**
 * @typedef {object} Routine One of the program's functions.
 * @property {string} name
 * @property {number} line
 * @property {number} lastLine
 * @property {number[]} parameters
 * @property {boolean} recursive
 *
 * @typedef {object} Call
 * @property {Routine} routine
 * @property {number} number Among the calls of its function, from 1. A generator that goes on has 0.
 * @property {Call | null} caller
 * @property {number} callerLine The line on which its caller waits.
 * @property {number} depth How many frames there are, with its own.
 * @property {number} start Its first event.
 * @property {number} end The event that ends it, or Infinity.
 * @property {number} result The value that it gives back, or NONE.
 *
 * @typedef {{ variable: number, name: string, value: number, object: number }} Binding `object` is NONE if it holds none.
 */

export const EVENT = { line: 0, call: 1, return: 2, resume: 3, yield: 4, throw: 5 };

/** In place of a variable, in the changes that set none. */
export const CHANGE = { print: -1, object: -2, tested: -3, aliases: -4 };

/** How many of some rising numbers are at most `limit`. @type {(rising: ArrayLike<number>, limit: number) => number} */
export function countUpTo(rising, limit) {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (rising[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A number that changes as the run goes on. */
class Changes {
  /** @type {number[]} */
  events = [];
  /** @type {number[]} */
  numbers = [];

  /** @param {number} event @param {number} number */
  add(event, number) {
    if (this.events[this.events.length - 1] > event) this.events[this.events.length - 1] = event;
    this.events.push(event);
    this.numbers.push(number);
  }

  /** NONE, if it has not been set from `since` to `event`. @param {number} event */
  at(event, since = 0) {
    const last = countUpTo(this.events, event) - 1;
    return this.events[last] >= since ? this.numbers[last] : NONE;
  }
}

export class Recording {
  /** @type {Call[]} */
  calls = [];
  /**
   * The variables of whichever frame is at each depth; the shared ones are at depth 0.
   * A number from 0 up is a value, and one below NONE stands for an object.
   * @type {Map<number, Changes>[]}
   */
  scopes = [new Map()];
  /** @type {Changes[]} */
  objects = [];
  /** By object, its place in the JSON's `aliases`. @type {Changes[]} */
  aliases = [];
  /** The arguments for which a recursive call is not just handed its caller's object. @type {Set<number>} */
  ownArguments = new Set();
  output = '';
  printed = new Changes();

  /** @param {Wire.RecordingJson} json */
  constructor(json) {
    if (json.version !== 2) throw new Error(`cannot read a Recording of version ${json.version}`);
    this.json = json;
    /** @type {Routine[]} */
    this.routines = json.functions;
    /** @type {number} */
    this.length = json.length;
    this.order = unpackOrder(json.order, json.length);
    this.values = new Values(json.values, json.language);
    /** The place in `calls` of the newest frame at each event. */
    this.newest = new Int32Array(json.length);
    this.index();
  }

  /** What happens, to what, and then the changes in threes. @param {number} event @returns {number[]} */
  event(event) {
    return this.json.steps[this.order[event]];
  }

  /** @param {number} event @returns {Call | null} */
  callAt(event) {
    return this.calls[this.newest[event]] ?? null;
  }

  index() {
    const counts = this.routines.map(() => 0);
    /** @type {{ at: number, line: number }[]} */
    const stack = [];
    for (let event = 0; event < this.length; event += 1) {
      const step = this.event(event);
      const [kind, subject] = step;
      if (beginsFrame(kind)) {
        const below = stack[stack.length - 1];
        const routine = this.routines[subject];
        const number = kind === EVENT.call ? (counts[subject] += 1) : 0;
        const [caller, callerLine] = below ? [this.calls[below.at], below.line] : [null, 0];
        const depth = stack.push({ at: this.calls.length, line: routine.line });
        this.calls.push({ routine, number, caller, callerLine, depth, start: event, end: Infinity, result: NONE });
      }
      const top = stack[stack.length - 1];
      this.newest[event] = top?.at ?? NONE;
      if (kind === EVENT.line && top) top.line = subject;
      for (let at = 2; at < step.length; at += 3) this.change(event, stack.length, step[at], step[at + 1], step[at + 2]);
      if (beginsFrame(kind)) this.compareArguments(this.calls[top.at]);
      if (endsFrame(kind) && top) {
        this.calls[top.at].end = event;
        this.calls[top.at].result = subject;
        stack.pop();
      }
    }
  }

  /** @type {(event: number, depth: number, variable: number, value: number, object: number) => void} */
  change(event, depth, variable, value, object) {
    if (variable === CHANGE.tested) return;
    if (variable === CHANGE.aliases) {
      (this.aliases[object] ??= new Changes()).add(event, value);
      return;
    }
    if (variable === CHANGE.print) {
      this.output += this.json.values[value];
      this.printed.add(event, this.output.length);
      return;
    }
    if (object !== NONE) (this.objects[object] ??= new Changes()).add(event, value);
    if (variable === CHANGE.object) return;
    const scope = (this.scopes[this.json.variables[variable].kind === 'shared' ? 0 : depth] ??= new Map());
    const changes = scope.get(variable) ?? new Changes();
    scope.set(variable, changes);
    // A variable stays on show with the line after which it leaves its scope.
    changes.add(value === NONE ? event + 0.5 : event, object === NONE ? value : NONE - 1 - object);
  }

  /** @param {Call} call */
  compareArguments({ routine, caller, depth, start }) {
    if (!routine.recursive) return;
    for (const variable of routine.parameters) {
      const held = (/** @type {number} */ at) => this.scopes[at]?.get(variable)?.at(start) ?? NONE;
      const differs = caller?.routine === routine && held(depth - 1) !== held(depth);
      if (held(depth) >= NONE || differs) this.ownArguments.add(variable);
    }
  }

  /** Whether all the calls of a recursive function share this argument. @type {(call: Call, variable: number) => boolean} */
  isHandedDown({ routine }, variable) {
    return routine.recursive && routine.parameters.includes(variable) && !this.ownArguments.has(variable);
  }

  /** The variables of a frame, or else the shared ones. @type {(call: Call | null, event: number) => Binding[]} */
  variablesOf(call, event) {
    return [...(this.scopes[call?.depth ?? 0] ?? [])].flatMap(([variable, changes]) => {
      const held = changes.at(event, call?.start);
      const object = held < NONE ? NONE - 1 - held : NONE;
      const value = object === NONE ? held : this.objects[object].at(event);
      return value === NONE ? [] : [{ variable, name: this.json.variables[variable].name, value, object }];
    });
  }

  /**
   * The containers inside a variable's object that a variable holds too, or that are in it twice.
   * A place is the way to one, by positions in the `items` of each container.
   * @type {(object: number, event: number) => { object: number, places: number[][] }[]}
   */
  aliasesOf(object, event) {
    const among = (/** @type {number[]} */ place) => {
      let inner = this.objects[object].at(event);
      return place.map((part) => {
        const container = this.values.container(inner);
        // The JSON counts a map's keys too.
        const at = container?.tag === 'm' ? part >> 1 : part;
        inner = container?.items[at]?.value ?? NONE;
        return at;
      });
    };
    const found = this.json.aliases[this.aliases[object]?.at(event)] ?? [];
    return found.map((alias) => ({ object: alias.object ?? NONE, places: alias.places.map(among) }));
  }

  /** @param {Call} call */
  argumentsOf(call) {
    const given = this.variablesOf(call, call.start);
    return call.routine.parameters.flatMap((parameter) => given.filter(({ variable }) => variable === parameter));
  }

  /** The variables that no one frame owns. @type {(newest: Call | null, event: number) => Binding[]} */
  sharedAt(newest, event) {
    const shared = this.variablesOf(null, event);
    const seen = new Set();
    for (let call = newest; call; call = call.caller) {
      if (seen.has(call.routine)) continue;
      seen.add(call.routine);
      for (const binding of this.variablesOf(call, event)) {
        const isShown = shared.some(({ name, value }) => name === binding.name && value === binding.value);
        if (!isShown && this.isHandedDown(call, binding.variable)) shared.push(binding);
      }
    }
    return shared;
  }

  /** Whether this event follows the head of an `if` or a loop. @param {number} event */
  followsTest(event) {
    return this.event(event).some((part, at) => at % 3 === 2 && part === CHANGE.tested);
  }

  /** How much of `output` has been printed. @param {number} event */
  printedBy(event) {
    return Math.max(0, this.printed.at(event));
  }
}

/** @param {number} kind */
export const beginsFrame = (kind) => kind === EVENT.call || kind === EVENT.resume;

/** @param {number} kind */
export const endsFrame = (kind) => kind !== EVENT.line && !beginsFrame(kind);

/** @type {(packed: number[], length: number) => Int32Array} */
function unpackOrder(packed, length) {
  const order = new Int32Array(length);
  for (let from = 0, to = 0; from < packed.length; from += 1) {
    const number = packed[from];
    if (number >= 0) order[to++] = number;
    else for (let left = -number, distance = packed[(from += 1)]; left > 0; left -= 1, to += 1) order[to] = order[to - distance];
  }
  return order;
}

/** The calls that have not returned, oldest first. @param {Call | null} newest */
export function stackOf(newest) {
  const stack = [];
  for (let call = newest; call; call = call.caller) stack.push(call);
  return stack.reverse();
}
