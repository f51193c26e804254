// Finding one's way: the contents, the theme and printing.

import { find } from './dom.js';
import { recall, remember } from './storage.js';
import { memory } from './visit.js';

/** The headings that have the same id in both editions. */
export function headings() {
  return [...document.querySelectorAll('main :is(h2, h3, article)[id]')];
}

/**
 * The last of some headings to have reached the upper part of the window.
 * @param {Element[]} among
 */
export function beingRead(among) {
  return among.filter((heading) => heading.getBoundingClientRect().top < innerHeight / 3).pop();
}

export function setUpContents() {
  const contents = find('#contents', HTMLElement);
  const here = contents.querySelector('[aria-current]')?.parentElement;
  const showHere = () => {
    if (here) contents.scrollTop = here.offsetTop - contents.clientHeight / 3;
  };
  showHere();
  contents.addEventListener('toggle', showHere);
  let close = () => {
    contents.togglePopover(false);
  };
  // Safari has no popovers before version 17.
  if (!contents.togglePopover) {
    const button = find('.bar .menu', HTMLElement);
    const show = (/** @type {boolean} */ isOpen) => {
      button.setAttribute('aria-expanded', String(contents.classList.toggle('open', isOpen)));
      showHere();
    };
    close = () => show(false);
    contents.removeAttribute('popover');
    button.addEventListener('click', () => show(!contents.classList.contains('open')));
    find('.page', HTMLElement).addEventListener('click', close);
  }
  contents.addEventListener('click', ({ target }) => target instanceof Element && target.closest('a') && close());

  const links = [...contents.querySelectorAll('.sections a')];
  const sections = headings().filter((heading) => heading.matches('h2'));
  const follow = () => {
    const current = `#${beingRead(sections)?.id}`;
    for (const link of links) link.classList.toggle('reading', link.getAttribute('href') === current);
  };
  follow();
  addEventListener('scroll', follow, { passive: true });
}

export function setUpTheme() {
  const menu = find('#theme', HTMLSelectElement);
  const { dataset } = document.documentElement;
  /** @param {string} theme */
  const wear = (theme) => {
    menu.value = dataset.theme = theme;
    // inline/early.js does the painting.
    dispatchEvent(new Event('queens-theme'));
  };
  // The choice may have been made on a later page, before Back, or in another tab.
  const follow = () => wear(recall('theme') ?? dataset.theme ?? '');
  follow();
  addEventListener('pageshow', ({ persisted }) => persisted && follow());
  addEventListener('storage', ({ key }) => key === 'queens-theme' && follow());
  menu.addEventListener('change', () => {
    remember('theme', menu.value);
    wear(menu.value);
  });
}

export function setUpPrinting() {
  find('#print-page', HTMLElement).addEventListener('click', () => print());
  const answers = document.getElementById('print-answers');
  if (answers instanceof HTMLInputElement) {
    const { saved, keep } = memory('print-answers');
    const follow = () => document.body.classList.toggle('unanswered', !answers.checked);
    answers.checked = saved !== false;
    follow();
    answers.addEventListener('change', follow);
    keep(() => answers.checked);
  }
  // Paper cannot be unfolded.
  addEventListener('beforeprint', () => {
    const folded = [...document.querySelectorAll('details')].filter((details) => !details.open);
    for (const details of folded) details.open = true;
    addEventListener('afterprint', () => folded.forEach((details) => (details.open = false)), { once: true });
  });
}
