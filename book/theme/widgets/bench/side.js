// One of the bug bench's two programs: its line of code, its board, and what it has just done.

import { Board, MARGIN } from '../kit/board.js';
import { part } from '../kit/controls.js';
import { lineBetween } from '../kit/data.js';
import { html } from '../kit/html.js';
import { Scene } from '../kit/scene.js';
import { arrayName, say, squareName, tellBoard, write } from '../kit/words.js';
import { Solver, toneOf } from '../tour/solver.js';
/** @import { Square } from '../kit/data.js' */

export class BenchSide {
  /** @param {'right' | 'wrong'} which */
  constructor(which) {
    this.scene = new Scene({ role: 'img' });
    this.code = part('bench-code');
    this.sentence = html('p', { class: 'bench-sentence' });
    this.answer = html('p', { class: 'bench-answer' });
    const heading = part('widget-heading', say(`bench.${which}`));
    this.element = part(`bench-side ${which}`, heading, this.code, this.scene.element, this.sentence, this.answer);
    this.element.dataset.tone = which === 'right' ? 'safe' : 'conflict';
  }

  /** @param {Wire.BenchProgram} program @param {any} run For a Solver. */
  begin({ code, answer }, run) {
    // A line may break after a dot or a bracket, and so has no need to break inside a name.
    this.code.replaceChildren(...code.split(/([^.([]*[.([]+)/).flatMap((piece) => (piece ? [piece, html('wbr')] : [])));
    write(this.answer, answer);
    return new Solver('plain', run);
  }

  /**
   * Draws a step, and returns its sentence.
   * @param {Solver} solver
   * @param {number} at
   * @param {number} width In squares: a wrong program may try a column that is off the board.
   * @param {Square | null} missed A queen whose attack this program has just overlooked.
   */
  draw(solver, at, width, missed) {
    const { scene } = this;
    const { search } = solver;
    const step = solver.steps.get(at);
    const { queens, own } = search.standing(step);
    const board = new Board(scene, search.n, 176 / width).numbered();
    /** @type {number} */
    const row = solver.variable('row', step.call, step.event);
    if (step.call && row < search.n) board.band(row);
    if (missed) board.line(missed, queens[queens.length - 1], 'thick dashed conflict');
    const blamed = step.kind === 'conflict' ? search.attackerAt(step) : null;
    if (own && blamed) {
      if (blamed[0] < own[0] && lineBetween(blamed, own)) board.attack(blamed, own);
      else for (const square of [blamed, own]) board.ring(square, 'dashed conflict');
    }
    if (own && step.kind === 'panic') board.ring(own, 'thick conflict');
    search.drawQueens(board, step, toneOf(step));
    scene.paint(MARGIN + 176, solver.drawArray(board, step));
    scene.element.setAttribute('aria-label', tellBoard(search.n, queens));

    const sentence = say(`bench.step.${blamed && blamed === own ? 'herself' : step.kind}`, {
      row,
      square: squareName(own ?? [row, 0]),
      attacker: squareName(blamed ?? [0, 0]),
      depth: step.call?.depth ?? 0,
      columns: arrayName(solver.columns(step)),
    });
    write(this.sentence, sentence);
    return sentence;
  }
}
