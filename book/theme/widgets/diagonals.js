// Two queens to move about, with their distances and the numbers of their diagonals.

import { Caption, checkbox, labelled, part, sizeMenu } from './kit/controls.js';
import { allSquares, lineBetween, sameSquare, upTo } from './kit/data.js';
import { html } from './kit/html.js';
import { LiveBoard, onBoard } from './kit/squares.js';
import { listed, say, write } from './kit/words.js';
/** @import { Board } from './kit/board.js' */
/** @import { Line, Square } from './kit/data.js' */
/** @import { Point, Scene } from './kit/scene.js' */
/** @import { Widget } from './mount.js' */

/** @type {{ formula: string, line: Line, of: (square: Square) => number, side: number }[]} */
const DIAGONAL_NUMBERS = [
  { formula: 'row - col', line: 'falling', of: ([row, col]) => row - col, side: -1 },
  { formula: 'row + col', line: 'rising', of: ([row, col]) => row + col, side: 1 },
];

/** @type {Square[]} */
const FIRST_PAIR = [
  [2, 1],
  [3, 0],
];

/** On a larger board, two numbers and a queen do not fit in a square. */
const DIAGONAL_SIZES = [4, 5, 6];

const QUEEN_NAMES = ['A', 'B'];

/** @type {Widget} */
export async function diagonalsWidget(live, _, memory) {
  /** @type {{n: number, queens: Square[], held: number, lines: string[]}} */
  const start = memory.saved ?? { n: DIAGONAL_SIZES[0], queens: FIRST_PAIR, held: 1, lines: ['falling', 'rising'] };
  // `held` is the queen who goes where the reader next presses.
  let { n, held } = start;
  let queens = [...onBoard(start.queens, n)];
  const shown = new Set(DIAGONAL_NUMBERS.filter(({ line }) => start.lines.includes(line)));

  const whoIsOn = (/** @type {Square} */ square) => queens.findIndex((queen) => sameSquare(queen, square));
  /** @param {Square} square */
  function press(square) {
    if (whoIsOn(square) >= 0) held = whoIsOn(square);
    else queens[held] = square;
    draw();
  }

  const board = new LiveBoard(press, { grab: press, move: (square) => whoIsOn(square) < 0 && press(square) });
  const caption = new Caption();
  const table = html('table', { class: 'diagonals-table' });
  const advice = html('p', { class: 'widget-note' });

  function draw() {
    const picture = board.begin(n);
    const size = n > 5 ? 12 : 14;
    const labels = [...shown].flatMap(({ line, of, side }) => allSquares(n).map((square) => {
      const [x, y] = picture.centre(square);
      const isHers = of(square) === of(queens[held]);
      /** @type {Box} */
      const box = {
        middle: [x + side * picture.cell * 0.24, y - picture.cell * 0.33],
        reach: [String(of(square)).length * size * 0.3 + 4, size / 2 + 4],
      };
      return { classes: `mono ${n > 5 ? 'small' : ''} ${line} ${isHers ? 'bold underlined' : ''}`, value: of(square), box };
    }));
    drawDistances(picture, queens, labels.map(({ box }) => box));
    for (const { classes, value, box } of labels) picture.scene.text(classes, box.middle, value);
    queens.forEach((queen, who) => {
      const [x, y] = picture.centre(queen);
      const { cell, scene } = picture;
      scene.queen(who === held ? 'try' : '', [x, y + cell * 0.13], cell * 0.72, `queen ${who}`);
      const style = `transform: translate(${x}px, ${y + cell * 0.2}px); font-size: ${cell * 0.19}px`;
      scene.add('text', { class: 'bold inverse glides', style }, { key: `name ${who}`, text: QUEEN_NAMES[who] });
    });
    board.paint(queens, (square) => {
      const numbers = [...shown].map(({ formula, of }) => `${formula} = ${of(square)}`);
      return listed([QUEEN_NAMES[whoIsOn(square)], ...numbers].filter(Boolean));
    });
    table.replaceChildren(...distanceTable(queens));
    write(advice, say('diagonals.advice', { held: QUEEN_NAMES[held], other: QUEEN_NAMES[1 - held] }));
    const [a, b] = queens;
    const line = lineBetween(a, b);
    const [rows, cols] = distancesOf(queens);
    const value = DIAGONAL_NUMBERS.find((number) => number.line === line)?.of(a) ?? '';
    caption.show(say(`diagonals.${line ?? 'apart'}`, { rows, cols, value }), line ? 'conflict' : 'safe');
  }

  const size = sizeMenu(DIAGONAL_SIZES, n, (chosen) => {
    n = chosen;
    if (queens.flat().some((index) => index >= n)) queens = [...FIRST_PAIR];
    draw();
  });
  const switches = DIAGONAL_NUMBERS.map((number) => {
    const box = checkbox(say(`diagonals.show-${number.line}`), shown.has(number), (on) => {
      if (on) shown.add(number);
      else shown.delete(number);
      draw();
    });
    box.style.color = `var(--${number.line})`;
    return box;
  });
  const options = part('widget-options', ...switches, labelled(say('board.size'), size));
  const side = part('widget-side', caption.element, table, advice, options);
  live.append(part('widget-pair', board.element, side));
  draw();
  memory.keep(() => ({ n, queens, held, lines: [...shown].map(({ line }) => line) }));
}

/** How many rows apart two queens are, and how many columns. @param {Square[]} queens */
const distancesOf = ([a, b]) => [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];

/** @typedef {{middle: Point, reach: Point}} Box The room that a number needs, each way from its middle. */

/**
 * A straight line, with a gap wherever it would strike through a number.
 * @type {(scene: Scene, classes: string, from: Point, to: Point, boxes: Box[]) => void}
 */
function lineAround(scene, classes, from, to, boxes) {
  const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]));
  const points = upTo(steps + 1).map((step) => from.map((start, axis) => start + ((to[axis] - start) * step) / steps));
  const clear = points.map((point) =>
    boxes.every(({ middle, reach }) => point.some((value, axis) => Math.abs(value - middle[axis]) > reach[axis])));
  const strokes = points.map((point, at) => {
    if (!clear[at] || clear[at - 1] === clear[at + 1]) return '';
    return clear[at - 1] ? `L${point}` : clear[at + 1] ? `M${point}` : '';
  });
  scene.add('path', { class: `stroke ${classes}`, d: strokes.join('') });
}

/**
 * The way from one queen to the other, down a column and along a row.
 * @type {(board: Board, queens: Square[], numbers: Box[]) => void}
 */
function drawDistances(board, queens, numbers) {
  const [a, b] = queens;
  /** @type {Square} */
  const corner = [b[0], a[1]];
  const line = lineBetween(a, b);
  if (line) {
    for (const square of allSquares(board.n)) {
      if (sameSquare(square, a) || lineBetween(a, square) === line) board.tint(square, `pale ${line === 'row' ? 'faint' : line}`);
    }
    lineAround(board.scene, 'attack thick conflict', board.centre(a), board.centre(b), numbers);
  }
  distancesOf(queens).forEach((distance, leg) => {
    if (distance === 0) return;
    const [from, to] = [board.centre(queens[leg]), board.centre(corner)];
    /** @type {Point} */
    const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    lineAround(board.scene, 'dashed', from, to, numbers);
    board.scene.circle('solid', middle, Math.min(10, board.cell * 0.15));
    board.scene.text('small bold inverse', middle, distance);
  });
}

/** @param {Square[]} queens */
function distanceTable(queens) {
  const columns = [
    { formula: 'row', line: '', of: (/** @type {Square} */ square) => square[0] },
    { formula: 'col', line: '', of: (/** @type {Square} */ square) => square[1] },
    ...DIAGONAL_NUMBERS,
  ];
  /** @type {(name: string, values: (string | number)[]) => HTMLElement} */
  const row = (name, values) =>
    html('tr', {}, html('th', { scope: 'row' }, name), ...values.map((value) => html('td', {}, String(value))));
  const heads = columns.map(({ formula, line }) => html('th', { scope: 'col', 'data-tone': line }, formula));
  const matches = DIAGONAL_NUMBERS.map(({ of }) => say(of(queens[0]) === of(queens[1]) ? 'diagonals.same' : 'diagonals.differ'));
  return [
    html('thead', {}, html('tr', {}, html('td', {}), ...heads)),
    html('tbody', {}, ...queens.map((queen, who) => row(QUEEN_NAMES[who], columns.map(({ of }) => of(queen))))),
    html('tfoot', {}, row(say('diagonals.distance'), [...distancesOf(queens), ...matches])),
  ];
}
