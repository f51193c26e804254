// The book's stepper: a tour of one solver, on a board of the reader's choice.

import { labelled, motionIsReduced, sizeMenu } from '../kit/controls.js';
import { kit } from '../kit/data.js';
import { say } from '../kit/words.js';
import { Stepper } from '../stepper/stepper.js';
import { autoplay } from './autoplay.js';
import { SolverView } from './board.js';
import { SolverGuide } from './guide.js';
import { Solver } from './solver.js';
/** @import { Widget } from '../mount.js' */
/** @import { Show } from '../stepper/stepper.js' */

const AUTOPLAY_SPEED = 2;

/** @type {(method: string, n: number, at: number) => string} */
export const stepFragment = (method, n, at) => `#step=${method}-${n}-${at}`;

/** @type {(method: string, n: number) => Promise<Show>} */
async function loadTour(method, n) {
  const data = await Queens.load(`${method}-${n}`);
  const solver = new Solver(method, data.run);
  return { steps: solver.steps, guide: new SolverGuide(solver, data.listings), view: new SolverView(solver), fault: null };
}

/** @type {Widget} */
export async function stepperWidget(live, options, memory) {
  const method = options.method ?? 'plain';
  const usual = Number(options.n ?? 4);
  /** @type {(Widgets.State & { n: number, isQuiet: boolean }) | undefined} */
  const saved = memory.resumes ? memory.saved : undefined;
  let n = saved?.n ?? usual;
  const show = await loadTour(method, n);
  const sizes = sizeMenu(kit.tracedSizes, n, (size) => open(size));
  live.parentElement?.classList.add('wide');
  const fragment = (/** @type {number} */ at) => stepFragment(method, n, at);
  const stepper = new Stepper(live, show, {
    fragment,
    alone: fragment,
    above: () => parseFloat(getComputedStyle(live).scrollMarginTop) || 0,
    options: [labelled(say('board.size'), sizes)],
    isWhole: false,
  });
  const { player } = stepper;
  // One strip lies in the listing's corner, where there is room, and the other with the options.
  for (const place of live.querySelectorAll('.stepper-code, .stepper-desk')) place.append(Queens.codeTabs());
  addEventListener('queens-code', () => stepper.relist());

  /** Begins the tour of another size, and tells whether it did. @param {number} size */
  async function open(size) {
    player.go(player.at);
    sizes.value = String(size);
    try {
      const next = size === n ? stepper.show : await loadTour(method, size);
      // The reader may have chosen again while this one was loading.
      if (sizes.value !== String(size)) return false;
      n = size;
      stepper.begin(next, 0);
      return true;
    } catch {
      sizes.value = String(n);
      stepper.warn(say('board.not-loaded', { n: size }));
      return false;
    }
  }

  async function followLink() {
    if (!location.hash.startsWith('#step=')) return false;
    handOver();
    const [, named, size, at] = /^#step=([a-z]+)-(\d+)-(\d+)$/.exec(location.hash) ?? [];
    const isOurs = named === method && kit.tracedSizes.includes(Number(size));
    if (await open(isOurs ? Number(size) : usual)) stepper.follow(isOurs ? Number(at) : NaN);
    // The static figure is about to go, which moves everything under it.
    requestAnimationFrame(() => stepper.reveal());
    return true;
  }

  let handOver = () => {};
  addEventListener('hashchange', followLink);
  if (saved) stepper.restore(saved);
  const playsItself = saved ? saved.isQuiet : !(await followLink());
  if (playsItself && 'autoplay' in options && !motionIsReduced()) {
    stepper.setSpeed(AUTOPLAY_SPEED);
    handOver = autoplay(stepper);
  }
  memory.keep(() => ({ ...stepper.state(), n, isQuiet: stepper.isQuiet }));
}
