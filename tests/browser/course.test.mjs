// The course on the static site: the tutor as WebAssembly, with Pyodide and the services' stand-ins.
// `npm test` takes a fixed part of it, and `npm run test:course` all whose names match QUEENS_COURSE.
// QUEENS_EXPLORER may give the address of a real Compiler Explorer.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { test } from 'node:test';
import { TARGET, useBrowser } from './harness.mjs';
import { host } from './host.mjs';
import { CODES, course, given, published, spellings, troubles } from './services/attempts.mjs';
import { useServices } from './services/index.mjs';
import { inFolder } from './services/sandbox.mjs';

/** @typedef {import('./services/attempts.mjs').Attempt} Attempt */

const open = useBrowser();
const services = useServices();

/** The kinds of paragraph that say what the JSON does not. */
const QUOTED = ['compiler', 'printed', 'code'];

/** Each kind of exercise in each language, the two longest reports, and what a service makes hard. @type {Attempt[]} */
const SOME = [
  ...Object.keys(CODES).flatMap((extension) => [
    given('place_lines', 'starter', extension),
    given('digit_sum', 'solution', extension),
    { ...given('overflow', 'starter', extension), is: /** @type {const} */ ('other') },
    given('cses_1624', 'solution', extension),
  ]),
  given('two_halves', 'solution', 'cpp'),
  given('leetcode_51', 'solution', 'java'),
  ...troubles().filter(({ name }) => /^a compile error|^a runaway in count.rs|^(a crash in the library|an open brace) in count.cpp/.test(name)),
];

/**
 * Gives the function that asks the page's tutor, and counts the requests that this takes.
 * @param {import('node:test').TestContext} t
 */
async function start(t) {
  const { settings, takeCount, explorer } = await services();
  const page = await open(t, 'en/glossary.html', { site: await host(t, settings) });
  return async (/** @type {object} */ question) => {
    takeCount();
    const answer = await page.evaluate(async (question) => {
      const tutor = await /** @type {any} */ (window).Queens.part('tutor');
      return tutor.ask(question).catch((/** @type {Error} */ error) => ({ refusal: error.message }));
    }, question);
    // To learn the warnings of a C++ program takes two requests more, and those are not counted.
    const hasWarnings = explorer.requests.some(({ body }) => body?.options.userArguments.includes('-fmax-errors=10'));
    return { ...answer, requests: takeCount() - (hasWarnings ? 2 : 0) };
  };
}

/** @param {Attempt} attempt */
function commandsVerdict({ exercise, extension, source }) {
  return inFolder(async (cwd) => {
    const file = `${exercise}.${extension}`;
    await writeFile(path.join(cwd, file), source);
    const words = ['learn', 'check', exercise, '--file', file, '--json', '--lang', 'en'];
    const printed = await new Promise((resolve) => execFile(path.join(TARGET, 'debug/queens'), words, { cwd }, (_, stdout) => resolve(stdout)));
    return JSON.parse(printed);
  });
}

test('the page gives the verdicts of the command, in two requests and its Recordings', async (t) => {
  const ask = await start(t);
  const wanted = process.env.QUEENS_COURSE;
  const attempts = wanted ? [...course(), ...published(), ...troubles(), ...spellings()].filter(({ name }) => name.match(wanted)) : SOME;
  assert.notEqual(attempts.length, 0);
  for (const attempt of attempts) {
    await t.test(attempt.name, async () => {
      const { exercise, extension, source, is } = attempt;
      const { refusal, json, paragraphs, marks, requests } = await ask({ task: 'check', code: CODES[extension], exercise, source });
      assert.equal(refusal, undefined);
      // A failure may be recorded too, and then the solution.
      const most = json.passed ? 2 : 4;
      assert.ok(extension === 'py' ? requests === 0 : requests >= 1 && requests <= most, `${requests} requests`);
      if (is !== 'other') return assert.equal(json.passed, is === 'solution', json.message);

      const theirs = await commandsVerdict(attempt);
      assert.deepEqual({ ...json, message: '' }, { ...theirs, message: '' });
      const line = /\b\w+\.(?:rs|py|java|cpp):(\d+):\s/.exec(theirs.message)?.[1];
      if (line) assert.ok(marks.some((/** @type {any} */ it) => it.line === Number(line)), `line ${line} is not marked`);
      // The terminal wraps its lines, rules a margin beside what was printed, and words some advice differently.
      const bare = (/** @type {string} */ text) => text.replace(/[\s|`]/g, '');
      for (const { kind, text } of paragraphs) {
        if (QUOTED.includes(kind)) assert.ok(bare(theirs.message).includes(bare(text)), `${text}\nis not in\n${theirs.message}`);
      }
    });
  }
  t.diagnostic(`the largest reply of Compiler Explorer had ${(await services()).explorer.largest} bytes`);
});

test('a service that runs out of time or room gives no verdict against a program', async (t) => {
  const ask = await start(t);
  const { playground } = await services();
  const check = { task: 'check', code: 'rust', exercise: 'count', source: given('count', 'solution', 'rs').source };
  const stopped = { status: 200, body: { success: true, stdout: 'queens-end late 0 200\n', stderr: '' } };
  playground.troubles.push(stopped, stopped);
  const late = await ask(check);
  assert.match(late.refusal, /^There is no verdict.*`count_solutions\(1\)`/);
  assert.equal(late.requests, 2);

  playground.troubles.push({ status: 200, body: { success: true, stdout: 'queens-stream  99999 \nqueens-end exited 0 10\n', stderr: '' } });
  assert.match((await ask(check)).refusal, /^There is no verdict.*more than the service/);
});

test('a small search is recorded whole', async (t) => {
  const ask = await start(t);
  const step = (/** @type {string} */ code, /** @type {string} */ source, /** @type {string} */ call) => ask({ task: 'step', code, source, call });
  const mostCalls = (/** @type {any} */ recording) => Math.max(...recording.functions.map((/** @type {any} */ it) => it.calls));
  for (const [extension, call] of [['rs', 'count_solutions(4)'], ['java', 'countSolutions(4)'], ['cpp', 'count_solutions(4)']]) {
    const { refusal, recording, review } = await step(CODES[extension], given('count', 'solution', extension).source, call);
    assert.equal(refusal, undefined);
    assert.deepEqual([recording.cut, recording.ending.kind, mostCalls(recording), review.fault], [false, 'finished', 60, null]);
  }
});
