// The tutor on a static host: its WebAssembly, Python in Pyodide, and what is said where they are absent.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { exercise } from './exercise.mjs';
import { ROOT, SITE, takeComplaints, useBrowser } from './harness.mjs';
import { host } from './host.mjs';
import { useServices } from './services/index.mjs';

/** @typedef {import('playwright-core').Page} Page */

const open = useBrowser();
const services = useServices();
const PAGE = 'en/glossary.html';
const BOARD = { task: 'read', text: '1 3 0 2' };
const RUST = { task: 'run', code: 'rust', source: 'fn main() { println!("{}", 6 * 7); }' };

/**
 * The answer, or the `name` and `message` of why there is none. `shares` is the progress of downloads.
 * The event `stop` on the window stops it.
 * @param {Page} page
 * @param {object} question in Python, unless it says otherwise
 * @returns {Promise<any>}
 */
function ask(page, question) {
  return page.evaluate(async (question) => {
    const tutor = await /** @type {any} */ (window).Queens.part('tutor');
    const stop = new AbortController();
    addEventListener('stop', () => stop.abort());
    /** @type {number[]} */
    const shares = [];
    const onProgress = (/** @type {string} */ _text, /** @type {number=} */ share) => share !== undefined && shares.push(share);
    const answer = await tutor.ask({ code: 'python', ...question }, { signal: stop.signal, onProgress })
      .catch((/** @type {Error} */ { name, message }) => ({ name, message }));
    return { ...answer, shares };
  }, question);
}

/** In the page: logs a short line of letters as soon as Python has printed it. */
function overhear() {
  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} given */
    constructor(...given) {
      super(...given);
      this.addEventListener('message', ({ data }) => {
        const text = data.output?.bytes.length < 10 ? new TextDecoder().decode(data.output.bytes) : '';
        if (/^[a-z]+\n$/.test(text)) console.log(text);
      });
    }
  };
}

/** @type {(page: Page, task: string, code?: string) => Promise<{works: boolean, text: string, sends: boolean}>} */
const where = (page, task, code) => page.evaluate(async ([task, code]) =>
  (await /** @type {any} */ (window).Queens.part('tutor')).where(task, code), [task, code]);

/** @type {(exercise: string, file?: string) => string} */
const given = (exercise, file = 'solution') => readFileSync(path.join(ROOT, 'book/exercises', exercise, `${file}.py`), 'utf8');

test('Python runs in the page', async (t) => {
  const page = await open(t, PAGE, { site: await host(t) });
  await page.clock.install();
  await page.evaluate(overhear);
  /** @type {string[]} */
  const fetched = [];
  page.on('request', (request) => request.url().includes('/extras/') && fetched.push(path.basename(request.url())));
  const run = (/** @type {string} */ source, input = '') => ask(page, { task: 'run', source, input });
  const check = (/** @type {string} */ exercise, source = given(exercise)) => ask(page, { task: 'check', exercise, source });

  await t.test('nothing heavy loads to say where', async () => {
    const text = 'Python runs in this page. Your code is sent nowhere.';
    assert.deepEqual(await where(page, 'check', 'python'), { works: true, text, sends: false });
    assert.equal((await where(page, 'check', 'java')).sends, true);
    assert.deepEqual(fetched, []);
  });

  await t.test('a download that fails says how, and only the missing file is fetched again', async () => {
    const library = '**/python_stdlib.zip';
    await page.route(library, (route) => route.abort(), { times: 1 });
    const { message, shares } = await run('pass');
    assert.match(message, /did not finish/);
    assert.ok(shares[0] === 0 && shares.at(-1) > 0.5 && shares.at(-1) < 1, String(shares));
    await page.route(library, (route) => route.fulfill({ status: 404 }), { times: 1 });
    assert.match((await run('pass')).message, /HTTP 404/);
    await page.route(library, (route) => route.fulfill({ body: 'Sign in to use this network' }), { times: 1 });
    assert.match((await run('pass')).message, /did not finish/);
    assert.ok(takeComplaints(page).every((complaint) => complaint.includes('python_stdlib.zip')));
    fetched.length = 0;
    assert.equal((await run('pass')).status, 0);
    assert.deepEqual(fetched, ['python_stdlib.zip']);
  });

  await t.test('a run has its input, two streams and an exit status', async () => {
    const source = 'import sys\nprint(input() * 2, end="")\nprint("note", file=sys.stderr)\nsys.exit(3)';
    const { end, status, stdout, stderr } = await run(source, '皇后\n');
    assert.deepEqual({ end, status, stdout, stderr }, { end: 'exited', status: 3, stdout: '皇后皇后', stderr: 'note\n' });
    const crashed = await run('rows = []\nrows[0]');
    assert.match(crashed.stderr, /^Traceback.*\n {2}File "program.py", line 2, in <module>\n[^]*IndexError/);
    assert.equal(crashed.marks[0].line, 2);
  });

  await t.test('a run leaves nothing for the next', async () => {
    const source = `import math, os, random, sys
print(math.pi, os.path.exists("note"), sys.getrecursionlimit(), os.open(os.devnull, os.O_RDONLY))
print(random.random(), file=sys.stderr)
math.pi = 3
open("note", "w")
sys.setrecursionlimit(50)
os.close(1)`;
    const [first, second] = [await run(source), await run(source)];
    assert.deepEqual([first.stdout, second.stdout], Array(2).fill('3.141592653589793 False 1000 3\n'));
    assert.notEqual(first.stderr, second.stderr);
  });

  await t.test('a solution passes and a starter fails, with threads too', async () => {
    for (const exercise of ['is_safe', 'lost_work']) {
      assert.equal((await check(exercise)).passed, true);
      assert.equal((await check(exercise, given(exercise, 'starter'))).passed, false);
    }
  });

  await t.test('a program that needs real threads gets no verdict', async () => {
    for (const waiting of ['import queue\nqueue.Queue().get()', 'import multiprocessing\nmultiprocessing.Pool(2)']) {
      assert.match((await check('is_safe', `${waiting}\n${given('is_safe')}`)).message, /only one thing at a time/);
    }
  });

  await t.test('a search is stepped, and its board is found', async () => {
    const { recording, review } = await ask(page, { task: 'step', source: given('count'), call: 'count_solutions(4)' });
    assert.equal(recording.ending.kind, 'finished');
    assert.equal(review.board.n, 4);
  });

  await t.test('endless recursion is called that, through a cache too', async () => {
    for (const start of ['', 'import sys\nsys.setrecursionlimit(20000)\n', 'import functools\n@functools.cache\n']) {
      const source = `${start}def count_solutions(n):\n    return count_solutions(n + 1)\n`;
      assert.deepEqual((await check('count', source)).json.mistakes, ['endless-recursion']);
      const { stdout, stderr, paragraphs } = await run(`${source}print("once")\ncount_solutions(1)`);
      assert.equal(stdout, 'once\n');
      assert.match(stderr, /RecursionError/);
      // Only the browser's own limit is in doubt. A browser with a larger stack never meets it.
      assert.equal(/may be right/.test(paragraphs.at(-1).text), /Stack overflow/.test(stderr));
      assert.equal((await ask(page, { task: 'step', source, call: 'count_solutions(1)' })).recording.ending.kind, 'endless-recursion');
    }
  });

  await t.test('an endless loop is out of time on its own case, with what it printed', async () => {
    const source = given('is_safe').replace(/^def is_safe.*\n/m, '$&    if row == 2: print("stuck")\n    while row == 2: pass\n');
    const { json } = await check('is_safe', source);
    assert.equal(json.counterexample.input.row, 2);
    assert.match(json.message, /out of time[^]*stuck/);
  });

  await t.test('output is cut at its limit', async () => {
    const { end, stdout } = await run('while True: print("x" * 63)');
    assert.equal(end, 'flood');
    assert.ok(stdout === `${'x'.repeat(63)}\n`.repeat(1 << 14));
  });

  await t.test('memory has a limit', async () => {
    assert.equal((await run('bytearray(600 << 20)')).end, 'out-of-memory');
  });

  await t.test('Stop ends a runaway; the next, in one long built-in call, is ended by the clock', async () => {
    /** @param {string} text */
    const printed = (text) => page.waitForEvent('console', { predicate: (message) => message.text() === text, timeout: 0 });
    const [spinning, adding] = [printed('spinning\n'), printed('adding\n')];
    const first = run('print("spinning")\nwhile True: pass');
    await spinning;
    await page.evaluate(() => dispatchEvent(new Event('stop')));
    assert.equal((await first).name, 'AbortError');

    const second = run('print("adding")\nsum(range(10 ** 15))');
    await adding;
    await page.clock.runFor(40_000);
    const { end, stdout } = await second;
    assert.deepEqual({ end, stdout }, { end: 'out-of-time', stdout: 'adding\n' });
  });
});

/**
 * The exercise `is_safe`, and the heavy files that its page asks for.
 * @param {import('node:test').TestContext} t
 * @param {string} code
 * @param {Parameters<typeof host>[1]} [settings]
 */
async function practising(t, code, settings) {
  const page = await open(t, `en/diagonals.html?code=${code}`, { site: await host(t, settings) });
  page.setDefaultTimeout(120_000);
  /** @type {string[]} */
  const fetched = [];
  page.on('request', (request) => request.url().includes('/extras/') && fetched.push(path.basename(request.url()).replace(/-\w{16}/, '')));
  return { page, fetched, ...(await exercise(page, 'is_safe')) };
}

/** @type {(page: Page, name: string) => Promise<unknown>} */
const started = (page, name) => page.waitForEvent('worker', (worker) => worker.url().endsWith(`/${name}.js`));

test('an edit starts the download, which Check joins, or repeats if it fails or falls silent', async (t) => {
  const { page, fetched, text, status, control } = await practising(t, 'python');
  const [failing, silent] = ['python_stdlib.zip', 'pyodide-lock.json'];
  const held = [failing, silent].map((name) => new Promise((resolve) => page.route(`**/${name}`, resolve, { times: 1 })));
  await page.evaluate('performance.now = () => 0');
  await text.fill(given('is_safe'));
  const [route] = await Promise.all(held);
  await control('check').click();
  await status.getByText(/Downloading/).waitFor();
  await Promise.all([page.waitForEvent('requestfinished', (request) => request.url().endsWith(failing)), route.abort()]);
  assert.ok(takeComplaints(page).every((complaint) => complaint.includes(failing)));
  assert.deepEqual(fetched.filter((name, at) => fetched.indexOf(name) < at), [failing]);
  await control('stop').click();
  await page.evaluate('delete performance.now; performance.now = ((now) => () => now() + 60_000)(performance.now.bind(performance))');
  await control('check').click();
  await control('passed').waitFor();

  // Stop ends the worker, and the next edit starts another.
  await text.fill('import time\ntime.sleep(60)\ndef is_safe(columns, row): pass');
  await control('check').click();
  await status.getByText(/Running/).waitFor();
  await control('stop').click();
  fetched.length = 0;
  await Promise.all([started(page, 'python'), text.fill(given('is_safe'))]);
  assert.deepEqual(fetched, []);
});

test('reading and Save-Data fetch nothing, and an edit in Rust starts the tutor alone and sends nothing', async (t) => {
  const { settings, playground } = await services();
  const { page, fetched, desk, text } = await practising(t, 'rust', settings);
  const sent = playground.requests.length;
  await desk.getByText(/will be sent/).waitFor();
  await text.focus();
  await page.evaluate('Object.defineProperty(navigator.connection, "saveData", { value: true, configurable: true })');
  await text.fill('// saving');
  await page.evaluate('Queens.part("tutor").then((tutor) => tutor.getReady("rust"))');
  assert.deepEqual([fetched, page.workers()], [[], []]);

  await page.evaluate('delete navigator.connection.saveData');
  await Promise.all([started(page, 'tutor'), text.fill('// editing')]);
  assert.equal((await ask(page, BOARD)).status, 0);
  assert.deepEqual([fetched, page.workers().length, playground.requests.length], [['tutor.wasm'], 1, sent]);
});

test('a panic of the tutor is reported as its own, and the next question is answered', async (t) => {
  const page = await open(t, PAGE, { site: await host(t) });
  // No question is known to make it panic, but asking it for more room than there can be does.
  const tooLong = 'TextEncoder.prototype.encode = () => ({ length: -1 });';
  const worker = readFileSync(path.join(SITE, 'assets/workers/tutor.js'), 'utf8');
  const broken = { contentType: 'text/javascript', body: tooLong + worker };
  await page.context().route('**/workers/tutor.js', (route) => route.fulfill(broken), { times: 1 });
  assert.match((await ask(page, BOARD)).message, /no mistake of yours[^]*capacity overflow/);
  assert.equal((await ask(page, BOARD)).status, 0);
});

test('a plain build and a folder run Rust, and say how to get the rest', async (t) => {
  const { settings } = await services();
  const plain = await open(t, PAGE, { site: await host(t, { ...settings, extras: null }) });
  assert.equal((await ask(plain, RUST)).stdout, '42\n');
  const folder = await open(t, 'zh/glossary.html');
  for (const [page, advice] of /** @type {const} */ ([[plain, /cargo book build --complete/], [folder, /文件夹.*cargo book serve/]])) {
    assert.equal((await where(page, 'run', 'cpp')).works, true);
    for (const [task, code] of [['run', 'python'], ['check', 'rust'], ['step', 'java'], ['read']]) {
      const { works, text } = await where(page, task, code);
      assert.equal(works, false);
      assert.match(text, advice);
      assert.equal((await ask(page, { task, code })).message, text);
    }
  }
});

test('a browser that is too old for Python is told so, and keeps the rest', async (t) => {
  const page = await open(t, PAGE, { site: await host(t) });
  await page.evaluate(() => Reflect.deleteProperty(WebAssembly, 'Exception'));
  const { works, text } = await where(page, 'run', 'python');
  assert.equal(works, false);
  assert.match(text, /too old.*iOS 16\.4/);
  assert.equal((await ask(page, BOARD)).status, 0);
});

test('Pyodide comes with its licence', () => {
  const [folder] = readdirSync(path.join(SITE, 'extras')).filter((name) => name.startsWith('pyodide-'));
  assert.match(readFileSync(path.join(SITE, 'extras', folder, 'LICENSE.txt'), 'utf8'), /Mozilla Public License Version 2\.0/);
});
