// The page of endless questions.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { spells } from '../../book/theme/parts/drill/typed.js';
import { assertFits, audit, useBrowser } from './harness.mjs';
import { SMALL_PHONE } from './widget.mjs';

/** @typedef {import('./harness.mjs').Page} Page */

const open = useBrowser();

/** @type {(page: Page, name: string) => Promise<string>} */
const textOf = (page, name) => page.locator(`.drill-card ${name}`).innerText();

/** @param {Page} page */
const posedOn = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('queens-drill') ?? '').posed);

/** @type {(page: Page, posed: object) => Promise<void>} */
async function putOn(page, posed) {
  await page.locator('.drill.is-live').waitFor();
  await page.evaluate((posed) => {
    localStorage.setItem('queens-drill', JSON.stringify({ ...JSON.parse(localStorage.getItem('queens-drill') ?? ''), posed }));
  }, posed);
  await page.reload();
}

test('an answer may be typed in any reasonable way, and what is unclear gets no verdict', () => {
  /** @type {[Wire.Asked, string, boolean | string, ...string[]][]} */
  const cases = [
    ['prints', '3 2 1', true, '321', ' 3，2、1。', '３　２　１', '3->2->1', '3-2-1', '[3, 2, 1]', '3\\n2\\n1'],
    ['prints', '3 2 1', false, '1 2 3', '3 2', '3 2 1 0', '-3 2 1'],
    ['prints', '1 12', true, '1,12'],
    ['prints', '1 12', 'spacing', '112', '11 2'],
    ['prints', 't a c', true, 'Tac', 't a c'],
    ['prints', '1', 'text', '', '一'],
    ['returns', '"eca"', true, 'eca', '“eca”'],
    ['returns', '-1', true, '-1', '－１', '− 1'],
    ['returns', '-1', false, '1'],
    ['returns', '1024', true, '1,024', ' 1024。'],
    ['calls', '15', 'number', '', '1 5', 'many'],
  ];
  for (const [asked, answer, verdict, ...typings] of cases) {
    for (const typed of typings) assert.equal(spells(typed, asked, answer), verdict, `${typed} for ${answer}`);
  }
});

test('a question is answered by keyboard, and outlasts a change of language, of edition and a reload', async (t) => {
  const page = await open(t, 'en/drill.html', { viewport: SMALL_PHONE });
  await putOn(page, { name: 'print_both', asked: 'prints', call: 'f(1, 4)' });
  await page.getByLabel('What does f(1, 4) print?').fill('1 2 3');
  await page.locator('.drill-card').getByRole('radio', { name: 'Python' }).click();
  assert.match(await textOf(page, 'pre'), /^def f\(a, b\):/);
  await page.locator('#language').click();
  await page.getByLabel('f(1, 4) 输出什么').press('End');
  await page.keyboard.type('，３２１');
  await page.keyboard.press('Enter');
  assert.equal(await textOf(page, '[role=status]'), '答对了。');
  assert.equal(await textOf(page, ':focus'), '下一题');
  await page.reload();
  assert.match(String(await page.locator('.drill-card svg').getAttribute('aria-label')), /^第 1 层：f\(1,4\)。 第 1 层输出 1。 第 2 层：f\(2,4\)/);
  await audit(page, undefined, '.drill');
  await page.getByRole('button', { name: '下一题' }).press('Enter');
  assert.equal(await textOf(page, '.drill-title'), '第 2 题');
  assert.equal(await page.locator('#drill-field:focus').inputValue(), '');
  assert.equal(await page.locator('.drill-card svg').count(), 0);
});

test('a missed kind comes back soon with other arguments, and the menu keeps to one kind', async (t) => {
  const page = await open(t, 'en/drill.html', { viewport: SMALL_PHONE });
  await page.getByLabel('Ask me').selectOption('calls');
  const missed = await posedOn(page);
  await page.locator('#drill-field').fill('999');
  await page.keyboard.press('Enter');
  assert.match(await textOf(page, '[role=status]'), /^Not quite\.\s*The answer is \d+\./);
  for (const name of ['Next question', 'Show me', 'Next question', 'Show me', 'Next question']) {
    await page.getByRole('button', { name }).click();
    assert.equal((await posedOn(page)).asked, 'calls');
  }
  const again = await posedOn(page);
  assert.equal(again.name, missed.name);
  assert.notEqual(again.call, missed.call);
  assert.match(await textOf(page, '.drill-title'), /^Question 4: /);
  await assertFits(page);
});

test('a question that the book no longer has gives way to another, and paper has the samples', async (t) => {
  const page = await open(t, 'en/drill.html');
  await putOn(page, { name: 'gone', asked: 'prints', call: 'f(1)' });
  assert.match(await textOf(page, 'label'), /f\(/);
  const shown = (/** @type {Page} */ page) => Promise.all(['.drill .predict', '.drill-card'].map((it) => page.locator(`${it}:visible`).count()));
  assert.deepEqual(await shown(page), [0, 1]);
  await page.emulateMedia({ media: 'print' });
  assert.deepEqual(await shown(page), [4, 0]);
  assert.deepEqual(await shown(await open(t, 'zh/drill.html', { javaScriptEnabled: false })), [4, 0]);
});
