// The controls for export and import.

import { clashItem } from './clash.js';
import { loadCourse, Problem } from './course.js';
import { save } from './export.js';
import { readFolder, workIn } from './import.js';
import { merge } from './merge.js';
import { PROGRESS_FILE } from './progress.js';
import { encodingQuestion, textOf } from './text.js';
/** @import { Answered, Complain } from './import.js' */

const { action, element, say } = Queens;

/** @param {string[]} names */
const some = (names) => [...names.slice(0, 12), ...(names.length > 12 ? ['…'] : [])].join(say('figure.comma'));

/**
 * Imports the files, and says what came of it. Importing twice changes nothing, so an answer to a question starts again.
 * @param {File[]} chosen
 * @param {Answered} answered
 * @param {(answered: Answered) => void} again
 */
async function bringIn(chosen, answered, again) {
  const [work, course] = await Promise.all([Queens.part('work'), loadCourse()]);
  /** @type {Map<string, string[]>} The files, by what is wrong with them. */
  const problems = new Map();
  /** @type {Complain} */
  const complain = (file, problem) => {
    const sentence = problem instanceof Problem ? problem.message : say('files.problem.unreadable');
    problems.set(sentence, [...(problems.get(sentence) ?? []), file]);
  };
  const folder = await readFolder(chosen, course, complain);
  const { pieces, doubts: { garbled, commented } } = await workIn(folder, course, answered, complain);
  const { added, clashes } = merge(work, pieces);

  // One answer is tried on every such file, since one editor probably saved them all.
  const choose = (/** @type {string} */ encoding) =>
    again({ ...answered, encodings: new Map([...answered.encodings, ...garbled.map((file) => /** @type {const} */ ([file, encoding]))]) });
  /** @type {(Node | string)[][]} */
  const questions = [];
  for (const [file, { bytes }] of [...folder].filter(([name]) => garbled.includes(name))) {
    const question = await encodingQuestion(file, bytes, choose);
    if (!question) complain(file, new Problem('not-text'));
    else if (questions.length === 0) questions.push([question]);
  }
  if (commented.length > 0) {
    const accept = action(say('files.take-commented'), () => again({ ...answered, wantsComments: true }));
    questions.push([say('files.commented', { files: some(commented) }), ' ', accept]);
  }

  const sentences = [];
  if (added.length > 0) sentences.push(say('files.added', { count: added.length, titles: some(added) }));
  else if (clashes.size + questions.length === 0) sentences.push(say(pieces.length > 0 ? 'files.nothing-new' : 'files.no-work'));
  if (pieces.length > 0 && !folder.has(PROGRESS_FILE)) sentences.push(say('files.no-progress', { file: PROGRESS_FILE }));
  for (const [problem, files] of problems) sentences.push(say('files.left-out', { files: some(files), problem }));
  const paragraphs = [...sentences.map((sentence) => [sentence]), ...questions].map((children) => element('p', {}, ...children));
  if (clashes.size === 0) return paragraphs;
  return [...paragraphs, element('p', {}, say('files.clashes')), element('ul', {}, ...[...clashes].map(([title, its]) => clashItem(work, title, its)))];
}

/** @type {Parts['files']} */
export const offered = {
  save,
  textOf,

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
      const start = (/** @type {Answered} */ answered) => void tell(bringIn(chosen, answered, start));
      if (chosen.length > 0) start({ encodings: new Map(), wantsComments: false });
    });
    const [exporter, importer, handIn] = ['export', 'import', 'hand-in'].map((key) => element('button', { type: 'button', class: 'button' }, say(`files.${key}`)));
    for (const button of [exporter, handIn]) button.addEventListener('click', () => tell(save(button === handIn).then((text) => [element('p', {}, text)])));
    importer.addEventListener('click', () => chooser.click());
    place.replaceChildren(element('div', { class: 'files-buttons' }, exporter, importer, handIn, chooser), status);
  },
};
