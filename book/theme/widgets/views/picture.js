// The view of any program: the drawings that its values call for, as many as there is room for.
//
// run.js and subject.js find the data, and source.js, positions.js, memo.js and visits.js what points
// into it. choose.js ranks the drawings: cells.js, levels.js, grid.js, nodes.js, graph.js and pegs.js.

import { part as division } from '../kit/controls.js';
import { html } from '../kit/html.js';
import { goToLastChange, pointing, refit } from '../kit/pointing.js';
import { countUpTo } from '../kit/recording.js';
import { grouped, inTurn, say } from '../kit/words.js';
import { Cells } from './cells.js';
import { offersFor } from './choose.js';
import { Grid } from './grid.js';
import { Run } from './run.js';
/** @import { Routine } from '../kit/recording.js' */
/** @import { Step, Steps } from '../kit/steps.js' */
/** @import { View } from '../stepper/board.js' */
/** @import { Part } from './part.js' */

/** The most drawings that are shown together, and the room between two. */
const [MOST_PARTS, GAP] = [4, 6];

/**
 * Null, if the program has nothing worth drawing.
 * @param {Steps} steps
 * @param {View | null} [board] A chessboard, which is then what it shows first.
 * @returns {View | null}
 */
export function pictureOf(steps, board = null) {
  const run = new Run(steps);
  const offers = offersFor(run);
  const best = offers.filter(({ worth }) => worth > 0).map(({ part }) => part);
  return (board ? offers : best).length ? new Picture(run, best, offers.map(({ part }) => part), board) : board;
}

/** A program may run several recursions in turn. By the function that starts each, the drawings of what it has. @type {(run: Run, best: Part[]) => Map<Routine | undefined, Part[]>} */
function byRecursion(run, best) {
  const routines = run.roots.length ? [...new Set(run.roots.map(({ routine }) => routine))] : [undefined];
  return new Map(routines.map((routine) => {
    const own = best.filter(({ subject }) => subject?.sightings.some((it) => it.isWithin && run.rootAt(it.event)?.routine === routine) ?? true);
    return [routine, (own.length ? own : best).slice(0, MOST_PARTS)];
  }));
}

/** @implements {View} */
class Picture {
  name = 'data';
  /** Those that there is room for. @type {Part[]} */
  shown = [];
  /** Those that it was last laid out for, and in what space. @type {{ parts?: Part[], width: number, height: number }} */
  laid = { width: 0, height: 0 };

  /** @param {Run} run @param {Part[]} best @param {Part[]} all @param {View | null} board */
  constructor(run, best, all, board) {
    this.run = run;
    this.board = board;
    this.goals = board?.goals;
    this.picturesCalls = board?.picturesCalls ?? false;
    this.memo = best.find(({ memo }) => memo?.events.length)?.memo;
    const alone = all.filter((part) => board || best.length > 1 || part !== best[0]);
    /** With no sets of drawings, it is the board. @type {{ name: string, sets: Map<Routine | undefined, Part[]> }[]} */
    this.choices = [
      board ? { name: say('stepper.board'), sets: new Map() } : { name: best.length > 1 || (isRow(best[0]) && !best[0].memo) ? say('stepper.data') : say(`view.kind.${kindOf(best[0])}`), sets: byRecursion(run, best) },
      ...alone.map((part) => ({ name: nameOf(part), sets: new Map([[undefined, [part]]]) })),
    ];
    /** Under this name the choice outlasts a reload, and a new run of a program that has the same data. */
    this.offer = this.choices.map(({ name }) => name).join('\n');
    this.chosen = this.choices[history.state?.drawn?.[this.offer]] ?? this.choices[0];
    this.told = html('p', { class: 'picture-told' });
    this.sheets = html('div', { class: 'picture-sheets', role: 'group', tabindex: 0, 'aria-label': say('stepper.data'), translate: 'no' });
    this.element = division('picture');
    pointing(this.sheets, (item) => {
      const point = this.shown.find(({ sheet }) => sheet.element.contains(item))?.sheet.points.get(item.dataset.key ?? '');
      if (point) goToLastChange(this.sheets, point.name, this.run.sparing(point.valueAt));
    });
    this.picker = this.makePicker();
  }

  /** The menu lies unseen over the heading, so that it takes no room and keeps a size that a phone does not zoom in on. */
  makePicker() {
    const heading = html('span', {}, this.chosen.name);
    if (this.choices.length === 1) return heading;
    const menu = html('select', { 'aria-label': say('view.pick') }, ...this.choices.map((it) => new Option(it.name, it.name, false, it === this.chosen)));
    menu.addEventListener('change', () => {
      const { selectedIndex } = /** @type {HTMLSelectElement} */ (menu);
      this.chosen = this.choices[selectedIndex];
      history.replaceState({ ...history.state, drawn: { ...history.state?.drawn, [this.offer]: selectedIndex } }, '');
      heading.textContent = this.chosen.name;
      refit(this.element);
    });
    heading.setAttribute('aria-hidden', 'true');
    return html('span', { class: 'picture-picker' }, heading, menu);
  }

  /** A grid that is alone, or too high to have company, is better off beside a phone's stack. */
  get isWide() {
    const isUpright = (/** @type {Part[]} */ [first, second]) => first instanceof Grid && first.least(170) < Infinity && (!second || first.extent[0] > 7);
    return this.chosen.sets.size ? ![...this.chosen.sets.values()].every(isUpright) : (this.board?.isWide ?? false);
  }

  /** @type {View['layOut']} */
  layOut(width, height) {
    this.laid = { width, height };
    if (!this.chosen.sets.size && this.board) {
      this.element.replaceChildren(this.board.element);
      return this.board.layOut(width, height);
    }
    // It keeps one size for the whole run, so that nothing round it moves.
    const sizes = [...this.chosen.sets.values()].map((parts) => this.arrange(parts));
    const [wide, high] = [0, 1].map((axis) => `${Math.max(...sizes.map((size) => size[axis]))}px`);
    Object.assign(this.sheets.style, { width: wide, height: high });
    if (this.sheets.parentNode !== this.element) this.element.replaceChildren(this.told, this.sheets);
    return 0;
  }

  /** In one column, or with the first beside a column of the rest. Gives their size. @param {Part[]} parts */
  arrange(parts) {
    const { width, height } = this.laid;
    const [first, ...rest] = parts;
    for (const part of parts) {
      if (part instanceof Grid) part.isNamed = part !== first || rest.some((it) => it instanceof Grid);
      if (part instanceof Cells) part.left = Math.max(...parts.map((it) => (it instanceof Cells ? it.nameWidth : 0)));
      part.sheet.element.classList.toggle('centred', !isRow(part));
    }
    const under = fitting(parts, width, height);
    const taken = !isRow(first) && first.least(width * 0.55) <= height ? first.fit(width * 0.55, height)[0] + 2 * GAP : width;
    const beside = rest.length && rest[0].least(width - taken) <= height ? fitting(rest, width - taken, height) : [];
    // In a low space, a grid or a tree is the better for having all of the height.
    const columns = beside.length && beside.length + Number(height < 170 && first.kind !== 'list') >= under.length ? [[first], beside] : [under];
    if (first instanceof Grid && columns.flat().length === 1) first.isNamed = false;
    share(columns[columns.length - 1], columns.length > 1 ? width - taken : width, height);
    this.laid.parts = parts;
    this.shown = columns.flat();
    this.sheets.replaceChildren(...columns.map((column) => division('picture-column', ...column.map(({ sheet }) => sheet.element))));
    return [
      columns.reduce((sum, column) => sum + 2 * GAP + Math.max(...column.map(({ sheet }) => sheet.size[0])), -2 * GAP),
      Math.max(...columns.map((column) => column.reduce((sum, { sheet }) => sum + GAP + sheet.size[1], -GAP))),
    ];
  }

  /** @type {View['draw']} */
  draw(step, tone) {
    const { sets } = this.chosen;
    const parts = sets.get(this.run.rootAt(step.event)?.routine) ?? [...sets.values()][0];
    if (!parts) return this.board?.draw(step, tone);
    if (parts !== this.laid.parts) this.arrange(parts);
    const told = inTurn(...this.shown.flatMap((part) => {
      part.sheet.points.clear();
      const sentences = part.draw(step);
      part.sheet.paint(...part.sheet.size);
      return sentences;
    }));
    if (this.told.textContent !== told) this.told.textContent = told;
    return undefined;
  }

  /** @param {Step} step */
  tone(step) {
    return this.board?.tone(step) ?? '';
  }

  /** @param {Step} step */
  counts(step) {
    return this.board?.counts(step) ?? (this.memo ? { hits: grouped(countUpTo(this.memo.events, step.event)) } : {});
  }

  /** @type {View['drawCall']} */
  drawCall(scene, node, at) {
    this.board?.drawCall(scene, node, at);
  }

  /** @type {View['hasGoal']} */
  hasGoal(branch, at) {
    return this.board?.hasGoal(branch, at) ?? false;
  }

  /** @type {View['fork']} */
  fork(branch) {
    return this.board?.fork(branch) ?? 0.5;
  }
}

/** @param {Part} part */
const isRow = ({ kind }) => kind === 'cells' || kind === 'levels';

/** @param {Part} part */
const kindOf = (part) => (part.memo ? 'memo' : part.kind);

/** @param {Part} part */
const nameOf = (part) => say('view.as', { kind: say(`view.kind.${part.kind}`), name: part instanceof Grid ? part.title : part.label });

/** The first, and as many of the others as fit under it. @type {(parts: Part[], width: number, height: number) => Part[]} */
function fitting([first, ...rest], width, height) {
  const kept = [first];
  let left = height - first.least(width);
  for (const part of rest) {
    const needed = part.least(width) + GAP;
    if (needed > left) continue;
    kept.push(part);
    left -= needed;
  }
  return kept;
}

/** Each has what it needs, and the earlier ones the first pick of what is over. @type {(parts: Part[], width: number, height: number) => void} */
function share(parts, width, height) {
  const needs = parts.map((part) => Math.min(height, part.least(width)));
  let spare = height - needs.reduce((sum, need) => sum + need + GAP, -GAP);
  parts.forEach((part, at) => {
    const rivals = parts.slice(at + 1).filter((other) => isRow(part) || !isRow(other));
    const portion = rivals.length ? spare * 0.55 : spare;
    spare -= part.fit(width, needs[at] + portion)[1] - needs[at];
  });
}
