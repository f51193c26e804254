// A chessboard in a scene, and the array that stands for it.

import { allSquares, squaresOf, upTo } from './data.js';
import { Scene } from './scene.js';
/** @import { Square } from './data.js' */
/** @import { Point } from './scene.js' */

/** Room for the numbers of the rows and columns. */
export const MARGIN = 18;

export class Board {
  /**
   * Draws the empty board.
   * @param {Scene} scene
   * @param {number} n
   * @param {number} cell The side of a square.
   * @param {Point} [corner]
   */
  constructor(scene, n, cell, corner = [MARGIN, MARGIN]) {
    this.scene = scene;
    this.n = n;
    this.cell = cell;
    this.left = corner[0];
    this.top = corner[1];
    this.right = this.left + n * cell;
    this.bottom = this.top + n * cell;
    scene.rect('light', corner, [n * cell, n * cell]);
    const dark = allSquares(n)
      .filter(([row, col]) => (row + col) % 2 === 1)
      .map(([row, col]) => `M${this.left + col * cell} ${this.top + row * cell}h${cell}v${cell}h${-cell}z`);
    scene.add('path', { class: 'dark', d: dark.join('') });
  }

  /** @param {number} [first] The number of the first row and column. */
  numbered(first = 0) {
    for (const at of upTo(this.n)) {
      const [x, y] = this.centre([at, at]);
      this.scene.text('small faint', [x, this.top - 10], first + at);
      this.scene.text('small faint', [this.left - 10, y], first + at);
    }
    return this;
  }

  /** @param {Square} square @returns {Point} */
  centre([row, col]) {
    return [this.left + (col + 0.5) * this.cell, this.top + (row + 0.5) * this.cell];
  }

  /** @param {Square} square @param {string} tone @param {number} [length] How many squares of the row. */
  tint([row, col], tone, length = 1) {
    const { cell } = this;
    this.scene.rect(`tint ${tone}`, [this.left + col * cell, this.top + row * cell], [length * cell, cell]);
  }

  /** Marks the row that is being filled. @param {number} row */
  band(row) {
    this.tint([row, 0], 'try pale', this.n);
    this.scene.rect('stroke try', [this.left, this.top + row * this.cell], [this.n * this.cell, this.cell]);
  }

  /** @param {Square} square @param {string} classes */
  ring(square, classes) {
    this.scene.circle(`stroke ${classes}`, this.centre(square), this.cell * 0.46);
  }

  /** @param {Square} square @param {string} classes */
  cross(square, classes) {
    this.scene.cross(classes, this.centre(square), this.cell * (this.cell < 16 ? 0.26 : 0.15));
  }

  /** @param {Square} square @param {string} tone @param {number} [share] Its radius, in squares. */
  dot(square, tone, share = 0.13) {
    this.scene.circle(`solid ${tone}`, this.centre(square), this.cell * share);
  }

  /** @param {Square} from @param {Square} to @param {string} classes */
  line(from, to, classes) {
    this.scene.line(classes, this.centre(from), this.centre(to));
  }

  /** @param {Square} from @param {Square} to @param {string} [classes] */
  attack(from, to, classes = '') {
    this.tint(from, 'conflict');
    this.tint(to, 'conflict');
    this.line(from, to, `attack thick conflict ${classes}`);
  }

  /** @param {Square} square @param {string} tone @param {string} [key] */
  queen(square, tone, key) {
    this.scene.queen(tone, this.centre(square), this.cell * 0.86, key);
  }

  /**
   * The array under the board, and where it ends. Slots from `filled` on are leftovers.
   * @param {number[]} columns
   * @param {number} filled
   * @param {string} newest The tone of the last slot in use.
   */
  array(columns, filled, newest) {
    const { scene, cell } = this;
    const [top, height] = [this.bottom + 8, Math.min(cell, 28)];
    columns.forEach((value, slot) => {
      const x = this.left + slot * cell;
      const tone = slot >= filled ? 'leftover faint dashed' : `bold ${slot === filled - 1 ? newest : ''}`;
      scene.rect(`box ${tone}`, [x + 1, top], [cell - 2, height]);
      scene.text(`slot mono ${tone}`, [x + cell / 2, top + height / 2], value);
      scene.text('small faint mono', [x + cell / 2, top + height + 10], cell < 26 ? slot : `[${slot}]`);
    });
    return top + height + 18;
  }
}

/** A board too small for crowns. @param {number[]} columns */
export function thumbnail(columns) {
  const scene = new Scene();
  const board = new Board(scene, columns.length, 10, [0, 0]);
  for (const square of squaresOf(columns)) board.dot(square, '', 0.44);
  scene.paint(board.right, board.bottom);
  return scene.element;
}
