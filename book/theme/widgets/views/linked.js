// Data that is a tree: records that hold records. A child that is absent is a dot, since it too may get a call.

import { stackOf } from '../kit/recording.js';
import { NONE } from '../kit/values.js';
import { listed, say } from '../kit/words.js';
import { drawResult, LETTER } from '../stepper/tree-nodes.js';
import { fieldsOf } from '../tour/example-guide.js';
import { AnyView } from './any.js';
/** @import { Call } from '../kit/recording.js' */
/** @import { Point } from '../kit/scene.js' */
/** @import { Step, Steps } from '../kit/steps.js' */
/** @import { View } from '../stepper/board.js' */
/** @import { Drawn } from './any.js' */

/**
 * @typedef {object} Linked
 * @property {number} id Its value. Equal subtrees have the same.
 * @property {string} label Empty for one that is absent.
 * @property {Linked[]} children
 * @property {number} level
 * @property {number} x From the left, in pixels before they are scaled.
 * @property {Call[]} calls Those that were given it.
 */

/** What fits across a phone. */
const WIDEST_LINKED = 300;

export class LinkedView extends AnyView {
  name = 'view-tree';
  /** Parents before their children. @type {Linked[]} */
  nodes = [];
  /** @type {Map<Call, Linked>} */
  given = new Map();
  /** The width that the leaves need. */
  breadth = 0;
  pitch = 0;
  /** With no room to stand side by side, the nodes have a line each. */
  isOutline = false;

  /** @param {Steps} steps @param {Drawn} drawn */
  constructor(steps, drawn) {
    super(steps, drawn);
    const root = this.grow(this.history(drawn.of[0] ?? drawn.at[0])[0], 0);
    this.isWide = this.breadth <= WIDEST_LINKED;
    for (const { call, parent } of steps.branches) {
      const id = this.own(drawn.at[0], call, call.start);
      const above = parent && this.given.get(parent.call);
      const alike = (above ? [...above.children, above] : [root]).filter((node) => node.id === id);
      const node = alike.find(({ calls }) => !calls.some(({ caller }) => caller === call.caller)) ?? alike[0];
      node?.calls.push(call);
      if (node) this.given.set(call, node);
    }
  }

  /** @type {(id: number, level: number) => Linked} */
  grow(id, level) {
    const { values } = this;
    const { plain, linked } = fieldsOf(values, id);
    const label = plain.map((value) => this.bare(value)).join(' ');
    /** @type {Linked} */
    const node = { id, label, children: [], level, x: 0, calls: [] };
    this.nodes.push(node);
    const from = this.breadth;
    node.children = linked.map((child) => this.grow(child, level + 1));
    this.breadth = Math.max(this.breadth, from + nodeWidth(node) + 6);
    node.x = (from + this.breadth) / 2;
    return node;
  }

  /** @type {View['layOut']} */
  layOut(width, height) {
    this.isOutline = this.breadth > width;
    const rows = this.isOutline ? this.nodes.length : 1 + Math.max(...this.nodes.map(({ level }) => level));
    this.pitch = Math.max(this.isOutline ? 18 : 28, Math.min(this.isOutline ? 26 : 52, Math.floor(height / rows)));
    const reach = Math.max(...this.nodes.map((node) => node.level * 14 + nodeWidth(node)));
    return this.resize(Math.ceil(this.isOutline ? reach + 30 : Math.min(width, this.breadth * 2.2)), rows * this.pitch);
  }

  /** @param {Linked} node @returns {Point} */
  centre(node) {
    if (this.isOutline) return [2 + node.level * 14 + nodeWidth(node) / 2, (this.nodes.indexOf(node) + 0.5) * this.pitch];
    return [(node.x * this.size[0]) / this.breadth, (node.level + 0.5) * this.pitch];
  }

  /** @param {Step} step */
  draw({ call, event }) {
    const { scene } = this;
    const path = stackOf(call).flatMap((frame) => this.given.get(frame) ?? []);
    const here = path[path.length - 1];
    const half = Math.min(10, this.pitch / 2 - 1);
    for (const node of this.nodes) {
      const [[x, y], width] = [this.centre(node), nodeWidth(node)];
      for (const child of node.children) {
        const [[toX, toY], look] = [this.centre(child), path.includes(child) ? 'try' : 'thin faint'];
        if (this.isOutline) scene.line(look, [x - width / 2 + 6, y + half], [x - width / 2 + 6, toY], [toX - nodeWidth(child) / 2, toY]);
        else scene.line(look, [x, y + half], [toX, toY - (child.label ? half : 3)]);
      }
      const done = node.calls.filter(({ end }) => end <= event).pop();
      const look = node === here ? 'solid try' : path.includes(node) ? 'box try' : done ? 'box column' : 'box faint';
      if (!node.label) {
        scene.circle(look, [x, y], node === here ? 5 : 3);
        continue;
      }
      scene.rect(`bit ${look}`, [x - width / 2, y - half], [width, 2 * half]);
      scene.text(`tiny mono ${node === here ? 'bold inverse' : ''}`, [x, y], node.label);
      if (!done || done.result === NONE || this.values.container(done.result)) continue;
      const result = this.values.text(done.result, 6);
      if (this.isOutline) scene.text('tiny mono bold column start', [x + width / 2 + 4, y], result);
      else drawResult(scene, { first: done.start }, result, [x, y - half - 5], false);
    }
    const name = (/** @type {Linked} */ { id, label }) => label || this.bare(id);
    const parents = this.nodes.filter(({ children }) => children.some(({ label }) => label));
    this.paint([
      ...parents.map((node) => say('view.children', { node: node.label, children: listed(node.children.map(name)) })),
      here ? say('view.descent', { nodes: listed(path.map(name)) }) : '',
    ]);
  }
}

/** @param {Linked} node */
const nodeWidth = ({ label }) => (label ? Math.max(22, label.length * LETTER + 8) : 6);
