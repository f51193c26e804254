// The values of a Recording: as text, and how one differs from another.

import { languageOf } from '../../shared/languages.js';
import { upTo } from './data.js';
import { html } from './html.js';
/** @import { Binding } from './recording.js' */

/**
 * @typedef {[text: string, isNew: boolean]} Piece
 * @typedef {{ verb: 'becomes' | 'gains' | 'loses', name: string, value: number }} Difference
 *
 * @typedef {object} Container
 * @property {string} tag As in the JSON.
 * @property {string} open
 * @property {string} close
 * @property {number} [node] Its identity, if it is a node.
 * @property {{ key: string, value: number }[]} items Only those of a map or a record have keys.
 */

/** In place of a value's number, where there is no value. */
export const NONE = -1;

/** In pieces. A value that is longer ends in "…". */
const LONGEST_VALUE = 1500;

export class Values {
  /** @param {any[]} table @param {string} language */
  constructor(table, language) {
    this.table = table;
    this.truths = languageOf(language)?.truths ?? ['false', 'true'];
  }

  /** @param {number} id @returns {Container | null} */
  container(id) {
    if (!Array.isArray(this.table[id])) return null;
    const [tag, ...parts] = this.table[id];
    if (tag === 'c' || tag === 'w') return null;
    const name = tag === 'r' ? parts.shift() : '';
    const [open, close] = tag === 'l' ? '[]' : tag === 't' || tag === 'r' ? '()' : '{}';
    const key = (/** @type {any} */ part) => (tag === 'm' ? this.text(part) : part);
    const items = 'mr'.includes(tag)
      ? upTo(Math.floor(parts.length / 2)).map((at) => ({ key: key(parts[2 * at]), value: parts[2 * at + 1] }))
      : parts.map((/** @type {number} */ value) => ({ key: '', value }));
    return { tag, open: name + open, close, items, node: tag === 'r' && parts.length % 2 ? parts[parts.length - 1] : undefined };
  }

  /** Lists as arrays, and records as objects. @param {number} id @returns {any} */
  plain(id) {
    const { tag, items } = this.container(id) ?? {};
    if (!items) return this.table[id];
    const entries = items.map(({ key, value }) => [key, this.plain(value)]);
    return tag === 'r' || tag === 'm' ? Object.fromEntries(entries) : entries.map(([, value]) => value);
  }

  /** @param {number} id @returns {string} */
  word(id) {
    const value = this.table[id];
    if (value === null) return '…';
    if (typeof value === 'boolean') return this.truths[Number(value)];
    if (!Array.isArray(value)) return JSON.stringify(value);
    return value[0] === 'c' ? `'${JSON.stringify(value[1]).slice(1, -1)}'` : value[1];
  }

  /**
   * A value, cut where it differs from the one that was there before.
   * @param {number} id
   * @param {number} before NONE, if all of it is new.
   * @param {boolean} [inRows] Whether a container of containers has a line for each.
   * @param {Piece[]} [pieces]
   */
  pieces(id, before, inRows = false, pieces = []) {
    const [now, old] = [this.container(id), this.container(before)];
    if (!now) {
      pieces.push([this.word(id), id !== before]);
      return pieces;
    }
    const hasShrunk = !old || old.items.length > now.items.length;
    const hasRows = inRows && now.items.some(({ value }) => this.container(value));
    pieces.push([now.open, hasShrunk]);
    for (const [at, item] of now.items.entries()) {
      if (at) pieces.push([hasRows ? ',\n ' : ', ', false]);
      if (pieces.length > LONGEST_VALUE) {
        pieces.push(['…', false]);
        break;
      }
      if (item.key && item.key !== '…') pieces.push([`${item.key}: `, false]);
      this.pieces(item.value, counterpart(now, at, old), false, pieces);
    }
    pieces.push([now.close, hasShrunk]);
    return pieces;
  }

  /** @param {number} id @param {number} [most] In characters. @returns {string} */
  text(id, most = Infinity) {
    return clipped(this.pieces(id, id).map(([text]) => text).join(''), most);
  }

  /** With a mark on what has changed. @type {(id: number, before: number, inRows?: boolean) => (Node | string)[]} */
  marked(id, before, inRows) {
    const pieces = this.pieces(id, before, inRows);
    if (before === NONE) return [html('mark', {}, pieces.map(([text]) => text).join(''))];
    return pieces.map(([text, isNew]) => (isNew ? html('mark', {}, text) : text));
  }

  /** The smallest change that explains a new value, such as `grid[1][2]`. @type {(name: string, id: number, before: number) => Difference} */
  difference(name, id, before) {
    const [now, old] = [this.container(id), this.container(before)];
    if (now && old && now.open === old.open && now.node === old.node) {
      const changed = upTo(now.items.length).filter((at) => now.items[at].value !== counterpart(now, at, old));
      const growth = now.items.length - old.items.length;
      if (changed.length === 1 && growth >= 0) {
        const [at] = changed;
        const { key, value } = now.items[at];
        if (growth === 1 && !key) return { verb: 'gains', name, value };
        const path = now.tag === 'r' ? `${name}.${key || at}` : `${name}[${key || at}]`;
        if (now.tag !== 's') return this.difference(path, value, counterpart(now, at, old));
      }
      if (changed.length === 0 && growth === -1) {
        const lost = old.items.find(({ value }, at) => value !== counterpart(old, at, now));
        if (lost && !lost.key) return { verb: 'loses', name, value: lost.value };
      }
    }
    return { verb: 'becomes', name, value: id };
  }
}

/** What another container holds in the place of an item. @type {(one: Container, at: number, other: Container | null) => number} */
function counterpart({ tag, items }, at, other) {
  const { key, value } = items[at];
  if (tag === 's') return other?.items.some((item) => item.value === value) ? value : NONE;
  return (key ? other?.items.find((item) => item.key === key) : other?.items[at])?.value ?? NONE;
}

/** @type {(text: string, most: number) => string} */
export const clipped = (text, most) => (text.length > most ? `${[...text.slice(0, 2 * most)].slice(0, most - 1).join('')}…` : text);

/** The value that a variable had, or NONE. @type {(bindings: Binding[], variable: number) => number} */
export const valueAmong = (bindings, variable) => bindings.find((binding) => binding.variable === variable)?.value ?? NONE;
