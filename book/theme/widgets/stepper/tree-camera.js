// Where the reader has zoomed or panned the tree to, and the gestures that do it. A plain wheel, and
// one finger that moves up or down, are left to scroll the page.

import { ARROWS } from '../kit/squares.js';
/** @import { Point } from '../kit/scene.js' */

/** How much a button or a key zooms by. */
export const ZOOM = 1.5;
const LARGEST_ZOOM = ZOOM ** 2;

/** In pixels: how far a key pans, and how far a press may wander and still be a click. */
const [KEY_PAN, SLACK] = [80, 5];

/** Each Point here is across and down. A place in the tree is counted in leaves and levels. */
export class Camera {
  scale = 1;
  /** The place that is at the top left of the pane. @type {Point} */
  corner = [0, 0];

  /** @param {Point} pane In pixels. @param {Point} cell The pixels of a leaf and a level, at their natural size. @param {Point} tree */
  constructor(pane, cell, tree) {
    this.pane = pane;
    this.cell = cell;
    this.tree = tree;
  }

  /** The scales at which the tree fits each way. */
  get fits() {
    return this.pane.map((room, way) => Math.min(1, room / (this.tree[way] * this.cell[way])));
  }

  /** A tree is seldom of its pane's shape, so it shrinks no further one way than it must. */
  get scales() {
    return this.fits.map((fit) => Math.max(fit, this.scale));
  }

  /** The pixels of a leaf and of a level. */
  get pitch() {
    return this.scales.map((scale, way) => scale * this.cell[way]);
  }

  /** @param {Point} place */
  pixelsOf(place) {
    return this.pitch.map((pitch, way) => (place[way] - this.corner[way]) * pitch);
  }

  /** Moves the tree by some pixels, as far as its edges allow. @param {number[]} by */
  pan(by) {
    this.pitch.forEach((pitch, way) => {
      const spare = this.tree[way] - this.pane[way] / pitch;
      this.corner[way] = spare < 0 ? (way ? 0 : spare / 2) : Math.max(0, Math.min(spare, this.corner[way] - by[way] / pitch));
    });
  }

  /** @param {number} times @param {number[]} pixel It stays where it is. */
  zoom(times, pixel) {
    const before = this.pitch;
    this.scale = Math.max(Math.min(...this.fits), Math.min(LARGEST_ZOOM, this.scale * times));
    this.pan(this.pitch.map((pitch, way) => pixel[way] * (1 - pitch / before[way])));
  }

  /** Brings a place to the middle, each way that it is out of sight. @param {Point} place */
  reveal(place) {
    const { pane, pitch } = this;
    this.pan(this.pixelsOf(place).map((at, way) => (at < pitch[way] / 2 || at > pane[way] - pitch[way] / 2 ? pane[way] / 2 - at : 0)));
  }
}

/**
 * @param {SVGElement} element
 * @param {object} tree Its points are shares of the element's width and height.
 * @param {(times: number, about?: Point) => void} tree.zoom
 * @param {(by: Point) => void} tree.pan
 * @param {() => void} tree.reset
 */
export function onGestures(element, { zoom, pan, reset }) {
  /** @type {(x: number, y: number) => Point} */
  const share = (x, y) => {
    const { width, height } = element.getBoundingClientRect();
    return [x / width, y / height];
  };
  /** @type {(point: Point) => Point} */
  const within = ([x, y]) => share(x - element.getBoundingClientRect().left, y - element.getBoundingClientRect().top);

  element.addEventListener('wheel', (event) => {
    const { deltaX, deltaY } = event;
    // A pinch on a touchpad comes as a wheel with Ctrl.
    if (event.ctrlKey || event.metaKey) zoom(ZOOM ** Math.max(-1, Math.min(1, -deltaY / 40)), within([event.clientX, event.clientY]));
    else if (Math.abs(deltaX) > Math.abs(deltaY)) pan(share(-deltaX, 0));
    else return;
    event.preventDefault();
  }, { passive: false });

  element.addEventListener('keydown', (event) => {
    const { key } = event;
    const [down, right] = (event.shiftKey && ARROWS[key]) || [0, 0];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (down || right) pan(share(-right * KEY_PAN, -down * KEY_PAN));
    else if ('+=-'.includes(key)) zoom(key === '-' ? 1 / ZOOM : ZOOM);
    else if (key === '0') reset();
    else return;
    event.preventDefault();
  });

  /** Where each pointer that is down was last heeded. @type {Map<number, Point>} */
  const pointers = new Map();
  let isDragged = false;
  element.addEventListener('pointerdown', ({ pointerId, clientX, clientY, button, isPrimary }) => {
    if (isPrimary) pointers.clear();
    if (button === 0) pointers.set(pointerId, [clientX, clientY]);
    isDragged = pointers.size > 1;
  });
  element.addEventListener('pointermove', ({ pointerId, clientX: x, clientY: y, buttons }) => {
    const from = pointers.get(pointerId);
    if (!from || !buttons || (!isDragged && Math.hypot(x - from[0], y - from[1]) < SLACK)) return;
    isDragged = true;
    element.setPointerCapture(pointerId);
    pointers.set(pointerId, [x, y]);
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    if (!other) return pan(share(x - from[0], y - from[1]));
    const apart = (/** @type {Point} */ point) => Math.max(1, Math.hypot(point[0] - other[0], point[1] - other[1]));
    zoom(apart([x, y]) / apart(from), within([(from[0] + other[0]) / 2, (from[1] + other[1]) / 2]));
    pan(share((x - from[0]) / 2, (y - from[1]) / 2));
  });
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) element.addEventListener(type, ({ pointerId }) => pointers.delete(pointerId));
  // Two fingers that move up together would otherwise scroll the page.
  element.addEventListener('touchmove', (event) => event.touches.length > 1 && event.cancelable && event.preventDefault(), { passive: false });
  element.addEventListener('click', (event) => {
    if (isDragged) event.stopImmediatePropagation();
    isDragged = false;
  }, true);
}
