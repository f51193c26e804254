// The editor: what each key does, and that its two layers agree.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { isCloser, movableUnder, movedBlock } from '../../book/theme/parts/editor/order.js';
import { exercise, exerciseFile } from './exercise.mjs';
import { PHONE, SITE, audit, useBrowser } from './harness.mjs';

const open = useBrowser();

const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };

/**
 * Puts a text in the editor. `‹` is the caret, or with `›` the selection.
 * @param {import('playwright-core').Locator} text
 * @param {string} marked
 */
async function begin(text, marked) {
  const [start, end] = [marked.indexOf('‹'), marked.indexOf('›') - 1];
  await text.fill(marked.replace(/[‹›]/g, ''));
  await text.evaluate((/** @type {HTMLTextAreaElement} */ input, [start, end]) => input.setSelectionRange(start, Math.max(start, end)), [start, end]);
}

/** @param {import('playwright-core').Locator} text */
const withCaret = (text) => text.evaluate((/** @type {HTMLTextAreaElement} */ { value, selectionStart: start, selectionEnd: end }) =>
  `${value.slice(0, start)}‹${value.slice(start, end)}${end > start ? '›' : ''}${value.slice(end)}`);

/** @param {import('playwright-core').Locator} desk */
const copyOf = async (desk) => (await desk.locator('.editor-lines:visible > div').allTextContents()).join('\n');

const KEYS = {
  java: [
    ['    if (a) {‹', 'Enter', '    if (a) {\n        ‹'],
    ['if (a) { // why‹', 'Enter', 'if (a) { // why\n    ‹'],
    ['  f() {‹}', 'Enter', '  f() {\n      ‹\n  }'],
    ['  a {\n    b {\n    }\n    ‹', '}', '  a {\n    b {\n    }\n  }‹'],
    ['a = {1‹', '}', 'a = {1}‹'],
    ['        ‹a', 'Backspace', '    ‹a'],
    ['      ‹', 'Backspace', '    ‹'],
    ['a    ‹', 'Backspace', 'a   ‹'],
    ['‹a\n\nb\n›c', 'Tab', '‹    a\n\n    b\n›c'],
    ['    a‹b\n  c›', 'Shift+Tab', 'a‹b\nc›'],
    ['a‹b', 'Shift+Tab', 'a‹b'],
    ['a\nb‹\nc', 'Alt+ArrowUp', 'b‹\na\nc'],
    ['‹a\nb›\nc', 'Alt+ArrowDown', 'c\n‹a\nb›'],
  ],
  python: [
    ['    if a:  # why‹', 'Enter', '    if a:  # why\n        ‹'],
    ['    # as follows:‹', 'Enter', '    # as follows:\n    ‹'],
    ['        return f(a, b)‹', 'Enter', '        return f(a, b)\n    ‹'],
    ['    return (‹', 'Enter', '    return (\n        ‹'],
    ['    returned = 1‹', 'Enter', '    returned = 1\n    ‹'],
    ['def f():\n\tif a:‹', 'Enter', 'def f():\n\tif a:\n\t\t‹'],
  ],
};

test('keys indent and move lines, and Undo takes each back', async (t) => {
  const page = await open(t, 'en/diagonals.html');
  const { desk, text, choose } = await exercise(page, 'is_safe');
  for (const [code, cases] of Object.entries(KEYS)) {
    await choose(code);
    for (const [before, key, after] of cases) {
      await begin(text, before);
      await page.keyboard.press(key);
      assert.equal(await withCaret(text), after, `${key} in ${JSON.stringify(before)}`);
      assert.equal(await copyOf(desk), await text.inputValue());
    }
  }
  for (const key of ['Enter', 'Tab', 'Shift+Tab', 'Backspace', 'Alt+ArrowUp']) {
    await begin(text, 'a\n    ‹b:');
    await page.keyboard.press('End');
    if (key === 'Backspace') await page.keyboard.press('ArrowLeft').then(() => page.keyboard.press('ArrowLeft'));
    await page.keyboard.press(key);
    assert.notEqual(await text.inputValue(), 'a\n    b:');
    await page.keyboard.press('Control+z');
    assert.equal(await copyOf(desk), 'a\n    b:', key);
  }
});

test('Undo does not reach into the draft of another language', async (t) => {
  const page = await open(t, 'en/diagonals.html?code=python', TOUCH);
  const { desk, text, choose } = await exercise(page, 'is_safe');
  const undo = desk.getByRole('button', { name: 'Undo' });
  await text.fill('# mine');
  await choose('java');
  await text.press('Control+z');
  await undo.tap();
  await text.fill('// mine');
  await undo.tap();
  assert.equal(await text.inputValue(), exerciseFile('is_safe/starter.java'));
  await choose('python');
  assert.equal(await text.inputValue(), '# mine');
});

test('each text has its own Undo and Redo, whatever has been typed elsewhere', async (t) => {
  const page = await open(t, 'en/diagonals.html?code=python');
  const [{ text, choose, control }, other] = [await exercise(page, 'is_safe'), await exercise(page, 'same_diagonal')];
  const starter = await text.inputValue();
  const after = async (/** @type {string} */ key) => text.press(key).then(() => text.inputValue());
  await text.press('Control+a');
  await page.keyboard.type('mine');
  await text.press('Control+a');
  await page.keyboard.type('x');
  await other.text.press('y');
  await choose('java');
  await text.press('z');
  await choose('python');
  const seen = [];
  for (const key of ['z', 'z', 'z', 'z', 'y', 'Shift+z']) seen.push(await after(`Control+${key}`));
  assert.deepEqual(seen, ['mine', 'm', starter, starter, 'm', 'mine']);

  // A menu's Undo is sent to the editor that was last typed in.
  await other.text.evaluate((input) => input.dispatchEvent(new InputEvent('beforeinput', { inputType: 'historyUndo', cancelable: true })));
  assert.deepEqual([await text.inputValue(), (await other.text.inputValue())[0]], ['m', 'y']);
  await control('again').click();
  assert.equal(await after('Control+z'), 'm');

  await page.goto(new URL('lab.html', page.url()).href);
  const program = page.locator('.lab .source-editor textarea').first();
  await program.fill('mine');
  await program.fill('x');
  await page.locator('.lab').first().getByLabel('Language').selectOption('cpp');
  await program.press('Control+z');
  assert.equal(await program.inputValue(), 'mine');
});

test('on a phone a long line stays on one row, and the sheet follows the caret', async (t) => {
  const page = await open(t, 'en/diagonals.html?code=python', TOUCH);
  const { desk, text } = await exercise(page, 'is_safe');
  const sheet = desk.locator('.editor-sheet');
  await begin(text, 'for other in range(row):\n    if abs(columns[row] - columns[other]) == row - other‹');
  await page.keyboard.type(':');
  const isScrolled = (/** @type {boolean} */ wanted) => sheet.elementHandle().then((handle) =>
    page.waitForFunction(({ it, wanted }) => (wanted ? Number(it?.scrollLeft) > 100 : it?.scrollLeft === 0), { it: handle, wanted }));
  await isScrolled(true);
  await page.keyboard.press('Enter');
  await isScrolled(false);
  const heights = await desk.locator('.editor-lines > div').evaluateAll((rows) => rows.map((row) => row.clientHeight));
  assert.deepEqual(heights, [22, 22, 22]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
});

test('a keyboard passes through, gets out with Escape, and turns no page', async (t) => {
  const page = await open(t, 'en/diagonals.html');
  const { place, desk, text } = await exercise(page, 'is_safe');
  const starter = await text.inputValue();
  const isInside = () => text.evaluate((input) => input === document.activeElement);
  await place.locator('.practice-frame .code-buttons button').focus();
  await page.keyboard.press('Tab');
  assert.ok(await isInside());
  assert.match(await desk.locator('.editor-help').innerText(), /Esc and then Tab/);
  await page.keyboard.press('Tab');
  assert.deepEqual([await isInside(), await text.inputValue()], [false, starter]);

  await page.keyboard.press('Shift+Tab');
  for (const key of ['ArrowRight', 'ArrowLeft', 'Tab']) await page.keyboard.press(key);
  assert.deepEqual([await isInside(), await text.inputValue()], [true, `    ${starter}`]);
  for (const key of ['Escape', 'Tab', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  assert.deepEqual([await isInside(), await text.inputValue()], [false, `    ${starter}`]);
  assert.match(page.url(), /diagonals/);
});

test('on a phone: an input method, long lines of Chinese, and the row of keys', async (t) => {
  const page = await open(t, 'zh/diagonals.html?code=python', TOUCH);
  const { desk, text } = await exercise(page, 'is_safe');
  assert.equal(await text.evaluate((input) => getComputedStyle(input).fontSize), '16px');

  await begin(text, '    # ‹');
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.imeSetComposition', { text: 'huang hou', selectionStart: 9, selectionEnd: 9 });
  assert.equal(await copyOf(desk), '    # huang hou');
  await browser.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await browser.send('Input.insertText', { text: '皇后' });
  assert.equal(await withCaret(text), '    # 皇后‹');

  for (const name of ['(', ':', '减少缩进']) await desk.getByRole('button', { name, exact: true }).tap();
  assert.equal(await withCaret(text), '# 皇后(:‹');
  assert.ok(await text.evaluate((input) => input === document.activeElement));

  const comment = '# 两个皇后（同一条斜线），“行差”等于 abs(columns[a] - columns[b])。';
  const source = Array.from({ length: 40 }, (_, at) => `${'\t'.repeat(at % 3)}x${'y'.repeat(at)} = "<b>" ${comment}`).join('\n');
  await text.fill(`"""a\nb"""\n${source}`);
  assert.equal(await desk.locator('.editor-lines > :nth-child(2) .hljs-string').innerText(), 'b"""');
  // Squeezed, the text box tells how high its own text is.
  const [typed, drawn] = await text.evaluate((input) => {
    input.style.cssText = 'height: 0; min-height: 0';
    const height = input.scrollHeight;
    input.style.cssText = '';
    return [height, input.nextElementSibling?.scrollHeight ?? 0];
  });
  assert.ok(typed > 42 * 22 && Math.abs(typed - drawn) <= 1, `${typed} and ${drawn}`);
  assert.ok(await text.evaluate((input) => input.scrollWidth <= input.clientWidth), 'the text box has nothing to scroll by itself');
  await audit(page, undefined, '.practice');
});

test('a key in a long program redraws only its own line', async (t) => {
  const page = await open(t, 'en/diagonals.html?code=python');
  const { desk, text } = await exercise(page, 'is_safe');
  await text.evaluate((/** @type {HTMLTextAreaElement} */ input) => {
    input.value = 'if a == 1: pass\n'.repeat(1000);
    input.dispatchEvent(new Event('input'));
    input.focus();
    input.setSelectionRange(0, 0);
  });
  await desk.locator('.editor-lines > :nth-child(1000) .hljs-keyword').first().waitFor();
  const touched = await desk.locator('.editor-lines').evaluateHandle((lines) => {
    const nodes = /** @type {Node[]} */ ([]);
    new MutationObserver((changes) => nodes.push(...changes.flatMap((change) => [...change.addedNodes]))).observe(lines, { childList: true, subtree: true });
    return nodes;
  });
  await page.keyboard.press('#');
  await desk.locator('.editor-lines > :first-child .hljs-comment').waitFor();
  assert.equal(await touched.evaluate((nodes) => nodes.length), 2);
});

test('lines are put in order by taps, or by keys', async (t) => {
  const page = await open(t, 'en/calls.html?code=python', TOUCH);
  const { desk, text, control } = await exercise(page, 'bottom_up');
  const [up, down] = ['Up', 'Down'].map((name) => desk.getByRole('button', { name, exact: true }));
  await desk.getByRole('button', { name: 'if row ==' }).tap();
  assert.equal(await down.getAttribute('aria-disabled'), 'true');
  await up.tap();
  await up.tap();
  await audit(page, undefined, '.practice');
  await desk.getByRole('button', { name: 'found.append' }).press('ArrowDown');
  await control('mode').tap();
  assert.equal(await text.inputValue(), exerciseFile('bottom_up/solution.py'));
});

test('moving lines can solve every exercise of that kind, in every language', () => {
  const book = readFileSync(path.join(SITE, 'en/print.html'), 'utf8').replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
  const puzzles = [...book.matchAll(/data-file="([^"]*)" data-shuffled="([^"]*)"/g)];
  assert.equal(puzzles.length, 4 * Number(exerciseFile('src/course.rs').match(/, Order\)/g)?.length));

  /** The first text that moves can reach, and that begins more like the solution. */
  const nearer = (/** @type {string} */ start, /** @type {string} */ solution, /** @type {string} */ heading) => {
    const right = solution.split('\n');
    const wanted = right.slice(0, start.split('\n').findIndex((line, at) => line !== right[at]) + 1).join('\n');
    const reached = new Set([start]);
    for (const text of reached) {
      if (text.startsWith(`${wanted}\n`)) return text;
      const lines = text.split('\n');
      const within = movableUnder(lines, heading);
      for (let at = within.from; at < within.to && reached.size < 50_000; at += 1) {
        const moves = isCloser(lines[at]) ? [] : /** @type {const} */ ([-1, 1]).flatMap((direction) => movedBlock(lines, within, at, direction) ?? []);
        for (const move of moves) reached.add(move.lines.join('\n'));
      }
    }
    return assert.fail(`no moves lead on from\n${start}`);
  };
  for (const [, file, shuffled] of puzzles) {
    const [starter, solution] = ['starter', 'solution'].map((which) => exerciseFile(file.replace('.', `/${which}.`)));
    assert.notEqual(starter, solution);
    for (let text = starter; text !== solution;) text = nearer(text, solution, shuffled);
  }
});
