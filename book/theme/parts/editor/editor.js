// The site's one editor: a <textarea> whose own text is invisible, and a coloured copy laid on it.
// The browser does the selecting, composing and undoing.

import { indentationOf } from './edits.js';
import { Lines } from './lines.js';
import { makeMarks } from './marks.js';
import { applier, keepArrows, listenToKeys, touchKeys } from './typing.js';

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
    // On iOS this is also what turns smart quotes off.
    spellcheck: 'false',
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
  });
  const apply = applier(input);
  const keys = touchKeys(input, apply, code);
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
    const row = lines.rowAt(input.value.slice(0, input.selectionEnd).split('\n').length);
    sheet.scrollTop += Math.max(0, row.element.getBoundingClientRect().bottom - sheet.getBoundingClientRect().bottom);
    const floor = keys.offsetHeight ? keys.getBoundingClientRect().top : innerHeight;
    const { bottom, height } = row.element.getBoundingClientRect();
    if (bottom > floor && height < floor / 2) scrollBy(0, bottom - floor + 8);
  }

  input.addEventListener('input', () => {
    paint();
    if (document.activeElement === input) requestAnimationFrame(showCaret);
    onInput?.(input.value);
  });
  listenToKeys(input, apply, options);
  keepArrows(box);

  input.value = options.source;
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
