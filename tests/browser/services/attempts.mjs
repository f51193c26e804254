// Answers to the course's exercises, right and wrong, for `course.test.mjs`.

import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../../book/offline/site.mjs';

/**
 * `is` says what must come of it: a solution passes, a starter fails, and anything else gets the
 * command's own verdict.
 * @typedef {{name: string, exercise: string, extension: string, source: string, is: 'solution' | 'starter' | 'other'}} Attempt
 */

/** @type {Record<string, string>} */
export const CODES = { rs: 'rust', py: 'python', java: 'java', cpp: 'cpp' };

const read = (/** @type {string[]} */ ...parts) => readFileSync(path.resolve(ROOT, ...parts), 'utf8').replaceAll('\r\n', '\n');

/**
 * @param {string} exercise
 * @param {'solution' | 'starter'} is
 * @param {string} extension
 * @returns {Attempt}
 */
export function given(exercise, is, extension) {
  return { name: `${exercise}/${is}.${extension}`, exercise, extension, is, source: read('book/exercises', exercise, `${is}.${extension}`) };
}

/**
 * A solution, or one of the counters in book/tools/command/tests/learn/programs/, with pieces of it replaced.
 * @param {string} name
 * @param {string} program such as `is_safe.java`; with no extension, it is Rust's
 * @param {string[]} edits each piece, and then what replaces it
 * @returns {Attempt}
 */
export function edited(name, program, edits) {
  const [stem, extension = 'rs'] = program.split('.');
  const counter = path.join(ROOT, 'book/tools/command/tests/learn/programs', `${stem}.${extension}`);
  let source = existsSync(counter) ? read(counter) : given(stem, 'solution', extension).source;
  for (let at = 0; at < edits.length; at += 2) {
    assert.ok(source.includes(edits[at]), `no \`${edits[at]}\` in ${program}`);
    source = source.replace(edits[at], () => edits[at + 1]);
  }
  return { name: `${name} in ${stem}.${extension}`, exercise: existsSync(counter) ? 'count' : stem, extension, source, is: 'other' };
}

/** How `count` begins in each language, and ways of going wrong that a service makes hard to judge. */
const TROUBLES = {
  rs: {
    start: 'count_from(&mut vec![0; n], 0)',
    'a runaway': 'loop {}',
    'a compile error': 'queen',
    'a flood': 'loop { println!("{n}") }',
    'a crash in the library': '[u64::MAX, n as u64].iter().sum()',
    'an open brace': 'if n > 0 { 1',
    'a wrong answer that prints': 'println!("皇后 {n}"); 1',
    'a deep recursion that ends': 'fn deep(k: u32) -> u64 { if k == 0 { 0 } else { deep(k - 1) } } deep(200_000) + count_from(&mut vec![0; n], 0)',
    'a list without end': 'let mut all = vec![]; loop { all.push(vec![1_u8; 1 << 16]) }',
    'an exit': 'std::process::exit(0)',
    'a sleeper': 'loop { std::thread::park() }',
  },
  java: {
    start: 'return countFrom(new int[n], 0);',
    'a runaway': 'while (true) {}',
    'a compile error': 'return queen;',
    'a flood': 'while (true) System.out.println(n);',
    'a crash in the library': 'return Long.parseLong("queen");',
    'an open brace': 'if (n > 0) { return 1;',
    'a wrong answer that prints': 'System.out.println("皇后 " + n); return 1;',
    'a list without end': 'for (var all = new java.util.ArrayList<long[]>();;) all.add(new long[9000]);',
    'an exit': 'System.exit(0); return 1;',
    'a sleeper': 'while (true) java.util.concurrent.locks.LockSupport.park();',
  },
  cpp: {
    start: 'return count_from(columns, 0);',
    'a runaway': 'for (volatile bool spins = true; spins;) {} return 0;',
    'a compile error': 'return queen;',
    'a flood': 'for (;;) __builtin_printf("%d\\n", n);',
    'a crash in the library': 'return columns[n];',
    'an open brace': 'if (n > 0) { return 1;',
    'a wrong answer that prints': '__builtin_printf("皇后 %d\\n", n); return 1;',
    'a list without end': 'for (std::vector<std::vector<int>> all;;) all.emplace_back(9000);',
    'an exit': '__builtin_exit(0);',
  },
};

export function troubles() {
  return Object.entries(TROUBLES).flatMap(([extension, { start, ...ways }]) =>
    Object.entries(ways).map(([name, code]) => edited(name, `count.${extension}`, [start, code])));
}

/** Every solution and starter that has an editor. */
export function course() {
  const listed = read('book/exercises/src/course.rs').matchAll(/\((\w+), "\w+", (?!Predict)/g);
  return [...listed].flatMap(([, exercise]) => Object.keys(CODES)
    .flatMap((extension) => [given(exercise, 'solution', extension), given(exercise, 'starter', extension)]));
}

/** The tables of book/tools/command/tests/learn/spellings.rs, which have a row to a line. */
export function spellings() {
  const text = read('book/tools/command/tests/learn/spellings.rs');
  const constants = Object.fromEntries([...text.matchAll(/^const (\w+): &str = (".*");$/gm)].map((it) => it.slice(1)));
  const rows = text.match(/^ {4}\(".*\]\),$/gm) ?? [];
  assert.ok(rows.length > 90, 'the tables are no longer a row to a line');
  return rows.map((row, at) => {
    const words = row.match(/"(?:[^"\\]|\\.)*"|\b[A-Z]+\b/g) ?? [];
    const [mistake, ...rest] = words.map((word) => JSON.parse(constants[word] ?? word));
    const [program, ...edits] = rest.length % 2 ? rest : ['is_safe', ...rest];
    return edited(`${mistake} (${at + 1})`, program, edits);
  });
}

/** The wrong programs of QUEENS_DATA. Those that only print the 8×8 count answer the judge that asks for it. @returns {Attempt[]} */
export function published() {
  if (!process.env.QUEENS_DATA) return [];
  const folder = path.join(process.env.QUEENS_DATA, 'wrong');
  return readdirSync(folder).map((name) => {
    const source = read(folder, name);
    const exercise = source.includes('count_solutions') ? 'count' : 'cses_1624';
    return { name: `wrong/${name}`, exercise, extension: path.extname(name).slice(1), source, is: 'other' };
  });
}
