// What is new comes in at once; what differs from the reader's own work waits for their word.

import { IN_FILES } from './course.js';
import { fingerprint } from './progress.js';

const { say } = Queens;

/** @typedef {{ name: string, value: any, at: number | undefined }} Piece One name's worth of imported work, and when it was last changed. */

/** What to call a piece of work, so that the pieces of one exercise or chapter go together. @param {string} name */
function titleOf(name) {
  const [kind, subject, exercise] = name.split('/');
  if (kind === 'lab' || kind === 'listing') return say(`files.${kind}`);
  if (kind === 'earlier' && subject === 'listing') return say('files.listing');
  if (kind !== 'answer') return IN_FILES.test(name) || kind === 'earlier' ? subject : name;
  if (subject === 'exercise') return exercise;
  const link = [...document.querySelectorAll('#contents a')].find((it) => it.getAttribute('href') === `${subject}.html`);
  const words = [...(link?.childNodes ?? [])].find((node) => node instanceof Text);
  return say('files.questions', { chapter: words?.textContent ?? subject });
}

/**
 * What a list lacks of another, such as earlier drafts or the lab's programs. An `id` says only
 * which is which, so a different thing with the same one is given its own.
 * @param {any[]} own
 * @param {any[]} theirs
 */
function missingFrom(own, theirs) {
  const content = (/** @type {any} */ item) => JSON.stringify(item, (key, value) => (key === 'id' ? undefined : value));
  const known = new Set(own.map(content));
  const isTaken = (/** @type {any} */ item) => item?.id !== undefined && own.some((other) => other?.id === item.id);
  const missing = theirs.filter((item) => !known.has(content(item)));
  return missing.map((item) => (isTaken(item) ? { ...item, id: fingerprint(content(item)) } : item));
}

/**
 * Keeps what is new. Gives the titles of that, and by title what would replace different work.
 * @param {Work} work
 * @param {Piece[]} pieces
 */
export function merge(work, pieces) {
  const added = new Set();
  /** @type {Map<string, Piece[]>} */
  const clashes = new Map();
  for (const piece of pieces) {
    const { name, value, at } = piece;
    const own = work.get(name);
    const isSame = JSON.stringify(own) === JSON.stringify(value);
    const title = titleOf(name);
    if (name.startsWith('hints/')) {
      if (!(own >= value)) work.receive(name, value, at);
    } else if (own === undefined) {
      work.receive(name, value, at);
      added.add(title);
    } else if (Array.isArray(own) && Array.isArray(value)) {
      const missing = missingFrom(own, value);
      if (missing.length === 0) continue;
      work.receive(name, [...own, ...missing], work.changedAt(name));
      added.add(title);
    } else if (name.startsWith('answer/') && own?.given === value?.given) {
      if (value?.checked && !isSame) work.receive(name, value, at);
    } else if (!isSame) {
      clashes.set(title, [...(clashes.get(title) ?? []), piece]);
    }
  }
  return { added: [...added].filter((title) => !clashes.has(title)), clashes };
}
