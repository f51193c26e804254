// One drawing of a picture, and what all the kinds of drawing share.

import { upTo } from '../kit/data.js';
import { POINT } from '../kit/pointing.js';
import { Scene } from '../kit/scene.js';
import { NONE } from '../kit/values.js';
/** @import { Attributes, Point } from '../kit/scene.js' */
/** @import { Step } from '../kit/steps.js' */
/** @import { Memo } from './memo.js' */
/** @import { Moment, Run } from './run.js' */
/** @import { Entries, Item, Subject } from './subject.js' */

/**
 * @typedef {object} Part
 * @property {string} kind The key of its kind's name.
 * @property {string} label
 * @property {Sheet} sheet
 * @property {Subject} [subject] The variable that it draws, if it is of one.
 * @property {Memo | null} [memo]
 * @property {(width: number) => number} least The height that it needs to be whole at this width, or Infinity.
 * @property {(width: number, height: number) => Point} fit Takes no more than this, and says how much.
 * @property {(step: Step) => string[]} draw Gives the same in sentences.
 */

/** The width of a character at the size `tiny`. */
export const LETTER = 6.7;

/** The height of a line of them. */
export const LINE = 12;

/** The most characters of a variable's name beside its row. */
export const LONGEST_NAME = 11;

/** In characters. A Chinese one is as wide as two others. @param {string} text */
export const widthOf = (text) => [...text].length + (text.match(/[\u2e80-\uffff]/g)?.length ?? 0);

/** @type {(value: number, least: number, most: number) => number} */
export const clamped = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * Where a window of `room` begins, so that it shows `focus`. It moves by half its length
 * at a time, so that what is in it mostly keeps its place.
 * @type {(focus: number, room: number, whole: number) => number}
 */
export function windowOn(focus, room, whole) {
  const stride = Math.max(1, Math.floor(room / 2));
  return clamped(Math.round((focus - room / 2) / stride) * stride, 0, whole - room);
}

/** A scene with things in it that the reader may point at. A screen reader meets only those. */
export class Sheet extends Scene {
  /** @type {Map<string, { name: string, valueAt: (step: Step) => unknown }>} */
  points = new Map();
  /** @type {Point} */
  size = [0, 0];

  constructor() {
    super({ role: 'none' });
  }

  /** @param {string} tag @param {Attributes} attributes @param {{ key?: string, text?: string }} [more] */
  add(tag, attributes, more) {
    super.add(tag, tag === 'text' ? { ...attributes, 'aria-hidden': 'true' } : attributes, more);
  }

  /** @param {number} width @param {number} height @returns {Point} */
  resize(width, height) {
    this.size = [Math.ceil(width), Math.ceil(height)];
    this.element.style.width = `${this.size[0]}px`;
    return this.size;
  }

  /**
   * A click here goes to the last step that changed `valueAt`.
   * @type {(point: { key: string, name: string, told: string, valueAt: (step: Step) => unknown }, corner: Point, size: Point) => void}
   */
  point({ key, name, told, valueAt }, [x, y], [width, height]) {
    this.points.set(key, { name, valueAt });
    this.add('rect', { ...POINT, class: 'hit', 'data-key': key, 'aria-label': told, x, y, width, height }, { key: `point ${key}` });
  }

  /**
   * Variables that point up at some places. Names that would overlap go on the next lane, and those for which there is none share a label.
   * @type {(marks: { name: string, at: Point }[], lanes: number) => void}
   */
  marks(marks, lanes) {
    /** @type {{ text: string, x: number, y: number, lane: number }[]} */
    const labels = [];
    for (const { name, at: [wanted, y] } of marks.sort((a, b) => a.at[0] - b.at[0])) {
      const x = Math.min(wanted, this.size[0] - 5);
      this.add('path', { class: 'solid try', d: `M${x} ${y}l4 6h-8z` });
      const near = labels.filter((it) => it.y === y && Math.abs(it.x - x) < ((widthOf(it.text) + widthOf(name)) * LETTER) / 2 + 3);
      const lane = upTo(lanes).find((free) => !near.some((it) => it.lane === free));
      const sharer = near.find((it) => it.x === x) ?? near[near.length - 1];
      if (lane === undefined && sharer) sharer.text += ` ${name}`;
      else labels.push({ text: name, x, y, lane: lane ?? 0 });
    }
    for (const { text, x, y, lane } of labels) {
      const half = (widthOf(text) * LETTER) / 2;
      this.text('tiny mono bold try', [clamped(x, half, this.size[0] - half), y + 5 + (lane + 0.5) * LINE], text);
    }
  }

  /** Many rectangles of one look, as one shape, which is far quicker to paint. @type {(classes: string, boxes: [Point, Point][]) => void} */
  rects(classes, boxes) {
    if (boxes.length) this.add('path', { class: classes, d: boxes.map(([[x, y], [width, height]]) => `M${x} ${y}h${width}v${height}h${-width}z`).join('') });
  }

  /** A dot for each hit on a memo's entry, leftwards from a point. A number would read as a power. @type {(count: number, corner: Point, room: number) => void} */
  hits(count, [x, y], room) {
    const most = Math.floor(room / 5) - 1;
    for (let at = 0; at < Math.min(count, most); at += 1) this.circle('solid safe', [x - 4 - 5 * at, y], 1.9);
  }

  /** A line with a head, bent to its left by `bend`. @type {(classes: string, from: Point, to: Point, bend?: number) => void} */
  arrow(classes, [x, y], [toX, toY], bend = 0) {
    const length = Math.hypot(toX - x, toY - y) || 1;
    const [byX, byY] = [(x + toX) / 2 + ((toY - y) / length) * bend, (y + toY) / 2 - ((toX - x) / length) * bend];
    const angle = Math.atan2(toY - byY, toX - byX);
    const barb = (/** @type {number} */ turn) => `${(toX - 5 * Math.cos(angle + turn)).toFixed(1)} ${(toY - 5 * Math.sin(angle + turn)).toFixed(1)}`;
    this.add('path', { class: `stroke ${classes}`, d: `M${x} ${y}Q${byX} ${byY} ${toX} ${toY}M${barb(0.5)}L${toX} ${toY} ${barb(-0.5)}` });
  }
}

/** Keeps the last few answers, since a step mostly looks at the same values as the one before. @type {(read: (id: number) => Entries) => (id: number) => Entries} */
export function remembering(read) {
  /** @type {Map<number, Entries>} */
  const kept = new Map();
  return (id) => {
    if (kept.size > 64) kept.clear();
    const entries = kept.get(id) ?? read(id);
    kept.set(id, entries);
    return entries;
  };
}

/**
 * What a table holds at a step, what it held before it, and the keys that the running line names.
 * @param {Subject} subject
 * @param {(id: number) => Entries} read
 * @param {Step} step
 */
export function tableAt(subject, read, step) {
  const { run } = subject;
  const moment = run.momentOf(step);
  const held = subject.at(moment);
  const earlier = { call: moment.call, event: moment.since };
  const named = subject.uses.filter(({ line, kind }) => line === step.line && kind !== 'bound' && step.kind !== 'call').flatMap((use) => {
    const key = run.keyOf(use, moment);
    // A line that changes its own subscript leaves it open which item it meant.
    return key !== undefined && key === run.keyOf(use, earlier) ? [key] : [];
  });
  return { moment, held, now: read(held?.value ?? NONE), before: read(subject.at(earlier)?.value ?? NONE), named };
}

/** The newest frames, newest first. @type {(moment: Moment, most?: number) => Moment[]} */
export function framesOf({ call: newest, event }, most = 100) {
  const frames = [];
  for (let call = newest; call && frames.length < most; call = call.caller) frames.push({ call, event });
  return frames;
}

/** For `Sheet.point`. @type {(subject: Subject, item: Item, key: string) => (step: Step) => string | undefined} */
export const itemAt = (subject, item, key) => (step) => item(subject.at(subject.run.momentOf(step))?.value ?? NONE, key);

/** As short as a cell needs it. @type {(run: Run, text: string) => string} */
export const inCell = ({ values }, text) => (values.truths.includes(text) ? text[0].toUpperCase() : ['None', 'null', '\0'].includes(text) ? '' : text);
