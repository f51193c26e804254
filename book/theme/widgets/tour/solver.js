// A recorded run of one of the book's solvers, with its tour; see builder/src/widgets/tour.rs.

import { upTo } from '../kit/data.js';
import { Recording } from '../kit/recording.js';
import { Search } from '../kit/search.js';
import { Steps } from '../kit/steps.js';
/** @import { Board } from '../kit/board.js' */
/** @import { Line, Square } from '../kit/data.js' */
/** @import { Call } from '../kit/recording.js' */
/** @import { BoardChanges } from '../kit/search.js' */
/** @import { Step, Tour } from '../kit/steps.js' */

/** @typedef {Record<string, string>} Marks Flags or masks by name, as digits with index 0 on the left. */

/** Each flag or mask, and the kind of line that it stands for. @type {[name: string, line: Line][]} */
export const MARKS = [
  ['columns', 'column'],
  ['falling', 'falling'],
  ['rising', 'rising'],
];

/** @type {Record<string, string | undefined>} */
const TONES = {
  try: 'try',
  resume: 'try',
  conflict: 'conflict',
  panic: 'conflict',
  safe: 'safe',
  solution: 'safe',
  report: 'safe',
  undo: 'faint',
};

/** @param {Step} step */
export const toneOf = ({ kind }) => TONES[kind] ?? '';

/** The indices of the ones. @param {string} digits */
export const onesOf = (digits) => upTo(digits.length).filter((at) => digits[at] === '1');

export class Solver {
  /**
   * @param {string} method `plain`, `flags` or `bitmask`.
   * @param {{ recording: any, tour: Tour, board: BoardChanges, diagonals?: [number, number][][] }} data
   */
  constructor(method, { recording, tour, board, diagonals = [] }) {
    this.method = method;
    this.diagonals = diagonals;
    this.recording = new Recording(recording);
    this.steps = new Steps(this.recording, tour);
    this.search = new Search(this.steps, board);
    this.search.solutions = this.steps.kinds.flatMap((kind, at) => (kind === 'solution' ? [at] : []));
  }

  /** As plain data. Before and after the search, the first call's variables serve. @type {(name: string, call: Call | null, event: number) => any} */
  variable(name, call, event) {
    const { recording } = this;
    const found = recording.variablesOf(call ?? recording.calls[0], Math.max(0, event)).find((it) => it.name === name);
    return found && recording.values.plain(found.value);
  }

  /** The array, leftovers included. @param {Step} step @returns {number[]} */
  columns({ call, event }) {
    return this.variable('columns', call, event);
  }

  /** Draws the array, and tells where it ends. @type {(board: Board, step: Step) => number} */
  drawArray(board, step) {
    const { queens, own } = this.search.standing(step);
    return board.array(this.columns(step), Math.min(queens.length, this.search.n), own ? toneOf(step) : '');
  }

  /** The flags or the masks. On the way down, masks are the callee's. @param {Step} step @returns {Marks} */
  marks(step) {
    const { call, event } = this.method === 'bitmask' && step.kind === 'safe' ? this.steps.get(step.at + 1) : step;
    const held = this.variable(this.method === 'flags' ? 'flags' : 'masks', call, event);
    const free = call ? this.variable('free', call, event) : undefined;
    const digits = (/** @type {boolean[] | number} */ marks) =>
      (Array.isArray(marks) ? marks.map(Number) : upTo(this.search.n).map((col) => (marks >> col) & 1)).join('');
    const all = [...MARKS.map(([name]) => [name, held[name]]), ...(free === undefined ? [] : [['free', free]])];
    return Object.fromEntries(all.map(([name, marks]) => [name, digits(marks)]));
  }

  /** The queens whom those marks stand for. @param {Step} step */
  marked({ kind, event }) {
    const { queens } = this.search.at(event);
    return kind === 'undo' || (kind === 'resume' && this.method === 'bitmask') ? queens.slice(0, -1) : queens;
  }

  /** Where the three flags of a square are. @param {Square} square @returns {Record<string, number>} */
  flagsOf([row, col]) {
    const [falling, rising] = this.diagonals[row][col];
    return { columns: col, falling, rising };
  }
}
