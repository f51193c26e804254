// The stepper of a chapter's own example, and its views.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { LAPTOP, SITE, assertFits, pagesOf, useBrowser } from './harness.mjs';
import { SMALL_PHONE, Widget } from './widget.mjs';

const open = useBrowser();

/** @type {(page: import('playwright-core').Page, name: string) => Widget} */
const stepperOf = (page, name) => new Widget(page, `[data-example="${name}"].is-live .widget-live`);

/** @param {Widget} stepper */
const pictureOf = ({ root }) => root.locator('.picture-told').textContent();

test('a link opens an example at its step, which outlasts a change of language and a reload', async (t) => {
  const page = await open(t, 'en/pattern.html#step=arrange-24');
  const stepper = stepperOf(page, 'arrange');
  assert.equal(await pictureOf(stepper), 'chosen is [0, 1, 2]. found is [].');
  await stepper.press('Step over', 'Step');
  for (const [code, line] of [['python', 'chosen.pop()'], ['java', 'chosen.remove(chosen.size() - 1);'], ['cpp', 'chosen.pop_back();']]) {
    await stepper.root.locator(`[data-code="${code}"]:visible`).click();
    assert.deepEqual(await stepper.texts('.stepper-lines [aria-current] > span:first-child'), [line]);
    assert.equal(await pictureOf(stepper), 'chosen is [0, 1]. found is [[0, 1, 2]].');
  }
  await page.reload();
  assert.equal(await pictureOf(stepper), 'chosen is [0, 1]. found is [[0, 1, 2]].');
  await stepper.audit();
});

test('every view says what it shows as the run goes on, and fits a phone', async (t) => {
  const namesOn = (/** @type {string} */ file) => [...readFileSync(path.join(SITE, 'zh', file), 'utf8').matchAll(/data-example="(\w+)"/g)].map(([, name]) => name);
  const files = pagesOf('zh').filter((file) => namesOn(file).length);
  assert.ok(files.includes('pattern.html'));
  const page = await open(t, 'zh/pattern.html', { viewport: SMALL_PHONE });
  for (const file of files) {
    await page.goto(new URL(file, page.url()).href);
    for (const name of namesOn(file)) {
      const told = await stepperOf(page, name).root.evaluate((live) => {
        const slider = /** @type {HTMLInputElement} */ (live.querySelector('input[type="range"]'));
        const picture = live.querySelector('.picture-told');
        return picture && Array.from({ length: 13 }, (_, at) => {
          slider.value = String(Math.round((Number(slider.max) * at) / 12));
          slider.dispatchEvent(new Event('input', { bubbles: true }));
          return picture.textContent ?? '';
        });
      });
      if (!told) continue;
      assert.ok(new Set(told).size > 1, `${name} never changes`);
      for (const words of told) assert.doesNotMatch(words, /^$|undefined|NaN/, name);
    }
    await assertFits(page);
  }
});

/** What sticks out of the stepper or the window, or lies on the timeline. @param {Widget} stepper */
const misplaced = ({ root }) => root.evaluate((live) => {
  const boxOf = (/** @type {string} */ selector) => live.querySelector(selector)?.getBoundingClientRect();
  const [whole, timeline] = [live.getBoundingClientRect(), boxOf('.stepper-timeline') ?? new DOMRect()];
  const above = ['.stepper-tree svg', '.stepper-board svg', '.stepper-frames'].filter((part) => (boxOf(part)?.bottom ?? 0) > timeline.top + 1);
  const floor = Math.min(whole.bottom, whole.top + innerHeight);
  return [...above, ...['.stepper-jumps', '.widget-options'].filter((part) => (boxOf(part)?.bottom ?? 0) > floor)];
});

for (const [lang, viewport] of /** @type {const} */ ([['en', LAPTOP], ['zh', { width: 1920, height: 1080 }]])) {
  test(`${lang}: every part has its own room, with Predict and in full screen`, async (t) => {
    const page = await open(t, `${lang}/divide.html`, { viewport });
    for (const name of ['hanoi', 'merge_sort']) {
      const stepper = stepperOf(page, name);
      const predict = stepper.root.getByRole('checkbox');
      for (const isFullScreen of [false, true]) {
        if (isFullScreen) {
          await stepper.root.locator('.widget-options .quiet').last().click();
          await page.locator('.full-screen:fullscreen').waitFor();
        }
        for (const isOn of [true, false]) {
          await predict.setChecked(isOn);
          await stepper.root.locator('.primary').click();
          assert.deepEqual(await misplaced(stepper), [], JSON.stringify({ name, isFullScreen, isOn }));
        }
      }
      await page.evaluate(() => document.exitFullscreen());
    }
  });
}
