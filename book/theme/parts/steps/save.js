// A Recording as the page that `queens step` writes: one file, which needs nothing else.

import { download } from '../../shared/download.js';

const { say } = Queens;

/** @param {string} text */
const asText = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** @param {Answers['step']} answer */
export async function savePage(answer) {
  const { pieces, words } = await Queens.load('alone');
  const { file } = answer.recording;
  /** @type {Record<string, string>} */
  const blanks = {
    lang: document.documentElement.lang,
    title: asText(`${file} · ${say('widget.page.title')}`),
    noscript: asText(say('widget.page.needs-scripts')),
    // Without a `<`, nothing in the program can end the element or open a comment.
    data: JSON.stringify({ ...answer, words }).replaceAll('<', '\\u003c'),
  };
  const page = new Blob(pieces.map((piece, at) => (at % 2 ? blanks[piece] : piece)), { type: 'text/html' });
  download(`${file}.html`, page);
}
