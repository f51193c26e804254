// Buttons, menus and the caption, the same in every widget.

import { html } from './html.js';
import { svgElement } from './scene.js';
import { say, write } from './words.js';

/** Outlines in a box of 24 by 24. */
export const ICONS = {
  restart: 'M6 5v14M19 5l-9 7 9 7z',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  play: 'M7 4.5l12 7.5-12 7.5z',
  pause: 'M8 5v14M16 5v14',
  over: 'M3 14a9 9 0 0 1 17-2M21 6v6.5h-6.5M12 18.5v.01',
  into: 'M12 3v12M7 10l5 5 5-5M12 20.5v.01',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  out: 'M12 15V3M7 8l5-5 5 5M12 20.5v.01',
  skip: 'M18 5v14M5 5l9 7-9 7z',
  link: 'M10 14a4 4 0 0 0 6 0l4-4a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-4 4a4 4 0 0 0 6 6l1-1',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  tree: 'M12 4L6 12l-3 8M6 12l3 8M12 4l6 8-3 8M18 12l3 8',
  save: 'M12 3v12M7 10l5 5 5-5M4 20h16',
  alone: 'M3 4h18v12H3zM12 16v4M8 20h8',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  clear: 'M6 6l12 12M18 6L6 18',
  hint: 'M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  turn: 'M20 3v6h-6M20 9a8.5 8.5 0 1 0 .3 5',
  mirror: 'M12 3v18M8 7l-6 10h6zM16 7l6 10h-6z',
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const picture = svgElement('svg', { class: 'widget-icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' });
  picture.append(svgElement('path', { d: ICONS[name] }));
  return picture;
}

/**
 * @param {string} label
 * @param {keyof typeof ICONS | null} picture
 * @param {() => void} act
 */
export function button(label, picture, act) {
  const element = html('button', { type: 'button', class: 'button' });
  relabel(element, label, picture);
  element.addEventListener('click', () => {
    if (element.getAttribute('aria-disabled') !== 'true') act();
  });
  return element;
}

/** @type {(element: HTMLElement, label: string, picture: keyof typeof ICONS | null) => void} */
export function relabel(element, label, picture) {
  // Replacing what is under the pointer would swallow a click.
  if (element.textContent === label) return;
  element.replaceChildren(...(picture ? [icon(picture)] : []), label);
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @type {(element: HTMLElement, enabled: boolean) => void}
 */
export const enable = (element, enabled) => element.setAttribute('aria-disabled', String(!enabled));

/**
 * @param {[value: number, text: string][]} choices
 * @param {number} chosen
 * @param {(value: number) => void} choose
 */
export function menu(choices, chosen, choose) {
  const select = document.createElement('select');
  select.append(...choices.map(([value, text]) => new Option(text, String(value), false, value === chosen)));
  select.addEventListener('change', () => choose(Number(select.value)));
  return select;
}

/** @type {(sizes: number[], chosen: number, choose: (n: number) => void) => HTMLSelectElement} */
export const sizeMenu = (sizes, chosen, choose) => menu(sizes.map((n) => [n, `${n}×${n}`]), chosen, choose);

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const labelled = (label, control) => html('label', { class: 'widget-field' }, html('span', {}, label), control);

/** @type {(label: string, checked: boolean, change: (checked: boolean) => void) => HTMLElement} */
export function checkbox(label, checked, change) {
  const box = Object.assign(document.createElement('input'), { type: 'checkbox', checked });
  box.addEventListener('change', () => change(box.checked));
  return html('label', { class: 'widget-field' }, box, label);
}

/** @type {(name: string, ...children: (Node | string)[]) => HTMLElement} */
export const part = (name, ...children) => html('div', { class: name }, ...children);

/**
 * Replaces only the children that differ, which spares the browser laying out the rest.
 * @type {(element: Element, children: Element[]) => void}
 */
export function refill(element, children) {
  const old = [...element.children];
  old.slice(children.length).forEach((child) => child.remove());
  children.forEach((child, at) => (at >= old.length ? element.append(child) : old[at].isEqualNode(child) || old[at].replaceWith(child)));
}

/** The sentence that says what just happened, aloud too. */
export class Caption {
  constructor() {
    this.text = html('p', { 'aria-live': 'polite', 'aria-atomic': 'true' });
    this.element = part('widget-caption', this.text);
    this.sentence = '';
    this.timer = 0;
  }

  /** @param {string} sentence @param {string} [tone] */
  show(sentence, tone = '') {
    clearTimeout(this.timer);
    this.sentence = sentence;
    write(this.text, sentence);
    this.element.dataset.tone = tone;
  }

  /** Says something in passing, and then gives the sentence back. @param {string} notice */
  flash(notice) {
    clearTimeout(this.timer);
    write(this.text, notice);
    this.timer = window.setTimeout(() => write(this.text, this.sentence), 2000);
  }

  /** @param {boolean} silent */
  silence(silent) {
    this.text.setAttribute('aria-live', silent ? 'off' : 'polite');
  }
}

/** Numbers with their names. */
export class Tally {
  constructor() {
    this.element = html('dl', { class: 'widget-tally' });
  }

  /** @param {Record<string, string | number>} counts By the keys of their names. */
  show(counts) {
    const entries = Object.entries(counts).map(([key, value]) =>
      html('div', { 'data-count': key }, html('dt', {}, say(`count.${key}`)), html('dd', {}, String(value))),
    );
    refill(this.element, entries);
  }
}

export const motionIsReduced = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/**
 * Calls `act` with a key that is pressed in `element`, unless it is part of a
 * browser's shortcut. If `act` has a use for it, the page does not scroll.
 * @param {Element} element
 * @param {(key: string, target: EventTarget | null) => boolean} act
 */
export function onKey(element, act) {
  element.addEventListener('keydown', (event) => {
    if (!(event instanceof KeyboardEvent) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!event.defaultPrevented && act(event.key, event.target)) event.preventDefault();
  });
}

/** @type {(element: HTMLElement, act: () => void) => ResizeObserver} */
export function onNewWidth(element, act) {
  let width = element.clientWidth;
  const observer = new ResizeObserver(() => {
    // A widget has no width while the page is printed.
    if (element.clientWidth === width || element.clientWidth === 0) return;
    width = element.clientWidth;
    // Changing a size inside the observer would be reported as a loop.
    requestAnimationFrame(act);
  });
  observer.observe(element);
  return observer;
}
