// The widgets' sentences, from book/words/*/widgets.toml.

import { html } from './html.js';
/** @import { Attack, Line, Square } from './data.js' */

/** @typedef {Record<string, string | number>} Blanks */

/** @type {(key: string, blanks?: Blanks) => string} */
export const say = (key, blanks = {}) => Queens.say(`widget.${key}`, blanks);

/** @type {(...sentences: string[]) => string} */
export const inTurn = (...sentences) =>
  sentences
    .map((sentence) => sentence.trim())
    .filter(Boolean)
    .join(say('between-sentences'));

const thousands = new Intl.NumberFormat('en');

/** @param {number} number */
export const grouped = (number) => thousands.format(number);

/** The space does not break, so that a square stays on one line. @param {Square} square */
export const squareName = ([row, col]) => `(${row},\u00a0${col})`;

/** @param {number[]} columns */
export const arrayName = (columns) => `[${columns.join(', ')}]`;

/** @param {Line} line */
export const lineName = (line) => Queens.say(`figure.line.${line}`, {});

/** @param {(string | number)[]} items */
export const listed = (items) => items.join(Queens.say('figure.comma', {}));

/** @param {Attack} attack */
export const tellAttack = ({ a, b, line }) =>
  Queens.say('figure.attack', { a: squareName(a), b: squareName(b), line: lineName(line) });

/** @type {(n: number, queens: Square[]) => string} */
export const tellBoard = (n, queens) =>
  Queens.say(queens.length ? 'figure.board' : 'figure.empty-board', { n, squares: listed(queens.map(squareName)) });

/** Stands for a backtick in a program's own text. It is no character, so no text has it. */
const OWN_BACKTICK = '\ufdd0';

/** A program's own text, for a sentence. @param {string} text */
export const asCode = (text) => `\`${text.replaceAll('`', OWN_BACKTICK)}\``;

/**
 * Puts words into an element, with whatever is between backticks as code. The
 * same words are left alone, or a screen reader would say them again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.dataset.written === text) return element;
  element.dataset.written = text;
  const pieces = text.split(/`([^`]*)`/).map((piece) => piece.replaceAll(OWN_BACKTICK, '`'));
  element.replaceChildren(...pieces.map((piece, at) => (at % 2 ? html('code', {}, piece) : piece)));
  return element;
}
