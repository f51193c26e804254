// Where the reader is in the drill, and which question comes next.

/**
 * @typedef {{ name: string, asked: Wire.Asked }} Kind A function, and what is asked about it.
 * @typedef {Kind & { call: string, isRepeat: boolean }} Posed
 *
 * @typedef {object} Progress Kept as `queens-drill`. It has no words in it, so the editions share it.
 * @property {1} version
 * @property {number} answered
 * @property {number} right
 * @property {Wire.Asked | 'all'} filter
 * @property {number} shift Which call of each function comes first, so that no two starts are alike.
 * @property {Record<string, number>} met How often each function has been posed.
 * @property {(Kind & { at: number, isLast: boolean })[]} due Missed kinds, each to come back once `at` questions are answered.
 * @property {Posed} [posed]
 * @property {string} typed
 * @property {'' | 'right' | 'wrong' | 'shown'} outcome Empty until the question is answered.
 */

/** How many other questions come before a missed kind does, and before it does once more after a right answer. */
const [SOON, LATER] = [2, 7];

/** @type {<Item>(items: Item[]) => Item} */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** @type {(filter?: Progress['filter']) => Progress} */
export function begin(filter = 'all') {
  return { version: 1, answered: 0, right: 0, filter, shift: anyOf([0, 1, 2, 3]), met: {}, due: [], typed: '', outcome: '' };
}

/**
 * What was kept, less any question that the book no longer has. Undefined if it cannot be read.
 * @param {Wire.DrillFunction[]} functions
 * @returns {Progress | undefined}
 */
export function recall(functions) {
  const find = (/** @type {Kind} */ { name, asked }) => functions.find((it) => it.name === name && it.asks.includes(asked));
  try {
    /** @type {Progress} */
    const kept = JSON.parse(Queens.recall('drill') ?? '');
    const counts = [kept.answered, kept.right, kept.shift, ...Object.values(kept.met)];
    const isWhole = kept.version === 1 && counts.every((count) => Number.isInteger(count) && count >= 0)
      && typeof kept.typed === 'string' && ['', 'right', 'wrong', 'shown'].includes(kept.outcome)
      && functions.some(({ asks }) => asks.some((asked) => allows(kept, asked)));
    const { posed } = kept;
    const isKnown = posed && find(posed)?.calls.some(({ call }) => call === posed.call);
    return isWhole ? { ...kept, due: kept.due.filter(find), posed: isKnown ? posed : undefined } : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Progress} progress */
export const keep = (progress) => Queens.remember('drill', JSON.stringify(progress));

/** @type {(progress: Progress, asked: Wire.Asked) => boolean} */
export const allows = ({ filter }, asked) => filter === 'all' || filter === asked;

/**
 * A function that has been met least, and of those an easiest.
 * @type {(progress: Progress, functions: Wire.DrillFunction[]) => Kind}
 */
function freshKind(progress, functions) {
  const { met, due, posed } = progress;
  const asksOf = (/** @type {Wire.DrillFunction} */ { asks }) => asks.filter((asked) => allows(progress, asked));
  const order = (/** @type {Wire.DrillFunction} */ { name, level }) => (met[name] ?? 0) * 100 + level;
  const offered = functions.filter((it) => asksOf(it).length > 0 && it.name !== posed?.name);
  const first = Math.min(...offered.map(order));
  const chosen = anyOf(offered.filter((it) => order(it) === first));
  const asks = asksOf(chosen);
  // What suits the function best gets a second chance, as does whatever was missed about any other.
  const missed = due.map(({ asked }) => asked).filter((asked) => asks.includes(asked));
  return { name: chosen.name, asked: anyOf([asks[0], ...asks, ...missed]) };
}

/**
 * Moves on to a kind that is due, or else to a fresh one. A function's calls take turns.
 * @type {(progress: Progress, functions: Wire.DrillFunction[]) => Posed}
 */
export function pose(progress, functions) {
  const { due, met, answered, shift } = progress;
  const repeat = due.find(({ at, asked }) => at <= answered && allows(progress, asked));
  const { name, asked } = repeat ?? freshKind(progress, functions);
  const calls = functions.find((it) => it.name === name)?.calls ?? [];
  const turn = met[name] ?? 0;
  met[name] = turn + 1;
  const posed = { name, asked, call: calls[(shift + turn) % calls.length].call, isRepeat: repeat !== undefined };
  Object.assign(progress, { posed, typed: '', outcome: '' });
  return posed;
}

/** @type {(progress: Progress, kind: Kind, outcome: Progress['outcome']) => void} */
export function settle(progress, { name, asked }, outcome) {
  const isRight = outcome === 'right';
  const before = progress.due.find((it) => it.name === name && it.asked === asked);
  progress.outcome = outcome;
  progress.answered += 1;
  progress.right += Number(isRight);
  progress.due = progress.due.filter((it) => it !== before);
  if (isRight && (!before || before.isLast)) return;
  progress.due.push({ name, asked, at: progress.answered + (isRight ? LATER : SOON), isLast: isRight });
}
