// The front page's stepper plays by itself while it is in sight, until the reader takes over.

import { html } from '../kit/html.js';
/** @import { Stepper } from '../stepper/stepper.js' */

const PAUSE_AT_END = 4000;

/** Returns the function that hands the player over to the reader. @param {Stepper} stepper */
export function autoplay(stepper) {
  const { live, player } = stepper;
  let again = 0;
  const sight = new IntersectionObserver((entries) => {
    clearTimeout(again);
    if (entries[entries.length - 1].isIntersecting) player.play();
    else player.stop();
  });
  const handOver = () => {
    sight.disconnect();
    clearTimeout(again);
    player.onEnd = () => {};
    stepper.isQuiet = false;
  };
  // The other buttons may be below the fold, and whatever moves by itself must be easy to stop.
  const corner = html('button', { type: 'button', class: 'stepper-corner' });
  live.prepend(corner);
  player.addToggle(corner);
  for (const type of ['click', 'keydown', 'input']) live.addEventListener(type, handOver, true);
  stepper.isQuiet = true;
  player.onEnd = () => (again = window.setTimeout(() => player.play(), PAUSE_AT_END));
  player.play();
  sight.observe(live);
  return handOver;
}
