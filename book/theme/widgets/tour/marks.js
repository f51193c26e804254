// The flags and the masks, as strips under the stepper's board. Each function tells where it ends.

import { upTo } from '../kit/data.js';
import { MARKS, onesOf } from './solver.js';
/** @import { Board } from '../kit/board.js' */
/** @import { Step } from '../kit/steps.js' */
/** @import { Solver } from './solver.js' */

export const STRIP = { height: 19, pitch: 23 };

/** Names a strip, and gives its top. @type {(board: Board, index: number, name: string, tone: string) => number} */
function beginStrip(board, index, name, tone) {
  const top = board.bottom + 8 + index * STRIP.pitch;
  board.scene.text(`small mono end ${tone}`, [board.left - 6, top + STRIP.height / 2], name);
  return top;
}

/** @type {(board: Board, solver: Solver, step: Step) => number} */
export function drawFlags(board, solver, step) {
  const { scene } = board;
  const { own } = solver.search.standing(step);
  const marks = solver.marks(step);
  const hers = own ? solver.flagsOf(own) : {};
  MARKS.forEach(([name, tone], index) => {
    const top = beginStrip(board, index, name, tone);
    const width = (board.right - board.left) / marks[name].length;
    [...marks[name]].forEach((digit, at) => {
      const [x, isSet] = [board.left + at * width, digit === '1'];
      scene.rect(isSet ? `solid bit ${tone}` : 'box thin faint', [x + 1, top], [width - 2, STRIP.height]);
      if (width > 17) scene.text(`small mono ${isSet ? 'bold inverse' : 'faint'}`, [x + width / 2, top + STRIP.height / 2], at);
    });
    if (name in hers) {
      const style = `transform: translate(${board.left + hers[name] * width}px, ${top - 1}px)`;
      const ring = { class: 'stroke bit glides ring', width, height: STRIP.height + 2, style };
      scene.add('rect', ring, { key: `ring ${name}` });
    }
  });
  return board.bottom + 6 + MARKS.length * STRIP.pitch;
}

/** @type {(board: Board, solver: Solver, step: Step) => number} */
export function drawMasks(board, solver, step) {
  const { scene, cell, n } = board;
  const col = solver.search.standing(step).own?.[1];
  const row = solver.marked(step).length;
  const marks = solver.marks(step);
  // A bit keeps its key from row to row, and so is seen to slide.
  const strips = [
    { name: 'columns', tone: 'column', drift: 0 },
    { name: 'falling', tone: 'falling', drift: row },
    { name: 'rising', tone: 'rising', drift: -row },
    { name: 'free', tone: 'safe', drift: 0 },
  ];
  strips.forEach(({ name, tone, drift }, index) => {
    const top = beginStrip(board, index, name, tone);
    const isKnown = name in marks;
    for (const at of upTo(n)) {
      const x = board.left + at * cell;
      scene.rect(`box thin faint ${isKnown ? '' : 'dashed'}`, [x + 1, top], [cell - 2, STRIP.height]);
      if (isKnown) scene.text('small mono faint', [x + cell / 2, top + STRIP.height / 2], 0);
    }
    for (const at of onesOf(marks[name] ?? '')) {
      const style = `transform: translate(${board.left + at * cell}px, ${top}px)`;
      const key = `${name} ${at - drift}`;
      const isTaken = name === 'free' && at === col;
      const bit = { class: `solid bit glides ${isTaken ? 'try' : tone}`, x: 1, width: cell - 2, height: STRIP.height, style };
      scene.add('rect', bit, { key });
      const digit = { class: 'small mono bold inverse glides', x: cell / 2, y: STRIP.height / 2, style };
      scene.add('text', digit, { key: `${key} digit`, text: '1' });
      if (name === 'free' && !isTaken) board.dot([row, at], 'safe');
    }
  });
  return board.bottom + 6 + strips.length * STRIP.pitch;
}
