// The reader's work is kept, and goes to and from the folder of the real `queens learn`.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { exercise } from './exercise.mjs';
import { Field } from './field.mjs';
import { PHONE, ROOT, TARGET, audit, useBrowser } from './harness.mjs';

/** @typedef {import('playwright-core').Page} Page */

const open = useBrowser();
const scratch = mkdtempSync(path.join(tmpdir(), 'queens-work-'));
after(() => rmSync(scratch, { recursive: true }));

const NUMBER = 'search_tree/returns/0';
const KEY = `queens-work/answer/${NUMBER}`;

/** @type {(folder: string, ...words: string[]) => string} */
function learn(folder, ...words) {
  const ran = spawnSync(path.join(TARGET, 'debug/queens'), ['learn', ...words, '--lang', 'en'], { cwd: folder, encoding: 'utf8' });
  assert.ok(ran.status === 0 || ran.status === 1, ran.stderr);
  return ran.stdout;
}

/** @type {(folder: string) => string[]} */
const passesIn = (folder) => [...learn(folder, 'list').matchAll(/^ +(\w+) .* {2}passed {2}/gm)].map((found) => found[1]);

/** @param {string} file such as `is_safe.py` */
const solution = (file) => readFileSync(path.join(ROOT, 'book/exercises', file.replace('.', '/solution.')), 'utf8');

/** @param {string} file */
const starter = (file) => readFileSync(path.join(ROOT, 'book/exercises', file.replace('.', '/starter.')), 'utf8');

/** @type {(page: Page, values: Record<string, unknown>) => Promise<void>} */
const store = (page, values) => page.evaluate(async (all) => {
  const work = await /** @type {any} */ (window).Queens.part('work');
  for (const [name, value] of Object.entries(all)) work.set(name, value);
}, values);

/** @type {(page: Page) => Promise<Record<string, any>>} */
const stored = (page) => page.evaluate(async () =>
  Object.fromEntries((await /** @type {any} */ (window).Queens.part('work')).everything().values));

/** @param {Page} page */
async function exported(page) {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export my work' }).click();
  return readFileSync(await (await downloading).path());
}

/** Gives the folder in it. @param {Uint8Array} archive */
function unpack(archive) {
  const place = mkdtempSync(path.join(scratch, 'zip-'));
  for (const [name, bytes] of Object.entries(unzipSync(archive))) {
    mkdirSync(path.dirname(path.join(place, name)), { recursive: true });
    writeFileSync(path.join(place, name), bytes);
  }
  return path.join(place, 'my-queens');
}

/** Gives what the page says. @type {(page: Page, files: Record<string, Uint8Array | string>) => Promise<string>} */
async function imported(page, files) {
  const status = page.locator('.files-status');
  await status.evaluate((element) => element.replaceChildren());
  const chosen = Object.entries(files).map(([name, bytes]) => ({ name, mimeType: '', buffer: Buffer.from(bytes) }));
  await page.locator('.work-files input').setInputFiles(chosen);
  await status.locator('p').first().waitFor();
  return status.innerText();
}

test('an answer outlasts a reload, a switch of edition, a second tab and Back', async (t) => {
  const page = await open(t, 'en/search_tree.html');
  await (await Field.on(page, NUMBER)).type('2');
  await page.reload();
  assert.match(await (await Field.on(page, NUMBER)).status.innerText(), /Count each line/);
  await page.click('#language');
  const field = await Field.on(page, NUMBER);
  assert.match(await field.status.innerText(), /还不对/);

  const second = await page.context().newPage();
  await second.goto(page.url());
  await (await Field.on(second, NUMBER)).type('3');
  await field.status.getByText('答对了').waitFor();
  await (await Field.on(page, 'search_tree/one-cross/0')).box.fill('1');
  assert.deepEqual(Object.values(await stored(page)), [{ given: '1', checked: false }, { given: '3', checked: true }]);

  // A page in the back-forward cache hears of no change, as here. Playwright turns that cache off.
  await page.evaluate((key) => {
    localStorage.setItem(key, JSON.stringify({ version: 1, value: { given: '44' } }));
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  }, KEY);
  assert.equal(await field.box.inputValue(), '44');
});

test('a record of a later version, or a damaged one, is reported and left as it is', async (t) => {
  const page = await open(t, 'en/search_tree.html');
  for (const [record, told] of [['{"version":2,"value":7}', 'newer version'], ['{"version":1,"val', 'damaged']]) {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, record]);
    await page.reload();
    assert.equal(await (await Field.on(page, NUMBER)).type('3'), 'Right.');
    await page.getByRole('alert').getByText(told).waitFor();
    assert.equal(await page.evaluate((key) => localStorage.getItem(key), KEY), record);
  }
  await page.getByRole('button', { name: 'Set it aside' }).click();
  await page.reload();
  assert.deepEqual(Object.values(await stored(page)), [{ given: '3', checked: true }, '{"version":1,"val']);
});

/** @type {Record<string, () => void>} */
const SPOILERS = {
  'is full': () => {
    for (let size = 1 << 22, at = 0; size >= 1; at += 1) {
      try {
        localStorage.setItem(String(at), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  'does not let': () => {
    Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } });
  },
};

for (const [told, spoil] of Object.entries(SPOILERS)) {
  test(`storage that ${told}: the reader is told, and can still export`, async (t) => {
    const page = await open(t, 'en/search_tree.html', { viewport: PHONE });
    await page.evaluate(spoil);
    await (await Field.on(page, NUMBER)).box.fill('3');
    await page.getByRole('alert').getByText(told).waitFor();
    await audit(page, undefined, '.work-notice');
    const side = JSON.parse(strFromU8(unzipSync(await exported(page))['my-queens/queens-browser.json']));
    assert.equal(side.work[`answer/${NUMBER}`].given, '3');
  });
}

test('an export has the same passes under the command, and comes back whole in another browser', async (t) => {
  const page = await open(t, 'en/exercises.html?code=python');
  const passing = `# 皇后 👑\n${solution('is_safe.py')}`;
  const work = {
    'draft/is_safe.py': `${passing}# and then\n`,
    'pass/is_safe.py': passing,
    'draft/count.py': `# a plan\n${starter('count.py')}`,
    'draft/place.rs': solution('place.rs'),
    'pass/place.rs': solution('place.rs'),
    'hints/count': 1,
    'answer/exercise/tree_size/calls_on_three': { given: '5', checked: true },
    'answer/exercise/tree_size/tries_on_three': { given: '18', checked: true },
    [`answer/${NUMBER}`]: { given: '2', checked: true },
    'lab/anything': { text: '<b>mine</b>' },
  };
  await store(page, { ...work, 'pass/frames': true });
  await page.locator('#contents a[href="exercises.html"] [aria-label^="Exercises passed: 3 of"]').waitFor();
  assert.match(await page.locator('li > [data-exercise="place"]').innerText(), /passed in Rust$/);
  await audit(page, undefined, '#contents');

  const archive = await exported(page);
  const folder = unpack(archive);
  assert.deepEqual(passesIn(folder), ['is_safe', 'frames']);
  assert.equal(JSON.parse(learn(folder, 'check', 'frames', '--json')).passed, true);
  assert.match(learn(folder, 'check', 'tree_size'), /very first call/);
  assert.equal(readFileSync(path.join(folder, 'saved/is_safe-draft.py'), 'utf8'), work['draft/is_safe.py']);
  learn(folder, 'init', '.', '--code', 'rust');
  assert.deepEqual(passesIn(folder), ['place', 'frames']);
  assert.match(await imported(page, { 'again.zip': zipSync({ 'place.rs': strToU8(solution('place.rs')) }) }), /has all of that work already/);

  const other = await open(t, 'zh/exercises.html');
  await imported(other, { 'my-queens.zip': archive });
  const arrived = await stored(other);
  for (const [name, value] of Object.entries(work)) assert.deepEqual(arrived[name], value, name);
  assert.equal(arrived['pass/frames'], true);

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Exercises only, to hand in' }).click();
  const handedIn = await (await downloading).path();
  const texts = Object.values(unzipSync(readFileSync(handedIn))).map((bytes) => strFromU8(bytes));
  assert.ok(texts.includes(passing) && !texts.join().includes('<b>mine</b>'));
  assert.deepEqual(passesIn(unpack(readFileSync(handedIn))), ['is_safe', 'frames']);
});

test('a prediction is exported as the file that its solution is, in each language', async (t) => {
  const page = await open(t, 'en/exercises.html');
  const [names, extensions] = [['safe_squares', 'next_board', 'tree_size', 'frames'], ['rs', 'py', 'java', 'cpp']];
  const passes = names.map((name) => [`pass/${name}`, true]);
  await store(page, Object.fromEntries([...passes, ...extensions.map((extension) => [`draft/count.${extension}`, '?'])]));
  const files = unzipSync(await exported(page));
  const code = (/** @type {string} */ text) => text.replace('#include <stdexcept>', '').replace(/\s/g, '');
  for (const file of names.flatMap((name) => extensions.map((extension) => `${name}.${extension}`))) {
    assert.equal(code(strFromU8(files[`my-queens/${file}`])), code(solution(file)), file);
  }

  // With no progress file to vouch for them, the answers are read out of the code.
  for (const extension of extensions) {
    await page.evaluate(() => localStorage.clear());
    await imported(page, { [`frames.${extension}`]: solution(`frames.${extension}`) });
    assert.deepEqual(Object.values(await stored(page)).map(({ given }) => given), ['7', '3', '3,3 2,1 2,2'], extension);
  }
});

test('a folder of the command comes in, loose or zipped, however its files were saved', async (t) => {
  learn(scratch, 'init', 'own', '--code', 'python');
  const folder = path.join(scratch, 'own');
  const windows = (/** @type {string} */ file) => `# 皇后\n${solution(file)}`.replaceAll('\n', '\r\n');
  const saved = {
    'is_safe.py': Buffer.from(`\ufeff${windows('is_safe.py')}`, 'utf16le'),
    'digit_sum.py': Buffer.from(windows('digit_sum.py').replace('皇后', '\xbb\xca\xba\xf3'), 'latin1'),
    'tree_size.py': Buffer.from(`\ufeff${windows('tree_size.py')}`),
  };
  for (const [file, bytes] of Object.entries(saved)) {
    writeFileSync(path.join(folder, file), bytes);
    learn(folder, 'check', file);
  }
  const noted = `# a note\n${readFileSync(path.join(folder, 'count.py'), 'utf8')}`;
  writeFileSync(path.join(folder, 'count.py'), noted);
  assert.deepEqual(passesIn(folder), ['is_safe', 'digit_sum', 'tree_size']);
  const files = Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(path.join(folder, file))]));

  for (const chosen of [files, { 'own.zip': zipSync({ own: files, '__MACOSX/own/._count.py': strToU8('\0') }) }]) {
    const page = await open(t, 'en/exercises.html');
    assert.match(await imported(page, chosen), /^Imported \(3\): [\w., ]+\s+digit_sum.py does not read as UTF-8/);
    await page.getByRole('button', { name: '# 皇后' }).click();
    await page.getByText(/^Imported \(1\): digit_sum.py\.$/).waitFor();
    const work = await stored(page);
    assert.deepEqual(Object.keys(work).filter((name) => name.startsWith('pass/')), ['pass/digit_sum.py', 'pass/is_safe.py', 'pass/tree_size']);
    assert.equal(work['draft/digit_sum.py'], `# 皇后\n${solution('digit_sum.py')}`);
    assert.equal(work['draft/count.py'], noted);
    assert.equal(work['answer/exercise/tree_size/tries_on_five'].given, '220');
  }
});

test('an import adds to a list, and loses nothing from either side', async (t) => {
  const page = await open(t, 'en/exercises.html');
  await store(page, { 'earlier/count.py': ['a', 'b'], 'lab/program': [{ id: '1', fields: { source: 'mine' } }] });
  const work = { 'earlier/count.py': ['b', 'c'], 'lab/program': [{ id: '1', fields: { source: 'theirs' } }] };
  for (const said of [/^Imported \(2\)/, /already/]) {
    assert.match(await imported(page, { 'queens-browser.json': JSON.stringify({ version: 1, work }) }), said);
  }
  const { 'earlier/count.py': earlier, 'lab/program': [mine, theirs] } = await stored(page);
  assert.deepEqual([earlier, mine.fields.source, theirs.fields.source], [['a', 'b', 'c'], 'mine', 'theirs']);
  assert.notEqual(mine.id, theirs.id);
});

test('an import replaces different work only when asked, and names what it cannot take', async (t) => {
  const page = await open(t, 'en/exercises.html', { viewport: PHONE });
  await store(page, { 'draft/count.py': 'mine' });
  const sound = zipSync({ 'place.py': strToU8('x'.repeat(999)) });
  const said = await imported(page, {
    'count.py': 'theirs',
    'notes.txt': 'hello',
    'place.cpp': new Uint8Array(64).fill(1).fill(0, 8, 10),
    'place.rs': 'x'.repeat(2 ** 20 + 1),
    'cut.zip': sound.slice(0, 60),
    'bent.zip': sound.with(40, sound[40] ^ 0xff),
    'frames.py': 'def depth_on_six():\n    return 6 + 1\n',
    'queens-browser.json': '{"version": 2, "work": {"lab/x": 1}}',
  });
  const complaints = [/notes\.txt\. No exercise/, /place\.cpp\. That is not text/, /place\.rs\. The limit is 1 MiB/,
    /cut\.zip, place\.py\. That is damaged/, /frames\.py\. Some answer/, /json\. A newer version/, /has different work/];
  for (const complaint of complaints) assert.match(said, complaint);
  assert.deepEqual(await stored(page), { 'draft/count.py': 'mine' });
  await audit(page, undefined, '.work-files');
  await page.getByRole('button', { name: 'Replace count.py' }).click();
  assert.deepEqual(await stored(page), { 'draft/count.py': 'theirs', 'earlier/count.py': ['mine'] });
});

test('an old export shows as the older side, and replacing with it loses nothing', async (t) => {
  const page = await open(t, 'en/exercises.html?code=python', { timezoneId: 'UTC' });
  const names = ['draft/count.py', 'pass/count.py', 'listing/abc'];
  const storeAll = (/** @type {string} */ age) => store(page, Object.fromEntries(names.map((name) => [name, `${age} ${name}`])));
  await page.clock.setFixedTime('2026-03-01T10:00Z');
  await storeAll('old');
  await page.clock.setFixedTime('2026-03-02T10:00Z');
  await storeAll('new');
  const newer = await exported(page);
  await page.clock.setFixedTime('2026-03-01T10:00Z');
  await storeAll('old');
  // Exported last, but written first.
  await page.clock.setFixedTime('2026-03-03T10:00Z');
  const older = await exported(page);

  assert.match(await imported(page, { 'new.zip': newer }), /In this browser: Mar 1, 2026[^(]*Imported: Mar 2, 2026.*\(newer\)/);
  const replaceAll = async () => {
    for (const name of ['Replace count.py', 'Replace edited listings']) await page.getByRole('button', { name }).click();
  };
  await replaceAll();
  assert.match(await imported(page, { 'old.zip': older }), /In this browser: Mar 2, 2026.*\(newer\)\s+Imported: Mar 1, 2026/);
  await replaceAll();
  const work = await stored(page);
  assert.deepEqual(names.map((name) => work[name]), names.map((name) => `old ${name}`));
  assert.deepEqual([work['earlier/count.py'].slice(0, 2), work['earlier/listing/abc'][0]], [['new draft/count.py', 'new pass/count.py'], 'new listing/abc']);

  // An export with no dates in it says nothing of which side is newer.
  const side = strToU8('{"version": 1, "work": {}}');
  const said = await imported(page, { 'undated.zip': zipSync({ 'count.py': strToU8('undated'), 'queens-browser.json': side }) });
  assert.ok(said.includes('Imported: date unknown') && !said.includes('newer'), said);
});

test('where a folder does not say whose the comments above a starter are, the reader is asked', async (t) => {
  const page = await open(t, 'en/exercises.html');
  const noted = `# my plan\n${starter('count.py')}`;
  const said = await imported(page, { 'count.py': noted, 'place.py': starter('place.py'), 'queens-progress.txt': 'version 1\nadded count.py yes\n' });
  assert.match(said, /^Not imported yet: count.py\./);
  await page.getByRole('button', { name: 'They have my notes' }).click();
  await page.getByText('Imported (1)').waitFor();
  assert.deepEqual(await stored(page), { 'draft/count.py': noted });
});

test('the page and the command find the same passes in a progress file, however it was saved', async (t) => {
  const page = await open(t, 'en/exercises.html');
  const names = ['is_safe', 'place', 'count'];
  const passing = Object.fromEntries(names.map((name) => [`${name}.py`, `# 皇后 ${name}\n`]));
  await store(page, Object.fromEntries(Object.entries(passing).map(([file, text]) => [`pass/${file}`, text])));
  const folder = unpack(await exported(page));
  const facts = readFileSync(path.join(folder, 'queens-progress.txt'), 'utf8');
  /** @type {[Buffer, string[]][]} */
  const savings = [
    [Buffer.from(`\ufeff${facts.replaceAll('\n', '\r\n')}`, 'utf16le'), names],
    [Buffer.from(facts.replaceAll('\n', '\r').replaceAll(' ', '\u3000')), names],
    [Buffer.from(`${facts}\0\0\0passed place.py 0\nfrom a later release\npassed count.py\n`), ['is_safe', 'count']],
  ];
  for (const [bytes, wanted] of savings) {
    writeFileSync(path.join(folder, 'queens-progress.txt'), bytes);
    await page.evaluate(() => localStorage.clear());
    await imported(page, { ...passing, 'queens-progress.txt': bytes });
    const work = await stored(page);
    assert.deepEqual([passesIn(folder), names.filter((name) => work[`pass/${name}.py`])], [wanted, wanted]);
  }
});

for (const isGranted of [true, false]) {
  test(`the browser is asked to keep the work, and ${isGranted ? 'agrees' : 'refuses, so the reader is asked to export it'}`, async (t) => {
    const page = await open(t, 'en/404.html');
    await page.addInitScript((answer) => {
      navigator.storage.persist = async () => {
        document.body.dataset.asked = `${document.body.dataset.asked ?? ''}+`;
        return answer;
      };
    }, isGranted);
    await page.goto(new URL('diagonals.html', page.url()).href);
    const { desk, text } = await exercise(page, 'is_safe');
    const reminder = desk.locator('.work-reminder');
    const state = async () => [await page.getAttribute('body', 'data-asked'), await reminder.isVisible()];
    assert.deepEqual(await state(), [null, false]);
    await text.pressSequentially('//');
    assert.deepEqual(await state(), ['+', !isGranted]);
    if (isGranted) return;
    assert.ok(unzipSync(await exported(page))['my-queens/is_safe.rs']);
    await page.reload();
    await exercise(page, 'is_safe');
    await text.pressSequentially('/');
    assert.deepEqual(await state(), ['+', false]);
  });
}
