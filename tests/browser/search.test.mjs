import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES, PHONE, SITE_URL, audit, pagesOf, useBrowser } from './harness.mjs';

/** @typedef {import('./harness.mjs').Page} Page */

const open = useBrowser();

/**
 * Types into the open search box.
 * @param {Page} page
 * @param {string} query
 */
async function search(page, query) {
  await page.fill('#search-box input', query);
  await page.waitForFunction(() => !document.querySelector('#search-box [role=status]')?.textContent?.endsWith('…'));
  return page.$$eval('#search-box li', (items) => items.map((item) => ({
    href: item.querySelector('a')?.getAttribute('href') ?? '',
    kind: item.dataset.kind ?? '',
    marks: [...item.querySelectorAll('mark')].map((mark) => mark.textContent.replace(/\s/g, ' ')),
    excerpt: item.querySelector('.excerpt')?.textContent.replace(/\s/g, ' ') ?? '',
  })));
}

const PRESENT = {
  zh: ['皇后', '栈帧', '一维数组', '栈', 'abs_diff', '第 0 行', '链表', '快速排序', '二分'],
  en: ['queen', 'call stack', 'abs_diff', 'columns[row] = col', 'row + 1', '(2, 1)'],
};
const ABSENT = {
  zh: ['鸵鸟骑着骆驼', '帧栈', '"数组一维"', '皇.+后'],
  en: ['camels on bicycles', '"stack call"', 'abs_difference', 'q.+n', '[a-z]'],
};

for (const lang of LANGUAGES) {
  test(`${lang}: what is in the book is found, with an excerpt, and nothing else is`, async (t) => {
    const page = await open(t, `${lang}/encoding.html`, { viewport: PHONE });
    await page.click('#open-search');
    for (const query of PRESENT[lang]) {
      const found = await search(page, query);
      assert.notEqual(found.length, 0, query);
      const phrases = found.filter(({ kind }) => kind === 'heading' || kind === 'phrase');
      assert.deepEqual(found.slice(0, phrases.length), phrases, `${query}: phrases come first`);
      for (const { marks } of phrases) assert.equal(marks[0]?.toLowerCase(), query);
      assert.ok(found.some(({ excerpt }) => excerpt.includes(query) && excerpt.length > query.length + 20), query);
    }
    await search(page, 'abs_diff');
    await audit(page);
    for (const query of ABSENT[lang]) {
      assert.deepEqual(await search(page, query), [], query);
      assert.match(await page.innerText('#search-box [role=status]'), lang === 'zh' ? /书里没有/ : /is not in the book/);
    }
  });

  test(`${lang}: a phrase from any page finds that page`, async (t) => {
    // The page's own text, as the browser lays it out, is the reference.
    const reader = await open(t, `${lang}/404.html`, { javaScriptEnabled: false });
    const page = await open(t, `${lang}/sources.html`);
    await page.keyboard.press('s');
    for (const name of pagesOf(lang)) {
      await reader.goto(`${SITE_URL}${lang}/${name}`);
      const texts = await reader.$$eval('main > p:not(.kicker, .moved), main td, figcaption, main pre', (parts) =>
        parts.filter((part) => !part.closest('.widget-static')).map((part) => /** @type {HTMLElement} */ (part).innerText.trim().split('\n')[0]).filter(Boolean));
      assert.notEqual(texts.length, 0, `${name} has no text`);
      for (const text of [texts[texts.length >> 1], texts[texts.length - 1]]) {
        const phrase = text.slice(text.length >> 2).slice(0, 40);
        const found = await search(page, phrase);
        assert.ok(found.some(({ href }) => href.startsWith(`${name}?`)), `${name}: ${phrase}`);
      }
    }
  });
}

/** What a student types, and the plain query that finds no more than it. */
const ASKED = {
  en: [['"base case"', 'base case'], ['“base case”', 'base case'], ['What is a base case?', 'base case'], ['base-case', 'base case'],
    ['memoization', 'memoisation'], ['recursion, stack', 'recursion stack']],
  zh: [['递归，回溯', '递归 回溯'], ['什么是递归', '递归'], ['剪枝是什么？', '剪枝'], ['「终止条件」', '终止条件'],
    ['递归和回溯的区别', '递归 回溯'], ['汉诺塔终止条件', '汉诺塔 终止条件']],
};

for (const lang of LANGUAGES) {
  test(`${lang}: a question, quotation marks or punctuation find what the bare words find`, async (t) => {
    const page = await open(t, `${lang}/sources.html`);
    await page.keyboard.press('s');
    const places = async (/** @type {string} */ query) => (await search(page, query)).map(({ href }) => href.replace(/\?[^#]*/, ''));
    for (const [typed, bare] of ASKED[lang]) {
      const [found, expected] = [await places(typed), await places(bare)];
      assert.ok(found.length > 0 && expected.includes(found[0]) && found.includes(expected[0]), `${typed}: ${found}`);
    }
    const [known, unknown] = lang === 'zh' ? ['剪枝', '鸵鸟'] : ['pruning', ' ostrich'];
    assert.deepEqual(await places(known), await places(known + unknown));
    assert.match(await page.innerText('#search-box [role=status]'), new RegExp(`(No section has all|没有哪一节).*“${known}”`));
  });
}

for (const [lang, query] of [['en', 'memo dynamic programming'], ['en', 'queen Gauss'], ['zh', '皇后 高斯'], ['zh', '调用 栈溢出']]) {
  test(`${lang}: a result for “${query}” opens at the passage that it quotes`, async (t) => {
    const page = await open(t, `${lang}/sources.html`, { viewport: PHONE });
    await page.keyboard.press('s');
    const quoting = (await search(page, query)).filter(({ href, excerpt }) => excerpt && href.includes('&at='));
    assert.notEqual(quoting.length, 0);
    for (const { href, excerpt } of quoting.slice(0, 3)) {
      await page.goto(`${SITE_URL}${lang}/${href}`);
      // The words that follow a match in sight are those that follow it in the excerpt.
      await page.waitForFunction((quoted) => [...(CSS.highlights.get('found') ?? [])].some((match) => {
        const onwards = /** @type {Range} */ (match).cloneRange();
        const { top, bottom } = onwards.getBoundingClientRect();
        if (top < 0 || bottom > innerHeight) return false;
        const { length } = onwards.toString();
        onwards.setEndAfter(/** @type {Node} */ (document.querySelector('main')));
        return quoted.includes(onwards.toString().replace(/\s/g, '').slice(0, length + 6));
      }), excerpt.split(' … ')[0].replace(/\s/g, ''));
    }
  });
}

const ANSWER = '.predict .answer > p:not(:has([data-in]))';

for (const [lang, words] of Object.entries({ zh: ['回溯', '剪枝'], en: ['recursion', 'stack'] })) {
  test(`${lang}: several words find the sections that have them all, in any order`, async (t) => {
    const page = await open(t, `${lang}/sources.html`);
    await page.keyboard.press('s');
    const places = async (/** @type {string} */ query) =>
      (await search(page, query)).map(({ href }) => href.replace(/\?[^#]*/, '')).sort();
    const [first, second] = [await places(words[0]), await places(words[1])];
    const both = await places([...words].reverse().join('\u3000'));
    assert.ok(both.length > 0 && both.every((place) => first.includes(place) && second.includes(place)), both.join());
    assert.deepEqual(await places(words.join(' ')), both);
    const [best] = await search(page, words.join(' '));
    assert.deepEqual(new Set(best.marks.map((mark) => mark.toLowerCase())), new Set(words));
    await page.click('#search-box li a');
    await page.waitForURL(/find=/);
    await page.waitForFunction(() => (CSS.highlights.get('found')?.size ?? 0) >= 2);
  });

  test(`${lang}: a hidden stand-in is never found, and a folded answer is never quoted`, async (t) => {
    const page = await open(t, `${lang}/backtracking.html`);
    const start = async (/** @type {string} */ selector) =>
      (await page.locator(selector).first().textContent())?.trim().slice(0, 60) ?? '';
    const [standIn, answer] = [await start('.widget-static figcaption'), await start(ANSWER)];
    await page.keyboard.press('s');
    assert.deepEqual((await search(page, standIn)).filter(({ kind }) => kind === 'phrase'), []);
    const found = await search(page, answer.slice(0, 30));
    const folded = found.find(({ href, kind }) => kind === 'folded' && href.startsWith('backtracking'));
    assert.ok(folded && found.every(({ excerpt }) => !excerpt.includes(answer.slice(0, 30))), JSON.stringify(found));
    await page.goto(`${SITE_URL}${lang}/${folded.href}`);
    assert.ok(await page.locator(ANSWER).first().isVisible());
  });
}

test('after a search, the contents still lead to their headings, even one called search', async (t) => {
  const page = await open(t, 'en/bitmask.html?find=assert');
  for (const link of await page.locator('.sections a').all()) {
    await link.click();
    const heading = page.locator(`main h2${await link.getAttribute('href')}`);
    const top = await heading.evaluate(async (it) => {
      for (let frames = 0; frames < 3; frames += 1) await new Promise(requestAnimationFrame);
      return it.getBoundingClientRect().top;
    });
    assert.ok(top > 0 && top < 100, `${await heading.innerText()} is at ${top}`);
  }
  assert.equal(await page.locator('.sections [href="#search"]').count(), 1);
});

test('a query need not be typeset as the book is', async (t) => {
  const page = await open(t, 'zh/encoding.html');
  await page.keyboard.press('s');
  const places = async (/** @type {string} */ query) =>
    (await search(page, query)).filter(({ kind }) => ['heading', 'phrase'].includes(kind)).map(({ excerpt }) => excerpt);
  for (const [typed, set] of [['第0行', '第 0 行'], ['4x4', '4×4'], ['  ABS_DIFF ', 'abs_diff'], ['皇后,', '皇后，']]) {
    assert.notEqual((await places(set)).length, 0, set);
    assert.deepEqual(await places(typed), await places(set));
  }
});

test('by keyboard: s and / open it, Escape closes it, and a result leads to its match', async (t) => {
  const page = await open(t, 'en/encoding.html');
  for (const key of ['s', '/']) {
    await page.keyboard.press(key);
    assert.equal(await page.inputValue('#search-box input:focus'), '');
    await page.keyboard.press('Escape');
    assert.equal(await page.isVisible('#search-box'), false);
  }
  await page.keyboard.press('/');
  const found = await search(page, 'abs_diff');
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await page.waitForURL(`${SITE_URL}en/${found[1].href}`);
  await page.waitForFunction(() => [...(CSS.highlights.get('found') ?? [])].some((range) => {
    const { top, bottom } = /** @type {Range} */ (range).getBoundingClientRect();
    return range.toString() === 'abs_diff' && top > 0 && bottom < innerHeight;
  }));
});

test('a query stays text, in the box and in the address', async (t) => {
  const query = '<img src=x> $& {count} \\';
  const page = await open(t, `en/encoding.html?find=${encodeURIComponent(query)}%E0#%E0%A4`);
  await page.keyboard.press('s');
  await search(page, query);
  assert.equal(await page.innerText('#search-box [role=status]'), `“${query}” is not in the book.`);
  assert.notEqual((await search(page, 'Vec<usize>')).length, 0);
  assert.equal(await page.locator('img, usize').count(), 0);
});
