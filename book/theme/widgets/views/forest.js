// Where nodes go. A forest gives each node at most one parent; every other link is drawn across it.
//
// One forest is made from all the links of a run, so that a node has its place before its
// neighbours exist, and keeps it when a list is turned round.

import { LETTER, widthOf } from './part.js';
/** @import { Point } from '../kit/scene.js' */
/** @import { Heap, HeapNode } from './heap.js' */

/**
 * @typedef {{ id: number, width: number, parent: Place | null, slot: string, children: Map<string, Place | null> }} Place
 *
 * @typedef {object} Layout Across is in pixels before they are stretched, and down is in levels.
 * @property {Map<number | string, Point>} at By node, and by `node slot` for an empty link.
 * @property {number} breadth
 * @property {number} levels
 */

/** The room between nodes, for an empty link, between trees, and for the arrow of a list. */
const [GAP, EMPTY, BETWEEN, ARROW] = [6, 12, 14, 20];

/** In characters. */
export const LONGEST_LABEL = 10;

/** @param {HeapNode} node */
export const nodeWidth = ({ label, note }) => Math.max(22, Math.min(LONGEST_LABEL, widthOf(label)) * LETTER + (note ? Math.min(4, widthOf(note)) * LETTER + 4 : 0) + 8);

export class Forest {
  /** In the order in which they were met. @type {Map<number, Place>} */
  places = new Map();
  /** @type {Map<string, Layout>} */
  layouts = new Map();

  /** The first link into a node is the one that places it. @param {Heap[]} heaps */
  constructor(heaps) {
    const seen = new Set();
    for (const { nodes } of heaps) {
      const fresh = [...nodes.values()].filter((node) => !seen.has(node.value));
      for (const node of fresh) {
        const place = this.places.get(node.id) ?? { id: node.id, width: 0, parent: null, slot: '', children: new Map() };
        this.places.set(node.id, place);
        place.width = Math.max(place.width, nodeWidth(node));
      }
      for (const node of fresh) {
        seen.add(node.value);
        const place = /** @type {Place} */ (this.places.get(node.id));
        for (const { slot, to, isBack } of node.links) {
          if (isBack || place.children.get(slot)) continue;
          const child = this.places.get(to);
          const isFree = child && !child.parent && rootOf(place) !== child;
          place.children.set(slot, isFree ? child : null);
          if (isFree) Object.assign(child, { parent: place, slot });
        }
      }
    }
  }

  /** @param {Heap} heap */
  has({ nodes }) {
    return [...nodes.keys()].every((id) => this.places.has(id));
  }

  /** Whether a link leads to the node that lies under it. @type {(from: number, slot: string, to: number) => boolean} */
  follows(from, slot, to) {
    return this.places.get(from)?.children.get(slot)?.id === to;
  }

  /** Whether a tree has the shape now that it has here. @param {Heap} heap */
  fits(heap) {
    const isTrue = (/** @type {HeapNode} */ { id, links }) => links.every(({ slot, to, isBack }) => isBack || !heap.nodes.has(to) || this.follows(id, slot, to));
    return this.has(heap) && [...heap.nodes.values()].every(isTrue);
  }

  /** Of the trees, or the lists, that have a node in the heap. @type {(heap: Heap, isList: boolean) => Layout} */
  layOut({ nodes }, isList) {
    const roots = [...new Set([...nodes.keys()].map((id) => rootOf(/** @type {Place} */ (this.places.get(id)))))].sort((a, b) => a.id - b.id);
    const key = roots.map(({ id }) => id).join();
    const layout = this.layouts.get(key) ?? (isList ? inRows(roots) : inLevels(roots));
    if (this.layouts.size > 200) this.layouts.clear();
    this.layouts.set(key, layout);
    return layout;
  }
}

/** @param {Place} place */
function rootOf(place) {
  let root = place;
  while (root.parent) root = root.parent;
  return root;
}

/** @param {Place[]} roots @returns {Layout} */
function inLevels(roots) {
  /** @type {Layout} */
  const layout = { at: new Map(), breadth: 0, levels: 1 };
  /** @type {(place: Place, level: number) => number} */
  const put = ({ id, width, children }, level) => {
    const from = layout.breadth;
    const slots = [...children].sort(([a], [b]) => (a.includes('[') && b.includes('[') ? a.localeCompare(b, 'en', { numeric: true }) : 0));
    const isLeaf = slots.every(([, child]) => !child);
    if (isLeaf) layout.breadth += Math.max(0, width + GAP - slots.length * EMPTY) / 2;
    const under = slots.map(([slot, child]) => {
      // An only child leans well to its own side.
      const room = isLeaf ? EMPTY : 1.5 * EMPTY;
      const x = child ? put(child, level + 1) : (layout.breadth += room) - room / 2;
      layout.at.set(`${id} ${slot}`, [x, level + 1]);
      return x;
    });
    layout.breadth = Math.max(layout.breadth, from + width + GAP);
    const middle = under.length ? (under[0] + under[under.length - 1]) / 2 : 0;
    const x = Math.max(from + (width + GAP) / 2, Math.min(middle, layout.breadth - (width + GAP) / 2));
    layout.at.set(id, [x, level]);
    layout.levels = Math.max(layout.levels, level + 1);
    return x;
  };
  roots.forEach((root, at) => {
    layout.breadth += at ? BETWEEN : 0;
    put(root, 0);
  });
  return layout;
}

/** A row for each list. Nodes that stand alone share one. @param {Place[]} roots @returns {Layout} */
function inRows(roots) {
  /** @type {Layout} */
  const layout = { at: new Map(), breadth: 0, levels: 0 };
  const next = (/** @type {Place} */ { children }) => [...children.values()].find(Boolean);
  const alone = roots.filter((root) => !next(root));
  for (const row of [...roots.filter(next).map((root) => [root]), ...(alone.length ? [alone] : [])]) {
    let x = 0;
    for (const root of row) {
      for (let /** @type {Place | null | undefined} */ place = root; place; place = next(place)) {
        layout.at.set(place.id, [x + place.width / 2, layout.levels]);
        x += place.width + ARROW;
      }
    }
    layout.breadth = Math.max(layout.breadth, x);
    layout.levels += 1;
  }
  return layout;
}
