// Whether what was typed spells the answer that the builder recorded.

import { numberIn } from '../../shared/numbers.js';

/**
 * The numbers and words of a text, whatever stands between them. A dash is a sign only before the first digit.
 * @param {string} text
 * @returns {string[]}
 */
function itemsOf(text) {
  const plain = text.normalize('NFKC').toLowerCase().replaceAll('−', '-').replaceAll('\\n', ' ');
  return plain.replace(/(\w)-+/g, '$1 ').match(/-?\d+|[a-z]+/g) ?? [];
}

/** @type {(asked: Wire.Asked, answer: string) => boolean} */
export const isNumber = (asked, answer) => asked !== 'prints' && !answer.startsWith('"');

/**
 * True or false; or, where a verdict would be a guess, the key of what to ask for.
 * @param {string} typed
 * @param {Wire.Asked} asked
 * @param {string} answer
 * @returns {boolean | 'number' | 'text' | 'spacing'}
 */
export function spells(typed, asked, answer) {
  if (isNumber(asked, answer)) {
    const number = numberIn(typed.replace(/^\s*([-−－])\s+/, '$1'));
    return number === null ? 'number' : number === answer;
  }
  const [given, wanted] = [itemsOf(typed), itemsOf(answer)];
  if (given.length === 0) return 'text';
  if (given.join('') !== wanted.join('')) return false;
  // Single digits and letters can be parted in one way only, but `112` may be `1 12` or `11 2`.
  const isAmbiguous = wanted.some((item) => /\d\d/.test(item));
  return !isAmbiguous || given.join(' ') === wanted.join(' ') || 'spacing';
}
