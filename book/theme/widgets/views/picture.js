// The view of any program: the drawings that its values call for, as many as there is room for.
//
// run.js and subject.js find the data, and source.js, positions.js, memo.js and visits.js what points
// into it. choose.js ranks the drawings: cells.js, grid.js, nodes.js, graph.js and pegs.js.

import { part as division } from '../kit/controls.js';
import { html } from '../kit/html.js';
import { goToLastChange, pointing, refit } from '../kit/pointing.js';
import { countUpTo } from '../kit/recording.js';
import { grouped, inTurn, say } from '../kit/words.js';
import { Cells } from './cells.js';
import { offersFor } from './choose.js';
import { Grid } from './grid.js';
import { Run } from './run.js';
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
  const offers = steps.recording.calls.length ? offersFor(new Run(steps)) : [];
  const best = offers.filter(({ worth }) => worth > 0).map(({ part }) => part).slice(0, MOST_PARTS);
  return (board ? offers : best).length ? new Picture(best, offers.map(({ part }) => part), board) : board;
}

/** @implements {View} */
class Picture {
  name = 'data';
  /** Those that there is room for. @type {Part[]} */
  shown = [];

  /** @param {Part[]} best @param {Part[]} all @param {View | null} board */
  constructor(best, all, board) {
    this.board = board;
    this.goals = board?.goals;
    this.picturesCalls = board?.picturesCalls ?? false;
    this.memo = best.find(({ memo }) => memo?.events.length)?.memo;
    const alone = all.filter((part) => board || best.length > 1 || part !== best[0]);
    /** With no parts, it is the board. */
    this.choices = [
      board ? { name: say('stepper.board'), parts: [] } : { name: best.length > 1 || kindOf(best[0]) === 'cells' ? say('stepper.data') : say(`view.kind.${kindOf(best[0])}`), parts: best },
      ...alone.map((part) => ({ name: nameOf(part), parts: [part] })),
    ];
    this.chosen = this.choices[0];
    this.told = html('p', { class: 'picture-told' });
    this.sheets = html('div', { class: 'picture-sheets', role: 'group', tabindex: 0, 'aria-label': say('stepper.data'), translate: 'no' });
    this.element = division('picture');
    pointing(this.sheets, (item) => {
      const point = this.shown.find(({ sheet }) => sheet.element.contains(item))?.sheet.points.get(item.dataset.key ?? '');
      if (point) goToLastChange(this.sheets, point.name, point.valueAt);
    });
    this.picker = this.makePicker();
  }

  /** The menu lies unseen over the heading, so that it takes no room and keeps a size that a phone does not zoom in on. */
  makePicker() {
    const heading = html('span', {}, this.chosen.name);
    if (this.choices.length === 1) return heading;
    const menu = html('select', { 'aria-label': say('view.pick') }, ...this.choices.map(({ name }) => new Option(name)));
    menu.addEventListener('change', () => {
      this.chosen = this.choices[/** @type {HTMLSelectElement} */ (menu).selectedIndex];
      heading.textContent = this.chosen.name;
      refit(this.element);
    });
    heading.setAttribute('aria-hidden', 'true');
    return html('span', { class: 'picture-picker' }, heading, menu);
  }

  get isWide() {
    const { parts } = this.chosen;
    return parts.length ? parts.length > 1 || !(parts[0] instanceof Grid) || parts[0].least(170) === Infinity : (this.board?.isWide ?? false);
  }

  /** @type {View['layOut']} */
  layOut(width, height) {
    const { parts } = this.chosen;
    if (!parts.length && this.board) {
      this.shown = [];
      this.element.replaceChildren(this.board.element);
      return this.board.layOut(width, height);
    }
    const [first, ...rest] = parts;
    for (const part of parts) {
      if (part instanceof Grid) part.isNamed = parts.length > 1 && (part !== first || rest.some((it) => it instanceof Grid));
      part.sheet.element.classList.toggle('centred', !(part instanceof Cells));
      if (part instanceof Cells) part.left = Math.max(...parts.map((it) => (it instanceof Cells ? it.nameWidth : 0)));
    }
    const under = fitting(parts, width, height);
    const taken = !(first instanceof Cells) && first.least(width * 0.55) <= height ? first.fit(width * 0.55, height)[0] + 2 * GAP : width;
    const beside = rest.length && rest[0].least(width - taken) <= height ? fitting(rest, width - taken, height) : [];
    // In a low space, a grid or a tree is the better for having all of the height.
    const columns = beside.length && beside.length + Number(height < 170 && first.kind !== 'list') >= under.length ? [[first], beside] : [under];
    share(columns[columns.length - 1], columns.length > 1 ? width - taken : width, height);
    this.shown = columns.flat();
    this.sheets.replaceChildren(...columns.map((column) => division('picture-column', ...column.map(({ sheet }) => sheet.element))));
    this.element.replaceChildren(this.told, this.sheets);
    return 0;
  }

  /** @type {View['draw']} */
  draw(step, tone) {
    if (!this.shown.length) return this.board?.draw(step, tone);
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

/** Each has what it needs, and the first its pick of what is over. @type {(parts: Part[], width: number, height: number) => void} */
function share(parts, width, height) {
  const needs = parts.map((part) => Math.min(height, part.least(width)));
  let spare = height - needs.reduce((sum, need) => sum + need + GAP, -GAP);
  parts.forEach((part, at) => {
    const portion = part instanceof Cells && at < parts.length - 1 ? spare * 0.6 : spare;
    spare -= part.fit(width, needs[at] + portion)[1] - needs[at];
  });
}
