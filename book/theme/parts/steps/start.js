// A reader's own Recording, inside a page. It writes no address, so `#step=` stays with the book's steppers.

import { isAlone, showOnly } from '../../shared/alone.js';
import { goingOn } from './further.js';
import { savePage } from './save.js';

/** The most of a window's height that the stepper takes. */
const TALLEST = 760;

/** @type {Parts['steps']['show']} */
async function show(place, answer, { signal, onClose, start, link, left, onQueens } = {}) {
  const { showOwn } = await Queens.widgets();
  if (signal?.aborted) throw new DOMException('stopped', 'AbortError');

  const opener = document.activeElement;
  const closer = Queens.element('button', { type: 'button', class: 'button steps-close' }, Queens.say('site.close'));
  const box = Queens.element('div', { class: 'steps wide' });
  place.append(box);
  const wasAlone = document.querySelector('.is-alone');
  if (wasAlone) showOnly(box);
  const alone = link && ((/** @type {number} */ at) => `${link.fragment}&step=${at}`);
  const above = () => (isAlone() ? 0 : Math.max(parseFloat(getComputedStyle(box).scrollMarginTop) || 0, innerHeight - TALLEST));
  const closed = new AbortController();
  /** A fetch that brought nothing new is not repeated unasked. */
  let keptBefore = 0;

  /** @param {Answers['step']} shown @param {Widgets.State} [state] where the reader is */
  const fill = (shown, state) => {
    const title = Queens.element('p', { class: 'own-title' }, shown.recording.call ?? shown.recording.file);
    const filled = showOwn(box, shown, { title, fragment: null, alone, above, start, inBook: { onQueens, resumes: Boolean(state) } });
    if (state) filled.restore(state);
    else if (link?.at !== undefined) filled.follow(link.at);
    const saver = Queens.action(Queens.say('site.save-page'), () => savePage(shown).catch(() => saver.replaceChildren(Queens.say('site.run.not-loaded'))));
    title.after(saver, closer);
    if (!shown.further) return filled;
    // After a reload, the reader's step may lie in a part that has to be fetched again.
    const reached = filled.state().at;
    const lost = state && state.at > reached ? state : undefined;
    const control = goingOn(shown.further, closed.signal, (longer) => refill(longer, filled.state().at === reached ? lost : undefined));
    title.parentElement?.append(control);
    filled.refit();
    if (lost && shown.recording.length > keptBefore) control.querySelector('button')?.click();
    keptBefore = shown.recording.length;
    return filled;
  };
  /** @param {Answers['step']} longer @param {Widgets.State} [state] */
  const refill = (longer, state = stepper.state()) => {
    const [hadFocus, { top }] = [box.contains(document.activeElement), stepper.live.getBoundingClientRect()];
    stepper.close();
    box.replaceChildren();
    stepper = fill(longer, state);
    if (hadFocus) stepper.focus();
    // The heading may have shrunk or grown. What it has newly found is worth the jump.
    if (hadFocus && longer.review.fault && !answer.review.fault) box.scrollIntoView();
    else if (hadFocus) scrollBy({ top: stepper.live.getBoundingClientRect().top - top, behavior: 'instant' });
    answer = longer;
  };
  let stepper = fill(answer, left?.state);

  const close = () => {
    closed.abort();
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
