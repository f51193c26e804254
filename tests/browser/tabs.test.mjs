// One choice of programming language, for the whole site.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { PHONE, ROOT, SITE_URL, audit, useBrowser } from './harness.mjs';

/** @typedef {import('./harness.mjs').Page} Page */

const open = useBrowser();

/** The tabs of the listing of `place`. @param {Page} page */
const solver = (page) => page.locator('#place + .tabs');

/** The languages of the listings in sight that have tabs. @param {Page} page */
async function shown(page) {
  const listings = page.locator('.tabs .code:visible:not([data-language=sh], [data-language=output])');
  return [...new Set(await listings.evaluateAll((all) => all.map((block) => block.dataset.language)))];
}

test('a tab changes listings, notes, prose and commands, and stays under the pointer', async (t) => {
  const page = await open(t, 'en/backtracking.html#wordy', { viewport: PHONE });
  assert.deepEqual(await shown(page), ['rust']);
  const tabs = page.locator('#wordy ~ .tabs').first();
  for (const [name, code, command] of [['Python', 'python', 'python3 examples'], ['C++', 'cpp', 'c++ -std'], ['Java', 'java', 'java examples']]) {
    const tab = tabs.getByRole('radio', { name });
    const before = await tab.boundingBox();
    await tab.click();
    assert.ok(Math.abs(Number((await tab.boundingBox())?.y) - Number(before?.y)) <= 1, name);
    assert.deepEqual(await shown(page), [code]);
    assert.notEqual(await tabs.locator('.hljs-keyword:visible').count(), 0);
    assert.equal(await tabs.locator('.play:visible').count(), 1);
    const text = (await page.locator('main').innerText()).split('\nExercises\n')[0];
    assert.ok(text.includes(command) && text.includes(code === 'java' ? 'With isSafe,' : 'With is_safe,'), name);
    assert.doesNotMatch(text, /cargo run --example|lends/);
  }
  await audit(page);
});

test('the keyboard moves along the tabs, and turns no page', async (t) => {
  const page = await open(t, 'en/backtracking.html');
  await solver(page).getByRole('radio', { name: 'Rust' }).focus();
  for (const [key, name] of [['ArrowRight', 'Python'], ['ArrowRight', 'Java'], ['Home', 'Rust'], ['ArrowLeft', 'C++']]) {
    await page.keyboard.press(key);
    assert.equal(await solver(page).locator(':focus[aria-checked=true]').innerText(), name);
  }
  await page.keyboard.press('Tab');
  assert.equal(await page.locator(':focus').innerText(), 'Copy');
  assert.equal(page.url(), `${SITE_URL}en/backtracking.html`);
});

test('the choice holds in another window, in the other edition before any script has loaded, and on paper', async (t) => {
  const page = await open(t, 'en/backtracking.html?code=python#promise');
  assert.equal(page.url(), `${SITE_URL}en/backtracking.html#promise`);
  const height = () => page.locator('#promise').evaluate((heading) => heading.getBoundingClientRect().top);
  const before = await height();
  const other = await page.context().newPage();
  await other.goto(`${SITE_URL}en/backtracking.html`);
  assert.deepEqual(await shown(other), ['python']);
  await solver(other).getByRole('radio', { name: 'Java' }).click();
  await page.locator('html[data-code=java]').waitFor();
  assert.ok(Math.abs((await height()) - before) <= 1);

  await other.route('**/assets/*.js', (route) => route.fulfill({ body: '' }));
  await other.goto(`${SITE_URL}zh/diagonals.html`);
  assert.deepEqual(await shown(other), ['java']);
  await page.emulateMedia({ media: 'print' });
  assert.deepEqual(await shown(page), ['java']);
  assert.equal((await solver(page).locator('.code-bar:visible').innerText()).trim(), 'Java');
});

test('without scripts, or with a choice that is no language, Rust shows', async (t) => {
  assert.deepEqual(await shown(await open(t, 'en/backtracking.html', { javaScriptEnabled: false })), ['rust']);
  const page = await open(t, 'en/backtracking.html?code=go');
  await page.evaluate(() => localStorage.setItem('queens-code', 'cobol'));
  await page.reload();
  assert.deepEqual(await shown(page), ['rust']);
});

test('Copy gives a whole program without markers, whatever is hidden', async (t) => {
  const page = await open(t, 'en/backtracking.html', { permissions: ['clipboard-read', 'clipboard-write'] });
  const copy = async (/** @type {import('playwright-core').Locator} */ tabs) => {
    await tabs.getByRole('button', { name: 'Copy' }).first().click();
    await tabs.getByRole('button', { name: 'Copied' }).waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  assert.match(await copy(solver(page)), /^\/\/ .*rustc.*\nfn main\(\) \{[^①]*pub mod plain/);
  assert.doesNotMatch(await solver(page).innerText(), /queens::/);
  await solver(page).getByRole('button', { name: 'Hidden lines' }).click();
  assert.match(await solver(page).innerText(), /queens::/);
  // The book's own tests compile and run these programs.
  await solver(page).getByRole('radio', { name: 'C++' }).click();
  assert.equal(await copy(solver(page)), readFileSync(path.join(ROOT, 'examples/cpp/backtracking.cpp'), 'utf8'));
  await page.goto(`${SITE_URL}en/diagonals.html?code=java`);
  assert.match(await copy(page.locator('#is-safe ~ .tabs').first()), /^import .*boolean isSafe.* main\(.*println\(isSafe/s);
});

test('Copy gives the program as it stands, after Run, an edit and Close, and says so only if it did', async (t) => {
  const page = await open(t, 'en/backtracking.html?code=cpp', { permissions: ['clipboard-read', 'clipboard-write'] });
  const block = solver(page).locator('.code:visible').first();
  const copy = async (said = 'Copied') => {
    await page.evaluate(() => navigator.clipboard.writeText('what was there'));
    await block.locator('.copy').evaluate((/** @type {HTMLElement} */ button) => {
      button.textContent = '';
      button.click();
    });
    await block.getByRole('button', { name: said }).waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const original = await copy();
  assert.match(original, /void place/);
  await block.locator('.play').click();
  await block.locator('.run-input').waitFor({ state: 'attached' });
  assert.equal(await copy(), original);
  await block.locator('.edit').click();
  await block.locator('textarea:visible').fill('int main() {}');
  assert.equal(await copy(), 'int main() {}');
  await block.locator('textarea:visible').fill('');
  assert.equal(await copy('Nothing to copy'), 'what was there');
  await block.locator('.edit').click();
  assert.equal(await copy(), original);
  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error('refused'))));
  await block.locator('.copy').click();
  await block.getByRole('button', { name: 'Select it and copy' }).waitFor();
});

test('search finds a listing once, in the reader’s language, and offers another only when it must', async (t) => {
  const page = await open(t, 'en/rules.html?code=java');
  await page.click('#open-search');
  const hits = page.locator('#search-box a[href^=diagonals][href$="#is-safe"]');
  const search = async (/** @type {string} */ query) => {
    await page.fill('#search-box input', query);
    await hits.locator('mark', { hasText: query }).first().waitFor();
    return hits.allInnerTexts();
  };
  const [own, ...others] = await search('columns[above] == columns[row]');
  assert.deepEqual(others, []);
  assert.match(own, /boolean sameColumn/);
  assert.doesNotMatch(own, /switches/);
  assert.match((await search('for above in range'))[0], /switches the book to Python/);
  await hits.click();
  await page.waitForURL(/diagonals/);
  assert.deepEqual(await shown(page), ['python']);
  await page.waitForFunction(() => CSS.highlights.get('found')?.size);
});
