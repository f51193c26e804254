// Rows of cells: what the recursion has changed in them, the square that the newest call is at,
// and those of the frames that wait.

import { upTo } from '../kit/data.js';
import { clipped, NONE } from '../kit/values.js';
import { listed, say } from '../kit/words.js';
import { memoIn } from './memo.js';
import { clamped, framesOf, inCell, itemAt, LETTER, LINE, remembering, Sheet, tableAt, widthOf, windowOn } from './part.js';
import { squareNamesOf } from './positions.js';
import { squaresOf, tagOf } from './subject.js';
/** @import { Point } from '../kit/scene.js' */
/** @import { Step } from '../kit/steps.js' */
/** @import { Part } from './part.js' */
/** @import { Moment } from './run.js' */
/** @import { Entries, Item, Subject } from './subject.js' */

/** The room for the numbers of the rows and columns, and on the far sides for a call that has stepped off. */
const [NEAR_EDGE, FAR_EDGE] = [14, 6];

/** A cell's height: the least that can be read, the least that is comfortable, and the most. */
const [TINY_CELL, SMALL_CELL, LARGE_CELL] = [12, 16, 48];

/** The most squares that are drawn at once. */
const MOST_SQUARES = 256;

/** @param {string} key */
const squareOf = (key) => key.split(',').map(Number);

/** @implements {Part} */
export class Grid {
  kind = 'grid';
  sheet = new Sheet();
  /** @type {Point} */
  cell = [0, 0];
  /** How many rows and columns are in sight. */
  shown = [0, 0];
  /** A second grid, or a set of squares, that is drawn as a tint on this one. @type {Grid | null} */
  overlay = null;
  /** Whether it has its name above it, as it needs among others. */
  isNamed = false;

  /** @param {Subject} subject */
  constructor(subject) {
    const { run } = (this.subject = subject);
    this.label = subject.label;
    this.read = remembering((id) => squaresOf(run.values, id));
    /** @type {Item} */
    this.item = (id, key) => {
      const [row, col] = squareOf(key);
      const cells = tagOf(run.values, id) === 'l' ? run.values.container(id)?.items[row]?.value : undefined;
      const cell = cells === undefined ? undefined : run.values.container(cells)?.items[col]?.value;
      return cell === undefined ? this.read(id).get(key) : run.values.tag(cell);
    };
    this.memo = memoIn(subject, this.item);
    this.names = squareNamesOf(subject);
    const { history } = subject;
    const tables = history.filter((_, at) => at % Math.ceil(history.length / 40) === 0 || at === history.length - 1).map(this.read);
    this.texts = new Set(tables.flatMap((table) => [...new Set(table.values())]));
    this.letters = Math.min(6, Math.max(1, ...[...this.texts].map((text) => widthOf(inCell(run, text)))));
    this.isSet = tagOf(run.values, history[0]) === 's';
    const [one, ...others] = [...tables[0].values()];
    /** Of a grid of flags, what most of them are at first. */
    this.usual = others.filter((text) => text === one).length * 2 >= others.length ? one : others.find((text) => text !== one);
    this.extent = this.extentOf(tables);
    // In a maze each call tries several squares. In a Sudoku they follow in order, and a line would say nothing.
    this.hasTrail = run.calls.some((call) => {
      const next = run.steps.tree.get(call)?.children.slice(0, 9).map((child) => this.squareAt({ call: child.call, event: child.call.start })) ?? [];
      return new Set(next.filter(Boolean)).size > 1;
    });
  }

  /** An array that was declared far larger than its data is drawn as far as it is used. @param {Entries[]} tables */
  extentOf(tables) {
    const [whole, used] = [[1, 1], [1, 1]];
    const reach = (/** @type {number[]} */ extent, /** @type {string} */ key) => squareOf(key).forEach((at, axis) => (extent[axis] = Math.max(extent[axis], at + 1)));
    const isMap = tagOf(this.subject.run.values, this.subject.history[0]) !== 'l';
    for (const table of tables) {
      const filler = [...table.values()].pop();
      for (const [key, text] of table) {
        reach(whole, key);
        if (text !== filler || isMap) reach(used, key);
      }
    }
    for (const moment of this.subject.sightings) {
      const key = this.squareAt(moment);
      if (key && moment.isWithin && this.read(moment.held.value).has(key)) reach(used, key);
    }
    const isLoose = whole.some((all, axis) => all > 12 && all - used[axis] > 4);
    this.isCropped = isLoose;
    return isLoose ? used : whole;
  }

  /** The square that a frame is at. @type {(frame: Moment) => string | undefined} */
  squareAt(frame) {
    const square = frame.call && this.names.get(frame.call.routine)?.map(({ name, offset }) => this.subject.run.number(name, frame) + offset);
    return square && !square.some(Number.isNaN) ? square.join() : undefined;
  }

  /** Whether a call's square is among its arguments. @param {Moment['call']} call */
  isGiven(call) {
    return call !== null && (this.names.get(call.routine)?.every(({ name }) => this.subject.run.parametersOf(call.routine).includes(name)) ?? false);
  }

  get top() {
    return NEAR_EDGE + (this.isNamed ? LINE : 0);
  }

  get narrowest() {
    return this.letters > 1 ? this.letters * 6 + 3 : TINY_CELL;
  }

  /** @type {Part['least']} */
  least(width) {
    const [rows, cols] = this.extent;
    return cols * Math.max(this.narrowest, SMALL_CELL) + NEAR_EDGE + FAR_EDGE > width ? Infinity : rows * SMALL_CELL + this.top + FAR_EDGE;
  }

  /** @type {Part['fit']} */
  fit(width, height) {
    const [rows, cols] = this.extent;
    const [wide, high] = [width - NEAR_EDGE - FAR_EDGE, height - this.top - FAR_EDGE];
    const whole = Math.min(high / rows, wide / cols);
    // If only a part can be in sight, it may as well be easy to read.
    const down = Math.floor(whole < TINY_CELL || rows * cols > MOST_SQUARES ? SMALL_CELL : Math.min(whole, LARGE_CELL));
    const across = Math.floor(clamped(wide / cols, Math.max(down, this.narrowest), Math.max(down, this.letters > 1 ? this.letters * LETTER + 8 : 0)));
    this.cell = [across, down];
    const inSight = clamped(Math.floor(high / down), 1, Math.min(rows, Math.sqrt(MOST_SQUARES)));
    this.shown = [inSight, clamped(Math.floor(wide / across), 1, Math.min(cols, Math.floor(MOST_SQUARES / inSight)))];
    const named = this.isNamed ? widthOf(this.title) * LETTER : 0;
    return this.sheet.resize(Math.max(Math.min(width, named), NEAR_EDGE + this.shown[1] * across + FAR_EDGE), this.top + inSight * down + FAR_EDGE);
  }

  get title() {
    return this.overlay ? `${this.label}, ${this.overlay.label}` : this.label;
  }

  /** The squares that differ from what the recursion was first given. @type {(moment: Moment) => { marked: Set<string>, first: Entries }} */
  marksAt(moment) {
    const { subject } = this;
    const [held, opening] = [subject.at(moment), subject.run.openingOf(moment)];
    const [now, given] = [this.read(held?.value ?? NONE), opening && subject.at(opening)];
    const isSame = given && (given.object === held?.object || given.label === held?.label) && (this.read(given.value).size === now.size || tagOf(subject.run.values, given.value) !== 'l');
    const first = isSame ? this.read(given.value) : now;
    return { first, marked: new Set([...now.keys()].filter((key) => this.isSet || now.get(key) !== first.get(key))) };
  }

  /** The squares that are set, when it is drawn over another grid. @param {Entries} table */
  setIn(table) {
    return new Set([...table].filter(([, text]) => this.isSet || text !== this.usual).map(([key]) => key));
  }

  /** @param {Step} step */
  draw(step) {
    const { subject, sheet, memo, overlay, cell: [across, down] } = this;
    const { run } = subject;
    const { moment, held, now, before, named } = tableAt(subject, this.read, step);
    const { marked, first } = this.marksAt(moment);
    const changed = new Set(now !== before && (before.size || now.size === 1) ? [...now.keys(), ...before.keys()].filter((key) => now.get(key) !== before.get(key)) : []);
    if (overlay) {
      const over = tableAt(overlay.subject, overlay.read, step);
      const [set, old] = [overlay.setIn(over.now), overlay.setIn(over.before)];
      for (const key of set) marked.add(key);
      for (const key of [...set, ...old]) if (set.has(key) !== old.has(key)) changed.add(key);
    }
    const frames = held && step.call ? framesOf(moment, MOST_SQUARES) : [];
    const squares = frames.map((frame) => ({ key: this.squareAt(frame), isLead: frame.call?.routine.recursive }));
    // A loop that has not yet begun is at no square, and its caller's must not pass for it.
    const here = squares[step.call && this.names.has(step.call.routine) ? 0 : 1]?.key;
    const path = squares.flatMap(({ key, isLead }) => (key && isLead ? [key] : [])).reverse();
    const hit = memo?.hitAt(moment);

    const focus = squareOf(here ?? [...changed][0] ?? path[path.length - 1] ?? '0,0');
    const origin = [0, 1].map((axis) => windowOn(focus[axis], this.shown[axis], this.extent[axis]));
    /** A square that is out of sight, or off the grid, is just past the edge. @type {(key: string) => Point} */
    const centre = (key) => {
      const [row, col] = squareOf(key);
      const [[rows, cols], [top, left]] = [this.shown, origin];
      return [NEAR_EDGE + clamped((col - left + 0.5) * across, -3, cols * across + 2), this.top + clamped((row - top + 0.5) * down, -3, rows * down + 2)];
    };
    /** @type {(key: string, inset: number) => [Point, Point]} */
    const box = (key, inset) => {
      const [x, y] = centre(key);
      return [[x - across / 2 + inset, y - down / 2 + inset], [across - 2 * inset, down - 2 * inset]];
    };
    const [rows, cols] = [0, 1].map((axis) => upTo(this.shown[axis]).map((at) => origin[axis] + at));
    const keys = rows.flatMap((row) => cols.map((col) => `${row},${col}`));
    const label = held?.label ?? this.label;

    if (this.isNamed) sheet.text(`tiny mono start ${held ? '' : 'faint'}`, [0, LINE / 2], overlay ? `${label}, ${overlay.label}` : label);
    this.drawNumbers(rows, cols, centre);
    // Of two values, such as land and water, one is shaded.
    const kinds = new Set(first.values());
    const shaded = kinds.size === 2 && !memo ? ['1', 'X'].find((text) => kinds.has(text)) : undefined;
    const isWall = (/** @type {string} */ key) => now.get(key) === '#' && first.get(key) === '#';
    /** @type {(look: string, has: (key: string) => boolean, inset?: number) => void} */
    const fill = (look, has, inset = 0.5) => sheet.rects(look, keys.filter(has).map((key) => box(key, inset)));
    fill('stroke thin dashed faint ghost', (key) => !now.has(key), 2);
    fill('light', (key) => now.has(key) && !isWall(key));
    fill('solid faint', isWall);
    fill('shaded', (key) => shaded !== undefined && now.get(key) === shaded && !marked.has(key));
    fill(`tint column ${memo ? 'pale' : ''}`, (key) => marked.has(key) && !changed.has(key) && key !== hit);
    fill('tint safe', (key) => key === hit);
    for (const key of keys) if (changed.has(key)) sheet.rect('fresh', ...box(key, 0.5));
    if (this.extent.join() === '9,9' && this.texts.size > 8 && this.letters === 1 && this.shown.join() === '9,9' && !this.hasTrail) this.drawBlocks();
    const inSight = new Set(keys);
    if (this.hasTrail && path.length > 1) sheet.add('path', { class: 'stroke trail try', d: `M${path.map(centre).join(' ')}`, style: `stroke-width: ${Math.ceil(down / 7)}` });
    else for (const key of path) if (key !== here && inSight.has(key)) sheet.rect('stroke thin try', ...box(key, 1.5));
    const size = down < 15 || across < this.letters * LETTER + 2 ? 'least' : down < 24 || across < this.letters * 8.5 + 4 ? 'tiny' : '';
    for (const key of keys) {
      const [[x, y], text, old] = [centre(key), now.get(key), first.get(key) ?? ''];
      if (text === undefined) continue;
      const isPale = text === memo?.blank || text === run.values.truths[0] || (text === '0' && !marked.has(key));
      if (!isWall(key) && text !== '.') sheet.text(`mono ${size} ${isPale ? 'faint' : 'bold'}`, [x, y], this.isSet ? '•' : clipped(inCell(run, text), this.letters));
      // A letter that a mark has replaced stays in the corner, so that the word can be read.
      if (text !== old && /^[a-z]$/i.test(old) && down >= 24) sheet.text('tiny mono', [x - across / 2 + 7, y - down / 2 + 8], old);
      if (memo && down >= 20) sheet.hits(memo.hitsOn(key, moment.event), [x + across / 2 - 1, y - down / 2 + 5], across - 2);
      const name = `${label}[${key.replace(',', '][')}]`;
      sheet.point({ key, name, told: say('view.is', { name, value: text }), valueAt: (at) => [this, overlay].map((grid) => grid && itemAt(grid.subject, grid.item, key)(at)).join() }, ...box(key, 0.5));
    }
    for (const key of named) if (key !== here && inSight.has(key)) sheet.rect('stroke fine dashed try', ...box(key, 1.5));
    if (here && inSight.has(here)) sheet.rect(`stroke ${down < 20 ? '' : 'thick'} ${here === hit ? 'safe' : 'try'}`, ...box(here, 1));
    // A variable of the call's own may hold -1 for "none yet", which is no step off the grid.
    else if (here && this.isGiven(frames[0].call)) sheet.cross(tagOf(run.values, held?.value ?? NONE) === 'l' && !now.has(here) ? 'conflict' : 'try', centre(here), 3);

    if (!held) return [];
    const spelt = (/** @type {string[]} */ some) => listed(some.slice(-40).map((key) => `(${key.replace(',', ',\u00a0')})`));
    return [
      say('view.grid', { name: label, row: rows[0], col: cols[0], rows: listed(rows.map((row) => cols.map((col) => now.get(`${row},${col}`) ?? '-').join(' '))) }),
      marked.size && !memo ? say('view.marked', { squares: spelt([...marked]) }) : '',
      path.length ? say('view.path', { squares: spelt(path) }) : here ? say('view.here', { square: spelt([here]) }) : '',
      hit === undefined ? '' : say('view.hit', { name: `${label}[${hit.replace(',', '][')}]` }),
    ];
  }

  /** An ellipsis stands for the rows and columns that follow. @type {(rows: number[], cols: number[], centre: (key: string) => Point) => void} */
  drawNumbers(rows, cols, centre) {
    const { sheet, top, cell, shown, extent } = this;
    const look = `${cell[1] < 20 || Math.max(...rows) > 9 ? 'least' : 'tiny'} faint`;
    for (const row of rows) sheet.text(look, [6, centre(`${row},0`)[1]], row);
    for (const col of cols.filter((it) => it < 10 || cell[0] > 15 || it % 2)) sheet.text(look, [centre(`0,${col}`)[0], top - 7], col);
    if (this.isCropped || cols[cols.length - 1] < extent[1] - 1) sheet.text('least faint', [NEAR_EDGE + shown[1] * cell[0] + 3, top - 7], '⋮');
    if (this.isCropped || rows[rows.length - 1] < extent[0] - 1) sheet.text('least faint', [6, top + shown[0] * cell[1]], '…');
  }

  /** The heavier lines of a Sudoku. */
  drawBlocks() {
    const { sheet, top, cell: [across, down] } = this;
    for (const at of [0, 3, 6, 9]) {
      sheet.line('thin faint', [NEAR_EDGE + at * across, top], [NEAR_EDGE + at * across, top + 9 * down]);
      sheet.line('thin faint', [NEAR_EDGE, top + at * down], [NEAR_EDGE + 9 * across, top + at * down]);
    }
  }
}
