// The control by which a reader asks a service for more of a long run.

const { action, element, say } = Queens;

/**
 * @param {NonNullable<Answers['step']['further']>} further
 * @param {AbortSignal} signal
 * @param {(longer: Answers['step']) => void} show
 */
export function goingOn(further, signal, show) {
  const status = element('p', { role: 'status' });
  const tell = (/** @type {string} */ text) => status.replaceChildren(...Queens.withCode(text));
  // A disabled button would lose the keyboard's focus.
  const button = action(say('site.further'), async () => {
    if (button.hasAttribute('aria-disabled')) return;
    button.setAttribute('aria-disabled', 'true');
    try {
      const longer = await further({ signal, onProgress: tell });
      if (!signal.aborted) show(longer);
    } catch (error) {
      tell(/** @type {Error} */ (error).message);
    }
    button.removeAttribute('aria-disabled');
  }, { class: 'button' });
  return element('div', { class: 'further' }, button, status);
}
