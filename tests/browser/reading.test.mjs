// Themes, the keyboard, listings and paper.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, SITE_URL, audit, useBrowser } from './harness.mjs';

/** @typedef {import('./harness.mjs').Page} Page */

const open = useBrowser();

/**
 * The colours of the page, its text and its boards.
 * @param {Page} page
 */
function colours(page) {
  return page.evaluate(() => {
    const style = getComputedStyle(document.body);
    return [style.backgroundColor, style.color, style.getPropertyValue('--square-dark')].join();
  });
}

test('every theme is legible, and the choice is kept', async (t) => {
  const page = await open(t, 'en/diagonals.html');
  await page.locator('.reveal').first().click();
  await page.locator('.answer summary').first().click();
  const seen = new Set();
  for (const theme of ['light', 'rust', 'navy', 'coal']) {
    await page.selectOption('#theme', theme);
    seen.add(await colours(page));
    await audit(page, ['color-contrast', 'link-in-text-block']);
  }
  assert.equal(seen.size, 4);
  await page.goto(`${SITE_URL}zh/encoding.html`);
  assert.equal(await colours(page), [...seen][3]);
  assert.equal(await page.inputValue('#theme'), 'coal');
});

// Losing the race itself takes a busy machine and hundreds of loads, so this checks what prevents it.
test('from a disk, every kind of page waits to be registered before it asks for storage', async (t) => {
  const page = await open(t, 'en/404.html');
  await page.addInitScript(() => {
    for (const [owner, name] of /** @type {const} */ ([[Document.prototype, 'cookie'], [window, 'localStorage']])) {
      const { get } = Object.getOwnPropertyDescriptor(owner, name) ?? {};
      Object.defineProperty(owner, name, {
        get() {
          window.name ||= name;
          return get?.call(this);
        },
      });
    }
  });
  for (const [address, last] of [['index.html', 'en/index.html'], ['zh/404.html'], ['en/glossary.html']]) {
    await page.evaluate(() => (window.name = ''));
    await page.goto(SITE_URL + address, { waitUntil: 'commit' });
    await page.waitForURL(SITE_URL + (last ?? address));
    assert.equal(await page.evaluate(() => window.name), 'cookie', address);
  }
});

test('a dark system gets the same dark page with scripts as without, and light paper', async (t) => {
  const scripted = await open(t, 'en/encoding.html');
  const light = await colours(scripted);
  await scripted.emulateMedia({ colorScheme: 'dark' });
  await scripted.waitForSelector('html.navy');
  const plain = await open(t, 'en/encoding.html', { colorScheme: 'dark', javaScriptEnabled: false });
  assert.notEqual(await colours(plain), light);
  assert.equal(await colours(plain), await colours(scripted));
  await scripted.emulateMedia({ media: 'print' });
  assert.equal(await colours(scripted), light.replace(/^rgb\(.*?\)/, 'rgb(255, 255, 255)'));
});

test('the book can be read where storage is forbidden', async (t) => {
  const page = await open(t, 'en/404.html', { locale: 'zh-CN', reducedMotion: 'reduce' });
  await page.addInitScript(() => Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('forbidden', 'SecurityError');
    },
  }));
  await page.goto(`${SITE_URL}index.html`, { waitUntil: 'commit' });
  await page.waitForURL(`${SITE_URL}zh/index.html`);
  await page.selectOption('#theme', 'navy');
  await page.waitForSelector('html.navy');
});

test('the keyboard alone skips to the text, opens the contents and turns the page', async (t) => {
  const page = await open(t, 'en/command.html', { viewport: PHONE });
  const press = async (/** @type {string[]} */ ...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Tab', 'Tab', 'Enter', 'Tab');
  assert.equal(await page.innerText('#contents a:focus'), 'Start here');
  await press('Escape');
  assert.equal(await page.isVisible('#contents'), false);
  await press('Shift+Tab', 'Enter');
  await page.waitForSelector('main:focus');

  // In a listing the arrows scroll; elsewhere they turn the page.
  await page.$$eval('main pre', (all) => all.find((pre) => pre.scrollWidth > pre.clientWidth)?.focus());
  await press('ArrowRight');
  await page.waitForFunction(() => (document.activeElement?.scrollLeft ?? 0) > 0);
  await page.focus('main');
  await press('ArrowRight');
  await page.waitForURL(`${SITE_URL}en/glossary.html`);
  await press('ArrowLeft');
  await page.waitForURL(`${SITE_URL}en/command.html`);
});

test('paper has the answers and the static figures, and no buttons', async (t) => {
  const page = await open(t, 'zh/backtracking.html');
  const answer = page.locator('.answer p').first();
  assert.equal(await answer.isVisible(), false);
  await page.emulateMedia({ media: 'print' });
  assert.equal(await answer.evaluate((paragraph) => paragraph.checkVisibility()), true);
  assert.equal(await page.locator('.widget-static svg').first().isVisible(), true);
  assert.equal(await page.locator(':is(button, nav):visible').count(), 0);
});

test('a chapter, or the whole book, can be printed with its questions and without their answers', async (t) => {
  for (const name of ['zh/rules', 'en/print']) {
    const page = await open(t, `${name}.html`);
    const shown = async () => {
      await page.emulateMedia({ media: 'print' });
      const counts = await page.evaluate(() => ['.predict', '.answer[data-task]', '.answer:not([data-task])']
        .map((parts) => [...document.querySelectorAll(parts)].filter((part) => part.checkVisibility()).length));
      await page.emulateMedia({ media: 'screen' });
      return counts;
    };
    const [questions, starters, answers] = await shown();
    assert.ok(questions > 0 && starters > 0 && answers > questions);
    await page.uncheck('#print-answers');
    assert.deepEqual(await shown(), [questions, starters, 0]);
    await page.close();
  }
});

test('the address of a section that has moved leads to its text', async (t) => {
  const page = await open(t, 'en/sources.html');
  for (const [old, now] of [
    ['en/bugs.html#no-undo', 'en/mistakes.html#no-undo'],
    ['zh/pattern.html#coins', 'zh/combinations.html#orders'],
    ['en/eight_queens.html#estimate', 'en/flags.html#estimate'],
  ]) {
    await page.goto(SITE_URL + old, { waitUntil: 'commit' });
    await page.waitForURL(SITE_URL + now);
  }
  const plain = await open(t, 'en/bugs.html#reference', { javaScriptEnabled: false });
  assert.equal(await plain.locator('.moved:visible > a').getAttribute('href'), 'mistakes.html#reference');
});

test('the first screen of a phone has the choice of language and both ways in', async (t) => {
  for (const lang of ['en', 'zh']) {
    const page = await open(t, `${lang}/index.html`, { viewport: PHONE });
    const ways = page.locator('.ways-in');
    const box = await ways.boundingBox();
    assert.ok(box && box.y + box.height < PHONE.height / 2);
    await ways.getByRole('radio', { name: 'Java' }).click();
    await ways.getByRole('link').first().click();
    await page.waitForURL(`${SITE_URL}${lang}/rules.html`);
    assert.equal(await page.locator('html').getAttribute('data-code'), 'java');
    assert.match(await page.locator('.kicker').innerText(), /1.* · .* \d+ /);
  }
});
