// The board of a tour, with the array, the flags or the masks under it.

import { allSquares, lineBetween, sameSquare } from '../kit/data.js';
import { arrayName, listed, say } from '../kit/words.js';
import { BoardView } from '../stepper/board.js';
import { drawFlags, drawMasks, STRIP } from './marks.js';
import { MARKS } from './solver.js';
/** @import { Board } from '../kit/board.js' */
/** @import { Square } from '../kit/data.js' */
/** @import { Step } from '../kit/steps.js' */
/** @import { View } from '../stepper/board.js' */
/** @import { Solver } from './solver.js' */

/** Room on the left for the names of flags and masks. */
const NAME_ROOM = 58;

export class SolverView extends BoardView {
  /** @param {Solver} solver */
  constructor(solver) {
    super(solver.search);
    this.solver = solver;
    if (solver.method !== 'plain') this.margin = NAME_ROOM;
  }

  /** The stack beside it has a row more than the board, and strips need more room than that. @type {View['layOut']} */
  layOut(width, height) {
    const { method, search } = this.solver;
    const under = { plain: 36, flags: 6 + 3 * STRIP.pitch, bitmask: 6 + 4 * STRIP.pitch }[method] ?? 0;
    return super.layOut(width, Math.min((height * search.n) / (search.n + 1), height + 18 - under));
  }

  /** The guide knows better. */
  tone() {
    return '';
  }

  /** @param {Board} board @param {Step} step */
  drawMarks(board, step) {
    const { solver } = this;
    if (solver.method === 'plain') super.drawMarks(board, step);
    else for (const queen of solver.marked(step)) drawTakenLines(board, queen, solver.method);
  }

  /** @type {BoardView['drawUnder']} */
  drawUnder(board, step) {
    const { solver } = this;
    if (solver.method === 'plain') {
      const filled = solver.search.standing(step).queens.length;
      return { bottom: solver.drawArray(board, step), told: say('stepper.array', { columns: arrayName(solver.columns(step)), filled }) };
    }
    const bottom = (solver.method === 'flags' ? drawFlags : drawMasks)(board, solver, step);
    return { bottom, told: listed(Object.entries(solver.marks(step)).map((mark) => mark.join(' '))) };
  }
}

/**
 * The three lines that a queen takes. A flag stands for a whole line, and a
 * mask only looks down the board.
 * @type {(board: Board, queen: Square, method: string) => void}
 */
function drawTakenLines(board, queen, method) {
  for (const [, line] of MARKS) {
    const taken = allSquares(board.n).filter((square) =>
      sameSquare(square, queen) || (lineBetween(queen, square) === line && (method === 'flags' || square[0] > queen[0])),
    );
    board.line(taken[0], taken[taken.length - 1], `taken ${line}`);
  }
}
