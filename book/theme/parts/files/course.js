// The files of a learner's folder.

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

/**
 * From builder/src/site/work.rs.
 * @typedef {{ name: string, n: number, isOrdered: boolean, right: string }} Blank A prediction's function. `n` is 0 for a number.
 * @typedef {{ starters: Record<string, string>, blanks: Blank[] | null }} Exercise
 */

/** @returns {Promise<Map<string, Exercise>>} */
export const loadCourse = async () => new Map(Object.entries(await Queens.load('starters')));

/** What the progress file calls an exercise's file. @param {string} file */
export const subjectOf = (file) => file.replace(/\.rs$/, '');

/** @type {(exercise: string, blank: Blank) => string} */
export const answerName = (exercise, blank) => `answer/exercise/${exercise}/${blank.name}`;

/**
 * Whether a file is the starter with nothing but comments above it, which may be the task or the reader's notes.
 * @type {(text: string, starter: string, extension: string) => boolean}
 */
export function isStarterUnderComments(text, starter, extension) {
  const isComment = (/** @type {string} */ line) => line === '' || line.startsWith(extension === 'py' ? '#' : '//');
  return text.endsWith(starter) && text.slice(0, -starter.length).split('\n').every(isComment);
}

/**
 * The line that returns an answer, or null if what was typed is nothing that the function could return.
 * @type {(given: string, blank: Blank, extension: string) => string | null}
 */
function answerLine(given, { n }, extension) {
  if (!(n ? /^\d,\d( \d,\d)*$/ : /^(0|[1-9]\d{0,8})$/).test(given)) return null;
  const pairs = (/** @type {string} */ form) => given.replace(/ /g, ', ').replace(/(\d),(\d)/g, form);
  const [round, curly] = [pairs('($1, $2)'), pairs('{$1, $2}')];
  const list = { rs: `vec![${round}]`, py: `[${round}]`, java: `new int[][] {${curly}}`, cpp: `{${curly}}` }[extension];
  const value = n ? `${list}` : given;
  return { rs: value, py: `return ${value}` }[extension] ?? `return ${value};`;
}

/**
 * A prediction's starter, with these answers in the place of its gaps.
 * @type {(exercise: Exercise, answers: string[], extension: string) => string}
 */
export function withAnswers({ starters, blanks }, answers, extension) {
  const lines = (blanks ?? []).map((blank, at) => answerLine(answers[at], blank, extension));
  return starters[extension].replace(/todo!\(\)|raise .*|throw .*/g, (gap) => lines.shift() ?? gap);
}

/**
 * The answer in a prediction's file: empty if there is none yet, and null if it is more than
 * a plain number or list, which only running the file could tell.
 * @type {(text: string, blank: Blank, extension: string) => string | null}
 */
export function answerIn(text, { name, n, isOrdered }, extension) {
  const code = text.replace(extension === 'py' ? /#.*/g : /\/\/.*|\/\*[^]*?\*\//g, '');
  const body = code.split(new RegExp(`\\b${name.replaceAll('_', '_?')}\\s*\\(\\s*\\)[^{:;]*[{:]\\s*`, 'i'))[1] ?? '';
  if (/^(todo!|raise|throw)/.test(body)) return '';
  const literal = /^(?:return\b)?\s*(?:vec!|new int\s*\[\]\[\])?([\s\d,()[\]{}]*)(?:;|$|def |pub |fn )/.exec(body);
  const numbers = literal?.[1].match(/\d+/g)?.map(Number) ?? [];
  if (n === 0) return numbers.length === 1 ? String(numbers[0]) : null;
  if (numbers.length === 0 || numbers.length % 2 === 1 || numbers.some((number) => number >= n)) return null;
  const squares = numbers.flatMap((row, at) => (at % 2 === 0 ? [`${row},${numbers[at + 1]}`] : []));
  if (new Set(squares).size < squares.length) return null;
  return (isOrdered ? squares : squares.sort()).join(' ');
}
