// The keys of the whole page: S and / search, and ← and → turn the page where nothing else could want them.

import { isAlone } from '../shared/alone.js';
import { isComposing } from './dom.js';
import { openSearch } from './search.js';

/** What holds the reader's work. While one is in sight, an arrow is more likely meant for it. */
const WORKPLACES = '.widget, .widget-live, .practice, .drill, textarea';

/** What has a use for the arrows once it is clicked or has the focus. */
const ARROW_USERS = `${WORKPLACES}, .code, pre, .table-wrapper, [role=tablist], input, .ask`;

/** Whether it does more than peep in at an edge of the window. @param {Element} part */
export function isInSight(part) {
  const { top, bottom } = part.getBoundingClientRect();
  return bottom > innerHeight / 4 && top < innerHeight / 2;
}

export function setUpKeys() {
  if (isAlone()) return;
  // The focus alone does not tell: it falls to the page when a button goes, and Safari gives buttons none.
  // A fragment with `=` in it leads into a widget.
  let isEngaged = location.hash.includes('=');
  for (const type of ['focusin', 'pointerup', 'click']) {
    document.addEventListener(type, ({ target }) => {
      isEngaged = target instanceof Element && target.closest(ARROW_USERS) !== null;
    }, true);
  }
  const arrowsAreFree = () => {
    const isZoomed = (window.visualViewport?.scale ?? 1) > 1;
    const isWorking = document.querySelector('.code.editing') || [...document.querySelectorAll(WORKPLACES)].some(isInSight);
    return !isEngaged && !isZoomed && !isWorking;
  };

  document.addEventListener('keydown', (event) => {
    const { key, target } = event;
    const taken = event.defaultPrevented || isComposing(event);
    if (taken || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(target instanceof Element) || target.closest('input:not([type=range]), textarea, select, dialog')) return;
    if (['s', 'S', '/'].includes(key)) {
      event.preventDefault();
      openSearch();
    }
    const direction = { ArrowLeft: 'prev', ArrowRight: 'next' }[key];
    const link = document.querySelector(`.neighbours [rel="${direction}"]`);
    if (link instanceof HTMLElement && !event.shiftKey && !event.repeat && arrowsAreFree()) link.click();
  });
}
