// Exact search, which needs no idea of a word, and so suits Chinese as well as English.

import { element } from './elements.js';

/** Characters that a reader will type as their plainer look-alikes. */
const PLAINER = new Map(Object.entries({
  '‘': "'", '’': "'", '“': '"', '”': '"', '–': '-', '—': '-', '−': '-', '×': 'x',
}));

/**
 * The text with look-alikes made alike, and every character still in its place.
 * @param {string} text
 */
export function fold(text) {
  return text.replace(/[‘’“”–—−×！-～]/g, (found) => PLAINER.get(found) ?? found.normalize('NFKC'));
}

/**
 * Finds the query in folded text, whatever its case. Beside a Chinese
 * character a space is optional, so that 第0行 finds 第 0 行.
 * @param {string} query not blank
 */
export function patternOf(query) {
  const pieces = fold(query).match(/\s*\S/gu) ?? [];
  const source = pieces.map((piece, at) => {
    const literal = piece.trim().replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
    if (at === 0) return literal;
    if (/\p{Script=Han}/u.test(pieces[at - 1] + piece)) return `\\s*${literal}`;
    return /^\s/.test(piece) ? `\\s+${literal}` : literal;
  });
  return new RegExp(source.join(''), 'giu');
}

/**
 * Where each match starts and ends.
 * @param {RegExp} pattern
 * @param {string} text
 * @returns {[number, number][]}
 */
export function matchesIn(pattern, text) {
  return [...fold(text).matchAll(pattern)].map((found) => [found.index, found.index + found[0].length]);
}

/**
 * The text, with each match marked.
 * @param {RegExp} pattern
 * @param {string} text
 */
export function marked(pattern, text) {
  let copied = 0;
  const pieces = matchesIn(pattern, text).flatMap(([start, end]) => {
    const before = text.slice(copied, start);
    copied = end;
    return [before, element('mark', {}, text.slice(start, end))];
  });
  return [...pieces, text.slice(copied)];
}

/**
 * A line or two round some matches, cut between words.
 * @param {string} text
 * @param {[number, number][]} matches in the order of the text
 */
export function excerpt(text, matches) {
  const reach = (Queens.lang === 'zh' ? 24 : 56) / Math.min(2, matches.length);
  /** Matches that are close share a stretch. @type {[number, number][]} */
  const stretches = [];
  for (const [start, end] of matches) {
    const last = stretches[stretches.length - 1];
    if (last && start - last[1] < 3 * reach) last[1] = Math.max(last[1], end);
    else stretches.push([start, end]);
  }
  const quoted = stretches.slice(0, 3).map(([start, end]) => {
    const before = text.slice(Math.max(0, start - reach), start);
    const after = text.slice(end, end + 2 * reach);
    return [
      start > reach ? `…${before.replace(/^\w*\s/, '')}` : before,
      text.slice(start, end),
      end + 2 * reach < text.length ? `${after.replace(/\s\w*$/, '')}…` : after,
    ].join('');
  });
  // A square stays on one line.
  return quoted.join(' ').replace(/… …/g, ' … ').replace(/(\(\d+,) (?=\d+\))/g, '$1\u00a0');
}
