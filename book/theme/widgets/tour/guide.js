// The guide of the book's own solvers. It has a sentence for each step: what just happened, and why.

import { lineBetween } from '../kit/data.js';
import { html } from '../kit/html.js';
import { countUpTo } from '../kit/recording.js';
import { arrayName, grouped, lineName, listed, say, squareName } from '../kit/words.js';
import { Guide } from '../stepper/guide.js';
import { onesOf, toneOf } from './solver.js';
/** @import { Call } from '../kit/recording.js' */
/** @import { Branch, Step } from '../kit/steps.js' */
/** @import { Blanks } from '../kit/words.js' */
/** @import { Solver } from './solver.js' */

/** The sentences that a method words in its own way. @type {Record<string, string[]>} */
const OWN_SENTENCES = {
  plain: [],
  flags: ['try', 'conflict', 'safe', 'report', 'return', 'resume', 'undo'],
  bitmask: ['free', 'none-free', 'try', 'safe', 'report', 'return', 'resume'],
};

/** The sentences that tell what comes next, and have a shorter form for Predict. */
const FORETELLING = ['safe', 'report', 'flags.safe', 'flags.resume', 'bitmask.try', 'bitmask.safe', 'bitmask.resume'];

/**
 * What a reader might expect after each kind of step. Some of it, like `afresh`
 * and `stop`, never happens: those are the usual misreadings of recursion.
 * @type {Record<string, string[]>}
 */
const GUESSES = {
  start: ['call', 'try'],
  call: ['try', 'solution', 'return'],
  free: ['try', 'return'],
  try: ['safe', 'conflict'],
  conflict: ['try', 'call', 'return'],
  safe: ['try', 'call'],
  solution: ['stop', 'return'],
  report: ['afresh', 'resume', 'stop'],
  return: ['afresh', 'resume', 'stop'],
  resume: ['try', 'call', 'return'],
  undo: ['try', 'call', 'return'],
};

/** @type {Record<string, typeof GUESSES | undefined>} */
const OWN_GUESSES = {
  flags: { resume: ['try', 'undo', 'return'] },
  bitmask: { call: ['free', 'solution', 'return'], resume: ['try', 'undo', 'return'] },
};

/** The guess that a step bears out, where the two differ in name. @type {Record<string, string | undefined>} */
const BORNE_OUT = { report: 'return', end: 'stop' };

export class SolverGuide extends Guide {
  treeName = 'tree';

  /** @param {Solver} solver @param {Record<string, Wire.SolverListing>} listings By programming language. */
  constructor(solver, listings) {
    super(solver.steps);
    this.solver = solver;
    this.listings = listings;
    this.rows = solver.search.n + 1;
  }

  get language() {
    return Queens.code() in this.listings ? Queens.code() : 'rust';
  }

  listing() {
    return { lines: this.listings[this.language].lines, language: this.language, numbered: false };
  }

  /** @param {{ kind: string }} step */
  lineOf({ kind }) {
    return this.listings[this.language].places[kind] ?? 0;
  }

  waitsFor() {
    return this.lineOf({ kind: 'resume' });
  }

  /** @param {Step} step */
  isReturning({ kind }) {
    return kind === 'return' || kind === 'report';
  }

  /** @param {Step} step */
  tone(step) {
    return toneOf(step);
  }

  /** @param {Step} step */
  sentenceKey(step) {
    const { kind, call } = step;
    if (kind === 'call' && rowOf(call) === 0) return 'first-call';
    if (kind === 'call' && rowOf(call) === this.solver.search.n) return 'last-call';
    if (kind === 'return' && this.steps.branchOf(call)?.children.length === 0) return 'dead-end';
    if (kind === 'free' && !this.solver.marks(step).free.includes('1')) return 'none-free';
    return kind;
  }

  /** @type {Guide['tell']} */
  tell(step, isAsking) {
    const { solver, steps } = this;
    const { search, method } = solver;
    const { at, call, event, kind } = step;
    const row = rowOf(call);
    const square = search.standing(step).own ?? [row, 0];
    /** @type {Blanks} */
    const blanks = {
      n: search.n,
      row,
      col: square[1],
      next: row + 1,
      square: squareName(square),
      columns: method === 'plain' ? arrayName(solver.columns(step)) : arrayName(search.at(event).queens.map(([, col]) => col)),
      call: call?.number ?? 0,
      total: solver.variable('total', call, event) ?? 0,
      calls: grouped(steps.latestAt(at)?.count ?? 0),
      tries: grouped(search.at(event).tries),
      solutions: countUpTo(search.solutions, at),
      depth: steps.latestAt(at)?.deepest ?? 0,
    };
    if (kind === 'free') blanks.free = listed(onesOf(solver.marks(step).free));
    const attacker = kind === 'conflict' && search.attackerAt(step);
    const line = attacker && lineBetween(attacker, square);
    if (attacker && line) {
      blanks.attacker = squareName(attacker);
      blanks.line = lineName(line);
      const name = line === 'column' ? 'columns' : line;
      if (method === 'flags') blanks.flag = `${name}[${solver.flagsOf(square)[name]}]`;
    }
    const key = this.sentenceKey(step);
    const own = `${OWN_SENTENCES[method].includes(key) ? `${method}.` : ''}${key}`;
    return say(`step.${own}${isAsking && FORETELLING.includes(own) ? '-asking' : ''}`, blanks);
  }

  /** @param {Step} step */
  question({ at, kind }) {
    const next = this.steps.kinds[at + 1];
    const guesses = OWN_GUESSES[this.solver.method]?.[kind] ?? GUESSES[kind];
    return { guesses: guesses.map((guess) => say(`predict.guess.${guess}`)), answer: guesses.indexOf(BORNE_OUT[next] ?? next) };
  }

  /** @type {Guide['frame']} */
  frame(call, state, step) {
    const { search, method } = this.solver;
    const row = rowOf(call);
    const col = search.standing(step).queens[row]?.[1];
    // The bitmask solver has no variables of these names.
    const named = (/** @type {string} */ name, /** @type {number} */ value) =>
      method === 'bitmask' ? say(`frame.${name}`, { [name]: value }) : `${name}=${value}`;
    const place = [html('span', { class: col === undefined ? '' : 'row' }, named('row', row)), col === undefined ? '' : ` ${named('col', col)}`];
    const total = this.solver.variable('total', call, step.event);
    return [
      html('span', { class: 'who' }, say(`frame.${state}`, { call: call.number })),
      html('span', { class: 'number', 'aria-hidden': true }, say(method === 'plain' ? `frame.${state}` : 'frame.number', { call: call.number })),
      html('span', { class: 'short', 'aria-hidden': true }, String(call.number)),
      html('span', { class: 'values' }, ...place),
      html('span', { class: 'total' }, total === undefined ? '' : `total=${total}`),
    ];
  }

  /** @param {Call} call */
  label({ number }) {
    return String(number);
  }

  legend() {
    return '';
  }

  /** Two boards may have the same masks, but that is not what a tour is about. */
  repeatOf() {
    return undefined;
  }

  counts() {
    return {};
  }

  /** @param {Branch} branch */
  describe({ call }) {
    return say('tree.call', { call: call.number, row: rowOf(call) });
  }
}

/** @param {Call | null} call */
const rowOf = (call) => (call?.depth ?? 1) - 1;
