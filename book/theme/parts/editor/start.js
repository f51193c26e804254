import { makeArranger } from './arranger.js';
import { makeEditor } from './editor.js';
import { followKeyboard } from './typing.js';
import { Changes } from './undo.js';

followKeyboard();

/**
 * One who clicks or types in an editor will soon ask the tutor something. Focus alone is no sign
 * of that, since a reader with a keyboard passes through every editor on the way down a page.
 * @param {Code} code
 * @param {Editor} editor
 */
function readyingTutor(code, editor) {
  const getReady = () => Queens.part('tutor').then((tutor) => tutor.getReady(code), () => {});
  for (const type of ['click', 'input']) editor.box.addEventListener(type, getReady);
  return editor;
}

/** @type {Parts['editor']} */
export const offered = {
  make: (options) => readyingTutor(options.code, makeEditor(options)),
  arrange: (options) => readyingTutor(options.code, makeArranger(options)),
  changes: () => new Changes(),
};
