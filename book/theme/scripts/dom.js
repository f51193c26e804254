// Questions about the page's elements and events.

/**
 * An element that the page is known to have.
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @param {ParentNode} within
 * @returns {Kind}
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * Calls `act` each time that such an element comes within a window's height of being seen.
 * @param {string} selector
 * @param {(near: HTMLElement) => unknown} act
 */
export function whenNear(selector, act) {
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting && target instanceof HTMLElement) act(target);
    }
  }, { rootMargin: '100% 0px' });
  for (const place of document.querySelectorAll(selector)) observer.observe(place);
}

/**
 * Whether a key belongs to a Chinese input method. Safari clears `isComposing` before the key
 * that ends a composition, but still gives it the input method's code.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}
