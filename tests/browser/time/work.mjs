// The work that is timed, through the command and the page alike. Of a pair, the usual size comes first.

import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { exerciseFile } from '../exercise.mjs';
import { TARGET } from '../harness.mjs';

/**
 * @typedef {object} Row
 * @property {string} what
 * @property {string[]} sizes in words
 * @property {(size: number) => number | Promise<number>} time Does it once, and gives milliseconds. It throws if the outcome is wrong.
 */

/** @param {number[]} numbers */
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/**
 * What the optimised command prints.
 * @param {string[]} words
 * @param {{ status?: number, input?: string, cwd?: string }} [options] `status` is the one that it must end with
 */
export function queens(words, { status = 0, ...options } = {}) {
  const ran = spawnSync(path.join(TARGET, 'release', 'queens'), [...words, '--lang', 'en'], { encoding: 'utf8', maxBuffer: Infinity, ...options });
  if (ran.status !== status) throw new Error(`queens ${words.join(' ')} ended with ${ran.status}: ${ran.error ?? ran.stderr + ran.stdout.slice(0, 2000)}`);
  return ran.stdout;
}

/** Of the exercise `count`: 14,000 steps, and 127,000. */
export const SEARCH = {
  sizes: ['6×6', '7×7 twice'],
  /** @type {(size: number, name?: string) => string} */
  call: (size, name = 'count_solutions') => [`${name}(6)`, `${name}(7) + ${name}(7)`][size],
};

/** A solution of `count`, or one that misses a diagonal. The larger has nine spare copies of its functions. */
export const ATTEMPT = {
  sizes: ['`count`', 'ten times as long'],
  /** @type {(size: number, extension: string, isRight: boolean) => string} */
  source(size, extension, isRight) {
    const right = exerciseFile(`count/solution.${extension}`);
    const spare = Array.from({ length: size * 9 }, (_, copy) => right.replace(/count_\w+|is_safe/g, `$&_${copy}`));
    return [isRight ? right : right.replace(/ (or|\|\|) same_diagonal/, ''), ...spare].join('\n\n');
  },
};

/** A merge sort that prints its result. The wrong one loses what is left of a second half. */
export const SORT = {
  sizes: ['100 items', '700 items'],
  /** @type {(size: number, isRight: boolean) => string} */
  source: (size, isRight) => `def merge(left, right):
    merged = []
    while left and right:
        merged.append((left if left[0] <= right[0] else right).pop(0))
    return merged + left${isRight ? ' + right' : ' + right[:3]'}


def sort(items):
    if len(items) < 2:
        return items
    middle = len(items) // 2
    return merge(sort(items[:middle]), sort(items[middle:]))


for item in sort([at * at % 1009 for at in range(${[100, 700][size]})]):
    print(item)
`,
};

/** Every solution, as grids. */
export const BOARDS = {
  sizes: ['92 boards of 8×8', '724 of 10×10'],
  text: (/** @type {number} */ size) => queens(['solve', ['8', '10'][size], '--all']),
};
