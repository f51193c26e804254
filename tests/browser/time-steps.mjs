// `npm run time:steps`: how long a step takes in the page of `queens step`, on Recordings of 100,000 steps or more.
// It is the processor time of the page's thread, from the press to the end of the next frame: script, style, layout and paint.

import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../book/offline/site.mjs';
import { STEPPED, writePage } from '../../book/offline/step.mjs';
import { LAPTOP } from './harness.mjs';

const RUNS = [['fibonacci.rs', '21'], ['queens.rs', '8 right'], ['orders.py', '7'], ['flood.py', '20\n14']];

/** So many steps are taken in a row, at each of so many places in the run. */
const [IN_A_ROW, PLACES] = [12, 8];

/** In milliseconds, and in rising order. @param {import('playwright-core').Page} page */
async function timeSteps(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () => 1000 * ((await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  /** A step, or a leap to a share of the run. @param {number} [share] */
  const move = (share) => page.evaluate((to) => {
    const slider = /** @type {HTMLInputElement} */ (document.querySelector('[type="range"]'));
    if (to) Object.assign(slider, { value: Math.round(Number(slider.max) * to) }).dispatchEvent(new Event('input'));
    else /** @type {HTMLElement} */ (document.querySelector('.stepper-steps .primary')).click();
    return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }, share);
  const times = [];
  for (let place = 0; place < PLACES; place += 1) {
    await move((place + 0.5) / PLACES);
    for (let taken = 0; taken < IN_A_ROW; taken += 1) {
      const before = await spent();
      await move();
      times.push((await spent()) - before);
    }
  }
  await session.detach();
  return times.sort((a, b) => a - b);
}

const browser = await launchChromium();
for (const [program, input] of RUNS) {
  const page = await browser.newPage({ viewport: LAPTOP });
  await page.goto(pathToFileURL(path.join(STEPPED, writePage(`tests/browser/programs/${program}`, { input }))).href);
  const steps = Number(await page.getByRole('slider').getAttribute('max')).toLocaleString('en');
  for (const tree of ['following', 'whole']) {
    if (tree === 'whole') await page.getByTitle('Show the whole tree').click();
    const times = await timeSteps(page);
    const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(times.length * share)].toFixed(1));
    console.log(`${program}, ${steps} steps, tree ${tree}: median ${median} ms, 95th percentile ${slow} ms`);
  }
  await page.close();
}
await browser.close();
