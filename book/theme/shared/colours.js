// Code in colour, line by line, for the editor and the stepper.

/** Past this many characters, colouring would hold up the page, and is left out. */
const LONGEST = 200_000;

/**
 * The markup of each line, or undefined where the text has to stay plain, as on a page without highlight.js.
 * A comment or a string may span lines, so its tags are closed and opened again.
 * @param {string} text
 * @param {Code} code
 */
export function colouredLines(text, code) {
  if (code === 'text' || text.length > LONGEST || typeof hljs === 'undefined' || !hljs.getLanguage(code)) return undefined;
  /** @type {string[]} */
  const open = [];
  // highlight.js escapes the text.
  return hljs.highlight(code, text, true).value.split('\n').map((line) => {
    const reopened = open.join('');
    for (const [tag] of line.matchAll(/<[^>]+>/g)) {
      if (tag.startsWith('</')) open.pop();
      else open.push(tag);
    }
    return reopened + line + '</span>'.repeat(open.length);
  });
}
