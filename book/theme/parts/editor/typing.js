// The keys of a keyboard, and those that a phone's keyboard hides.

import { languageOf } from '../../shared/languages.js';
import { backOverIndent, closingBrace, moved, newLine, shifted, typed } from './edits.js';
/** @import { Edit, Selected } from './edits.js' */

/** @typedef {(make: (selected: Selected) => Edit | undefined) => boolean} Apply Gives false if there was no edit to make. */

/** The keys for a text that is no program, but a board. */
const BOARD_KEYS = '[],.Q*';

/** @param {HTMLTextAreaElement} input @returns {Apply} */
export function applier(input) {
  return (make) => {
    const edit = make({ text: input.value, start: input.selectionStart, end: input.selectionEnd });
    if (!edit) return false;
    input.focus({ preventScroll: true });
    if (input.value.slice(edit.from, edit.to) === edit.insert && edit.select) return true;
    input.setRangeText(edit.insert, edit.from, edit.to, 'end');
    if (edit.select) input.setSelectionRange(...edit.select);
    input.dispatchEvent(new Event('input'));
    return true;
  };
}

/** @type {(input: HTMLTextAreaElement, apply: Apply, options: EditorOptions) => void} */
export function listenToKeys(input, apply, { code, onRun }) {
  // Not `keydown`: Android names no keys there, and an Enter that only ends a composition comes here as no line break.
  input.addEventListener('beforeinput', (event) => {
    if (event.isComposing || !event.cancelable) return;
    const isApplied = apply((selected) => {
      if (event.inputType === 'insertLineBreak') return newLine(selected, code);
      if (code === 'text') return undefined;
      if (event.inputType === 'deleteContentBackward') return backOverIndent(selected);
      return event.inputType === 'insertText' && event.data === '}' ? closingBrace(selected) : undefined;
    });
    if (isApplied) event.preventDefault();
  });

  // One who is only passing through by Tab goes on by Tab, as does one who has pressed Escape.
  let tabLeaves = false;
  input.addEventListener('focus', () => (tabLeaves = true));
  for (const type of ['click', 'input']) input.addEventListener(type, () => (tabLeaves = false));

  input.addEventListener('keydown', (event) => {
    const { shiftKey, altKey } = event;
    // WebKit on Linux has no name for Tab with Shift.
    const key = event.code === 'Tab' ? 'Tab' : event.key;
    const isCommand = event.ctrlKey || event.metaKey;
    // Safari clears `isComposing` before the key that ends a composition, but still gives it this code.
    if (event.isComposing || event.keyCode === 229 || key === 'Shift') return;
    if (key !== 'Tab') tabLeaves = key === 'Escape';
    if (key === 'Enter' && isCommand) {
      event.preventDefault();
      onRun?.();
    } else if (key === 'Tab' && !tabLeaves && !isCommand && !altKey && code !== 'text') {
      event.preventDefault();
      apply((selected) => shifted(selected, shiftKey ? -1 : 1));
    } else if (altKey && !isCommand && !shiftKey && (key === 'ArrowUp' || key === 'ArrowDown')) {
      event.preventDefault();
      apply((selected) => moved(selected, key === 'ArrowUp' ? -1 : 1));
    }
  });
}

/** The row of keys that the style sheet shows on a touch screen. @type {(undo: (direction: 'undo' | 'redo') => void, apply: Apply, code: Code) => HTMLElement} */
export function touchKeys(undo, apply, code) {
  /** @type {(face: Node | string, act: () => void, name?: string) => HTMLElement} */
  const key = (face, act, name) => {
    const label = name && Queens.say(`editor.key.${name}`);
    return Queens.action(face, act, { class: null, tabindex: -1, 'aria-label': label, title: label });
  };
  const indents = code === 'text' ? [] : [
    key('⇥', () => apply((selected) => shifted(selected, 1)), 'indent'),
    key('⇤', () => apply((selected) => shifted(selected, -1)), 'outdent'),
  ];
  const symbols = [...(languageOf(code)?.keys ?? BOARD_KEYS)].map((symbol) =>
    key(symbol, () => apply((selected) => (symbol === '}' && closingBrace(selected)) || typed(selected, symbol))));
  const row = Queens.element('div', { class: 'editor-keys', role: 'group', tabindex: 0, 'aria-label': Queens.say('editor.key.all') });
  row.append(...indents, key('↶', () => undo('undo'), 'undo'), ...symbols);
  // The text keeps the focus, or the phone would put its keyboard away.
  row.addEventListener('mousedown', (event) => event.preventDefault());
  return row;
}

/** A phone's keyboard covers the foot of the window without making it shorter. The row of keys sits above it. */
export function followKeyboard() {
  const seen = window.visualViewport;
  for (const type of ['resize', 'scroll']) {
    seen?.addEventListener(type, () => {
      const covered = Math.max(0, innerHeight - seen.height - seen.offsetTop);
      const keys = document.querySelector('.source-editor:focus-within .editor-keys');
      if (keys instanceof HTMLElement) keys.style.bottom = `${covered}px`;
    });
  }
}

/** An arrow on one of an editor's buttons must not turn the page. @param {HTMLElement} box */
export function keepArrows(box) {
  box.addEventListener('keydown', (event) => event.key.startsWith('Arrow') && event.stopPropagation());
}
