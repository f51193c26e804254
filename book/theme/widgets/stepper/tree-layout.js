// Which calls of the tree are shown, and where.

import { upTo } from '../kit/data.js';
/** @import { Point } from '../kit/scene.js' */
/** @import { Branch, Steps } from '../kit/steps.js' */
/** @import { Camera } from './tree-camera.js' */

/** @typedef {Map<Branch, { x: number, y: number, folded: boolean }>} TreeLayout The middle of each call. */

/** In pixels. Calls that are closer than this could not be told apart. */
const FINEST = 3;

/** The tree of the calls that have begun by a step. Room kept for the others would give them away. */
export class Growth {
  /** Of the calls that may have more to come. @type {Map<Branch, number>} */
  growing = new Map();

  /** @param {Steps} steps @param {number} at Infinity, for the whole tree. */
  constructor(steps, at) {
    this.at = at;
    this.roots = steps.roots.filter(({ first }) => first <= at);
    for (let branch = at < Infinity && steps.latestAt(at); branch; branch = branch.parent ?? undefined) {
      this.growing.set(branch, this.leavesAmong(branch.children.filter(({ first }) => first <= at)));
    }
    this.leaves = this.leavesAmong(this.roots);
    /** @type {Point} */
    this.size = [this.leaves, steps.levels];
  }

  /** @param {Branch} branch */
  childrenOf(branch) {
    return this.growing.has(branch) ? branch.children.filter(({ first }) => first <= this.at) : branch.children;
  }

  /** @param {Branch} branch */
  leavesOf(branch) {
    return this.growing.get(branch) ?? branch.leaves;
  }

  /** @param {Branch[]} branches */
  leavesAmong(branches) {
    return branches.reduce((sum, branch) => sum + this.leavesOf(branch), 0) || 1;
  }

  /** The middle of a call, in leaves across and levels down. @param {Branch} branch @returns {Point} */
  placeOf(branch) {
    return [branch.leavesBefore + this.leavesOf(branch) / 2, branch.level + 0.5];
  }
}

/**
 * What a camera sees of the whole tree, so that the cost is the pane's and not the run's.
 * @type {(growth: Growth, current: Branch, camera: Camera, scale: number) => TreeLayout}
 */
export function layOutWhole(growth, current, camera, scale) {
  /** @type {TreeLayout} */
  const layout = new Map();
  const { pane: [width, height], pitch: [across, down], corner } = camera;
  // Of levels that lie too close, only some show their twigs.
  const stride = Math.ceil(FINEST / down);
  const leadsOn = (/** @type {Branch} */ { first, last }) => first <= current.first && current.first <= last;
  for (const rows = [growth.roots]; rows.length > 0;) {
    const row = rows.pop() ?? [];
    let previous = -Infinity;
    for (const branch of row) {
      const place = growth.placeOf(branch);
      const [x, y, reach] = [(place[0] - corner[0]) * across, (place[1] - corner[1]) * down, (growth.leavesOf(branch) * across) / 2];
      // An edge may lead to a call that is out of sight, but not to each of a crowd.
      const isSeen = x + reach > 0 && x - reach < width;
      const isLost = x - previous < FINEST / 3 || (branch.level % stride > 0 && 2 * reach < FINEST);
      if (!leadsOn(branch) && (isLost || (!isSeen && row.length > 20))) continue;
      previous = x;
      const children = growth.childrenOf(branch);
      const opens = isSeen && y < height && (2 * reach >= FINEST || leadsOn(branch));
      // A call slides along its subtree, to stay in sight for as long as that does.
      const slack = reach - across / 2;
      const slid = Math.max(x - slack, Math.min(x + slack, Math.max(across / 2, Math.min(width - across / 2, x))));
      if (y > -down) layout.set(branch, { x: slid / scale, y: y / scale, folded: !opens && children.length > 0 });
      if (opens) rows.push(children);
    }
  }
  return layout;
}

/**
 * A tree that fits is shown whole. Of a larger one, we show the path to the
 * current call, each call on it among its folded siblings, down to the first
 * subtree that does fit. So nothing moves until the search leaves that subtree.
 * @param {Growth} growth
 * @param {Branch} current
 * @param {{ width: number, top: number, pitch: number, levels: number, slot: number }} room `slot` is the least width that a call needs.
 * @returns {TreeLayout}
 */
export function layOutNear(growth, current, { width, top, pitch: down, levels, slot }) {
  /** @type {TreeLayout} */
  const layout = new Map();
  const from = Math.max(0, Math.min(current.level + 2 - levels, growth.size[1] - levels));
  const childrenOf = (/** @type {Branch} */ branch) => (branch.level + 1 < from + levels ? growth.childrenOf(branch) : []);
  /** @type {(branch: Branch, x: number, isOpen: boolean) => void} */
  const place = (branch, x, isOpen) => {
    layout.set(branch, { x, y: top + (branch.level - from + 0.5) * down, folded: !isOpen && growth.childrenOf(branch).length > 0 });
  };

  /** Even places for some calls, as nearly under `x` as the edges allow. @param {number} count @param {number} x */
  const placesUnder = (count, x) => {
    const pitch = Math.min(width / count, slot * 1.7);
    const left = Math.max(0, Math.min(width - count * pitch, x - (count * pitch) / 2));
    return upTo(count).map((at) => Math.round(left + (at + 0.5) * pitch));
  };

  /** @type {(branch: Branch, leaves: number[]) => number} */
  const placeWhole = (branch, leaves) => {
    const xs = childrenOf(branch).map((child) => placeWhole(child, leaves));
    const x = xs.length ? Math.round((xs[0] + xs[xs.length - 1]) / 2) : leaves.splice(0, growth.leavesOf(branch))[0];
    place(branch, x, xs.length > 0);
    return x;
  };

  const path = [current];
  while (path[0].parent && path[0].level > from) path.unshift(path[0].parent);
  for (const [at, branch] of path.entries()) {
    const x = layout.get(branch)?.x ?? Math.round(width / 2);
    const fits = growth.leavesOf(branch) * slot <= width;
    if (fits) placeWhole(branch, placesUnder(growth.leavesOf(branch), x));
    place(branch, x, true);
    if (fits) break;
    // Of too many siblings, those are shown that share a page with the one on the path.
    const most = Math.max(1, Math.floor(width / (slot - 4)));
    const first = Math.floor(Math.max(0, branch.children.indexOf(path[at + 1])) / most) * most;
    const shown = childrenOf(branch).slice(first, first + most);
    placesUnder(shown.length, x).forEach((childX, index) => place(shown[index], childX, false));
  }
  return layout;
}
