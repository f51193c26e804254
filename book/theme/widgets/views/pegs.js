// The towers of Hanoi: three lists that pass the same numbers about, and never have a larger on a smaller.

import { NONE } from '../kit/values.js';
import { listed, say } from '../kit/words.js';
import { framesOf, Sheet } from './part.js';
import { positionsIn } from './positions.js';
import { itemsOf, keysOf, tagOf } from './subject.js';
/** @import { Step } from '../kit/steps.js' */
/** @import { Part } from './part.js' */
/** @import { Moment, Run } from './run.js' */
/** @import { Subject } from './subject.js' */

/** @typedef {{ name: string, discs: number[], marks: string[] }} Peg With the bottom disc first. */

/** The room under the floor, for a peg's name and the variables that mean it. */
const UNDER = 32;

const MOST_DISCS = 12;

/** @type {(run: Run, id: number) => number[]} */
const discsOf = ({ values }, id) => (tagOf(values, id) === 'l' ? itemsOf(values, id).map((item) => values.table[item]) : [NaN]);

/** The pegs of a list or a map that holds all three. @type {(subject: Subject) => (moment: Moment) => Peg[]} */
function pegsIn(subject) {
  const { run } = subject;
  const positions = positionsIn(subject, 0);
  return (moment) => {
    const id = subject.at(moment)?.value ?? NONE;
    const lists = itemsOf(run.values, id);
    const order = moment.call ? run.parametersOf(moment.call.routine).filter((name) => moment.call && positions.get(moment.call.routine)?.has(name)) : [];
    return lists.length !== 3 ? [] : keysOf(run.values, id).map((name, at) =>
      ({ name, discs: discsOf(run, lists[at]), marks: order.filter((mark) => run.keyOf({ indexes: [mark] }, moment) === name) }));
  };
}

/** The pegs that are three variables, of the oldest frame that has so many lists. @type {(run: Run) => (moment: Moment) => Peg[]} */
function pegsApart(run) {
  return (moment) => {
    const listsOf = (/** @type {Moment['call']} */ call) => run.held(call, moment.event).filter(({ value }) => tagOf(run.values, value) === 'l' && !discsOf(run, value).some((it) => typeof it !== 'number'));
    const lists = [null, ...framesOf(moment, MOST_DISCS + 4).map(({ call }) => call).reverse()].map(listsOf).find(({ length }) => length === 3) ?? [];
    const given = moment.call?.routine.recursive ? listsOf(moment.call) : [];
    return lists.map(({ label, value, object }) => ({ name: label, discs: discsOf(run, value), marks: given.filter((it) => it.object === object && object !== NONE).map((it) => it.label) }));
  };
}

/** Null, if the run has no such three. @type {(run: Run, subjects: Subject[]) => Pegs | null} */
export function findPegs(run, subjects) {
  const moments = run.sample.filter(({ isWithin }) => isWithin);
  for (const subject of [...subjects.filter(({ isChanged }) => isChanged), null]) {
    const read = subject ? pegsIn(subject) : pegsApart(run);
    const discs = moments.length ? read(moments[0]).flatMap((peg) => peg.discs) : [];
    if (discs.length < 2 || discs.length > MOST_DISCS || new Set(discs).size < discs.length || !discs.every((disc) => typeof disc === 'number' && disc > 0)) continue;
    const states = moments.map(read);
    const isLawful = (/** @type {Peg[]} */ pegs) => Math.abs(pegs.flatMap((peg) => peg.discs).length - discs.length) <= 1
      && pegs.every((peg) => peg.discs.every((disc, at) => discs.includes(disc) && !(peg.discs[at - 1] <= disc)));
    if (states.every(isLawful) && new Set(states.map((pegs) => pegs[0]?.discs.length)).size > 1) return new Pegs(run, subject?.label ?? states[0].map(({ name }) => name).join(', '), read, discs);
  }
  return null;
}

/** @implements {Part} */
class Pegs {
  kind = 'pegs';
  sheet = new Sheet();
  /** The height of a disc. */
  thickness = 0;

  /** @param {Run} run @param {string} label @param {(moment: Moment) => Peg[]} read @param {number[]} discs */
  constructor(run, label, read, discs) {
    this.run = run;
    this.label = label;
    this.read = read;
    this.discs = discs;
  }

  least() {
    return (this.discs.length + 1) * 12 + UNDER + 4;
  }

  /** @type {Part['fit']} */
  fit(width, height) {
    this.thickness = Math.min(height > 150 ? 24 : 16, Math.floor((height - UNDER - 4) / (this.discs.length + 1)));
    return this.sheet.resize(Math.floor(Math.min(width, 340)), (this.discs.length + 1) * this.thickness + UNDER + 4);
  }

  /** @param {Step} step */
  draw(step) {
    const { sheet, thickness, run } = this;
    const moment = run.momentOf(step);
    const [now, before] = [moment.event, moment.since].map((event) => this.read({ call: moment.call, event }));
    const [room, floor] = [sheet.size[0] / 3, sheet.size[1] - UNDER];
    const pegOf = (/** @type {Peg[]} */ pegs, /** @type {number} */ disc) => pegs.findIndex(({ discs }) => discs.includes(disc));
    sheet.line('faint', [2, floor + 1], [sheet.size[0] - 2, floor + 1]);
    now.forEach(({ name, marks }, peg) => {
      const x = (peg + 0.5) * room;
      sheet.line('thick faint', [x, thickness - 2], [x, floor]);
      sheet.text('tiny faint', [x, floor + 11], name);
      if (step.call) sheet.text('tiny mono bold try', [x, floor + 24], marks.join(' '));
    });
    // Always in the same order, since a shape that changes its place among the others does not glide.
    for (const disc of now.length ? this.discs : []) {
      const [from, to] = [pegOf(before, disc), pegOf(now, disc)];
      if (to < 0 && from < 0 && !step.call?.routine.recursive) continue;
      // Between a pop and its push, a disc is in the air.
      const y = to < 0 ? thickness / 2 : floor - (now[to].discs.indexOf(disc) + 0.5) * thickness;
      const x = to < 0 && from < 0 ? sheet.size[0] / 2 : ((to < 0 ? from : to) + 0.5) * room;
      const width = 14 + ((room - 20) * disc) / Math.max(...this.discs);
      const style = `transform: translate(${x}px, ${y}px)`;
      const look = `solid glides ${to >= 0 && to === from ? 'column' : 'try'}`;
      sheet.add('rect', { class: look, x: -width / 2, y: 0.5 - thickness / 2, width, height: thickness - 1, rx: 5, style }, { key: `disc ${disc}` });
      sheet.add('text', { class: `${thickness < 12 ? 'least' : 'tiny'} bold inverse glides`, style }, { key: `size ${disc}`, text: String(disc) });
    }
    for (const disc of now.flatMap(({ discs }) => discs)) {
      const [peg, name] = [pegOf(now, disc), String(disc)];
      const valueAt = (/** @type {Step} */ at) => pegOf(this.read(run.momentOf(at)), disc);
      sheet.point({ key: name, name, told: name, valueAt }, [peg * room + 3, floor - (now[peg].discs.indexOf(disc) + 1) * thickness], [room - 6, thickness]);
    }
    return [
      ...now.map(({ name: peg, discs }) => (discs.length ? say('view.peg', { peg, discs: listed(discs) }) : say('view.empty-peg', { peg }))),
      ...now.flatMap(({ name: value, marks }) => (step.call ? marks : []).map((name) => say('view.is', { name, value }))),
    ];
  }
}
