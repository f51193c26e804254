// Compiler Explorer, for Java, C++ and C. Its formats are in docs/API.md of
// https://github.com/compiler-explorer/compiler-explorer, and its sandbox in etc/nsjail/.

import { languageOf } from '../../shared/languages.js';
import { LANGUAGES } from '../../shared/table.js';
import { compilerArguments, fileOf, planOf, ransOf } from './batch.js';
import { failure, parsed, request } from './request.js';
/** @import { Service } from './start.js' */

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

/** @type {Service} It gives 20 seconds, 200 MiB and 32 KiB on each stream. */
export const explorer = {
  name: 'explorer',
  setting: 'compilerExplorer',
  allowed: { time: 17, memory: 160 << 20, output: 31_000 },
  steps: 6000,

  async run(jobs, toolchain, { address, allowed, signal }) {
    const [job] = jobs;
    const lang = languageOf(job.code)?.explorerName ?? job.code;
    const compiler = await defaultCompiler(address, lang, signal);
    const isJava = job.code === 'java';
    // C++ is compiled by the service, beside the supervisor, and so in one dialect: the newest.
    const flags = compilerArguments(job, toolchain).join(' ')
      .replace('{dialect}', toolchain.dialects[toolchain.dialects.length - 1]).replace(' -o program', '')
      // After a file of C, the supervisor is C++ again.
      .replace(/^-xc \S+/, '$& -xnone');
    const body = {
      source: toolchain.supervisor,
      files: isJava ? [] : [{ filename: fileOf(job, toolchain), contents: job.source }],
      lang,
      options: {
        userArguments: isJava ? '' : flags,
        executeParameters: {
          args: isJava ? [] : job.arguments,
          stdin: isJava ? planOf(jobs, toolchain, allowed) : `${planOf(jobs, toolchain, allowed)}\0`,
          runtimeTools: isJava ? [{ name: 'env', options: [{ name: '_JAVA_OPTIONS', value: JVM_OPTIONS }] }] : [],
        },
        compilerOptions: { executorRequest: true },
        filters: { execute: true },
      },
      allowStoreCodeDebug: false,
      bypassCache: RUN_AFRESH,
    };
    const endpoint = `${address}api/compiler/${encodeURIComponent(compiler)}/compile`;
    const reply = await request('explorer', endpoint, { body, signal }).catch((error) => {
      // The compiler may have been retired.
      if (error.kind === 'refused') Queens.remember('compilers', undefined);
      throw error;
    });
    if (!Array.isArray(reply.stdout) || !Array.isArray(reply.stderr)) throw failure('explorer', 'strange');
    const built = reply.buildResult;
    if (built?.timedOut) throw failure('explorer', 'timeout');
    // The service calls the supervisor's file `<source>`.
    const all = textOf(built?.stderr) + textOf(built?.stdout);
    const said = isJava ? '' : all.replace(/^(<source>|cc1plus: warning).*\n( .*\n)*/gm, '');
    if (reply.didExecute) {
      const rans = ransOf('explorer', job, textOf(reply.stdout), textOf(reply.stderr), reply.timedOut);
      return isJava ? rans : rans.map((ran) => ({ ...ran, compiler: said }));
    }
    // A compiler that failed for some reason of its own has nothing to say of the file, or of linking it.
    const isTheirs = said.includes(fileOf(job, toolchain)) || /undefined reference/.test(said);
    if (built?.code !== 1 || !isTheirs || /^<source>.* error: |Killed signal|internal compiler error/m.test(all)) {
      throw failure('explorer', 'broken', textOf(built?.stderr ?? reply.stderr));
    }
    return [{ end: 'rejected', compiler: said, stdout: '', stderr: '', time: 0 }];
  },
};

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
