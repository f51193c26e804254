// Programs in a page of `cargo book serve`: who may run them, and what becomes of them.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { secretOf, takeComplaints, useBrowser } from './harness.mjs';
import { startServer, useServed } from './served.mjs';

const PAGE = 'en/exercises.html';
const open = useBrowser();
const served = useServed({ JAVAC: 'absent-javac' });

/**
 * Unlike `fetch`, it lets a test choose every header.
 * @param {string | URL} url
 * @param {import('node:http').RequestOptions} options
 * @param {string} [body]
 */
async function send(url, options, body) {
  const sent = request(url, { ...options, agent: false });
  const [response] = await once(sent.end(body), 'response');
  const reply = { status: response.statusCode, headers: response.headers, body: await text(response) };
  sent.destroy();
  return reply;
}

/** Gives the answer, or the name and message of the error. `window.stopAsking()` stops it. */
const ask = (/** @type {import('./harness.mjs').Page} */ page, /** @type {object} */ question) => page.evaluate(async (question) => {
  const [global, stopper] = [/** @type {any} */ (window), new AbortController()];
  global.stopAsking = () => stopper.abort();
  const tutor = await global.Queens.part('tutor');
  return tutor.ask(question, { signal: stopper.signal }).catch((/** @type {Error} */ error) => `${error.name}: ${error.message}`);
}, question);

/**
 * A program that calls this test, and then keeps the line open for as long as it lives.
 * If it is left to work for three seconds, it says so.
 * @param {import('node:test').TestContext} t
 */
async function runaway(t) {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  t.after(() => listener.close());
  const { port } = /** @type {import('node:net').AddressInfo} */ (listener.address());
  const source = `import socket, time
line = socket.create_connection(('127.0.0.1', ${port}))
while time.process_time() < 3: pass
line.sendall(b'nobody stopped me')`;
  const started = once(listener, 'connection');
  return { question: { task: 'run', code: 'python', source }, started, lastWords: started.then(([line]) => text(line)) };
}

test('only a page of this server that has the secret may run a program', async () => {
  const site = new URL(await served());
  const page = await send(new URL(PAGE, site), {});
  const secret = secretOf.get(site.href) ?? assert.fail('no secret was printed');
  // Any account on this computer can fetch these. Only the name of the run, which comes first, is no secret.
  for (const name of [PAGE, '', 'en/gone.html', '.version', '.tutor']) {
    assert.equal(JSON.stringify(await send(new URL(name, site), {})).includes(secret.slice(8)), false, name);
  }
  assert.deepEqual(
    ['x-content-type-options', 'cross-origin-resource-policy', 'x-frame-options', 'access-control-allow-origin'].map((name) => page.headers[name]),
    ['nosniff', 'same-origin', 'SAMEORIGIN', undefined]);
  const rebound = `rebound.example:${site.port}`;
  assert.equal((await send(new URL(PAGE, site), { headers: { Host: rebound } })).body.includes('queens-served" content'), false);

  const post = async (/** @type {object} */ changes, method = 'POST', body = '{"task":"read","text":"1 3 0 2"}') => {
    const all = Object.entries({ Host: site.host, Origin: site.origin, 'Queens-Secret': secret, ...changes });
    const headers = Object.fromEntries(all.filter(([, value]) => value));
    const reply = await send(new URL('.tutor', site), { method, headers }, body);
    return reply.status === 200 ? JSON.parse(reply.body).answer.status : `${reply.status} ${reply.body}`;
  };
  assert.equal(await post({}), 0);
  assert.equal(await post({ Host: `localhost:${site.port}`, Origin: `http://localhost:${site.port}` }), 0);
  assert.equal(await post({ Host: rebound, Origin: `http://${rebound}` }), '403 host');
  for (const Origin of ['', 'null', 'https://elsewhere.example', 'http://127.0.0.1:1']) assert.equal(await post({ Origin }), '403 origin');
  for (const wrong of ['', secret.slice(0, 8), `${secret}0`, secret.slice(0, 8).padEnd(40, '0')]) assert.equal(await post({ 'Queens-Secret': wrong }), '403 secret');
  for (const method of ['GET', 'OPTIONS']) assert.equal(await post({}, method, ''), '405 method');
  assert.equal(await post({ 'Transfer-Encoding': 'chunked' }), '411 length');
  // The body never comes, so this is refused by its length alone.
  assert.equal(await post({ 'Content-Length': 2 ** 24 + 1 }), '413 size');
});

test('the printed address unlocks every tab and edition, and its secret stays in no address or cookie', async (t) => {
  const site = await served();
  const secret = secretOf.get(site) ?? '';
  const where = (/** @type {import('./harness.mjs').Page} */ tab) => tab.evaluate(`Queens.part('tutor').then((it) => it.where('run', 'python'))`);
  const reading = { task: 'read', text: '1 3 0 2' };
  const first = await open(t, 'zh/exercises.html', { site, storageState: undefined });
  const locked = /** @type {any} */ (await where(first));
  assert.deepEqual([locked.works, /cargo book serve.*完整地址/.test(locked.text)], [false, true]);
  assert.match(await ask(first, reading), /完整地址/);
  assert.match(takeComplaints(first).join(), /403/);

  const second = await first.context().newPage();
  await Promise.all([first.waitForEvent('load'), second.goto(`${site}#secret=${secret}`, { waitUntil: 'commit' })]);
  await second.waitForURL(`${site}en/index.html`);
  // An old address, and one cut short, take nothing away.
  await second.goto(`${site}zh/sources.html#secret=${'0'.repeat(40)}`);
  await second.goto(`${site}en/sources.html#secret=${secret.slice(0, 30)}`);
  assert.equal(second.url(), `${site}en/sources.html`);
  await second.reload();
  for (const tab of [first, second]) {
    assert.equal(/** @type {any} */ (await where(tab)).works, true);
    assert.equal((await ask(tab, reading)).status, 0);
  }
  assert.deepEqual(await first.context().cookies(), []);
  const { entries } = await (await first.context().newCDPSession(second)).send('Page.getNavigationHistory');
  assert.deepEqual(entries.filter(({ url }) => url.includes('secret')), []);
});

test('two programs run at once, the rest wait, and one whose page hangs up never runs', async (t) => {
  const site = new URL(await served());
  /** @type {import('node:net').Socket[]} */
  const running = [];
  const listener = createServer((line) => running.push(line)).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  t.after(() => listener.close());
  const { port } = /** @type {import('node:net').AddressInfo} */ (listener.address());
  // Each program gives its name, and then waits until it is let go.
  const run = (/** @type {string} */ name, /** @type {AbortSignal} */ signal = t.signal) => {
    const source = `import socket\nline = socket.create_connection(('127.0.0.1', ${port}))\nline.sendall(b'${name}')\nline.recv(1)`;
    const headers = { Origin: site.origin, 'Queens-Secret': secretOf.get(site.href) };
    return send(new URL('.tutor', site), { method: 'POST', headers, signal }, JSON.stringify({ task: 'run', code: 'python', source }));
  };
  const nextToStart = async () => String((await once((await once(listener, 'connection'))[0], 'data'))[0]);
  const answers = [];
  for (const name of ['first', 'second']) {
    answers.push(run(name));
    assert.equal(await nextToStart(), name);
  }
  const leaver = new AbortController();
  const left = assert.rejects(run('third', leaver.signal));
  await sleep(1000);
  answers.push(run('fourth'));
  leaver.abort();
  await left;
  assert.equal((await send(new URL(PAGE, site), {})).status, 200);
  assert.equal(running.length, 2);
  running[0].end();
  assert.equal(await nextToStart(), 'fourth');
  for (const line of running) line.end();
  assert.deepEqual((await Promise.all(answers)).map(({ status }) => status), [200, 200, 200]);
  assert.equal(running.length, 3);
});

test('a page runs programs on this computer, and names a missing toolchain first', async (t) => {
  const page = await open(t, PAGE.replace('en', 'zh'), { site: await served() });
  const [python, java] = await page.evaluate(async () => {
    const tutor = await /** @type {any} */ (window).Queens.part('tutor');
    return Promise.all([tutor.where('run', 'python'), tutor.where('check', 'java')]);
  });
  assert.deepEqual([python.works, java.works], [true, false]);
  assert.match(java.text, /找不到.*absent-javac/);
  const ran = await ask(page, { task: 'run', code: 'python', source: 'print(input() * 2)\n[][0]', input: '后' });
  assert.deepEqual([ran.stdout.trim(), ran.marks[0].line], ['后后', 2]);
  assert.match(await ask(page, { task: 'run', code: 'rust', source: '' }), /^Error: 这个程序没有 `main`/);
  const huge = `Queens.part('tutor').then((it) => it.ask({ task: 'read', text: '1'.repeat(2 ** 24) })).catch(String)`;
  assert.match(await page.evaluate(huge), /内容太长/);
});

test('a run holds up no page, and Stop ends it', async (t) => {
  const site = await served();
  const page = await open(t, PAGE, { site });
  const { question, started, lastWords } = await runaway(t);
  const asked = ask(page, question);
  await started;
  assert.equal((await send(new URL(PAGE, site), {})).status, 200);
  await page.evaluate('stopAsking()');
  assert.match(await asked, /^AbortError/);
  assert.equal(await lastWords, '');
});

test('a program ends with the server, and the page is told of its end and its return', async (t) => {
  // A server that is killed outright cannot clear its temporary folders away.
  const TMPDIR = mkdtempSync(path.join(tmpdir(), 'queens-served-'));
  const first = await startServer({ env: { TMPDIR } });
  t.after(() => first.stop().then(() => rmSync(TMPDIR, { recursive: true })));
  const page = await open(t, PAGE, { site: first.site });
  const { question, started, lastWords } = await runaway(t);
  const asked = ask(page, question);
  await started;
  await first.stop('SIGKILL');
  assert.match(await asked, /server does not answer/);
  assert.equal(await lastWords, '');

  const second = await startServer({ port: new URL(first.site).port });
  t.after(() => second.stop());
  const reading = { task: 'read', text: '1 3 0 2' };
  assert.match(await ask(page, reading), /started again.*new address/);
  await page.goto(second.entrance, { waitUntil: 'commit' });
  await page.waitForURL(/index\.html$/);
  assert.equal((await ask(page, reading)).status, 0);
  assert.deepEqual(takeComplaints(page).filter((it) => !it.includes('Failed to load resource')), []);
});
