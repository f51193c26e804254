// What the scripts read from a Recording, with no browser.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { STEPPED, writePage } from '../../book/offline/step.mjs';

// A page's first script defines this, and nothing here calls it.
Object.assign(globalThis, { Queens: {} });
const { testAt } = await import('../../book/theme/widgets/kit/conditions.js');
const { Recording } = await import('../../book/theme/widgets/kit/recording.js');

const page = readFileSync(path.join(STEPPED, writePage('tests/browser/programs/conditions.py')), 'utf8');
const recording = new Recording(JSON.parse(page.match(/id="data">(.*?)<\/script>/s)?.[1] ?? '').recording);

test('a condition has its outcome, and the operands that it did not change', () => {
  const said = Array.from({ length: recording.length }, (_, event) => testAt(recording, event)).flatMap((it) => {
    return it ? `${it.kind} ${it.text}: ${it.held}; ${it.operands.map(({ text, value }) => `${text} ${recording.values.text(value)}`)}` : [];
  });
  const attacks = 'if cols[r] == c or abs(cols[r] - c) == row - r';
  assert.deepEqual(said, [
    'if safe(cols, row, 4) and memo[1] != "row": true; cols [0, 2],row 2,memo[1] "r"',
    'each range(row): true; row 2',
    `${attacks}: false; cols[r] 0,r 0,c 4,row 2`,
    'each range(row): true; row 2',
    `${attacks}: false; cols[r] 2,r 1,c 4,row 2`,
    'each range(row): false; row 2',
    'while cols.pop(): true; ',
    'while cols.pop(): false; ',
  ]);
});

test('a saved list is the one that a variable holds', () => {
  const last = recording.length - 1;
  const object = (/** @type {string} */ name) => recording.variablesOf(null, last).find((it) => it.name === name)?.object ?? NaN;
  assert.deepEqual(recording.aliasesOf(object('saved'), last), [{ object: object('cols'), places: [[0]] }]);
  assert.deepEqual(recording.aliasesOf(object('saved'), 2), []);
});
