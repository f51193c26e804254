// A service runs one program for each request, and loses or cuts its output at a limit. So what is
// sent is a supervisor, from `supervisors/`, which runs a batch of jobs and stays within the limits.
//
// Its plan is fields, each ended by NUL but for the last: the milliseconds that it has; the characters
// that it may write, on both streams together; the file's name and text; the class to start; the
// compiler's arguments, its dialects and the program's arguments, a line each; the bytes to skip at the
// start of standard output. Then come four for each job: its limits on time, memory and output, and its
// input. After a job is stopped at a limit, only one with less time is worth running.
//
// Its reply is lines. For each job there is `queens-stream HEAD GAP TAIL` on both streams, and then
// `queens-end END STATUS MILLISECONDS SKIPPED` on standard output. `queens-compiler` is a stream too.
// GAP is how many bytes were left out, and `unpack.js` reads HEAD and TAIL. SKIPPED is a hash, for
// `parts.js`; the playground's supervisor skips nothing, and sends none. The end `late` means that the
// service's time ran out before the job's.

import { failure } from './request.js';

/**
 * What a supervisor may use of a service: seconds by the clock, and bytes.
 * @typedef {{time: number, memory: number, output: number}} Allowance
 */

/**
 * @typedef {{head: Uint8Array, gap: number, tail: Uint8Array}} Stream
 * @typedef {Omit<Wire.Ran, 'stdout' | 'stderr'> & {stdout: Stream, stderr: Stream, skipped?: number}} Supervised
 */

/** A supervisor keeps 1000 characters for each job that is still to come. */
const MOST_JOBS = 16;

/**
 * The file's name, as the compiler is to say it. Java's must be that of its public class.
 * @param {Job} job
 * @param {Wire.Toolchain} toolchain
 */
export function fileOf({ code, name, source }, { extension }) {
  const bare = source.replace(/\/\/.*|\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"/g, '');
  const found = /\bpublic\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s+([^\s{<(]+)/.exec(bare);
  const isOutermost = found && bare.slice(0, found.index).split('{').length === bare.slice(0, found.index).split('}').length;
  const unnamed = code === 'java' ? (isOutermost ? found[1] : 'Main') : 'main';
  return `${name?.split('.').pop() ?? unnamed}.${extension}`;
}

/**
 * @param {Job} job
 * @param {Wire.Toolchain} toolchain
 */
export function compilerArguments(job, toolchain) {
  const file = fileOf(job, toolchain);
  return toolchain.arguments[job.build].map((it) => it.replace('{file}', () => file).replace('{exe}', 'program'));
}

/**
 * @param {Job[]} jobs
 * @param {Wire.Toolchain} toolchain
 * @param {Allowance} allowed
 * @param {number} [skip]
 */
export function planOf(jobs, toolchain, allowed, skip = 0) {
  const [first] = jobs;
  const file = fileOf(first, toolchain);
  const forJvm = (/** @type {string} */ it) => it.startsWith('-J');
  const fields = [
    Math.round(allowed.time * 1000),
    allowed.output,
    file,
    first.source,
    first.name ?? file.replace(/\.\w+$/, ''),
    compilerArguments(first, toolchain).filter((it) => !forJvm(it)).join('\n'),
    toolchain.dialects.join('\n'),
    first.arguments.join('\n'),
    skip,
    ...jobs.slice(0, MOST_JOBS).flatMap(({ limits, input }) =>
      [Math.round(limits.time * 1000), Math.min(limits.memory, allowed.memory), limits.output, input]),
  ];
  return fields.map((field) => String(field).replaceAll('\0', '\uFFFD')).join('\0');
}

/** @param {string} text @returns {Stream} */
export function streamOf(text) {
  return { head: new TextEncoder().encode(text), gap: 0, tail: new Uint8Array() };
}

/** The line for a gap is the one that `Gap` in `book/tools/code/src/job.rs` looks for. @param {Stream} stream */
export function textOf({ head, gap, tail }) {
  const decoder = new TextDecoder();
  return gap ? `${decoder.decode(head)}\n[… ${gap} B …]\n${decoder.decode(tail)}` : decoder.decode(head, { stream: true }) + decoder.decode(tail);
}

/**
 * The jobs that a supervisor told of in full, or why it told of none. A job that the service had no
 * time for was stopped before its own time was up, and that is how the tutor knows not to blame it.
 * @param {{name: string, unpack: (text: string) => Uint8Array}} service
 * @param {Job} job the first
 * @param {string} stdout
 * @param {string} stderr
 * @param {boolean} [hasTimedOut]
 * @returns {Supervised[]}
 */
export function ransOf({ name, unpack }, job, stdout, stderr, hasTimedOut) {
  const lines = (/** @type {string} */ text, /** @type {string} */ kind) =>
    text.split('\n').map((line) => line.split(' ')).filter((line) => line[0] === `queens-${kind}` && line.length >= 4);
  const ends = lines(stdout, 'end');
  const hadNoChance = ends.length ? ends[0][1] === 'late' && Number(ends[0][3]) / 1000 <= job.limits.time / 10 : hasTimedOut;
  if (hadNoChance) throw failure(name, 'timeout');
  if (!ends.length) throw failure(name, 'broken', stderr.replace(/^(queens-|Picked up | +(Compiling|Finished|Running) ).*\n/gm, ''));

  const unpacked = (/** @type {string[]} */ [, head, gap, tail]) => ({ head: unpack(head), gap: Number(gap), tail: unpack(tail) });
  const [compiler = ''] = lines(stderr, 'compiler').map(unpacked).map(textOf);
  const [outs, errors] = [stdout, stderr].map((text) => lines(text, 'stream').map(unpacked));
  return ends.map(([, end, status, time, skipped], at) => ({
    end: /** @type {Ran['end']} */ (end === 'late' ? 'out-of-time' : end),
    status: Number(status),
    compiler,
    stdout: outs[at] ?? streamOf(''),
    stderr: errors[at] ?? streamOf(''),
    time: Number(time) / 1000,
    skipped: skipped === undefined ? undefined : Number(skipped),
  }));
}
