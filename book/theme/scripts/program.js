// A Rust listing as a whole program, for Copy and for Run.

import { say } from './elements.js';
import { load } from './load.js';

/**
 * A block is the body of a `main`, here as in the book's tests.
 * @param {string} code
 */
export function programOf(code) {
  const lines = code.trimEnd().split('\n');
  const hasMain = code.includes('fn main()');
  const hasStatements = lines.some((line) => /^(let |for |assert|[\w:]+!?\()/.test(line));
  if (hasMain && !hasStatements) return lines.join('\n');
  // Indenting would change a string that runs over several lines.
  const indent = lines.some((line) => line.split('"').length % 2 === 0) ? '' : '    ';
  const body = [...lines, ...(hasMain ? ['main();'] : [])].map((line) => line && indent + line);
  return ['fn main() {', ...body, '}'].join('\n');
}

/** Makes `queens::` mean the modules that come after it. */
const LIBRARY_START = 'extern crate self as queens;';

/** @type {typeof Queens.withLibrary} */
export async function withLibrary(program) {
  // A program that Copy gave has its modules already.
  const start = program.indexOf(LIBRARY_START);
  if (start >= 0) return { source: program.slice(0, start), library: program.slice(start) };
  const paths = program.match(/\bqueens::(\{[^;]*|\*[^]*|\w+)/g);
  if (!paths || /\bmod queens\b/.test(program)) return { source: program, library: '' };

  const library = await load('library');
  const words = paths.flatMap((path) => path.match(/\w+/g) ?? []);
  const needed = new Set(words.filter((word) => Object.keys(library).includes(word)));
  for (const name of needed) library[name].uses.forEach((used) => needed.add(used));
  const modules = [...needed].map((name) => `#[allow(warnings)]\npub mod ${name} {\n${library[name].source}}`);
  const pieces = ['', `// ${say('site.code.library')}\n${LIBRARY_START}`, ...modules];
  return { source: program, library: needed.size ? pieces.join('\n\n') : '' };
}

/**
 * The program and its modules, under a comment that says how to compile it.
 * @param {string} program
 */
export async function toPaste(program) {
  const { source, library } = await withLibrary(program);
  const whole = source + library;
  const how = say(whole.includes('rayon::') ? 'site.code.with-rayon' : 'site.code.with-rustc');
  return `// ${how}\n${whole}\n`;
}
