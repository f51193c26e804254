// The controls for export and import.

import { loadCourse, Problem, PROGRESS_FILE } from './course.js';
import { save } from './export.js';
import { readFolder, workIn } from './import.js';
import { merge } from './merge.js';
import { decode } from './text.js';
/** @import { Complain } from './import.js' */

const { element, say } = Queens;

/**
 * @param {Work} work
 * @param {string} title
 * @param {[name: string, value: unknown][]} pieces
 */
function clashItem(work, title, pieces) {
  const replace = element('button', { type: 'button', class: 'button', 'aria-label': say('files.replace-one', { title }) }, say('files.replace'));
  const item = element('li', { tabindex: -1 }, element('span', {}, title), replace);
  replace.addEventListener('click', () => {
    for (const [name, value] of pieces) work.receive(name, value);
    replace.replaceWith(element('em', {}, say('files.replaced')));
    item.focus();
  });
  return item;
}

/**
 * Imports the files, and says what came of it.
 * @param {File[]} chosen
 */
async function bringIn(chosen) {
  const [work, course] = await Promise.all([Queens.part('work'), loadCourse()]);
  /** @type {Map<string, string[]>} The files, by what is wrong with them. */
  const problems = new Map();
  /** @type {Complain} */
  const complain = (file, problem) => {
    const sentence = problem instanceof Problem ? problem.message : say('files.problem.unreadable');
    problems.set(sentence, [...(problems.get(sentence) ?? []), file]);
  };
  const folder = await readFolder(chosen, course, complain);
  const found = workIn(folder, course, complain);
  const { added, clashes } = merge(work, found);

  const some = (/** @type {string[]} */ names) => [...names.slice(0, 12), ...(names.length > 12 ? ['…'] : [])].join(say('figure.comma'));
  const sentences = [];
  if (added.length > 0) sentences.push(say('files.added', { count: added.length, titles: some(added) }));
  else if (clashes.size === 0) sentences.push(say(found.size > 0 ? 'files.nothing-new' : 'files.no-work'));
  if (found.size > 0 && !folder.has(PROGRESS_FILE)) sentences.push(say('files.no-progress', { file: PROGRESS_FILE }));
  for (const [problem, files] of problems) sentences.push(say('files.left-out', { files: some(files), problem }));
  if (clashes.size > 0) sentences.push(say('files.clashes'));
  const list = element('ul', {}, ...[...clashes].map(([title, pieces]) => clashItem(work, title, pieces)));
  return [...sentences.map((sentence) => element('p', {}, sentence)), ...(clashes.size > 0 ? [list] : [])];
}

/** @type {Parts['files']} */
export const offered = {
  save,

  textOf(bytes) {
    try {
      return decode(bytes);
    } catch {
      return null;
    }
  },

  async open(place) {
    const status = element('div', { class: 'files-status', role: 'status' });
    const tell = async (/** @type {Promise<HTMLElement[]>} */ outcome) => {
      status.replaceChildren(...(await outcome.catch(() => [element('p', {}, say('files.failed'))])));
    };
    const chooser = element('input', { type: 'file', multiple: true, hidden: true });
    chooser.addEventListener('change', () => {
      const chosen = [...(chooser.files ?? [])];
      // Else choosing the same files again would be no change.
      chooser.value = '';
      if (chosen.length > 0) tell(bringIn(chosen));
    });
    const [exporter, importer] = ['export', 'import'].map((key) => element('button', { type: 'button', class: 'button' }, say(`files.${key}`)));
    exporter.addEventListener('click', () => tell(save().then((text) => [element('p', {}, text)])));
    importer.addEventListener('click', () => chooser.click());
    place.replaceChildren(element('div', { class: 'files-buttons' }, exporter, importer, chooser), status);
  },
};
