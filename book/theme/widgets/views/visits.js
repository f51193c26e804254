// Which node each call of a recursion was given, and which empty link if it was given none.

import { countUpTo } from '../kit/recording.js';
import { NOWHERE, targetOf } from './heap.js';
/** @import { Call, Routine } from '../kit/recording.js' */
/** @import { Heaps } from './heap.js' */
/** @import { Run } from './run.js' */

/** @typedef {number | string} Spot A node, or `node slot` for an empty link. */

export class Visits {
  /** By function, the parameters that go from node to node. @type {Map<Routine, string[]>} */
  walkers = new Map();
  /** Those of each walker. @type {Map<Call, (Spot | undefined)[]>} */
  spots = new Map();
  /** The calls whose first walker was there, in the order of their ends. @type {Map<Spot, { calls: Call[], ends: number[] }>} */
  ended = new Map();

  /** @param {Run} run @param {Heaps} heaps */
  constructor(run, heaps) {
    const { values } = (this.run = run);
    const given = (/** @type {Call} */ call, /** @type {string} */ name) => run.held(call, call.start).find(({ label }) => label === name)?.value ?? -1;
    for (const routine of run.recording.routines.filter(({ recursive }) => recursive)) {
      const calls = run.calls.filter((call) => call.routine === routine);
      const walks = (/** @type {string} */ name) => calls.some((call) => values.isNode(given(call, name))) && calls.some((call) =>
        call.caller?.routine === routine && targetOf(values, given(call, name)) !== targetOf(values, given(call.caller, name)));
      const names = routine.parameters.map((variable) => run.recording.json.variables[variable].name).filter(walks);
      if (names.length) this.walkers.set(routine, names);
    }
    // Which link a call followed is plain where it leads to a node. A call that is made
    // in the same place, and is given nothing, has followed the same link.
    /** @type {Map<string, Set<string>>} */
    const followed = new Map();
    /** @type {{ call: Call, rank: number, site: string, from: number, empty: string[] }[]} */
    const emptyHanded = [];
    for (const { call, parent } of run.steps.branches) {
      const names = this.walkers.get(call.routine) ?? [];
      const turn = parent && parent.children.length <= 8 ? parent.children.filter((it) => it.call.callerLine === call.callerLine && it.call.start < call.start).length : 0;
      this.spots.set(call, names.map((name, rank) => {
        const to = targetOf(values, given(call, name));
        const above = call.caller?.routine === call.routine ? values.unwrapped(run.named(name, { call: call.caller, event: call.start })?.value ?? -1) : -1;
        if (values.isNode(above)) {
          const { id, links } = heaps.node(above);
          const [site, slots] = [`${call.callerLine} ${turn} ${name}`, links.filter((link) => link.to === to && !link.isBack).map(({ slot }) => slot)];
          if (to === NOWHERE) emptyHanded.push({ call, rank, site, from: id, empty: slots });
          else followed.set(site, (followed.get(site) ?? new Set()).add(slots.length === 1 ? slots[0] : ''));
        }
        return to >= 0 ? to : undefined;
      }));
    }
    const lines = run.recording.json.source.split('\n');
    for (const { call, rank, site, from, empty } of emptyHanded) {
      const words = lines[call.callerLine - 1]?.split(/\W+/) ?? [];
      const known = [...(followed.get(site) ?? empty.filter((slot) => words.includes(slot)))];
      if (known.length === 1 && empty.includes(known[0])) /** @type {Spot[]} */ (this.spots.get(call))[rank] = `${from} ${known[0]}`;
    }
    for (const [call, [spot]] of [...this.spots].sort(([a], [b]) => a.end - b.end || 0)) {
      if (spot === undefined) continue;
      const there = this.ended.get(spot) ?? { calls: [], ends: [] };
      this.ended.set(spot, there);
      there.calls.push(call);
      there.ends.push(call.end);
    }
    this.hasEmpty = emptyHanded.length > 0;
  }

  /** The last call to have returned from a spot, since the recursion was last entered. @param {Spot} spot @param {number} event */
  doneAt(spot, event) {
    const { calls = [], ends = [] } = this.ended.get(spot) ?? {};
    const done = calls[countUpTo(ends, event) - 1];
    return done?.start >= (this.run.rootAt(event)?.start ?? 0) ? done : undefined;
  }
}
