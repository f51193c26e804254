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

/** What a link holds when it leads nowhere. */
const NOTHING = ['None', 'null', 'nullptr'];

/** The field that names a node, if it has one of these. Otherwise its first plain field does. */
const NAMING_FIELD = /^_*(val|value|data|key|name)$/i;

/** How many containers are kept ready. A step looks at few, and at the same ones as the last. */
const KEPT_CONTAINERS = 4000;

/** In pieces. A value that is longer ends in "…". */
const LONGEST_VALUE = 1500;

export class Values {
  /** @type {Map<number, Container>} */
  containers = new Map();
  /** The names of the records that hold others of their own kind. @type {Set<string> | undefined} */
  nodeKinds;

  /** @param {any[]} table @param {string} language */
  constructor(table, language) {
    this.table = table;
    this.truths = languageOf(language)?.truths ?? ['false', 'true'];
  }

  /** @param {number} id @returns {Container | null} */
  container(id) {
    if (!Array.isArray(this.table[id]) || 'cw'.includes(this.table[id][0])) return null;
    if (this.containers.size > KEPT_CONTAINERS) this.containers.clear();
    const container = this.containers.get(id) ?? this.read(id);
    this.containers.set(id, container);
    return container;
  }

  /** @param {number} id @returns {Container} */
  read(id) {
    const [tag, ...parts] = this.table[id];
    const name = tag === 'r' ? kindOf(parts.shift()) : '';
    const [open, close] = tag === 'l' ? '[]' : tag === 't' || tag === 'r' ? '()' : '{}';
    const key = (/** @type {any} */ part) => (tag === 'm' ? this.text(part) : part);
    const items = 'mr'.includes(tag)
      ? upTo(Math.floor(parts.length / 2)).map((at) => ({ key: key(parts[2 * at]), value: parts[2 * at + 1] }))
      : parts.map((/** @type {number} */ value) => ({ key: '', value }));
    return { tag, open: name + open, close, items, node: tag === 'r' && parts.length % 2 ? parts[parts.length - 1] : undefined };
  }

  /** What is in Rust's `Some`, and any other value as it is. @param {number} id @returns {number} */
  unwrapped(id) {
    const value = this.table[id];
    return Array.isArray(value) && value[0] === 'r' && value[1] === 'Some' ? this.unwrapped(value[3]) : id;
  }

  /** @param {number} id */
  isNothing(id) {
    const value = this.table[id];
    return Array.isArray(value) && value[0] === 'w' && NOTHING.includes(value[1]);
  }

  /** The name of a record, or of the node that a link leads to. @param {number} id @returns {string} */
  kind(id) {
    const value = this.table[this.unwrapped(id)];
    return Array.isArray(value) && (value[0] === 'r' || (value[0] === 'w' && value.length > 2)) ? kindOf(value[1]) : '';
  }

  /** Whether it is part of a linked list, a tree or the like, or a link to such a part. @param {number} id */
  isNode(id) {
    const kind = this.kind(id);
    if (!kind) return false;
    if (!this.nodeKinds) {
      const kinds = (this.nodeKinds = new Set());
      this.table.forEach((value, at) => {
        if (value?.[0] !== 'r' || !Array.isArray(value) || value[1] === 'Some' || kinds.has(kindOf(value[1]))) return;
        const held = this.read(at).items.flatMap((field) => (this.kind(field.value) ? field : (this.container(field.value)?.items ?? [])));
        if (held.some((it) => this.kind(it.value) === kindOf(value[1]))) kinds.add(kindOf(value[1]));
      });
    }
    return this.nodeKinds.has(kind);
  }

  /** The identity of a node, or of the one that a link leads to. @param {number} id @returns {number | undefined} */
  nodeOf(id) {
    const value = this.table[id];
    return Array.isArray(value) && value[0] === 'w' ? value[2] : this.container(id)?.node;
  }

  /** Every node in a value: its record, by its identity. @type {(id: number, found?: Map<number, number>) => Map<number, number>} */
  nodesIn(id, found = new Map()) {
    const container = this.container(id);
    if (container?.node !== undefined && this.isNode(id)) {
      if (found.get(container.node) === id) return found;
      if (!found.has(container.node)) found.set(container.node, id);
    }
    for (const { value } of container?.items ?? []) this.nodesIn(value, found);
    return found;
  }

  /** The value that a node is known by, or NONE. @param {number} id */
  nameOf(id) {
    const plain = (this.container(this.unwrapped(id))?.items ?? []).map(({ key, value }) => ({ key, value: this.unwrapped(value) }))
      .filter(({ value }) => !this.container(value) && !this.kind(value) && !this.isNothing(value));
    return (plain.find(({ key }) => NAMING_FIELD.test(key)) ?? plain[0])?.value ?? NONE;
  }

  /** The barest form, for a cell or a call's tag: no quotation marks, no spaces, and a node by its value. @param {number} id @returns {string} */
  tag(id) {
    const inner = this.unwrapped(id);
    const [value, container] = [this.table[inner], this.container(inner)];
    if (!container) return typeof value === 'string' ? value : value?.[0] === 'c' ? value[1] : this.word(inner);
    if (this.isNode(inner)) return this.nameOf(inner) === NONE ? '•' : this.tag(this.nameOf(inner));
    const items = container.items.map(({ key, value: item }) => (container.tag === 'm' ? `${key}:` : '') + (this.tag(item) || '""'));
    return container.open.slice(-1) + items.join(',') + container.close;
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
   * @param {number} [outermost] The value that it is part of. With NONE, a node spells out all that it links to.
   */
  pieces(id, before, inRows = false, pieces = [], outermost = id) {
    // A node without an identity is in no picture, so its text has to say all.
    if (outermost !== NONE && this.isNode(id) && this.nodeOf(this.unwrapped(id)) !== undefined) {
      const [text, oldText] = [id, before].map((it) => this.nodeText(it, outermost));
      pieces.push([text, text !== oldText || this.nodeOf(this.unwrapped(id)) !== this.nodeOf(this.unwrapped(before))]);
      return pieces;
    }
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
      this.pieces(item.value, counterpart(now, at, old), false, pieces, outermost);
    }
    pieces.push([now.close, hasShrunk]);
    return pieces;
  }

  /** @param {number} id @param {number} [most] In characters. @returns {string} */
  text(id, most = Infinity) {
    return clipped(this.pieces(id, id).map(([text]) => text).join(''), most);
  }

  /** As `text`, with every field of every node. @param {number} id @param {number} [most] */
  whole(id, most = Infinity) {
    return clipped(this.pieces(id, id, false, [], NONE).map(([text]) => text).join(''), most);
  }

  /** As in `TreeNode(3)`. @param {number} id @param {number} outermost */
  nodeText(id, outermost) {
    const name = this.nameOf(this.followed(id, outermost));
    return `${this.kind(id)}(${name === NONE ? '…' : this.word(name)})`;
  }

  /** The node that a link leads to, in the value that has both. Anything else is itself. @param {number} id @param {number} outermost */
  followed(id, outermost) {
    const inner = this.unwrapped(id);
    return this.container(inner) || !this.isNode(inner) ? id : (this.nodesIn(outermost).get(this.table[inner][2]) ?? id);
  }

  /** With a mark on what has changed. @type {(id: number, before: number, inRows?: boolean) => (Node | string)[]} */
  marked(id, before, inRows) {
    const pieces = this.pieces(id, before, inRows);
    if (before === NONE) return [html('mark', {}, pieces.map(([text]) => text).join(''))];
    // A node for every comma of a grid would take long to lay out.
    const nodes = /** @type {(Node | string)[]} */ (['']);
    for (const [text, isNew] of pieces) {
      if (isNew) nodes.push(html('mark', {}, text), '');
      else nodes[nodes.length - 1] += text;
    }
    return nodes;
  }

  /** The smallest change that explains a new value, such as `grid[1][2]`. @type {(name: string, id: number, before: number, outermost?: number) => Difference} */
  difference(name, id, before, outermost = id) {
    const [now, old] = [this.container(id), this.container(before)];
    if (now && old && now.open === old.open && now.node === old.node) {
      const changed = upTo(now.items.length).filter((at) => now.items[at].value !== counterpart(now, at, old));
      const growth = now.items.length - old.items.length;
      if (changed.length === 1 && growth >= 0) {
        const [at] = changed;
        const { key, value } = now.items[at];
        if (growth === 1 && !key) return { verb: 'gains', name, value };
        const path = now.open === 'Some(' ? name : now.tag === 'r' ? `${name}.${key || at}` : `${name}[${key || at}]`;
        if (now.tag !== 's') return this.difference(path, value, counterpart(now, at, old), outermost);
      }
      if (changed.length === 0 && growth === -1) {
        const lost = old.items.find(({ value }, at) => value !== counterpart(old, at, now));
        if (lost && !lost.key) return { verb: 'loses', name, value: lost.value };
      }
    }
    return { verb: 'becomes', name, value: this.followed(id, outermost) };
  }
}

/** A node that is met twice has its number in its name. @param {string} name */
const kindOf = (name) => name.replace(/#\d+$/, '');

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
