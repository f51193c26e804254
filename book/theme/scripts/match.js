// Exact search, which needs no idea of a word, and so suits Chinese as well as English.

import { element } from './elements.js';

/** Characters that a reader will type as their plainer look-alikes. */
const PLAINER = new Map(Object.entries({
  '‘': "'", '’': "'", '“': '"', '”': '"', '–': '-', '—': '-', '−': '-', '×': 'x', '「': '"', '」': '"',
}));

/**
 * The text with look-alikes made alike, and every character still in its place.
 * @param {string} text
 */
export function fold(text) {
  return text.replace(/[‘’“”–—−×「」！-～]/g, (found) => PLAINER.get(found) ?? found.normalize('NFKC'));
}

/**
 * Finds the query in folded text, whatever its case. Beside a Chinese
 * character a space is optional, so that 第0行 finds 第 0 行. Between two
 * words a hyphen is as good as a space, and memoize finds memoise.
 * @param {string} query not blank
 */
export function patternOf(query) {
  const pieces = fold(query).toLowerCase().replace(/([a-z])-(?=[a-z])/g, '$1 ').match(/\s*\S/gu) ?? [];
  const source = pieces.map((piece, at) => {
    const literal = piece.trim().replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
    if (at === 0) return literal;
    const pair = pieces[at - 1].trim() + piece;
    if (/\p{Script=Han}/u.test(pair)) return `\\s*${literal}`;
    if (at > 3 && /^[iy][sz]$/.test(pair)) return '[sz]';
    if (/^[a-z]\s+[a-z]$/.test(pair)) return `(?:\\s+|-)${literal}`;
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
 * A line or two round some matches, cut between words, and where the first passage quoted is in the text.
 * @param {string} text
 * @param {[number, number][]} matches in the order of the text
 */
export function excerpt(text, matches) {
  const reach = (Queens.lang === 'zh' ? 24 : 56) / Math.min(2, matches.length);
  /** Matches that are close share a stretch. @type {{start: number, end: number, count: number}[]} */
  const stretches = [];
  for (const [start, end] of matches) {
    const last = stretches[stretches.length - 1];
    if (last && start - last.end < 3 * reach) Object.assign(last, { end: Math.max(last.end, end), count: last.count + 1 });
    else stretches.push({ start, end, count: 1 });
  }
  stretches.sort((a, b) => b.count - a.count);
  const quoted = stretches.slice(0, 3).map(({ start, end }) => {
    const before = text.slice(Math.max(0, start - reach), start);
    const after = text.slice(end, end + 2 * reach);
    return [
      start > reach ? `…${before.replace(/^\w*\s/, '')}` : before,
      text.slice(start, end),
      end + 2 * reach < text.length ? `${after.replace(/\s\w*$/, '')}…` : after,
    ].join('');
  });
  // A square stays on one line.
  const shown = quoted.join(' ').replace(/… …/g, ' … ').replace(/(\(\d+,) (?=\d+\))/g, '$1\u00a0');
  return { shown, start: stretches[0].start };
}

/**
 * What follows a place in a text, by which a link names that place. It has no spaces,
 * since those of a page are not those of the search's text.
 * @param {string} text
 * @param {number} start
 */
export function landmark(text, start) {
  return text.slice(start, start + 400).replace(/\s/g, '').slice(0, 24);
}
