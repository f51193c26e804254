// What Predict offers before a step of any program. One guess is true, and no other can be read as true.

import { say } from '../kit/words.js';
/** @import { Step } from '../kit/steps.js' */
/** @import { Guesses, Guide } from './guide.js' */

/** How many other runs of a line are looked at for what may follow it. */
const LOOKED_AT = 500;

/**
 * The wrong guesses are whatever comes after this line elsewhere in the run, and the usual misreadings.
 * Each is a key of `any.guess`, and then what fills its blank.
 * @param {Guide} guide
 * @param {Step} step
 * @returns {Guesses}
 */
export function guessesAfter(guide, { at, kind, line, call }) {
  const { steps } = guide;
  const { kinds, lines, calls } = steps;
  const after = (/** @type {number} */ from) => steps.nearest(from, from + 1, 1);
  const outcomeAfter = (/** @type {number} */ from) => {
    const next = after(from);
    const begun = kinds[next] === 'call' && calls[next];
    if (begun) return begun.routine.recursive ? `call-of ${guide.written(begun)}` : 'call';
    if (kinds[from] === 'return' && kinds[next] !== 'end' && calls[from]?.caller) return 'resume';
    return kinds[next] === 'line' || kinds[next] === 'waits' ? `line ${lines[next]}` : kinds[next];
  };
  const [answer, next] = [outcomeAfter(at), after(at)];
  // A line may make a call or return, and is then fairly described either way.
  const isFair = (/** @type {string} */ guess) => {
    if (guess.startsWith('call')) return guess === 'call' ? ['call', 'waits'].includes(kinds[next]) || Boolean(steps.helperOf(next)) : kinds[next] === 'waits';
    if (guess === 'return') return kinds[next] === 'line' && kinds[after(next)] === 'return' && lines[after(next)] === lines[next];
    return kinds[next] === 'return' && guess === `line ${lines[next]}`;
  };

  const wrong = new Set(kind === 'return' ? ['afresh', 'resume', 'end'] : []);
  for (let from = 0, seen = 0; from < steps.last && wrong.size < 4 && seen < LOOKED_AT; from += 1) {
    if (lines[from] !== line || kinds[from] !== kind) continue;
    wrong.add(outcomeAfter(from));
    seen += 1;
  }
  const spares = !call ? ['call', 'end'] : answer.startsWith('call') ? ['return'] : ['call', 'return', `line ${line}`];
  const offered = [...new Set([...wrong, ...spares])].filter((guess) => guess !== answer);
  const others = offered.every(isFair) ? ['afresh'] : offered.filter((guess) => !isFair(guess));
  const guesses = [answer, ...others.slice(0, 2)].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const label = (/** @type {string} */ guess) => {
    const [key] = guess.split(' ');
    return say(`any.guess.${key}`, { it: guess.slice(key.length + 1) });
  };
  return { guesses: guesses.map(label), answer: guesses.indexOf(answer) };
}
