// A maze or a grid of letters: the cells that are marked, and the path that the waiting frames have taken.

import { stackOf } from '../kit/recording.js';
import { listed, say, squareName } from '../kit/words.js';
import { AnyView } from './any.js';
/** @import { Square } from '../kit/data.js' */
/** @import { Point } from '../kit/scene.js' */
/** @import { Step, Steps } from '../kit/steps.js' */
/** @import { View } from '../stepper/board.js' */
/** @import { Drawn } from './any.js' */

/** The room on each side for the numbers, and for a call that has stepped off the grid. */
const GRID_EDGE = 16;

export class GridView extends AnyView {
  name = 'view-grid';
  isWide = false;
  cell = 0;

  /** @param {Steps} steps @param {Drawn} drawn */
  constructor(steps, drawn) {
    super(steps, drawn);
    this.first = this.rows(this.history(drawn.of[0])[0]);
  }

  /** @param {number} id */
  rows(id) {
    return (this.values.container(id)?.items ?? []).map(({ value }) => this.items(value).map(({ text }) => text));
  }

  /** @type {View['layOut']} */
  layOut(width, height) {
    const [rows, cols] = [this.first.length, this.first[0].length];
    this.cell = Math.floor(Math.min((width - 1.5 * GRID_EDGE) / cols, (height - GRID_EDGE / 2) / rows, 52));
    return this.resize(cols * this.cell + 1.5 * GRID_EDGE, rows * this.cell + 1.5 * GRID_EDGE);
  }

  /** @param {number[]} square @returns {Point} */
  centre([row, col]) {
    const along = (/** @type {number} */ at, /** @type {number} */ count) => GRID_EDGE + Math.max(-6, Math.min(count * this.cell + 4, (at + 0.5) * this.cell));
    return [along(col, this.first[0].length), along(row, this.first.length)];
  }

  /** @param {Step} step */
  draw({ call, event }) {
    const { scene, cell, drawn, first } = this;
    const [now, seen] = [drawn.of[0], drawn.seen[0]].map((name) => this.rows(this.find(name, call, event)));
    const squares = first.flatMap((cells, row) => cells.map((_, col) => /** @type {Square} */ ([row, col])));
    const marked = squares.filter(([row, col]) => now[row][col] !== first[row][col] || seen[row]?.[col] === this.values.truths[1]);
    first.forEach((_, row) => scene.text('tiny faint', [5, this.centre([row, 0])[1]], row));
    first[0].forEach((_, col) => scene.text('tiny faint', [this.centre([0, col])[0], 6], col));
    for (const square of squares) {
      const [x, y] = this.centre(square);
      const looks = first[square[0]][square[1]] === '#' ? ['solid faint'] : ['light', ...(marked.includes(square) ? ['tint column'] : [])];
      for (const look of looks) scene.rect(look, [x - cell / 2 + 0.5, y - cell / 2 + 0.5], [cell - 1, cell - 1]);
    }
    const path = stackOf(call).map((frame) => this.numbers(drawn.at, frame, event)).filter((square) => !square.some(Number.isNaN));
    if (path.length > 1) scene.line('trail try', ...path.map((square) => this.centre(square)));
    for (const [row, col] of squares) {
      const [[x, y], text, old] = [this.centre([row, col]), now[row][col], first[row][col]];
      if (text !== old || !'#.'.includes(text)) scene.text(`mono bold ${cell < 22 ? 'tiny' : ''}`, [x, y], text);
      // A letter that a mark has replaced stays in the corner, so that the word can be read.
      if (text !== old && /[a-z]/i.test(old)) scene.text('tiny mono', [x - cell / 2 + 8, y - cell / 2 + 9], old);
    }
    const here = path[path.length - 1];
    if (here) {
      const [[x, y], isInside] = [this.centre(here), first[here[0]]?.[here[1]] !== undefined];
      if (isInside) scene.rect('stroke thick try', [x - cell / 2 + 1, y - cell / 2 + 1], [cell - 2, cell - 2]);
      else scene.cross('conflict', [x, y], 4);
    }
    const named = (/** @type {number[][]} */ some) => listed(some.map(([row, col]) => squareName([row, col])));
    this.paint([
      say('view.grid', { rows: listed(now.map((cells) => cells.join(' '))) }),
      marked.length ? say('view.marked', { squares: named(marked) }) : '',
      here ? say('view.path', { squares: named(path) }) : '',
    ]);
  }
}
