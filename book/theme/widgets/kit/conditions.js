// What the head of an `if` or a loop tested, and how that came out. Nothing is worked out here:
// the outcome is recorded, and an operand is only looked up among the variables.

import { CHANGE, EVENT } from './recording.js';
import { NONE } from './values.js';
/** @import { Recording } from './recording.js' */

/**
 * @typedef {object} Test
 * @property {Wire.ConditionKind} kind
 * @property {string} text For a loop over items, the items.
 * @property {boolean} held For a loop over items, whether there was another.
 * @property {number} decided The event that tells the outcome, after any calls that the condition makes.
 * @property {Operand[]} operands
 *
 * @typedef {{ text: string, value: number }} Operand A variable, or a field or an item of one.
 */

const QUOTED = /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/g;
const NAME = /(\.|->|::)?\b((?:self\.|this\.|this->)?[A-Za-z_]\w*)/g;
const PART = /^(?:(?:\.|->)(\w+)\b(?!\()|\[\s*(\w+)\s*\])/;

/** A condition with one of these may assign, or have names of its own. */
const UNSURE = /\+\+|--|[^=!<>]=[^=]|<<=|>>=|\b(for|lambda)\b/;

/** If the run stops at such a head at this event. @type {(recording: Recording, event: number) => Test | null} */
export function testAt(recording, event) {
  const call = recording.callAt(event);
  if (!call || recording.event(event)[0] !== EVENT.line) return null;
  let decided = event + 1;
  while (decided < recording.length && recording.callAt(decided) !== call) decided = (recording.callAt(decided)?.end ?? decided) + 1;
  const step = decided < recording.length ? recording.event(decided) : [];
  const at = step.findIndex((part, place) => place % 3 === 2 && part === CHANGE.tested);
  if (at < 0) return null;
  const { kind, text } = recording.json.conditions[step[at + 2]];
  const held = step[at + 1] === 1;
  const code = text.replace(QUOTED, (quoted) => ' '.repeat(quoted.length));
  // A `for` moves its variable on after the stop, and the value that ends the loop is never seen.
  const isKnown = !UNSURE.test(code) && (kind !== 'for' || (held && decided === event + 1));
  const [before, after] = [kind === 'for' ? decided : event, decided].map((moment) => (isKnown ? operandsOf(code, recording, moment) : []));
  const operands = before.filter((one) => after.some((other) => one.text === other.text && one.value === other.value));
  return { kind, text, held, decided, operands };
}

/** The variables that some code names, which has nothing in quotation marks. @type {(code: string, recording: Recording, event: number) => Operand[]} */
export function operandsOf(code, recording, event) {
  const { values } = recording;
  const valuesOf = (/** @type {Parameters<Recording['variablesOf']>[0]} */ call) => recording.variablesOf(call, event).map(({ name, value }) => /** @type {const} */ ([name, value]));
  const shared = new Map(valuesOf(null));
  const known = new Map([...shared, ...valuesOf(recording.callAt(event))]);
  const named = (/** @type {string} */ name) => {
    const [, owner, field] = name.match(/^(self|this)\W+(\w+)$/) ?? [];
    if (known.has(owner)) return partOf(known.get(owner) ?? NONE, field, undefined);
    return (owner === 'this' ? shared.get(field) : known.get(name)) ?? NONE;
  };
  /** @type {(whole: number, field: string | undefined, index: string | undefined) => number} */
  const partOf = (whole, field, index = '') => {
    const { tag, items = [] } = values.container(whole) ?? {};
    if (field) return (tag === 'r' ? items.find(({ key }) => key === field)?.value : NONE) ?? NONE;
    const key = /^\d/.test(index) ? index : known.has(index) && values.text(named(index));
    const item = tag === 'm' ? items.find((pair) => pair.key === key) : tag === 'l' || tag === 't' ? items[Number(key || NaN)] : null;
    return item && values.table[item.value] !== null ? item.value : NONE;
  };
  /** @type {Map<string, number>} */
  const found = new Map();
  for (const { 0: whole, 1: before, 2: name, index } of code.matchAll(NAME)) {
    let [value, end] = [before ? NONE : named(name), index + whole.length];
    for (let part; value !== NONE && (part = code.slice(end).match(PART)); end += part[0].length) value = partOf(value, part[1], part[2]);
    // All of a list would say little about the one item that is meant.
    if (value !== NONE && !/^[[(]/.test(code.slice(end))) found.set(code.slice(index, end), value);
  }
  return [...found].map(([text, value]) => ({ text, value }));
}
