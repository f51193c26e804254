// Draws a Document, as book/tools/command/src/document.rs does in a terminal.

import { drawBoard } from './evidence.js';

/** It may scroll, so it takes the focus. @param {string} text */
const verbatim = (text) => Queens.element('pre', { tabindex: 0, translate: 'no' }, text.replace(/^\n+/, '').trimEnd());

/** @type {(paragraph: Paragraph, kit: Widgets) => HTMLElement | undefined} */
function drawParagraph(paragraph, kit) {
  const { element, say } = Queens;
  switch (paragraph.kind) {
    case 'board':
      return drawBoard(paragraph, kit);
    case 'facts': {
      const rows = paragraph.facts.flatMap(([label, value]) => [element('dt', {}, label), element('dd', {}, value)]);
      return element('dl', { class: 'verdict-facts' }, ...rows);
    }
    case 'mistake': {
      const name = kit.write(element('a', { href: paragraph.href }), paragraph.name);
      return element('div', { class: 'verdict-mistake' }, element('p', {}, name), kit.write(element('p'), paragraph.text.trim()));
    }
    case 'book': {
      // Under an exercise, the chapter to read is the one that is open.
      const link = element('a', { href: paragraph.href }, say('verdict.book'));
      return link.href === location.href.replace(/[?#].*/, '') ? undefined : element('p', {}, link);
    }
  }
  const { kind, text } = paragraph;
  if (!text.trim()) return undefined;
  if (kind === 'printed') return element('div', {}, element('p', {}, say('verdict.printed')), verbatim(text));
  if (kind === 'code' || kind === 'compiler') return verbatim(text);
  return kit.write(element('p', { class: `verdict-${kind}` }), text.trim());
}

/** @type {Promise<Parts['verdict']>} */
export const offered = Queens.widgets().then((kit) => ({
  draw(paragraphs) {
    const drawn = paragraphs.flatMap((paragraph) => drawParagraph(paragraph, kit) ?? []);
    return Queens.element('div', { class: 'verdict' }, ...drawn);
  },
}));
