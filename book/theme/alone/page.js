// The page that `queens step` writes; see book/tools/command/src/step/page.rs.

import './host.js';
import { html } from '../widgets/kit/html.js';
import { showOwn } from '../widgets/stepper/own.js';

/** @param {Answers['step']} answer */
function showAlone(answer) {
  const main = document.body.appendChild(html('main'));
  const title = html('h1', { class: 'own-title' }, answer.recording.file);
  const stepper = showOwn(main, answer, { title, fragment: (at) => `#step=${at}`, above: () => 0 });

  const followLink = () => location.hash.startsWith('#step=') && stepper.follow(Number(/^#step=(\d+)$/.exec(location.hash)?.[1]));
  followLink();
  addEventListener('hashchange', followLink);
  // A phone has no room for both the heading and the buttons. Only what is said of a wrong answer comes before those.
  if (answer.review.outcome !== 'wrong' && !stepper.isInSight && window === window.top) stepper.reveal();
  // The page is the stepper, so its keys work from the start.
  stepper.focus();
}

const alone = JSON.parse(document.getElementById('data')?.textContent ?? '');
Object.assign(window, { QUEENS_WORDS: alone.words });
showAlone(alone);
