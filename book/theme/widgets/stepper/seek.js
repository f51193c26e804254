// Finds the step that a reader means: where a stepper opens, a line's next run, a value's last change.

/** @import { Step, Steps } from '../kit/steps.js' */
/** @import { Guide } from './guide.js' */

/**
 * The first step among some lines at which something happens: in a recursive call if one runs there,
 * or else in any function. So it is never a definition or an import.
 * @param {Guide} guide
 * @param {[first: number, last: number]} [lines]
 */
export function openingStep(guide, [first, last] = [1, Infinity]) {
  const { steps } = guide;
  const isAmong = (/** @type {number} */ at) => steps.lines[at] >= first && steps.lines[at] <= last;
  const isLively = (/** @type {number} */ at) => isAmong(at) && guide.isEventful(steps.get(at));
  const inRecursion = steps.calls.findIndex((call, at) => call?.routine.recursive && isLively(at));
  if (inRecursion >= 0) return inRecursion;
  const inFunction = steps.calls.findIndex((call, at) => call?.caller && call.routine.line >= first && isLively(at));
  // A whole program without recursion is read from its beginning.
  return inFunction >= 0 && last < Infinity ? inFunction : Math.max(0, steps.calls.findIndex((_, at) => isLively(at)));
}

/** The next step that runs a line, going round to the start if need be. @type {(guide: Guide, from: number, line: number) => number | undefined} */
export function nextRun(guide, from, line) {
  const { steps } = guide;
  for (let passed = 1; passed <= steps.last + 1; passed += 1) {
    const step = steps.get((from + passed) % (steps.last + 1));
    if (guide.lineOf(step) === line && guide.beginsLine(step)) return step.at;
  }
  return undefined;
}

/** The last step before `from` to have changed a value. So asking again goes further back. @type {(steps: Steps, from: number, valueAt: (step: Step) => unknown) => number | undefined} */
export function lastChange(steps, from, valueAt) {
  const value = valueAt(steps.get(Math.max(0, from - 1)));
  for (let at = from - 1; at > 0; at -= 1) if (valueAt(steps.get(at - 1)) !== value) return at;
  return undefined;
}
