// A memo is a table in which the calls of a recursion write their results. A hit is a call
// that reads its result there, and makes no further call.

import { countUpTo, EVENT } from '../kit/recording.js';
import { NONE } from '../kit/values.js';
/** @import { Call } from '../kit/recording.js' */
/** @import { Moment } from './run.js' */
/** @import { Use } from './source.js' */
/** @import { Item, Subject } from './subject.js' */

export class Memo {
  /** By key, the events at which it was read for a hit. @type {Map<string, number[]>} */
  hits = new Map();
  /** @type {Map<Call, { key: string, event: number }>} */
  byCall = new Map();
  /** @type {number[]} */
  events = [];

  /** @param {Subject} subject @param {Item} item @param {string | undefined} blank What a slot holds until it is filled. */
  constructor(subject, item, blank) {
    this.blank = blank;
    const { run } = subject;
    const reads = subject.uses.filter(({ kind }) => kind === 'read');
    for (const { call, children } of run.steps.branches) {
      if (children.length || !call.routine.recursive || call.result === NONE) continue;
      const result = run.values.tag(call.result);
      // Only a read on the line that returns, or on the test just before it, gives the result.
      for (let event = Math.max(call.start, call.end - 3); event < call.end && !this.byCall.has(call); event += 1) {
        const [kind, line] = run.recording.event(event);
        const use = kind === EVENT.line && run.recording.callAt(event) === call && reads.find((it) => it.line === line);
        const key = use ? run.keyOf(use, { call, event }) : undefined;
        if (key === undefined || result === blank || item(subject.at({ call, event: call.start })?.value ?? NONE, key) !== result) continue;
        this.byCall.set(call, { key, event });
        if (!this.hits.has(key)) this.hits.set(key, []);
        this.hits.get(key)?.push(event + 1);
        this.events.push(event + 1);
      }
    }
  }

  /** The key that the newest call has just found. @param {Moment} moment */
  hitAt({ call, event }) {
    const hit = call && this.byCall.get(call);
    return hit && hit.event < event ? hit.key : undefined;
  }

  /** @param {string} key @param {number} event */
  hitsOn(key, event) {
    return countUpTo(this.hits.get(key) ?? [], event);
  }
}

/** Null, if no call returns what it has just written there. @type {(subject: Subject, item: Item) => Memo | null} */
export function memoIn(subject, item) {
  const { run } = subject;
  const writes = subject.uses.filter(({ kind, routine }) => kind === 'write' && routine.recursive);
  /** @type {(call: Call, use: Use) => { before: string | undefined }[]} */
  const filledBy = (call, use) => {
    const key = use.routine === call.routine ? run.keyOf(use, { call, event: call.end }) : undefined;
    const [before, after] = [call.start, call.end].map((event) => (key === undefined ? undefined : item(subject.at({ call, event })?.value ?? NONE, key)));
    return after !== before && after === run.values.tag(call.result) ? [{ before }] : [];
  };
  const workers = run.calls.filter((call) => call.result !== NONE && run.steps.tree.get(call)?.children.length).slice(0, 60);
  const filled = workers.flatMap((call) => writes.flatMap((use) => filledBy(call, use)).slice(0, 1));
  // A search that marks a square `true` and returns `true` has written down no result.
  const isResult = filled.length * 2 > workers.filter((call) => writes.some((use) => use.routine === call.routine)).length;
  const isFlag = filled.every(({ before }) => run.values.truths.includes(before ?? ''));
  return isResult && !isFlag ? new Memo(subject, item, filled[0].before) : null;
}
