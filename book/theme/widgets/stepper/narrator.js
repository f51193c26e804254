// The sentence for a step of any program. It says only what the Recording holds.

import { operandsOf, testAt } from '../kit/conditions.js';
import { EVENT } from '../kit/recording.js';
import { clipped, NONE, valueAmong } from '../kit/values.js';
import { asCode, inTurn, listed, say } from '../kit/words.js';
/** @import { Operand } from '../kit/conditions.js' */
/** @import { Binding, Call } from '../kit/recording.js' */
/** @import { Step } from '../kit/steps.js' */
/** @import { Guide } from './guide.js' */

/** The most characters of a value in a sentence, and of a piece of the program. */
export const TOLD_LENGTH = 36;
const QUOTED_LENGTH = 48;

/** A longer answer is given whole after what was printed. */
export const TOLD_ANSWER = 80;

/** The most that a sentence tells of. */
const [TOLD_CHANGES, TOLD_OPERANDS] = [3, 5];

export class Narrator {
  /** @param {Guide} guide */
  constructor(guide) {
    this.guide = guide;
    this.steps = guide.steps;
    this.recording = guide.steps.recording;
    this.lines = this.recording.json.source.split(/\r?\n/);
  }

  /** @param {number} value */
  code(value, most = TOLD_LENGTH) {
    return asCode(this.recording.values.text(value, most));
  }

  /** How a sentence refers to a call. @param {Call} call */
  who({ routine, number }) {
    if (routine.name === '<module>') return say('any.top-level');
    return routine.recursive && number ? say('any.numbered', { call: number, name: asCode(routine.name) }) : asCode(routine.name);
  }

  /** @param {Step} step @param {boolean} isAsking Whether the reader is to guess the next step. */
  tell(step, isAsking) {
    const { steps, guide } = this;
    const { kind, call, line, at } = step;
    if (kind === 'end') return this.tellEnd(step);
    if (!call) return say('any.start');
    if (kind === 'call') return this.tellCall(call);
    if (kind === 'return') return inTurn(this.tellTest(step), this.tellReturn(call));

    const helper = steps.helperOf(at);
    const deeds = this.deeds(step);
    if (helper) {
      const written = asCode(guide.written(helper));
      deeds.unshift(guide.resultOf(helper) ? say('any.deed.gave', { written, value: this.code(helper.result) }) : say('any.deed.ran', { written }));
    }
    const told = inTurn(deeds.length ? say(kind === 'resume' ? 'any.then' : 'any.deeds', { line, deeds: deeds.join(say('any.between-deeds')) }) : '', this.tellTest(step, deeds.length > 0));
    const who = this.who(call);
    if (kind === 'line') return told || this.tellLine(step);
    if (kind === 'waits') return inTurn(told, capitalised(say(isAsking ? 'any.reached' : 'any.waits', { who, line })));
    const callee = steps.calls[at - 1];
    return inTurn(callee && guide.resultOf(callee) ? say('any.resume-value', { who, line, value: this.code(callee.result) }) : say('any.resume', { who, line }), told);
  }

  /** @param {Call} call */
  tellCall(call) {
    const { guide } = this;
    const { routine, number } = call;
    const blanks = { call: number, written: asCode(guide.written(call)) };
    if (routine.name === '<module>') return say('any.program');
    if (number === 0 || !routine.recursive) return say(number ? 'any.plain-call' : 'any.again', blanks);
    const first = guide.repeatOf(call)?.first;
    if (first) return say('any.call-again', { ...blanks, first: first.number, names: listed([...new Set(guide.labels.comparedOf(call).map(({ name }) => asCode(name)))].slice(0, 4)) });
    const shared = guide.labels.sharedOf(call);
    return shared.length ? say('any.call-sharing', { ...blanks, operands: this.tellOperands(shared) }) : say('any.call', blanks);
  }

  /** @param {Call} call */
  tellReturn(call) {
    const { recording, guide } = this;
    const { result, caller, routine } = call;
    const how = recording.event(call.end)[0];
    const isBare = result === NONE || routine.name === '<module>';
    const key = how === EVENT.throw ? 'throw' : how === EVENT.yield ? 'yield' : isBare ? 'return' : 'return-value';
    const sentence = capitalised(say(`any.${key}`, { who: this.who(call), value: isBare ? '' : this.code(result) }));
    // A call that has nothing to give back is made for what it does.
    const effects = caller && how === EVENT.return && !guide.resultOf(call) ? this.effects(call) : [];
    return inTurn(sentence, effects.length ? say('any.effects', { deeds: effects.join(say('any.between-deeds')) }) : '');
  }

  /** The head of an `if` or a loop, if this step decides it. @param {Step} step */
  testOf({ at, since, event }) {
    const test = testAt(this.recording, this.steps.heads[at]);
    return test && test.text && test.decided > since && test.decided <= event ? test : null;
  }

  /** @param {Step} step @param {boolean} [followsDeeds] */
  tellTest(step, followsDeeds = false) {
    const test = this.testOf(step);
    if (!test) return '';
    const { kind, held, text, operands } = test;
    if (kind === 'each') return held && followsDeeds ? '' : say(held ? 'any.test.next' : 'any.test.run-out', { line: step.line });
    const truth = say(`any.test.${held}`);
    const unquoted = { verdict: say('any.test.unquoted', { truth }) };
    // The helper's arguments have just been told.
    if (this.steps.helperOf(step.at)) return say('any.test.bare', unquoted);
    const blanks = text.length > QUOTED_LENGTH ? unquoted : { verdict: say('any.test.quoted', { condition: asCode(text.replace(/\s+/g, ' ')), truth }) };
    const sides = text.replaceAll('->', '.').split(/\s*(?:[=!]=|[<>]=?)\s*/).map((side) => operands.find((operand) => operand.text.replaceAll('->', '.') === side));
    const [left, right] = sides;
    if (left && right && sides.length === 2) return say('any.test.compared', { ...blanks, left: this.code(left.value), right: this.code(right.value) });
    const isOwnOperand = left && sides.length === 1 && typeof this.recording.values.table[left.value] === 'boolean';
    return operands.length && !isOwnOperand ? say('any.test.where', { ...blanks, operands: this.tellOperands(operands) }) : say('any.test.bare', blanks);
  }

  /** @param {Operand[]} operands */
  tellOperands(operands) {
    const most = operands.length > 1 ? TOLD_LENGTH / 2 : TOLD_LENGTH;
    return operands.slice(0, TOLD_OPERANDS).map(({ text, value }) => say('any.operand', { name: asCode(text), value: this.code(value, most) })).join(say('any.between-operands'));
  }

  /** A line that changes nothing that is recorded: what it says, and the values that it had to work with. @param {Step} step */
  tellLine({ line, event }) {
    const text = (this.lines[line - 1] ?? '').trim();
    const name = /^(?:async\s+)?def\s+([^\s(]+)/.exec(text)?.[1];
    if (name) return say('any.defines', { line, name: asCode(name) });
    const blanks = { line, code: asCode(clipped(text.replace(/\s*[;{:]$/, '') || text, QUOTED_LENGTH)) };
    const operands = operandsOf(text.replace(/(["'#]|\/\/).*/, ''), this.recording, event);
    return operands.length ? say('any.line-where', { ...blanks, operands: this.tellOperands(operands) }) : say('any.line', blanks);
  }

  /** What a step has changed, and printed. @param {Step} step */
  deeds({ call, since, event }) {
    const { recording } = this;
    const [before, now] = [since, event].map((when) => [...recording.variablesOf(call, when), ...recording.sharedAt(call, when)]);
    // A variable that is given another list, as by a loop, has had no item of its list assigned.
    return [...this.changes(before, now, !recording.followsTest(event)), ...this.prints(since, event)];
  }

  /** What a whole call has changed for its caller, and printed. @param {Call} call */
  effects(call) {
    const { recording } = this;
    const given = recording.argumentsOf(call);
    const isGiven = (/** @type {Binding} */ now) => now.object !== NONE && given.some(({ variable, object }) => variable === now.variable && object === now.object);
    const end = Math.min(call.end, recording.length - 1);
    const [before, now] = [call.start, end].map((when) => [...recording.variablesOf(call, when).filter(isGiven), ...recording.sharedAt(call, when)]);
    return [...this.changes(before, now, true), ...this.prints(call.start, end)];
  }

  /** @type {(before: Binding[], now: Binding[], mayAssignParts: boolean) => string[]} */
  changes(before, now, mayAssignParts) {
    const changed = now.filter(({ variable, value }) => value !== valueAmong(before, variable));
    const told = [...new Set(changed.map((binding) => {
      const old = before.find(({ variable, object }) => variable === binding.variable && object === binding.object);
      const isSameObject = old && old.object !== NONE && mayAssignParts;
      const { verb, name, value } = this.recording.values.difference(binding.name, binding.value, isSameObject ? old.value : NONE);
      return say(`any.deed.${verb}`, { name: asCode(name), value: this.code(value) });
    }))];
    if (told.length > TOLD_CHANGES) told.splice(TOLD_CHANGES, Infinity, say('any.deed.more'));
    return told;
  }

  /** @param {number} since @param {number} event */
  prints(since, event) {
    const { recording } = this;
    const printed = recording.output.slice(recording.printedBy(since), recording.printedBy(event));
    const text = clipped(printed.trim().slice(0, 10 * TOLD_LENGTH).replace(/\s*\n\s*/g, ' ⏎ '), TOLD_LENGTH);
    return printed ? [text ? say('any.deed.prints', { text: asCode(text) }) : say('any.deed.prints-blank')] : [];
  }

  /** @param {Step} step */
  tellEnd({ line }) {
    const { ending, cut, call, answer, changed } = this.recording.json;
    const isCutShort = cut && !ending.kind.startsWith('endless');
    const message = asCode(clipped((ending.message ?? '').replace(/\s+/g, ' '), 160));
    const blanks = { call: asCode(clipped(call ?? '', QUOTED_LENGTH)), name: asCode(changed ?? ''), value: asCode(clipped(answer ?? '', TOLD_ANSWER)) };
    const outcome = answer === null ? '' : say(changed ? 'any.result-changed' : 'any.result', blanks);
    return inTurn(say(`any.end.${isCutShort ? 'cut' : ending.kind}`, { line: ending.line ?? line, message }), outcome);
  }
}

/** @param {string} sentence */
const capitalised = (sentence) => sentence[0].toUpperCase() + sentence.slice(1);
