// `cargo book build` and `cargo book serve`, on a two-page copy of the book.

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { LANGUAGES, ROOT, TARGET, useBrowser } from './harness.mjs';

const PROGRAM = path.join(TARGET, 'debug', 'queens-book');
const open = useBrowser();

/** @param {import('node:test').TestContext} t */
function copyOfBook(t) {
  const root = mkdtempSync(path.join(tmpdir(), '皇后 book '));
  /** @type {import('node:child_process').ChildProcess | undefined} */
  let server;
  t.after(async () => {
    if (server?.kill()) await once(server, 'exit');
    rmSync(root, { recursive: true });
  });
  for (const folder of ['book', 'examples', 'src']) {
    cpSync(path.join(ROOT, folder), path.join(root, folder), { recursive: true });
  }
  const write = (/** @type {string} */ name, /** @type {string} */ text) => {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), text);
  };
  for (const lang of LANGUAGES) {
    write(`book/${lang}/src/SUMMARY.md`, '[Front](index.md)\r\n\r\n- [One](one.md)\r\n');
    write(`book/${lang}/src/index.md`, '# Front\r\n');
    write(`book/${lang}/src/one.md`, '# One\r\n\r\nFirst draft.\r\n\r\n> [!WARNING]\r\n> Mind.\r\n');
  }
  const env = { ...process.env, QUEENS_ROOT: root, QUEENS_LANG: 'en', CARGO_TARGET_DIR: path.join(root, 'elsewhere') };
  return {
    write,
    built: (/** @type {string} */ name) => path.join(env.CARGO_TARGET_DIR, 'book', name),
    chore: (/** @type {string[]} */ ...args) => spawnSync(PROGRAM, args, { env, encoding: 'utf8' }),
    /** @returns {Promise<string>} the address that it prints */
    serve: (/** @type {number} */ port) => new Promise((resolve, reject) => {
      server = spawn(PROGRAM, ['serve', '--port', String(port)], { env, stdio: ['ignore', 'pipe', 'ignore'] });
      server.on('exit', () => reject(new Error('the server ended')));
      server.stdout?.on('data', (text) => String(text).match(/http:\/\/\S+\//)?.forEach(resolve));
    }),
  };
}

test('build writes to CARGO_TARGET_DIR, leaves nothing stale, and knows its address', (t) => {
  const { write, built, chore } = copyOfBook(t);
  write('elsewhere/book/en/old/page.html', 'stale');
  const { status, stdout } = chore('build', '--url', 'https://example.org/queens');
  assert.equal(status, 0);
  assert.ok(stdout.includes(built('index.html')));
  assert.equal(existsSync(built('en/old')), false);
  const chinese = readFileSync(built('zh/one.html'), 'utf8');
  assert.match(chinese, /hreflang="en" href="https:\/\/example.org\/queens\/en\/one.html"/);
  assert.match(chinese, /<p class="title">警告<\/p>/);
  assert.match(readFileSync(built('404.html'), 'utf8'), /href="https:\/\/example.org\/queens\/zh\/index.html"/);

  write('book/zh/src/one.md', '# One\n\n{{#nonsense}}\n');
  const broken = chore('build', '--lang', 'zh');
  assert.equal(broken.status, 1);
  assert.match(broken.stderr, /^错误：book\/zh\/src\/one.md:3/);
  assert.equal(readFileSync(built('zh/one.html'), 'utf8'), chinese);
});

test('build offers the source without the author’s own files, and links to the repository if told of one', (t) => {
  const { write, built, chore } = copyOfBook(t);
  for (const own of ['.env', 'notes.md', 'src/.secret', 'src/lib.rs~', 'my-exercises/count.rs']) write(own, 'private');
  assert.equal(chore('build').status, 0);
  const files = Object.entries(unzipSync(readFileSync(built('queens-source.zip'))));
  assert.ok(files.some(([name]) => name === 'queens/book/zh/src/one.md'));
  assert.deepEqual(files.filter(([, bytes]) => Buffer.from(bytes).toString() === 'private'), []);
  assert.match(readFileSync(built('en/one.html'), 'utf8'), /href="..\/queens-source.zip" download/);
  assert.doesNotMatch(readFileSync(built('en/one.html'), 'utf8'), /Edit this page|Repository/);

  assert.equal(chore('build', '--repository', 'https://example.org/me/queens.git', '--branch', 'trunk').status, 0);
  const page = readFileSync(built('zh/one.html'), 'utf8');
  assert.ok(page.includes('href="https://example.org/me/queens/edit/trunk/book/zh/src/one.md">编辑本页'));
  assert.ok(page.includes('href="https://example.org/me/queens/">代码仓库'));
});

test('an author’s mistake stops the build, and is named with its place', (t) => {
  const { write, chore } = copyOfBook(t);
  const summary = (/** @type {string} */ last) => write('book/zh/src/SUMMARY.md', `[Front](index.md)\n\n- [One](one.md)\n${last}`);
  const refuses = (/** @type {RegExp} */ cause) => {
    const { status, stderr } = chore('build');
    assert.deepEqual([status, cause.test(stderr)], [1, true], stderr);
  };
  summary('- [Later]()');
  refuses(/book\/zh\/src\/SUMMARY.md: `Later` is a draft/);
  summary('- [Two](two.md)');
  refuses(/book\/zh.*two\.md/);
  // Only on one page does a chapter's name become an id, here that of the theme's menu.
  write('book/zh/src/theme.md', '# Theme\n');
  summary('- [Theme](theme.md)');
  refuses(/zh\/print.html: two elements have the id `theme`/);
  write('book/zh/src/one.md', '# One\n\n## Contents {#contents}\n');
  refuses(/zh\/one.html: two elements have the id `contents`/);
});

test('help and refusals come in both languages', (t) => {
  const { chore } = copyOfBook(t);
  assert.match(chore('--help').stdout, /Usage: cargo book/);
  assert.match(chore('serve', '--help', '--lang', 'zh').stdout, /用法：cargo book/);
  for (const args of [['serve', '--port', '-1'], ['build', '--url', 'queens'], ['build', '--repository', 'https://me:secret@example.org/q'], ['biuld']]) {
    const { status, stderr } = chore('--lang=zh', ...args);
    assert.equal(status, 2);
    assert.ok(stderr.startsWith('错误：') && stderr.includes(`\`${args.at(-1)}\``), stderr);
  }
});

test('serve takes a free port, serves only the site, and follows edits, broken ones too', async (t) => {
  const { write, serve } = copyOfBook(t);
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  t.after(() => squatter.close());
  const { port } = /** @type {import('node:net').AddressInfo} */ (squatter.address());
  const site = await serve(port);
  assert.equal(new URL(site).hostname, '127.0.0.1');
  assert.notEqual(new URL(site).port, String(port));

  write('elsewhere/beside.txt', 'outside the site');
  const statusOf = async (/** @type {string} */ path) => (await once(get(site, { path }), 'response'))[0].resume().statusCode;
  for (const outside of ['/../beside.txt', '/%2e%2e/beside.txt', '/en/..\\..\\beside.txt', '/src/lib.rs']) {
    assert.equal(await statusOf(outside), 404, outside);
  }
  assert.deepEqual(await Promise.all(['/', '/zh', '/zh/', '/en/one.html?find=a'].map(statusOf)), [200, 302, 200, 200]);

  const page = await open(t, 'en/one.html', { site });
  write('book/en/src/one.md', '# One\n\n{{#listing src/plain.rs: fn <missing>}}\n');
  assert.match(await page.innerText('#build-error'), /one\.md:3.*`fn <missing>` finds no line/);
  await page.getByText('First draft.').waitFor();
  write('examples/quoted.rs', 'fn before() {}\n');
  write('book/en/src/one.md', '# One\n\n```rust\n{{#listing examples/quoted.rs: fn}}\n```\n');
  await page.getByText('fn before() {}').waitFor();
  assert.equal(await page.locator('#build-error').count(), 0);
  write('examples/quoted.rs', 'fn after() {}\n');
  await page.getByText('fn after() {}').waitFor();

  // A sentence that is missing is a panic inside the builder.
  const words = readFileSync(path.join(ROOT, 'book/words/en/site.toml'), 'utf8');
  write('book/words/en/site.toml', words.replace('chapter =', 'typo ='));
  assert.match(await page.innerText('#build-error'), /site\.chapter/);
  write('book/words/en/site.toml', words.replace('"Chapter ', '"Lesson '));
  await page.getByText('Lesson 1').waitFor();
  await page.close();
});
