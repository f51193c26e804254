// Code blocks: their colours and their buttons.

import { CODES } from '../shared/languages.js';
import { action, copyButton } from './buttons.js';
import { find } from './dom.js';
import { element, say } from './elements.js';
import { load, part } from './load.js';
import { programOf, toPaste } from './program.js';
import { memory } from './visit.js';

const COLOURED = [...CODES, 'toml', 'json'];

/**
 * @param {HTMLElement} block
 * @param {number} at its place among the page's blocks, which is the same in both editions
 */
export function setUpListing(block, at) {
  const code = find('code', HTMLElement, block);
  const text = code.textContent ?? '';
  const language = block.dataset.language ?? '';
  if (COLOURED.includes(language)) hljs.highlightBlock(code);
  const bar = block.querySelector('.code-bar');
  if (!bar || language === 'output') return;
  const buttons = element('div', { class: 'code-buttons' });
  bar.append(buttons);
  if (code.querySelector('.boring')) {
    const toggle = (/** @type {HTMLElement} */ button) =>
      button.setAttribute('aria-pressed', String(block.classList.toggle('revealed')));
    const title = say('site.code.whole-tip');
    buttons.append(action(say('site.code.whole'), toggle, { class: 'reveal', title, 'aria-pressed': false }));
  }
  // An exercise's file is whole as it stands, and is for the checker.
  const isRustListing = language === 'rust' && !code.matches('.noplayground');
  const example = block.closest('[data-program]')?.getAttribute('data-program');
  const original = isRustListing ? programOf(text) : (example ?? text.trimEnd());
  let source = () => original;
  const copied = async () => (isRustListing && source().trim() ? toPaste(source()) : source());
  buttons.append(copyButton(copied));
  // Safari allows a copy only straight after a click, which leaves no time to load the library.
  for (const type of isRustListing ? ['pointerover', 'focusin'] : []) {
    block.addEventListener(type, () => load('library').catch(() => {}), { once: true });
  }
  if ('runnable' in block.dataset || (example && CODES.includes(language))) {
    source = addRunButtons(block, buttons, original, memory(`editor-${at}`), memory(`steps-${at}`));
  }
}

/**
 * Edit and Run. What they do is in parts/run, which the first press loads.
 * @param {HTMLElement} block
 * @param {HTMLElement} buttons
 * @param {string} original the program, before any edit
 * @param {Memory} edits holds the program while its editor is open, or '' if that is unchanged
 * @param {Memory} steps holds its stepper while that is open
 * @returns {() => string} the program as it stands
 */
function addRunButtons(block, buttons, original, edits, steps) {
  const trouble = element('p', { class: 'not-loaded', role: 'alert' }, say('site.run.not-loaded'));
  /** @type {Promise<LiveListing> | undefined} */
  let loading;
  /** @type {LiveListing | undefined} */
  let listing;
  const use = async (/** @type {(listing: LiveListing) => void} */ act) => {
    trouble.remove();
    loading ??= part('run').then((it) => it.listing({ block, original, edit, run, memory: steps }));
    listing = await loading.catch(() => (loading = undefined));
    if (listing) act(listing);
    else buttons.parentElement?.after(trouble);
  };
  const edit = action(say('site.run.edit'), () => use((it) => it.toggle()), { class: 'edit' });
  const run = action(say('site.run.run'), () => use((it) => it.run()), { class: 'play' });
  buttons.append(edit, run);
  if (typeof edits.saved === 'string') use((it) => it.reopen(edits.saved));
  if (steps.resumes && steps.saved) use((it) => it.resume());
  // A listing that is never woken has no stepper to keep.
  steps.keep(() => (loading ? steps.saved : null));
  edits.keep(() => (listing ? listing.edited() : edits.saved) ?? null);
  return () => listing?.source() ?? original;
}
