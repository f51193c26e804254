// A drawing that changes. Its shapes and classes are those of builder/src/draw.

import { kit } from './data.js';

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {Record<string, string | number>} Attributes
 */

/** @type {(tag: string, attributes: Attributes) => SVGElement} */
export function svgElement(tag, attributes) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * Name every shape, back to front, and then `paint`. Only what differs from the
 * last painting is touched, and a shape with a `key` glides to its new place.
 */
export class Scene {
  /** @param {Attributes} [attributes] */
  constructor(attributes = { 'aria-hidden': 'true' }) {
    this.element = svgElement('svg', { class: 'drawing', ...attributes });
    /** @type {Map<string, { tag: string, attributes: Attributes, text: string, isKeyed: boolean }>} */
    this.shapes = new Map();
    /** @type {Map<string, SVGElement>} */
    this.painted = new Map();
  }

  /** @param {string} tag @param {Attributes} attributes @param {{ key?: string, text?: string }} [more] */
  add(tag, attributes, { key, text = '' } = {}) {
    this.shapes.set(key ?? `${tag},${text},${Object.values(attributes).join()}`, { tag, attributes, text, isKeyed: key !== undefined });
  }

  /** @param {string} classes @param {Point} corner @param {Point} size */
  rect(classes, [x, y], [width, height]) {
    this.add('rect', { class: classes, x, y, width, height });
  }

  /** @param {string} classes @param {Point} centre @param {number} r */
  circle(classes, [cx, cy], r) {
    this.add('circle', { class: classes, cx, cy, r });
  }

  /** @param {string} classes @param {...Point} points */
  line(classes, ...points) {
    this.add('path', { class: `stroke ${classes}`, d: `M${points.join(' ')}` });
  }

  /** @param {string} classes @param {Point} centre @param {number} reach */
  cross(classes, [x, y], reach) {
    const d = `M${x - reach} ${y - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}`;
    this.add('path', { class: `stroke ${classes}`, d });
  }

  /** @param {string} classes @param {Point} middle @param {string | number} text */
  text(classes, [x, y], text) {
    this.add('text', { class: classes, x, y }, { text: String(text) });
  }

  /** @param {string} tone @param {Point} centre @param {number} size @param {string} [key] */
  queen(tone, [x, y], size, key) {
    const style = `transform: translate(${x - size / 2}px, ${y - size / 2}px) scale(${size / 100})`;
    this.add('path', { class: `solid queen ${tone}`, d: kit.crown, style }, { key });
  }

  /** @param {number} width @param {number} height */
  paint(width, height) {
    const box = `0 0 ${width} ${height}`;
    if (this.element.getAttribute('viewBox') !== box) this.element.setAttribute('viewBox', box);
    for (const [key, element] of this.painted) {
      if (this.shapes.has(key)) continue;
      element.remove();
      this.painted.delete(key);
    }
    let next = this.element.firstChild;
    for (const [key, { tag, attributes, text, isKeyed }] of this.shapes) {
      const old = this.painted.get(key);
      const element = old ?? svgElement(tag, {});
      if (!old) this.painted.set(key, element);
      // Any other shape is known by all that it has, and so cannot have changed.
      if (!old || isKeyed) {
        for (const [name, value] of Object.entries(attributes)) {
          if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
        }
        if (element.textContent !== text) element.textContent = text;
      }
      if (element === next) next = element.nextSibling;
      else this.element.insertBefore(element, next);
    }
    this.shapes.clear();
  }
}
