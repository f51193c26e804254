// Adjacency lists, or an adjacency matrix, as vertices and edges, with the path of the frames.

import { upTo } from '../kit/data.js';
import { countUpTo } from '../kit/recording.js';
import { clipped, NONE } from '../kit/values.js';
import { listed, say } from '../kit/words.js';
import { clamped, framesOf, LETTER, Sheet, widthOf } from './part.js';
import { positionsIn } from './positions.js';
import { entriesOf, itemsOf, keysOf, tagOf } from './subject.js';
/** @import { Routine } from '../kit/recording.js' */
/** @import { Point } from '../kit/scene.js' */
/** @import { Step } from '../kit/steps.js' */
/** @import { Values } from '../kit/values.js' */
/** @import { Part } from './part.js' */
/** @import { Moment } from './run.js' */
/** @import { Subject } from './subject.js' */

/** @typedef {Map<string, string[]>} Edges */

const MOST_VERTICES = 24;

/** Whether every row is as long as there are rows, and holds only 0 and 1. @type {(values: Values, id: number) => boolean} */
export function isMatrix(values, id) {
  const rows = tagOf(values, id) === 'l' ? itemsOf(values, id).map((row) => [...entriesOf(values, row).values()]) : [];
  return rows.length > 2 && rows.every((row) => row.length === rows.length && row.every((text) => ['0', '1', ...values.truths].includes(text)));
}

/** Null, if it cannot be a graph, or is too large to draw as one. @type {(values: Values, id: number) => Edges | null} */
export function edgesOf(values, id) {
  const [keys, rows, isSquare] = [keysOf(values, id), itemsOf(values, id), isMatrix(values, id)];
  const isRow = (/** @type {number} */ row) => ['l', 's', 't'].includes(tagOf(values, row)) && itemsOf(values, row).every((item) => !values.container(item));
  if (!['l', 'm'].includes(tagOf(values, id)) || !rows.every(isRow)) return null;
  const targets = rows.map((row) => [...entriesOf(values, row)].flatMap(([at, text]) => (!isSquare ? [text] : ['1', values.truths[1]].includes(text) ? [at] : [])));
  const reached = new Set(targets.flat());
  const strangers = [...reached].filter((key) => !keys.includes(key));
  // A map may leave out the vertices that lead nowhere. A list may have room for more than there are.
  if (strangers.length > (tagOf(values, id) === 'm' ? reached.size - 1 : 0)) return null;
  const isSpare = (/** @type {string} */ key, /** @type {number} */ at) => (keys.length > 12 || at === 0) && tagOf(values, id) === 'l' && !targets[at].length && !reached.has(key);
  /** @type {Edges} */
  const edges = new Map(keys.flatMap((key, at) => (isSpare(key, at) ? [] : [[key, targets[at]]])));
  for (const key of strangers) edges.set(key, []);
  return edges.size > 2 && edges.size <= MOST_VERTICES ? edges : null;
}

/** @implements {Part} */
export class Graph {
  kind = 'graph';
  sheet = new Sheet();
  /** By value. @type {Map<number, { edges: Edges, at: Map<string, Point> }>} */
  drawings = new Map();

  /** @param {Subject} subject */
  constructor(subject) {
    const { run } = (this.subject = subject);
    this.label = subject.label;
    this.count = Math.max(...subject.history.slice(-20).map((id) => edgesOf(run.values, id)?.size ?? 0));
    /** By function, the variables that are vertices, its parameters first. @type {Map<Routine, string[]>} */
    this.names = new Map([...positionsIn(subject, 0)].map(([routine, names]) => {
      const moves = (/** @type {string} */ name) => new Set(run.sample.flatMap((it) => (it.call?.routine === routine && run.named(name, it)?.value) || [])).size > 1;
      return [routine, [...new Set([...run.parametersOf(routine).filter((name) => names.has(name)), ...names])].filter(moves)];
    }));
    /** By vertex, when each call for it began. @type {Map<string | undefined, number[]>} */
    this.visits = new Map();
    for (const { call } of run.steps.branches) {
      const vertex = call.routine.recursive ? this.vertexAt({ call, event: call.start }) : undefined;
      if (!this.visits.has(vertex)) this.visits.set(vertex, []);
      this.visits.get(vertex)?.push(call.start);
    }
  }

  /** @param {Moment} frame */
  vertexAt(frame) {
    const [name] = (frame.call && this.names.get(frame.call.routine)) || [];
    return name ? this.subject.run.keyOf({ indexes: [name] }, frame) : undefined;
  }

  /** @type {Part['least']} */
  least(width) {
    return width < 130 ? Infinity : clamped((this.count * 3200) / width, 90, 200);
  }

  /** @type {Part['fit']} */
  fit(width, height) {
    return this.sheet.resize(Math.min(width, 200 + 20 * this.count), Math.min(height, 110 + 16 * this.count));
  }

  /** @param {number} id */
  drawingOf(id) {
    const edges = this.drawings.has(id) ? null : edgesOf(this.subject.run.values, id);
    if (edges) this.drawings.set(id, { edges, at: spread(edges) });
    return this.drawings.get(id);
  }

  /** @param {Step} step */
  draw(step) {
    const { sheet, subject } = this;
    const { run } = subject;
    const moment = run.momentOf(step);
    const held = subject.at(moment);
    const drawing = this.drawingOf(held?.value ?? NONE);
    if (!held || !drawing) return [];
    const { edges, at } = drawing;
    const frames = step.call ? framesOf(moment).filter(({ call }) => call && run.leads(call.routine)) : [];
    const path = frames.flatMap((frame) => this.vertexAt(frame) ?? []).reverse();
    const since = run.openingOf(moment)?.event ?? Infinity;
    const radius = Math.max(10, (Math.min(5, Math.max(...[...edges.keys()].map(widthOf))) * LETTER) / 2 + 3);
    const centre = (/** @type {string} */ key) => /** @type {Point} */ ((at.get(key) ?? [0, 0]).map((share, axis) => radius + 11 + share * (sheet.size[axis] - 2 * radius - 22 + axis * 9)));
    for (const [from, targets] of edges) {
      for (const to of targets.filter((it) => it !== from)) {
        const [[x, y], [toX, toY]] = [centre(from), centre(to)];
        const share = (radius + 1) / Math.hypot(toX - x, toY - y);
        /** @type {[Point, Point]} */
        const ends = [[x + (toX - x) * share, y + (toY - y) * share], [toX - (toX - x) * share, toY - (toY - y) * share]];
        if (path.some((key, rank) => key === from && path[rank + 1] === to)) sheet.arrow('try', ...ends);
        else if (edges.get(to)?.includes(from)) sheet.line('thin faint', ...ends);
        else sheet.arrow('thin faint', ...ends);
      }
      if (targets.includes(from) && !isMatrix(run.values, held.value)) sheet.circle('stroke thin faint', [centre(from)[0] - radius, centre(from)[1] - radius / 2], 6);
    }
    const names = (step.call && this.names.get(step.call.routine)) || [];
    for (const key of edges.keys()) {
      const [[x, y], starts] = [centre(key), this.visits.get(key) ?? []];
      const look = key === path[path.length - 1] ? 'solid try' : path.includes(key) ? 'box try' : starts[countUpTo(starts, moment.event) - 1] >= since ? 'box column' : 'box faint';
      sheet.circle('paper', [x, y], radius);
      sheet.circle(look, [x, y], radius);
      sheet.text(`tiny mono bold ${look === 'solid try' ? 'inverse' : ''}`, [x, y], clipped(key, 5));
      const text = names.filter((name) => run.keyOf({ indexes: [name] }, moment) === key).join(' ');
      const half = (widthOf(text) * LETTER) / 2;
      if (text) sheet.text('tiny mono bold try backed', [clamped(x, half, sheet.size[0] - half), y - radius - 6], text);
    }
    return [
      ...[...edges].filter(([, targets]) => targets.length).map(([from, targets]) => say('view.edges', { from, to: listed(targets) })),
      path.length ? say('view.descent', { nodes: listed(path) }) : '',
    ];
  }
}

/** Places from 0 to 1 each way, at distances as near as may be to those in the graph: stress majorization. @param {Edges} edges */
function spread(edges) {
  const keys = [...edges.keys()];
  const all = upTo(keys.length);
  const apart = keys.map((a) => keys.map((b) => (a === b ? 0 : edges.get(a)?.includes(b) || edges.get(b)?.includes(a) ? 1 : Infinity)));
  for (const via of all) for (const a of all) for (const b of all) apart[a][b] = Math.min(apart[a][b], apart[a][via] + apart[via][b]);
  const far = 0.5 + Math.max(1, ...apart.flat().filter(Number.isFinite));
  // They start in columns, by their distance from the first, so that a search reads from left to right.
  const places = all.map((at) => [Math.min(apart[0][at], far), Math.sin(at * 2.4) * 2]);
  for (let round = 0; round < 120; round += 1) {
    for (const a of all) {
      const sum = [0, 0, 0];
      for (const b of all.filter((other) => other !== a)) {
        const wanted = Math.min(apart[a][b], far);
        const share = wanted / (Math.hypot(places[a][0] - places[b][0], places[a][1] - places[b][1]) || 1);
        for (const axis of [0, 1]) sum[axis] += (places[b][axis] + (places[a][axis] - places[b][axis]) * share) / wanted ** 2;
        sum[2] += 1 / wanted ** 2;
      }
      places[a] = [sum[0] / sum[2], sum[1] / sum[2]];
    }
  }
  const [xs, ys] = [0, 1].map((axis) => {
    const along = places.map((place) => place[axis]);
    const [low, high] = [Math.min(...along), Math.max(...along)];
    return along.map((it) => (high - low < 0.5 ? 0.5 : (it - low) / (high - low)));
  });
  return new Map(keys.map((key, at) => [key, /** @type {Point} */ ([xs[at], ys[at]])]));
}
