// The picture of a reader's own data, which is chosen by its shape.

import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { STEPPED, writePage } from '../../book/offline/step.mjs';
import { assertFits, audit, useBrowser } from './harness.mjs';
import { SMALL_PHONE, Stepper } from './widget.mjs';

const open = useBrowser();

/** One function of `shapes.py`, on a phone. @param {import('node:test').TestContext} t @param {string} input */
async function running(t, input) {
  const site = pathToFileURL(path.join(STEPPED, writePage('tests/browser/programs/shapes.py', { input }))).href;
  return new Stepper(await open(t, site, { site, viewport: SMALL_PHONE }), 'main .widget-live');
}

/**
 * Goes through the run, and gives each step's picture: its words, and where each thing that can be pointed at is.
 * It stops at the first whose words have `wanted` in them.
 * @param {Stepper} stepper
 * @param {string} [wanted]
 */
const picturesOf = ({ root }, wanted) => root.evaluate((live, words) => {
  const slider = /** @type {HTMLInputElement} */ (live.querySelector('[type="range"]'));
  const pictures = [];
  for (let at = 0; at <= Number(slider.max); at += 1) {
    Object.assign(slider, { value: at }).dispatchEvent(new Event('input'));
    const places = [...live.querySelectorAll('.picture .hit')].map((hit) => `${hit.getAttribute('aria-label')} ${hit.getAttribute('x')},${hit.getAttribute('y')}`);
    pictures.push({ told: live.querySelector('.picture-told')?.textContent?.replaceAll('\u00a0', ' ') ?? '', places });
    if (words && pictures[at].told.includes(words)) break;
  }
  return pictures;
}, wanted);

/** Goes to the first step whose picture says this. @param {Stepper} stepper @param {string} wanted */
async function reach(stepper, wanted) {
  const told = (await picturesOf(stepper, wanted)).map((picture) => picture.told);
  assert.ok(told[told.length - 1].includes(wanted), `no "${wanted}" in:\n${[...new Set(told)].join('\n')}`);
}

/** @param {Stepper} stepper */
const drawn = (stepper) => stepper.texts('.picture text');

test('a tree has a shared node once, and a call that is given nothing is at the link that it followed', async (t) => {
  const stepper = await running(t, 'height');
  await reach(stepper, 'The frames, from the oldest, have 1, 3, nothing.');
  assert.match(await stepper.root.locator('.picture-told').innerText(), /^Node 1: left is 2, right is 3\. Node 2: left is 3, right is nothing\./);
  assert.equal((await drawn(stepper)).filter((text) => text === '3').length, 1);
  // The program goes right first.
  const [node, empty] = await Promise.all([stepper.root.getByLabel('Node(3)', { exact: true }), stepper.root.locator('.picture circle.solid')].map((it) => it.boundingBox()));
  assert.ok(node && empty && empty.x > node.x + node.width / 2 && empty.y > node.y);
  assert.deepEqual(await stepper.texts('.runs .values'), ['node=None']);
  assert.ok((await stepper.texts('.waits .values')).includes('node=Node(3)'));
  await audit(stepper.page);
});

test('the nodes of a list keep their places as it is turned round, and a click on one goes to its last change', async (t) => {
  const stepper = await running(t, 'reverse');
  const whole = (await picturesOf(stepper)).filter(({ places }) => places.length === 3);
  assert.equal(new Set(whole.map(({ places }) => places.join())).size, 1);
  assert.ok(whole.some(({ told }) => told.startsWith('Node 1: next is 2. Node 2: next is 3. Node 3: next is 2.')), 'the cycle is never drawn');
  await reach(stepper, 'Node 1: next is nothing. Node 2: next is 1.');
  for (const line of ['head.next.next = head', 'head.next = None']) {
    await stepper.root.getByLabel('Link(2)', { exact: true }).click();
    assert.equal(await stepper.line(), line);
    assert.equal(await stepper.root.locator('.picture path.fresh').count(), 1);
  }
});

test('of a long list, the part round the running call is in sight', async (t) => {
  const stepper = await running(t, 'long');
  await stepper.press('Next leaf');
  const texts = await drawn(stepper);
  assert.ok(texts.includes('20') && !texts.includes('1') && texts.some((text) => /^\+\d+ out of sight$/.test(text)), texts.join());
  await assertFits(stepper.page);
});

test('only subscripts and their bounds are marked on a row', async (t) => {
  const stepper = await running(t, 'search');
  await reach(stepper, "items is [2, 5, 8, 12, 16]. lo is 3. hi is 4. mid is 3. This call's part is from slot 3 to slot 4.");
  assert.equal(await stepper.root.locator('.picture .box.ghost').count(), 3);
  const other = await running(t, 'choose');
  const told = (await picturesOf(other)).map((picture) => picture.told).join();
  assert.match(told, /i is 1\./);
  assert.doesNotMatch(told, /k is|part is/);
});

test('a memo fills, and counts its hits', async (t) => {
  const stepper = await running(t, 'fib');
  await reach(stepper, 'memo is {2: 1, 3: 2, 4: 3}. n is 3. This call finds its answer in memo[3].');
  assert.equal((await stepper.counts()).hits, '2');
  await stepper.root.getByLabel('memo[3] is 2.').click();
  assert.match(await stepper.line(), /^memo\[n\] = /);
  assert.equal(await stepper.root.locator('.picture .fresh').count(), 1);
});

test('a maze has its marks and its frames drawn on it, and the reader may pick another variable', async (t) => {
  const stepper = await running(t, 'walk');
  await reach(stepper, 'maze, row by row from (0, 0): . . #, . . .. Marked: (0, 0), (0, 1). The frames, from the oldest, are at (0, 0), (0, 1), (1, 1).');
  await stepper.root.getByLabel('What to draw').selectOption('Grid: seen');
  assert.match(await stepper.root.locator('.picture-told').innerText(), /^seen, row by row from \(0, 0\): True True False, False False False\./);
  await stepper.root.page().reload();
  assert.equal(await stepper.root.getByLabel('What to draw').inputValue(), 'Grid: seen');
  assert.match(await stepper.root.locator('.picture-told').innerText(), /^seen, /);
});

for (const [input, wanted] of [
  ['total', 'items is [4]. That was taken from 4 2. That was taken from 7 1 4 2.'],
  ['visit', 'a leads to b, c. b leads to c. c leads to a. The frames, from the oldest, have a, b, c.'],
  ['move', 'Peg source is empty. Peg target holds, from the bottom: 2. Peg spare holds, from the bottom: 1.'],
]) {
  test(`${input}: ${wanted}`, async (t) => reach(await running(t, input), wanted));
}

test('a program that has only numbers has no picture', async (t) => {
  const stepper = await running(t, 'factorial');
  assert.match(await stepper.line(), /factorial/);
  assert.equal(await stepper.root.locator('.stepper-board').count(), 0);
});
