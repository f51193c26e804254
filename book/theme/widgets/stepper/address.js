// A step in the page's address.

import { say } from '../kit/words.js';

let addressTimer = 0;

/**
 * Keeps the address up to date without adding to the history. It waits for a
 * lull, because browsers refuse a page that does this many times a second.
 * @param {string} fragment
 */
export function rememberStep(fragment) {
  clearTimeout(addressTimer);
  const before = location.hash;
  addressTimer = window.setTimeout(() => {
    // A link that was followed in the meantime has the last word.
    if (location.hash === before) history.replaceState(history.state, '', fragment);
  }, 300);
}

/** Copies the address of a step, and says how that went. @param {string} fragment */
export async function shareStep(fragment) {
  history.replaceState(history.state, '', fragment);
  try {
    await navigator.clipboard.writeText(location.href);
    return say('stepper.copied');
  } catch {
    return say('stepper.linked');
  }
}
