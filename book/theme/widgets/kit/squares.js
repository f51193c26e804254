// A board whose squares can be pressed: by mouse, by touch, or with the arrow keys and Enter.

import { Board, MARGIN } from './board.js';
import { onKey, part } from './controls.js';
import { allSquares, sameSquare, upTo } from './data.js';
import { html } from './html.js';
import { Scene } from './scene.js';
import { listed, say, squareName } from './words.js';
/** @import { Square } from './data.js' */

const BOARD_SIDE = 320;

/** @type {Record<string, Square | undefined>} */
export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @typedef {object} Drag What becomes of a queen who is dragged.
 * @property {(square: Square) => void} grab Once she leaves her square, which this is given.
 * @property {(square: Square) => void} move For each square on her way.
 * @property {() => void} [drop]
 */

export class LiveBoard {
  /**
   * @param {(square: Square) => void} press
   * @param {Drag} [drag]
   */
  constructor(press, drag) {
    this.n = 0;
    this.press = press;
    this.scene = new Scene();
    /** @type {HTMLElement[]} */
    this.cells = [];
    this.grid = html('div', { class: 'widget-squares', role: 'grid', 'aria-label': say('board.label') });
    this.grid.style.inset = `${(100 * MARGIN) / (MARGIN + BOARD_SIDE)}% 0 0 ${(100 * MARGIN) / (MARGIN + BOARD_SIDE)}%`;
    this.element = part('widget-board', this.scene.element, this.grid);
    if (drag) this.allowDragging(drag);
  }

  /** Begins a new picture with the empty board. @param {number} n */
  begin(n) {
    if (n !== this.n) this.layOut(n);
    return new Board(this.scene, n, BOARD_SIDE / n).numbered();
  }

  /**
   * @param {Square[]} queens
   * @param {(square: Square) => string} [more] What else a screen reader should know of a square.
   */
  paint(queens, more = () => '') {
    this.scene.paint(MARGIN + BOARD_SIDE, MARGIN + BOARD_SIDE);
    allSquares(this.n).forEach((square, at) => {
      const hasQueen = queens.some((queen) => sameSquare(queen, square));
      const facts = [squareName(square), hasQueen ? say('board.queen') : '', more(square)];
      this.cells[at].setAttribute('aria-label', listed(facts.filter(Boolean)));
      this.cells[at].classList.toggle('has-queen', hasQueen);
    });
  }

  /** @param {number} n */
  layOut(n) {
    this.n = n;
    this.cells = allSquares(n).map((square, at) => {
      const cell = html('button', { type: 'button', tabindex: at ? '-1' : '0', 'data-square': square.join() });
      cell.addEventListener('click', () => this.press(square));
      cell.addEventListener('focus', () => this.cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1)));
      onKey(cell, (key) => {
        const arrow = ARROWS[key];
        if (arrow) this.cells[this.within(square[0] + arrow[0]) * n + this.within(square[1] + arrow[1])].focus();
        return Boolean(arrow);
      });
      return cell;
    });
    const cellsOf = (/** @type {number} */ row) =>
      this.cells.slice(row * n, (row + 1) * n).map((cell) => html('div', { role: 'gridcell' }, cell));
    this.grid.replaceChildren(...upTo(n).map((row) => html('div', { role: 'row' }, ...cellsOf(row))));
  }

  /** @param {number} index */
  within(index) {
    return Math.max(0, Math.min(this.n - 1, index));
  }

  /** @param {PointerEvent} event @returns {Square} */
  squareUnder({ clientX, clientY }) {
    const { left, top, width } = this.grid.getBoundingClientRect();
    const index = (/** @type {number} */ offset) => this.within(Math.floor((offset / width) * this.n));
    return [index(clientY - top), index(clientX - left)];
  }

  /** Only a queen's square holds on to a finger. From any other, the page scrolls. @param {Drag} drag */
  allowDragging(drag) {
    const { grid } = this;
    /** @type {Square | null} */
    let from = null;
    let hasMoved = false;
    grid.classList.add('allows-dragging');
    grid.addEventListener('pointerdown', (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      const onQueen = event.target instanceof Element && event.target.classList.contains('has-queen');
      [from, hasMoved] = [onQueen ? this.squareUnder(event) : null, false];
    });
    grid.addEventListener('pointermove', (event) => {
      if (!from || !event.isPrimary || !event.buttons) return;
      const to = this.squareUnder(event);
      if (sameSquare(from, to)) return;
      if (!hasMoved) drag.grab(from);
      grid.setPointerCapture(event.pointerId);
      [from, hasMoved] = [to, true];
      drag.move(to);
    });
    for (const end of /** @type {const} */ (['pointerup', 'pointercancel'])) {
      grid.addEventListener(end, (event) => {
        if (!event.isPrimary) return;
        if (from && hasMoved) drag.drop?.();
        from = null;
      });
    }
    // A short drag by a finger also counts as a tap. A click made with the keyboard has no `detail`.
    grid.addEventListener('click', (event) => hasMoved && event.detail > 0 && event.stopPropagation(), true);
  }
}

/**
 * Squares from a widget's memory. It throws unless they are all on the board.
 * @param {Square[]} squares
 * @param {number} n
 */
export function onBoard(squares, n) {
  const isIndex = (/** @type {number} */ index) => upTo(n).includes(index);
  if (!squares.every(([row, col]) => isIndex(row) && isIndex(col))) throw new RangeError(`off the ${n}×${n} board: ${squares}`);
  return squares;
}
