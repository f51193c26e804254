// Compiler Explorer, for Java, C++ and C. Its formats are in docs/API.md of
// https://github.com/compiler-explorer/compiler-explorer, and its sandbox in etc/nsjail/.

import { languageOf } from '../../shared/languages.js';
import { LANGUAGES } from '../../shared/table.js';
import { compilerArguments, fileOf, planOf, ransOf, streamOf } from './batch.js';
import { withDiagnostics } from './diagnostics.js';
import { failure, parsed, request } from './request.js';
import { byPrediction } from './unpack.js';
/** @import { Supervised } from './batch.js' */
/** @import { Given, Service } from './start.js' */

/** Its sandbox has 200 MiB and 14 threads, nearly all of which a JVM takes unless it is told not to. */
const JVM_OPTIONS = [
  '-XX:+IgnoreUnrecognizedVMOptions', '-Xms16m', '-Xmx112m', '-Xss1m', '-Xrs', '-XX:+DisableAttachMechanism',
  '-XX:-UseNotificationThread', '-XX:-UsePerfData', '-XX:TieredStopAtLevel=1', '-XX:CICompilerCount=1',
  '-XX:-OmitStackTraceInFastThrow', '-Duser.language=en', '-Dfile.encoding=UTF-8',
].join(' ');

/** `BypassCache.Execution`: a run that a busy moment cut short must not be the answer for ever. */
const RUN_AFRESH = 2;

/** How long the service's choice of compilers is remembered. */
const DAY_MS = 24 * 3600 * 1000;

/**
 * It gives 20 seconds and 200 MiB. The whole reply may have to pass through a WebSocket, for which the
 * service allows 31 KiB, and what it adds to the supervisor's lines takes about 1,700 of those bytes.
 * @type {Service}
 */
export const explorer = {
  name: 'explorer',
  setting: 'compilerExplorer',
  allowed: { time: 16, memory: 160 << 20, output: 28_000 },
  unpack: byPrediction,

  run(jobs, toolchain, given) {
    const [job] = jobs;
    if (job.code === 'java') return send(jobs, toolchain, given, '-nowarn -Xlint:none');
    // C++ is compiled by the service, beside the supervisor, and so in one dialect: the newest.
    const flags = compilerArguments(job, toolchain).join(' ')
      .replace('{dialect}', toolchain.dialects[toolchain.dialects.length - 1]).replace(' -o program', '')
      // After a file of C, the supervisor is C++ again.
      .replace(/^-xc \S+/, '$& -xnone')
      // These would stay warnings, whose number has no limit.
      .replaceAll('-Wno-error=', '-Wno-');
    // With no time, a program that compiles is stopped at once.
    const idle = [{ ...job, limits: { ...job.limits, time: 0 } }];
    return withDiagnostics(job, (more, isRun) => send(isRun ? jobs : idle, toolchain, given, `${flags} ${more}`));
  },
};

/**
 * @param {Job[]} jobs
 * @param {Wire.Toolchain} toolchain
 * @param {Given} given
 * @param {string} flags for the service's compiler
 * @returns {Promise<Supervised[]>}
 */
async function send(jobs, toolchain, { address, allowed, signal, skip }, flags) {
  const [job] = jobs;
  const isJava = job.code === 'java';
  const plan = planOf(jobs, toolchain, allowed, skip);
  const reply = await compile(address, signal, {
    source: toolchain.supervisor,
    files: isJava ? [] : [{ filename: fileOf(job, toolchain), contents: job.source }],
    lang: languageOf(job.code)?.explorerName ?? job.code,
    options: {
      userArguments: flags,
      executeParameters: {
        args: isJava ? [] : job.arguments,
        stdin: isJava ? plan : `${plan}\0`,
        runtimeTools: isJava ? [{ name: 'env', options: [{ name: '_JAVA_OPTIONS', value: JVM_OPTIONS }] }] : [],
      },
      compilerOptions: { executorRequest: true },
      filters: { execute: true },
    },
    allowStoreCodeDebug: false,
    bypassCache: RUN_AFRESH,
  });
  if (!Array.isArray(reply.stdout) || !Array.isArray(reply.stderr)) throw failure('explorer', 'strange');
  const built = reply.buildResult;
  if (built?.timedOut) throw failure('explorer', 'timeout');
  // The service calls the supervisor's file `<source>`.
  const all = textOf(built?.stderr) + textOf(built?.stdout);
  const said = isJava ? '' : all.replace(/^(<source>|cc1plus: warning).*\n( .*\n)*/gm, '');
  if (reply.didExecute) {
    const rans = ransOf(explorer, job, textOf(reply.stdout), textOf(reply.stderr), reply.timedOut);
    return isJava ? rans : rans.map((ran) => ({ ...ran, compiler: said }));
  }
  const rejected = { end: /** @type {const} */ ('rejected'), compiler: said, stdout: streamOf(''), stderr: streamOf(''), time: 0 };
  // A newer compiler may have a warning for the supervisor, and that too is only a reason to ask again.
  if (!isJava && built?.code === 1 && /\[-Werror[=\]]/.test(all)) return [{ ...rejected, compiler: all }];
  // A compiler that failed for some reason of its own has nothing to say of the file, or of linking it.
  const isTheirs = said.includes(fileOf(job, toolchain)) || /undefined reference/.test(said);
  if (built?.code !== 1 || !isTheirs || /^<source>.* error: |Killed signal|internal compiler error/m.test(all)) {
    throw failure('explorer', 'broken', textOf(built?.stderr ?? reply.stderr));
  }
  return [rejected];
}

/**
 * Sends a request to the default compiler. The one that is remembered may have been retired: the
 * service then refuses, or answers with the code -1 and no build.
 * @param {string} address
 * @param {AbortSignal | undefined} signal
 * @param {{lang: string} & Record<string, unknown>} body
 */
async function compile(address, signal, body) {
  const to = (/** @type {string} */ id) => request('explorer', `${address}api/compiler/${encodeURIComponent(id)}/compile`, { body, signal });
  const known = await defaultCompiler(address, body.lang, signal);
  const first = to(known);
  const mayBeRetired = await first.then((reply) => reply.code === -1 && !reply.buildResult, (error) => error.kind === 'refused');
  if (!mayBeRetired) return first;
  Queens.remember('compilers', undefined);
  const current = await defaultCompiler(address, body.lang, signal);
  return current === known ? first : to(current);
}

/** Its lines, without their colours. @param {{text: string}[]} [lines] */
function textOf(lines = []) {
  // eslint-disable-next-line no-control-regex
  return lines.map(({ text }) => `${text}\n`).join('').replace(/\x1b\[[\d;]*[mK]/g, '');
}

/**
 * Compilers' ids carry their versions, so the service is asked for its own choice.
 * @param {string} address
 * @param {string} lang
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
async function defaultCompiler(address, lang, signal) {
  const known = parsed(Queens.recall('compilers') ?? '');
  if (known?.address === address && Date.now() - known.time < DAY_MS && known.ids?.[lang]) return known.ids[lang];
  const languages = await request('explorer', `${address}api/languages?fields=id,defaultCompiler`, { signal });
  const ours = Array.isArray(languages) ? languages.filter((it) => LANGUAGES.some(({ explorerName }) => explorerName && explorerName === it?.id)) : [];
  const ids = Object.fromEntries(ours.map((it) => [it.id, it.defaultCompiler]));
  if (typeof ids[lang] !== 'string') throw failure('explorer', 'strange');
  Queens.remember('compilers', JSON.stringify({ address, time: Date.now(), ids }));
  return ids[lang];
}
