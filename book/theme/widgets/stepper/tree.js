// The tree of calls as it grows, with their results on the way back up.
// A click on a call, or an arrow key, goes there.

import { onKey } from '../kit/controls.js';
import { Scene } from '../kit/scene.js';
import { ARROWS } from '../kit/squares.js';
import { NONE } from '../kit/values.js';
import { grouped, say } from '../kit/words.js';
import { layOutTree } from './tree-layout.js';
import { drawMark, drawPictureNode, drawResult, drawTagNode, LETTER } from './tree-nodes.js';
/** @import { Point } from '../kit/scene.js' */
/** @import { Call } from '../kit/recording.js' */
/** @import { Branch, Step } from '../kit/steps.js' */
/** @import { View } from './board.js' */
/** @import { Show } from './stepper.js' */
/** @import { Mark, TreeNode } from './tree-nodes.js' */

/** In characters: the longest tag that has its function's name in it, and the longest of all. */
const [LONGEST_NAMED, LONGEST_TAG] = [8, 16];

export class TreeView {
  /** @type {Branch | undefined} */
  current = undefined;
  room = { width: 0, top: 0, pitch: 0, levels: 0 };
  /** @type {Point} */
  size = [0, 0];
  isNamed = false;
  /** @type {Map<Call, Mark>} */
  marks = new Map();

  /** @param {(at: number) => void} go */
  constructor(go) {
    this.scene = new Scene({ role: 'group', tabindex: 0, 'aria-label': say('tree.label') });
    this.element = this.scene.element;
    this.element.addEventListener('click', ({ target }) => {
      if (target instanceof SVGElement && target.dataset.step) go(Number(target.dataset.step));
    });
    onKey(this.element, (key) => {
      const branch = this.current && neighbour(this.current, key);
      if (branch) go(branch.first);
      return key in ARROWS;
    });
  }

  /** @param {Show} show @param {{ width: number, height: number, top: number, row: number }} space `row` is the pitch to keep to, if any. */
  layOut({ steps, guide, view }, { width, height, top, row }) {
    const pictured = Boolean(view?.picturesCalls);
    const hasResults = steps.branches.some(({ call }) => call.result !== NONE);
    const least = pictured ? 46 : hasResults && !guide.rows ? 36 : 30;
    const pitch = Math.max(least, row || Math.min(56, Math.floor(height / steps.levels)));
    this.room = { width, top, pitch, levels: Math.min(steps.levels, guide.rows || Math.max(3, Math.floor(height / pitch))) };

    const stride = Math.ceil(steps.branches.length / 200);
    const sample = steps.branches.filter(({ depth }, at) => depth > 0 && (at % stride === 0 || at === steps.branches.length - 1));
    const longest = (/** @type {boolean} */ isNamed) => Math.max(3, ...sample.map(({ call }) => guide.label(call, isNamed).length));
    const leaves = steps.branches[0]?.leaves ?? 1;
    const hasRoom = longest(true) <= LONGEST_NAMED || leaves * (longest(true) + 2) * LETTER < width;
    this.isNamed = (hasRoom && !view) || new Set(sample.map(({ call }) => call.routine)).size > 1;
    const side = Math.max(28, Math.min(pitch - 14, Math.floor(width / leaves) - 16));
    const tag = Math.ceil(Math.min(longest(this.isNamed), LONGEST_TAG) * LETTER) + 6;
    this.size = pictured ? [side, side] : [tag, Math.min(20, Math.round(pitch * 0.52))];
  }

  /** @param {Show} show @param {Step} step @param {boolean} showsAhead */
  draw(show, step, showsAhead) {
    const { scene } = this;
    const { steps, guide, view } = show;
    const { width, top, pitch, levels } = this.room;
    const nodes = this.nodes(show, step, showsAhead);
    for (const node of nodes.values()) {
      const parent = node.branch.parent && nodes.get(node.branch.parent);
      if (parent) drawEdge(scene, ...ends(view, parent, node), node.state);
      else if (node.branch.parent) {
        const above = say('any.more-above', { calls: grouped(node.branch.level) });
        scene.text('tiny faint end', [node.corner[0] - 36, node.corner[1] + 8], above);
      }
    }
    for (const node of nodes.values()) {
      const picture = () => view?.drawCall(scene, node, step.at);
      if (view?.picturesCalls) drawPictureNode(scene, node, picture);
      else drawTagNode(scene, node, guide.label(node.branch.call, this.isNamed));
      if (!view?.picturesCalls && node.state !== 'ahead') picture();
    }
    this.drawResults(show, step, nodes);
    for (const node of nodes.values()) drawMark(scene, node, this.marks.get(node.branch.call));
    for (const { branch, corner, size } of [...nodes.values()].sort((a, b) => a.branch.first - b.branch.first)) {
      const area = { x: corner[0] - 2, y: corner[1] - 5, width: size[0] + 4, height: size[1] + 10 };
      scene.add('rect', { class: 'hit', role: 'button', 'aria-label': guide.describe(branch), 'data-step': branch.first, ...area });
    }
    scene.paint(width, top + (steps.branches.length ? levels : 1) * pitch);
  }

  /** @param {Show} show @param {Step} step @param {boolean} showsAhead */
  nodes({ steps, view }, { at, call }, showsAhead) {
    const { size } = this;
    const { width, top, pitch, levels } = this.room;
    const running = steps.branchOf(call);
    let current = running ?? steps.latestAt(at) ?? steps.branches[0];
    while (!running && current?.parent) current = current.parent;
    this.current = current;
    /** @type {Map<Branch, TreeNode>} */
    const nodes = new Map();
    if (!current) return nodes;
    const from = Math.max(0, Math.min(current.level + 2 - levels, steps.levels - levels));
    // A picture has its number on its left, which the layout must leave room for.
    const [shift, gap] = view?.picturesCalls ? [6, 16] : [0, 4];
    for (const [branch, { x, folded }] of layOutTree(current, { width, slot: size[0] + gap, from, to: from + levels })) {
      const state = branch === running ? 'runs' : at < branch.first ? 'ahead' : at < branch.last ? 'waits' : 'done';
      if (state === 'ahead' && !showsAhead) continue;
      const hasGoal = state !== 'ahead' && Boolean(view?.hasGoal(branch, at));
      /** @type {Point} */
      const corner = [x + shift - size[0] / 2, Math.round(top + (branch.level - from) * pitch + (pitch - size[1]) / 2)];
      nodes.set(branch, { branch, state, hasGoal, isGoal: hasGoal && branch.children.length === 0, folded, corner, size });
    }
    return nodes;
  }

  /** A result sets out from its call, reaches the caller at the next step, and then stays on the edge. @type {(show: Show, step: Step, nodes: Map<Branch, TreeNode>) => void} */
  drawResults({ steps, view, guide }, { at }, nodes) {
    const most = Math.max(5, Math.floor(this.size[0] / LETTER));
    for (const node of nodes.values()) {
      const { branch, corner, size } = node;
      const isMoving = at <= branch.last + 1;
      if (branch.call.result === NONE || at < branch.last || (guide.rows && !isMoving)) continue;
      const parent = branch.parent && nodes.get(branch.parent);
      const text = steps.recording.values.text(branch.call.result, isMoving ? LONGEST_TAG : most);
      /** @type {Point} */
      let centre = [corner[0] + size[0] / 2, corner[1] - 7];
      if (!parent) centre = [corner[0] + size[0] + 8 + (text.length * LETTER) / 2, corner[1] + size[1] - 7];
      else if (at === branch.last + 1) centre = [ends(view, parent, node)[0][0], parent.corner[1] + size[1] + 6];
      drawResult(this.scene, branch, text, centre, isMoving);
    }
  }
}

/** Where the edge to a call begins and ends. @type {(view: View | null, parent: TreeNode, child: TreeNode) => [Point, Point]} */
const ends = (view, parent, { branch, corner, size }) => [
  [parent.corner[0] + (view?.fork(branch) ?? 0.5) * size[0], parent.corner[1] + size[1]],
  [corner[0] + size[0] / 2, corner[1]],
];

/** @type {(scene: Scene, from: Point, to: Point, state: TreeNode['state']) => void} */
function drawEdge(scene, [x, y], [toX, toY], state) {
  const look = { ahead: 'thin faint dashed ghost', done: 'thin faint', waits: 'try', runs: 'try' }[state];
  const d = `M${x} ${y}C${x} ${y + (toY - y) * 0.7} ${toX} ${y + (toY - y) * 0.3} ${toX} ${toY}`;
  scene.add('path', { class: `stroke ${look}`, d });
}

/** The call that an arrow key leads to. @type {(branch: Branch, key: string) => Branch | null | undefined} */
function neighbour(branch, key) {
  const [down, right] = ARROWS[key] ?? [0, 0];
  if (down) return down > 0 ? branch.children[0] : branch.parent;
  const siblings = branch.parent?.children ?? [];
  return right ? siblings[siblings.indexOf(branch) + right] : null;
}
