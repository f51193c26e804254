// The Rust playground. Its formats are `ExecuteRequest` and `ExecuteResponse` in
// ui/src/public_http_api.rs of https://github.com/rust-lang/rust-playground.

import { fileOf, planOf, ransOf, streamOf } from './batch.js';
import { failure, request } from './request.js';
import { byDictionary } from './unpack.js';
/** @import { Supervised } from './batch.js' */
/** @import { Service } from './start.js' */

/** @type {Service} It gives ten seconds, 512 MiB and 640 KiB on each stream, Cargo's share included. */
export const playground = {
  name: 'playground',
  setting: 'playground',
  allowed: { time: 8, memory: 400 << 20, output: 600 << 10 },
  steps: 100_000,
  unpack: byDictionary,

  async run(jobs, toolchain, { address, allowed, signal }) {
    const execute = async (/** @type {string} */ code) => {
      const body = { channel: 'stable', mode: 'debug', edition: '2024', crateType: 'bin', tests: false, code };
      const reply = await request('playground', `${address}execute`, { body, signal });
      if (typeof reply.stdout !== 'string' || typeof reply.stderr !== 'string') throw failure('playground', 'strange');
      return reply;
    };
    const { source, input, name } = jobs[0];
    // Only Cargo knows where the playground keeps its crates.
    if (/^\s*use rayon\b/m.test(source) && !input && !name?.startsWith('queens_')) {
      return [byCargo(await execute(source), fileOf(jobs[0], toolchain))];
    }
    const plan = planOf(jobs, toolchain, allowed);
    const literal = plan.replace(/[^ -~]|["\\]/gu, (letter) => `\\u{${letter.codePointAt(0)?.toString(16)}}`);
    const { stdout, stderr } = await execute(toolchain.supervisor.replace('PLAN: &str = ""', () => `PLAN: &str = "${literal}"`));
    return ransOf(playground, jobs[0], stdout, stderr);
  },
};

/**
 * A program that ran with no supervisor.
 * @param {{success: boolean, exitDetail: string, stdout: string, stderr: string}} reply
 * @param {string} file what to call it
 * @returns {Supervised}
 */
function byCargo({ success, exitDetail, stdout, stderr }, file) {
  // Cargo's progress and the compiler's words come first, and end with this line.
  const [before, after] = stderr.replaceAll('src/main.rs', file).split(/^ +Running `.*\n([^]*)/m);
  const compiler = before.replace(/^( +(Compiling|Finished) |\w+: (could not compile )?`playground` ).*\n/gm, '');
  if (after === undefined && !success) return { end: 'rejected', compiler, stdout: streamOf(''), stderr: streamOf(''), time: 0 };
  const [, how, status = success ? 0 : 1] = /(status|signal) (\d+)/.exec(exitDetail) ?? [];
  return { end: how === 'signal' ? 'signalled' : 'exited', status: Number(status), compiler, stdout: streamOf(stdout), stderr: streamOf(after ?? ''), time: 0 };
}
