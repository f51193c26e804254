// The choice of programming language. inline/code.js applies the remembered one,
// and the style sheet hides what belongs to the others.

import { CODES } from '../shared/languages.js';
import { element, say } from './elements.js';
import { recall, remember } from './storage.js';

export function chosenCode() {
  return document.documentElement.dataset.code ?? CODES[0];
}

/** A strip of tabs. Every strip on the page shows the same choice. */
export function codeTabs() {
  const tabs = CODES.map((code) =>
    element('button', { type: 'button', role: 'radio', 'data-code': code }, say(`site.code.kind.${code}`)));
  const strip = element('div', { class: 'code-tabs', role: 'radiogroup', 'aria-label': say('site.code.language') }, ...tabs);
  const choose = (/** @type {string} */ code) => {
    // The strip may be in a pane that is about to give way to its neighbour.
    const place = strip.closest('.tabs') ?? strip;
    remember('code', code);
    showCode(code, place);
    const tab = place.querySelector(`[data-in~="${code}"] [data-code="${code}"]`) ?? tabs[CODES.indexOf(code)];
    if (tab instanceof HTMLElement) tab.focus({ preventScroll: true });
  };
  tabs.forEach((tab, at) => tab.addEventListener('click', () => choose(CODES[at])));
  strip.addEventListener('keydown', (event) => {
    const at = CODES.indexOf(chosenCode());
    const next = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // A stepper round the strip has its own use for the arrows.
    event.stopPropagation();
    choose(CODES[(next + CODES.length) % CODES.length]);
  });
  markChosen(strip);
  return strip;
}

/** @param {ParentNode} within */
function markChosen(within) {
  for (const tab of within.querySelectorAll('[role=radio][data-code]')) {
    const isChosen = tab.getAttribute('data-code') === chosenCode();
    tab.setAttribute('aria-checked', String(isChosen));
    tab.setAttribute('tabindex', isChosen ? '0' : '-1');
  }
}

/**
 * @param {string} code
 * @param {Element | undefined} place stays where it is in the window
 */
function showCode(code, place) {
  const top = () => place?.getBoundingClientRect().top ?? 0;
  const before = top();
  document.documentElement.dataset.code = code;
  markChosen(document);
  dispatchEvent(new Event('queens-code'));
  if (place?.isConnected) scrollBy({ top: top() - before, behavior: 'instant' });
}

/** Takes up a choice that was made in another window, or on a page that Back has left. */
function followStoredCode() {
  const code = recall('code');
  if (!code || !CODES.includes(code) || code === chosenCode()) return;
  const parts = [...document.querySelectorAll(':is(main, article) > :not([data-in], article)')];
  showCode(code, parts.find((part) => part.getBoundingClientRect().bottom > innerHeight / 4));
}

export function setUpTabs() {
  for (const pane of document.querySelectorAll('.tabs > [data-in]')) {
    const bar = pane.querySelector('.code-bar');
    bar?.classList.add('has-tabs');
    bar?.prepend(codeTabs());
  }
  document.querySelector('.ways-in')?.prepend(codeTabs());
  for (const type of ['storage', 'pageshow']) addEventListener(type, followStoredCode);
}
