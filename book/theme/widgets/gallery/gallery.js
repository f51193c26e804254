// All the solutions of the 8×8 board, with one of them enlarged.

import { Board } from '../kit/board.js';
import { button, Caption, enable, part } from '../kit/controls.js';
import { squaresOf } from '../kit/data.js';
import { html } from '../kit/html.js';
import { Scene } from '../kit/scene.js';
import { arrayName, grouped, say, tellBoard } from '../kit/words.js';
import { stepFragment } from '../tour/widget.js';
import { offerFolding } from './fold.js';
import { Wall } from './wall.js';
/** @import { Widget } from '../mount.js' */

/** @type {Widget} */
export async function galleryWidget(live, options, memory) {
  live.parentElement?.classList.add('wide');
  const gallery = new Gallery(live, await Queens.load('gallery'));
  if ('fold' in options) offerFolding(gallery);
  else offerBrowsing(gallery);
  const { exhibits, wall } = gallery;
  /** @type {{chosen: number, tops: number[]}} */
  const { chosen, tops } = memory.saved ?? { chosen: 0, tops: wall.tops };
  if (!exhibits.every((exhibit, index) => exhibit.class.includes(tops[index]))) throw new RangeError('the piles are not classes');
  wall.tops = tops;
  gallery.choose(chosen);
  memory.keep(() => ({ chosen: gallery.chosen, tops: wall.tops }));
}

export class Gallery {
  /** @param {HTMLElement} live @param {Wire.Exhibit[]} exhibits */
  constructor(live, exhibits) {
    this.exhibits = exhibits;
    this.chosen = 0;
    /** Brings the rest of the widget up to date, once a board is chosen. */
    this.onChoice = () => {};
    this.scene = new Scene({ role: 'img' });
    this.caption = new Caption();
    this.wall = new Wall(exhibits.map(({ columns }) => columns), (index) => this.choose(index));
    this.side = part('widget-side', part('gallery-board', this.scene.element));
    live.append(part('widget-pair', this.side, this.wall.element));
  }

  /** @param {number} index */
  choose(index) {
    this.enlarge(index, true);
    this.onChoice();
  }

  /** @param {number} index @param {boolean} glides Whether the queens slide along their rows. */
  enlarge(index, glides) {
    const { columns } = this.exhibits[index];
    const board = new Board(this.scene, columns.length, 32, [0, 0]);
    for (const queen of squaresOf(columns)) board.queen(queen, '', glides ? `queen ${queen[0]}` : undefined);
    this.scene.paint(board.right, board.bottom);
    this.scene.element.setAttribute('aria-label', tellBoard(columns.length, squaresOf(columns)));
    this.chosen = index;
    this.wall.show(index);
  }
}

/** @param {Gallery} gallery */
function offerBrowsing(gallery) {
  const { exhibits, caption } = gallery;
  const previous = button(say('gallery.previous'), 'back', () => gallery.choose(gallery.chosen - 1));
  const next = button(say('gallery.next'), 'forward', () => gallery.choose(gallery.chosen + 1));
  const watch = html('a', {}, say('gallery.watch'));
  gallery.side.append(caption.element, part('widget-buttons', previous, next), html('p', { class: 'widget-note' }, watch));
  gallery.onChoice = () => {
    const { chosen } = gallery;
    const { columns, tries, step } = exhibits[chosen];
    const blanks = { number: chosen + 1, all: exhibits.length, columns: arrayName(columns), tries: grouped(tries) };
    caption.show(say('gallery.chosen', blanks));
    watch.setAttribute('href', `backtracking.html${stepFragment('plain', columns.length, step)}`);
    enable(previous, chosen > 0);
    enable(next, chosen < exhibits.length - 1);
  };
}
