// A code exercise, as a reader sees it.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './harness.mjs';

/** @param {string} file such as `is_safe/solution.py` */
export const exerciseFile = (file) => readFileSync(path.join(ROOT, 'book/exercises', file), 'utf8');

/**
 * Scrolls to an exercise, and waits for its editor. The locators follow the chosen language.
 * @param {import('./harness.mjs').Page} page
 * @param {string} name
 */
export async function exercise(page, name) {
  const place = page.locator(`.practice[data-exercise=${name}]`);
  await place.evaluate((element) => element.scrollIntoView());
  const desk = place.locator('.practice-desk:visible');
  await desk.waitFor();
  return {
    place,
    desk,
    text: desk.locator('textarea'),
    status: desk.locator('.practice-status'),
    verdict: desk.locator('.verdict'),
    /** @param {'check' | 'stop' | 'step' | 'next' | 'again' | 'earlier' | 'mode' | 'passed' | 'passing'} name */
    control: (name) => desk.locator(`.practice-${name}`),
    /** @param {string} code */
    choose: (code) => place.locator(`.practice-frame [data-code=${code}]`).click(),
  };
}
