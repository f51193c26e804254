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
  return action(say('site.code.copy'), async (button) => {
    try {
      await navigator.clipboard.writeText(await text());
      button.textContent = say('site.code.copied');
    } catch {
      button.textContent = say('site.code.not-copied');
    }
    setTimeout(() => (button.textContent = say('site.code.copy')), 2000);
  }, { class: 'copy', 'aria-live': 'polite' });
}
