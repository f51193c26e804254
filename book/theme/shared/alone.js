// An address with `?alone` shows one stepper and nothing else of its page, for a slide or an iframe.

export const isAlone = () => new URLSearchParams(location.search).has('alone');

/** From a whole page it leads to the stepper alone, and from there back. @param {string} fragment */
export function otherAddress(fragment) {
  return new URL(`?${isAlone() ? '' : 'alone&'}code=${Queens.code()}${fragment}`, location.href).href;
}

/** Hides all of the page but an element, which keeps its place and so its styles. @param {Element} element */
export function showOnly(element) {
  for (const old of document.querySelectorAll('.is-alone, .holds-alone')) old.classList.remove('is-alone', 'holds-alone');
  element.classList.add('is-alone');
  for (let holder = element.parentElement; holder; holder = holder.parentElement) holder.classList.add('holds-alone');
}
