// What the stepper's panes have in common.

import { part } from '../kit/controls.js';
import { say } from '../kit/words.js';

/** A part of the stepper, under its heading. @type {(name: string, content: Element, key?: string) => HTMLElement} */
export const pane = (name, content, key = name) => part(`stepper-pane stepper-${name}`, part('widget-heading', say(`stepper.${key}`)), content);

/** Scrolls a pane, and never the page, so that a part of it shows. @type {(pane: HTMLElement, part: HTMLElement) => void} */
export function keepInSight(pane, { offsetTop, offsetHeight }) {
  const spare = Math.max(0, pane.clientHeight - offsetHeight);
  const [above, margin] = [offsetTop - pane.scrollTop, Math.min(16, spare / 2)];
  if (above < margin || above > spare - margin) pane.scrollTop = offsetTop - spare / 2;
}
