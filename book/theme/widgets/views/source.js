// What the text of a program says of its subscripts. It is evidence for a picture and no more:
// a form that is not understood here gives no mark.

/** @import { Recording, Routine } from '../kit/recording.js' */

/**
 * @typedef {object} Use A subscript, such as `grid[row][col + 1]` or `memo.get(n)`.
 * @property {Routine} routine
 * @property {number} line
 * @property {string} name Without what owns it: `memo` for `self.memo`.
 * @property {string[]} indexes
 * @property {'read' | 'write' | 'bound'} kind A bound is one end of a slice.
 *
 * @typedef {{ name: string, offset: number }} Offset A variable, plus or minus a constant.
 * @typedef {{ caller: Routine, callee: Routine | undefined, given: string[] }} Site A call, and the text of each argument.
 */

const PYTHON_PROSE = /#.*|("""|''')[^]*?\1|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const BRACES_PROSE = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;

/** The methods that are subscripts. @type {Map<string, Use['kind']>} */
const METHODS = new Map([
  ['get', 'read'], ['getOrDefault', 'read'], ['charAt', 'read'], ['at', 'read'],
  ['put', 'write'], ['set', 'write'], ['insert', 'write'], ['setCharAt', 'write'],
  ['swap', 'bound'], ['substring', 'bound'], ['subList', 'bound'],
]);

const NAME = '[\\p{L}_][\\p{L}\\d_]*';
const NAMES = new RegExp(NAME, 'gu');
const TERM = new RegExp(`^([+-]?)(?:(\\d+)|(${NAME}))$`, 'u');
const ASSIGNMENT = new RegExp(`(?<owner>[.>]?)(?<name>${NAME})\\s*(?::\\s*\\w+\\s*)?=(?!=)`, 'gu');
const LOOP_OVER = new RegExp(`\\bfor (${NAME}) in (?:range\\((.*)\\)\\s*:|(.*\\.\\..*)\\{)`, 'u');
const LOOP_WHILE = new RegExp(`(?:while|[(;&]|and)\\s*(${NAME})\\s*[<>]=?([^;:{&|)]*?)(?=[;:{&|)]| and )`, 'gu');

export class Source {
  /** @type {Use[]} */
  uses = [];
  /** @type {Site[]} */
  sites = [];
  /** A variable starts from another, or stops at it. @type {{ routine: Routine, name: string, bound: string }[]} */
  bounds = [];
  /** A variable lies halfway between two others. @type {{ routine: Routine, name: string, ends: string[] }[]} */
  middles = [];

  /** @param {Recording} recording */
  constructor({ json, routines }) {
    const text = json.source.replace(json.language === 'python' ? PYTHON_PROSE : BRACES_PROSE, (prose) => `${/^["']/.test(prose) ? '"' : ''}${prose.replace(/[^\n]/g, '')}`);
    const byLength = [...routines].sort((a, b) => Number(a.name === '<module>') - Number(b.name === '<module>') || a.lastLine - a.line - (b.lastLine - b.line));
    /** The keys that are put together before they are used, as in `key = (i, j)`. @type {Map<string, string>} */
    this.keys = new Map();
    let start = 0;
    text.split('\n').forEach((code, at) => {
      const routine = byLength.find(({ line, lastLine }) => line <= at + 1 && at + 1 <= lastLine);
      if (routine) {
        this.readBounds(routine, code);
        for (const { 0: name, index = 0 } of code.matchAll(NAMES)) {
          const rest = text.slice(start + index + name.length, start + index + name.length + 400);
          const isDeclared = /\b(int|char|long|bool|double|float|short|string|def|fn|void)\s+$/.test(code.slice(0, index));
          if (isDeclared) continue;
          this.readUse({ routine, line: at + 1, name }, rest);
          if (rest[0] === '(') this.sites.push({ caller: routine, callee: routines.find((it) => lastName(it.name) === name), given: pieces(inside(rest), ',') });
        }
      }
      start += code.length + 1;
    });
  }

  /** @param {Pick<Use, 'routine' | 'line' | 'name'>} where @param {string} text What follows the name. */
  readUse(where, text) {
    /** @type {string[]} */
    const indexes = [];
    /** @type {Use['kind']} */
    let kind = 'read';
    let rest = text;
    for (let opening; kind === 'read' && (opening = /^(?:\[|\.(\w+)\()/.exec(rest)); ) {
      const method = opening[1] ? METHODS.get(opening[1]) : 'read';
      if (!method) break;
      const within = inside(rest.slice(opening[0].length - 1));
      const ends = method === 'bound' ? pieces(within, ',') : opening[1] ? [] : within.split(/:(?!:)|\.\.=?/);
      if (ends.length > 1 || method === 'bound') {
        for (const end of ends) this.uses.push({ ...where, indexes: [...indexes, end], kind: 'bound' });
        return;
      }
      const index = bare(opening[1] ? pieces(within, ',')[0] : within);
      indexes.push(...pieces(this.keys.get(`${where.routine.name} ${index}`) ?? index, ','));
      rest = rest.slice(opening[0].length + within.length + 1);
      kind = /^\s*[-+*|]?=(?!=)/.test(rest) ? 'write' : method;
    }
    if (indexes.length) this.uses.push({ ...where, indexes, kind });
  }

  /** @param {Routine} routine @param {string} code */
  readBounds(routine, code) {
    const bind = (/** @type {string} */ name, /** @type {string} */ text) => {
      const bound = offsetOf(text)?.name;
      if (bound && bound !== name) this.bounds.push({ routine, name, bound });
    };
    for (const { 0: whole, groups: { owner, name } = {}, index = 0 } of code.matchAll(ASSIGNMENT)) {
      // In Python's `a, b = b, a + b`, the value that follows is not the last name's.
      const isUnpacked = /^[\s\w,]*,\s*$/.test(code.slice(0, index));
      if (owner || isUnpacked) continue;
      const [value] = pieces(code.slice(index + whole.length).split(';')[0], ',');
      const ends = [...new Set(bare(value).match(NAMES))];
      if (ends.length === 2 && /(\/\s*2|>>\s*1)\b/.test(value) && !/[*[%]/.test(value)) this.middles.push({ routine, name, ends });
      else if (value.startsWith('(') && pieces(bare(value), ',').length > 1) this.keys.set(`${routine.name} ${name}`, bare(value));
      else bind(name, value);
    }
    const [, counter, range, span] = LOOP_OVER.exec(code) ?? [];
    if (counter) for (const end of range ? pieces(range, ',').slice(0, 2) : span.split(/\.\.=?/)) bind(counter, end);
    else if (/^\W*(for|while)\b/.test(code)) for (const [, name, end] of code.matchAll(LOOP_WHILE)) bind(name, end);
  }
}

/** `memo` for `self.memo`, and `solve` for `Solution::solve`. @param {string} name */
export const lastName = (name) => name.replace(/^.*(\.|::|->)/, '');

/** What lies between the bracket that a text starts with, and its partner. @param {string} text */
function inside(text) {
  for (let at = 0, depth = 0; at < text.length; at += 1) {
    depth += nesting(text[at]);
    if (depth === 0) return text.slice(1, at);
  }
  return text.slice(1);
}

/** @param {string} letter */
const nesting = (letter) => Number('([{'.includes(letter)) - Number(')]}'.includes(letter));

/** Splits a text wherever a separator is in no brackets. @param {string} text @param {string} separator */
function pieces(text, separator) {
  const all = [''];
  let depth = 0;
  for (const letter of text) {
    depth += nesting(letter);
    if (letter === separator && depth === 0) all.push('');
    else all[all.length - 1] += letter;
  }
  return all.map((piece) => piece.trim());
}

/** Without casts, borrows, `self.`, or brackets round the whole. @param {string} text @returns {string} */
export function bare(text) {
  const plain = text.replace(/\bas [iu]\w+|\((int|size_t)\)|\b(self\.|this\.|this->)|^\s*(&(mut )?|\*)/g, '').trim();
  return /^[({]/.test(plain) && inside(plain).length === plain.length - 2 ? bare(plain.slice(1, -1)) : plain;
}

/** The terms of a sum of variables and whole numbers, or null if it is anything else. @param {string} text */
export function termsOf(text) {
  const terms = bare(text).replace(/\s/g, '').split(/(?=[+-])/).map((term) => TERM.exec(term));
  if (terms.includes(null)) return null;
  return terms.map((term) => ({ sign: term?.[1] === '-' ? -1 : 1, number: Number(term?.[2] ?? 0), name: term?.[3] ?? '' }));
}

/** @param {string} text @returns {Offset | null} */
export function offsetOf(text) {
  // As a subscript, `i++` names the slot that `i` has come to.
  const terms = termsOf(text.replace(/\+\+|--/, '')) ?? [];
  const named = terms.filter(({ name }) => name);
  if (named.length !== 1 || named[0].sign < 0) return null;
  return { name: named[0].name, offset: terms.reduce((sum, { sign, number }) => sum + sign * number, 0) };
}
