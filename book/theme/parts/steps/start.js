// A reader's own Recording, inside a page. It has no address, so `#step=` stays with the book's steppers.

import { savePage } from './save.js';

/** The most of a window's height that the stepper takes. */
const TALLEST = 760;

/** @type {Parts['steps']['show']} */
async function show(place, answer, { signal, onClose, start, onQueens } = {}) {
  const { showOwn } = await Queens.widgets();
  if (signal?.aborted) throw new DOMException('stopped', 'AbortError');

  const opener = document.activeElement;
  const closer = Queens.element('button', { type: 'button', class: 'button steps-close' }, Queens.say('site.close'));
  const title = Queens.element('p', { class: 'own-title' }, answer.recording.call ?? answer.recording.file);
  const box = Queens.element('div', { class: 'steps wide' });
  place.append(box);
  const above = () => Math.max(parseFloat(getComputedStyle(box).scrollMarginTop) || 0, innerHeight - TALLEST);
  const stepper = showOwn(box, answer, { title, fragment: null, above, start, inBook: { onQueens } });
  const saver = Queens.action(Queens.say('site.save-page'), () => savePage(answer).catch(() => saver.replaceChildren(Queens.say('site.run.not-loaded'))));
  title.after(saver, closer);

  const close = () => {
    stepper.close();
    box.remove();
  };
  const dismiss = () => {
    close();
    if (opener instanceof HTMLElement) opener.focus();
    onClose?.();
  };
  closer.addEventListener('click', dismiss);
  box.addEventListener('keydown', ({ key }) => key === 'Escape' && !stepper.live.classList.contains('full-screen') && dismiss());
  signal?.addEventListener('abort', close);

  box.scrollIntoView();
  // A phone has no room for both the heading and the buttons. Only what is said of a wrong answer comes before those.
  if (answer.review.outcome !== 'wrong' && box.getBoundingClientRect().bottom > innerHeight) box.scrollIntoView(false);
  stepper.live.focus({ preventScroll: true });
  return { close };
}

/** @type {Parts['steps']} */
export const offered = { show };
