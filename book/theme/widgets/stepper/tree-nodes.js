// One call of the tree: a picture by the view where there is room, and otherwise a tag.

/** @import { Point, Scene } from '../kit/scene.js' */
/** @import { Branch } from '../kit/steps.js' */

/**
 * @typedef {object} TreeNode
 * @property {Branch} branch
 * @property {'ahead' | 'runs' | 'waits' | 'done'} state
 * @property {boolean} hasGoal Whether it has met a goal, such as a solution, at or under it.
 * @property {boolean} isGoal
 * @property {number} times How many calls have had its arguments, with itself.
 * @property {boolean} folded Whether its subtree is hidden.
 * @property {Point} corner
 * @property {Point} size
 */

/** @typedef {'asked' | 'right' | 'wrong'} Mark What the reader is asked of a call, or has said. */

/** The width of a character of a tag. */
export const LETTER = 6.6;

/** @param {TreeNode} node */
function outlineOf({ state, isGoal, times }) {
  if (state === 'ahead') return 'thin faint dashed ghost';
  if (times > 1 && state !== 'runs') return state === 'done' ? 'thin falling' : 'falling';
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
  const { state, corner, size, isGoal, times } = node;
  const middle = corner[0] + size[0] / 2;
  const filled = state === 'runs' || isGoal;
  scene.rect(`bit ${filled ? 'solid' : state === 'ahead' ? 'stroke' : 'box'} ${outlineOf(node)}`, corner, size);
  if (state === 'ahead') return;
  const look = filled ? 'bold inverse' : `${state === 'waits' ? 'bold' : ''} ${times > 1 ? 'falling' : state === 'done' ? 'faint' : ''}`;
  scene.text(`tiny mono ${look}`, [middle, corner[1] + size[1] / 2], shortened(label, Math.floor((size[0] - 4) / LETTER)));
  // Long counts on every call would run into one another.
  if (times > 1 && (times < 100 || state === 'runs')) scene.text('times bold end falling', [corner[0] + size[0] + 1, corner[1] + size[1] + 6], `×${times}`);
  if (isGoal) drawTick(scene, [middle, corner[1] + size[1] + 6]);
  if (node.folded) drawFold(scene, node);
}

/** Paths differ at their ends, so it is the middle that goes. @type {(label: string, most: number) => string} */
function shortened(label, most) {
  const letters = [...label];
  if (letters.length > most) letters.splice(most >> 1, letters.length - most + 1, '…');
  return letters.join('');
}

/** @type {(from: Point, to: Point) => string} */
export const edgeBetween = ([x, y], [toX, toY]) => `M${x} ${y}C${x} ${y + (toY - y) * 0.7} ${toX} ${y + (toY - y) * 0.3} ${toX} ${toY}`;

/** @type {(scene: Scene, from: Point, to: Point, state: TreeNode['state']) => void} */
export function drawEdge(scene, from, to, state) {
  const look = { ahead: 'thin faint dashed ghost', done: 'thin faint', waits: 'try', runs: 'try' }[state];
  scene.add('path', { class: `stroke ${look}`, d: edgeBetween(from, to) });
}

/** A tree that is too large for tags: a line to each call, and one down a subtree that is too narrow to open. @type {(scene: Scene, nodes: Map<Branch, TreeNode>, pitch: number[]) => void} */
export function drawOutline(scene, nodes, [, down]) {
  const paths = { 'thin faint unmade': '', 'thin faint': '', 'thin falling': '', try: '' };
  const middleOf = (/** @type {TreeNode} */ { corner, size }) => `${Math.round(corner[0] + size[0] / 2)} ${Math.round(corner[1] + size[1] / 2)}`;
  for (const node of nodes.values()) {
    const { branch, state, times, folded } = node;
    const look = state === 'ahead' ? 'thin faint unmade' : state !== 'done' ? 'try' : times > 1 ? 'thin falling' : 'thin faint';
    const [from, to] = [middleOf((branch.parent && nodes.get(branch.parent)) || node), middleOf(node)];
    if (from !== to || folded) paths[look] += `M${from}L${to}${folded ? `v${Math.round(branch.height * down)}` : ''}`;
  }
  for (const [look, d] of Object.entries(paths)) scene.add('path', { class: `stroke ${look}`, d }, { key: look });
}

/** @type {(scene: Scene, node: TreeNode | undefined, mark: Mark) => void} */
export function drawMark(scene, node, mark) {
  if (!node) return;
  const { corner: [x, y], size } = node;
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
