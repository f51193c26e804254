// A list or a string of which each call is given a piece: a row for each frame, under the part that it came from.

import { clipped, NONE } from '../kit/values.js';
import { say } from '../kit/words.js';
import { clamped, framesOf, inCell, itemAt, LINE, LONGEST_NAME, Sheet, tableAt } from './part.js';
/** @import { Call } from '../kit/recording.js' */
/** @import { Point } from '../kit/scene.js' */
/** @import { Step } from '../kit/steps.js' */
/** @import { Cells } from './cells.js' */
/** @import { Part } from './part.js' */

/** The height of a row, at least and at most, and the room under the last for its marks. */
const [LOW_ROW, HIGH_ROW, UNDER] = [20, 32, 6 + LINE];

const MOST_ROWS = 7;

/** @implements {Part} */
export class Levels {
  kind = 'levels';
  sheet = new Sheet();
  /** @type {Point} */
  cell = [0, 0];
  rows = 0;

  /** @param {Cells} cells The same variable as one row. */
  constructor(cells) {
    const { subject } = (this.cells = cells);
    this.subject = subject;
    this.label = cells.label;
    const inner = subject.run.calls.filter((call) => call.caller?.routine === call.routine && subject.run.parametersOf(call.routine).some((name) => subject.names.has(name)));
    const lengthOf = (/** @type {Call | null} */ call, /** @type {number} */ event) => this.itemsOf(call, event).length;
    /** Whether every call is given a shorter piece of what its caller has. */
    this.isSliced = !cells.isKeyed && inner.some((call) => lengthOf(call, call.start)) && inner.every((call) => this.offsetOf(call) >= 0)
      && inner.filter((call) => lengthOf(call, call.start) < lengthOf(call.caller, call.start)).length * 2 > inner.length;
    this.depth = Math.max(1, ...inner.map((call) => framesOf({ call, event: call.start }, MOST_ROWS).filter((frame) => frame.call?.routine === call.routine).length));
  }

  /** @param {Call | null} call @param {number} event */
  itemsOf(call, event) {
    const held = this.subject.at({ call, event });
    return held?.call === call ? [...this.cells.read(held.value).values()] : [];
  }

  /** Where in its caller's list lies the one that a call is given, or NONE. @param {Call} call */
  offsetOf(call) {
    const [own, outer] = [call, call.caller].map((frame) => this.itemsOf(frame, call.start));
    const liesAt = (/** @type {number} */ from) => from + own.length <= outer.length && from >= 0 && own.every((item, at) => item === outer[from + at]);
    // Where the same items come twice, a first call mostly takes the front, and a later one the back.
    const isFirst = this.subject.run.steps.tree.get(call)?.parent?.children[0].call === call;
    const ends = [0, outer.length - own.length];
    return [...(isFirst && own.length ? ends : ends.reverse()), ...outer.keys()].find(liesAt) ?? NONE;
  }

  /** @type {Part['least']} */
  least(width) {
    return this.cells.measure(width).lines > 1 ? Infinity : Math.min(this.depth, 3) * LOW_ROW + UNDER;
  }

  /** @type {Part['fit']} */
  fit(width, height) {
    const { cells } = this;
    this.rows = clamped(Math.floor((height - UNDER) / LOW_ROW), 1, this.depth);
    this.cell = [Math.min(cells.measure(width).across, (width - cells.left - 2) / cells.keys.length), clamped(Math.floor((height - UNDER) / this.rows), LOW_ROW, HIGH_ROW)];
    return this.sheet.resize(Math.min(width, cells.left + (cells.keys.length + cells.tail) * this.cell[0] + 9), this.rows * this.cell[1] + UNDER);
  }

  /** @param {Step} step */
  draw(step) {
    const { subject, sheet, cells, cell: [across, down] } = this;
    const { moment, held, before } = tableAt(subject, cells.read, step);
    if (!held) return [];
    const calls = framesOf({ call: held.call, event: moment.event }, cells.keys.length + 2).flatMap(({ call }) => (call?.routine === held.call?.routine && call ? [call] : [])).reverse();
    let offset = 0;
    const rows = (calls.length ? calls : [null]).map((call, at) => {
      offset += call && at ? Math.max(0, this.offsetOf(call)) : 0;
      return { left: cells.left + offset * across, items: call ? this.itemsOf(call, moment.event) : [...cells.read(held.value).values()] };
    });
    rows.splice(0, rows.length - this.rows);
    rows.forEach(({ left, items }, level) => {
      const [isNewest, y] = [level === rows.length - 1, level * down + 1];
      sheet.text(`tiny mono start ${isNewest ? '' : 'faint'}`, [0, y + down / 2 - 2], clipped(held.label, LONGEST_NAME));
      if (!items.length) sheet.rect('stroke thin dashed faint', [left + 1.5, y], [6, down - 4]);
      items.forEach((text, at) => {
        /** @type {[Point, Point]} */
        const box = [[left + at * across + 1.5, y], [across - 3, down - 4]];
        const [key, tone] = [String(at), isNewest ? 'column' : 'faint'];
        const isFresh = isNewest && before.get(key) !== text;
        if (isFresh) sheet.rect('fresh', ...box);
        sheet.rect(`box ${tone}`, ...box);
        sheet.text(`mono ${isFresh ? '' : tone} ${isNewest ? 'bold' : ''} ${down < 26 || cells.letters * 8.5 > across - 6 ? 'tiny' : ''}`, [left + (at + 0.5) * across, y + down / 2 - 2], clipped(inCell(subject.run, text), cells.letters));
        const name = `${held.label}[${key}]`;
        if (isNewest) sheet.point({ key, name, told: say('view.is', { name, value: text }), valueAt: itemAt(subject, cells.item, key) }, ...box);
      });
    });
    const { left, items } = rows[rows.length - 1];
    const marks = cells.marksAt(moment);
    const placed = marks.filter(({ key }) => Number(key) >= 0 && Number(key) <= items.length);
    sheet.marks(placed.map(({ name, key }) => ({ name, at: [left + (Number(key) + 0.5) * across, rows.length * down - 2] })), 1);
    return [
      say('view.is', { name: held.label, value: subject.run.values.text(held.value, 400) }),
      ...marks.map(({ name, key }) => say('view.is', { name, value: key })),
      ...rows.slice(0, -1).reverse().map((row) => say('view.piece-of', { items: row.items.join(' ') })),
    ];
  }
}
