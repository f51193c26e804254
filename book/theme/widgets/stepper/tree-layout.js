// Which calls of the tree are shown, and where.

import { upTo } from '../kit/data.js';
/** @import { Branch } from '../kit/steps.js' */

/** @typedef {Map<Branch, { x: number, folded: boolean }>} TreeLayout */

/**
 * A tree that fits is shown whole. Of a larger one, we show the path to the
 * current call, each call on it among its folded siblings, down to the first
 * subtree that does fit. So nothing moves until the search leaves that subtree.
 * @param {Branch} current
 * @param {{ width: number, slot: number, from: number, to: number }} room `slot` is the least
 *   width that a call needs. The levels on show are those from `from` up to `to`.
 * @returns {TreeLayout}
 */
export function layOutTree(current, { width, slot, from, to }) {
  /** @type {TreeLayout} */
  const layout = new Map();
  const childrenOf = (/** @type {Branch} */ { level, children }) => (level + 1 < to ? children : []);

  /** Even places for some calls, as nearly under `x` as the edges allow. @param {number} count @param {number} x */
  const placesUnder = (count, x) => {
    const pitch = Math.min(width / count, slot * 1.7);
    const left = Math.max(0, Math.min(width - count * pitch, x - (count * pitch) / 2));
    return upTo(count).map((at) => Math.round(left + (at + 0.5) * pitch));
  };

  /** @type {(branch: Branch, leaves: number[]) => number} */
  const placeWhole = (branch, leaves) => {
    const xs = childrenOf(branch).map((child) => placeWhole(child, leaves));
    const x = xs.length ? Math.round((xs[0] + xs[xs.length - 1]) / 2) : leaves.splice(0, branch.leaves)[0];
    layout.set(branch, { x, folded: xs.length < branch.children.length });
    return x;
  };

  const path = [current];
  while (path[0].parent && path[0].level > from) path.unshift(path[0].parent);
  for (const [at, branch] of path.entries()) {
    const x = layout.get(branch)?.x ?? Math.round(width / 2);
    const fits = branch.leaves * slot <= width;
    if (fits) placeWhole(branch, placesUnder(branch.leaves, x));
    layout.set(branch, { x, folded: false });
    if (fits) break;
    // Of too many siblings, those are shown that share a page with the one on the path.
    const most = Math.max(1, Math.floor(width / (slot - 4)));
    const first = Math.floor(Math.max(0, branch.children.indexOf(path[at + 1])) / most) * most;
    const shown = childrenOf(branch).slice(first, first + most);
    placesUnder(shown.length, x).forEach((childX, index) => {
      layout.set(shown[index], { x: childX, folded: shown[index].children.length > 0 });
    });
  }
  return layout;
}
