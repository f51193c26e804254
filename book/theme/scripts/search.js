// The search box.

import { find, isComposing } from './dom.js';
import { element, say } from './elements.js';
import { showFound } from './found.js';
import { load } from './load.js';
import { marked } from './match.js';
import { search } from './rank.js';
import { isResuming } from './visit.js';

/** Safari has no dialogs before version 15.4. There the style sheet shows one that is `open`. @param {boolean} isOpen */
function toggleSearch(isOpen) {
  const dialog = /** @type {HTMLDialogElement} */ (find('#search-box', HTMLElement));
  if (!dialog.showModal) dialog.toggleAttribute('open', isOpen);
  else if (isOpen) dialog.showModal();
  else dialog.close();
}

export function openSearch() {
  toggleSearch(true);
  const input = find('#search-box input', HTMLInputElement);
  input.focus();
  input.select();
  showResults();
}

export function setUpSearch() {
  const dialog = find('#search-box', HTMLElement);
  const input = find('input', HTMLInputElement, dialog);
  find('#open-search', HTMLElement).addEventListener('click', openSearch);
  input.addEventListener('input', (event) => {
    // While Chinese is being typed, the box holds its spelling.
    if (!(event instanceof InputEvent && event.isComposing)) showResults();
  });
  input.addEventListener('compositionend', showResults);
  dialog.addEventListener('submit', (event) => {
    event.preventDefault();
    dialog.querySelector('a')?.click();
  });
  dialog.addEventListener('click', ({ target }) => {
    const pressed = target instanceof Element && target.closest('button, a');
    if (target === dialog || pressed) toggleSearch(false);
    // A result that differs from this address only in its section loads no page.
    const staysHere = pressed instanceof HTMLAnchorElement && pressed.href.split('#')[0] === location.href.split('#')[0];
    if (staysHere) setTimeout(() => showFound(true));
  });
  dialog.addEventListener('keydown', (event) => {
    if (isComposing(event)) return;
    const stops = [input, ...dialog.querySelectorAll('a')];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
    // A search box would spend the first Escape on emptying itself.
    else if (event.key === 'Escape') toggleSearch(false);
    else return;
    event.preventDefault();
  });
  showFound(!isResuming);
}

async function showResults() {
  const input = find('#search-box input', HTMLInputElement);
  const status = find('#search-box [role=status]', HTMLElement);
  const list = find('#search-box ol', HTMLElement);
  status.textContent = say(input.value.trim() ? 'site.search.loading' : 'site.search.hint');
  const pages = await load('search').catch(() => undefined);
  const query = input.value.trim();
  const { found, fewer } = pages && query ? search(pages, query) : { found: [], fewer: [] };
  list.replaceChildren(...found.map(resultItem));
  list.scrollTop = 0;
  const outcome = !pages ? 'failed' : !query ? 'hint' : fewer.length ? 'fewer' : (['nothing', 'one'][found.length] ?? 'many');
  status.textContent = say(`site.search.${outcome}`, { query, count: found.length, words: fewer.join(' ') });
}

/** @param {ReturnType<typeof search>['found'][number]} hit */
function resultItem({ page, section: { id, heading }, code, kind, pattern, find, at, excerpt }) {
  const href = `${page.name}.html?${new URLSearchParams({ find, ...(at && { at }), ...(code && { code }) })}${id && `#${id}`}`;
  const where = element('span', { class: 'where' }, id && `${page.title} › `, element('b', {}, ...marked(pattern, heading)));
  if (code) where.append(` · ${say('site.code.under', { language: say(`site.code.kind.${code}`) })}`);
  const quoted = kind === 'folded'
    ? element('span', { class: 'excerpt folded' }, say('site.search.folded'))
    : element('span', { class: 'excerpt' }, ...marked(pattern, excerpt));
  return element('li', { 'data-kind': kind }, element('a', { href }, where, quoted));
}
