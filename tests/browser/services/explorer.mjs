// A stand-in for Compiler Explorer, after docs/API.md, lib/compilers/java.ts, lib/exec.ts, lib/utils.ts,
// lib/compilation/sqs-compilation-queue.ts and etc/nsjail/user-execution.cfg of
// https://github.com/compiler-explorer/compiler-explorer.
// It compiles with this machine's javac and g++.

import { readFile, readdir, writeFile } from 'node:fs/promises';
import { constants } from 'node:os';
import path from 'node:path';
import { inFolder, run, serve } from './sandbox.mjs';

/** Compiling has twenty seconds, and so has running. */
const LIMITS = { seconds: 20, output: 32 << 10, memory: 200 << 20, threads: 14 };

/** For the whole JSON of a reply, which may have to fit one frame of a WebSocket. */
export const BUDGET = 32 << 10;

/** What else the service says of a build, such as its flags, paths and timings. */
const ENVELOPE = { okToCache: true, execTime: 1234, compilationOptions: ['x'.repeat(2500)] };

/** No real compiler has these ids, so a page that did not ask for them would fail. */
const LANGUAGES = [
  { id: 'c', name: 'C', defaultCompiler: 'stand-in-c' },
  { id: 'c++', name: 'C++', defaultCompiler: 'stand-in-g++' },
  { id: 'java', name: 'Java', defaultCompiler: 'stand-in-javac' },
];

const HEADERS = 'Origin, X-Requested-With, Content-Type, Accept';

const JVM = ['-Xss136K', '-XX:CICompilerCount=2', '-XX:-UseDynamicNumberOfGCThreads', '-XX:+UseSerialGC', '-XX:-UseDynamicNumberOfCompilerThreads'];

/** @typedef {Parameters<typeof run>[1]} Limits */
/** @typedef {Awaited<ReturnType<typeof run>>} Outcome */

/** The service keeps what it has built, too. @type {Map<string, {built: Outcome, classes: [string, Buffer][]}>} */
const javaBuilds = new Map();

export function explorer() {
  return serve(HEADERS, async (url, body, standIn, signal) => {
    const { slack } = standIn;
    if (url.pathname === '/api/languages') {
      const fields = url.searchParams.get('fields')?.split(',') ?? ['id', 'name'];
      const shown = LANGUAGES.map((it) => Object.fromEntries(Object.entries(it).filter(([field]) => fields.includes(field))));
      return { status: 200, body: shown };
    }
    const id = decodeURIComponent(/^\/api\/compiler\/(.*)\/compile$/.exec(url.pathname)?.[1] ?? '');
    const build = { 'stand-in-g++': buildCpp, 'stand-in-javac': buildJava }[id];
    // Its workers take a request before they look for its compiler.
    const retired = { code: -1, stdout: [], stderr: [{ text: `Compiler with ID ${id} not found for language ${body.lang}` }], timedOut: false };
    if (!build) return { status: 200, body: retired };
    if (!body.options.compilerOptions?.executorRequest) return { status: 200, body: { code: 0, asm: [], stdout: [], stderr: [] } };
    const limits = (/** @type {string} */ cwd) => ({ cwd, signal, deadline: Date.now() + LIMITS.seconds * slack * 1000, output: 1 << 20 });
    return withinBudget(JSON.stringify(await inFolder((cwd) => execute(body, build, () => limits(cwd)))), standIn);
  });
}

/**
 * Passes each request on to a real server, and holds its replies to the budget too.
 * @param {string} address
 */
export function realExplorer(address) {
  return serve(HEADERS, async (url, body, standIn, signal) => {
    const headers = { Accept: 'application/json', 'Content-Type': 'application/json' };
    const sent = { method: body ? 'POST' : 'GET', headers, body: body && JSON.stringify(body), signal };
    const response = await fetch(`${address.replace(/\/$/, '')}${url.pathname}${url.search}`, sent).catch(() => new Response('', { status: 502 }));
    return response.ok ? withinBudget(await response.text(), standIn) : { status: response.status, body: await response.text() };
  });
}

/**
 * The service would lose a longer reply, and its gateway give up after a minute.
 * @param {string} json
 * @param {import('./sandbox.mjs').StandIn} standIn
 */
function withinBudget(json, standIn) {
  const size = Buffer.byteLength(json);
  standIn.largest = Math.max(standIn.largest, size);
  return size <= BUDGET ? { status: 200, body: json } : { status: 504, body: { error: `a reply of ${size} bytes was lost` } };
}

/**
 * @param {any} request
 * @param {typeof buildCpp} build
 * @param {() => Limits} limits
 */
async function execute({ source, files = [], options }, build, limits) {
  for (const { filename, contents } of files) await writeFile(path.join(limits().cwd, filename), contents);
  const { built, command } = await build(source, options.userArguments.split(' ').filter(Boolean), limits());
  const buildResult = { ...resultOf(built), ...ENVELOPE };
  if (built.status !== 0) return { code: -1, didExecute: false, buildResult, stdout: [], stderr: [{ text: 'Build failed' }], timedOut: false };
  const { args = [], stdin = '', runtimeTools = [] } = options.executeParameters;
  /** @type {{name: string, value: string}[]} */
  const variables = runtimeTools.flatMap((/** @type {any} */ tool) => (tool.name === 'env' ? tool.options : []));
  const env = { PATH: process.env.PATH, ...Object.fromEntries(variables.map(({ name, value }) => [name, value])) };
  const ran = await run([...command, ...args], { ...limits(), ...LIMITS, env, input: stdin });
  return { ...resultOf(ran), didExecute: true, buildResult };
}

/** A line that names a place in a file comes with its words a second time. @param {string} line */
function lineOf(line) {
  const text = line.replace(/example\.(cpp|java)/g, '<source>');
  // eslint-disable-next-line no-control-regex
  const [, file, row, column = 0, said] = /^\s*(<source>|[\w.]*\.[\w.]+):(\d+)(?::(\d+))?:*\s*(.*)/.exec(text.replace(/\x1b\[[\d;]*[mK]/g, '')) ?? [];
  return file ? { text, tag: { file, line: Number(row), column: Number(column), text: said, severity: 3 } } : { text };
}

/** @param {Outcome} outcome */
function resultOf({ status, killedBy, limit, stdout, stderr }) {
  const lines = (/** @type {string} */ text) => {
    const marked = limit === 'output' && text.length >= LIMITS.output ? `${text}\n[Truncated]` : text;
    return marked ? marked.replace(/\r?\n$/, '').split(/\r?\n/).map(lineOf) : [];
  };
  const code = status ?? 128 + constants.signals[/** @type {NodeJS.Signals} */ (killedBy)];
  const said = limit === 'time' ? `${stderr}\nKilled - processing time exceeded\n` : stderr;
  return { code, timedOut: limit === 'time', truncated: limit === 'output', stdout: lines(stdout), stderr: lines(said) };
}

/**
 * @param {string} source
 * @param {string[]} flags
 * @param {Limits} limits
 */
async function buildCpp(source, flags, limits) {
  await writeFile(path.join(limits.cwd, 'example.cpp'), source);
  const command = ['g++', '-g', '-o', 'output.s', '-fdiagnostics-color=always', ...flags, 'example.cpp'];
  return { built: await run(command, { ...limits, env: { ...process.env, LC_MESSAGES: 'C' } }), command: ['./output.s'] };
}

/** The first class that has a `main` is run. @type {typeof buildCpp} */
async function buildJava(source, flags, limits) {
  const inside = (/** @type {string} */ name) => path.join(limits.cwd, name);
  let build = javaBuilds.get(flags + source);
  if (!build) {
    await writeFile(inside('example.java'), source);
    const built = await run(['javac', '-J-XX:TieredStopAtLevel=1', '-Xlint:all', '-encoding', 'utf8', ...flags, 'example.java'], limits);
    const names = (await readdir(limits.cwd)).filter((name) => name.endsWith('.class'));
    build = { built, classes: await Promise.all(names.map(async (name) => /** @type {[string, Buffer]} */ ([name, await readFile(inside(name))]))) };
    if (!built.limit) javaBuilds.set(flags + source, build);
  }
  for (const [name, bytes] of build.classes) await writeFile(inside(name), bytes);
  const [start] = build.classes.find(([, bytes]) => bytes.includes('\0\x04main') && bytes.includes('\0\x16([Ljava/lang/String;)V')) ?? ['Main'];
  // Its /tmp is its own.
  return { built: build.built, command: ['java', `-Djava.io.tmpdir=${limits.cwd}`, ...JVM, start.replace('.class', ''), '-cp', limits.cwd] };
}
