// The questions that lead to a wrong call, and the lab's "What should it do?".

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { STEPPED, writePage } from '../../book/offline/step.mjs';
import { nextOf } from '../../book/theme/widgets/stepper/walk.js';
import { assertFits, audit, ROOT, useBrowser } from './harness.mjs';
import { useServed } from './served.mjs';
import { SMALL_PHONE } from './widget.mjs';

const open = useBrowser();
const served = useServed();

const POWER = 'examples/python/wrong_power.py';
const DROPS_ITS_COUNT = `def queens(q):
    if len(q) == 5:
        return 1
    for c in range(5):
        if all(abs(c - d) not in (0, len(q) - r) for r, d in enumerate(q)):
            queens(q + [c])
    return 0
print(queens([]))
`;
const read = (/** @type {string} */ file) => readFileSync(path.join(ROOT, file), 'utf8');

test('the script asks and concludes as the finder does', () => {
  const walks = read('book/tools/finder/tests/finder/walks.jsonl').trim().split('\n');
  assert.ok(walks.length > 30);
  for (const walk of walks) {
    const { plan, answers, end } = JSON.parse(walk);
    for (const [at, [node]] of answers.entries()) assert.equal(nextOf(plan, answers.slice(0, at)), node, walk);
    assert.deepEqual(nextOf(plan, answers), end, walk);
  }
});

test('with no flag, a phone and a keyboard get to the wrong call, and doubt proves nothing', async (t) => {
  const site = pathToFileURL(path.join(STEPPED, writePage(POWER))).href;
  const page = await open(t, site, { site, viewport: SMALL_PHONE });
  const card = page.getByRole('group', { name: 'Find the wrong call' });
  const lit = () => page.locator('.stepper-lines.lights li:not(.dimmed)').evaluateAll((lines) => lines.map((it) => it.dataset.line));
  /** @param {string[]} names */
  const press = async (...names) => {
    for (const name of names) await card.getByRole('button', { name, exact: true }).press('Enter');
    return card.innerText();
  };
  assert.equal(await card.isVisible(), false);
  await page.getByRole('button', { name: 'The answer is wrong' }).press('Enter');
  assert.match(await card.innerText(), /Should power\(2, 1\) give 2\?/);
  await audit(page);

  assert.match(await press('Not sure', 'No', 'Yes'), /power\(2, 3\) is wrong.*not sure of power\(2, 1\)/s);
  assert.deepEqual(await lit(), []);
  assert.match(await press('Ask those again'), /Question 1.*power\(2, 1\) give 2\?/s);
  assert.match(await press('Not sure', 'Not sure', 'Not sure', 'No'), /power\(2, 12\) is wrong/);
  assert.match(await press('Ask about other calls'), /Question 5.*in power\(2, 12\).*power\(2, 0\) give 1\?/s);
  assert.match(await press('Yes', 'Ask those again', 'No', 'Back', 'Yes'), /Question 2.*power\(2, 3\) give 4\?/s);
  await page.reload();
  assert.match(await press('No'), /the mistake is in the call power\(2, 3\).*Every call that this one made was right/s);
  assert.deepEqual(await lit(), ['3', '5', '6', '8']);
  assert.equal(await page.evaluate(() => document.activeElement?.className), 'asked');
  await assertFits(page);
  await audit(page);
  await card.getByRole('button', { name: 'Stop asking' }).click();
  assert.deepEqual(await lit(), []);
});

test('the lab is told what a program should do, and keeps that in its draft and its link', async (t) => {
  const page = await open(t, 'en/lab.html', { site: await served() });
  const lab = page.locator('.lab').first();
  const [choice, editor] = [lab.getByLabel('What should it do?'), lab.locator('.source-editor textarea')];
  const press = (/** @type {string} */ name) => lab.locator('.lab-form').getByRole('button', { name, exact: true }).click();
  await lab.getByLabel('Language').selectOption('python');
  await press('New');
  await editor.fill(read(POWER));
  await choice.selectOption('program');
  await press('Step');
  assert.match(await lab.locator('.lab-notice').innerText(), /Paste the right program/);
  await lab.getByLabel('A right program').fill(read(POWER).replace('half * base', 'half * half * base'));
  await press('Step');
  assert.match(await lab.locator('.fault').innerText(), /power\(2, 3\)/);

  await choice.selectOption('wrong');
  await press('Step');
  await lab.getByText('Should power(2, 1) give 2?').waitFor();
  assert.equal(await page.evaluate(() => document.activeElement?.className), 'asked');
  await lab.getByRole('button', { name: 'Yes', exact: true }).click();
  await page.reload();
  await lab.getByText('Should power(2, 3) give 4?').waitFor();
  await press('Step');
  await lab.getByText('Should power(2, 1) give 2?').waitFor();
  await choice.selectOption('output');
  await lab.getByLabel('The right answer').fill('4096');
  await page.reload();
  assert.equal(await lab.getByLabel('The right answer').inputValue(), '4096');
  assert.match(await lab.getByLabel('A right program').inputValue(), /half \* half \* base/);
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => void (document.title = text)));
  await press('Copy a link');
  const link = await page.title();
  await press('New');
  assert.equal(await choice.inputValue(), '');
  await page.goto(link);
  await lab.getByText('came in a link').waitFor();
  // What was out of sight stays out of the link.
  assert.deepEqual([await choice.inputValue(), await lab.getByLabel('A right program').inputValue()], ['output', '']);
  await press('Step');
  assert.match(await lab.locator('.fault').innerText(), /4096/);

  await press('New');
  await editor.fill(DROPS_ITS_COUNT);
  await press('Step');
  const isQueens = lab.getByRole('button', { name: 'Is it N-queens?' });
  await isQueens.waitFor();
  assert.equal(await lab.locator('.fault, .suspicion').count(), 0);
  await isQueens.click();
  assert.match(await lab.locator('.fault').innerText(), /5×5/);
  assert.deepEqual([await choice.inputValue(), await lab.getByLabel('Size of the board').inputValue()], ['queens', '5']);
  assert.match(await lab.locator('.suspicion a').first().getAttribute('href') ?? '', /^\w+\.html#/);
  await audit(page);
});
