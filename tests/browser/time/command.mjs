// The rows of the command. Each is by the clock, from its start to its end, with any compiler that it runs.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { exerciseFile } from '../exercise.mjs';
import { ATTEMPT, BOARDS, queens, SEARCH, SORT } from './work.mjs';

const LANGUAGES = { py: 'Python', rs: 'Rust', java: 'Java', cpp: 'C++' };
const HEIGHT = `class Solution:
    def maxDepth(self, root):
        return 0 if root is None else 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
`;
const HOMEWORK = ['digit_sum', 'is_safe', 'place'];

/** @returns {Generator<import('./work.mjs').Row>} */
export function* commandRows() {
  const cwd = mkdtempSync(path.join(tmpdir(), 'queens-time-'));
  process.once('exit', () => rmSync(cwd, { recursive: true }));

  /** Gives the name. @type {(name: string, text: string) => string} */
  const file = (name, text) => {
    writeFileSync(path.join(cwd, name), text);
    return name;
  };
  /** @type {(what: string, sizes: string[], words: (size: number) => string[], status?: number, said?: RegExp) => import('./work.mjs').Row} */
  const row = (what, sizes, words, status = 0, said = /^/) => ({
    what: `Command: ${what}`,
    sizes,
    time(size) {
      const ready = words(size);
      const start = performance.now();
      const output = queens(ready, { cwd, status });
      const time = performance.now() - start;
      assert.match(output, said);
      return time;
    },
  });
  const counter = (/** @type {string} */ extension) => file(`Count.${extension}`, exerciseFile(`count/solution.${extension}`));

  for (const [extension, name] of Object.entries(LANGUAGES)) {
    const called = extension === 'java' ? 'Count.countSolutions' : undefined;
    yield row(`\`step\`, ${name}`, SEARCH.sizes, (size) => ['step', counter(extension), '--call', SEARCH.call(size, called)]);
  }
  const wrongSort = (/** @type {number} */ size) => file('wrong.py', SORT.source(size, false));
  const rightSort = (/** @type {number} */ size) => file('right.py', SORT.source(size, true));
  const sorted = (/** @type {number} */ size) => file('sorted.txt', JSON.parse(queens(['step', rightSort(size), '--json'], { cwd })).output);
  yield row('`step --expect`', SORT.sizes, (size) => ['step', wrongSort(size), '--expect', sorted(size)], 1);
  yield row('`step --against`', SORT.sizes, (size) => ['step', wrongSort(size), '--against', rightSort(size)], 1);
  yield row('`step --queens`', ['6×6', '8×8 (21 times)'], (size) => ['step', counter('py'), '--call', `count_solutions(${6 + 2 * size})`, '--queens', `${6 + 2 * size}`]);
  const tree = (/** @type {number} */ length) => JSON.stringify(Array.from({ length }, (_, at) => at));
  yield row('`step --args`', ['a tree of 30', 'of 300'], (size) => ['step', file('height.py', HEIGHT), '--args', tree([30, 300][size])]);

  for (const extension of /** @type {const} */ (['py', 'rs'])) {
    for (const isRight of [true, false]) {
      const words = (/** @type {number} */ size) => ['learn', 'check', 'count', '--file', file(`count.${extension}`, ATTEMPT.source(size, extension, isRight))];
      yield row(`\`learn check\`, ${LANGUAGES[extension]}, ${isRight ? 'passing' : 'failing'}`, ATTEMPT.sizes, words, isRight ? 0 : 1);
    }
  }
  /** @param {unknown} _ @param {number} at */
  const student = (_, at) => {
    queens(['learn', 'init', `student${at}`, '--code', 'python'], { cwd });
    // No two hand in the same text.
    for (const name of HOMEWORK) file(`student${at}/${name}.py`, `${exerciseFile(`${name}/solution.py`)}# ${at}\n`);
    return `student${at}`;
  };
  const all = (/** @type {number} */ size) => ['learn', 'check', '--all', ...Array.from({ length: [1, 10][size] }, student)];
  // Its status says that the rest of the course is still to do.
  yield row('`learn check --all`', ['3 Python exercises', 'those of ten students'], all, 1, /student0: 3 of/);

  const [many, manyWords] = [['100000', '1000000'], ['100,000 queens', 'a million']];
  yield row('`check`, an output', BOARDS.sizes, (size) => ['check', file('boards.txt', BOARDS.text(size))]);
  yield row('`check`, one board', manyWords, (size) => ['check', file('board.txt', queens(['solve', many[size]]))]);
  yield row('`solve`', manyWords, (size) => ['solve', many[size]]);
  yield row('`solve --method repair`', manyWords, (size) => ['solve', many[size], '--method', 'repair']);
  yield row('`count`', ['a tenth of 17×17', '17×17'], (size) => ['count', '17', ...[['--shard', '1/10'], []][size]]);
  yield row('`complete`', ['20×20', '64×64'], (size) => ['complete', file('given.txt', '(0,3) (5,9) (11,4)'), '--size', ['20', '64'][size]]);
}
