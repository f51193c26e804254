// Code exercises in the page: under `cargo book serve`, on a static host, and from a disk.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { exercise, exerciseFile } from './exercise.mjs';
import { PHONE, audit, takeComplaints, useBrowser } from './harness.mjs';
import { host } from './host.mjs';
import { useServed } from './served.mjs';
import { useServices } from './services/index.mjs';

/** @typedef {import('./harness.mjs').Page} Page */

const open = useBrowser();
const served = useServed({ JAVAC: 'absent' });
const services = useServices();

/** Python has to start, or a compiler to run, on a machine that may be busy. */
const PATIENCE = 180_000;

const RIGHT = exerciseFile('is_safe/solution.py');
const COLUMNS_ONLY = 'def is_safe(columns, row):\n    return columns[row] not in columns[:row]\n';

/**
 * Holds back each of the tutor's answers until it is let go, as a tutor that could not be stopped would.
 * @param {Page} page
 */
function holdAnswers(page) {
  return page.evaluateHandle(`Queens.part('tutor').then((tutor) => {
    const { ask } = tutor;
    const held = [];
    tutor.ask = (question, options) => new Promise((resolve) => {
      options.onProgress('Loading', 0.5);
      held.push(() => ask(question).then(resolve));
    });
    return async () => {
      await held.shift()();
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    };
  })`);
}

test('from a wrong answer, through its board and its steps, to a pass and the next exercise', async (t) => {
  const page = await open(t, 'en/diagonals.html?code=python', { site: await served(), viewport: PHONE });
  page.setDefaultTimeout(PATIENCE);
  const { place, desk, text, status, verdict, control, choose } = await exercise(page, 'is_safe');
  await control('check').waitFor();
  assert.match(await desk.locator('.practice-where').innerText(), /on this computer/);

  await text.fill('def is_safe(columns, row):\n    a = 1\n    return a +\n');
  await text.press('Control+Enter');
  await verdict.waitFor();
  assert.equal(await desk.locator('.editor-lines .marked').innerText(), '    return a +');
  await desk.getByRole('button', { name: 'Line 3' }).click();
  await page.keyboard.type('b = ');
  assert.match(await text.inputValue(), /\n {4}b = return/);
  assert.equal(await desk.locator('.marked').count(), 0);
  assert.match(await status.innerText(), /has changed since/);

  await text.fill(COLUMNS_ONLY);
  await control('check').click();
  await control('step').waitFor();
  assert.match(String(await verdict.getByRole('img').getAttribute('aria-label')), /2×2 board.*attack each other along a/);
  assert.equal(await verdict.locator('.queen.conflict').count(), 2);
  assert.match(String(await verdict.locator('.verdict-mistake a').first().getAttribute('href')), /^bugs\.html#/);
  assert.equal(await control('passed').isVisible(), false);
  await audit(page, undefined, '.practice');

  const link = verdict.locator('.verdict-mistake a').first();
  await link.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const height = Number((await link.boundingBox())?.y);
  await link.click();
  await page.waitForURL(/bugs\.html#/);
  await page.goBack();
  await page.waitForFunction((y) => Math.abs(Number(document.querySelector('.verdict-mistake a')?.getBoundingClientRect().y) - y) < 5, height);

  await control('step').click();
  assert.match(await place.locator('.steps .own-title').innerText(), /^is_safe\(\[/);

  await text.fill(RIGHT);
  await control('check').click();
  await control('passed').waitFor();
  assert.equal(await place.locator('.steps').count(), 0);
  await choose('java');
  assert.match(await desk.locator('.absent').innerText(), /JDK/);
  assert.deepEqual([await control('check').isVisible(), await control('passed').isVisible(), await verdict.count()], [false, false, 0]);
  await choose('python');
  await control('next').click();
  await page.waitForURL(/calls\.html$/);
  await page.goBack();
  await (await exercise(page, 'is_safe')).control('passed').waitFor();
});

test('a failing case is stepped from where its mistake showed, or else from its first wrong call', async (t) => {
  const page = await open(t, 'en/grid.html?code=python', { site: await served() });
  page.setDefaultTimeout(PATIENCE);
  const { place, text, verdict, control } = await exercise(page, 'most_gold');
  const right = exerciseFile('most_gold/solution.py');
  const stepped = async (/** @type {string} */ source) => {
    await text.fill(source);
    await control('check').click();
    await control('step').click();
    return place.locator('.steps .stepper-lines [aria-current]').innerText();
  };
  assert.match(await stepped(right.replace('mine[row][col] = gold', 'pass')), /mine\[row\]\[col\] = 0/);
  assert.match(await verdict.innerText(), /A mark is never undone.*was not undone when the call returned/s);
  await stepped(right.replace('return gold +', 'return 1 +'));
  assert.match(await place.locator('.steps .fault').innerText(), /dig\(/);
});

test('on a static host, Python is checked in the page, and Rust where the page has said', async (t) => {
  const { settings, playground } = await services();
  const page = await open(t, 'en/diagonals.html?code=python', { site: await host(t, settings) });
  page.setDefaultTimeout(PATIENCE);
  const { place, desk, text, status, verdict, control, choose } = await exercise(page, 'is_safe');
  await text.fill(COLUMNS_ONLY);
  await control('check').click();
  await verdict.getByRole('img').waitFor();
  await control('step').click();
  await place.locator('.steps').waitFor();
  await text.fill(RIGHT);
  await control('check').click();
  await control('passed').waitFor();

  await choose('rust');
  await text.fill(exerciseFile('is_safe/solution.rs'));
  await desk.getByText(/will be sent to the Rust playground/).waitFor();
  assert.equal(playground.requests.length, 0);
  playground.troubles.push({ status: 429, body: '' });
  await control('check').click();
  await status.getByText(/Too many requests/).waitFor();
  assert.deepEqual([await verdict.count(), await control('passed').isVisible()], [0, false]);
  assert.match(takeComplaints(page).join(), /429/);
  await control('check').click();
  await control('passed').waitFor();
});

test('a late reply lands on neither newer code nor another language, nor after Stop', async (t) => {
  const page = await open(t, 'zh/diagonals.html?code=python', { site: await served() });
  page.setDefaultTimeout(PATIENCE);
  const { place, desk, text, status, control, choose } = await exercise(page, 'is_safe');
  await page.evaluate("Queens.part('verdict').then(() => {})");
  const release = await holdAnswers(page);
  const letGo = () => release.evaluate((/** @type {any} */ next) => next());
  for (const interrupt of [() => text.press('x'), () => choose('rust'), () => control('stop').click()]) {
    await text.fill(RIGHT);
    await control('check').click();
    assert.equal(await desk.locator('progress').getAttribute('value'), '0.5');
    await interrupt();
    await letGo();
    await choose('python');
    assert.equal(await place.locator('.verdict, progress:visible, .practice-passed:visible').count(), 0);
  }
  assert.equal(await status.innerText(), '已停止。');
  await control('check').click();
  await letGo();
  await control('passed').waitFor();
});

test('from a disk there is no Check, and drafts outlast a reload, an edition and starting again', async (t) => {
  const page = await open(t, 'en/diagonals.html?code=python');
  const { desk, text, control, choose } = await exercise(page, 'is_safe');
  assert.match(await desk.locator('.practice-where.absent').innerText(), /cargo book serve/);
  assert.equal(await control('check').isVisible(), false);
  assert.equal(await text.inputValue(), exerciseFile('is_safe/starter.py'));

  await text.fill('# 第一稿');
  await choose('cpp');
  assert.equal(await text.inputValue(), exerciseFile('is_safe/starter.cpp'));
  await text.fill('// C++');
  await page.reload();
  await exercise(page, 'is_safe');
  assert.equal(await text.inputValue(), '// C++');
  await page.locator('#language').click();
  await page.waitForURL(/zh\//);
  await exercise(page, 'is_safe');
  await choose('python');
  assert.equal(await text.inputValue(), '# 第一稿');

  await control('again').click();
  assert.equal(await text.inputValue(), exerciseFile('is_safe/starter.py'));
  await text.fill('# 第二稿');
  await page.reload();
  await exercise(page, 'is_safe');
  for (const draft of ['# 第一稿', '# 第二稿']) {
    await control('earlier').click();
    assert.equal(await text.inputValue(), draft);
  }

  await page.emulateMedia({ media: 'print' });
  const onPaper = await page.locator('.practice[data-exercise=is_safe]').innerText();
  assert.ok(onPaper.includes('def is_safe(columns, row):') && !onPaper.includes('稿'), onPaper);
});

test('a second tab follows the first, and neither loses what was written in it', async (t) => {
  const page = await open(t, 'en/diagonals.html?code=python', { site: await served() });
  const other = await page.context().newPage();
  await other.goto(page.url());
  const [first, second] = [await exercise(page, 'is_safe'), await exercise(other, 'is_safe')];
  await first.text.fill('# one');
  await second.desk.locator('.editor-lines', { hasText: '# one' }).waitFor();
  await second.text.fill('# two');
  await first.status.getByText('Another tab').waitFor();
  assert.equal(await first.text.inputValue(), '# two');
  await first.control('earlier').click();
  assert.equal(await first.text.inputValue(), '# one');

  // A page hears nothing of its own writes, so this is a change whose news has not come yet.
  await second.desk.locator('.editor-lines', { hasText: '# one' }).waitFor();
  await other.close();
  await page.evaluate(() => localStorage.setItem('queens-work/draft/is_safe.py', '{"version": 1, "value": "# three"}'));
  await first.text.fill('# four');
  await first.control('earlier').click();
  assert.equal(await first.text.inputValue(), '# three');
});

test('typing in two tabs by turns puts nothing aside, and no earlier draft is ever dropped', async (t) => {
  const page = await open(t, 'en/diagonals.html?code=python');
  const other = await page.context().newPage();
  await other.goto(page.url());
  const tabs = [await exercise(page, 'is_safe'), await exercise(other, 'is_safe')];
  const key = 'queens-work/earlier/is_safe.py';
  const earlier = Array.from({ length: 12 }, (_, at) => `# draft ${at}`);
  await page.evaluate(([key, value]) => localStorage.setItem(String(key), JSON.stringify({ version: 1, value })), [key, earlier]);
  for (let turn = 1; turn <= 4; turn += 1) {
    await tabs[turn % 2].text.fill(`# ${'a'.repeat(turn)}!`);
    await tabs[1 - (turn % 2)].desk.locator('.editor-lines', { hasText: `${'a'.repeat(turn)}!` }).waitFor();
  }
  await tabs[0].control('again').click();
  assert.deepEqual(await page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? '').value, key), ['# aaaa!', ...earlier]);
});

test('"Passed" is said only of the code in the editor, and the code that passed can be brought back', async (t) => {
  const page = await open(t, 'en/diagonals.html?code=python', { site: await served() });
  const { text, control, verdict } = await exercise(page, 'is_safe');
  const [passing, later] = ['True', 'False'].map((answer) => `def is_safe(columns, row):\n    return ${answer}\n`);
  // As if it had passed an older release's cases.
  await page.evaluate(async (source) => (await /** @type {any} */ (window).Queens.part('work')).pass('is_safe', 'python', source), passing);
  await text.fill(later);
  const shown = async () => [await text.inputValue(), await control('passed').isVisible(), await control('passing').isVisible()];
  assert.deepEqual(await shown(), [later, false, true]);
  await control('passing').click();
  assert.deepEqual(await shown(), [passing, true, false]);
  await control('check').click();
  await verdict.waitFor();
  assert.deepEqual(await shown(), [passing, false, false]);
  await control('earlier').click();
  assert.deepEqual(await shown(), [later, false, true]);
});
