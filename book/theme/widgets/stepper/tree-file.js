// The whole tree of calls, as a picture that needs nothing else.

import { svgElement } from '../kit/scene.js';
import { clipped } from '../kit/values.js';
import { say } from '../kit/words.js';
import { edgeBetween, LETTER } from './tree-nodes.js';
/** @import { Attributes, Point } from '../kit/scene.js' */
/** @import { Branch } from '../kit/steps.js' */
/** @import { Guide } from './guide.js' */

/** The light theme's tones, spelt out, since not every program that opens an SVG reads styles. */
const INKS = { plain: '#23272f', edge: '#666d79', result: '#1d5fc2', repeat: '#7d3cc0', box: '#f6efe0', paper: '#fff' };

/** In pixels, but for the most characters of a tag or a result. */
const FILE = { margin: 16, level: 56, tag: 20, gap: 8, longest: 48 };

/** The text of an SVG file with every call, its result, and its count if it is a repeat. @param {Guide} guide */
export function treeFile(guide) {
  const { branches, levels, recording } = guide.steps;
  // XML has no way to write these.
  const fit = (/** @type {string} */ text) => clipped(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '�'), FILE.longest);
  const nodes = new Map(branches.map((branch) => {
    const [label, result] = [fit(guide.label(branch.call, true)), fit(guide.resultOf(branch.call))];
    const width = Math.ceil(widthOf(label) + 10);
    return [branch, { label, result, width, own: Math.max(width + (guide.repeatOf(branch.call) ? 40 : 0), widthOf(result)) + FILE.gap, under: 0, left: 0 }];
  }));
  const nodeOf = (/** @type {Branch} */ branch) => /** @type {NonNullable<ReturnType<typeof nodes.get>>} */ (nodes.get(branch));
  const span = (/** @type {Branch} */ branch) => Math.max(nodeOf(branch).own, nodeOf(branch).under);
  /** @type {(branch: Branch, down: number) => Point} */
  const pointOf = (branch, down) => [Math.round(nodeOf(branch).left + span(branch) / 2), 2 * FILE.margin + branch.level * FILE.level + down];
  /** Sets calls side by side, and tells where they end. @type {(row: Branch[], left: number) => number} */
  const line = (row, left) => row.reduce((at, branch) => (nodeOf(branch).left = at) + span(branch), left);
  for (const branch of [...branches].reverse()) if (branch.parent) nodeOf(branch.parent).under += span(branch);
  const width = Math.ceil(line(branches.filter(({ parent }) => !parent), FILE.margin) + FILE.margin);
  for (const branch of branches) line(branch.children, nodeOf(branch).left + (span(branch) - nodeOf(branch).under) / 2);

  const height = 3 * FILE.margin + (levels - 1) * FILE.level + FILE.tag;
  const file = svgElement('svg', { width, height, viewBox: `0 0 ${width} ${height}`, 'font-family': 'Menlo, Consolas, monospace', 'font-size': 11, 'text-anchor': 'middle' });
  /** @type {(tag: string, attributes: Attributes, text?: string) => void} */
  const add = (tag, attributes, text = '') => file.appendChild(svgElement(tag, attributes)).append(text);
  add('title', {}, fit(`${say('stepper.call-tree')} · ${recording.json.file}`));
  add('rect', { width, height, fill: INKS.paper });
  for (const branch of branches) {
    const { label, result, width: wide } = nodeOf(branch);
    const [[x, y], repeat] = [pointOf(branch, 0), guide.repeatOf(branch.call)];
    const ink = repeat ? INKS.repeat : INKS.plain;
    if (branch.parent) add('path', { d: edgeBetween(pointOf(branch.parent, FILE.tag), [x, y - (result ? 14 : 0)]), fill: 'none', stroke: INKS.edge });
    add('rect', { x: x - wide / 2, y, width: wide, height: FILE.tag, rx: 4, fill: INKS.box, stroke: ink });
    add('text', { x, y: y + 14, fill: ink }, label);
    if (result) add('text', { x, y: y - 4, fill: INKS.result, 'font-weight': 'bold' }, result);
    if (repeat) add('text', { x: x + wide / 2 + 2, y: y + 14, fill: ink, 'font-size': 9, 'text-anchor': 'start' }, `×${repeat.times}`);
  }
  return `${new XMLSerializer().serializeToString(file)}\n`;
}

/** A Han character is as wide as two letters. @param {string} text */
const widthOf = (text) => text.replace(/\p{Script=Han}/gu, '  ').length * LETTER;
