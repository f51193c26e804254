// A code exercise in the page. The listing of its starter stays, for paper.

import { Desk } from './desk.js';
/** @import { Tools } from './desk.js' */

/** @type {(place: HTMLElement, tools: Tools) => void} */
function openExercise(place, tools) {
  if (place.classList.contains('is-live')) return;
  const { element } = Queens;
  const frame = element('div', { class: 'practice-frame' });
  /** @type {Map<Code, Desk>} Each is kept, with its Undo and its verdict. */
  const desks = new Map();
  const showChosen = () => {
    const code = Queens.code();
    for (const [other, desk] of desks) if (other !== code) desk.leave();
    const desk = desks.get(code) ?? new Desk(place, code, tools);
    if (!desks.has(code)) frame.append(desk.element);
    desks.set(code, desk);
    desk.element.hidden = false;
  };
  const copy = Queens.copyButton(() => desks.get(Queens.code())?.draft.text ?? '');
  frame.append(element('div', { class: 'code-bar' }, Queens.codeTabs(), element('div', { class: 'code-buttons' }, copy)));
  addEventListener('queens-code', showChosen);

  holdingStill(place, () => {
    showChosen();
    place.append(frame);
    place.classList.add('is-live');
  });
  dispatchEvent(new Event('queens-layout'));
}

/** Safari would let a change above the window move what is being read. @type {(place: HTMLElement, change: () => void) => void} */
function holdingStill(place, change) {
  const before = place.getBoundingClientRect().bottom;
  change();
  if (before < innerHeight / 4) scrollBy({ top: place.getBoundingClientRect().bottom - before, behavior: 'instant' });
}

async function loadTools() {
  const [editor, tutor, work] = await Promise.all([Queens.part('editor'), Queens.part('tutor'), Queens.part('work')]);
  return { editor, tutor, work };
}

/** @type {Parts['practice']} */
export const offered = {
  open: (place) => loadTools().then((tools) => openExercise(place, tools), () => {}),
};
