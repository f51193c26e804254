// Which variables point into a list or a grid. One does if the source subscripts with it, if it is
// a bound of one that does, or if it is handed to or from one that does.

import { bare, offsetOf } from './source.js';
import { keysOf } from './subject.js';
/** @import { Call, Routine } from '../kit/recording.js' */
/** @import { Offset } from './source.js' */
/** @import { Subject } from './subject.js' */

/**
 * @typedef {Map<Routine, Set<string>>} Positions
 * @typedef {{ low: string, high: string }} Range
 */

/**
 * @param {Subject} subject
 * @param {number} axis Which of its subscripts.
 * @param {Positions} [positions] Those that are known on other evidence.
 */
export function positionsIn(subject, axis, positions = new Map()) {
  const { run } = subject;
  let hasGrown = true;
  const has = (/** @type {Routine} */ routine, /** @type {string} */ name) => positions.get(routine)?.has(name) ?? false;
  /** @type {(routine: Routine, name: string | undefined) => void} */
  const add = (routine, name) => {
    if (!name || has(routine, name)) return;
    positions.set(routine, (positions.get(routine) ?? new Set()).add(name));
    hasGrown = true;
  };
  for (const { routine, indexes } of subject.uses) add(routine, offsetOf(indexes[axis] ?? '')?.name);
  while (hasGrown) {
    hasGrown = false;
    for (const { routine, name, bound } of run.source.bounds) if (has(routine, name)) add(routine, bound);
    for (const { routine, name, ends } of run.source.middles) {
      if (has(routine, name) || ends.every((end) => has(routine, end))) for (const each of [name, ...ends]) add(routine, each);
    }
    for (const { caller, callee, given } of run.source.sites) {
      if (!callee) continue;
      // A helper such as `max` is handed positions and other numbers alike.
      const knowsIt = subject.scopes.has(callee) || (callee.recursive && subject.scopes.has(null));
      run.parametersOf(callee).forEach((parameter, at) => {
        const name = offsetOf(given[at] ?? '')?.name;
        if (name && has(callee, parameter)) add(caller, name);
        else if (name && knowsIt && has(caller, name)) add(callee, parameter);
      });
    }
  }
  return positions;
}

/**
 * By function, the two variables between which lies a call's part of a list.
 * @param {Subject} subject
 * @param {Subject[]} all
 */
export function rangesOf(subject, all) {
  const { run } = subject;
  const own = positionsIn(subject, 0);
  /** @type {Map<Routine, Range>} */
  const ranges = new Map();
  for (const routine of run.recording.routines) {
    const isOwn = (/** @type {string} */ name) => own.get(routine)?.has(name) ?? false;
    const calls = run.calls.filter((call) => call.routine === routine);
    const parameters = run.parametersOf(routine);
    for (const [low, high] of routine.recursive ? parameters.slice(1).map((next, at) => [parameters[at], next]) : []) {
      const ends = (/** @type {Call} */ call) => [low, high].map((name) => run.number(name, { call, event: call.start }));
      const isHalved = run.source.middles.some((it) => it.routine === routine && it.ends.includes(low) && it.ends.includes(high));
      const nests = calls.every((call) => {
        const [[from, to], [outerFrom, outerTo]] = [call, call.caller?.routine === routine ? call.caller : call].map(ends);
        return from <= to + 1 && from >= outerFrom && to <= outerTo;
      });
      const varies = [0, 1].every((end) => new Set(calls.map((call) => ends(call)[end])).size > 1);
      if (!calls.length || !nests || !(varies || isHalved)) continue;
      // Where the source leaves the subscripts to a helper, the first call has to span this list.
      const [from, to] = ends(calls[0]);
      const spare = keysOf(run.values, subject.at({ call: calls[0], event: calls[0].start })?.value ?? -1).length - to;
      const isHandedOn = run.source.sites.some(({ caller, given }) => caller === routine && given.some((it) => subject.names.has(bare(it))) && given.includes(low));
      const isAnother = () => own.has(routine) || all.some((other) => [low, high].some((name) => positionsIn(other, 0).get(routine)?.has(name)));
      const spans = from === 0 && (spare === 0 || spare === 1) && (isOwn(low) || isOwn(high) || (isHandedOn && !isAnother()));
      if ((isOwn(low) && isOwn(high)) || spans) ranges.set(routine, { low, high });
    }
    const [low, high] = run.source.middles.find((it) => it.routine === routine && isOwn(it.name))?.ends ?? [];
    const moments = run.sample.filter(({ call }) => call?.routine === routine);
    const order = moments.map((moment) => run.number(high, moment) - run.number(low, moment)).find((gap) => gap);
    if (order && !ranges.has(routine)) ranges.set(routine, order > 0 ? { low, high } : { low: high, high: low });
  }
  return ranges;
}

/**
 * By function, what is worth a mark on a list: not a bound that never moves, such as its length.
 * A variable that is only ever used as `n - 1` is marked so.
 * @type {(subject: Subject, ranges: Map<Routine, Range>) => Map<Routine, Offset[]>}
 */
export function marksOf(subject, ranges) {
  const { run } = subject;
  const known = new Map([...ranges].map(([routine, { low, high }]) => [routine, new Set([low, high])]));
  return new Map([...positionsIn(subject, 0, known)].map(([routine, names]) => {
    const sightings = subject.sightings.filter(({ call }) => call?.routine === routine);
    const marks = [...names].flatMap((name) => {
      if (Object.values(ranges.get(routine) ?? {}).includes(name)) return [{ name, offset: 0 }];
      const direct = subject.uses.filter((use) => use.routine === routine).flatMap(({ indexes }) => offsetOf(indexes[0]) ?? []).filter((it) => it.name === name);
      const seen = sightings.filter((moment) => run.named(name, moment));
      const moves = new Set(seen.map((moment) => run.named(name, moment)?.value)).size > 1;
      const isLength = seen.length > 0 && seen.every((moment) => run.number(name, moment) === keysOf(run.values, moment.held.value).length);
      const isParameter = run.parametersOf(routine).includes(name);
      if (!direct.length && (isLength || !(moves || (isParameter && !routine.recursive)))) return [];
      return [direct.length && direct.every(({ offset }) => offset === direct[0].offset) ? direct[0] : { name, offset: 0 }];
    });
    return [routine, marks];
  }));
}

/** By function, the row and the column of the square of a grid that a call is at. @param {Subject} subject */
export function squareNamesOf(subject) {
  const { run } = subject;
  const [rows, cols] = [0, 1].map((axis) => positionsIn(subject, axis));
  /** @type {Map<Routine, Offset[]>} */
  const squares = new Map();
  for (const routine of rows.keys()) {
    const parameters = run.parametersOf(routine);
    const direct = subject.uses.flatMap(({ routine: user, indexes, kind }) => {
      const pair = indexes.flatMap((index) => offsetOf(index) ?? []);
      if (user !== routine || indexes.length !== 2 || pair.length !== 2) return [];
      const given = pair.filter(({ name }) => parameters.includes(name)).length;
      return [{ pair, given, weight: 4 * Number(given === 2) + 2 * Number(kind === 'write') + Number(pair.every(({ offset }) => !offset)) }];
    }).sort((a, b) => b.weight - a.weight)[0];
    // A bound of a loop over the rows is no row.
    const isBound = (/** @type {string} */ name) => run.source.bounds.some((it) => it.routine === routine && it.bound === name && direct?.pair.some((end) => end.name === it.name));
    const varies = (/** @type {string} */ name) => !routine.recursive || new Set(run.calls.filter((call) => call.routine === routine).map((call) => run.number(name, { call, event: call.start }))).size > 1;
    const row = parameters.find((name) => rows.get(routine)?.has(name) && varies(name));
    const col = parameters.find((name) => name !== row && cols.get(routine)?.has(name) && varies(name));
    if (row && col && direct?.given !== 2 && !(isBound(row) && isBound(col) && !routine.recursive)) squares.set(routine, [row, col].map((name) => ({ name, offset: 0 })));
    else if (direct) squares.set(routine, direct.pair);
  }
  return squares;
}
