// SVG shapes that need none of the site's styles. The EPUB's maker loads this file alone, so it imports nothing.

/** What figures.css decides. As attributes, these are understood by office programs too. */
const PAINT = ['fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linecap', 'stroke-linejoin'];
const LETTERING = ['font-size', 'font-weight', 'font-family', 'text-anchor'];

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** A copy of a shape, with its looks written into it. @param {Element} original @returns {SVGElement} */
export function standingShape(original) {
  const style = getComputedStyle(original);
  const isText = original.tagName === 'text';
  const own = [...original.attributes].filter(({ name }) => name !== 'class').map(({ name, value }) => [name, value]);
  const looks = [...PAINT, ...(isText ? LETTERING : [])].map((name) => {
    const value = style.getPropertyValue(name).replace(/currentcolor/i, style.color);
    return [name, value.replace(/(\d)px/g, '$1')];
  });
  const attributes = Object.fromEntries([...own, ...looks]);
  // Few programs know `dominant-baseline`.
  if (isText) attributes.y = Number(attributes.y) + 0.35 * parseFloat(style.fontSize);
  if (original.tagName === 'rect' && parseFloat(style.getPropertyValue('rx'))) attributes.rx = parseFloat(style.getPropertyValue('rx'));
  return shape(original.tagName, attributes, ...(isText ? [original.textContent ?? ''] : [...original.children].map(standingShape)));
}
