// A wall of small boards, one of which is chosen. Boards can be gathered into piles.

import { thumbnail } from '../kit/board.js';
import { onKey, onNewWidth } from '../kit/controls.js';
import { upTo } from '../kit/data.js';
import { html } from '../kit/html.js';
import { ARROWS } from '../kit/squares.js';
import { arrayName, inTurn, say } from '../kit/words.js';

/** The least width of a board on the wall, with the gap beside it. */
const TILE = 38;

export class Wall {
  /** @param {number[][]} boards @param {(index: number) => void} choose */
  constructor(boards, choose) {
    /** For each board, the board on top of its pile. */
    this.tops = upTo(boards.length);
    this.chosen = 0;
    this.across = 1;
    this.tiles = boards.map((columns, index) => {
      const tile = html('div', { class: 'tile', role: 'option' }, thumbnail(columns), html('span', { 'aria-hidden': 'true' }));
      tile.addEventListener('click', () => choose(index));
      return tile;
    });
    this.names = boards.map((columns, index) => say('gallery.tile', { number: index + 1, columns: arrayName(columns) }));
    this.element = html('div', { class: 'gallery-wall', role: 'listbox', 'aria-label': say('gallery.wall') }, ...this.tiles);
    onKey(this.element, (key) => {
      const piles = this.piles();
      const [down, right] = ARROWS[key] ?? [0, 0];
      const place = { Home: 0, End: piles.length - 1 }[key] ?? piles.indexOf(this.chosen) + down * this.across + right;
      if (place in piles && piles[place] !== this.chosen) {
        choose(piles[place]);
        this.tiles[piles[place]].focus();
      }
      return key in ARROWS || key === 'Home' || key === 'End';
    });
    onNewWidth(this.element, () => this.show(this.chosen));
  }

  /** The board on top of each pile, in order. */
  piles() {
    return this.tops.filter((top, index) => top === index);
  }

  /** The boards in the same pile as this one. @param {number} index */
  pile(index) {
    return upTo(this.tops.length).filter((other) => this.tops[other] === this.tops[index]);
  }

  /** Puts one board's pile under another's. @param {number} index @param {number} under */
  gather(index, under) {
    const top = this.tops[under];
    for (const board of this.pile(index)) this.tops[board] = top;
  }

  /** @param {number} index Any board of the pile that is to be the chosen one. */
  show(index) {
    const piles = this.piles();
    const width = this.element.clientWidth;
    const room = Math.max(1, Math.floor(width / TILE));
    const shape = width > 560 ? 1.5 : 1;
    // The fewer the boards, the larger each is drawn.
    this.across = Math.min(room, Math.round(Math.sqrt(piles.length * shape)));
    this.chosen = this.tops[index];
    this.element.style.setProperty('--across', String(this.across));
    this.element.style.aspectRatio = `${this.across} / ${Math.ceil(piles.length / this.across)}`;
    this.tiles.forEach((tile, board) => {
      const place = piles.indexOf(this.tops[board]);
      const size = this.pile(board).length;
      tile.style.transform = `translate(${(place % this.across) * 100}%, ${Math.floor(place / this.across) * 100}%)`;
      tile.classList.toggle('buried', this.tops[board] !== board);
      tile.classList.toggle('pile', size > 1);
      tile.tabIndex = board === this.chosen ? 0 : -1;
      tile.setAttribute('aria-selected', String(board === this.chosen));
      tile.setAttribute('aria-label', inTurn(this.names[board], size > 1 ? say('gallery.pile', { size }) : ''));
      tile.lastChild?.replaceWith(html('span', { 'aria-hidden': 'true' }, size > 1 ? `×${size}` : ''));
    });
  }
}
