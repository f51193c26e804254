// Linked nodes as boxes and arrows, in rows if they are lists and otherwise as trees, with each frame's variables.

import { clipped, NONE } from '../kit/values.js';
import { listed, say } from '../kit/words.js';
import { Forest, LONGEST_LABEL, nodeWidth } from './forest.js';
import { Heaps, NOWHERE, targetOf, UNSEEN } from './heap.js';
import { clamped, framesOf, LETTER, LINE, Sheet, widthOf, windowOn } from './part.js';
import { Visits } from './visits.js';
/** @import { Point } from '../kit/scene.js' */
/** @import { Step } from '../kit/steps.js' */
/** @import { Heap, HeapNode, Link } from './heap.js' */
/** @import { Part } from './part.js' */
/** @import { Run } from './run.js' */
/** @import { Spot } from './visits.js' */

/** @typedef {[x: number, y: number, halfWidth: number, halfHeight: number]} Box By its centre. */

/** The room above the first level, for a result, and at each side, for a variable's name. */
const [ABOVE, BESIDE] = [12, 30];

/** The height of a level of a tree and of a row of a list, at least and at most. */
const PITCH = { tree: [24, 52], list: [48, 74] };

/** How far a tree may be squeezed before only a part of it is shown. */
const TIGHTEST = 0.85;

/** The most nodes that the text tells of. */
const TOLD_NODES = 40;

/** @implements {Part} */
export class Nodes {
  sheet = new Sheet();
  pitch = 0;
  stretch = 1;
  /** What is on the sheet so far, for a label to keep clear of. @type {Box[]} */
  taken = [];

  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.heaps = new Heaps(run);
    /** @type {Heap[]} */
    const heaps = [];
    // The larger they are, the fewer are looked at.
    for (let at = 0; at < run.sample.length; at += 1 + Math.floor(heaps[heaps.length - 1].nodes.size / 60)) heaps.push(this.heaps.at(run.sample[at]));
    const nodes = [...new Set(heaps.flatMap((heap) => [...heap.nodes.values()]))];
    this.isEmpty = nodes.length === 0;
    this.isList = nodes.every(({ links }) => links.filter(({ isBack }) => !isBack).length <= 1 && links.every(({ slot }) => !slot.includes('[')));
    this.kind = this.isList ? 'list' : 'tree';
    this.label = [...new Set(nodes.map(({ value }) => run.values.kind(value)))].join(', ');
    /** As the links first are, and as they are left. */
    this.forests = [new Forest(heaps), new Forest([...heaps].reverse())];
    this.visits = new Visits(run, this.heaps);
    const layouts = heaps.map((heap) => this.forestFor(heap).layOut(heap, this.isList));
    this.breadth = Math.max(1, ...layouts.map(({ breadth }) => breadth));
    this.levels = Math.max(1, ...layouts.map(({ levels }) => levels));
    /** Whether the recursion has any in its variables. */
    this.isHeld = run.sample.some((moment) => moment.isWithin && moment.call && run.held(moment.call, moment.event).some(({ value }) => run.values.isNode(value)));
  }

  /** A list keeps its places whatever its links do. A tree cannot, since a place says which child a node is. @param {Heap} heap */
  forestFor(heap) {
    return this.forests.find((forest) => (this.isList ? forest.has(heap) : forest.fits(heap))) ?? new Forest([heap]);
  }

  /** Its height, at some pitch. A tree's last level has only its empty links under it. @param {number} pitch */
  heightAt(pitch, levels = this.levels) {
    return this.isList ? levels * pitch : ABOVE + 22 + (levels - 1) * pitch + (this.visits.hasEmpty ? 0.6 * pitch : 0);
  }

  /** @type {Part['least']} */
  least(width) {
    return this.breadth * TIGHTEST > width ? Infinity : this.heightAt(PITCH[this.isList ? 'list' : 'tree'][0] + 4);
  }

  /** @type {Part['fit']} */
  fit(width, height) {
    const [least, most] = PITCH[this.isList ? 'list' : 'tree'];
    for (this.pitch = most; this.pitch > least && this.heightAt(this.pitch) > height; ) this.pitch -= 1;
    this.stretch = clamped((width - 2 * BESIDE) / this.breadth, clamped(width / this.breadth, TIGHTEST, 1), this.isList ? 1.4 : 1.8);
    return this.sheet.resize(Math.min(width, Math.max(140, this.breadth * this.stretch + 2 * BESIDE)), Math.min(height, this.heightAt(this.pitch)));
  }

  /** @param {Step} step */
  draw(step) {
    const { run, sheet, visits, isList } = this;
    const moment = run.momentOf(step);
    const heap = this.heaps.at(moment);
    const before = moment.since === moment.event ? heap : this.heaps.at({ call: moment.call, event: moment.since });
    const forest = this.forestFor(heap);
    const frames = step.call ? framesOf(moment).flatMap(({ call }) => (call && visits.walkers.has(call.routine) ? [visits.spots.get(call) ?? []] : [])) : [];
    const [here, path] = [new Set(frames[0]), new Set(frames.flat())];
    const boxOf = this.boxes(heap, forest, [...frames.flat(), ...heap.pointers.map(({ to }) => to)]);
    const isInSight = (/** @type {Box | undefined} */ box) => box && box[0] > 0 && box[0] < sheet.size[0] && box[1] > 0 && box[1] < sheet.size[1];
    const shown = [...heap.nodes.values()].filter(({ id }) => isInSight(boxOf(id)));
    const rank = (/** @type {HeapNode} */ { id }) => (boxOf(id)?.[1] ?? 0) * sheet.size[0] + (boxOf(id)?.[0] ?? 0);
    shown.sort((a, b) => rank(a) - rank(b));
    /** @type {(spot: Spot) => string} */
    const lookOf = (spot) => (here.has(spot) ? 'solid try' : path.has(spot) ? 'box try' : visits.doneAt(spot, moment.event) ? 'box column' : 'box faint');
    this.taken = [];
    /** A node of a trie has no value of its own, and shows the letter that leads to it. @type {Map<number, string>} */
    const letters = new Map();

    for (const node of heap.nodes.values()) {
      const from = /** @type {Box} */ (boxOf(node.id));
      const old = before.nodes.get(node.id);
      for (const link of node.links) {
        const spot = heap.nodes.has(link.to) ? link.to : `${node.id} ${link.slot}`;
        const to = boxOf(spot);
        const isFresh = Boolean(old) && old?.links.find(({ slot }) => slot === link.slot)?.to !== link.to;
        const isMirrored = link.isBack && !isList && heap.nodes.get(link.to)?.links.some((it) => it.to === node.id);
        const isIdle = link.to === NOWHERE && (link.isBack || !(isList || visits.hasEmpty || isFresh));
        if (!to || isMirrored || isIdle || !(isInSight(from) || isInSight(to))) continue;
        const isStraight = typeof spot === 'string' || forest.follows(node.id, link.slot, link.to);
        const isLetter = link.key !== '' && heap.nodes.get(link.to)?.label === '' && widthOf(link.key) < 3;
        if (isLetter) letters.set(link.to, link.key);
        this.drawLink(isLetter ? { ...link, key: '' } : link, from, to, { isStraight, isFresh, isTaken: path.has(node.id) && path.has(spot) && !link.isBack });
        if (typeof spot !== 'string') continue;
        if (link.to === NOWHERE) sheet.circle(lookOf(spot), [to[0], to[1]], here.has(spot) ? 4.5 : 3);
        else sheet.text('tiny faint', [to[0], to[1]], '…');
        this.taken.push(to);
      }
    }
    for (const node of shown) {
      const old = before.nodes.get(node.id);
      this.drawNode({ ...node, label: letters.get(node.id) ?? node.label }, /** @type {Box} */ (boxOf(node.id)), lookOf(node.id), !old || old.label !== node.label || old.note !== node.note);
    }
    for (const { id } of shown) {
      const { result = NONE } = visits.doneAt(id, moment.event) ?? {};
      if (result === NONE || run.values.isNode(result) || run.values.isNothing(result)) continue;
      this.drawLabel(clipped(run.values.tag(result), 7), 'bold column', boxOf(id), isList ? ['above'] : ['above left', 'above right', 'above']);
    }

    // The newest frame's names come first, and so get the best places.
    const pointers = [...heap.pointers];
    const names = (step.call && visits.walkers.get(step.call.routine)) || [];
    const gives = step.kind === 'return' && step.call ? targetOf(run.values, step.call.result) : NONE;
    const labels = [
      ...names.flatMap((name, at) => (typeof frames[0]?.[at] === 'string' && run.values.isNothing(run.named(name, moment)?.value ?? NONE) ? [{ name, to: frames[0][at], look: 'bold try' }] : [])),
      ...pointers.filter(({ call }) => call === moment.call).map((it) => ({ ...it, look: 'bold try' })),
      ...(gives >= 0 ? [{ name: say('view.result'), to: gives, look: 'bold column' }] : []),
      ...pointers.filter(({ call }) => call !== moment.call).map((it) => ({ ...it, look: it.call ? 'faint' : '' })),
    ].filter(({ name, to }, at, all) => all.findIndex((it) => it.name === name && it.to === to) === at);
    for (const { name, to, look } of labels) {
      const box = to === undefined ? undefined : boxOf(to);
      // Beside an empty link, the inner side is where its sibling's arrow runs.
      const isLeft = typeof to === 'string' && (box?.[0] ?? 0) < (boxOf(parseInt(to, 10))?.[0] ?? 0);
      const sides = isList ? ['below', 'below 2', 'below 3', 'above'] : [isLeft ? 'left' : 'right', isLeft ? 'right' : 'left', 'above right', 'above left', 'below', 'above'];
      if (isInSight(box)) this.drawLabel(clipped(name, 10), look, box, sides, look.includes('bold'));
    }
    if (shown.length < heap.nodes.size) sheet.text('tiny faint end backed', [sheet.size[0] - 1, isList ? sheet.size[1] - 6 : 6], say('view.more-nodes', { nodes: heap.nodes.size - shown.length }));
    return this.tell(heap, shown, frames, labels.filter(({ look }) => look !== 'faint'));
  }

  /**
   * Where each spot is on the sheet. If they do not all fit, the first of `wanted` does.
   * @type {(heap: Heap, forest: Forest, wanted: (Spot | undefined)[]) => (spot: Spot) => Box | undefined}
   */
  boxes(heap, forest, wanted) {
    const { pitch, stretch, isList, sheet: { size } } = this;
    const { at, breadth, levels } = forest.layOut(heap, isList);
    const [focusX, focusLevel] = at.get(wanted.find((spot) => spot !== undefined && at.has(spot)) ?? NONE) ?? [0, 0];
    const [wide, high] = [breadth * stretch, this.heightAt(pitch, levels)];
    const left = wide > size[0] ? -windowOn(focusX * stretch, size[0], wide) : isList ? Math.max(0, (size[0] - this.breadth * stretch) / 2) : (size[0] - wide) / 2;
    const top = ABOVE + 11 - (high > size[1] ? windowOn(ABOVE + (focusLevel + 0.5) * pitch, size[1], high) : 0);
    const half = Math.min(10, pitch / 2 - 4);
    /** @type {(spot: Spot) => Box | undefined} */
    const boxOf = (spot) => {
      const [node, place] = [heap.nodes.get(Number(spot)), at.get(spot)];
      if (typeof spot === 'number') return node && place && [left + place[0] * stretch, top + place[1] * pitch, nodeWidth(node) / 2, half];
      const owner = boxOf(parseInt(spot, 10));
      if (owner && isList) return [owner[0] + owner[2] + 9, owner[1], 3, 3];
      // An empty link is short, even where a child is to come.
      return owner && place && [owner[0] + clamped(left + place[0] * stretch - owner[0], -16, 16), owner[1] + half + 0.32 * pitch, 3, 3];
    };
    return boxOf;
  }

  /** @type {(link: Link, from: Box, to: Box, how: { isStraight: boolean, isFresh: boolean, isTaken: boolean }) => void} */
  drawLink(link, from, to, { isStraight, isFresh, isTaken }) {
    const { sheet, isList } = this;
    const isLevel = from[1] === to[1];
    const way = Math.sign(to[0] - from[0]);
    const isNext = isLevel && isList && Math.abs(to[0] - from[0]) < from[2] + to[2] + 50 * this.stretch;
    /** @type {[Point, Point, number]} */
    let line = [rim(from, to), rim(to, from), isStraight || isList ? 0 : 14];
    if (from[0] === to[0] && isLevel) line = [[from[0] + 7, from[1] - from[3]], [from[0] - 7, from[1] - from[3]], -22];
    else if (link.isBack && isNext) line = [[line[0][0], from[1] + 5], [line[1][0], to[1] + 5], 0];
    // A link that goes back along a row, or past a node, arches over it.
    else if (isLevel && !isStraight && !(isNext && way > 0)) line = [[from[0] + 4 * way, from[1] - from[3]], [to[0] - 4 * way, to[1] - to[3] - 1], 20 * way];
    else if (isStraight && !isList && !isLevel) line = [[from[0] + clamped(to[0] - from[0], -5, 5), from[1] + from[3]], [to[0], to[1] - to[3] - 1], 0];
    const tone = isTaken && !isList ? 'try' : link.isBack || link.to < 0 ? 'thin faint' : isList ? 'fine' : isStraight ? 'thin faint' : 'fine falling';
    for (const look of isFresh ? ['fresh', tone] : [tone]) {
      if (link.to < 0) sheet.line(look, line[0], line[1]);
      else sheet.arrow(look, ...line);
    }
    const caption = link.key || (isStraight || isList ? '' : link.slot.replace(/\[.*/, '').slice(0, 6));
    if (caption && (link.key || !link.slot.includes('['))) sheet.text(`tiny mono backed ${link.key ? 'bold' : 'falling'}`, [(line[0][0] + line[1][0]) / 2, (line[0][1] + line[1][1]) / 2 - (isLevel ? 14 : 0)], clipped(caption, 6));
  }

  /** @type {(node: HeapNode, box: Box, look: string, isFresh: boolean) => void} */
  drawNode({ id, label, note, value }, box, look, isFresh) {
    const { sheet, run } = this;
    const [x, y, across, down] = box;
    /** @type {[Point, Point]} */
    const outline = [[x - across, y - down], [2 * across, 2 * down]];
    const isFilled = look.startsWith('solid');
    if (isFresh) sheet.rect('fresh bit', [x - across - 3, y - down - 3], [2 * across + 6, 2 * down + 6]);
    else sheet.rect('paper bit', ...outline);
    sheet.rect(`bit ${look}`, ...outline);
    const shift = note && label ? (Math.min(4, widthOf(note)) * LETTER + 4) / 2 : 0;
    sheet.text(`tiny mono bold ${isFilled ? 'inverse' : ''}`, [x - shift, y], clipped(label, LONGEST_LABEL));
    if (note) sheet.text(`tiny mono ${isFilled ? 'inverse' : 'faint'}`, [label ? x + across - shift - 2 : x, y], clipped(note, 4));
    this.taken.push(box);
    const name = run.values.text(value);
    sheet.point({ key: String(id), name, told: name, valueAt: this.stateOf(id) }, ...outline);
  }

  /** What a node itself holds at a step, whatever the nodes under it do. @type {(id: number) => (step: Step) => string | undefined} */
  stateOf(id) {
    const { run } = this;
    /** Its record, by each value that has been searched for it. @type {Map<number, number | undefined>} */
    const records = new Map();
    return (step) => {
      const moment = run.momentOf(step);
      const results = moment.call && moment.call.end <= moment.event ? [{ value: moment.call.result }] : [];
      for (const { call } of [{ call: null }, ...framesOf(moment).reverse()]) {
        for (const { value } of [...run.held(call, moment.event), ...results]) {
          if (!records.has(value)) records.set(value, run.values.nodesIn(value).get(id));
          const record = records.get(value);
          const node = record === undefined ? null : this.heaps.node(record);
          if (node) return [node.label, node.note, ...node.links.map(({ to }) => to)].join();
        }
      }
      return undefined;
    };
  }

  /**
   * On the first of some sides of a box where it covers nothing.
   * @type {(text: string, look: string, box: Box | undefined, sides: string[], isNeeded?: boolean) => void}
   */
  drawLabel(text, look, box, sides, isNeeded = true) {
    if (!box) return;
    const { sheet } = this;
    const [[x, y, across, down], half] = [box, (widthOf(text) * LETTER) / 2];
    const places = sides.map((side) => {
      const way = Number(side.includes('right')) - Number(side.includes('left'));
      const lane = (Number(side.includes('below')) - Number(side.includes('above'))) * (down + (Number(side.replace(/\D/g, '') || 1) - 0.45) * LINE);
      return /** @type {Box} */ ([clamped(x + way * (half + (lane ? 4 : across + 3)), half, sheet.size[0] - half), y + lane, half, LINE / 2 - 1]);
    });
    const isClear = (/** @type {Box} */ [a, b, c, d]) => b + d <= sheet.size[1] && b >= d && this.taken.every((it) => Math.abs(it[0] - a) >= it[2] + c + 1 || Math.abs(it[1] - b) >= it[3] + d);
    const place = places.find(isClear) ?? (isNeeded ? places[0] : undefined);
    if (!place) return;
    this.taken.push(place);
    sheet.text(`tiny mono backed ${look}`, [place[0], place[1]], text);
  }

  /** @type {(heap: Heap, shown: HeapNode[], frames: (Spot | undefined)[][], labels: { name: string, to: Spot | undefined }[]) => string[]} */
  tell({ nodes }, shown, frames, labels) {
    const name = (/** @type {Spot | undefined} */ spot) => {
      const node = nodes.get(Number(spot));
      return node ? node.label || '•' : spot === UNSEEN ? '…' : say('view.nothing');
    };
    const linked = shown.filter(({ links }) => links.some(({ to }) => to !== NOWHERE) || shown.length === 1 || this.isList).slice(0, TOLD_NODES);
    return [
      ...linked.map(({ id, links }) => say('view.node', { node: name(id), links: listed(links.map(({ slot, to }) => say('view.link', { slot, to: name(to) }))) })),
      ...labels.map((label) => say('view.points', { name: label.name, to: name(label.to) })),
      frames.length ? say('view.descent', { nodes: listed(frames.slice(0, TOLD_NODES).map(([spot]) => name(spot)).reverse()) }) : '',
    ];
  }
}

/** Where the line from the centre of one box to that of another leaves the first. @type {(box: Box, other: Box) => Point} */
export function rim([x, y, across, down], [toX, toY]) {
  const share = Math.min((across + 1) / Math.abs(toX - x), (down + 1) / Math.abs(toY - y), 1);
  return [x + (toX - x) * share, y + (toY - y) * share];
}
