// The switch of edition, which leaves the reader looking at the same thing.

import { find } from './dom.js';
import { hold } from './hold.js';
import { isInSight } from './keys.js';
import { beingRead, headings } from './navigation.js';
import { remember, writeStored } from './storage.js';
import { isResuming, memory, PAGE, switchedAt } from './visit.js';

/**
 * @typedef {{edge: string, share: number, height: number}} Place
 * The point that is `share` of the way from an edge to the next, and its height in the window.
 */

/**
 * The top and bottom of each heading, listing, figure and frame. The editions have these in the
 * same order, though not the same paragraphs, so a name means the same edge in both.
 */
function edges() {
  let [section, count] = ['', 0];
  const blocks = document.querySelectorAll(':is(main, article) > :is(h1, h2, h3, div, figure, details), .neighbours');
  return [...blocks].flatMap((block) => {
    if (block.id) [section, count] = [block.id, 0];
    const { top, bottom, height } = block.getBoundingClientRect();
    count += 1;
    return height ? [{ name: `${section} ${count} top`, y: top }, { name: `${section} ${count} bottom`, y: bottom }] : [];
  });
}

/** @returns {Place | false} false at the top of the page */
export function currentPlace() {
  const all = edges();
  const bar = find('body > .bar', HTMLElement).offsetHeight;
  const height = all.find(({ y }) => y >= bar && y < innerHeight / 2)?.y ?? innerHeight / 3;
  const at = all.filter(({ y }) => y <= height).length - 1;
  if (scrollY <= 0 || at < 0) return false;
  const [from, to] = [all[at], all[at + 1]];
  return { edge: from.name, share: to ? (height - from.y) / (to.y - from.y) : 0, height };
}

/** @param {Place | false} place */
function goToPlace(place) {
  if (!place) return scrollTo(0, 0);
  const all = edges();
  const at = all.findIndex(({ name }) => name === place.edge);
  if (at < 0) return;
  const [from, to] = [all[at], all[at + 1] ?? all[at]];
  scrollBy(0, from.y + place.share * (to.y - from.y) - place.height);
}

/** @param {Place | false} place */
export function holdPlace(place) {
  hold(() => goToPlace(place));
}

/** The nearest that an address comes to the place, for a new tab or a copied link. */
function fragmentOfPlace() {
  const { hash } = location;
  const heading = beingRead(headings());
  // A fragment with `=` in it is a widget's state.
  const targets = hash.includes('=') ? [...document.querySelectorAll('.widget')] : [document.getElementById(hash.slice(1))];
  if (targets.some((target) => target && isInSight(target))) return hash;
  return heading ? `#${heading.id}` : hash.includes('=') ? hash : '';
}

export function setUpSwitch() {
  const link = find('#language', HTMLAnchorElement);
  // Before the click too, for "open in a new tab" and "copy link".
  for (const type of ['pointerdown', 'focus', 'click']) {
    link.addEventListener(type, () => (link.hash = fragmentOfPlace()));
  }
  link.addEventListener('click', ({ ctrlKey, metaKey, shiftKey }) => {
    remember('language', link.dataset.code);
    const staysInTab = !(ctrlKey || metaKey || shiftKey);
    if (staysInTab) writeStored('sessionStorage', `switch/${PAGE}`, JSON.stringify(currentPlace()));
  });
  if (switchedAt !== undefined) holdPlace(switchedAt);
}

/** An answer that the reader has unfolded stays so. */
export function setUpAnswers() {
  const answers = [...document.querySelectorAll('details')];
  const { saved, keep } = memory('answers');
  if (isResuming && saved?.length === answers.length) answers.forEach((answer, at) => (answer.open = saved[at]));
  keep(() => answers.map((answer) => answer.open));
}
