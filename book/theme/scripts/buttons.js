// The buttons that the pages and the parts make.

import { element, say } from './elements.js';

/** @type {typeof Queens.action} */
export function action(label, act, attributes = {}) {
  const button = element('button', { type: 'button', class: 'button', ...attributes }, ...[label].flat());
  button.addEventListener('click', () => act(button));
  return button;
}

/** @type {typeof Queens.copyButton} */
export function copyButton(text) {
  let timer = 0;
  return action(say('site.code.copy'), async (button) => {
    try {
      const copied = await text();
      // An empty text would only wipe what the clipboard holds.
      if (copied.trim()) await navigator.clipboard.writeText(copied);
      button.textContent = say(copied.trim() ? 'site.code.copied' : 'site.code.nothing-to-copy');
    } catch {
      button.textContent = say('site.code.not-copied');
    }
    clearTimeout(timer);
    timer = window.setTimeout(() => (button.textContent = say('site.code.copy')), 2000);
  }, { class: 'copy', 'aria-live': 'polite' });
}
