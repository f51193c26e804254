// A service runs one program for each request, and loses or cuts its output at a limit. So what is
// sent is a supervisor, from `supervisors/`, which runs a batch of jobs and stays within the limits.
//
// Its plan is fields, each ended by NUL but for the last: the milliseconds that it has; the characters
// that it may write on each stream; the file's name and text; the class to start; the compiler's
// arguments, its dialects and the program's arguments, a line each. Then come four for each job: its
// limits on time, memory and output, and its input. After a job is stopped at a limit, only one with
// less time is worth running.
//
// Its reply is lines. For each job there is `queens-stream HEAD GAP TAIL` on both streams, and then
// `queens-end END STATUS MILLISECONDS` on standard output. `queens-compiler` is a stream too. GAP is how
// many bytes were left out. HEAD and TAIL are compressed by LZW, with two digits for a code, in base 92
// from `#`. The end `late` means that the service's time ran out before the job's.

import { failure } from './request.js';

/**
 * What a supervisor may use of a service: seconds by the clock, and bytes.
 * @typedef {{time: number, memory: number, output: number}} Allowance
 */

/** A supervisor keeps 1500 characters of a stream for each job that is still to come. */
const MOST_JOBS = 16;

const DIGITS = 92;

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
 */
export function planOf(jobs, toolchain, allowed) {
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
    ...jobs.slice(0, MOST_JOBS).flatMap(({ limits, input }) =>
      [Math.round(limits.time * 1000), Math.min(limits.memory, allowed.memory), limits.output, input]),
  ];
  return fields.map((field) => String(field).replaceAll('\0', '\uFFFD')).join('\0');
}

/**
 * The jobs that the reply tells of in full. There are none if the supervisor itself failed.
 * @param {string} stdout
 * @param {string} stderr
 * @returns {(Omit<Ran, 'end'> & {end: Ran['end'] | 'late'})[]}
 */
function readReply(stdout, stderr) {
  const lines = (/** @type {string} */ text, /** @type {string} */ kind) =>
    text.split('\n').map((line) => line.split(' ')).filter((line) => line[0] === `queens-${kind}` && line.length === 4);
  const [compiler = ''] = lines(stderr, 'compiler').map(streamOf);
  const [outs, errors] = [stdout, stderr].map((text) => lines(text, 'stream').map(streamOf));
  return lines(stdout, 'end').map(([, end, status, time], at) => ({
    end: /** @type {Ran['end']} */ (end),
    status: Number(status),
    compiler,
    stdout: outs[at] ?? '',
    stderr: errors[at] ?? '',
    time: Number(time) / 1000,
  }));
}

/** The line for a gap is the one that `Gap` in `book/tools/code/src/job.rs` looks for. @param {string[]} line */
function streamOf([, head, gap, tail]) {
  const middle = gap === '0' ? [] : new TextEncoder().encode(`\n[… ${gap} B …]\n`);
  return new TextDecoder().decode(new Uint8Array(unpacked(head).concat(Array.from(middle), unpacked(tail))));
}

/** Each code is a run of the bytes so far: an earlier code's, and one byte more. @param {string} text */
function unpacked(text) {
  /** @type {number[]} */
  const bytes = [];
  /** @type {number[]} */
  const starts = [];
  for (let at = 0; at + 1 < text.length; at += 2) {
    const code = (text.charCodeAt(at) - 35) * DIGITS + text.charCodeAt(at + 1) - 35;
    starts.push(bytes.length);
    if (code < 256) bytes.push(code);
    else for (let from = starts[code - 256]; from <= starts[code - 255]; from++) bytes.push(bytes[from]);
  }
  return bytes;
}

/**
 * What a supervisor said, or why it said nothing. A job that the service had no time for was stopped
 * before its own time was up, and that is how the tutor knows not to blame it.
 * @param {string} service
 * @param {Job} job the first
 * @param {string} stdout
 * @param {string} stderr
 * @param {boolean} [hasTimedOut]
 * @returns {Ran[]}
 */
export function ransOf(service, job, stdout, stderr, hasTimedOut) {
  const rans = readReply(stdout, stderr);
  const [first] = rans;
  const hadNoChance = first ? first.end === 'late' && first.time <= job.limits.time / 10 : hasTimedOut;
  if (hadNoChance) throw failure(service, 'timeout');
  if (!first) throw failure(service, 'broken', stderr.replace(/^(queens-|Picked up | +(Compiling|Finished|Running) ).*\n/gm, ''));
  return rans.map((ran) => ({ ...ran, end: ran.end === 'late' ? 'out-of-time' : ran.end }));
}
