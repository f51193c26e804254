// Which sections answer a query, and in what order.

import { CODES } from '../shared/languages.js';
import { chosenCode } from './code-tabs.js';
import { excerpt, fold, matchesIn, patternOf } from './match.js';

/**
 * @typedef {{phrase: RegExp, words: RegExp[], anyWord: RegExp}} Query
 */

/**
 * @typedef {object} Hit
 * @property {'heading' | 'phrase' | 'words' | 'folded'} kind
 * @property {RegExp} pattern What to mark.
 * @property {number} spread How many characters apart its words are.
 * @property {string} excerpt Empty for a folded answer, which would give itself away.
 */

/** @type {Hit['kind'][]} */
const BEST_FIRST = ['heading', 'phrase', 'words', 'folded'];

/** @param {string} typed not blank @returns {Query} */
export function queryOf(typed) {
  // On its own, a word must start a word of the text: "in" is not to be found in "line".
  const sources = [...new Set(typed.toLowerCase().split(/\s+/))]
    .sort((a, b) => b.length - a.length)
    .map((word) => (/^\w/.test(word) ? '\\b' : '') + patternOf(word).source);
  return {
    phrase: patternOf(typed),
    words: sources.map((source) => new RegExp(source, 'giu')),
    anyWord: new RegExp(sources.join('|'), 'giu'),
  };
}

/**
 * One match of each word, as close together as they come. Undefined if a word is missing.
 * @param {RegExp[]} words
 * @param {string} text
 */
function closestWords(words, text) {
  const matches = words.map((word) => matchesIn(word, text)).sort((a, b) => a.length - b.length);
  const groups = matches[0].map(([at]) => {
    const nearest = matches.map((all) => all.reduce((a, b) => (Math.abs(b[0] - at) < Math.abs(a[0] - at) ? b : a)));
    nearest.sort((a, b) => a[0] - b[0]);
    return { nearest, spread: nearest[nearest.length - 1][0] - nearest[0][0] };
  });
  return groups.sort((a, b) => a.spread - b.spread).shift();
}

/** @param {Wire.Section} section @param {Query} query @returns {Hit | undefined} */
function hitIn({ heading, text, folded }, { phrase, words, anyWord }) {
  const has = (/** @type {RegExp} */ pattern, /** @type {string} */ within) => fold(within).search(pattern) >= 0;
  const [first] = matchesIn(phrase, text);
  if (has(phrase, heading) || first) {
    const kind = has(phrase, heading) ? 'heading' : 'phrase';
    return { kind, pattern: phrase, spread: 0, excerpt: excerpt(text, [first ?? [0, 0]]) };
  }
  const rest = words.filter((word) => !has(word, heading));
  if (rest.every((word) => has(word, text))) {
    const { nearest = [], spread = 0 } = (rest.length > 0 && closestWords(rest, text)) || {};
    return { kind: 'words', pattern: anyWord, spread, excerpt: excerpt(text, nearest.length ? nearest : [[0, 0]]) };
  }
  if (has(phrase, folded)) return { kind: 'folded', pattern: phrase, spread: 0, excerpt: '' };
  if (rest.every((word) => has(word, `${text} ${folded}`))) return { kind: 'folded', pattern: anyWord, spread: 1, excerpt: '' };
  return undefined;
}

/**
 * Best first, and otherwise in the order of the book. A section is found once: under the
 * reader's tab, or failing that under another, which is then `code`.
 * @param {Wire.SearchedPage[]} pages
 * @param {Query} query
 */
export function ranked(pages, query) {
  const found = pages.flatMap((page) => page.sections.flatMap((section) => {
    const codes = section.under ? [chosenCode(), ...CODES] : [chosenCode()];
    for (const code of new Set(codes)) {
      const hit = hitIn(section.under?.[code] ?? section, query);
      if (hit) return [{ page, section, code: code === chosenCode() ? '' : code, ...hit }];
    }
    return [];
  }));
  const rank = (/** @type {typeof found[number]} */ { kind, code }) => BEST_FIRST.indexOf(kind) + (code ? 0.5 : 0);
  return found.sort((a, b) => rank(a) - rank(b) || a.spread - b.spread);
}
