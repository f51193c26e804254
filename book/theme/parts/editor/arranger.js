// An editor without typing: pick a line, and move it up or down.

import { Lines } from './lines.js';
import { makeMarks } from './marks.js';
import { blockAt, depthOf, isCloser, movableUnder, movedBlock } from './order.js';
import { keepArrows } from './typing.js';

/** @type {Parts['editor']['arrange']} */
export function makeArranger({ code, source, label, heading, onInput }) {
  const { element, say } = Queens;
  const copy = new Lines(code);
  const marks = makeMarks(copy, (line) => showLine(line));
  let lines = source.split('\n');
  /** @type {number | undefined} */
  let picked;

  /** @type {(direction: 1 | -1, name: string, face: string) => HTMLElement} */
  const mover = (direction, name, face) =>
    Queens.action([element('span', { 'aria-hidden': true }, face), say(`editor.order.${name}`)], () => move(direction));
  const [up, down] = [mover(-1, 'up', '↑'), mover(1, 'down', '↓')];
  const status = element('span', { role: 'status' });
  const sheet = element('div', { class: 'editor-sheet', role: 'group', 'aria-label': label, translate: 'no' }, copy.element);
  const box = element('div', { class: 'source-editor arranger' }, sheet, element('div', { class: 'arranger-bar' }, status, up, down), marks.element);
  copy.element.removeAttribute('aria-hidden');

  /** @param {1 | -1} direction */
  const nextOrder = (direction) => (picked === undefined ? undefined : movedBlock(lines, movableUnder(lines, heading), picked, direction));

  function paint() {
    // The empty line after the last line break is no line to arrange.
    copy.show(lines.join('\n').replace(/\n$/, ''));
    const within = movableUnder(lines, heading);
    const block = picked === undefined ? { from: 0, to: 0 } : blockAt(lines, picked);
    copy.rows.forEach(({ element: row, text }, at) => {
      const isLoose = at >= within.from && at < within.to;
      const isMovable = isLoose && !isCloser(text);
      row.classList.toggle('loose', isLoose);
      row.classList.toggle('picked', at >= block.from && at < block.to);
      row.style.setProperty('--depth', String(depthOf(text)));
      for (const [name, value] of Object.entries({ role: 'button', tabindex: '0', 'aria-pressed': String(at === picked) })) {
        if (isMovable) row.setAttribute(name, value);
        else row.removeAttribute(name);
      }
    });
    up.setAttribute('aria-disabled', String(!nextOrder(-1)));
    down.setAttribute('aria-disabled', String(!nextOrder(1)));
    status.textContent = picked === undefined ? say('editor.order.pick') : say('editor.line', { line: picked + 1 });
  }

  /** @param {1 | -1} direction */
  function move(direction) {
    const next = nextOrder(direction);
    if (!next) return;
    const hadFocus = sheet.contains(document.activeElement);
    ({ lines, at: picked } = next);
    marks.show([]);
    paint();
    const row = copy.rows[next.at].element;
    if (hadFocus) row.focus({ preventScroll: true });
    row.scrollIntoView({ block: 'nearest' });
    onInput?.(lines.join('\n'));
  }

  /** @param {number} line from 1 */
  function showLine(line) {
    const row = copy.rowAt(line).element;
    row.focus({ preventScroll: true });
    row.scrollIntoView({ block: 'nearest' });
  }

  /** @param {Event} event */
  const rowOf = ({ target }) =>
    copy.rows.findIndex(({ element: row }) => row.hasAttribute('role') && target instanceof Node && row.contains(target));
  /** @param {number} at */
  const toggle = (at) => {
    picked = at === picked ? undefined : at;
    paint();
  };
  sheet.addEventListener('click', (event) => rowOf(event) >= 0 && toggle(rowOf(event)));
  sheet.addEventListener('keydown', (event) => {
    const at = rowOf(event);
    if (at < 0 || event.ctrlKey || event.metaKey || !['Enter', ' ', 'ArrowUp', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    if (!event.key.startsWith('Arrow')) return toggle(at);
    if (at !== picked) toggle(at);
    move(event.key === 'ArrowUp' ? -1 : 1);
  });
  keepArrows(box);

  paint();
  return {
    box,
    get source() {
      return lines.join('\n');
    },
    set source(text) {
      if (text === lines.join('\n')) return;
      [lines, picked] = [text.split('\n'), undefined];
      marks.show([]);
      paint();
    },
    mark: marks.show,
    focus: (line) => showLine(line ?? movableUnder(lines, heading).from + 1),
  };
}
