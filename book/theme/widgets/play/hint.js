// The game's hints. They are looked up in the solver's list of solutions.

import { squaresOf } from '../kit/data.js';
import { inTurn, say, squareName } from '../kit/words.js';
/** @import { Square } from '../kit/data.js' */

/** @typedef {{ text: string, lift?: Square, place?: Square }} Hint */

/**
 * @param {number[][]} solutions
 * @param {Square[]} queens In the order in which they were placed.
 * @param {(solution: number[]) => boolean} isNew Whether the reader has yet to find it.
 * @param {boolean} insists Whether this position has had a hint already.
 * @returns {Hint}
 */
export function hintFor(solutions, queens, isNew, insists) {
  /** The queens that a solution has no room for. @param {number[]} solution */
  const strays = (solution) => queens.filter(([row, col]) => solution[row] !== col);
  const fewest = Math.min(...solutions.map((solution) => strays(solution).length));
  const nearest = solutions.filter((solution) => strays(solution).length === fewest);
  if (fewest > 0) {
    // Of the queens that could go, the newest undoes the least of the reader's work.
    const lift = nearest.flatMap(strays).reduce((a, b) => (queens.indexOf(b) > queens.indexOf(a) ? b : a));
    return { text: say(fewest === 1 ? 'play.lift-one' : 'play.lift-many', { square: squareName(lift), fewest }), lift };
  }
  if (!insists) {
    const count = nearest.length;
    return { text: inTurn(say(count === 1 ? 'play.one-way' : 'play.ways', { count }), say('play.ask-again')) };
  }
  const goal = nearest.find(isNew) ?? nearest[0];
  const place = squaresOf(goal).find(([row]) => queens.every((queen) => queen[0] !== row));
  return { text: place ? say('play.place', { square: squareName(place) }) : '', place };
}
