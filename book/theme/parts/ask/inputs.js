// The ways of giving an answer: typing a number, choosing, and marking squares.

import { numberIn } from '../../shared/numbers.js';

const { element, say } = Queens;

/**
 * @typedef {object} Input
 * @property {HTMLElement} box
 * @property {() => string} read What the reader has given, as it is kept.
 * @property {(given: string) => void} write
 * @property {(given: string) => string | null} keyOf Null if that is no answer yet.
 * @property {(verdict: Verdict | null) => void} [mark]
 *
 * @typedef {{ isRight: boolean, attack?: string }} Verdict
 */

/** @type {(changed: () => void) => Input} */
export function numberInput(changed) {
  const box = element('input', {
    type: 'text', inputmode: 'decimal', autocomplete: 'off', maxlength: 30, 'aria-label': say('ask.number'), placeholder: say('ask.number'),
  });
  box.addEventListener('input', changed);
  return {
    box,
    read: () => box.value,
    write(given) {
      box.value = given;
    },
    keyOf: numberIn,
  };
}

/** @type {(list: Element, changed: () => void) => Input} */
export function choiceInput(list, changed) {
  const items = [...list.children];
  const radios = items.map((_, at) => element('input', { type: 'radio', name: 'choice', value: at }));
  const labels = items.map((item, at) => element('label', {}, radios[at], element('span', {}, ...item.childNodes)));
  const box = element('div', { class: 'ask-choices' }, ...labels);
  box.addEventListener('change', changed);
  list.remove();
  return {
    box,
    read: () => radios.find((radio) => radio.checked)?.value ?? '',
    write(given) {
      for (const radio of radios) radio.checked = radio.value === given;
    },
    keyOf: (given) => given || null,
  };
}

/** @type {(name: string) => Widgets.Square} */
function squareOf(name) {
  const [row, col] = name.split(',').map(Number);
  return [row, col];
}

/** @type {(widgets: Widgets, question: Wire.Field, changed: () => void) => Input} */
export function boardInput(widgets, { kind, n, queens }, changed) {
  /** @type {string[]} */
  let picked = [];

  const live = new widgets.LiveBoard((square) => {
    const name = square.join();
    if (picked.includes(name)) picked = picked.filter((other) => other !== name);
    else picked = kind === 'square' ? [name] : [...picked, name];
    if (kind !== 'sequence') picked.sort();
    changed();
  });

  /** @param {Verdict | null} verdict */
  function mark(verdict) {
    const board = live.begin(n);
    const squares = picked.map(squareOf);
    const tone = verdict?.isRight ? 'safe' : 'try';
    const standing = kind === 'queens' ? squares : queens;
    for (const square of squares) board.tint(square, tone);
    if (verdict?.attack) {
      const [from, to] = verdict.attack.split(' ').map(squareOf);
      board.attack(from, to);
      board.queen(to, 'conflict');
    }
    if (verdict && kind === 'queens') {
      for (const { a, b } of widgets.attacksAmong(squares)) board.attack(a, b);
    }
    for (const square of standing) board.queen(square, verdict?.isRight && kind === 'queens' ? tone : '');
    if (kind !== 'queens') squares.forEach((square) => board.ring(square, `thick ${tone}`));
    live.paint(standing, (square) => {
      const turn = picked.indexOf(square.join()) + 1;
      return kind === 'sequence' && turn > 0 ? say('ask.turn', { turn }) : '';
    });
    for (const cell of live.element.querySelectorAll('button')) {
      const turn = picked.indexOf(cell.dataset.square ?? '') + 1;
      cell.setAttribute('aria-pressed', String(turn > 0));
      if (kind === 'sequence') cell.replaceChildren(...(turn > 0 ? [element('b', {}, String(turn))] : []));
    }
  }

  return {
    box: live.element,
    read: () => picked.join(' '),
    write(given) {
      const isOnBoard = (/** @type {string} */ name) => /^\d,\d$/.test(name) && Math.max(...squareOf(name)) < n;
      picked = given.split(' ').filter(isOnBoard);
    },
    keyOf: (given) => given || null,
    mark,
  };
}
