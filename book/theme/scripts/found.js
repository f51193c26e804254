// Shows what was searched for, on the page that a result leads to.

import { chosenCode } from './code-tabs.js';
import { find } from './dom.js';
import { hold } from './hold.js';
import { landmark, matchesIn } from './match.js';
import { piecesOfText, pointInText } from './pieces.js';
import { queryOf, wordsOf } from './query.js';

/** Text that the search does not read; see builder/src/site/text.rs. */
const UNSEARCHED = '.boring, .marker, .code-bar, .widget, .ask-place, summary';

/** Each match on the page, with its landmark. @param {RegExp} pattern */
function matchesOf(pattern) {
  const skipped = `${UNSEARCHED}, [data-in]:not([data-in~="${chosenCode()}"])`;
  const pieces = piecesOfText(find('main', HTMLElement), (node) => !node.parentElement?.closest(skipped));
  const text = pieces.map(({ node }) => node.data).join('');
  return matchesIn(pattern, text).slice(0, 2000).map(([start, end]) => {
    const range = new Range();
    const [last, offset] = pointInText(pieces, end - 1);
    range.setStart(...pointInText(pieces, start));
    range.setEnd(last, offset + 1);
    return { range, at: landmark(text, start) };
  });
}

/** Whether a match is in the section that the address names, or before the first if it names none. @param {Range} range */
function isInLinkedSection(range) {
  const above = [...document.querySelectorAll('main :is(h2, h3, h4)')].filter((heading) => range.comparePoint(heading, 0) <= 0);
  return (above.pop()?.id ?? '') === location.hash.slice(1);
}

/**
 * Lights up `?find=…` on this page.
 * @param {boolean} goesThere Whether to bring into view the match in the linked section that `&at=…` names, or else its first.
 */
export function showFound(goesThere) {
  const asked = new URLSearchParams(location.search);
  const typed = asked.get('find')?.trim().slice(0, 300);
  if (!typed) return;
  // A link has its words cut apart already, and a phrase in quotation marks, which may hold others.
  const phrase = /^"\s*(\S.*)"$/.exec(typed)?.[1];
  const { phrases, anyWord } = queryOf(phrase ?? typed, wordsOf(typed, () => true));
  const whole = matchesOf(phrases[0]);
  const matches = phrase && whole.length ? whole : [...whole, ...matchesOf(anyWord)];
  const wanted = `${asked.get('at') ?? ''}\0`.split('');
  const likeness = (/** @type {string} */ at) => wanted.findIndex((letter, index) => letter !== at[index]);
  const isFolded = (/** @type {Range} */ range) => Number(Boolean(range.startContainer.parentElement?.closest('details')));
  const here = matches.filter(({ range }) => isInLinkedSection(range));
  const best = here.sort((a, b) => likeness(b.at) - likeness(a.at) || isFolded(a.range) - isFolded(b.range))[0]?.range;
  // Older browsers can light up only a selection.
  if ('highlights' in CSS) CSS.highlights.set('found', new Highlight(...matches.map(({ range }) => range)));
  else if (best) getSelection()?.addRange(best);
  const place = best?.startContainer.parentElement;
  if (!place || !goesThere) return;
  place.closest('details')?.setAttribute('open', '');
  // After the browser's own jump to the section.
  hold(() => requestAnimationFrame(() => {
    const { top, bottom } = best.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight * 0.8) scrollBy(0, bottom - innerHeight / 2);
  }));
}
