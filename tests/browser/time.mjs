// `npm run time`: how long Python takes from Check to a verdict on the complete site, served from loopback.
// Cold is a new browser, with nothing downloaded. Warm is the next check on that page.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, launchChromium } from '../../book/offline/site.mjs';
import { host } from './host.mjs';

const EXERCISES = ['is_safe', 'place', 'count'];
const ROUNDS = 3;

const site = await host(null);

/**
 * Seconds, cold and warm.
 * @param {string} exercise
 */
async function time(exercise) {
  const source = readFileSync(path.join(ROOT, 'book/exercises', exercise, 'solution.py'), 'utf8');
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(`${site}en/glossary.html`);
  const check = () => page.evaluate(async (question) => {
    const { Queens } = /** @type {any} */ (window);
    const start = performance.now();
    const { passed, paragraphs } = await (await Queens.part('tutor')).ask(question);
    if (!passed) throw new Error('the solution did not pass');
    document.body.append((await Queens.part('verdict')).draw(paragraphs));
    return (performance.now() - start) / 1000;
  }, { task: 'check', code: 'python', exercise, source });
  const times = [await check(), await check()];
  await browser.close();
  return times;
}

for (const exercise of EXERCISES) {
  /** @type {number[][]} */
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await time(exercise));
  const [cold, warm] = [0, 1].map((at) => rounds.map((round) => round[at]).sort((a, b) => a - b)[ROUNDS >> 1].toFixed(2));
  console.log(`${exercise}: cold ${cold} s, warm ${warm} s (medians of ${ROUNDS})`);
}
