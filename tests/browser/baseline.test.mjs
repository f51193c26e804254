// The oldest browsers that the site serves: the linter refuses what they lack, and the site does without it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { PHONE, ROOT, SITE_URL, useBrowser } from './harness.mjs';
import { Widget } from './widget.mjs';

const open = useBrowser();

test('the linter refuses what Safari 15 lacks', async () => {
  const linter = new ESLint({ cwd: ROOT });
  const samples = [
    ['js', '/(?<=a)b/.test(location.href);', '/(?=a)b/.test(location.href);'],
    ['js', 'structuredClone(1);', 'String(1);'],
    ['js', 'AbortSignal.timeout(1);', 'new AbortController();'],
    ['js', 'export class A { static {} }', 'export class A { static b = 1; }'],
    ['css', 'a:has(b) { color: red; }', '@supports selector(:has(*)) { a:has(b) { color: red; } }'],
    ['css', 'a { color: color-mix(in srgb, red, blue); }', 'a { color: #f008; }'],
    ['css', 'a { user-select: none; }', 'a { -webkit-user-select: none; }'],
  ];
  for (const [kind, ...texts] of samples) {
    const results = await Promise.all(texts.map((text) => linter.lintText(text, { filePath: `book/theme/sample.${kind}` })));
    assert.deepEqual(results.map(([{ errorCount }]) => errorCount > 0), [true, false], texts[0]);
  }
});

test('without popovers, dialogs and highlights, the contents, the search and a widget still work', async (t) => {
  const page = await open(t, 'en/404.html', { viewport: PHONE });
  await page.addInitScript(() => {
    /** @type {[object, string][]} */
    const newer = [
      [HTMLElement.prototype, 'togglePopover'], [HTMLDialogElement.prototype, 'showModal'], [HTMLDialogElement.prototype, 'close'],
      [window, 'HTMLDialogElement'], [window, 'Highlight'], [CSS, 'highlights'], [Array.prototype, 'findLast'], [Object, 'hasOwn'],
    ];
    for (const [owner, name] of newer) Reflect.deleteProperty(owner, name);
  });
  await page.goto(`${SITE_URL}en/encoding.html`);
  assert.equal(await page.isVisible('#contents'), false);
  await page.getByRole('button', { name: 'Contents' }).click();
  await page.click('#contents [href="rules.html"]');
  await page.waitForURL(/rules/);
  const game = await Widget.on(page);
  await game.square(0, 1).click();
  assert.equal(await game.queens(), '0,1');
  await page.click('#open-search');
  await page.keyboard.type('abs_diff');
  await page.click('#search-box li a');
  await page.waitForFunction(() => getSelection()?.toString() === 'abs_diff');
});
