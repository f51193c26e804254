// Small pieces of what a run shows.

const { element, say } = Queens;

/** Backticks enclose code. @param {string} text @param {string} [tone] `good` or `bad` */
export function sentence(text, tone) {
  return element('p', { class: tone ? `run-${tone}` : null }, ...Queens.withCode(text));
}

/** More characters than this would make the page slow, and nobody reads them. */
const SHOWN = 50_000;

/** Nothing for no text. Of a long text, the start and the end. @param {string} text */
export function printed(text) {
  if (!text) return [];
  const gap = `\n${say('run.left-out', { count: (text.length - SHOWN).toLocaleString('en') })}\n`;
  return [element('pre', { tabindex: 0 }, text.length > SHOWN ? text.slice(0, SHOWN / 2) + gap + text.slice(-SHOWN / 2) : text)];
}
