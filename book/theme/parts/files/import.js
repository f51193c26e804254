// Work out of a learner's folder, zipped or as loose files. Nothing here changes what is stored.

import { LANGUAGES } from '../../shared/table.js';
import { answerIn, answerName, isStarterUnderComments, Problem, SIDE_FILE, SIDE_VERSION, subjectOf } from './course.js';
import { factsIn, fingerprint, PROGRESS_FILE } from './progress.js';
import { decode, isGarbled } from './text.js';
import { unzip } from './zip.js';
/** @import { Language } from '../../shared/languages.js' */
/** @import { Entry } from './zip.js' */

const MIB = 1 << 20;

/** The first is that of `queens learn`. The second is more than a browser will keep. */
const LIMITS = { exercise: MIB, side: 16 * MIB, zip: 64 * MIB };

/** The files of one archive may get dates that are this far apart. */
const UNPACKING_MS = 10_000;

/** What a folder has besides work. */
const IGNORED = /(^|\/)(target|saved|__MACOSX|__pycache__|\.[^/.][^/]*)(\/|$)|(^|\/)Cargo\.(toml|lock)$|\/$/;

/**
 * @typedef {(file: string, problem: unknown) => void} Complain
 * @typedef {Map<string, { bytes: Uint8Array<ArrayBuffer>, at: number }>} Folder Files by their bare names, with when each was saved.
 *
 * @typedef {object} Answered What the reader has said of files that could be read in more than one way.
 * @property {Map<string, string>} encodings By file.
 * @property {boolean} wantsComments Whether a starter under comments is work.
 */

/** @type {(size: number, limit: number) => void} */
function refuseLarger(size, limit) {
  if (size > limit) throw new Problem('too-big', { limit: limit / MIB });
}

/** @type {(file: File) => Promise<Entry[]>} */
async function entriesOf(file) {
  const read = async () => new Uint8Array(await file.arrayBuffer());
  const isZip = /\.zip$/i.test(file.name) || (await file.slice(0, 4).text()) === 'PK\x03\x04';
  if (!isZip) return [{ path: file.name, size: file.size, at: file.lastModified, read }];
  refuseLarger(file.size, LIMITS.zip);
  return unzip(await file.arrayBuffer());
}

/**
 * @param {File[]} chosen
 * @param {Map<string, Wire.Starters>} course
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
        folder.set(name, { bytes: await entry.read(), at: entry.at });
      } catch (problem) {
        complain(path, problem);
      }
    }
  }
  return folder;
}

/** @type {(folder: Folder, complain: Complain) => Promise<{ work?: object, drafts?: Record<string, any>, changed?: Record<string, any> }>} */
async function readSideFile(folder, complain) {
  const file = folder.get(SIDE_FILE);
  if (!file) return {};
  try {
    const side = JSON.parse(await decode(file.bytes));
    if (side.version > SIDE_VERSION) throw new Problem('later');
    if (side.version !== SIDE_VERSION || side.work?.constructor !== Object) throw new Problem('damaged');
    return side;
  } catch (problem) {
    complain(SIDE_FILE, problem instanceof Problem ? problem : new Problem('damaged'));
    return {};
  }
}

/**
 * The work that is in a folder, by the names that it is kept under; and the files to ask the reader about.
 * @param {Folder} folder
 * @param {Map<string, Wire.Starters>} course
 * @param {Answered} answered
 * @param {Complain} complain
 */
export async function workIn(folder, course, { encodings, wantsComments }, complain) {
  const side = await readSideFile(folder, complain);
  const facts = factsIn(await decode(folder.get(PROGRESS_FILE)?.bytes ?? new Uint8Array()));
  /** @type {Map<string, any>} */
  const found = new Map(Object.entries(side.work ?? {}));
  /** @type {{ garbled: string[], commented: string[] }} */
  const doubts = { garbled: [], commented: [] };

  /** @type {(name: string, blanks: Wire.Prediction[], answers: (string | null)[], isPassed: boolean) => void} */
  function addAnswers(name, blanks, answers, isPassed) {
    if (isPassed) found.set(`pass/${name}`, true);
    // The same prediction may be there in several languages, and passed in just one.
    else if (found.has(`pass/${name}`)) return;
    blanks.forEach((blank, at) => {
      const [given, known] = [answers[at], found.get(answerName(name, blank))];
      if (given && (isPassed || given !== known?.given)) found.set(answerName(name, blank), { given, checked: isPassed });
    });
  }

  /** @type {(name: string, exercise: Wire.Starters, language: Language, text: string) => void} */
  function addFile(name, { starters, blanks }, language, text) {
    const { extension } = language;
    const file = `${name}.${extension}`;
    const print = fingerprint(text);
    const isPassed = facts.get(`passed ${subjectOf(file)}`) === print;
    const added = facts.get(`added ${subjectOf(file)}`);
    if (!isPassed && (text === starters[extension] || added === print)) return;
    // Unless the folder says what the command wrote, the task cannot be told from the reader's notes.
    const mayBeTask = (added === 'yes' || facts.size === 0) && isStarterUnderComments(text, starters[extension], language);
    if (!isPassed && !blanks && mayBeTask && !wantsComments) return void doubts.commented.push(file);
    if (blanks) {
      const answers = blanks.map((blank) => (isPassed ? blank.right : answerIn(text, blank, language)));
      addAnswers(name, blanks, answers, isPassed);
      if (answers.includes(null)) throw new Problem('computed');
      return;
    }
    if (isPassed) found.set(`pass/${file}`, text);
    const later = side.drafts?.[file];
    found.set(`draft/${file}`, later?.after === print && typeof later.text === 'string' ? later.text : text);
  }

  for (const [file, { bytes }] of folder) {
    const [name, extension] = file.split('.');
    const [exercise, language] = [course.get(name), LANGUAGES.find((it) => it.extension === extension)];
    if (!exercise || !language) continue;
    try {
      const text = await decode(bytes, encodings.get(file));
      const isTakenAsItIs = encodings.get(file) === 'UTF-8' && !text.includes('\0');
      if (isGarbled(text) && !isTakenAsItIs) doubts.garbled.push(file);
      else addFile(name, exercise, language, text);
    } catch (problem) {
      complain(file, problem);
    }
  }
  for (const name of course.keys()) {
    const hints = Number(facts.get(`hints ${name}`));
    if (Number.isInteger(hints) && hints > 0) found.set(`hints/${name}`, hints);
  }

  /** When the reader last changed a piece of the work, if that is known. @param {string} name @returns {number | undefined} */
  function changedAt(name) {
    const stamp = side.changed?.[name];
    if (stamp?.of === fingerprint(JSON.stringify(found.get(name)))) return Number(stamp.at) || undefined;
    // An export gives all its files the date on which it was made, which says nothing of the work.
    const at = folder.get(name.split('/')[1])?.at ?? 0;
    return at > (folder.get(SIDE_FILE)?.at ?? 0) + UNPACKING_MS ? at : undefined;
  }

  return { pieces: [...found].map(([name, value]) => ({ name, value, at: changedAt(name) })), doubts };
}
