// Another input for a chapter's stepper.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from './harness.mjs';
import { useServed } from './served.mjs';
import { SMALL_PHONE, Widget } from './widget.mjs';

const open = useBrowser();
const served = useServed();

/** @type {(page: import('playwright-core').Page, name: string) => Widget} */
const stepperOf = (page, name) => new Widget(page, `[data-example="${name}"].is-live .widget-live`);

/** What it says at its last step. @param {Widget} stepper */
async function ending({ root }) {
  await root.locator('input[type="range"]').press('End');
  return root.locator('.widget-caption').innerText();
}

test('a listed input needs no tutor, and outlasts a reload and a link', async (t) => {
  const page = await open(t, 'en/calls.html', { viewport: SMALL_PHONE });
  const stepper = stepperOf(page, 'ways');
  assert.match(await ending(stepper), /ways\(4\) has returned 24/);
  await stepper.root.getByLabel('Input').selectOption('n = 3');
  assert.match(await ending(stepper), /ways\(3\) has returned 6/);
  await page.waitForURL(/#step=ways-\d+&input=3$/);
  await page.reload();
  assert.match(await stepper.root.locator('.widget-caption').innerText(), /ways\(3\) has returned 6/);
  const linked = await open(t, page.url().replace('/en/', '/zh/'));
  assert.match(await stepperOf(linked, 'ways').root.locator('.widget-caption').innerText(), /ways\(3\) 返回了 6/);
});

test('a typed input is recorded in place, and a bad or endless one is explained', async (t) => {
  const site = await served();
  const page = await open(t, 'en/halving.html#step=search-3&input=1%209%3B9', { site });
  const stepper = stepperOf(page, 'search');
  const form = page.locator('[data-example="search"] .input-form');
  await form.getByText('came in a link').waitFor();
  const type = async (/** @type {string} */ items) => {
    await form.getByLabel('items').fill(items);
    await form.getByLabel('items').press('Enter');
  };
  await type('[1, x]');
  await form.getByText('items should be 1 to 16 whole numbers').waitFor();
  await type('１，４，９');
  await page.waitForFunction(() => document.querySelector('[data-example="search"] .input-form input')?.closest('label')?.querySelector('input')?.value === '[1, 4, 9]');
  assert.match(await ending(stepper), /search\(.*, 9, 0, 3\) has returned true/);
  await page.reload();
  assert.match(await ending(stepper), /search\(.*, 9, 0, 3\) has returned true/);

  await page.goto(new URL('combinations.html#step=pay-0&input=0%3B5', page.url()).href);
  await page.getByRole('button', { name: 'Step through it' }).click();
  await page.getByText('too long to step through, or never ends').waitFor();
});
