// Saves a figure as an SVG file that needs none of the site's styles, for a slide or a handout.

import { find } from './dom.js';
import { element, say } from './elements.js';
import { piecesOfText } from './pieces.js';
import { shape, standingShape } from './shapes.js';
import { LANG, PAGE } from './visit.js';

/** In pixels: the widest row of panels, the gap round each, and the size of a label and its line. */
const SHEET = { width: 720, gap: 16, label: 13, line: 18 };

/** A label's lines, as the browser has broken them. @param {Element | null} label */
function linesOf(label) {
  /** @type {string[]} */
  const lines = [];
  let bottom = -Infinity;
  for (const { node } of label ? piecesOfText(label) : []) {
    for (let at = 0; at < node.length; at += 1) {
      const letter = new Range();
      letter.setStart(node, at);
      letter.setEnd(node, at + 1);
      const box = letter.getBoundingClientRect();
      if (box.width && box.top + box.height / 2 > bottom) [bottom] = [box.bottom, lines.push('')];
      if (lines.length) lines[lines.length - 1] += node.data[at];
    }
  }
  return lines.map((line) => line.trim());
}

/** A drawing with its label under it. @param {Element} panel */
function standingPanel(panel) {
  const drawing = find('svg', SVGSVGElement, panel);
  const box = drawing.viewBox.baseVal;
  const width = parseFloat(/** @type {HTMLElement} */ (panel).style.width);
  const bottom = (box.height * width) / box.width;
  const { color, fontFamily } = getComputedStyle(drawing);
  const lettering = { fill: color, 'font-family': fontFamily, 'font-size': SHEET.label, 'text-anchor': 'middle' };
  const lines = linesOf(panel.querySelector('.panel-label'));
  const parts = [
    shape('desc', {}, drawing.getAttribute('aria-label') ?? ''),
    shape('g', { transform: `scale(${width / box.width})` }, ...[...drawing.children].map(standingShape)),
    ...lines.map((line, at) => shape('text', { x: width / 2, y: bottom + (at + 1) * SHEET.line, ...lettering }, line)),
  ];
  return { parts, width, height: bottom + lines.length * SHEET.line };
}

/** The text of the file. It is dark on white whatever the theme, as on paper. @param {Element} figure */
function standingFigure(figure) {
  const root = document.documentElement;
  const theme = root.className;
  root.className = 'js light';
  const panels = [...figure.querySelectorAll('.panel')].map(standingPanel);
  root.className = theme;
  const { gap } = SHEET;
  let [x, y, width, height] = [gap, gap, 0, 0];
  const placed = panels.map((panel) => {
    if (x > gap && x + panel.width > SHEET.width) [x, y] = [gap, height];
    const group = shape('g', { transform: `translate(${x} ${y})` }, ...panel.parts);
    x += panel.width + gap;
    [width, height] = [Math.max(width, x), Math.max(height, Math.ceil(y + panel.height + gap))];
    return group;
  });
  const title = shape('title', {}, find('figcaption', HTMLElement, figure).innerText.trim());
  const paper = shape('rect', { width, height, fill: '#fff' });
  const sheet = shape('svg', { width, height, viewBox: `0 0 ${width} ${height}` }, title, paper, ...placed);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(sheet)}\n`;
}

export function setUpFigures() {
  document.querySelectorAll('main .figure').forEach((figure, at) => {
    const label = say('site.save-figure');
    const arrow = shape('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, shape('path', { d: 'M12 4v11m-5-5 5 5 5-5M5 20h14' }));
    const button = element('button', { type: 'button', class: 'save', title: label, 'aria-label': label }, arrow);
    button.addEventListener('click', () => {
      const href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(standingFigure(figure))}`;
      element('a', { href, download: `queens-${PAGE}-${at + 1}-${LANG}.svg` }).click();
    });
    const caption = find('figcaption', HTMLElement, figure);
    (caption.lastElementChild ?? caption).append(button);
  });
}
