// Loads the parts that take answers and show the reader's work, when there is a use for them.

import { whenNear } from './dom.js';
import { part } from './load.js';
import { PAGE } from './visit.js';

/** A page's questions are set up together, so that the keyboard never passes one by. */
export function setUpQuestions() {
  const fields = [...document.querySelectorAll('.ask')];
  // The whole book on one page is for paper.
  if (fields.length === 0 || PAGE === 'print') return;
  document.body.classList.add('asks');
  let isStarted = false;
  const start = async () => {
    if (isStarted) return;
    isStarted = true;
    try {
      await (await part('ask')).open(fields);
    } catch {
      // The folded answers serve meanwhile, and the next question to come near tries again.
      isStarted = false;
    }
  };
  whenNear('.ask', start);
  addEventListener('keydown', ({ key }) => key === 'Tab' && start());
}

function hasPassed() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith('queens-work/pass/'));
  } catch {
    return false;
  }
}

/** parts/work marks the contents. A reader who has passed nothing loads nothing. */
export function setUpProgress() {
  const show = () => hasPassed() && part('work').catch(() => {});
  for (const type of ['pageshow', 'storage']) addEventListener(type, show);
  const place = document.querySelector('.work-files');
  if (place && PAGE !== 'print') part('files').then((files) => files.open(place)).catch(() => {});
}
