// The stepper and the bench keep their place, and fit small windows.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SITE_URL, assertFits, useBrowser } from './harness.mjs';
import { SMALL_PHONE, Stepper } from './widget.mjs';

const open = useBrowser();

/** @param {Parameters<typeof open>} place */
const stepperAt = async (...place) => Stepper.on(await open(...place));

/** @param {Stepper} widget */
async function switchEdition({ page, root }) {
  const other = page.url().includes('/en/') ? /\/zh\// : /\/en\//;
  await page.locator('#language').dispatchEvent('click');
  await page.waitForURL(other);
  await root.waitFor();
}

test('the arrows step after a click on the board, the stack or the sentence', async (t) => {
  const stepper = await stepperAt(t, 'en/backtracking.html');
  for (const [at, part] of ['.stepper-board', '.stepper-frames li', '.widget-caption'].entries()) {
    await stepper.root.locator(part).first().click();
    await stepper.type('ArrowRight');
    assert.equal(await stepper.position(), at + 1);
  }
  await stepper.type('ArrowLeft ArrowLeft ArrowLeft ArrowLeft');
  assert.match(stepper.page.url(), /backtracking/);
});

test('its size, step, speed and score outlast a reload, Back and a switch, and it plays on', async (t) => {
  const stepper = await stepperAt(t, 'en/backtracking.html#step=plain-5-5');
  const { page, root } = stepper;
  await root.getByLabel('Speed').selectOption('2');
  await root.getByLabel('Predict').check();
  await stepper.press('She is attacked');
  const state = async () => [
    await stepper.position(),
    ...(await root.locator('select').evaluateAll((menus) => menus.map((menu) => /** @type {HTMLSelectElement} */ (menu).value))),
    (await stepper.texts('.score')).join().replace(/\D/g, ''),
  ];
  await page.reload();
  assert.deepEqual(await state(), [6, '5', '2', '11']);
  await page.goto(`${SITE_URL}en/glossary.html`);
  await page.goBack();
  assert.deepEqual(await state(), [6, '5', '2', '11']);
  await switchEdition(stepper);
  assert.deepEqual(await state(), [6, '5', '2', '11']);

  await stepper.press('下一个解', '播放');
  const reached = await stepper.position();
  await switchEdition(stepper);
  await stepper.press('Pause');
  assert.ok((await stepper.position()) >= reached);
});

test('a switch does not throw a reader who has read on back to the stepper', async (t) => {
  const stepper = await stepperAt(t, 'en/backtracking.html');
  await stepper.press('Step');
  await stepper.page.waitForURL(/#step=plain-4-1$/);
  await stepper.page.locator('#going-back').evaluate((heading) => heading.scrollIntoView({ behavior: 'instant' }));
  await switchEdition(stepper);
  const box = await stepper.root.boundingBox();
  assert.ok(box && box.y + box.height < 0);
  assert.equal(await stepper.position(), 1);
});

test('the bench keeps its mistake and its step, and breaks no name or square', async (t) => {
  const bench = await stepperAt(t, 'en/bugs.html', { viewport: SMALL_PHONE });
  const menu = bench.root.locator('select');
  for (const label of await bench.texts('option')) {
    await menu.selectOption({ label });
    await bench.button('To the parting').dispatchEvent('click');
    const broken = await bench.root.evaluate((root) =>
      [...root.querySelectorAll('.bench-code, .bench-sentence')].flatMap((part) => [...part.childNodes]).flatMap((node) =>
        [...(node.nodeValue ?? '').matchAll(/\(\d,\s\d\)|\w+/g)].filter(({ index, 0: word }) => {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          return range.getClientRects().length > 1;
        }).map(String)));
    assert.deepEqual(broken, [], label);
  }
  await bench.press('Back');
  const state = async () => [await menu.inputValue(), await bench.position()];
  const before = await state();
  await bench.page.reload();
  assert.deepEqual(await state(), before);
  await switchEdition(bench);
  assert.deepEqual(await state(), before);
});

test('board, stack, running line, sentence and buttons are in sight together in small windows', async (t) => {
  const page = await open(t, 'en/glossary.html', { hasTouch: true, reducedMotion: 'reduce' });
  const lost = [];
  for (const viewport of [SMALL_PHONE, { width: 640, height: 360 }, { width: 1366, height: 650 }]) {
    await page.setViewportSize(viewport);
    for (const address of ['en/backtracking.html#step=plain-4-60', 'zh/flags.html#step=flags-8-2000', 'en/bitmask.html#step=bitmask-4-30']) {
      await page.goto(SITE_URL + address);
      const stepper = await Stepper.on(page);
      await page.evaluate(() => document.fonts.ready);
      await stepper.root.evaluate((root) => root.scrollIntoView({ behavior: 'instant' }));
      for (const part of await stepper.outOfSight(25)) lost.push(`${part} in ${address} at ${viewport.width}`);
      await assertFits(page);
    }
  }
  assert.deepEqual(lost, []);
});

test('on a phone a frame shows its call’s number and its total', async (t) => {
  const page = await open(t, 'en/glossary.html', { viewport: SMALL_PHONE });
  for (const address of ['flags.html#step=flags-4-90', 'bitmask.html#step=bitmask-8-9000', 'flags.html#step=flags-8-30000']) {
    await page.goto(`${SITE_URL}en/${address}`);
    const { root } = await Stepper.on(page);
    const seen = await root.locator('.stepper-frames .waits').last().evaluate((frame) => {
      const isSeen = (/** @type {Element} */ part) => part.clientWidth > 1 && part.getBoundingClientRect().right <= frame.getBoundingClientRect().right;
      return [...frame.children].filter(isSeen).map((part) => part.textContent).join('|');
    });
    assert.match(seen, /^(call )?\d+\|.*col.\d\|total=\d+$/);
  }
});

test('on a short screen the front page can be paused without scrolling', async (t) => {
  const stepper = await stepperAt(t, 'en/index.html', { viewport: { width: 1366, height: 650 } });
  const pause = stepper.root.getByRole('button', { name: 'Pause' }).first();
  const box = await pause.boundingBox();
  assert.ok(box && box.y + box.height < 650);
  await pause.click();
  assert.equal(await stepper.button('Play').count(), 1);
});
