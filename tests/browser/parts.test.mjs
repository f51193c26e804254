// A Recording that is too long for one reply of Compiler Explorer.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { audit, takeComplaints, useBrowser } from './harness.mjs';
import { host } from './host.mjs';
import { useServices } from './services/index.mjs';
import { SMALL_PHONE, Stepper } from './widget.mjs';

const open = useBrowser();
const services = useServices();

/** Its numbers do not compress, so it takes five replies. It prints 7. */
const noisy = (/** @type {string} */ seed) => `#include <stdio.h>
#include <time.h>
int main() {
    timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    unsigned long long x = ${seed};
    for (int k = 0; k < 7000; k++) {
        x = x * 6364136223846793005 + 1;
    }
    puts("7");
}`.replace(/.*\bnow\b.*;\n/g, (line) => (seed.includes('now') ? line : ''));

/** @param {import('node:test').TestContext} t @param {object} question */
async function step(t, question) {
  const { settings, takeCount } = await services();
  const page = await open(t, 'en/glossary.html', { site: await host(t, settings) });
  takeCount();
  const answer = await page.evaluate(async (question) => {
    const { recording, review, further } = await (await /** @type {any} */ (window).Queens.part('tutor')).ask({ task: 'step', ...question });
    return { steps: recording.length, cut: recording.cut, outcome: review.outcome, remark: review.remark, goesOn: Boolean(further) };
  }, question);
  return { ...answer, requests: takeCount() };
}

test('the classic solver on the chessboard comes whole, in two requests', async (t) => {
  const source = readFileSync(new URL('../../examples/java/Classic.java', import.meta.url), 'utf8').replace('n = 4', 'n = 8');
  const { steps, cut, outcome, goesOn, requests } = await step(t, { code: 'java', source });
  assert.deepEqual([cut, outcome, goesOn, requests], [false, 'right', false, 2]);
  assert.ok(steps > 200_000);
});

test('parts of two different runs are not joined, and what is missing is not held against the program', async (t) => {
  const { cut, outcome, remark, goesOn, requests } = await step(t, { code: 'cpp', source: noisy('now.tv_nsec'), meant: { kind: 'output', text: '7' } });
  assert.deepEqual([cut, outcome, goesOn, requests], [true, 'unknown', false, 2]);
  assert.match(remark, /did not come back.*did not do the same thing twice/);
});

test('on a phone, by keyboard, the reader goes on past the cut from their own step, and the fault there is found', async (t) => {
  const { settings, takeCount, explorer } = await services();
  const link = Buffer.from(JSON.stringify({ code: 'cpp', source: noisy('1'), meant: 'output', expected: '8' })).toString('base64url');
  const page = await open(t, `zh/lab.html#program=${link}`, { site: await host(t, settings), viewport: SMALL_PHONE });
  takeCount();
  await page.locator('.lab-form').getByRole('button', { name: '单步', exact: true }).click();
  const further = page.getByRole('button', { name: '取回后面的步骤' });
  await further.waitFor({ timeout: 300_000 });
  assert.deepEqual([takeCount(), await page.locator('.own-heading .fault').count()], [4, 0]);
  await audit(page, undefined, '.own-heading');
  const stepper = new Stepper(page, '.steps .widget-live');
  const slider = stepper.root.locator('[type="range"]');
  const kept = Number(await slider.getAttribute('max'));
  await slider.fill('9000');

  // A busy service loses nothing, and can be asked again.
  explorer.troubles.push({ status: 429, body: '' });
  await further.press('Enter');
  await page.locator('.own-heading .remarks').getByText('一分钟').waitFor({ timeout: 300_000 });
  assert.equal(takeComplaints(page).length, 1);
  assert.equal(await stepper.position(), 9000);

  await further.press('Enter');
  await page.locator('.own-heading .fault').waitFor({ timeout: 300_000 });
  assert.ok(Number(await slider.getAttribute('max')) > kept);
  assert.deepEqual([await stepper.position(), await further.count(), takeCount()], [9000, 0, 2]);
  assert.ok(await page.locator('.steps').evaluate((box) => box.contains(document.activeElement)));
});
