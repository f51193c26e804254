// One call of the tree: a picture by the view where there is room, and otherwise a tag.

import { clipped } from '../kit/values.js';
/** @import { Point, Scene } from '../kit/scene.js' */
/** @import { Branch } from '../kit/steps.js' */

/**
 * @typedef {object} TreeNode
 * @property {Branch} branch
 * @property {'ahead' | 'runs' | 'waits' | 'done'} state
 * @property {boolean} hasGoal Whether it has met a goal, such as a solution, at or under it.
 * @property {boolean} isGoal
 * @property {boolean} folded Whether its subtree is hidden.
 * @property {Point} corner
 * @property {Point} size
 */

/** @typedef {'asked' | 'right' | 'wrong'} Mark What the reader is asked of a call, or has said. */

/** The width of a character of a tag. */
export const LETTER = 6.6;

/** @param {TreeNode} node */
function outlineOf({ state, isGoal }) {
  if (state === 'ahead') return 'thin faint dashed ghost';
  return isGoal ? 'safe' : { runs: 'try', waits: '', done: 'thin faint' }[state];
}

/** @type {(scene: Scene, node: TreeNode, picture: () => void) => void} */
export function drawPictureNode(scene, node, picture) {
  const { branch, state, corner, size } = node;
  const [x, y] = corner;
  const outline = outlineOf(node);
  if (state === 'runs') scene.rect(`tint halo ${outline}`, [x - 5, y - 5], [size[0] + 10, size[1] + 10]);
  if (state !== 'ahead') {
    picture();
    const look = `tiny end ${state === 'done' ? '' : 'bold'} ${outline.replace('thin', '')}`;
    scene.text(look, [x - (state === 'runs' ? 6 : 3), y + 6], branch.call.number || '');
    if (node.isGoal) drawTick(scene, [x - 10, y + size[1] - 7]);
    if (node.folded) drawFold(scene, node);
  }
  scene.rect(`stroke ${outline}`, corner, size);
}

/** @type {(scene: Scene, node: TreeNode, label: string) => void} */
export function drawTagNode(scene, node, label) {
  const { state, corner, size, isGoal } = node;
  const middle = corner[0] + size[0] / 2;
  const filled = state === 'runs' || isGoal;
  scene.rect(`bit ${filled ? 'solid' : state === 'ahead' ? 'stroke' : 'box'} ${outlineOf(node)}`, corner, size);
  if (state === 'ahead') return;
  const look = filled ? 'bold inverse' : state === 'waits' ? 'bold' : 'faint';
  scene.text(`tiny mono ${look}`, [middle, corner[1] + size[1] / 2], clipped(label, Math.floor((size[0] - 4) / LETTER)));
  if (isGoal) drawTick(scene, [middle, corner[1] + size[1] + 6]);
  if (node.folded) drawFold(scene, node);
}

/** @type {(scene: Scene, node: TreeNode, mark: Mark | undefined) => void} */
export function drawMark(scene, { corner: [x, y], size }, mark) {
  if (!mark) return;
  const tone = { asked: 'column', right: 'safe', wrong: 'conflict' }[mark];
  scene.rect(`stroke bit mark-${mark} ${tone}`, [x - 2, y - 2], [size[0] + 4, size[1] + 4]);
  scene.circle(`solid ${tone}`, [x - 1, y - 2], 6.5);
  scene.text('tiny bold inverse', [x - 1, y - 2], { asked: '?', right: '✓', wrong: '✗' }[mark]);
}

/** @type {(scene: Scene, node: TreeNode) => void} */
function drawFold(scene, { corner, size, hasGoal }) {
  const d = `M${corner[0] + size[0] / 2} ${corner[1] + size[1]}l9 7h-18z`;
  scene.add('path', { class: hasGoal ? 'solid safe' : 'stroke thin faint', d });
}

/**
 * The value that a call gives back. It keeps its key, and so is seen to travel.
 * @type {(scene: Scene, branch: { first: number }, text: string, centre: Point, isMoving: boolean) => void}
 */
export function drawResult(scene, { first }, text, [x, y], isMoving) {
  const [width, style] = [text.length * LETTER + 6, `transform: translate(${x}px, ${y}px)`];
  const pill = { class: `result glides ${isMoving ? 'solid column' : 'paper'}`, x: -width / 2, y: -6.5, width, height: 13, style };
  scene.add('rect', pill, { key: `result ${first}` });
  scene.add('text', { class: `tiny mono bold glides ${isMoving ? 'inverse' : 'column'}`, style }, { key: `result ${first} text`, text });
}

/** @type {(scene: Scene, centre: Point) => void} */
const drawTick = (scene, [x, y]) => scene.line('safe', [x - 3.5, y], [x - 1, y + 3], [x + 3.5, y - 3.5]);
