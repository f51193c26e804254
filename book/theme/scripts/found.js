// Shows what was searched for, on the page that a result leads to.

import { chosenCode } from './code-tabs.js';
import { find } from './dom.js';
import { matchesIn } from './match.js';
import { piecesOfText, pointInText } from './pieces.js';
import { queryOf } from './rank.js';

/** Text that the search does not read; see builder/src/site/text.rs. */
const UNSEARCHED = '.boring, .code-bar, .widget, summary';

/** @param {RegExp} pattern */
function rangesOf(pattern) {
  const skipped = `${UNSEARCHED}, [data-in]:not([data-in~="${chosenCode()}"])`;
  const pieces = piecesOfText(find('main', HTMLElement), (node) => !node.parentElement?.closest(skipped));
  return matchesIn(pattern, pieces.map(({ node }) => node.data).join('')).slice(0, 2000).map(([start, end]) => {
    const range = new Range();
    const [last, offset] = pointInText(pieces, end - 1);
    range.setStart(...pointInText(pieces, start));
    range.setEnd(last, offset + 1);
    return range;
  });
}

/** Whether a match is in the section that the address names, or before the first if it names none. @param {Range} range */
function isInLinkedSection(range) {
  const above = [...document.querySelectorAll('main :is(h2, h3, h4)')].filter((heading) => range.comparePoint(heading, 0) <= 0);
  return (above.pop()?.id ?? '') === location.hash.slice(1);
}

/**
 * Lights up `?find=…` on this page.
 * @param {boolean} goesThere Whether to bring its best match in the linked section into view.
 */
export function showFound(goesThere) {
  const typed = new URLSearchParams(location.search).get('find')?.trim().slice(0, 300);
  if (!typed) return;
  const { phrase, anyWord } = queryOf(typed);
  const phrases = rangesOf(phrase);
  const ranges = phrases.some(isInLinkedSection) ? phrases : [...phrases, ...rangesOf(anyWord)];
  const here = ranges.filter(isInLinkedSection);
  const best = here.find((range) => !range.startContainer.parentElement?.closest('details')) ?? here[0];
  // Older browsers can light up only a selection.
  if ('highlights' in CSS) CSS.highlights.set('found', new Highlight(...ranges));
  else if (best) getSelection()?.addRange(best);
  const place = best?.startContainer.parentElement;
  if (!place || !goesThere) return;
  place.closest('details')?.setAttribute('open', '');
  // After the browser's own jump to the section.
  const reveal = () => requestAnimationFrame(() => {
    const { bottom } = best.getBoundingClientRect();
    if (bottom > innerHeight * 0.8) scrollBy(0, bottom - innerHeight / 2);
  });
  if (document.readyState === 'complete') reveal();
  else addEventListener('load', reveal);
}
