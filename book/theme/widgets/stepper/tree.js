// The tree of calls as it grows, with their results on the way back up. A click on a call, or an arrow
// key, goes there. It follows the running call, until the reader zooms or pans over the whole of it.

import { button, icon, onKey, part } from '../kit/controls.js';
import { html } from '../kit/html.js';
import { Scene } from '../kit/scene.js';
import { ARROWS } from '../kit/squares.js';
import { clipped } from '../kit/values.js';
import { grouped, say } from '../kit/words.js';
import { LONGEST_TAG } from './labels.js';
import { pane } from './pane.js';
import { Camera, onGestures, ZOOM } from './tree-camera.js';
import { Growth, layOutNear, layOutWhole } from './tree-layout.js';
import { drawEdge, drawMark, drawOutline, drawPictureNode, drawResult, drawTagNode, LETTER } from './tree-nodes.js';
/** @import { ICONS } from '../kit/controls.js' */
/** @import { Call } from '../kit/recording.js' */
/** @import { Point } from '../kit/scene.js' */
/** @import { Branch, Step } from '../kit/steps.js' */
/** @import { View } from './board.js' */
/** @import { Show } from './stepper.js' */
/** @import { TreeLayout } from './tree-layout.js' */
/** @import { Mark, TreeNode } from './tree-nodes.js' */

/** In characters: the longest tag that has its function's name in it. */
const LONGEST_NAMED = 8;

/** Under this scale a tag cannot be read, and the tree is drawn in outline. */
const LEGIBLE = 0.6;

export class TreeView {
  /** @type {Branch | undefined} */
  current = undefined;
  room = { width: 0, height: 0, top: 0, pitch: 0, levels: 0, slot: 0 };
  /** @type {Point} */
  size = [0, 0];
  isNamed = false;
  /** @type {Map<Call, Mark>} */
  marks = new Map();
  /** @type {Camera | null} */
  camera = null;
  /** What was last drawn. @type {{ show: Show, step: Step, growth: Growth, outline: TreeNode[] } | undefined} */
  drawn;

  /** @param {(at: number) => void} go @param {string} name The key of its heading. */
  constructor(go, name) {
    this.scene = new Scene({ role: 'group', tabindex: 0, 'aria-label': say('tree.label') });
    this.element = this.scene.element;
    onGestures(this.element, { zoom: (times, about) => this.zoom(times, about), pan: (by) => this.pan(by), reset: () => this.follow() });
    this.element.addEventListener('click', (event) => {
      const { target } = event;
      const at = target instanceof SVGElement && target.dataset.step ? Number(target.dataset.step) : this.nearest(event)?.first;
      if (at !== undefined) go(at);
    });
    onKey(this.element, (key) => {
      const branch = this.current && neighbour(this.current, key);
      if (branch) go(branch.first);
      return key in ARROWS;
    });
    this.whole = tool('whole', 'tree', () => (this.camera ? this.follow() : this.zoom(0)));
    this.zooms = [tool('zoom-out', 'minus', () => this.zoom(1 / ZOOM)), tool('zoom-in', 'plus', () => this.zoom(ZOOM)), this.whole];
    this.tools = part('tree-tools', ...this.zooms);
    this.legend = html('code', { class: 'tree-legend', translate: 'no' });
    this.pane = pane('tree', this.element, name);
    this.pane.firstElementChild?.append(this.legend);
    this.pane.append(this.tools);
  }

  /** @param {Show} show @param {{ width: number, height: number, top: number, row: number }} space `row` is the pitch to keep to, if any. */
  layOut({ steps, guide, view }, { width, height, top, row }) {
    const pictured = Boolean(view?.picturesCalls);
    const stride = Math.ceil(steps.branches.length / 200);
    const sample = steps.branches.filter(({ depth }, at) => depth > 0 && (at % stride === 0 || at === steps.branches.length - 1));
    const least = pictured ? 46 : !guide.rows && sample.some(({ call }) => guide.resultOf(call)) ? 36 : 30;
    const pitch = Math.max(least, row || Math.min(56, Math.floor(height / steps.levels)));
    const levels = Math.min(steps.levels, guide.rows || Math.max(3, Math.floor(height / pitch)));

    const longest = (/** @type {boolean} */ isNamed) => Math.max(3, ...sample.map(({ call }) => guide.label(call, isNamed).length));
    const { leaves } = new Growth(steps, Infinity);
    const hasRoom = (longest(true) <= LONGEST_NAMED && width > 400) || leaves * (longest(true) + 2) * LETTER < width;
    this.isNamed = (hasRoom && !view) || new Set(sample.map(({ call }) => call.routine)).size > 1;
    const side = Math.max(28, Math.min(pitch - 14, Math.floor(width / leaves) - 16));
    const tag = tagWidth(longest(this.isNamed));
    this.size = pictured ? [side, side] : [tag, Math.min(20, Math.round(pitch * 0.52))];
    // A picture has its number on its left, which the layout must leave room for.
    const slot = this.size[0] + (pictured ? 16 : 4);
    const isSmall = leaves * slot <= width && levels === steps.levels;
    this.room = { width, height: Math.max(top + levels * pitch, isSmall || guide.rows ? 0 : height), top, pitch, levels, slot };
    this.legend.textContent = pictured ? '' : guide.legend();
    for (const zoom of this.zooms) zoom.hidden = isSmall;
    if (this.drawn?.show.steps !== steps || isSmall) this.camera = null;
    if (this.camera) Object.assign(this.camera, { pane: [width, this.room.height], cell: [slot, pitch] }).pan([0, 0]);
  }

  /** The camera, which starts on the current call. */
  look() {
    const { room, drawn, current } = this;
    if (this.camera || !drawn || !current) return this.camera;
    this.camera = new Camera([room.width, room.height], [room.slot, room.pitch], drawn.growth.size);
    this.camera.reveal(drawn.growth.placeOf(current));
    return this.camera;
  }

  /** @param {number} times @param {Point} [about] As shares of the pane. Otherwise it is the current call, or the nearest point in sight. */
  zoom(times, about) {
    const camera = this.look();
    if (!camera || !this.drawn || !this.current) return;
    const call = camera.pixelsOf(this.drawn.growth.placeOf(this.current));
    camera.zoom(times, camera.pane.map((room, way) => (about ? about[way] * room : Math.max(0, Math.min(room, call[way])))));
    this.paint();
  }

  /** @param {Point} by As shares of the pane. */
  pan([across, down]) {
    if (this.whole.hidden && !this.camera) return;
    this.look()?.pan([across * this.room.width, down * this.room.height]);
    this.paint();
  }

  follow() {
    this.camera = null;
    this.paint();
  }

  /** In an outline, the call that is nearest to a click. @param {MouseEvent} click */
  nearest({ clientX, clientY }) {
    const { left, top, width } = this.element.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((pixels) => (pixels * this.room.width) / width);
    const away = (/** @type {TreeNode} */ { corner, size }) => Math.hypot(corner[0] + size[0] / 2 - x, corner[1] + size[1] / 2 - y);
    return this.drawn?.outline.filter((node) => away(node) < 20).sort((a, b) => away(a) - away(b))[0]?.branch;
  }

  /** @param {Show} show @param {Step} step @param {boolean} showsAhead */
  draw(show, step, showsAhead) {
    const { steps } = show;
    const growth = new Growth(steps, showsAhead ? Infinity : step.at);
    const running = steps.branchOf(step.call);
    let current = running ?? steps.latestAt(step.at) ?? growth.roots[0];
    while (!running && current?.parent) current = current.parent;
    if (this.camera) {
      this.camera.tree = growth.size;
      if (current && step.at !== this.drawn?.step.at) this.camera.reveal(growth.placeOf(current));
    }
    this.current = current;
    this.drawn = { show, step, growth, outline: [] };
    this.paint();
  }

  paint() {
    const { scene, camera, room, drawn, current } = this;
    if (!drawn) return;
    const { show, growth } = drawn;
    const least = Math.min(...(camera?.scales ?? [1]));
    const scale = least < LEGIBLE ? 1 : least;
    const nodes = this.nodes(drawn, !current ? new Map() : camera ? layOutWhole(growth, current, camera, scale) : layOutNear(growth, current, room));
    drawn.outline = least < LEGIBLE ? [...nodes.values()] : [];
    if (least >= LEGIBLE) this.drawNodes(show, drawn.step, nodes);
    else {
      drawOutline(scene, nodes, camera?.pitch ?? []);
      const node = current && nodes.get(current);
      if (node) drawTagNode(scene, { ...node, folded: false }, show.guide.label(node.branch.call, this.isNamed));
    }
    for (const [call, mark] of this.marks) drawMark(scene, nodes.get(/** @type {Branch} */ (show.steps.tree.get(call))), mark);
    this.whole.setAttribute('aria-pressed', String(Boolean(camera)));
    this.element.classList.toggle('roams', Boolean(camera));
    scene.paint(room.width / scale, room.height / scale);
  }

  /** @param {{ show: Show, step: Step, growth: Growth }} drawn @param {TreeLayout} layout */
  nodes({ show: { steps, guide, view }, step: { at, call }, growth }, layout) {
    const running = steps.branchOf(call);
    const shift = view?.picturesCalls ? 6 : 0;
    /** @type {Map<Branch, TreeNode>} */
    const nodes = new Map();
    for (const [branch, { x, y, folded }] of layout) {
      const state = branch === running ? 'runs' : at < branch.first ? 'ahead' : at < branch.last ? 'waits' : 'done';
      const hasGoal = state !== 'ahead' && Boolean(view?.hasGoal(branch, at));
      const times = (state !== 'ahead' && guide.repeatOf(branch.call)?.times) || 1;
      /** A root has its row to itself. @type {Point} */
      const size = branch.parent || shift ? this.size : [Math.max(this.size[0], tagWidth(guide.label(branch.call, this.isNamed).length)), this.size[1]];
      /** @type {Point} */
      const corner = [x + shift - size[0] / 2, Math.round(y - size[1] / 2)];
      nodes.set(branch, { branch, state, hasGoal, isGoal: hasGoal && growth.childrenOf(branch).length === 0, times, folded, corner, size });
    }
    return nodes;
  }

  /** @param {Show} show @param {Step} step @param {Map<Branch, TreeNode>} nodes */
  drawNodes(show, step, nodes) {
    const { scene } = this;
    const { guide, view } = show;
    for (const node of nodes.values()) {
      const parent = node.branch.parent && nodes.get(node.branch.parent);
      if (parent) drawEdge(scene, ...ends(view, parent, node), node.state);
      else if (node.branch.parent && !this.camera) {
        const above = say('any.more-above', { calls: grouped(node.branch.level) });
        scene.text('tiny faint end', [node.corner[0] - 36, node.corner[1] + 8], above);
      }
    }
    for (const node of nodes.values()) {
      const picture = () => view?.drawCall(scene, node, step.at);
      if (view?.picturesCalls) drawPictureNode(scene, node, picture);
      else drawTagNode(scene, node, node.state === 'ahead' ? '' : guide.label(node.branch.call, this.isNamed));
      if (!view?.picturesCalls && node.state !== 'ahead') picture();
    }
    this.drawResults(show, step, nodes);
    for (const { branch, corner, size } of [...nodes.values()].sort((a, b) => a.branch.first - b.branch.first)) {
      const area = { x: corner[0] - 2, y: corner[1] - 5, width: size[0] + 4, height: size[1] + 10 };
      scene.add('rect', { class: 'hit', role: 'button', 'aria-label': guide.describe(branch), 'data-step': branch.first, ...area });
    }
  }

  /** A result sets out from its call, reaches the caller at the next step, and then stays on the edge. @type {(show: Show, step: Step, nodes: Map<Branch, TreeNode>) => void} */
  drawResults({ view, guide }, { at }, nodes) {
    const most = Math.max(5, Math.floor(this.size[0] / LETTER));
    for (const node of nodes.values()) {
      const { branch, corner, size } = node;
      const isMoving = at <= branch.last + 1;
      const text = at < branch.last || (guide.rows && !isMoving) ? '' : clipped(guide.resultOf(branch.call), isMoving || !branch.parent ? LONGEST_TAG : most);
      if (!text) continue;
      const parent = branch.parent && nodes.get(branch.parent);
      /** @type {Point} */
      let centre = [corner[0] + size[0] / 2, corner[1] - 7];
      if (!parent) centre = [corner[0] + size[0] + 8 + (text.length * LETTER) / 2, corner[1] + size[1] - 7];
      else if (at === branch.last + 1) centre = [ends(view, parent, node)[0][0], parent.corner[1] + size[1] + 6];
      drawResult(this.scene, branch, text, centre, isMoving);
    }
  }
}

/** @param {number} letters */
const tagWidth = (letters) => Math.ceil(Math.min(letters, LONGEST_TAG) * LETTER) + 6;

/** A small button in the tree's corner. @type {(key: string, picture: keyof typeof ICONS, act: () => void) => HTMLElement} */
export function tool(key, picture, act) {
  const element = button('', null, act);
  element.append(icon(picture));
  element.classList.add('quiet');
  element.title = say(`tree.${key}`);
  return element;
}

/** Where the edge to a call begins and ends. @type {(view: View | null, parent: TreeNode, child: TreeNode) => [Point, Point]} */
const ends = (view, parent, { branch, corner, size }) => [
  [parent.corner[0] + (view?.fork(branch) ?? 0.5) * parent.size[0], parent.corner[1] + size[1]],
  [corner[0] + size[0] / 2, corner[1]],
];

/** The call that an arrow key leads to. @type {(branch: Branch, key: string) => Branch | null | undefined} */
function neighbour(branch, key) {
  const [down, right] = ARROWS[key] ?? [0, 0];
  if (down) return down > 0 ? branch.children[0] : branch.parent;
  const siblings = branch.parent?.children ?? [];
  return right ? siblings[siblings.indexOf(branch) + right] : null;
}
