// A list, string, set or map that may be drawn, under all the names that it is handed on by.

import { NONE } from '../kit/values.js';
import { asKey } from './run.js';
/** @import { Routine } from '../kit/recording.js' */
/** @import { Values } from '../kit/values.js' */
/** @import { Held, Moment, Run } from './run.js' */
/** @import { Use } from './source.js' */

/** @typedef {Map<string, string>} Entries The text of each item by its key: `3` in a list, and `1,2` in a grid. */
/** @typedef {(id: number, key: string) => string | undefined} Item One of them, for a search that looks at many values. */

export class Subject {
  /** @type {Set<string>} */
  names = new Set();
  /** The functions that have a variable for it, and null if it is shared. @type {Set<Routine | null>} */
  scopes = new Set();
  /** What it is at each step of the sample. @type {(Moment & { held: Held, isWithin: boolean, isInHelper: boolean })[]} */
  sightings = [];
  /** The values that it has while the recursion runs, or else at any time. @type {number[]} */
  history = [];
  /** Whether the recursion changes it, as opposed to making another for each call. */
  isChanged = false;
  label = '';
  /** Its subscripts in the source. @type {Use[]} */
  uses = [];

  /** @param {Run} run */
  constructor(run) {
    this.run = run;
  }

  /** @param {Moment} moment */
  at(moment) {
    return this.run.find(this.names, moment);
  }

  survey() {
    const { run } = this;
    this.uses = run.source.uses.filter(({ name }) => this.names.has(name));
    this.sightings = run.sample.flatMap((moment) => {
      const held = this.at(moment);
      return held && tagOf(run.values, held.value) ? [{ ...moment, held }] : [];
    });
    const within = this.sightings.filter(({ isWithin }) => isWithin);
    const seen = within.length ? within : this.sightings;
    this.history = [...new Set(seen.map(({ held }) => held.value))];
    this.label = (seen.find(({ held }) => held.call && run.leads(held.call.routine)) ?? seen[0])?.held.label ?? '';
    this.isChanged = within.some(({ held: now }, at) => {
      const old = within[at - 1]?.held;
      return old && old.value !== now.value && (old.call === now.call || now.object !== NONE) && old.object === now.object && !this.isLocal(now);
    });
  }

  /** Whether each call of the recursion has its own, which it was not given. @param {Held} held */
  isLocal({ call, label }) {
    return call !== null && call.routine.recursive && !label.includes('.') && this.run.recording.json.variables.some(
      (it) => it.name === label && it.kind === 'local' && this.run.recording.routines[it.function ?? NONE] === call.routine,
    );
  }
}

/** As in the JSON, with `x` for a string, and nothing for a value that has no items. @type {(values: Values, id: number) => string} */
export function tagOf(values, id) {
  const tag = typeof values.table[id] === 'string' ? 'x' : (values.container(id)?.tag ?? '');
  return tag === 'r' ? '' : tag;
}

/** The values of its items. What was too long to record is left out. @type {(values: Values, id: number) => number[]} */
export const itemsOf = (values, id) => (tagOf(values, id) ? (values.container(id)?.items ?? []) : []).map(({ value }) => value).filter((item) => values.table[item] !== null);

/** Whether it has more items than were recorded. @type {(values: Values, id: number) => boolean} */
export const isCut = (values, id) => values.container(id)?.items.some(({ value }) => values.table[value] === null) ?? false;

/** The keys of its items, in their order. @type {(values: Values, id: number) => string[]} */
export function keysOf(values, id) {
  const tag = tagOf(values, id);
  if (tag === 'x') return [...values.table[id]].map((_, at) => String(at));
  return itemsOf(values, id).map((item, at) => (tag === 'm' ? asKey(values.tag(values.table[id][1 + 2 * at])) : tag === 's' ? asKey(values.tag(item)) : String(at)));
}

/** @type {(values: Values, id: number) => Entries} */
export function entriesOf(values, id) {
  const texts = tagOf(values, id) === 'x' ? [...values.table[id]] : itemsOf(values, id).map((item) => values.tag(item));
  return new Map(keysOf(values, id).map((key, at) => [key, texts[at]]));
}

/** A key that is a row and a column. */
export const SQUARE = /^(\d{1,3}), ?(\d{1,3})$/;

/** Of a list of rows, or of a map or a set whose keys are squares. @type {(values: Values, id: number) => Entries} */
export function squaresOf(values, id) {
  /** @type {Entries} */
  const squares = new Map();
  if (['m', 's'].includes(tagOf(values, id))) {
    for (const [key, text] of entriesOf(values, id)) if (SQUARE.test(key)) squares.set(key.replace(' ', ''), text);
  } else {
    itemsOf(values, id).forEach((cells, row) => entriesOf(values, cells).forEach((text, col) => squares.set(`${row},${col}`, text)));
  }
  return squares;
}

/** @param {Run} run */
export function subjectsOf(run) {
  const { values } = run;
  /** @type {Map<string, Subject>} */
  const byName = new Map();
  const note = (/** @type {Held} */ { name, value, call }) => {
    if (!tagOf(values, value) || name.startsWith('__')) return;
    const subject = byName.get(name) ?? new Subject(run);
    byName.set(name, subject);
    subject.names.add(name);
    subject.scopes.add(call?.routine ?? null);
  };
  const firsts = run.recording.calls.filter(({ number }) => number === 1);
  for (const { call, event } of [...run.sample, ...firsts.map((first) => ({ call: first, event: first.start }))]) {
    for (const held of [...run.held(call, event), ...run.held(null, event)]) note(held);
  }
  for (const call of firsts) {
    const outer = [...run.held(call.caller, call.start), ...run.held(null, call.start)];
    for (const given of run.held(call, call.start)) {
      const alike = outer.filter(({ value }) => value === given.value);
      const from = alike.find(({ object }) => object !== NONE && object === given.object) ?? (keysOf(values, given.value).length > 1 ? alike[0] : undefined);
      const [one, other] = [byName.get(from?.name ?? ''), byName.get(given.name)];
      // Two variables of one function are two things, even if they start out equal.
      if (!one || !other || [...one.scopes].some((scope) => other.scopes.has(scope))) continue;
      other.scopes.forEach((scope) => one.scopes.add(scope));
      other.names.forEach((name) => byName.set(name, one) && one.names.add(name));
    }
  }
  const subjects = [...new Set(byName.values())];
  for (const subject of subjects) subject.survey();
  return subjects.filter(({ history }) => history.some((id) => keysOf(values, id).length > 0));
}
