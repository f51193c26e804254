// The array and the board: change either, and the other follows.

import { Caption, labelled, menu, part, sizeMenu } from './kit/controls.js';
import { attacksAmong, kit, squaresOf, upTo } from './kit/data.js';
import { html } from './kit/html.js';
import { LiveBoard, onBoard } from './kit/squares.js';
import { inTurn, say, tellAttack } from './kit/words.js';
/** @import { Square } from './kit/data.js' */
/** @import { Widget } from './mount.js' */

/** As many as a finger can tell apart on a phone. */
const MOST_SLOTS = 8;

/** @type {Widget} */
export async function arrayWidget(live, _, memory) {
  /** @type {number[]} */
  let columns = [];
  /** The slot that the reader last touched, if any. */
  let chosen = -1;
  /** @type {HTMLSelectElement[]} */
  let slots = [];

  const press = (/** @type {Square} */ [row, col]) => assign(row, col);
  const board = new LiveBoard(press, { grab: press, move: ([, col]) => assign(chosen, col) });
  const caption = new Caption();
  const array = html('div', { class: 'array-slots', role: 'group', 'aria-label': say('array.slots') });
  const sizes = kit.solvedSizes.filter((n) => n <= MOST_SLOTS);
  const size = sizeMenu(sizes, sizes[0], (n) => begin(upTo(n)));

  /** @param {number} row @param {number} col */
  function assign(row, col) {
    columns[row] = col;
    chosen = row;
    draw();
  }

  /** @param {number[]} start */
  function begin(start) {
    columns = [...start];
    chosen = -1;
    slots = columns.map((col, row) => {
      const slot = menu(upTo(columns.length).map((at) => [at, String(at)]), col, (value) => assign(row, value));
      slot.setAttribute('aria-label', `columns[${row}]`);
      return slot;
    });
    array.replaceChildren(...slots.map((slot, row) => html('label', {}, slot, html('span', {}, `[${row}]`))));
    draw();
  }

  function draw() {
    const queens = squaresOf(columns);
    const attacks = attacksAmong(queens);
    const picture = board.begin(columns.length);
    if (chosen >= 0) picture.band(chosen);
    for (const { a, b } of attacks) picture.line(a, b, 'attack thick conflict');
    for (const queen of queens) picture.queen(queen, queen[0] === chosen ? 'try' : '', `queen ${queen[0]}`);
    board.paint(queens);
    slots.forEach((slot, row) => {
      slot.value = String(columns[row]);
      slot.classList.toggle('chosen', row === chosen);
    });
    const news = chosen < 0 ? say('array.start') : say('array.assigned', { row: chosen, col: columns[chosen] });
    const attack = attacks.find(({ a, b }) => a[0] === chosen || b[0] === chosen) ?? attacks[0];
    caption.show(inTurn(news, attack ? tellAttack(attack) : say('array.solution')), attack ? 'conflict' : 'safe');
  }

  const [first] = await Queens.load(`solutions-${sizes[0]}`);
  const named = part('array-named', html('code', {}, 'columns'), array);
  const side = part('widget-side', named, caption.element, part('widget-options', labelled(say('board.size'), size)));
  live.append(part('widget-pair', board.element, side));
  const start = memory.saved ?? first;
  onBoard(squaresOf(start), start.length);
  size.value = String(start.length);
  begin(start);
  memory.keep(() => columns);
}
