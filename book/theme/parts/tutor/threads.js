// The page's end of a worker of book/theme/workers/.

import { download, downloaded, stopped, unlessStopped } from './downloads.js';
import { refusal } from './reply.js';
/** @import { Watching } from './downloads.js' */

/**
 * @typedef {object} Listening
 * @property {(output: PythonOutput | null) => void} [onOutput]
 * @property {() => void} [onStart] called as the worker is given the message
 * @property {number} [patience] seconds without a beat, after which the worker is ended and the reply is undefined
 */

/** In milliseconds. Patience is counted in naps, since a page that is suspended takes none. */
const NAP = 250;

/** Does one thing at a time. Its worker starts when it is needed, and again after it has been ended. */
export class Thread {
  /**
   * @param {'tutor' | 'python'} name
   * @param {Downloads} files
   */
  constructor(name, files) {
    this.name = name;
    this.files = files;
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {WorkerFiles | undefined} */
    this.prepared = undefined;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    /** Whether it is being started ahead of need. */
    this.isStarting = false;
  }

  /**
   * @param {unknown} message
   * @param {Watching & Listening} options
   * @returns {Promise<any>}
   */
  ask(message, options) {
    if (this.isStarting) options.onProgress?.(Queens.say(`tutor.static.starting.${this.name}`));
    const turn = this.queue.then(async () => {
      if (options.signal?.aborted) throw stopped();
      if (!this.worker) await this.start(options);
      options.onStart?.();
      const reply = await this.exchange(message, options);
      if (reply?.isSpent) this.end();
      return reply;
    });
    this.queue = turn.catch(() => {});
    return unlessStopped(turn, options.signal);
  }

  /** Starts the worker ahead of need. If that fails, the next `ask` starts it afresh. */
  async getReady() {
    if (this.worker || this.isStarting) return;
    this.isStarting = true;
    const turn = this.queue.then(() => (this.worker ? undefined : this.start({})));
    this.queue = turn.catch(() => {});
    await turn.finally(() => (this.isStarting = false));
  }

  /** @param {Watching} watching */
  async start({ signal, onProgress }) {
    await download(Object.values(this.files), { signal, onProgress });
    onProgress?.(Queens.say(`tutor.static.starting.${this.name}`));
    this.prepared ??= await this.prepare();
    if (signal?.aborted) throw stopped();
    this.worker = new Worker(`../assets/workers/${this.name}.js`, { type: this.name === 'python' ? 'module' : 'classic' });
    // Starting is not stopped half-way, since the next run would have to begin it again.
    await this.exchange(this.prepared, {});
  }

  /** @returns {Promise<WorkerFiles>} */
  async prepare() {
    const blob = (/** @type {string} */ role) => /** @type {Blob} */ (downloaded.get(this.files[role].path));
    const wasm = await WebAssembly.compile(await blob('wasm').arrayBuffer()).catch((cause) => {
      throw refusal(Queens.say('tutor.static.cannot-compile', { cause: String(cause) }));
    });
    const addresses = Object.keys(this.files).map((role) => [role, URL.createObjectURL(blob(role))]);
    return { ...Object.fromEntries(addresses), wasm };
  }

  /**
   * @param {unknown} message
   * @param {Watching & Listening} options
   */
  async exchange(message, { signal, onOutput, patience = Infinity }) {
    const worker = /** @type {Worker} */ (this.worker);
    if (signal?.aborted) throw stopped();
    let timer;
    let naps = 0;
    const replied = new Promise((resolve, reject) => {
      const fail = (/** @type {string} */ cause) => reject(refusal(Queens.say(`tutor.static.failed.${this.name}`, { cause })));
      worker.onmessage = (/** @type {MessageEvent<WorkerReply>} */ { data }) => {
        if ('output' in data) onOutput?.(data.output);
        else if ('beat' in data) naps = 0;
        else if ('failed' in data) fail(data.failed);
        else resolve(data.done);
      };
      // An error with no message is a script that did not arrive.
      worker.onerror = ({ message }) => message ? fail(message) : reject(refusal(Queens.say('tutor.static.download-cut')));
      timer = setInterval(() => {
        if (++naps * NAP < patience * 1000) return;
        this.end();
        resolve(undefined);
      }, NAP);
      worker.postMessage(message);
    });
    try {
      return await unlessStopped(replied, signal);
    } catch (error) {
      this.end();
      throw error;
    } finally {
      clearInterval(timer);
    }
  }

  end() {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
  }
}
