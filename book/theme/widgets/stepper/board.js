// The board, as a view: a plug-in that draws some of a program's values beside its stack.

import { Board, MARGIN } from '../kit/board.js';
import { attacksAmong } from '../kit/data.js';
import { countUpTo } from '../kit/recording.js';
import { Scene } from '../kit/scene.js';
import { grouped, inTurn, tellBoard } from '../kit/words.js';
/** @import { Square } from '../kit/data.js' */
/** @import { Point } from '../kit/scene.js' */
/** @import { Search, Verdict } from '../kit/search.js' */
/** @import { Branch, Step } from '../kit/steps.js' */
/** @import { TreeNode } from './tree-nodes.js' */

/**
 * @typedef {object} View
 * @property {string} name The key of its heading.
 * @property {Element} element
 * @property {Element} [picker] Stands in the place of its heading, for the reader to choose what it draws.
 * @property {boolean} [isWide] Whether in one column it lies above the stack, and not beside it.
 * @property {(width: number, height: number) => number} layOut Fits it into a space, and gives the height of a row.
 * @property {(step: Step, tone: string) => void} draw
 * @property {(step: Step) => string} tone What it makes of a step, if anything.
 * @property {(step: Step) => Record<string, string | number>} counts
 * @property {{ name: string, steps: number[] }} [goals] The steps that the reader may run on to.
 * @property {boolean} picturesCalls Whether it draws the calls of the tree, in place of their tags.
 * @property {(scene: Scene, node: TreeNode, at: number) => void} drawCall Draws one, or adds to its tag.
 * @property {(branch: Branch, at: number) => boolean} hasGoal Whether a call has met a goal by a step.
 * @property {(branch: Branch) => number} fork Where a call hangs from its caller, from 0 at the left to 1.
 *
 * @typedef {{ at: number, line: number | null, square: Square | null, attacker: Square | null }} Fault
 */

/** Up to this size every call is drawn as a board, as in the book's figures. */
const LARGEST_PICTURED = 4;

/** @implements {View} */
export class BoardView {
  name = 'board';
  margin = MARGIN;
  cell = 0;

  /** @param {Search} search @param {Fault | null} [fault] */
  constructor(search, fault = null) {
    this.search = search;
    this.fault = fault;
    this.scene = new Scene({ role: 'img' });
    this.element = this.scene.element;
    this.goals = { name: 'next-solution', steps: search.solutions };
    this.picturesCalls = search.n <= LARGEST_PICTURED;
  }

  /** @param {number} width @param {number} height */
  layOut(width, height) {
    const { n } = this.search;
    this.cell = Math.max(6, Math.floor(Math.min((width - this.margin) / n, height / n, 56)));
    this.element.style.width = `${this.margin + n * this.cell}px`;
    return this.cell;
  }

  /** @param {Step} step @returns {string} */
  tone(step) {
    const { search } = this;
    const { queens, tried } = search.at(step.event);
    if (tried) return !tried.accepted && search.decides(tried) === step.at ? 'conflict' : 'try';
    return search.isSolution(queens) ? 'safe' : '';
  }

  /** @param {Step} step */
  counts({ at, event }) {
    return { tries: grouped(this.search.at(event).tries), solutions: grouped(countUpTo(this.search.solutions, at)) };
  }

  /** @param {Step} step @param {string} tone */
  draw(step, tone) {
    const { search, scene } = this;
    const { n, origin } = search;
    const board = new Board(scene, n, this.cell, [this.margin, MARGIN]);
    if (this.cell >= 14) board.numbered(origin);
    const { queens, own } = search.standing(step);
    search.drawBand(board, step);
    this.drawMarks(board, step);
    if (own && tone === 'safe') board.tint(own, 'safe');
    const attacker = tone === 'conflict' ? search.attackerAt(step) : null;
    if (own && attacker) board.attack(attacker, own);
    for (const { a, b } of attacksAmong(search.at(step.event).queens)) board.line(a, b, 'dashed conflict');
    const fault = this.fault?.at === step.at ? this.fault : null;
    if (fault?.square && fault.attacker) board.attack(fault.attacker, fault.square);
    if (fault?.square) board.ring(fault.square, 'thick conflict');
    search.drawQueens(board, step, tone);
    const { bottom, told } = this.drawUnder(board, step);
    const named = queens.map(([row, col]) => /** @type {Square} */ ([row + origin, col + origin]));
    scene.element.setAttribute('aria-label', inTurn(tellBoard(n, named), told));
    scene.paint(board.right, bottom);
  }

  /**
   * What each waiting loop has left behind it: a cross for a square that it has
   * refused, and a dot for one that it has explored.
   * @param {Board} board
   * @param {Step} step
   */
  drawMarks(board, step) {
    const { search } = this;
    const { queens } = search.standing(step);
    let branch = search.steps.branchOf(step.call);
    for (let rows = 0; branch && rows <= search.n; rows += 1, branch = branch.parent) {
      const verdicts = search.verdictsOf(branch, step.at);
      drawVerdicts(board, verdicts.filter(({ square }) => !queens.includes(square)), 0.13, '');
    }
  }

  /** @type {(board: Board, step: Step) => { bottom: number, told: string }} */
  drawUnder(board) {
    return { bottom: board.bottom + 2, told: '' };
  }

  /** @type {View['drawCall']} */
  drawCall(scene, { branch, corner, size, isGoal, folded }, at) {
    const { search } = this;
    const verdicts = search.verdictsOf(branch, at);
    if (this.picturesCalls) {
      const board = new Board(scene, search.n, size[0] / search.n, corner);
      for (const queen of search.givenTo(branch)) scene.queen(isGoal ? 'safe' : '', board.centre(queen), board.cell * 1.1);
      drawVerdicts(board, verdicts, 0.28, 'fine');
    } else if (!folded) {
      for (const { square } of verdicts.filter(({ accepted }) => !accepted)) {
        const centre = /** @type {Point} */ ([corner[0] + this.across(square) * size[0], corner[1] + size[1] + 4]);
        scene.cross('thin conflict', centre, Math.min(2.2, size[0] / search.n / 3));
      }
    }
  }

  /** @type {View['hasGoal']} */
  hasGoal(branch, at) {
    return this.search.foundBy(branch, at) > 0;
  }

  /** @type {View['fork']} */
  fork(branch) {
    const queens = this.search.givenTo(branch);
    return queens.length && !(this.picturesCalls && this.search.axes[0] === 1) ? this.across(queens[queens.length - 1]) : 0.5;
  }

  /** How far along its row, or its column, a square is. @param {Square} square */
  across(square) {
    return (square[this.search.axes[0] === 1 ? 0 : 1] + 0.5) / this.search.n;
  }
}

/** @type {(board: Board, verdicts: Verdict[], radius: number, look: string) => void} */
function drawVerdicts(board, verdicts, radius, look) {
  for (const { square, accepted } of verdicts) {
    if (accepted) board.dot(square, 'safe', radius);
    else board.cross(square, `${look} conflict`);
  }
}
