// Errors: a tint on each one's line, and under the text, a button with its words that leads there.

/** @import { Lines } from './lines.js' */

let marksCount = 0;

/**
 * @param {Lines} lines
 * @param {(line: number) => void} goTo
 */
export function makeMarks(lines, goTo) {
  const { element, say, withCode } = Queens;
  marksCount += 1;
  const list = element('div', { class: 'editor-marks', id: `editor-marks-${marksCount}` });

  /** @param {Mark} mark */
  const button = ({ line, text }) =>
    Queens.action([element('b', {}, say('editor.line', { line })), ' ', ...withCode(text)], () => goTo(line), { class: null });

  /** @param {Mark[]} marks */
  const show = (marks) => {
    for (const row of lines.element.querySelectorAll('.marked')) row.classList.remove('marked');
    for (const { line } of marks) lines.rowAt(line).element.classList.add('marked');
    list.replaceChildren(...marks.map(button));
  };
  return { element: list, show };
}
