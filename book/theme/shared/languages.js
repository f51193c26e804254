// The programming languages, in the order of the tabs. The first is the default.
// book/tools/code/src/browser.rs says what the less plain fields mean.

import { LANGUAGES, OTHER_LANGUAGES } from './table.js';

/** @typedef {typeof LANGUAGES[number]} Language */

export const CODES = LANGUAGES.map(({ id }) => id);

/** Undefined for what is no programming language, such as `text`. @param {Code} code */
export const languageOf = (code) => [...LANGUAGES, ...OTHER_LANGUAGES].find(({ id }) => id === code);
