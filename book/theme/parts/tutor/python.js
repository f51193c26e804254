// Pyodide as an Engine. The programs run in book/theme/workers/python.js.

import { refusal } from './reply.js';
import { Thread } from './threads.js';

/**
 * The worker keeps a job's time itself, unless Python is asleep or inside one long operation.
 * Then it is ended from here, after this many times the limit, and these seconds more.
 */
const PYTHON_PATIENCE = { times: 3, more: 2 };

/** A message for each write is slow, so a job gets many only if it has been ended with some perhaps unsent. */
const PROMPT_WRITES = { few: 100, many: 10_000 };

/** Pyodide needs WebAssembly's exceptions, workers that are modules, and classes with static blocks. */
export function canRunPython() {
  let hasModuleWorkers = false;
  try {
    new Function('class Probe { static {} }');
    // A browser that knows the option reads it, and then refuses the address.
    new Worker('http://[', {
      get type() {
        hasModuleWorkers = true;
        return /** @type {const} */ ('module');
      },
    });
  } catch {
    // One of the two always throws.
  }
  return hasModuleWorkers && 'Exception' in WebAssembly;
}

/** @type {(files: Downloads) => Engine} */
export function pythonEngine(files) {
  const thread = new Thread('python', files);
  return {
    where: Queens.say('tutor.static.python'),
    getReady: () => thread.getReady(),

    async run([job], { signal, onProgress }) {
      const { source, input, limits } = job;
      /** @type {Omit<PythonJob, 'promptWrites'>} */
      const message = { file: `${job.name ?? 'main'}.py`, source, input, arguments: job.arguments, limits };
      /** @type {PythonOutput[]} */
      let outputs = [];
      let started = 0;
      /** @type {(promptWrites: number) => Promise<PythonEnd | undefined>} */
      const attempt = (promptWrites) => thread.ask({ ...message, promptWrites }, {
        signal,
        onProgress,
        patience: limits.time * PYTHON_PATIENCE.times + PYTHON_PATIENCE.more,
        onStart() {
          onProgress?.(Queens.say('tutor.static.running'));
          started = performance.now();
          outputs = [];
        },
        onOutput(output) {
          if (output) outputs.push(output);
          else outputs = [];
        },
      });
      let ended = await attempt(PROMPT_WRITES.few);
      if (!ended && outputs.length >= PROMPT_WRITES.few) ended = await attempt(PROMPT_WRITES.many);
      const { end, status, isShallow } = ended ?? { end: 'out-of-time' };
      if (end === 'unsupported') throw refusal(Queens.say('tutor.static.no-threads'));
      const time = (performance.now() - started) / 1000;
      const caveat = isShallow ? Queens.say('tutor.static.shallow') : undefined;
      return [{ end, status, compiler: '', stdout: textOf(outputs, 1), stderr: textOf(outputs, 2), time, caveat }];
    },
  };
}

/**
 * @param {PythonOutput[]} outputs
 * @param {number} stream
 */
function textOf(outputs, stream) {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const pieces = outputs.filter((output) => output.stream === stream).map(({ bytes }) => decoder.decode(bytes, { stream: true }));
  return pieces.join('') + decoder.decode();
}
