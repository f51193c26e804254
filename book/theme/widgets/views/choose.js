// Every drawing that a run's values allow, and how much each would tell of the recursion.

import { NONE } from '../kit/values.js';
import { Cells } from './cells.js';
import { edgesOf, Graph, isMatrix } from './graph.js';
import { Grid } from './grid.js';
import { Levels } from './levels.js';
import { Nodes } from './nodes.js';
import { findPegs } from './pegs.js';
import { bare } from './source.js';
import { entriesOf, itemsOf, keysOf, SQUARE, subjectsOf, tagOf } from './subject.js';
/** @import { Part } from './part.js' */
/** @import { Run } from './run.js' */
/** @import { Subject } from './subject.js' */

/** @typedef {{ part: Part, worth: number }} Offer */

/** What a drawing is worth, by the evidence for it. One worth nothing is shown only if the reader asks. */
const WORTH = {
  pegs: 100,
  searchedGrid: 96,
  walkedNodes: 95,
  walkedGraph: 90,
  walkedGrid: 85,
  memo: 80,
  pieces: 75,
  walkedList: 70,
  heldNodes: 68,
  changedGrid: 65,
  changedList: 60,
  argument: 56,
  flags: 55,
  otherNodes: 45,
  answers: 40,
  given: 30,
  local: 20,
  nothing: 0,
};

const MOST_IN_A_LEVEL = 16;

/** The best come first. @param {Run} run @returns {Offer[]} */
export function offersFor(run) {
  const subjects = subjectsOf(run);
  /** @type {Offer[]} */
  const offers = subjects.flatMap((subject) => offersOf(subject, subjects));
  const nodes = run.values.table.some((_, id) => run.values.isNode(id)) ? new Nodes(run) : null;
  if (nodes && !nodes.isEmpty) offers.push({ part: nodes, worth: nodes.visits.walkers.size ? WORTH.walkedNodes : nodes.isHeld ? WORTH.heldNodes : WORTH.otherNodes });
  const pegs = findPegs(run, subjects);
  if (pegs) return [{ part: pegs, worth: WORTH.pegs }, ...offers.map(({ part }) => ({ part, worth: WORTH.nothing }))];
  withOverlay(offers);
  offers.sort((a, b) => b.worth - a.worth);
  return offers.map(({ part, worth }, at) => {
    // A second grid that nothing happens to would only take the first one's room.
    const isIdle = at > 0 && part instanceof Grid && worth <= WORTH.given;
    return { part, worth: !worth || isIdle || offers.slice(0, at).some((better) => isSame(part.subject, better.part.subject)) ? WORTH.nothing : worth };
  });
}

/** Whether one variable is only another name for the object that a second holds. @type {(one?: Subject, other?: Subject) => boolean} */
function isSame(one, other) {
  const within = one?.sightings.filter(({ isWithin }) => isWithin) ?? [];
  const same = within.filter((it) => it.held.object !== NONE && it.held.object === other?.at(it)?.object);
  return one !== other && same.length > 0.9 * within.length;
}

/** @type {(subject: Subject, all: Subject[]) => Offer[]} */
function offersOf(subject, all) {
  const { run, history, uses } = subject;
  const { values } = run;
  const largest = history.reduce((most, id) => (keysOf(values, id).length >= keysOf(values, most).length ? id : most));
  const isSeen = subject.sightings.some(({ isWithin, isInHelper }) => isWithin && !isInHelper);
  const isUsed = isSeen && (subject.isChanged || uses.some(({ routine }) => run.leads(routine) || run.steps.helpers.has(routine)) || [...subject.scopes].some((scope) => scope && run.leads(scope)));
  const isWalked = (/** @type {Map<import('../kit/recording.js').Routine, unknown[]>} */ names) => [...names].some(([routine, { length }]) => length && run.leads(routine));
  /** @type {Offer[]} */
  const offers = [];

  const grid = isGrid(subject, largest) ? new Grid(subject) : null;
  if (grid) {
    const worth = grid.memo ? WORTH.memo : isWalked(grid.names) ? WORTH[subject.isChanged ? 'searchedGrid' : 'walkedGrid'] : WORTH[subject.isChanged ? 'changedGrid' : 'given'];
    offers.push({ part: grid, worth });
  }
  if (!subject.isChanged && uses.length && edgesOf(values, largest)) {
    const graph = new Graph(subject);
    // In a maze a call is given a row and a column. In a graph it is given one vertex, and tries the others.
    const isSquare = grid && [...grid.names].some(([routine, pair]) => run.leads(routine) && pair.every(({ name }) => run.parametersOf(routine).includes(name)));
    const isPlain = !grid || (isMatrix(values, largest) ? run.hasRecursion && !isSquare : uses.every(({ indexes }) => indexes.length === 1));
    offers.push({ part: graph, worth: isPlain && isWalked(graph.names) ? WORTH.walkedGraph : WORTH.nothing });
  }
  const cells = new Cells(subject, all);
  const levels = offers.length || !run.hasRecursion ? null : new Levels(cells);
  if (levels?.isSliced) offers.push({ part: levels, worth: cells.keys.length <= MOST_IN_A_LEVEL ? WORTH.pieces : WORTH.nothing });
  offers.push({ part: cells, worth: offers.some(({ worth }) => worth) ? WORTH.nothing : worthOfCells(cells, largest, isWalked(cells.marks)) });

  const best = Math.max(...offers.map(({ worth }) => worth));
  return offers.map(({ part, worth }) => ({ part, worth: worth === best && isUsed && !isDirections(subject, largest) ? worth : WORTH.nothing }));
}

/** @type {(cells: Cells, largest: number, isWalked: boolean) => number} */
function worthOfCells({ subject, memo, ranges, isFlags }, largest, isWalked) {
  const { run, history, scopes, names } = subject;
  const { values } = run;
  const items = itemsOf(values, largest);
  const isNested = items.some((item) => values.container(item) && !values.isNode(item));
  // A name, such as a peg's or a vertex's, is no row of letters.
  const isWord = tagOf(values, largest) === 'x' && (values.table[largest].length < 2 || (!subject.uses.length && !history.some((id) => id !== largest && isPiece(values.table[id], values.table[largest]))));
  const recursive = [...scopes].flatMap((scope) => (scope?.recursive ? [scope] : []));
  const isArgument = recursive.some((routine) => run.parametersOf(routine).some((name) => names.has(name)));
  // Memory that C code treats as characters.
  const isBytes = [...entriesOf(values, largest).values()].some((text) => text > '\0' && text < '\t');
  if (memo) return WORTH.memo;
  if (isWord || isBytes || items.some((item) => values.isNode(item) && !subject.isChanged)) return WORTH.nothing;
  if (isFlags && subject.isChanged) return WORTH.flags;
  if (isWalked) return WORTH.walkedList + 2 * ranges.size + Number(subject.isChanged) - (tagOf(values, largest) === 'm' && !subject.isChanged ? WORTH.given : 0);
  if (subject.isChanged) return isNested || items.some((item) => typeof values.table[item] === 'string' && values.table[item].length > 1) ? WORTH.answers : WORTH.changedList;
  if (isArgument) return history.length > 1 ? WORTH.argument : WORTH.given;
  // The halves of a merge sort.
  const isHandedOn = run.source.sites.some(({ caller, callee, given }) => caller.recursive && callee && given.some((text) => names.has(bare(text))));
  return recursive.length && isHandedOn && tagOf(values, largest) === 'l' ? WORTH.local : recursive.length || !subject.uses.length ? WORTH.nothing : WORTH.local;
}

/** Whether one string is what a recursion might make of another, by adding or taking off letters. @type {(short: unknown, long: string) => boolean} */
const isPiece = (short, long) => typeof short === 'string' && (long.startsWith(short) || long.endsWith(short));

/** Rows of plain items that the source subscripts twice or that are all as long, or else a table whose keys are squares. @type {(subject: Subject, largest: number) => boolean} */
function isGrid({ run: { values }, history, uses }, largest) {
  if (['m', 's'].includes(tagOf(values, largest))) return keysOf(values, largest).every((key) => SQUARE.test(key));
  const rows = itemsOf(values, largest);
  const isRow = (/** @type {number} */ row) => ['l', 'x', 't'].includes(tagOf(values, row)) && itemsOf(values, row).every((item) => !values.container(values.unwrapped(item)));
  if (rows.length < 2 || !rows.every(isRow)) return false;
  const isSteady = history.every((id) => itemsOf(values, id).length === rows.length) && new Set(rows.map((row) => keysOf(values, row).length)).size === 1;
  return uses.some(({ indexes }) => indexes.length === 2) || (isSteady && tagOf(values, rows[0]) === 'l' && keysOf(values, rows[0]).length > 1);
}

/** The steps of a knight or to a neighbour, which a search looks up all the time and which tell nothing. @type {(subject: Subject, largest: number) => boolean} */
function isDirections({ run: { values }, history }, largest) {
  const numbers = [...entriesOf(values, largest).values()].join().split(/[^\d-]+/).filter(Boolean).map(Number);
  return history.length === 1 && numbers.length >= 3 && numbers.some((it) => it < 0) && numbers.every((it) => Math.abs(it) <= 2);
}

/** A grid of flags, such as `visited`, is drawn on the grid that it is about. @param {Offer[]} offers */
function withOverlay(offers) {
  const grids = offers.flatMap((offer) => (offer.part instanceof Grid && offer.worth ? [{ offer, grid: offer.part }] : []));
  const isFlags = (/** @type {Grid} */ { subject, isSet, texts, memo }) => subject.isChanged && !memo && (isSet || [...texts].every((text) => ['0', '1', ...subject.run.values.truths].includes(text)));
  const flags = grids.find(({ grid }) => isFlags(grid));
  const under = flags && grids.find(({ grid }) => grid !== flags.grid && !grid.subject.isChanged && (flags.grid.isSet || flags.grid.isCropped || grid.extent.join() === flags.grid.extent.join()));
  if (!flags || !under) return;
  under.grid.overlay = flags.grid;
  for (const [routine, pair] of flags.grid.names) if (!under.grid.names.has(routine)) under.grid.names.set(routine, pair);
  under.grid.hasTrail ||= flags.grid.hasTrail;
  under.grid.extent = under.grid.isCropped ? under.grid.extent.map((reach, axis) => Math.max(reach, flags.grid.extent[axis])) : under.grid.extent;
  [under.offer.worth, flags.offer.worth] = [Math.max(under.offer.worth, flags.offer.worth), WORTH.nothing];
}
