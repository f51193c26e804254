// Every widget but the stepper.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, takeComplaints, useBrowser } from './harness.mjs';
import { Widget } from './widget.mjs';

const open = useBrowser();

/** @param {Parameters<typeof open>} place */
const widgetAt = async (...place) => Widget.on(await open(...place));

const DARK_PHONE = { viewport: PHONE, hasTouch: true, colorScheme: /** @type {const} */ ('dark') };

test('a game is won by keyboard, and each solution counts once', async (t) => {
  const game = await widgetAt(t, 'en/rules.html');
  await game.square(0, 0).focus();
  await game.type('ArrowRight Enter ArrowDown ArrowRight ArrowRight ArrowRight Space');
  await game.type('ArrowDown ArrowLeft ArrowLeft ArrowLeft Enter ArrowDown ArrowRight ArrowRight Enter');
  assert.match(await game.caption(), /^Solved.* 1 of the 2/);
  await game.type('Enter Enter');
  assert.match(await game.caption(), /found this one already/);
  assert.deepEqual(await game.counts(), { queens: '4 / 4', attacks: '0', found: '1 / 2' });
  await game.type('ArrowLeft Enter');
  assert.match(await game.caption(), /All 4 queens are on the board/);
  assert.match(game.page.url(), /rules\.html$/);
  await game.audit();
  await game.page.reload();
  await game.root.waitFor();
  assert.equal((await game.counts()).found, '1 / 2');
});

test('the game draws attacks, undoes, and gives hints that lead to a solution', async (t) => {
  const game = await widgetAt(t, 'zh/rules.html', DARK_PHONE);
  await game.square(0, 1).tap();
  await game.square(2, 3).tap();
  assert.match(await game.caption(), /\(0, 1\) 和 \(2, 3\) 沿着同一条下斜线/);
  assert.equal(await game.root.locator('.attack').count(), 1);
  await game.press('提示');
  assert.match(await game.caption(), /拿走 \(2, 3\) 的皇后就又有解了/);
  await game.press('清空', '撤销', '撤销', '提示');
  assert.equal(await game.queens(), '0,1');
  assert.match(await game.caption(), /只有一种补法/);

  // A queen in the corner is attacked by nobody, and is in no solution.
  await game.press('清空');
  await game.square(0, 0).tap();
  await game.press('提示');
  assert.match(await game.caption(), /拿走 \(0, 0\)/);

  await game.resize(10);
  await game.press('提示');
  assert.match(await game.caption(), /724 种补法/);
  await game.resize(5);
  await game.square(9, 9).waitFor({ state: 'detached' });
  for (let placed = 0; placed < 5; placed += 1) {
    await game.press('提示', '提示');
    const [, row, col] = /\((\d), (\d)\)/.exec(await game.caption()) ?? [];
    await game.square(Number(row), Number(col)).tap();
  }
  assert.equal((await game.counts()).found, '1 / 10');
  await game.audit();
});

test('the array and the board follow each other', async (t) => {
  const widget = await widgetAt(t, 'en/encoding.html');
  const slot = (/** @type {number} */ row) => widget.root.getByLabel(`columns[${row}]`);
  assert.match(await widget.caption(), /is a solution/);
  await slot(2).selectOption('3');
  assert.equal(await widget.queens(), '0,1 1,3 2,3 3,2');
  assert.match(await widget.caption(), /^columns\[2\] = 3.* attack each other/);
  await widget.square(0, 0).click();
  assert.equal(await slot(0).inputValue(), '0');
  await widget.drag([1, 3], [2, 1]);
  assert.equal(await widget.queens(), '0,0 1,1 2,3 3,2', 'a dragged queen stays in her row');
  await widget.audit();
});

test('two queens show their distances, and each square its diagonals', async (t) => {
  const widget = await widgetAt(t, 'en/diagonals.html');
  assert.equal(await widget.queens(), '2,1 3,0');
  assert.match(await widget.caption(), /Both distances are 1.* rising .* row \+ col is 3/);
  assert.deepEqual((await widget.texts('text.falling')).slice(0, 5), ['0', '-1', '-2', '-3', '1']);
  assert.deepEqual((await widget.texts('text.rising')).slice(-5), ['5', '3', '4', '5', '6']);
  await widget.square(0, 2).click();
  assert.match(await widget.caption(), /row distance is 2 and the column distance is 1/);
  await widget.drag([2, 1], [1, 3]);
  assert.equal(await widget.queens(), '0,2 1,3');
  assert.deepEqual(await widget.texts('tfoot td'), ['1', '1', 'same', 'differ']);
  await widget.root.getByLabel('row + col (right)').uncheck();
  assert.deepEqual(await widget.texts('text.rising'), []);
  await widget.audit();
});

test('on the bench, each wrong program keeps step with the right one until they part', async (t) => {
  const bench = await widgetAt(t, 'en/bugs.html', DARK_PHONE);
  const menu = bench.root.locator('select');
  const sentences = () => bench.texts('.bench-sentence');
  assert.match((await bench.texts('.wrong .bench-code')).join(), /^return place/, 'it opens on the chapter’s mistake');
  const names = await bench.texts('option');
  assert.ok(names.length >= 12, names.join());
  for (const label of names) {
    await menu.selectOption({ label });
    await bench.button('To the parting').dispatchEvent('click');
    const [right, wrong] = await sentences();
    assert.notEqual(right, wrong, label);
    await bench.button('Back').dispatchEvent('click');
    assert.equal(new Set((await sentences()).map((sentence) => sentence.split(/, blaming|:/)[0])).size, 1, label);
  }
  await menu.selectOption({ label: 'Only one diagonal is checked' });
  await bench.press('To the parting');
  assert.deepEqual(await sentences(), ['Rejects (2, 1), blaming (1, 2).', 'Makes a call for row 3, at depth 4.']);
  assert.deepEqual(await bench.texts('.bench-answer'), ['Solutions of 4×4: 2', 'Solutions of 4×4: 7']);
  assert.equal(await bench.root.getByRole('link').getAttribute('href'), 'bugs.html#one-diagonal');
  await bench.audit();
});

test('the bench and the list of mistakes are in the reader’s language', async (t) => {
  const bench = await widgetAt(t, 'en/bugs.html');
  const { page } = bench;
  const appendix = await page.context().newPage();
  const choose = (/** @type {string} */ label) => bench.root.locator('select').selectOption({ label });
  await choose('A subtraction goes below zero');
  assert.match((await bench.texts('.wrong .bench-answer')).join(), /panics/);
  for (const [name, loop, overflow] of [
    ['Python', 'for col in range(n + 1):', 'RecursionError'],
    ['Java', 'for (int col = 0; col <= n; col++) {', 'StackOverflowError'],
    ['C++', 'for (int col = 0; col <= n; col++) {', 'stack overflow'],
  ]) {
    await bench.root.getByRole('radio', { name }).click();
    assert.ok(!(await bench.texts('option')).includes('A subtraction goes below zero'), name);
    await choose('The recursion never ends');
    assert.deepEqual(await bench.texts('.wrong .bench-answer'), [`On 4×4: ${overflow}`]);
    await choose('The loop tries one column too many');
    assert.deepEqual(await bench.texts('.wrong .bench-code'), [loop]);
    await appendix.goto(new URL('mistakes.html', page.url()).href);
    const list = await appendix.innerText('main');
    assert.ok(list.includes(`✗ ${loop}`) && list.includes(overflow), name);
    assert.doesNotMatch(list, /panic|abs_diff|usize|let mut|to_vec|0\.\./, name);
  }
  await bench.press('Step', 'Step');
  await bench.root.getByRole('radio', { name: 'Rust' }).click();
  await page.reload();
  await bench.root.waitFor();
  assert.deepEqual(await bench.texts('.wrong .bench-code'), ['for col in 0..=n {']);
  assert.match(await bench.caption(), /^Step 2/);
});

test('the gallery has 92 different boards, and links each to its step of the search', async (t) => {
  const gallery = await widgetAt(t, 'en/eight_queens.html');
  const tiles = gallery.root.locator('[role="option"]');
  assert.equal(new Set(await tiles.evaluateAll((all) => all.map((tile) => tile.innerHTML))).size, 92);
  assert.match(await gallery.caption(), /\[0, 4, 7, 5, 2, 6, 1, 3\].* try 876/);
  await tiles.first().focus();
  await gallery.type('End ArrowLeft ArrowRight');
  assert.match(await gallery.caption(), /92 of 92 is \[7, 3, 0, 2, 5, 1, 6, 4\]/);
  await gallery.audit();
  await gallery.root.getByRole('link').click();
  await gallery.root.getByText('is solution 92').waitFor();
});

test('turning and mirroring folds 92 into 12', async (t) => {
  const gallery = await widgetAt(t, 'zh/symmetry.html', { ...DARK_PHONE, reducedMotion: 'reduce' });
  await gallery.press('旋转', '旋转', '旋转', '旋转');
  assert.match(await gallery.caption(), /第 1 个。它已经在这一摞里了/);
  await gallery.page.emulateMedia({ reducedMotion: 'no-preference' });
  await gallery.press('镜像', '旋转', '旋转', '旋转');
  assert.deepEqual(await gallery.counts(), { 'in-pile': '8 / 8', piles: '85' });
  await gallery.page.emulateMedia({ reducedMotion: 'reduce' });
  await gallery.press('全部收拢');
  assert.match(await gallery.caption(), /92 = 11×8 \+ 1×4/);
  assert.equal(await gallery.root.locator('.tile:not(.buried)').count(), 12);
  await gallery.audit();
  await gallery.press('全部摊开');
  assert.equal((await gallery.counts()).piles, '92');
});

test('the static figure stands on paper, and without scripts', async (t) => {
  const widget = await widgetAt(t, 'en/rules.html');
  const figure = widget.page.locator('.widget-static');
  assert.deepEqual([await figure.isVisible(), await widget.root.isVisible()], [false, true]);
  await widget.page.emulateMedia({ media: 'print' });
  assert.deepEqual([await figure.isVisible(), await widget.root.isVisible()], [true, false]);
  const plain = await open(t, 'en/rules.html', { javaScriptEnabled: false });
  assert.ok(await plain.locator('.widget-static').isVisible());
});

test('data that does not load is reported, and the game goes on', async (t) => {
  const game = await widgetAt(t, 'en/rules.html');
  await game.square(0, 1).click();
  await game.page.route('**/solutions-9.js*', (route) => route.abort());
  await game.root.locator('select').selectOption('9');
  await game.root.getByText('did not load').waitFor();
  assert.equal(await game.queens(), '0,1');
  assert.equal(takeComplaints(game.page).length, 1);
  await game.page.unrouteAll();
  await game.resize(9);
  assert.equal((await game.counts()).found, '0 / 352');
});
