// A list, a string, a set or a map as a row of cells, with the variables that point into it and the call's range.

import { upTo } from '../kit/data.js';
import { clipped, NONE } from '../kit/values.js';
import { say } from '../kit/words.js';
import { memoIn } from './memo.js';
import { clamped, framesOf, inCell, itemAt, LETTER, LINE, LONGEST_NAME, remembering, Sheet, tableAt, widthOf, windowOn } from './part.js';
import { marksOf, rangesOf } from './positions.js';
import { entriesOf, isCut, tagOf } from './subject.js';
/** @import { Point } from '../kit/scene.js' */
/** @import { Step } from '../kit/steps.js' */
/** @import { Part } from './part.js' */
/** @import { Moment } from './run.js' */
/** @import { Item, Subject } from './subject.js' */

/** @typedef {{ name: string, key: string }} Mark */

/** In characters. */
const LONGEST_ITEM = 11;

/** The height of a cell, at least and at most. */
const [LOW_CELL, HIGH_CELL] = [20, 34];

/** @implements {Part} */
export class Cells {
  kind = 'cells';
  sheet = new Sheet();
  /** The room for its name. Rows that are drawn together are given the same. */
  left = 0;
  /** @type {Point} */
  cell = [0, 0];
  perLine = 1;
  lines = 1;
  pitch = 0;

  /** @param {Subject} subject @param {Subject[]} all */
  constructor(subject, all) {
    const { run } = (this.subject = subject);
    const { values } = run;
    this.label = subject.label;
    this.read = remembering((id) => entriesOf(values, id));
    /** @type {Item} */
    this.item = (id, key) => this.read(id).get(key);
    this.tag = tagOf(values, subject.history[subject.history.length - 1]);
    this.isKeyed = 'ms'.includes(this.tag);
    this.memo = memoIn(subject, this.item);
    this.ranges = this.isKeyed || this.memo ? new Map() : rangesOf(subject, all);
    this.marks = marksOf(subject, this.ranges);
    const tables = [...new Set(subject.sightings.map(({ held }) => held.value))].map(this.read);
    /** What will be in it has its room from the start. */
    this.keys = [...new Set(tables.flatMap((table) => [...table.keys()]))];
    if (this.keys.every((key) => /^-?\d+$/.test(key))) this.keys.sort((a, b) => Number(a) - Number(b));
    this.length = this.keys.length;
    /** What a C array holds before it is filled, which must not set the size of its cells. */
    this.litter = this.tag === 'l' && ['c', 'cpp'].includes(run.recording.json.language) ? litterIn(tables) : new Set();
    if (!this.isKeyed) this.keys.length = this.usedLength(tables);
    const markCount = Math.max(0, ...[...this.marks.values()].map(({ length }) => length));
    this.lanes = Math.min(markCount, 2);
    this.head = this.tag === 'm' || (this.tag !== 's' && (markCount > 0 || subject.uses.some(({ indexes }) => /[^\d-]/.test(indexes[0])))) ? LINE : 0;
    const texts = [...new Set(tables.flatMap((table) => [...table.values()]))].filter((text) => !this.litter.has(text)).map((text) => inCell(run, text));
    this.isFlags = texts.every((text) => 'TF'.includes(text));
    this.letters = Math.min(LONGEST_ITEM, [...texts, ...(this.head ? this.keys : [])].reduce((most, text) => Math.max(most, widthOf(text)), 1));
    this.nameWidth = Math.min(LONGEST_NAME, Math.max(...subject.sightings.map(({ held }) => widthOf(held.label)))) * LETTER + 8;
    this.left = this.nameWidth;
  }

  /** An array that was declared far larger than its data is drawn as far as it is used. @param {Map<string, string>[]} tables */
  usedLength(tables) {
    const { length } = this;
    const filler = tables.find(({ size }) => size === length)?.get(String(length - 1));
    const written = tables.map((table) => [...table.values()].reduce((last, text, at) => (text === (this.litter.size ? tables[0].get(String(at)) : filler) ? last : at), 0));
    const pointed = this.subject.sightings.flatMap((moment) => this.marksAt(moment).map(({ key }) => Number(key)).filter((at) => at < length));
    const used = 1 + Math.max(0, ...written, ...pointed);
    return this.tag === 'l' && length > 12 && length - used > 4 ? used : length;
  }

  /** Whether the last cell is followed by room for a mark, or for a sign that there are more. */
  get tail() {
    return this.lanes || this.keys.length < this.length ? 0.7 : 0;
  }

  /** @param {number} width */
  measure(width) {
    const room = width - this.left - 2;
    const narrowest = Math.max(17, this.letters * LETTER + 7);
    const across = Math.floor(clamped(room / (this.keys.length + this.tail), narrowest, Math.max(narrowest, 42)));
    const fits = Math.floor(room / across - this.tail + 0.01) >= this.keys.length;
    const perLine = fits ? this.keys.length : Math.max(1, Math.floor(room / across - 0.7));
    return { across, perLine, lines: Math.ceil(this.keys.length / perLine), extra: this.head + (this.lanes ? 5 + this.lanes * LINE : 0) + 3 };
  }

  /** @type {Part['least']} */
  least(width) {
    const { perLine, lines, extra } = this.measure(width);
    return perLine < Math.min(3, this.keys.length) ? Infinity : Math.min(lines, 2) * (LOW_CELL + extra);
  }

  /** @type {Part['fit']} */
  fit(width, height) {
    const { across, perLine, lines, extra } = this.measure(width);
    this.lines = clamped(Math.floor(height / (LOW_CELL + extra)), 1, lines);
    this.perLine = perLine;
    this.cell = [across, clamped(Math.floor(height / this.lines) - extra, LOW_CELL, clamped(across, LOW_CELL, this.letters > 3 ? 24 : HIGH_CELL))];
    this.pitch = this.cell[1] + extra;
    return this.sheet.resize(this.left + (perLine + (lines > 1 ? 0.7 : this.tail)) * across + 2, this.lines * this.pitch);
  }

  /** Those of the newest frame that has any, if it means the list that is on show. @type {(moment: Moment) => Mark[]} */
  marksAt(moment) {
    const { run } = this.subject;
    const frame = this.frameWith(this.marks, moment);
    return (frame?.call ? (this.marks.get(frame.call.routine) ?? []) : []).flatMap(({ name, offset }) => {
      const index = offset ? `${name}${offset > 0 ? '+' : ''}${offset}` : name;
      const key = frame && run.keyOf({ indexes: [index] }, frame);
      return key === undefined ? [] : [{ name: index, key }];
    });
  }

  /** @type {(known: Map<unknown, unknown>, moment: Moment) => Moment | undefined} */
  frameWith(known, moment) {
    const frame = framesOf(moment, 4).find(({ call }) => known.has(call?.routine));
    return frame && this.subject.at(frame)?.value === this.subject.at(moment)?.value ? frame : undefined;
  }

  /** The first slot of the call's range, and the one after its last. @type {(moment: Moment) => number[]} */
  rangeAt(moment) {
    const { subject } = this;
    const { run } = subject;
    const frame = this.frameWith(this.ranges, moment);
    if (!frame?.call) return [];
    const { routine } = frame.call;
    const { low, high } = this.ranges.get(routine);
    // The high end lies outside only if it starts at the length, and is never a subscript itself.
    const start = subject.sightings.find((it) => it.call?.routine === routine && run.number(high, it) >= 0);
    const isSubscript = subject.uses.some((use) => use.routine === routine && use.kind !== 'bound' && use.indexes[0] === high);
    const isOutside = start && !isSubscript && run.number(high, start) === this.read(start.held.value).size;
    return [run.number(low, frame), run.number(high, frame) + (isOutside ? 0 : 1)];
  }

  /** @param {Step} step */
  draw(step) {
    const { subject, sheet, memo, perLine } = this;
    const { values } = subject.run;
    const { moment, held, now, before, named } = tableAt(subject, this.read, step);
    const [marks, [low, high], hit] = [held ? this.marksAt(moment) : [], this.rangeAt(moment), memo?.hitAt(moment)];
    const keys = this.keysFor(now);
    const slotOf = (/** @type {string} */ key) => (this.isKeyed ? keys.indexOf(key) : Number(key));
    const changed = keys.filter((key) => now.get(key) !== before.get(key));
    const focus = [...changed, ...named, ...marks.map(({ key }) => key)].map(slotOf).find((at) => at >= 0 && at <= keys.length);
    const room = perLine * this.lines;
    const last = subject.isChanged ? keys.reduce((found, key, at) => (now.has(key) && now.get(key) !== memo?.blank ? at : found), 0) : 0;
    const first = this.lines > 1 ? perLine * windowOn((focus ?? last) / perLine, this.lines, Math.ceil(keys.length / perLine)) : windowOn(focus ?? last, room, keys.length);
    const [across, down] = this.cell;
    /** @type {(slot: number) => Point} */
    const corner = (slot) => {
      const line = clamped(Math.floor((slot - first) / perLine), 0, this.lines - 1);
      return [this.left + (slot - first - line * perLine) * across, line * this.pitch + this.head + 1];
    };
    const label = held?.label ?? this.label;
    sheet.text(`tiny mono start ${held ? '' : 'faint'}`, [0, this.head + 1 + down / 2], clipped(label, LONGEST_NAME));
    const shown = keys.slice(first, first + room);
    shown.forEach((key, at) => {
      const [[x, y], text] = [corner(first + at), now.get(key)];
      const isOutside = first + at < low || first + at >= high;
      const isPale = text === undefined || isOutside || text === memo?.blank || text === values.truths[0];
      const tone = key === hit ? 'safe' : isPale ? 'faint' : 'column';
      /** @type {[Point, Point]} */
      const box = [[x + 1.5, y], [across - 3, down]];
      if (changed.includes(key)) sheet.rect('fresh', ...box);
      if (text === undefined) return sheet.rect('stroke thin dashed faint ghost', ...box);
      sheet.rect(`box ${tone} ${key === hit ? 'thick' : ''} ${isOutside ? 'ghost' : ''}`, ...box);
      if (named.includes(key) && key !== hit) sheet.rect('stroke bit try', ...box);
      if (this.head) sheet.text('tiny faint', [x + across / 2, y - 6], clipped(key, Math.floor(across / 6)));
      const look = `mono ${changed.includes(key) ? '' : tone} ${isPale ? '' : 'bold'} ${this.letters * 8.5 > across - 6 ? 'tiny' : ''}`;
      sheet.text(look, [x + across / 2, y + down / 2], clipped(inCell(subject.run, text), this.letters));
      if (memo) sheet.hits(memo.hitsOn(key, moment.event), [x + across - 2, y + (down < 28 ? down : 4)], across - 3);
      const name = this.tag === 's' ? `${text} ∈ ${label}` : `${label}[${key}]`;
      return sheet.point({ key, name, told: this.tag === 's' ? name : say('view.is', { name, value: text }), valueAt: itemAt(subject, this.item, key) }, ...box);
    });
    if (first > 0) sheet.text('tiny faint end', [this.left, this.head + down - 2], '…');
    const [endX, endY] = corner(first + shown.length);
    if (now.size > 0 && (keys.slice(first + room).some((key) => now.has(key)) || now.size > keys.length || isCut(values, held?.value ?? NONE))) sheet.text('tiny faint start', [endX + 1, endY + down / 2], '…');
    const placed = marks.map(({ name, key }) => ({ name, slot: slotOf(key) })).filter(({ slot }) => slot >= first - Number(!this.isKeyed && !first) && slot <= first + shown.length);
    sheet.marks(placed.map(({ name, slot }) => ({ name, at: [corner(slot)[0] + across / 2, corner(slot)[1] + down + 1] })), this.lanes);
    if (!held) return [];
    return [
      say('view.is', { name: label, value: values.text(held.value, 400) }),
      ...marks.map(({ name, key }) => say('view.is', { name, value: key })),
      high > low ? say('view.range', { low, high: high - 1 }) : '',
      hit === undefined ? '' : say('view.hit', { name: `${label}[${hit}]` }),
    ];
  }

  /** The sample may have missed some. @param {Map<string, string>} now */
  keysFor(now) {
    if (!this.isKeyed) return this.keys.length < this.length || now.size <= this.length ? this.keys : upTo(now.size).map(String);
    const known = new Set(this.keys);
    // A key keeps its place, unless the run has so many that most places would be empty.
    if (known.size > 2 * this.perLine * this.lines) return [...this.keys.filter((key) => now.has(key)), ...[...now.keys()].filter((key) => !known.has(key))];
    return [...this.keys, ...[...now.keys()].filter((key) => !known.has(key))];
  }
}

/** The long numbers that an array starts with, if it is written to and they are not merely moved about. @param {Map<string, string>[]} tables */
function litterIn([first, ...later]) {
  const last = later[later.length - 1];
  const long = new Set([...first.values()].filter((text) => /^-?\d{5,}$/.test(text)));
  return last && ![...last].some(([key, text]) => long.has(text) && first.get(key) !== text) ? long : new Set();
}
