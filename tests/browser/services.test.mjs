// The two outside services as engines, against their stand-ins. `course.test.mjs` adds the tutor.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { takeComplaints, useBrowser } from './harness.mjs';
import { host } from './host.mjs';
import { BUDGET } from './services/explorer.mjs';
import { useServices } from './services/index.mjs';

const open = useBrowser();
const services = useServices();

/** @param {import('node:test').TestContext} t */
async function start(t, address = 'en/glossary.html') {
  const { settings, takeCount } = await services();
  takeCount();
  const page = await open(t, address, { site: await host(t, settings) });
  /**
   * Gives the Rans, or the kind and the words of the failure.
   * @param {string} code
   * @param {string} source
   * @param {{input?: string, time?: number, wants_warnings?: boolean}[]} [jobs]
   * @returns {Promise<any>}
   */
  const run = (code, source, jobs = [{}]) => page.evaluate(async ({ code, source, jobs }) => {
    const { engineFor } = await /** @type {any} */ (window).Queens.part('services');
    const batch = jobs.map(({ input = '', time = 10, wants_warnings }) =>
      ({ code, source, input, wants_warnings, arguments: [], build: 'checked', limits: { time, memory: 512 << 20, output: 64 << 20 } }));
    return (await engineFor(code)).run(batch, {}).catch((/** @type {any} */ error) => ({ kind: error.kind, message: error.message }));
  }, { code, source, jobs });
  return { page, run };
}

/** Each does what its input says: print so many numbered lines, exit with 3, or never end. */
const OBEDIENT = {
  rust: `static mut RUNS: u32 = 0;
    fn main() {
        let word = std::io::read_to_string(std::io::stdin()).unwrap();
        unsafe { RUNS += 1; println!("皇后 {}", RUNS); }
        if word == "exit" { eprintln!("leaving"); std::process::exit(3); }
        while word == "spin" {}
        let lines: String = (0..word.parse().unwrap()).map(|at: u32| format!("{at}\\n")).collect();
        print!("{lines}");
    }`,
  java: `package chess;
    public class Obedient {
        static int runs;
        public static void main(String[] none) throws Exception {
            String word = new String(System.in.readAllBytes());
            System.out.println("皇后 " + ++runs);
            if (word.equals("exit")) { System.err.println("leaving"); System.exit(3); }
            while (word.equals("spin")) {}
            for (int at = 0; at < Integer.parseInt(word); at++) System.out.println(at);
        }
    }`,
  cpp: `#include <stdio.h>
    #include <stdlib.h>
    int runs;
    int main() {
        char word[20];
        scanf("%s", word);
        printf("皇后 %d\\n", ++runs), fflush(stdout);
        if (*word == 'e') fputs("leaving\\n", stderr), exit(3);
        for (volatile bool spins = *word == 's'; spins;) {}
        for (int at = 0; at < atoi(word); at++) printf("%d\\n", at);
    }`,
};

const printed = (/** @type {number} */ lines) => `皇后 1\n${Array.from({ length: lines }, (_, at) => `${at}\n`).join('')}`;

for (const [code, source] of Object.entries(OBEDIENT)) {
  test(`${code}: one request runs a batch, each job afresh, and within the service's limits`, async (t) => {
    const { run } = await start(t);
    const jobs = [{ input: '2000' }, { input: 'exit' }, { input: '400000' }, { input: 'spin', time: 0.2 }, { input: 'spin', time: 0.2 }];
    const rans = await run(code, source, jobs);
    assert.equal(rans.length, 4, `a second runaway is not run: ${rans.message}`);
    const [whole, left, long, endless] = rans;
    assert.deepEqual([whole.end, whole.status, whole.stdout, whole.stderr], ['exited', 0, printed(2000), '']);
    assert.deepEqual([left.end, left.status, left.stdout, left.stderr], ['exited', 3, printed(0), 'leaving\n']);

    const [head, gap, tail] = long.stdout.split(/\n\[… (\d+) B …\]\n/);
    assert.ok(printed(400000).startsWith(head) && printed(400000).endsWith(tail) && tail.endsWith('399999\n'));
    assert.equal(head.length + Number(gap) + tail.length, printed(400000).length);

    assert.deepEqual([endless.end, endless.stdout], ['out-of-time', printed(0)]);
    assert.ok(endless.time > 0.2);
    assert.equal((await services()).takeCount(), 1);
  });
}

test('errors name the file as a local compiler would, with no colour', async (t) => {
  const { run } = await start(t);
  /** @type {[string, string, RegExp][]} */
  const wrong = [
    ['rust', 'fn main() {\n    queen;\n}', /^error\[E0425\].*\n --> main\.rs:2:5\n/],
    ['java', 'public class Board {\n  void f() { System.exit(queen); }\n}', /^Board\.java:2: error: cannot find symbol\n {2}void f\(\) \{ System\.exit/],
    ['c', 'int main() {\n  int new = queen;\n}', /^main\.c: In function .*\nmain\.c:2:13: error: .*undeclared/],
    ['cpp', 'int main() {\n  queen;\n}', /^main\.cpp: In function .*\nmain\.cpp:2:3: error: .*\n +2 \| {3}queen;/],
  ];
  for (const [code, source, said] of wrong) {
    const [ran] = await run(code, source);
    assert.equal(ran.end, 'rejected');
    assert.match(ran.compiler, said);
  }
});

test('whatever a program and its compiler say, the whole reply of Compiler Explorer is within its budget', async (t) => {
  const { run } = await start(t);
  const { explorer, takeCount } = await services();
  const [endless] = await run('java', `public class Endless {
    static java.util.Random noise = new java.util.Random(1);
    static void down() { System.out.println(noise.nextLong()); System.err.println(noise.nextLong()); down(); }
    public static void main(String[] none) { down(); }
  }`);
  assert.equal(endless.status, 1);
  for (const stream of [endless.stdout, endless.stderr]) assert.match(stream, /^-?\d+\n[^]{9000,}\n\[… \d+ B …\]\n/);
  assert.match(endless.stderr, /at Endless\.down\(Endless\.java:3\)\n$/);

  const lines = (/** @type {(at: number) => string} */ line) => Array.from({ length: 300 }, (_, at) => `${line(at)}\n`).join('');
  const [wrong] = await run('cpp', `#include <ostream>\nstruct Board {};\nvoid show(std::ostream& out) {\n${lines(() => 'out << Board();')}}`);
  assert.match(wrong.compiler, /^main\.cpp: In function .*\nmain\.cpp:4:5: error: no match for .operator<<.*\n +4 \| out << Board\(\);\n.*\^[^]{0,300}$/);

  const noise = 'for (unsigned at = 1, k = 0; k < 99999; k++) __builtin_printf("%u\\n", at = at * 69069 + 1);';
  const careless = `int main() {\n${lines((at) => `int unused${at};`)}${noise} }`;
  takeCount();
  for (const requests of [3, 1]) {
    const rans = await run('cpp', careless, Array(16).fill({ wants_warnings: true }));
    assert.deepEqual([rans.length, rans[15].end, takeCount()], [16, 'exited', requests]);
    assert.match(rans[0].compiler, /^main\.cpp: In function .*\n(main\.cpp:\d+:5: warning: unused variable .* \[-Wunused-variable\]\n){10}$/);
  }
  assert.ok(explorer.largest > 28_000 && explorer.largest <= BUDGET, `${explorer.largest} bytes`);
  t.diagnostic(`the largest reply had ${explorer.largest} bytes`);
});

test('a program that uses rayon is left to Cargo, and so to the limits of the playground', async (t) => {
  const { page, run } = await start(t);
  const program = (/** @type {string} */ body) => `use rayon::prelude::*;\nfn main() { ${body} }`;
  const [ran] = await run('rust', program('eprintln!("{}", rayon::join(|| 4, || 5).1); std::process::exit(2)'));
  assert.deepEqual([ran.end, ran.status, ran.stderr], ['exited', 2, '5\n']);
  assert.equal((await run('rust', program('loop { println!("{:999}", 0) }'))).kind, 'flood');

  const { playground, settings } = await services();
  t.after(() => (playground.slack = settings.slack));
  playground.slack = 0.001;
  assert.equal((await run('rust', program('loop {}'))).kind, 'timeout');
  assert.equal(takeComplaints(page).length, 2);
});

test('each trouble of a service has its own name, and none is a run', async (t) => {
  const { page, run } = await start(t, 'zh/glossary.html');
  const { playground, explorer } = await services();
  const built = { code: 0, stdout: [], stderr: [] };
  const explored = (/** @type {object} */ body) => ({ status: 200, body: { code: -1, stdout: [], stderr: [], ...body } });
  /** @type {[string, typeof playground.troubles[0], string][]} */
  const troubles = [
    ['rust', { status: 429, body: '' }, 'busy'],
    ['rust', { status: 502, body: '<h1>Bad Gateway</h1>', type: 'text/html' }, 'broken'],
    ['rust', { status: 403, body: '' }, 'refused'],
    ['rust', { status: 413, body: '' }, 'too-large'],
    ['rust', { status: 200, body: '<h1>Sign in</h1>', type: 'text/html' }, 'strange'],
    ['rust', { status: 200, body: { hello: 1 } }, 'strange'],
    ['rust', 'drop', 'unreachable'],
    ['rust', { status: 200, body: { success: false, stdout: '', stderr: 'error: no space left on device\n' } }, 'broken'],
    ['rust', { status: 200, body: { success: true, stdout: 'queens-end late 0 0\n', stderr: '' } }, 'timeout'],
    ['cpp', explored({ buildResult: { ...built, code: 143, timedOut: true } }), 'timeout'],
    ['cpp', explored({ buildResult: { ...built, code: 1, stderr: [{ text: 'g++: fatal error: cannot execute cc1plus' }] } }), 'broken'],
    ['java', explored({ didExecute: true, timedOut: true, buildResult: built }), 'timeout'],
    ['java', explored({ didExecute: true, code: 137, buildResult: built }), 'broken'],
  ];
  explorer.troubles.push({ status: 200, body: [{ id: 'java', defaultCompiler: 'j' }, { id: 'c++', defaultCompiler: 'g' }] });
  for (const [code, trouble, kind] of troubles) {
    (code === 'rust' ? playground : explorer).troubles.push(trouble);
    const failure = await run(code, 'anything');
    assert.equal(failure.kind, kind, JSON.stringify(trouble));
    assert.match(failure.message, /\p{Script=Han}/u);
  }
  assert.equal(explorer.requests.filter((it) => it.method === 'GET').length, 1, 'the compilers are asked for once');
  assert.ok(explorer.requests.slice(1).every(({ body }) => body.allowStoreCodeDebug === false));

  // Those compilers are not the stand-in's, so they count as retired, in each of the two ways.
  const retire = () => page.evaluate(() => {
    const { recall, remember } = /** @type {any} */ (window).Queens;
    remember('compilers', recall('compilers').replace('stand-in-g++', 'g'));
  });
  for (const refusals of [[], [{ status: 404, body: 'Not Found' }]]) {
    explorer.requests.length = 0;
    explorer.troubles.push(...refusals);
    assert.equal((await run('cpp', 'int main() { return 7; }'))[0].status, 7);
    assert.deepEqual(explorer.requests.map(({ url }) => url?.split(/[/?]/).slice(2, 4).join(' ')), ['compiler g', 'languages fields=id,defaultCompiler', 'compiler stand-in-g%2B%2B']);
    await retire();
  }

  // The default compiler itself may fail in that way, and is not asked twice.
  const internal = explored({ stderr: [{ text: 'Internal Compiler Explorer error' }] });
  explorer.troubles.push(internal, { status: 200, body: [{ id: 'c++', defaultCompiler: 'g' }] });
  assert.equal((await run('cpp', 'int main() {}')).kind, 'broken');

  await page.clock.install();
  playground.troubles.push('hang');
  const sent = page.waitForRequest(/execute$/);
  const waiting = run('rust', 'anything');
  await sent;
  await page.clock.fastForward(91_000 * (await services()).settings.slack);
  assert.equal((await waiting).kind, 'no-reply');
  playground.troubles.length = 0;

  await page.route(/execute$/, (route) => route.abort('internetdisconnected'));
  await page.context().setOffline(true);
  assert.equal((await run('rust', 'anything')).kind, 'offline');
  assert.deepEqual(takeComplaints(page).filter((it) => !it.includes('Failed to load resource')), []);
});
