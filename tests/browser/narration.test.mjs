// What the stepper says and draws of any program, and where pointing leads.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { STEPPED, writePage } from '../../book/offline/step.mjs';
import { SITE_URL, audit, useBrowser } from './harness.mjs';
import { useServed } from './served.mjs';
import { SMALL_PHONE, Stepper } from './widget.mjs';

const open = useBrowser();
const served = useServed();

/** @type {Record<string, string>} */
const written = {};

/** `orders.py`, for so many items. @param {import('node:test').TestContext} t @param {string} input @param {import('playwright-core').BrowserContextOptions} [options] */
async function ordering(t, input, options) {
  const site = (written[input] ??= pathToFileURL(path.join(STEPPED, writePage('tests/browser/programs/orders.py', { input }))).href);
  return new Stepper(await open(t, site, { site, ...options }), 'main .widget-live');
}

/** The sentence and the running line of every step. @param {Stepper} stepper */
const storyOf = ({ root }) => root.evaluate((live) => {
  const slider = /** @type {HTMLInputElement} */ (live.querySelector('[type="range"]'));
  return Array.from({ length: Number(slider.max) + 1 }, (_, at) => {
    Object.assign(slider, { value: at }).dispatchEvent(new Event('input'));
    const line = live.querySelector('.stepper-lines [aria-current]');
    return { told: live.querySelector('.widget-caption')?.textContent ?? '', line: Number(line?.getAttribute('data-line')), code: line?.textContent ?? '' };
  });
});

test('a run opens in its recursion, and each step says what was tested or done', async (t) => {
  const stepper = await ordering(t, '3');
  assert.equal(await stepper.caption(), 'len(path) == n is false: path is [], n is 3.');
  assert.deepEqual(await stepper.texts('[aria-current] .hljs-keyword'), ['if']);
  const told = (await storyOf(stepper)).map((step) => step.told);
  for (const sentence of [
    /^Line 8 defines extend/,
    /^item in path is true: item is 0, path is \[0\]\.$/,
    /^Line 14 runs continue\.$/,
    /^Call 3 begins: extend\(\)\. Now path is \[0, 1\]\.$/,
    /^The loop at line 12 has run out\. Call 3 of extend .*Over the whole call: it prints \[0, 1, 2\]\.$/,
  ]) assert.ok(told.some((it) => sentence.test(it)), String(sentence));
  assert.deepEqual(await stepper.texts('.stepper-printed .errors'), ['Standard errordone']);
  assert.deepEqual((await stepper.texts('.stepper-tree text.mono')).filter((tag) => tag.startsWith('[1')), ['[1,0,2]', '[1,0]', '[1,2,0]', '[1,2]', '[1]']);
  assert.equal((await stepper.counts()).repeats, undefined, 'calls that differ in their path are no repeats');
});

test('Predict has one right guess at each step, and nothing in sight tells it', async (t) => {
  const stepper = await ordering(t, '2');
  await stepper.root.getByLabel('Predict').check();
  assert.doesNotMatch((await storyOf(stepper)).map(({ told }) => told).join(), /makes a call/);
  assert.deepEqual([...new Set(await stepper.rightGuesses())], [1]);
  await stepper.press('Restart');
  await stepper.root.locator('.stepper-lines li').nth(15).click();
  const [root, ...others] = await stepper.root.locator('.stepper-tree .hit').all();
  assert.deepEqual([await root.getAttribute('aria-label'), others.length], ['Call 1: extend() []', 0]);

  const tour = await Stepper.on(await open(t, 'en/backtracking.html#step=plain-4-3'));
  assert.match(await tour.caption(), /makes a call/);
  await tour.root.getByLabel('Predict').check();
  assert.equal(await tour.caption(), 'No queen above attacks (0, 0).');
});

test('a line, a variable and printed text lead to their steps, by mouse and by keys', async (t) => {
  const stepper = await ordering(t, '3');
  await stepper.root.getByText('print(path)').click();
  assert.equal(await stepper.caption(), 'Line 10: it prints [0, 1, 2].');
  await stepper.type('Enter');
  assert.equal(await stepper.caption(), 'Line 10: it prints [0, 2, 1].');
  await stepper.root.locator('.stepper-variables').getByText('path').click();
  assert.equal(await stepper.caption(), 'Line 15: path gains 1.');
  await stepper.root.locator('.stepper-frames').focus();
  await stepper.type('ArrowDown Enter');
  assert.equal(await stepper.caption(), 'Line 12: item becomes 0.');

  await stepper.root.getByRole('slider').press('End');
  await stepper.root.locator('.stepper-printed').focus();
  await stepper.type('ArrowUp ArrowUp Enter');
  assert.equal(await stepper.caption(), 'Line 10: it prints [2, 0, 1].');
  const at = await stepper.position();
  await stepper.type('ArrowLeft ArrowLeft');
  assert.equal(await stepper.position(), at - 2, 'the keys go on working when the piece has gone');
  await stepper.root.getByText('n = int(input())').click();
  assert.match(await stepper.caption(), /^This line does not run again.* n becomes 3/);
  await audit(stepper.page);
});

test('a large tree is zoomed and panned without holding the page, and saved whole', async (t) => {
  const stepper = await ordering(t, '4', { viewport: SMALL_PHONE, hasTouch: true });
  const { page, root } = stepper;
  assert.deepEqual(await stepper.outOfSight(30), []);
  const tree = root.locator('.stepper-tree > svg');
  const look = () => tree.evaluate((svg) => svg.outerHTML);
  const [following, at] = [await look(), await stepper.position()];
  /** Whether the browser may go on to scroll. @param {{ deltaY: number, ctrlKey?: boolean }} turn */
  const scrolls = (turn) => tree.evaluate((svg, init) => svg.dispatchEvent(new WheelEvent('wheel', { cancelable: true, ...init })), turn);
  assert.deepEqual([await scrolls({ deltaY: 90 }), await look()], [true, following]);
  assert.equal(await scrolls({ deltaY: 90, ctrlKey: true }), false);

  await tree.scrollIntoViewIfNeeded();
  const { x, y } = /** @type {{ x: number, y: number }} */ (await tree.boundingBox());
  const touch = await page.context().newCDPSession(page);
  const pinch = async () => {
    for (const [type, apart] of /** @type {const} */ ([['touchStart', 20], ['touchMove', 30], ['touchMove', 45], ['touchEnd', 0]])) {
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: apart ? [-1, 1].map((way) => ({ x: x + 150 + way * apart, y: y + 40 })) : [] });
    }
  };
  const drag = () => tree.dragTo(tree, { sourcePosition: { x: 250, y: 60 }, targetPosition: { x: 50, y: 60 } });
  for (const act of [pinch, drag, () => tree.press('-'), () => tree.press('Shift+ArrowRight')]) {
    const before = await look();
    await act();
    assert.notEqual(await look(), before, String(act));
  }
  assert.equal(await stepper.position(), at);
  await tree.press('0');
  assert.equal(await look(), following);

  const [download] = await Promise.all([page.waitForEvent('download'), root.getByTitle('Save the tree').click()]);
  const tags = await page.evaluate((text) => [...new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('svg > text')].map((tag) => tag.textContent), readFileSync(await download.path(), 'utf8'));
  assert.deepEqual([download.suggestedFilename(), new Set(tags).size, tags.at(-1)], ['orders-calls.svg', 1 + 4 + 12 + 24 + 24, '[3,2,1,0]']);
});

test('a chapter’s condition is quoted in the reader’s language, and its outcome is where the run goes', async (t) => {
  const page = await open(t, 'en/glossary.html');
  for (const [code, chapter, name] of [['python', 'halving', 'search'], ['java', 'grid', 'escape'], ['cpp', 'combinations', 'pay']]) {
    await page.goto(`${SITE_URL}en/${chapter}.html?alone&code=${code}#step=${name}-0`);
    const story = await storyOf(await Stepper.on(page));
    const tests = story.flatMap(({ told, ...step }, at) => {
      const [, condition, truth] = /^([^:]*) is (true|false)[.:]/.exec(told.replace(/^The value .*?\. /, '')) ?? [];
      return truth ? [{ ...step, condition, held: truth === 'true', next: story[at + 1].line }] : [];
    });
    assert.equal(new Set(tests.map(({ held }) => held)).size, 2, name);
    for (const { code: text, line, condition, held, next } of tests) {
      assert.ok(text.includes(condition), `${condition} in ${text}`);
      assert.equal(next === line + 1, held, text);
    }
  }
});

test('on a phone, a chapter’s view, running line and buttons are in sight together', async (t) => {
  const page = await open(t, 'en/design.html#step=build-30', { viewport: SMALL_PHONE, hasTouch: true });
  const stepper = new Stepper(page, '[data-example="build"].is-live .widget-live');
  await stepper.root.waitFor();
  await page.evaluate(() => document.fonts.ready);
  for (const isAsking of [false, true]) {
    await stepper.root.getByLabel('Predict').setChecked(isAsking);
    await stepper.root.evaluate((root) => root.scrollIntoView({ behavior: 'instant' }));
    assert.deepEqual(await stepper.outOfSight(15), []);
  }
});

test('a stepper has an address that shows it alone', async (t) => {
  const page = await open(t, 'en/divide.html#step=merge_sort-7');
  const address = await page.locator('[data-example="merge_sort"]').getByTitle('Open this stepper alone').getAttribute('href');
  await page.goto(address ?? '');
  const stepper = await Stepper.on(page);
  assert.equal(await stepper.position(), 7);
  assert.equal(await page.locator(':is(h1, h2, nav, .bar, .code):visible').count(), 0);
  await stepper.type('PageDown');
  await page.reload();
  assert.equal(await stepper.position(), 8);
  assert.deepEqual(await stepper.outOfSight(), []);
  await audit(page);
});

test('the lab’s stepper keeps its place, and alone it runs nothing until it is asked to', async (t) => {
  const fields = { code: 'python', source: readFileSync(new URL('programs/orders.py', import.meta.url), 'utf8'), input: '3' };
  const page = await open(t, `en/lab.html#program=${Buffer.from(JSON.stringify(fields)).toString('base64url')}`, { site: await served() });
  const stepper = new Stepper(page, '.steps .widget-live');
  const step = page.locator('.lab-form').getByRole('button', { name: 'Step', exact: true });
  await step.click();
  await stepper.press('Next leaf');
  const at = await stepper.position();
  await page.locator('#language').dispatchEvent('click');
  await page.waitForURL(/\/zh\//);
  assert.equal(await stepper.position(), at);
  await page.goBack();
  assert.equal(await stepper.position(), at);

  const address = await stepper.root.getByTitle('Open this stepper alone').getAttribute('href');
  await page.getByRole('button', { name: 'Close' }).click();
  for (const load of [() => page.reload(), () => page.goto(address ?? '')]) {
    await load();
    await step.waitFor();
    assert.equal(await page.locator('.steps, [data-outcome="running"]').count(), 0);
  }
  await step.click();
  assert.equal(await stepper.position(), at);
  assert.equal(await page.locator(':is(h1, .bar, .lab-form):visible').count(), 0);
});
