// Where a line may go, when lines are put in order. A plain line goes into and out of blocks, and is
// indented to suit. A line that opens a block takes the block with it, and steps over its neighbours.

import { INDENT, indentationOf } from './edits.js';

/** @typedef {{ from: number, to: number }} Span Lines from `from` up to, but not including, `to`. */

/** @param {string} line */
export const depthOf = (line) => indentationOf(line).length;

/** @param {string | undefined} line */
export const isCloser = (line = '') => /^\s*\}/.test(line);

/** A line, all that is indented under it, and the brace that closes it. @type {(lines: string[], at: number) => Span} */
export function blockAt(lines, at) {
  const depth = depthOf(lines[at]);
  const belongs = (/** @type {string} */ line) => depthOf(line) > depth || (depthOf(line) === depth && isCloser(line));
  let to = at + 1;
  while (to < lines.length && belongs(lines[to])) to += 1;
  return { from: at, to };
}

/** The lines under `heading`, which are those that move. Empty if there is no such line. @type {(lines: string[], heading: string) => Span} */
export function movableUnder(lines, heading) {
  const at = lines.findIndex((line) => line.trim() === heading);
  if (at < 0) return { from: 0, to: 0 };
  const { to } = blockAt(lines, at);
  return { from: at + 1, to: isCloser(lines[to - 1]) ? to - 1 : to };
}

/**
 * Every place where a line could be put, from the top down. Python has several where blocks end together.
 * @param {string[]} lines
 * @param {Span} within
 */
function placesIn(lines, within) {
  const places = [];
  for (let at = within.from; at <= within.to; at += 1) {
    const [above, below] = [lines[at - 1], lines[at]];
    const deepest = depthOf(above) + (/[:{]\s*$/.test(above) ? INDENT : 0);
    const least = at === within.to ? depthOf(lines[within.from - 1]) + INDENT : depthOf(below) + (isCloser(below) ? INDENT : 0);
    for (let depth = deepest; depth >= least; depth -= INDENT) places.push({ at, depth });
  }
  return places;
}

/**
 * Moves the line `at` to its next place, up or down.
 * @param {string[]} lines
 * @param {Span} within
 * @param {number} at
 * @param {1 | -1} direction
 * @returns {{ lines: string[], at: number } | undefined}
 */
export function movedBlock(lines, within, at, direction) {
  const [first, ...under] = lines.slice(at, blockAt(lines, at).to);
  const rest = [...lines.slice(0, at), ...lines.slice(at + 1 + under.length)];
  const depth = depthOf(first);
  const ahead = placesIn(rest, { from: within.from, to: within.to - 1 - under.length })
    .filter((place) => under.length === 0 || place.depth === depth)
    .filter((place) => Math.sign(place.at - at || depth - place.depth) === direction);
  const place = direction > 0 ? ahead[0] : ahead.pop();
  if (!place) return undefined;
  const block = [' '.repeat(place.depth) + first.trimStart(), ...under];
  return { lines: [...rest.slice(0, place.at), ...block, ...rest.slice(place.at)], at: place.at };
}
