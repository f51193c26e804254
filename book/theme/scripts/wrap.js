// Breaks a line of code that is too long for the screen, about where a programmer would.
// The style sheet draws each break, so the text that is copied or searched stays as it was.

import { find } from './dom.js';
import { element } from './elements.js';
import { piecesOfText, pointInText } from './pieces.js';

/** The width of a character of the monospaced font, as a share of its size. */
const CHARACTER_WIDTH = 0.602;

/** A continued line stands this far in from its start, with an arrow in the gap. */
const HANG = 2;

/** @param {string} text */
const columnsOf = (text) => text.length + (text.match(/[\u2e80-\uffef]/g)?.length ?? 0);

/**
 * How much worse than the best it is to break between two pieces of a line, in columns left unused.
 * @param {string} before
 * @param {string} after
 */
function costOfBreak(before, after) {
  const isInSquare = /[([](\w{1,3}, ?)*$/.test(before) && /^(\w{1,3}, )*\w{1,3}[)\]]/.test(after);
  if (isInSquare || /^[\s)\]{，。]/.test(after)) return Infinity;
  if (/( =|[,;{]) $/.test(before) || /^(&& |\|\| |-> |and |or |\/\/|# )/.test(after)) return 0;
  if (before.endsWith('(') || /^\.[a-z]/.test(after) && !before.endsWith('.')) return 8;
  if (/^[=!]= /.test(after)) return 12;
  // A nested type of C++ can be longer than the screen.
  if (/\w<$/.test(before)) return 24;
  return /[ \u2e80-\uffef]$/.test(before) ? 16 : Infinity;
}

/** @param {string} line */
const indentOf = (line) => Math.max(0, line.search(/\S/));

/**
 * Where to break a line so that each piece fits. A piece that cannot be broken is left to scroll.
 * @param {string} line
 * @param {number} room in columns, after its indentation
 */
function breaksIn(line, room) {
  const breaks = [];
  for (let start = indentOf(line), left = room; columnsOf(line.slice(start)) > left; left = room - HANG) {
    let best = { at: 0, worth: -Infinity };
    for (let at = start + 1; columnsOf(line.slice(start, at)) <= left; at += 1) {
      const [before, after] = [line.slice(0, at), line.slice(at)];
      const depth = before.replace(/[^([]/g, '').length - before.replace(/[^)\]]/g, '').length;
      const savesBreak = columnsOf(after) <= room - HANG;
      const worth = at - costOfBreak(before, after) - 10 * depth + (savesBreak ? 12 : 0);
      if (worth > best.worth) best = { at, worth };
    }
    if (!best.at) break;
    breaks.push((start = best.at));
  }
  return breaks;
}

/** @param {HTMLElement} code @param {number} room */
function wrapLines(code, room) {
  for (const old of code.querySelectorAll('.wrap, .indent')) old.replaceWith(...old.childNodes);
  const lines = (code.textContent ?? '').split('\n');
  if (lines.every((line) => columnsOf(line) <= room)) return;
  code.normalize();
  // Deep indentation is drawn narrower, or it would leave no room for the code.
  const deepest = Math.max(...lines.map(indentOf));
  const narrowing = [1, 0.5].find((share) => deepest * share <= room / 4) ?? 0.25;
  code.style.setProperty('--narrowing', String(narrowing));
  const markers = [...code.querySelectorAll('.marker')].map((marker) => {
    const before = new Range();
    before.setStart(code, 0);
    before.setEndBefore(marker);
    return { marker, at: before.toString().length };
  });
  const pieces = piecesOfText(code);
  let end = lines.join('\n').length;
  // From the end, so that splitting a node leaves the earlier offsets right.
  for (const line of lines.reverse()) {
    const [start, indent] = [end - line.length, indentOf(line)];
    for (const at of breaksIn(line, room - Math.ceil(indent * narrowing)).reverse()) {
      const [node, offset] = pointInText(pieces, start + at);
      const gap = element('span', { class: 'wrap', style: `--indent: ${indent * narrowing}ch`, 'aria-hidden': true });
      node.splitText(offset).before(gap);
      // A note's marker belongs beside the first piece of its line.
      gap.before(...markers.filter((it) => it.at > start + at && it.at <= end).map(({ marker }) => marker));
    }
    if (indent > 0 && narrowing < 1) {
      const [node, offset] = pointInText(pieces, start);
      const spaces = node.splitText(offset);
      spaces.splitText(Math.min(spaces.length, indent));
      spaces.replaceWith(element('span', { class: 'indent' }, spaces.data));
    }
    end = start - 1;
  }
}

export function setUpWrapping() {
  const blocks = '.code:not([data-language=output], [data-language=text], [data-language=sh]) > pre';
  const listings = [...document.querySelectorAll(blocks)].map((pre) => ({ pre, room: 0 }));
  const fit = () => {
    // All the measuring comes before any change, so that the page is laid out once.
    const changed = listings.filter((listing) => {
      if (listing.pre.clientWidth === 0) return false;
      const { paddingLeft, paddingRight, fontSize } = getComputedStyle(listing.pre);
      const width = listing.pre.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      const before = listing.room;
      listing.room = Math.floor(width / (parseFloat(fontSize) * CHARACTER_WIDTH));
      return listing.room !== before;
    });
    for (const { pre, room } of changed) wrapLines(find('code', HTMLElement, pre), room);
  };
  fit();
  // A listing that is folded away, or in another language's tab, has no width until it is shown.
  for (const type of ['resize', 'toggle', 'queens-code']) addEventListener(type, fit, true);
}
