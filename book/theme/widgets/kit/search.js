// The queens of a Recording at each of its steps, from the board that `tutor::review` has found.

import { attacksAmong, lineBetween, upTo } from './data.js';
import { countUpTo } from './recording.js';
import { NONE } from './values.js';
/** @import { Board } from './board.js' */
/** @import { Square } from './data.js' */
/** @import { Branch, Step, Steps } from './steps.js' */

/**
 * @typedef {object} BoardChanges
 * @property {number} n
 * @property {number} [width] In squares, if a program tries some that are off the board.
 * @property {number} [origin] What the program calls its first row.
 * @property {number[]} changes In threes: the events since the last, one of CHANGE, and a square.
 *
 * @typedef {object} Try
 * @property {Square} square
 * @property {number} until The event that ends it, or Infinity.
 * @property {boolean} accepted
 * @property {Square | null} blamed The queen that the program holds against it, where that is known.
 *
 * @typedef {{ queens: Square[], tried: Try | null, tries: number }} Position
 * @typedef {{ square: Square, at: number, accepted: boolean }} Verdict `at` is the step that decides it.
 */

const CHANGE = { try: 0, place: 1, lift: 2, blame: 3 };

export class Search {
  /** @type {number[]} */
  events = [NONE];
  /** @type {Position[]} */
  positions = [{ queens: [], tried: null, tries: 0 }];
  /** @type {Map<Branch, Try[]>} */
  tries = new Map();
  /** The steps at which a solution is found. @type {number[]} */
  solutions = [];
  /** 0 if the queens are placed row by row, 1 if column by column. @type {number[]} */
  axes = [0, 1];

  /** @param {Steps} steps @param {BoardChanges} board */
  constructor(steps, { n, width = n, origin = 0, changes }) {
    this.steps = steps;
    this.n = n;
    this.width = width;
    this.origin = origin;
    const squares = upTo(width * width).map((at) => /** @type {Square} */ ([Math.floor(at / width), at % width]));
    for (let at = 0, event = 0; at < changes.length; at += 3) {
      event += changes[at];
      this.positions.push(this.change(event, changes[at + 1], squares[changes[at + 2]]));
      this.events.push(event);
    }
  }

  /** @type {(event: number, what: number, square: Square) => Position} */
  change(event, what, square) {
    const before = this.positions[this.positions.length - 1];
    const { queens, tried, tries } = before;
    if (what === CHANGE.lift) return { ...before, queens: queens.filter((queen) => queen !== square) };
    if (what === CHANGE.blame) {
      if (tried) tried.blamed = square;
      return before;
    }
    if (tried) tried.until = event;
    if (what === CHANGE.try) return square ? { queens, tried: this.begin(event, square), tries: tries + 1 } : { ...before, tried: null };

    const wasTried = tried?.square === square;
    Object.assign(wasTried ? tried : this.begin(event, square), { until: event, accepted: true });
    this.axes = this.axes.filter((axis) => square[axis] === queens.length);
    if (this.isSolution([...queens, square])) this.solutions.push(this.stepOfPlacing(event));
    return { queens: [...queens, square], tried: null, tries: tries + Number(!wasTried) };
  }

  /** @type {(event: number, square: Square) => Try} */
  begin(event, square) {
    const tried = { square, until: Infinity, accepted: false, blamed: null };
    const call = this.steps.recording.callAt(event);
    // A queen that first shows in the arguments of a call is its caller's.
    const branch = this.steps.branchOf(call?.start === event ? call.caller : call);
    if (branch && !this.tries.get(branch)?.push(tried)) this.tries.set(branch, [tried]);
    return tried;
  }

  /** The call that is made for a queen, if it comes at once; or else the step that places her. @param {number} event */
  stepOfPlacing(event) {
    const { steps } = this;
    const at = steps.nearest(0, steps.reaching(event), 1);
    const next = steps.branches[countUpTo(steps.firsts, at - 1)];
    return next && next.call.caller === steps.calls[at] ? next.first : at;
  }

  /** @param {Square[]} queens */
  isSolution(queens) {
    return queens.length === this.n && attacksAmong(queens).length === 0;
  }

  /** @param {number} event */
  at(event) {
    return this.positions[countUpTo(this.events, event) - 1];
  }

  /** The queens that a call is given. @param {Branch} branch */
  givenTo({ call }) {
    return this.at(call.start).queens;
  }

  /** The step that decides a try. @param {Try} tried */
  decides({ until, accepted }) {
    if (until === Infinity) return Infinity;
    const at = this.steps.reaching(until);
    return accepted ? at : this.steps.nearest(0, at - 1, -1);
  }

  /** What a call has made of its tries by a step. @type {(branch: Branch, at: number) => Verdict[]} */
  verdictsOf(branch, at) {
    const tries = this.tries.get(branch) ?? [];
    // An endless loop tries the same squares over and over.
    const verdicts = tries.slice(0, this.width ** 2).map((tried) => ({ ...tried, at: this.decides(tried) }));
    return verdicts.filter((verdict) => verdict.at <= at);
  }

  /** How many solutions a call has met by a step. @type {(branch: Branch, at: number) => number} */
  foundBy({ first, last }, at) {
    return countUpTo(this.solutions, Math.min(at, last)) - countUpTo(this.solutions, first - 1);
  }

  /** The queens on the board, and the one whom the running call is busy with. @param {Step} step */
  standing({ event, call }) {
    const { queens, tried } = this.at(event);
    if (tried) return { queens: [...queens, tried.square], own: tried.square };
    const branch = this.steps.branchOf(call);
    const hasOwn = branch !== null && queens.length > this.givenTo(branch).length;
    return { queens, own: hasOwn ? queens[queens.length - 1] : null };
  }

  /** The queen that stands against the try of a step. @param {Step} step */
  attackerAt({ event }) {
    const { queens, tried } = this.at(event);
    return tried && (tried.blamed ?? queens.find((queen) => lineBetween(queen, tried.square)) ?? null);
  }

  /** Draws the standing queens. Each keeps her key, and so slides along her row. @type {(board: Board, step: Step, tone: string) => void} */
  drawQueens(board, step, tone) {
    const { queens, own } = this.standing(step);
    const isSolved = tone === 'safe' && !own;
    queens.forEach((queen, at) => {
      const isOwn = own !== null && at === queens.length - 1;
      board.queen(queen, isSolved || isOwn ? tone : '', `queen ${at}`);
    });
  }

  /** Marks the row, or the column, that the running call is to fill. @type {(board: Board, step: Step) => void} */
  drawBand(board, { call }) {
    const branch = this.steps.branchOf(call);
    const lane = branch?.depth ? this.givenTo(branch).length : this.n;
    if (lane >= this.n || this.axes.length === 0) return;
    if (this.axes[0] === 0) return board.band(lane);
    for (const look of ['tint try pale', 'stroke try']) {
      board.scene.rect(look, [board.left + lane * board.cell, board.top], [board.cell, this.n * board.cell]);
    }
  }
}
