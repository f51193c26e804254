// Work out of a learner's folder, zipped or as loose files. Nothing here changes what is stored.

import { answerIn, answerName, isUntouched, Problem, PROGRESS_FILE, SIDE_FILE, SIDE_VERSION, subjectOf } from './course.js';
import { decode, fingerprint, readFacts } from './text.js';
import { unzip } from './zip.js';
/** @import { Blank, Exercise } from './course.js' */
/** @import { Entry } from './zip.js' */

const MIB = 1 << 20;

/** The first is that of `queens learn`. The second is more than a browser will keep. */
const LIMITS = { exercise: MIB, side: 16 * MIB, zip: 64 * MIB };

/** What a folder has besides work. */
const IGNORED = /(^|\/)(target|saved|__MACOSX|__pycache__|\.[^/.][^/]*)(\/|$)|(^|\/)Cargo\.(toml|lock)$|\/$/;

/**
 * @typedef {(file: string, problem: unknown) => void} Complain
 * @typedef {Map<string, Uint8Array>} Folder Files by their bare names.
 */

/** @type {(size: number, limit: number) => void} */
function refuseLarger(size, limit) {
  if (size > limit) throw new Problem('too-big', { limit: limit / MIB });
}

/** @type {(file: File) => Promise<Entry[]>} */
async function entriesOf(file) {
  const read = async () => new Uint8Array(await file.arrayBuffer());
  const isZip = /\.zip$/i.test(file.name) || (await file.slice(0, 4).text()) === 'PK\x03\x04';
  if (!isZip) return [{ path: file.name, size: file.size, read }];
  refuseLarger(file.size, LIMITS.zip);
  return unzip(await file.arrayBuffer());
}

/**
 * @param {File[]} chosen
 * @param {Map<string, Exercise>} course
 * @param {Complain} complain
 */
export async function readFolder(chosen, course, complain) {
  const starterFiles = [...course].flatMap(([name, { starters }]) => Object.keys(starters).map((extension) => `${name}.${extension}`));
  const known = new Set([PROGRESS_FILE, SIDE_FILE, ...starterFiles]);
  /** @type {Folder} */
  const folder = new Map();
  for (const file of chosen) {
    const entries = await entriesOf(file).catch((problem) => complain(file.name, problem));
    for (const entry of entries ?? []) {
      const path = entry.path.replaceAll('\\', '/');
      const name = path.split('/').pop() ?? '';
      if (IGNORED.test(path)) continue;
      try {
        if (!known.has(name)) throw new Problem('unknown');
        if (folder.has(name)) throw new Problem('twice');
        refuseLarger(entry.size, name === SIDE_FILE ? LIMITS.side : LIMITS.exercise);
        folder.set(name, await entry.read());
      } catch (problem) {
        complain(path, problem);
      }
    }
  }
  return folder;
}

/** @type {(folder: Folder, complain: Complain) => { work?: object, drafts?: Record<string, any> }} */
function readSideFile(folder, complain) {
  const bytes = folder.get(SIDE_FILE);
  if (!bytes) return {};
  try {
    const side = JSON.parse(decode(bytes));
    if (side.version > SIDE_VERSION) throw new Problem('later');
    if (side.version !== SIDE_VERSION || side.work?.constructor !== Object) throw new Problem('damaged');
    return side;
  } catch (problem) {
    complain(SIDE_FILE, problem instanceof Problem ? problem : new Problem('damaged'));
    return {};
  }
}

/**
 * The work that is in a folder, by the names that it is kept under.
 * @param {Folder} folder
 * @param {Map<string, Exercise>} course
 * @param {Complain} complain
 */
export function workIn(folder, course, complain) {
  const side = readSideFile(folder, complain);
  const facts = readFacts(folder.get(PROGRESS_FILE) ?? new Uint8Array());
  /** @type {Map<string, any>} */
  const found = new Map(Object.entries(side.work ?? {}));

  /** @type {(name: string, blanks: Blank[], answers: (string | null)[], isPassed: boolean) => void} */
  function addAnswers(name, blanks, answers, isPassed) {
    if (isPassed) found.set(`pass/${name}`, true);
    // The same prediction may be there in several languages, and passed in just one.
    else if (found.has(`pass/${name}`)) return;
    blanks.forEach((blank, at) => {
      const [given, known] = [answers[at], found.get(answerName(name, blank))];
      if (given && (isPassed || given !== known?.given)) found.set(answerName(name, blank), { given, checked: isPassed });
    });
  }

  /** @type {(name: string, exercise: Exercise, extension: string, text: string) => void} */
  function addFile(name, { starters, blanks }, extension, text) {
    const file = `${name}.${extension}`;
    const print = fingerprint(text);
    const isPassed = facts.get(`passed ${subjectOf(file)}`) === print;
    if (!isPassed && isUntouched(text, starters[extension], extension)) return;
    if (blanks) {
      const answers = blanks.map((blank) => (isPassed ? blank.right : answerIn(text, blank, extension)));
      addAnswers(name, blanks, answers, isPassed);
      if (answers.includes(null)) throw new Problem('computed');
      return;
    }
    if (isPassed) found.set(`pass/${file}`, text);
    const later = side.drafts?.[file];
    found.set(`draft/${file}`, later?.after === print && typeof later.text === 'string' ? later.text : text);
  }

  for (const [file, bytes] of folder) {
    const [name, extension] = file.split('.');
    const exercise = course.get(name);
    try {
      if (exercise) addFile(name, exercise, extension, decode(bytes));
    } catch (problem) {
      complain(file, problem);
    }
  }
  for (const name of course.keys()) {
    const hints = Number(facts.get(`hints ${name}`));
    if (Number.isInteger(hints) && hints > 0) found.set(`hints/${name}`, hints);
  }
  return found;
}
