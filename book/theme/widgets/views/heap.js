// The nodes that a program can reach at a step, each once, and the variables that point at them.

import { NONE } from '../kit/values.js';
import { framesOf } from './part.js';
import { keysOf } from './subject.js';
/** @import { Call } from '../kit/recording.js' */
/** @import { Values } from '../kit/values.js' */
/** @import { Moment, Run } from './run.js' */

/**
 * @typedef {object} Link
 * @property {string} slot Its field, and its key if the field holds several links.
 * @property {string} key What the source calls it among those, if that is more than its place.
 * @property {number} to A node, or NOWHERE, or UNSEEN.
 * @property {boolean} isBack Whether it leads back up, as `prev` and `parent` do.
 *
 * @typedef {{ id: number, value: number, label: string, note: string, links: Link[] }} HeapNode
 * @typedef {{ name: string, to: number, call: Call | null }} Pointer
 * @typedef {{ nodes: Map<number, HeapNode>, pointers: Pointer[] }} Heap
 */

/** Where a link leads if it is null. */
export const NOWHERE = -1;

/** Where it leads if the Recording does not say. */
export const UNSEEN = -2;

const BACK_LINK = /^_*(prev|pre$|prior|back|parent|father|fa$)/i;

/** Of a deep stack, the variables of this many of the newest frames are drawn. */
const NEWEST_FRAMES = 30;

export class Heaps {
  /** By the value of its record. @type {Map<number, HeapNode>} */
  read = new Map();

  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    const { values } = run;
    /** The fields that link at some time, as `kind field`. A null in any other is no link. @type {Set<string>} */
    this.linking = new Set();
    values.table.forEach((value, id) => {
      if (value?.[0] !== 'r' || value[1] === 'Some' || !values.isNode(id)) return;
      for (let at = 2; at + 1 < value.length; at += 2) if (values.isNode(value[at + 1])) this.linking.add(`${values.kind(id)} ${value[at]}`);
    });
    /** Whether a trie's children are numbered from `a`. */
    this.isLettered = /-\s*(ord\()?b?['"]a['"]/.test(run.recording.json.source);
  }

  /** @param {number} value A node's record. */
  node(value) {
    const { values } = this.run;
    let node = this.read.get(value);
    if (node) return node;
    const { items = [], node: id = NONE } = values.container(value) ?? {};
    const [kind, name] = [values.kind(value), values.nameOf(value)];
    const isFlag = (/** @type {number} */ it) => typeof values.table[it] === 'boolean';
    /** @type {Link[]} */
    const links = [];
    let [note, isNamed] = ['', false];
    for (const { key: field, value: wrapped } of items) {
      const held = values.unwrapped(wrapped);
      const isBack = BACK_LINK.test(field);
      const inner = values.isNode(held) ? null : values.container(held);
      if (this.linking.has(`${kind} ${field}`) || (values.isNothing(held) && /^_*(left|right|next)$/.test(field))) {
        links.push({ slot: field, key: '', to: targetOf(values, held), isBack });
      } else if (inner) {
        const keys = keysOf(values, held);
        inner.items.forEach((item, at) => {
          if (!values.isNode(item.value)) return;
          const key = inner.tag === 'm' ? keys[at] : inner.items.length === 26 && this.isLettered ? String.fromCharCode(97 + at) : '';
          links.push({ slot: `${field}[${key || at}]`, key, to: targetOf(values, item.value), isBack });
        });
      } else if (isFlag(held)) note ||= values.table[held] ? '✓' : '';
      else if (held === name && !isNamed) isNamed = true;
      else if (!values.isNothing(held)) note ||= values.tag(held);
    }
    node = { id, value, label: name === NONE || isFlag(name) ? '' : values.tag(name), note, links };
    if (this.read.size > 20000) this.read.clear();
    this.read.set(value, node);
    return node;
  }

  /** @param {Moment} moment @returns {Heap} */
  at(moment) {
    const { run } = this;
    const { values } = run;
    /** @type {Heap} */
    const heap = { nodes: new Map(), pointers: [] };
    const walked = new Set();
    /** @param {number} value */
    const walk = (value) => {
      const container = values.container(value);
      if (!container || walked.has(value)) return;
      walked.add(value);
      if (container.node !== undefined && values.isNode(value)) {
        // A value stops at some depth, and another frame's may go on from there.
        const known = heap.nodes.get(container.node);
        if (!known || known.links.some(({ to }) => to === UNSEEN)) heap.nodes.set(container.node, this.node(value));
      }
      for (const item of container.items) walk(item.value);
    };
    const frames = framesOf(moment, Infinity);
    const kept = [...frames.slice(0, NEWEST_FRAMES), ...frames.slice(NEWEST_FRAMES).slice(-4), { call: null }];
    for (const { call } of kept) {
      for (const { label, value } of run.held(call, moment.event)) {
        walk(value);
        if (values.isNode(value)) heap.pointers.push({ name: label, to: targetOf(values, value), call });
      }
    }
    // A result that is on its way, as in `Node(f(left), f(right))`, is in no variable.
    kept.forEach(({ call }, at) => {
      if (call && call.end <= moment.event) walk(call.result);
      const waitsOn = at ? frames[at - 1]?.call?.callerLine : undefined;
      const children = (call && run.steps.tree.get(call)?.children) || [];
      for (const { call: child } of children.length > 8 ? [] : children) {
        if (child.end <= moment.event && (child.callerLine === waitsOn || child.end >= moment.event - 1)) walk(child.result);
      }
    });
    return heap;
  }
}

/** @type {(values: Values, id: number) => number} */
export const targetOf = (values, id) => (values.isNothing(id) ? NOWHERE : values.isNode(id) ? (values.nodeOf(values.unwrapped(id)) ?? UNSEEN) : UNSEEN);
