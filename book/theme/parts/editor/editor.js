// The site's one editor: a <textarea> whose own text is invisible, and a coloured copy laid on it.
// The browser does the selecting and composing. Lines never wrap, since a <textarea> would start
// the rest of a line at the margin, where it looks like a statement outside its block.

import { indentationOf } from './edits.js';
import { Lines } from './lines.js';
import { makeMarks } from './marks.js';
import { applier, keepArrows, listenToKeys, touchKeys } from './typing.js';
import { Changes, keepChanges } from './undo.js';

/** In pixels: how near the caret may come to a side of the sheet. */
const SIDE_MARGIN = 24;

/** @type {Parts['editor']['make']} */
export function makeEditor(options) {
  const { element, say } = Queens;
  const { code, label, onInput, onRun } = options;
  const lines = new Lines(code);
  const marks = makeMarks(lines, goTo);
  const tips = [code !== 'text' && say('editor.help.tab'), onRun && say('editor.help.run')];
  const help = element('p', { class: 'editor-help', id: `${marks.element.id}-help` }, tips.filter(Boolean).join(' '));
  const input = element('textarea', {
    'aria-label': label,
    'aria-describedby': `${marks.element.id} ${help.id}`,
    rows: 1,
    wrap: 'off',
    // On iOS this is also what turns smart quotes off.
    spellcheck: 'false',
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
  });
  const apply = applier(input);
  const changes = options.changes instanceof Changes ? options.changes : new Changes();
  const keys = touchKeys(keepChanges(input, changes), apply, code);
  const sheet = element('div', { class: 'editor-sheet', translate: 'no' }, input, lines.element);
  const box = element('div', { class: 'source-editor' }, sheet, keys, marks.element, help);

  /** A host may limit the sheet's height. This scrolls it, and not the page. @param {number} line */
  function bringUp(line) {
    const offset = lines.rowAt(line).element.getBoundingClientRect().top - sheet.getBoundingClientRect().top;
    if (offset < 0 || offset > sheet.clientHeight / 2) sheet.scrollTop += offset - sheet.clientHeight / 8;
  }

  /** @param {number} line from 1 */
  function goTo(line) {
    const row = lines.rowAt(line);
    const above = lines.rows.slice(0, lines.rows.indexOf(row));
    const caret = above.reduce((sum, { text }) => sum + text.length + 1, indentationOf(row.text).length);
    input.focus({ preventScroll: true });
    input.setSelectionRange(caret, caret);
    bringUp(line);
    sheet.scrollLeft = 0;
    const { top, bottom } = row.element.getBoundingClientRect();
    if (top < innerHeight / 8 || bottom > innerHeight * 0.8) row.element.scrollIntoView({ block: 'center' });
  }

  function paint() {
    marks.show([]);
    lines.show(input.value);
    // It scrolls to its caret in the moment before the copy has made room.
    input.scrollTo(0, 0);
  }

  /** The browser cannot follow a caret into room that is not there yet, and knows nothing of the row of keys. */
  function showCaret() {
    const above = input.value.slice(0, input.selectionEnd).split('\n');
    const row = lines.rowAt(above.length).element;
    const frame = sheet.getBoundingClientRect();
    const line = row.getBoundingClientRect();
    sheet.scrollTop += Math.max(0, line.bottom - frame.bottom) + Math.min(0, line.top - frame.top);
    // As far to the left as the caret allows, where the indentation is.
    const x = lines.edgeOf(above.length, above[above.length - 1].length) - line.left;
    const least = x + SIDE_MARGIN - sheet.clientWidth;
    if (least <= 0 || least > sheet.scrollLeft || x < sheet.scrollLeft + SIDE_MARGIN) sheet.scrollLeft = least;

    const floor = keys.offsetHeight ? keys.getBoundingClientRect().top : innerHeight;
    const { top, bottom } = row.getBoundingClientRect();
    if (bottom > floor) scrollBy(0, bottom - floor + 8);
    else if (top < 0) scrollBy(0, top - innerHeight / 4);
  }

  input.addEventListener('input', () => {
    paint();
    if (document.activeElement === input) requestAnimationFrame(showCaret);
    onInput?.(input.value);
  });
  listenToKeys(input, apply, options);
  keepArrows(box);

  input.value = options.source;
  changes.note(input.value);
  input.setSelectionRange(0, 0);
  paint();
  return {
    box,
    get source() {
      return input.value;
    },
    set source(text) {
      if (text === input.value) return;
      const caret = input.selectionStart;
      input.value = text;
      changes.note(input.value);
      // Safari gives the focus to whatever has its selection set.
      if (document.activeElement === input) input.setSelectionRange(caret, caret);
      paint();
    },
    mark(found) {
      marks.show(found);
      if (found.length > 0) bringUp(found[0].line);
    },
    focus: (line) => (line === undefined ? input.focus({ preventScroll: true }) : goTo(line)),
  };
}
