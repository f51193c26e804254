// A reader's own Recording, inside a page. It writes no address, so `#step=` stays with the book's steppers.

import { isAlone, showOnly } from '../../shared/alone.js';
import { savePage } from './save.js';

/** The most of a window's height that the stepper takes. */
const TALLEST = 760;

/** @type {Parts['steps']['show']} */
async function show(place, answer, { signal, onClose, start, link, left, onQueens } = {}) {
  const { showOwn } = await Queens.widgets();
  if (signal?.aborted) throw new DOMException('stopped', 'AbortError');

  const opener = document.activeElement;
  const closer = Queens.element('button', { type: 'button', class: 'button steps-close' }, Queens.say('site.close'));
  const title = Queens.element('p', { class: 'own-title' }, answer.recording.call ?? answer.recording.file);
  const box = Queens.element('div', { class: 'steps wide' });
  place.append(box);
  const wasAlone = document.querySelector('.is-alone');
  if (wasAlone) showOnly(box);
  const alone = link && ((/** @type {number} */ at) => `${link.fragment}&step=${at}`);
  const above = () => (isAlone() ? 0 : Math.max(parseFloat(getComputedStyle(box).scrollMarginTop) || 0, innerHeight - TALLEST));
  const stepper = showOwn(box, answer, { title, fragment: null, alone, above, start, inBook: { onQueens, resumes: Boolean(left) } });
  if (left) stepper.restore(left.state);
  else if (link?.at !== undefined) stepper.follow(link.at);
  const saver = Queens.action(Queens.say('site.save-page'), () => savePage(answer).catch(() => saver.replaceChildren(Queens.say('site.run.not-loaded'))));
  title.after(saver, closer);

  const close = () => {
    stepper.close();
    if (wasAlone && box.isConnected) showOnly(wasAlone);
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

  const reveal = () => {
    if (left?.wasInSight === false) return;
    if (!isAlone()) box.scrollIntoView();
    // A phone has no room for both the heading and the buttons. Only what is said of a wrong answer comes before those.
    if (answer.review.outcome !== 'wrong' && !stepper.isInSight) stepper.reveal();
    if (!left) stepper.focus();
  };
  const placeOf = () => {
    const { top, bottom } = box.getBoundingClientRect();
    return box.isConnected ? { state: stepper.state(), wasInSight: top < innerHeight / 2 && bottom > innerHeight / 4 } : null;
  };
  if (left) dispatchEvent(new Event('queens-layout'));
  reveal();
  return { close, reveal, place: placeOf };
}

/** @type {Parts['steps']} */
export const offered = { show };
