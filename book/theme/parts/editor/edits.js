// What each key does to the text. Nothing here touches the page.

import { languageOf } from '../../shared/languages.js';

/**
 * @typedef {{ text: string, start: number, end: number }} Selected A text, and what is selected in it.
 * @typedef {{ from: number, to: number, insert: string, select?: [start: number, end: number] }} Edit
 * Replaces a stretch. Without `select`, the caret follows what is inserted.
 */

export const INDENT = 4;

/** @type {(text: string, at: number) => number} */
const lineStart = (text, at) => (at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1);

/** @type {(text: string, at: number) => number} */
function lineEnd(text, at) {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
}

/** @param {string} line */
export const indentationOf = (line) => line.match(/^[ \t]*/)?.[0] ?? '';

/** A file that came with tabs keeps them, since Python refuses a mixture. @param {string} text */
const unitOf = (text) => (/^\t/m.test(text) && !/^ {2}/m.test(text) ? '\t' : ' '.repeat(INDENT));

/** The line, back at the tab stop before its own. @param {string} line */
function outdented(line) {
  const spaces = line.match(/^ */)?.[0].length ?? 0;
  return spaces ? line.slice(spaces % INDENT || INDENT) : line.replace(/^\t/, '');
}

/** @type {(selected: Selected, insert: string) => Edit} */
export const typed = ({ start, end }, insert) => ({ from: start, to: end, insert });

/** Enter. @type {(selected: Selected, code: Code) => Edit} */
export function newLine(selected, code) {
  const { text, start, end } = selected;
  const before = text.slice(lineStart(text, start), start);
  const indentation = indentationOf(before);
  const language = languageOf(code);
  if (!language) return typed(selected, '\n');

  const { comment, isIndented } = language;
  const statement = before.replace(new RegExp(`${comment}[^"${isIndented ? "'" : ''}]*$`), '').trim();
  if (isIndented && /^(return|break|continue|pass|raise)\b[^,([{\\]*([([{].*[)\]}][^,([{\\]*)?$/.test(statement)) {
    return typed(selected, `\n${outdented(indentation)}`);
  }
  if (!(isIndented ? /[:([{]$/ : /[([{]$/).test(statement)) return typed(selected, `\n${indentation}`);

  const inside = `\n${indentation}${unitOf(text)}`;
  if (!/[)\]}]/.test(text.charAt(end))) return typed(selected, inside);
  const caret = start + inside.length;
  return { ...typed(selected, `${inside}\n${indentation}`), select: [caret, caret] };
}

/** A `}` that begins its line goes under the start of the line that opened it. @type {(selected: Selected) => Edit | undefined} */
export function closingBrace({ text, start, end }) {
  const from = lineStart(text, start);
  if (text.slice(from, start).trim() !== '') return undefined;
  let depth = 0;
  for (let at = from - 1; at >= 0; at -= 1) {
    if (text[at] === '}') depth += 1;
    if (text[at] === '{') depth -= 1;
    if (depth < 0) return { from, to: end, insert: `${indentationOf(text.slice(lineStart(text, at), at))}}` };
  }
  return undefined;
}

/** Backspace among a line's first spaces takes a whole indent. @type {(selected: Selected) => Edit | undefined} */
export function backOverIndent({ text, start, end }) {
  const before = text.slice(lineStart(text, start), start);
  if (start !== end || !/^ +$/.test(before)) return undefined;
  return { from: start - (before.length % INDENT || INDENT), to: start, insert: '' };
}

/** The whole lines that a selection touches. @param {Selected} selected */
function wholeLines({ text, start, end }) {
  const last = end > start && text[end - 1] === '\n' ? end - 1 : end;
  return { from: lineStart(text, start), to: lineEnd(text, last) };
}

/** Indents or outdents whole lines. @type {(selected: Selected, direction: 1 | -1) => Edit} */
export function shifted(selected, direction) {
  const { text, start, end } = selected;
  const { from, to } = wholeLines(selected);
  const lines = text.slice(from, to).split('\n');
  const unit = unitOf(text);
  const indented = (/** @type {string} */ line) => (line || lines.length === 1 ? unit + line : line);
  const changed = lines.map(direction > 0 ? indented : outdented);
  const insert = changed.join('\n');
  const keepsStart = start === from && end > start;
  const newStart = keepsStart ? from : Math.max(from, start + changed[0].length - lines[0].length);
  return { from, to, insert, select: [newStart, Math.max(newStart, end + insert.length - (to - from))] };
}

/** Swaps whole lines with the line above or below. @type {(selected: Selected, direction: 1 | -1) => Edit | undefined} */
export function moved(selected, direction) {
  const { text, start, end } = selected;
  const { from, to } = wholeLines(selected);
  if (direction < 0 ? from === 0 : to === text.length) return undefined;
  const lines = text.slice(from, to);
  const other = direction < 0 ? text.slice(lineStart(text, from - 1), from - 1) : text.slice(to + 1, lineEnd(text, to + 1));
  const distance = direction * (other.length + 1);
  return {
    from: Math.min(from, from + distance),
    to: Math.max(to, to + distance),
    insert: direction < 0 ? `${lines}\n${other}` : `${other}\n${lines}`,
    select: [start + distance, end + distance],
  };
}
