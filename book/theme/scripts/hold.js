// Keeps a place in view while the page settles.

/** Fonts and widgets arrive late and move the text, so a place is gone back to until the reader acts. @param {() => unknown} goThere */
export function hold(goThere) {
  let isHeld = true;
  const goBack = () => isHeld && goThere();
  for (const type of ['wheel', 'pointerdown', 'keydown', 'hashchange']) {
    addEventListener(type, () => (isHeld = false), { once: true, capture: true, passive: true });
  }
  goBack();
  for (const type of ['load', 'queens-layout']) addEventListener(type, goBack);
  document.fonts.ready.then(goBack);
}
