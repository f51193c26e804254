// The reader's work as a learner's folder, in which `queens learn` finds the same passes.

import { download } from '../../shared/download.js';
import { LANGUAGES } from '../../shared/table.js';
import { answerName, IN_FILES, loadCourse, SIDE_FILE, SIDE_VERSION, subjectOf, withAnswers } from './course.js';
import { fingerprint, PROGRESS_FILE } from './progress.js';
import { tidied } from './text.js';
import { zip } from './zip.js';
/** @import { Language } from '../../shared/languages.js' */

const { say } = Queens;

const FOLDER = 'my-queens';

/** @param {unknown} value */
const asText = (value) => (typeof value === 'string' ? tidied(value) : undefined);

/**
 * The languages that have work in them, the folder's own first: the chosen one, if it has any.
 * @param {string[]} names
 */
function languagesOf(names) {
  const amount = (/** @type {Language} */ { extension }) => names.filter((name) => IN_FILES.test(name) && name.endsWith(`.${extension}`)).length;
  const used = LANGUAGES.filter(amount).sort((a, b) => amount(b) - amount(a));
  const chosen = LANGUAGES.filter(({ id }) => id === Queens.code());
  return used.length === 0 || used.includes(chosen[0]) ? [...new Set([...chosen, ...used])] : used;
}

/**
 * An exercise's draft and its passing text, in one language. A prediction's are made from its answers.
 * @param {Map<string, any>} values
 * @param {string} name
 * @param {Wire.Starters} exercise
 * @param {Language} language
 * @returns {{ draft?: string, pass?: string }}
 */
function textsOf(values, name, exercise, language) {
  const { extension } = language;
  const { blanks, starters } = exercise;
  if (!blanks) return { draft: asText(values.get(`draft/${name}.${extension}`)), pass: asText(values.get(`pass/${name}.${extension}`)) };
  if (values.get(`pass/${name}`)) return { pass: withAnswers(exercise, blanks.map(({ right }) => right), language) };
  const draft = withAnswers(exercise, blanks.map((blank) => String(values.get(answerName(name, blank))?.given)), language);
  return draft === starters[extension] ? {} : { draft };
}

/**
 * Exercises with no work in them are left out: the command adds them, each with its task.
 * @param {Work} work
 * @param {Map<string, Wire.Starters>} course
 * @param {boolean} isHandedIn Then it has nothing but the course's files and the progress file.
 */
function folderOf(work, course, isHandedIn) {
  const { values, unreadable } = work.everything();
  const languages = languagesOf([...values.keys()]);
  /** @type {Map<string, string>} */
  const files = new Map();
  const facts = ['version 1', `code folder ${languages[0].id}`];
  /** @type {Record<string, { after: string, text: string }>} */
  const drafts = {};
  for (const [name, exercise] of course) {
    for (const language of languages) {
      const { extension } = language;
      const file = `${name}.${extension}`;
      const { draft, pass } = textsOf(values, name, exercise, language);
      const text = pass ?? draft;
      if (text !== undefined) files.set(file, text);
      if (pass === undefined) continue;
      // A pass is tied to its text, so a draft that has moved on since then goes beside it.
      facts.push(`passed ${subjectOf(file)} ${fingerprint(pass)}`);
      if (draft === undefined || draft === pass) continue;
      files.set(`saved/${name}-draft.${extension}`, draft);
      drafts[file] = { after: fingerprint(pass), text: draft };
    }
    const hints = values.get(`hints/${name}`);
    if (Number.isInteger(hints)) facts.push(`hints ${name} ${hints}`);
  }
  const hasFiles = files.size > 0;
  files.set(PROGRESS_FILE, `${facts.join('\n')}\n`);
  if (isHandedIn) return { files, languages, movedOn: Object.keys(drafts), isEmpty: !hasFiles };

  const isInFiles = (/** @type {string} */ name) => IN_FILES.test(name) && course.has(name.split(/[/.]/)[1]);
  const rest = [...values].filter(([name]) => !isInFiles(name));
  const changed = [...values].map(([name, value]) => [name, { at: work.changedAt(name), of: fingerprint(JSON.stringify(value)) }]);
  const side = { version: SIDE_VERSION, work: Object.fromEntries(rest), drafts, changed: Object.fromEntries(changed), unreadable: Object.fromEntries(unreadable) };
  files.set(SIDE_FILE, `${JSON.stringify(side, null, 2)}\n`);
  return { files, languages, movedOn: Object.keys(drafts), isEmpty: values.size + unreadable.size === 0 };
}

/** @type {Parts['files']['save']} */
export async function save(isHandedIn = false) {
  const [work, course] = await Promise.all([Queens.part('work'), loadCourse()]);
  const { files, languages, movedOn, isEmpty } = folderOf(work, course, isHandedIn);
  if (isEmpty) return say('files.nothing');
  const file = isHandedIn ? 'queens-exercises.zip' : `${FOLDER}.zip`;
  download(file, zip(new Map([...files].map(([path, text]) => [`${FOLDER}/${path}`, text]))));
  // What is handed in is no copy of all the work, so the reminder to make one stands.
  if (!isHandedIn) Queens.remember('exported', String(Date.now()));
  return [
    say(isHandedIn ? 'files.handed-in' : 'files.saved', { file }),
    languages.length > 1 ? say('files.languages', { language: say(`site.code.kind.${languages[0].id}`), other: languages[1].id }) : '',
    movedOn.length > 0 ? say('files.moved-on', { files: movedOn.join(say('figure.comma')) }) : '',
  ].filter(Boolean).join(say('widget.between-sentences'));
}
