// The page that `queens step` writes. The programs are in Rust, since every machine here has that.

import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { STEPPED, writePage } from '../../book/offline/step.mjs';
import { audit, useBrowser } from './harness.mjs';
import { SMALL_PHONE, Stepper } from './widget.mjs';

const open = useBrowser();

/**
 * @param {import('node:test').TestContext} t
 * @param {string} program
 * @param {string} input
 * @param {import('playwright-core').BrowserContextOptions & { lang?: string }} options
 */
async function stepping(t, program, input, { lang, ...options } = {}) {
  const name = writePage(`tests/browser/programs/${program}.rs`, { lang, input });
  // The page itself is the whole site: it may ask for nothing else.
  const site = pathToFileURL(path.join(STEPPED, name)).href;
  return new Stepper(await open(t, site, { site, ...options }), 'main .widget-live');
}

test('a result travels up the tree, and every control works without a board', async (t) => {
  const stepper = await stepping(t, 'fibonacci', '4');
  const frames = () => stepper.texts('.stepper-frames .who');
  await stepper.press('Next leaf');
  assert.match(await stepper.caption(), /^Call 4 begins: fib\(1\)/);
  assert.deepEqual(await frames(), ['main waits', 'fib call 1 waits', 'fib call 2 waits', 'fib call 3 waits', 'fib call 4 runs']);
  await stepper.press('Step', 'Step');
  assert.equal(await stepper.line(), 'return n as u64;');
  assert.match(await stepper.caption(), /^Call 4 of fib returns 1\./);
  const result = () => stepper.root.locator('.result.solid').evaluate((pill) => Number(/, ([\d.]+)px/.exec(pill.style.transform)?.[1]));
  const setOut = await result();
  await stepper.type('ArrowRight');
  assert.match(await stepper.caption(), /value 1 comes back to call 3 of fib, on line 5/);
  assert.ok((await result()) < setOut);
  await stepper.press('Step out', 'Step out');
  assert.match(await stepper.caption(), /value 2 comes back to call 1/);
  await stepper.press('Step over');
  assert.match(await stepper.caption(), /value 1 comes back to call 1/);
  await stepper.root.getByLabel('Call 7: fib(2)').click();
  assert.equal((await stepper.texts('.runs .values')).join(), 'n=2');
  await audit(stepper.page);

  await stepper.press('Restart');
  const forward = await stepper.walk('Step');
  assert.deepEqual(await stepper.counts(), { calls: '9', repeats: '4', depth: '0', deepest: '4' });
  assert.deepEqual(await stepper.texts('.stepper-printed'), ['fib(4) = 3']);
  assert.deepEqual((await stepper.walk('Back')).reverse(), forward);
  await stepper.root.getByLabel('Predict').check();
  assert.deepEqual([...new Set(await stepper.rightGuesses())], [1]);
});

test('a wrong solver opens at its fault, and a helper is one step until it is entered', async (t) => {
  const stepper = await stepping(t, 'queens', '4 blind', { colorScheme: 'dark' });
  const { page } = stepper;
  assert.match(await page.locator('.fault').innerText(), /\(1, 1\).*\(0, 0\)/s);
  assert.equal(await stepper.root.locator('.stepper-board .attack').count(), 1);
  assert.equal(await stepper.line(), 'if is_safe(columns, row, col, mode) {');
  assert.match(await stepper.caption(), /is_safe\(.*, 1, 1, "blind"\) gives true/);
  const fault = await stepper.position();
  await audit(page);

  await stepper.press('Step into');
  assert.equal((await stepper.texts('.runs .who')).join(), 'is_safe runs');
  await stepper.press('Step');
  assert.match(await stepper.line(), /^for above/);
  await stepper.press('Step out');
  assert.equal(await stepper.position(), fault);
  await stepper.press('Step');
  assert.match(await stepper.caption(), /columns\[1\] becomes 1\./);
  assert.deepEqual(await stepper.texts('.stepper-variables mark'), ['1']);
  assert.doesNotMatch((await stepper.texts('.runs .values')).join(), /columns/);

  await page.waitForURL(/#step=\d+$/);
  await stepper.press('Restart');
  assert.doesNotMatch((await stepper.walk('Step')).join(), /is_safe<\/code> runs|\{[a-z]+\}|undefined|NaN/);
  await page.locator('.fault').getByRole('button', { name: 'Go to this step' }).click();
  assert.equal(await stepper.position(), fault);
  await page.goto(`${page.url().split('#')[0]}#step=99999`);
  await stepper.root.getByText('The link names no step').waitFor();
});

test('a whole 8×8 search is one small page, here in Chinese and on a phone', async (t) => {
  const stepper = await stepping(t, 'queens', '8 right', { lang: 'zh', viewport: SMALL_PHONE });
  const { size } = statSync(new URL(stepper.page.url()));
  assert.ok(size < 3_000_000, `${size} bytes`);
  assert.equal(await stepper.page.locator('html[lang="zh-CN"] .fault').count(), 0);
  await stepper.press('下一个解');
  assert.deepEqual([(await stepper.counts()).tries, await stepper.root.locator('.stepper-board .queen.safe').count()], ['876', 8]);
  await stepper.root.evaluate((root) => root.scrollIntoView());
  assert.deepEqual(await stepper.outOfSight(), []);
  await audit(stepper.page);
  await stepper.root.getByRole('slider').press('End');
  assert.deepEqual(await stepper.counts(), { calls: '2,057', tries: '15,720', solutions: '92', depth: '0', deepest: '9' });
});

test('a crash and an endless recursion show the frames that led to them', async (t) => {
  const crash = await stepping(t, 'queens', '4 crash');
  assert.match(await crash.caption(), /crashes here, on line 4: .*index out of bounds/);
  assert.equal(await crash.line(), 'let other = columns[above];');
  assert.match((await crash.texts('.runs .values')).join(), /above=4/);

  const deep = await stepping(t, 'queens', '4 deep');
  assert.match(await deep.page.locator('.fault').innerText(), /again, with nothing changed|already waiting/);
  assert.ok((await deep.texts('.stepper-frames .who')).length < 8);
  await deep.root.getByRole('slider').press('End');
  assert.match(await deep.caption(), /until the stack overflows/);
  assert.match((await deep.texts('.stepper-frames .unused')).join(), /^[\d,]+ more frames$/);
  assert.ok((await deep.root.locator('.hit').count()) < 20);
});

test('a recording that is cut says so', async (t) => {
  const stepper = await stepping(t, 'fibonacci', '27');
  assert.match(await stepper.page.locator('header').innerText(), /too long to keep whole/);
  await stepper.root.getByRole('slider').press('End');
  assert.match(await stepper.caption(), /^The recording ends here/);
  assert.deepEqual(await stepper.texts('.stepper-printed'), ['fib(27) = 196418']);
});

test('the program’s text and values stay text', async (t) => {
  const stepper = await stepping(t, 'markup', '');
  const text = '</script><!--<b>`{line}`';
  assert.match(await stepper.page.title(), /^markup\.rs/);
  assert.match((await stepper.texts('.stepper-lines li'))[0], /^\/\/ <\/script><script>.*<!-- \{\{data\}\} \{line\}$/);
  await stepper.press('Next leaf', 'Step', 'Step');
  assert.equal(await stepper.caption(), `Call 2 of echo returns "${text}".`);
  await stepper.walk('Step');
  assert.deepEqual(await stepper.texts('.stepper-printed'), [text]);
});
