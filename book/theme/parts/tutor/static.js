// The tutor of a page that `cargo book serve` did not send. It runs as WebAssembly, and asks
// for jobs, which go to Pyodide or to an outside service.

import { languageOf } from '../../shared/languages.js';
import { download } from './downloads.js';
import { canRunPython, pythonEngine } from './python.js';
import { refusal, unwrap } from './reply.js';
import { Thread } from './threads.js';
/** @import { Watching } from './downloads.js' */

/** For a run without the tutor, as in book/tools/tutor/src/page/run.rs. */
const RUN_LIMITS = { time: 10, memory: 512 << 20, output: 1 << 20 };

/**
 * What this copy of the book has. `lack` ends the key that says why it has not all.
 * @typedef {{ tutor?: Thread, python?: Engine, extras?: NonNullable<Settings['extras']>, lack?: string }} Equipment
 */

/** @type {Equipment | undefined} */
let equipment;

/** @returns {Promise<Equipment>} */
async function equipped() {
  const settings = await loaded(Queens.load('settings'));
  return (equipment ??= equip(settings));
}

/** @type {(settings: Settings) => Equipment} */
function equip({ extras }) {
  if (location.protocol === 'file:') return { lack: 'file' };
  if (!extras) return { lack: 'build' };
  if (typeof WebAssembly === 'undefined') return { lack: 'wasm' };
  const tutor = new Thread('tutor', extras.tutor);
  return canRunPython() ? { extras, tutor, python: pythonEngine(extras.python) } : { extras, tutor, lack: 'browser' };
}

/**
 * @template Value
 * @param {Promise<Value>} loading one of the site's small scripts
 */
function loaded(loading) {
  return loading.catch(() => Promise.reject(refusal(Queens.say('tutor.static.download-cut'))));
}

/**
 * What a task would be done with, and whether that is enough.
 * @param {Question['task']} task
 * @param {Code} [code]
 */
async function meansFor(task, code = Queens.code()) {
  const { tutor, python, extras, lack } = await equipped();
  const runs = task !== 'read' && task !== 'look';
  const isPython = runs && languageOf(code)?.runner === 'pyodide';
  const sends = runs && !isPython;
  const engine = sends ? await (await loaded(Queens.part('services'))).engineFor(code) : isPython ? python : undefined;
  const works = Boolean((engine || !runs) && (tutor || task === 'run'));
  const text = works ? engine?.where ?? Queens.say('tutor.static.reads') : Queens.say(`tutor.static.lacks.${lack ?? 'language'}`);
  const files = [extras?.tutor, isPython && extras?.python].flatMap((some) => Object.values(some || {}));
  return { works, text, sends: works && sends, tutor, engine, files };
}

/** By language, the getting ready that is under way, or that has failed and is not tried again until a question has done better. @type {Map<Code, Promise<void>>} */
const begun = new Map();

/** @param {Code} code */
async function fetchAndStart(code) {
  const { works, tutor, engine, files } = await meansFor(code === 'text' ? 'read' : 'check', code);
  if (!works) return;
  await download(files, {});
  await Promise.all([tutor?.getReady(), engine?.getReady?.(), Queens.part('verdict')]);
  // A worker that is stopped later is started again by the next edit.
  begun.delete(code);
}

/** @type {Tutor} */
export const staticHost = {
  async getReady(code) {
    if (/** @type {any} */ (navigator).connection?.saveData) return;
    // The reader has asked for nothing yet. After a failure, a question will try again, and say what is wrong.
    if (!begun.has(code)) begun.set(code, fetchAndStart(code).catch(() => {}));
    await begun.get(code);
  },

  async where(task, code) {
    const { works, text, sends } = await meansFor(task, code);
    return { works, text, sends };
  },

  async ask(question, options = {}) {
    const { works, text, sends, tutor, engine, files } = await meansFor(question.task, 'code' in question ? question.code : undefined);
    if (!works) throw refusal(text);
    if (question.task === 'run' && engine && !tutor) return runAlone(question, engine, options);
    try {
      // Together, so that one bar shows it all.
      await download(files, options);
      begun.clear();
    } catch (error) {
      if (question.task === 'run' && engine && sends && !options.signal?.aborted) return runAlone(question, engine, options);
      throw error;
    }
    return converse(question, /** @type {Thread} */ (tutor), engine, options);
  },
};

/**
 * Runs what the tutor asks for, until it has an answer. See book/tools/tutor/src/page/replay.rs.
 * @param {Question} question
 * @param {Thread} tutor
 * @param {Engine | undefined} engine
 * @param {Watching} watching
 * @param {Map<string, Ran[]>} [earlier] what each batch gave, if the reader now asks for more of the same run
 * @returns {Promise<any>}
 */
async function converse(question, tutor, engine, watching, earlier) {
  /** @type {Ran[][]} */
  const rans = [];
  /** @type {Map<string, Ran[]>} */
  const done = new Map();
  const onStart = () => watching.onProgress?.(Queens.say(`tutor.served.doing.${question.task}`));
  /** @type {(isFinal: boolean) => Promise<Wire.Reply>} */
  const ask = async (isFinal) => {
    /** @type {Wire.ReplayRequest} */
    const request = { question, terms: engine?.terms, rans, is_final: isFinal };
    return JSON.parse(await tutor.ask(JSON.stringify(request, wellFormed), { ...watching, onStart }));
  };
  for (;;) {
    const reply = await ask(false);
    if (!('jobs' in reply) || !engine) {
      const answer = withCaveat(unwrap(reply), rans.flat());
      if (question.task !== 'step' || !rans.flat().some((ran) => ran.more)) return answer;
      return { ...answer, further: (/** @type {Watching} */ next) => converse(question, tutor, engine, next, done) };
    }
    try {
      const key = JSON.stringify(reply.jobs);
      const known = earlier?.get(key);
      const [first, ...others] = known ?? await engine.run(reply.jobs, watching);
      const wantsMore = question.task === 'step' && (known || first.isQuick);
      const batch = [wantsMore && first.more ? await first.more(watching) : first, ...others];
      rans.push(batch);
      done.set(key, batch);
    } catch (error) {
      // A verdict stands without the Recording that might have named its cause.
      const without = question.task === 'check' && !watching.signal?.aborted && await ask(true);
      if (without && 'answer' in without) return withCaveat(without.answer, rans.flat());
      throw error;
    }
  }
}

/**
 * @param {any} answer
 * @param {Ran[]} rans what it rests on
 */
function withCaveat(answer, rans) {
  const text = rans.find((ran) => ran.caveat)?.caveat;
  if (!text || answer.passed || answer.status === 0) return answer;
  answer.paragraphs?.push({ kind: 'prose', text });
  if (answer.review) answer.review.remark = `${answer.review.remark ?? ''} ${text}`.trim();
  return answer;
}

/**
 * Half of a surrogate pair is no JSON to the tutor.
 * @type {(key: string, value: unknown) => unknown}
 */
function wellFormed(_key, value) {
  return typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\ufffd') : value;
}

/**
 * Without the tutor, no error is explained.
 * @param {Extract<Question, {task: 'run'}>} question
 * @param {Engine} engine
 * @param {Watching} watching
 * @returns {Promise<any>}
 */
async function runAlone({ code, source, input = '' }, engine, watching) {
  const [ran] = await engine.run([{ code, source, input, arguments: [], build: 'checked', limits: RUN_LIMITS }], watching);
  return ran;
}
