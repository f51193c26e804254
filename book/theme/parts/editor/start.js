import { makeArranger } from './arranger.js';
import { makeEditor } from './editor.js';
import { followKeyboard } from './typing.js';
import { Changes } from './undo.js';

followKeyboard();

/** @type {Parts['editor']} */
export const offered = { make: makeEditor, arrange: makeArranger, changes: () => new Changes() };
