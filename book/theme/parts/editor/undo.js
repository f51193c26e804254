// Undo and Redo. Chrome and Safari keep one history for a whole page, in which a key
// in one editor buries all that was done in another. So each text has its own.

import { commonEnds } from '../../shared/ends.js';

/** @typedef {{ at: number, removed: string, inserted: string }} Change */

/** @type {(from: string, to: string) => Change} */
function changeBetween(from, to) {
  const { start, end } = commonEnds(from, to);
  return { at: start, removed: from.slice(start, from.length - end), inserted: to.slice(start, to.length - end) };
}

/** @type {(text: string, change: Change) => string} */
const without = (text, { at, removed, inserted }) => text.slice(0, at) + removed + text.slice(at + inserted.length);

export class Changes {
  /** @type {Change[]} */
  done = [];
  /** @type {Change[]} */
  undone = [];
  /** @type {string | undefined} */
  text;
  /** The keys that one Undo would take back together, and where they have left the caret. */
  run = { kind: '', caret: 0 };

  /**
   * Notes that the text is now this.
   * @param {string} text
   * @param {{ inputType?: string, data?: string | null }} [key] the event, if the reader typed it
   * @param {number} [caret]
   */
  note(text, { inputType = '', data } = {}, caret = 0) {
    let before = this.text ?? text;
    this.text = text;
    if (before === text) return;
    const growth = text.length - before.length;
    // A key that replaces a selection is of no kind, so that what it removed comes back by itself.
    const isPlain = inputType === 'insertText' ? growth === data?.length : inputType.startsWith('deleteContent') && growth === -1;
    const kind = inputType.includes('Composition') ? 'composing' : isPlain ? inputType : '';
    const isAdjacent = kind === 'composing' || this.run.caret === (kind === 'deleteContentForward' ? caret : caret - growth);
    const last = kind && kind === this.run.kind && isAdjacent ? this.done.pop() : undefined;
    if (last) before = without(before, last);
    this.done.push(changeBetween(before, text));
    this.undone = [];
    this.run = { kind, caret };
  }

  endRun() {
    this.run.kind = '';
  }

  /** The text and the caret, one step back or on. @param {'undo' | 'redo'} direction */
  step(direction) {
    const [from, to] = direction === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
    const change = from.pop();
    if (!change) return undefined;
    to.push({ at: change.at, removed: change.inserted, inserted: change.removed });
    this.endRun();
    this.text = without(this.text ?? '', change);
    return { text: this.text, caret: change.at + change.removed.length };
  }
}

/** @type {WeakMap<Element, (direction: 'undo' | 'redo') => void>} */
const undoers = new WeakMap();

/**
 * Records what is typed, and takes over every way of asking for Undo. Gives the function that undoes.
 * @param {HTMLTextAreaElement} input
 * @param {Changes} changes
 */
export function keepChanges(input, changes) {
  const undo = (/** @type {'undo' | 'redo'} */ direction) => {
    input.focus({ preventScroll: true });
    const state = changes.step(direction);
    if (!state) return;
    input.value = state.text;
    input.setSelectionRange(state.caret, state.caret);
    input.dispatchEvent(new Event('input'));
  };
  undoers.set(input, undo);
  input.addEventListener('input', (event) => changes.note(input.value, /** @type {InputEvent} */ (event), input.selectionEnd));
  input.addEventListener('compositionstart', () => changes.endRun());

  // The browser sends no `beforeinput` when its own history has nothing to offer.
  input.addEventListener('keydown', (event) => {
    const key = event.key?.toLowerCase();
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && !event.isComposing;
    if (!isCommand || !(key === 'z' || (key === 'y' && event.ctrlKey))) return;
    event.preventDefault();
    undo(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  });
  // From a menu, or a shake of the phone. It comes to whichever editor was last typed in.
  input.addEventListener('beforeinput', (event) => {
    if (!event.inputType.startsWith('history')) return;
    event.preventDefault();
    undoers.get(document.activeElement ?? input)?.(event.inputType === 'historyUndo' ? 'undo' : 'redo');
  });
  return undo;
}
