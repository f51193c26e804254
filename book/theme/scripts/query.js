// What a reader is looking for, from what they typed.

import { say } from './elements.js';
import { fold, patternOf } from './match.js';

/**
 * @typedef {object} Query
 * @property {string[]} words A phrase in quotation marks is one word, and keeps its marks.
 * @property {RegExp[]} phrases All of it as it was typed, and then its words in a row.
 * @property {RegExp[]} eachWord
 * @property {RegExp} anyWord
 */

const HAN = /\p{Script=Han}/u;

/**
 * The words, without punctuation, and without those that only make a question of them.
 * @param {string} typed not blank
 * @param {(word: string) => boolean} isInBook Tells where Chinese words end.
 */
export function wordsOf(typed, isInBook) {
  const filler = say('site.search.filler').split(' ');
  const pieces = fold(typed).toLowerCase().match(/"[^"]*[^"\s][^"]*"|[^\s",;?!、。《》]+/g) ?? [];
  const words = pieces.flatMap((piece) => {
    if (piece.startsWith('"')) return [piece];
    const word = piece.replace(/^[.:'`]+|[.:'`]+$/g, '');
    if (filler.includes(word)) return [];
    if (!HAN.test(word) || word.length <= 2) return /^[a-z]+(-[a-z]+)+$/.test(word) && !isInBook(word) ? word.split('-') : [word];
    return word.split(new RegExp([':', ...filler.filter((it) => HAN.test(it))].join('|'))).flatMap((run) => cut(run, isInBook));
  }).filter(Boolean);
  return words.length ? [...new Set(words)] : [typed];
}

/**
 * Chinese has no spaces, so the book is the dictionary: each word is the longest start that it has.
 * @param {string} run
 * @param {(word: string) => boolean} isInBook
 */
function cut(run, isInBook) {
  /** @type {string[]} */
  const letters = run.match(/\w+|./gu) ?? [];
  const words = [''];
  while (letters.length) {
    let length = 1;
    while (length < letters.length && isInBook(letters.slice(0, length + 1).join(''))) length += 1;
    const word = letters.splice(0, length).join('');
    // Nearly any one character is somewhere in the book, so those that are left over stay together.
    if (length > 1 || /^\w/.test(word)) words.push(word, '');
    else words[words.length - 1] += word;
  }
  return words;
}

/** @param {string} word */
const unquoted = (word) => word.replace(/^"(.+)"$/, '$1').trim();

/**
 * Finds a word, with any of its English endings unless it is quoted. It must start a word of
 * the text: "in" is not to be found in "line".
 * @param {string} word
 */
export function patternOfWord(word) {
  const stem = /^([a-z]{4,}?)(?:ies|ing|ed|es|s|y)?$/.exec(word)?.[1];
  const source = stem ? `${patternOf(stem).source}[a-z]*` : patternOf(unquoted(word)).source;
  return new RegExp((/^"?\w/.test(word) ? '\\b' : '') + source, 'giu');
}

/** @param {string} typed not blank @param {string[]} words @returns {Query} */
export function queryOf(typed, words) {
  const eachWord = [...words].sort((a, b) => b.length - a.length).map(patternOfWord);
  return {
    words,
    phrases: [patternOf(typed), patternOf(words.map(unquoted).join(' '))],
    eachWord,
    anyWord: new RegExp(eachWord.map(({ source }) => source).join('|'), 'giu'),
  };
}
