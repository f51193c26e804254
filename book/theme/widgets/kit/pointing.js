// Going where the reader points: at a line, a piece of output, a variable or a cell.

import { onKey } from './controls.js';
import { stackOf } from './recording.js';
import { NONE, valueAmong } from './values.js';
/** @import { Stepper } from '../stepper/stepper.js' */
/** @import { Binding, Call } from './recording.js' */
/** @import { Step } from './steps.js' */

/** The attributes of whatever can be pointed at. It is no stop for Tab, since a pane may hold hundreds. */
export const POINT = { role: 'button', tabindex: -1, 'data-point': '' };

/** The event by which a pane reaches the stepper that it is in. */
export const REQUEST = 'stepper-request';

/** @type {(pane: Element, act: (stepper: Stepper) => void) => void} */
const request = (pane, act) => void pane.dispatchEvent(new CustomEvent(REQUEST, { bubbles: true, detail: act }));

/**
 * Calls `act` with the POINT that is clicked, or reached with ↑ and ↓ and chosen with Enter.
 * @param {HTMLElement | SVGElement} pane It has to take the focus.
 * @param {(item: HTMLElement | SVGElement) => void} act
 */
export function pointing(pane, act) {
  pane.dataset.pointing = '';
  const itemAt = (/** @type {EventTarget | null} */ target) =>
    /** @type {HTMLElement | SVGElement | null} */ (target instanceof Element ? target.closest('[data-point]') : null);
  pane.addEventListener('click', ({ target }) => {
    const item = itemAt(target);
    // A drag that selects some text ends in a click too.
    if (item && !(getSelection()?.toString() && getSelection()?.containsNode(item, true))) act(item);
  });
  onKey(pane, (key, target) => {
    const item = itemAt(target);
    if (item && (key === 'Enter' || key === ' ')) {
      act(item);
      return true;
    }
    if (key !== 'ArrowUp' && key !== 'ArrowDown') return false;
    const items = /** @type {(HTMLElement | SVGElement)[]} */ ([...pane.querySelectorAll('[data-point]')]);
    const current = itemAt(pane.querySelector('[aria-current] [data-point]')) ?? items[key === 'ArrowUp' ? items.length - 1 : 0];
    const next = item ? items[items.indexOf(item) + (key === 'ArrowUp' ? -1 : 1)] : current;
    next?.focus();
    return Boolean(next);
  });
}

/** Drawing may replace the item that has the focus, and then its pane takes it. @param {() => void} draw */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  const pane = /** @type {HTMLElement | null | undefined} */ (focused?.closest('[data-pointing]'));
  draw();
  if (pane && document.activeElement !== focused) pane.focus({ preventScroll: true });
}

/**
 * @param {Element} pane
 * @param {string} name As the program would write it.
 * @param {(step: Step) => unknown} valueAt Compared by `===`.
 */
export const goToLastChange = (pane, name, valueAt) => request(pane, (stepper) => stepper.goToLastChange(name, valueAt));

/** For a pane that needs another share of the room. @param {Element} pane */
export const refit = (pane) => request(pane, (stepper) => stepper.refit());

/** The attributes of a variable of a frame, or else of a shared one. @type {(binding: Pick<Binding, 'variable'>, call: Call | null) => Record<string, string | number>} */
export const variablePoint = ({ variable }, call) => ({ ...POINT, 'data-variable': variable, 'data-frame': call?.start ?? NONE });

/** @param {HTMLElement | SVGElement} pane */
export function pointingAtVariables(pane) {
  pointing(pane, ({ dataset }) => request(pane, (stepper) => {
    const { steps } = stepper.show;
    const { recording } = steps;
    const [variable, frame] = [Number(dataset.variable), Number(dataset.frame)];
    const valueIn = (/** @type {Call | null} */ call, /** @type {number} */ event) => valueAmong(recording.variablesOf(call, event), variable);
    const now = steps.get(stepper.player.at);
    // Of the frames that share an argument, the oldest has seen all its changes.
    const holders = frame === NONE ? stackOf(now.call ?? recording.callAt(now.event)) : [recording.callAt(frame)];
    const holder = holders.find((call) => valueIn(call, now.event) !== NONE) ?? null;
    stepper.goToLastChange(recording.json.variables[variable].name, ({ event }) => valueIn(holder, event));
  }));
}
