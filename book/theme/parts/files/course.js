// The files of a learner's folder.

/** @import { Language } from '../../shared/languages.js' */

const { say } = Queens;

/**
 * What the command has no use for: `{"version": 1, "work": {NAME: VALUE}, "drafts": {FILE: {after, text}}, "changed": {NAME: {at, of}}}`.
 * `after` and `of` are fingerprints, so that a file which has been edited since gets neither that draft nor that date.
 */
export const SIDE_FILE = 'queens-browser.json';
export const SIDE_VERSION = 1;

/** The names of work that travels in the command's own files. */
export const IN_FILES = /^(draft|pass|hints)\//;

/** What is wrong with a file. */
export class Problem extends Error {
  /**
   * @param {string} key That of its sentence, under `files.problem.`.
   * @param {Record<string, number>} [values]
   */
  constructor(key, values) {
    super(say(`files.problem.${key}`, values));
  }
}

/** @returns {Promise<Map<string, Wire.Starters>>} */
export const loadCourse = async () => new Map(Object.entries(await Queens.load('starters')));

/** What the progress file calls an exercise's file. @param {string} file */
export const subjectOf = (file) => file.replace(/\.rs$/, '');

/** @type {(exercise: string, blank: Wire.Prediction) => string} */
export const answerName = (exercise, blank) => `answer/exercise/${exercise}/${blank.name}`;

/**
 * Whether a file is the starter with nothing but comments above it, which may be the task or the reader's notes.
 * @type {(text: string, starter: string, language: Language) => boolean}
 */
export function isStarterUnderComments(text, starter, { comment }) {
  const isComment = (/** @type {string} */ line) => line === '' || line.startsWith(comment);
  return text.endsWith(starter) && text.slice(0, -starter.length).split('\n').every(isComment);
}

/**
 * The line that returns an answer, or null if what was typed is nothing that the function could return.
 * @type {(given: string, blank: Wire.Prediction, language: Language) => string | null}
 */
function answerLine(given, { n }, { answer, squares, square }) {
  if (!(n ? /^\d,\d( \d,\d)*$/ : /^(0|[1-9]\d{0,8})$/).test(given)) return null;
  const pairs = given.split(' ').map((pair) => square.join(pair.replace(',', ', ')));
  return answer.join(n ? squares.join(pairs.join(', ')) : given);
}

/**
 * A prediction's starter, with these answers in the place of its gaps.
 * @type {(exercise: Wire.Starters, answers: string[], language: Language) => string}
 */
export function withAnswers({ starters, blanks }, answers, language) {
  const lines = (blanks ?? []).map((blank, at) => answerLine(answers[at], blank, language));
  return starters[language.extension].replace(/\S.*/g, (line) => (line.startsWith(language.todo) && lines.shift()) || line);
}

/**
 * The answer in a prediction's file: empty if there is none yet, and null if it is more than
 * a plain number or list, which only running the file could tell.
 * @type {(text: string, blank: Wire.Prediction, language: Language) => string | null}
 */
export function answerIn(text, { name, n, isOrdered }, { comment, isIndented, todo }) {
  const code = text.replace(new RegExp(isIndented ? `${comment}.*` : `${comment}.*|/\\*[^]*?\\*/`, 'g'), '');
  const body = code.split(new RegExp(`\\b${name.replaceAll('_', '_?')}\\s*\\(\\s*\\)[^{:;]*[{:]\\s*`, 'i'))[1] ?? '';
  if (body.startsWith(todo.split(/[ (]/)[0])) return '';
  const literal = /^(?:return\b)?\s*(?:vec!|new int\s*\[\]\[\])?([\s\d,()[\]{}]*)(?:;|$|def |pub |fn )/.exec(body);
  const numbers = literal?.[1].match(/\d+/g)?.map(Number) ?? [];
  if (n === 0) return numbers.length === 1 ? String(numbers[0]) : null;
  if (numbers.length === 0 || numbers.length % 2 === 1 || numbers.some((number) => number >= n)) return null;
  const squares = numbers.flatMap((row, at) => (at % 2 === 0 ? [`${row},${numbers[at + 1]}`] : []));
  if (new Set(squares).size < squares.length) return null;
  return (isOrdered ? squares : squares.sort()).join(' ');
}
