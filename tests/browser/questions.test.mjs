// Questions and prediction exercises take an answer, from `file://`.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Field } from './field.mjs';
import { LANGUAGES, PHONE, SITE, audit, useBrowser } from './harness.mjs';

const open = useBrowser();

for (const lang of LANGUAGES) {
  test(`${lang}: every field accepts its right answer, and has its own reply to each listed wrong one`, async (t) => {
    const page = await open(t, `${lang}/sources.html`);
    const book = readFileSync(path.join(SITE, lang, 'print.html'), 'utf8');
    const { count, faults } = await page.evaluate(async (html) => {
      const { Queens } = /** @type {any} */ (window);
      const work = await Queens.part('work');
      const faults = [];
      // They are taken out of the whole book, which would be slow to lay out.
      const fields = [.../** @type {NodeListOf<HTMLElement>} */ (new DOMParser().parseFromString(html, 'text/html').querySelectorAll('.ask'))];
      await (await Queens.part('ask')).open(fields);
      for (const field of fields) {
        const give = (/** @type {string} */ given) => work.receive(`answer/${field.dataset.name}`, { given, checked: true });
        for (const reply of /** @type {NodeListOf<HTMLElement>} */ (field.querySelectorAll('[data-keys]'))) {
          const key = reply.dataset.keys?.split('|').pop()?.replace('with ', '') ?? '';
          if (key === 'other') continue;
          give(key);
          const said = field.querySelector('[role=status]')?.textContent ?? '';
          if (field.dataset.verdict !== 'wrong' || !said.includes(reply.textContent?.trim() ?? '')) faults.push(`${field.dataset.name}: ${key}`);
        }
        give(JSON.parse(field.dataset.field ?? '').right);
        if (field.dataset.verdict !== 'right') faults.push(field.dataset.name);
      }
      return { count: fields.length, faults };
    }, book);
    assert.deepEqual(faults, []);
    assert.ok(count >= book.split('class="predict"').length);
  });
}

test('a number is read however it is typed, and what is no number gets no verdict', async (t) => {
  const page = await open(t, 'en/parallel.html');
  const field = await Field.on(page, 'parallel/five-jobs/0');
  for (const typed of ['2.5', '\u3000２．５ ', '2。50', '+02.5']) assert.equal(await field.type(typed), 'Right.', typed);
  assert.equal(await page.locator('.predict details[open]').count(), 1);
  assert.match(await field.type('４'), /^Not quite\. That needs every thread/);
  for (const typed of ['1,250', '1 250', '１，２５０']) {
    assert.match(await field.type(typed), /^Not quite\. Work it through/);
    assert.equal(await field.box.inputValue(), '1250');
  }
  for (const typed of ['', '2,5', '2 5', 'two', '<b>2</b>']) assert.match(await field.type(typed), /^Type one number/, typed);
});

test('a wrong choice is explained, and the answer stays folded', async (t) => {
  const page = await open(t, 'zh/diagonals.html?code=python', { viewport: PHONE, colorScheme: 'dark' });
  const field = await Field.on(page, 'diagonals/first-row/0');
  assert.equal(await field.check(), '请先选一个答案。');
  await field.root.getByRole('radio', { name: 'False' }).check();
  assert.match(await field.check(), /^还不对。 这几个 2/);
  assert.equal(await page.locator('.predict details[open]').count(), 0);
  await audit(page, undefined, '.predict');
  await field.root.getByRole('radio', { name: 'True' }).check();
  assert.equal(await field.status.innerText(), '', 'a verdict is about the answer that was checked');
  assert.equal(await field.check(), '答对了。');
});

test('squares are large enough on a phone, can be chosen by keyboard, and move no text when they come', async (t) => {
  const page = await open(t, 'en/four_queens.html', { viewport: PHONE });
  const height = () => page.locator('.predict').first().evaluate((question) => question.clientHeight);
  await page.evaluate(() => document.fonts.ready);
  const before = await height();
  const field = await Field.on(page, 'four_queens/next-try/0');
  assert.equal(await height(), before);
  const corner = field.root.locator('[data-square="0,0"]');
  assert.ok(((await corner.boundingBox())?.width ?? 0) > 36);
  await corner.focus();
  const keys = async (/** @type {string[]} */ ...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await keys('ArrowRight', 'Space', 'Tab', 'Enter');
  assert.match(await field.status.innerText(), /gives up on the first queen/);
  await keys('Shift+Tab', ...Array(4).fill('ArrowDown'), ...Array(3).fill('ArrowRight'), 'Enter', 'Tab', 'Enter');
  assert.equal(await field.status.innerText(), 'Right.');
  assert.equal(await field.root.getByRole('button', { pressed: true }).getAttribute('data-square'), '4,4');
  await audit(page, undefined, '.predict');
});

test('a prediction gets the words of its judge, and passes once all of it is right', async (t) => {
  const page = await open(t, 'en/stack_depth.html', { viewport: PHONE });
  const [six, three, tries] = [
    await Field.on(page, 'exercise/frames/depth_on_six'),
    await Field.on(page, 'exercise/frames/depth_on_three'),
    await Field.on(page, 'exercise/frames/next_three_tries'),
  ];
  assert.match(await six.type('6'), /^Not quite\. That is a frame for each queen\D*$/);
  assert.match(await six.type('60'), /^Not quite\. Find the most queens\D*$/);
  assert.equal(await six.type('7'), 'Right.');
  assert.equal(await three.type('3'), 'Right.');
  assert.match(await tries.press('2,1 2,2 3,3'), /^Not quite/, 'the order counts');
  const passed = page.locator('.prediction .ask-passed');
  assert.equal(await passed.innerText(), '');
  assert.equal(await tries.press('2,1 2,2 2,1 2,2'), 'Right.');
  assert.match(await passed.innerText(), /^Passed\./);
  await page.locator('#contents [aria-current] [aria-label^="Exercises passed: 1 of"]').waitFor({ state: 'attached' });
  await audit(page, undefined, '.prediction');
  await six.type('6');
  assert.match(await passed.innerText(), /^You have passed this before\./);
});

test('a square that is attacked, a square that is missed, and a board out of its turn are told apart', async (t) => {
  const page = await open(t, 'en/rules.html');
  const first = await Field.on(page, 'exercise/safe_squares/first');
  assert.match(await first.press('1,2'), /are safe, but there are more/);
  assert.match(await first.press('3,3 2,0'), /\(2, 0\) is not safe.* along column 0/);
  assert.equal(await first.root.locator('.attack').count(), 1);
  await page.goto(page.url().replace('rules', 'four_queens'));
  const board = await Field.on(page, 'exercise/next_board/next_board');
  assert.match(await board.press('1,2 0,0'), /earlier than the moment/);
  assert.match(await board.press('2,2'), /never makes the board/);
  assert.match(await board.press('2,2 1,2 1,3'), /only later/);
});

test('without scripts and on paper a question has its choices and its answer, and search has no reply', async (t) => {
  const [choice, reply] = ['The recursive call', 'That line runs only for a safe square'];
  const plain = await open(t, 'en/backtracking.html', { javaScriptEnabled: false });
  const question = plain.locator('.predict').first();
  await question.locator('summary').click();
  const shown = await question.innerText();
  assert.ok(shown.includes(choice) && shown.includes('None does.') && !shown.includes(reply), shown);

  const page = await open(t, 'en/backtracking.html');
  const field = await Field.on(page, 'backtracking/dead-end/0');
  await field.root.getByLabel(choice).check();
  assert.ok((await field.check()).includes(reply));
  await page.emulateMedia({ media: 'print' });
  const printed = await field.root.innerText();
  assert.ok(printed.includes(choice) && !printed.includes(reply) && !printed.includes('Check'), printed);
  const index = await page.evaluate(async () => JSON.stringify(await /** @type {any} */ (window).Queens.load('search')));
  assert.ok(index.includes('the whole row is a dead end') && !index.includes(reply) && !index.includes('No line at all'));
});
