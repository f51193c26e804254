// Which sections answer a query, and in what order.

import { CODES } from '../shared/languages.js';
import { chosenCode } from './code-tabs.js';
import { excerpt, fold, landmark, matchesIn, patternOf } from './match.js';
import { patternOfWord, queryOf, wordsOf } from './query.js';
/** @import { Query } from './query.js' */

/**
 * @typedef {object} Hit
 * @property {'heading' | 'phrase' | 'words' | 'folded'} kind
 * @property {RegExp} pattern What to mark.
 * @property {string} find The same, for the page that the result leads to.
 * @property {number} distance Orders the hits of one kind. Of several words, it is how many characters apart they are.
 * @property {string} excerpt Empty for a folded answer, which would give itself away.
 * @property {string} at The landmark of the passage to go to. Empty for the section's heading.
 */

/** @type {Hit['kind'][]} */
const BEST_FIRST = ['heading', 'phrase', 'words', 'folded'];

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
function hitIn({ heading, text, folded }, { words, phrases, eachWord, anyWord }) {
  const has = (/** @type {RegExp} */ pattern, /** @type {string} */ within) => fold(within).search(pattern) >= 0;
  const quoting = (/** @type {[number, number][]} */ matches, within = text) => {
    const { shown, start } = excerpt(within, matches.length ? matches : [[0, 0]]);
    return { excerpt: shown, at: matches.length ? landmark(within, start) : '' };
  };
  /** @type {(kind: Hit['kind'], within: string) => Hit | undefined} */
  const phraseIn = (kind, within) => {
    const at = phrases.findIndex((phrase) => has(phrase, within));
    if (at < 0) return undefined;
    const [first] = matchesIn(phrases[at], within);
    const hit = { kind, pattern: phrases[at], find: `"${within.slice(...first)}"` };
    // The less else a heading says, the more its section is about the phrase.
    if (kind === 'heading') return { ...hit, distance: heading.length - (first[1] - first[0]), ...quoting([]) };
    return { ...hit, distance: at, ...quoting([first], within) };
  };
  const rest = eachWord.filter((word) => !has(word, heading));
  /** @type {(kind: Hit['kind'], within: string) => Hit | undefined} */
  const wordsIn = (kind, within) => {
    if (!rest.every((word) => has(word, within))) return undefined;
    const { nearest = [], spread = 0 } = (rest.length > 0 && closestWords(rest, within)) || {};
    return { kind, pattern: anyWord, find: words.join(' '), distance: spread, ...quoting(nearest, within) };
  };
  const open = phraseIn('heading', heading) ?? phraseIn('phrase', text) ?? wordsIn('words', text);
  if (open || !folded) return open;
  const hidden = phraseIn('folded', folded) ?? wordsIn('folded', folded) ?? wordsIn('folded', `${folded} ${text}`);
  return hidden && { ...hidden, excerpt: '' };
}

/**
 * Best first, and otherwise in the order of the book. A section is found once: under the
 * reader's tab, or failing that under another, which is then `code`.
 * @param {Wire.SearchedPage[]} pages
 * @param {Query} query
 */
function ranked(pages, query) {
  const found = pages.flatMap((page) => page.sections.flatMap((section) => {
    const codes = section.under ? [chosenCode(), ...CODES] : [chosenCode()];
    for (const code of new Set(codes)) {
      const hit = hitIn(section.under?.[code] ?? section, query);
      if (hit) return [{ page, section, code: code === chosenCode() ? '' : code, ...hit }];
    }
    return [];
  }));
  const rank = (/** @type {typeof found[number]} */ { kind, code }) => BEST_FIRST.indexOf(kind) + (code ? 0.5 : 0);
  return found.sort((a, b) => rank(a) - rank(b) || a.distance - b.distance);
}

/** All the text of the book, joined once. @type {string | undefined} */
let wholeText;

/**
 * The sections that have all that was typed. If none has, words are given up until some do, and
 * `fewer` is those that are left. A word that a heading has names a subject, and is kept longest.
 * @param {Wire.SearchedPage[]} pages
 * @param {string} typed not blank
 */
export function search(pages, typed) {
  const sections = pages.flatMap((page) => page.sections).flatMap((section) => [section, ...Object.values(section.under ?? {})]);
  const book = (wholeText ??= fold(sections.flatMap(({ heading, text, folded }) => [heading, text, folded]).join('\0')));
  const all = wordsOf(typed, (word) => patternOf(word).test(book));
  const found = ranked(pages, queryOf(typed, all));
  if (found.length) return { found, fewer: [] };
  const headings = fold(sections.map(({ heading }) => heading).join('\0'));
  const worthKeeping = [...new Set([headings, book].flatMap((text) => all.filter((word) => patternOfWord(word).test(text))))];
  // Under half of a query is no longer that query.
  for (let kept = Math.min(worthKeeping.length, all.length - 1); kept >= all.length / 2; kept -= 1) {
    const fewer = all.filter((word) => worthKeeping.slice(0, kept).includes(word));
    const some = ranked(pages, queryOf(fewer.join(' '), fewer));
    if (some.length) return { found: some, fewer };
  }
  return { found, fewer: [] };
}
