// An edition as an EPUB: pages.mjs takes the one-page edition apart, and pack.mjs packs the pieces.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../site.mjs';
import { pack } from './pack.mjs';
import { keepWhatPrints, moveAnswers, takeChapters, takeDrawings, writeInCode } from './pages.mjs';

/** In CSS pixels: the shape of a small book. */
const COVER = { width: 480, height: 720 };

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} address of the one-page edition
 * @param {string} id what tells this book from the others on a reader's shelf
 */
export async function epub(browser, address, id) {
  const page = await browser.newPage({ viewport: COVER, deviceScaleFactor: 2.5 });
  // These would add the controls, and bring the widgets to life.
  await page.route(/assets\/(site|widgets)\.js/, (route) => route.abort());
  await page.emulateMedia({ media: 'print' });
  await page.goto(address, { timeout: 0 });
  const shapes = readFileSync(path.join(ROOT, 'book/theme/scripts/shapes.js'), 'base64');
  await page.evaluate(async (url) => void Object.assign(window, await import(url)), `data:text/javascript;base64,${shapes}`);
  await page.addStyleTag({ content: '.cover { height: 100vh; padding: 20vh 2rem 0; }' });
  /** @type {Record<string, string>} */
  const words = await page.evaluate('QUEENS_WORDS');

  await page.evaluate(keepWhatPrints);
  const cover = await page.screenshot({ timeout: 0 });
  const drawings = await page.evaluate(takeDrawings);
  await page.evaluate(writeInCode);
  await page.evaluate(moveAnswers, { answer: words['site.answer'], answers: words['site.ebook.answers'], back: words['site.ebook.back'] });
  const chapters = await page.evaluate(takeChapters);
  await page.close();
  return pack({ id, language: words['site.tag'], title: words['site.full-title'], contents: words['site.contents'], chapters, drawings, cover });
}
