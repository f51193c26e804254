// The board of a verdict.

/** The width of a figure, which fits a phone. */
const FIGURE_WIDTH = 324;

/**
 * @param {Wire.Drawing} evidence
 * @param {Widgets} kit
 */
export function drawBoard(evidence, kit) {
  const { n, attack } = evidence;
  /** @type {(squares?: Widgets.Square[]) => Widgets.Square[]} */
  const onBoard = (squares = []) => squares.filter((square) => square.every((at) => at >= 0 && at < n));
  const queens = onBoard(evidence.queens);
  const [a, b] = onBoard(attack?.queens);
  const marked = onBoard([...(attack?.queens ?? []), ...evidence.marked]);
  const clash = attack && b && { a, b, line: attack.line };

  // A large board is wider than a figure, so that its numbers do not touch.
  const cell = Math.max(18, Math.min(36, Math.floor((FIGURE_WIDTH - kit.MARGIN) / n)));
  const description = kit.tellBoard(n, queens) + (clash ? kit.tellAttack(clash) : '');
  const scene = new kit.Scene({ role: 'img', 'aria-label': description.trim() });
  const board = new kit.Board(scene, n, cell).numbered();
  for (const square of onBoard(evidence.blocked)) board.cross(square, 'thick faint');
  for (const square of marked) board.tint(square, 'conflict');
  if (clash) board.attack(a, b);
  for (const square of queens) board.queen(square, marked.some((other) => `${other}` === `${square}`) ? 'conflict' : '');
  scene.paint(board.right, board.bottom);
  return Queens.element('div', { class: 'verdict-board', style: `max-width: ${board.right}px` }, scene.element);
}
