// The rows of the complete site, from loopback, in Python. Most are by the clock, from a press to the
// frame that shows its outcome. One that takes less than a frame is the processor time of the page's thread.

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { launchChromium } from '../../../book/offline/site.mjs';
import { exercise, exerciseFile } from '../exercise.mjs';
import { LAPTOP, ROOT } from '../harness.mjs';
import { host } from '../host.mjs';
import { ATTEMPT, BOARDS, median, SEARCH, SORT } from './work.mjs';
/** @import { Browser, Locator, Page } from 'playwright-core' */

/** The page that has the exercise `count`. */
const COUNTING = 'eight_queens';

/** In milliseconds. */
const [TYPING, PATIENCE] = [30_000, 120_000];

/** So many steps are taken in a row, at each of so many places in the run. */
const [IN_A_ROW, PLACES] = [6, 5];

/**
 * From a press, until something new that fits `outcome` has been drawn.
 * @type {(button: Locator, outcome: string) => Promise<number>}
 */
const pressed = (button, outcome) => button.evaluate(async (/** @type {HTMLElement} */ element, [wanted, patience]) => {
  const old = new Set(document.querySelectorAll(wanted));
  const start = performance.now();
  await new Promise((resolve, reject) => {
    const observer = new MutationObserver(() => [...document.querySelectorAll(wanted)].some((it) => !old.has(it)) && resolve(observer.disconnect()));
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    setTimeout(reject, patience, new Error(`no ${wanted}`));
    element.click();
  });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}, /** @type {const} */ ([outcome, PATIENCE]));

/**
 * Script, style, layout and paint, to the end of the next frame.
 * @type {(target: Locator, act: (element: HTMLInputElement, given: string) => unknown, given?: string) => Promise<number>}
 */
const processorTime = async (target, act, given) => {
  const page = target.page();
  const frame = () => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  const [element, session] = [await target.elementHandle(), await page.context().newCDPSession(page)];
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () => 1000 * ((await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  await frame();
  const before = await spent();
  await element?.evaluate(/** @type {any} */ (act), given);
  await frame();
  const time = (await spent()) - before;
  await session.detach();
  return time;
};

/** @type {(target: Locator, value: string) => Promise<number>} */
const typed = (target, value) => processorTime(target, (input, value) => Object.assign(input, { value }).dispatchEvent(new Event('input')), value);

/** @type {(target: Locator) => Promise<number>} */
const clicked = (target) => processorTime(target, (button) => button.click());

/** Waits for what an edit has started, for no longer than a reader would type. @param {Page} page */
const typing = (page) => page.evaluate(`Promise.race([Queens.part('tutor').then((it) => it.getReady('python')), new Promise((it) => setTimeout(it, ${TYPING}))])`);

/** @returns {AsyncGenerator<import('./work.mjs').Row>} */
export async function* pageRows() {
  const [site, browser] = [await host(null), await launchChromium()];
  /** @type {(name: string, within?: Browser) => Promise<Page>} */
  const open = async (name, within = browser) => {
    const page = await within.newPage({ viewport: LAPTOP });
    page.setDefaultTimeout(PATIENCE);
    await page.goto(`${site}en/${name}.html?code=python`);
    return page;
  };
  /** @type {Record<string, Page>} */
  const kept = {};
  /** A page that has been used before, with Python started if it needs it. @param {string} name */
  const warm = async (name) => {
    if (!kept[name]) await typing(kept[name] = await open(name));
    return kept[name];
  };
  /** @type {(what: string, sizes: string[], time: (size: number) => Promise<number>) => import('./work.mjs').Row} */
  const row = (what, sizes, time) => ({ what: `Page: ${what}`, sizes, time });

  yield row('loading', ['a chapter', 'the whole book'], async (size) => {
    const page = await open(['backtracking', 'print'][size]);
    const time = await page.evaluate(() => performance.getEntriesByType('navigation')[0].duration);
    await page.close();
    return time;
  });

  /** @type {(page: Page, source: string, isRight: boolean, beforehand?: typeof typing) => Promise<number>} */
  const check = async (page, source, isRight, beforehand) => {
    const { text, control } = await exercise(page, 'count');
    await text.fill(source);
    await beforehand?.(page);
    const time = await pressed(control('check'), '.practice .verdict');
    if ((await control('passed').isVisible()) !== isRight) throw new Error('the verdict is wrong');
    return time;
  };
  for (const [when, beforehand] of /** @type {const} */ ([['at once', undefined], ['after typing', typing]])) {
    yield row(`a new browser's first Check, ${when}`, ATTEMPT.sizes.slice(0, 1), async () => {
      const fresh = await launchChromium();
      return check(await open(COUNTING, fresh), ATTEMPT.source(0, 'py', true), true, beforehand).finally(() => fresh.close());
    });
  }
  for (const isRight of [true, false]) {
    yield row(`Check, ${isRight ? 'passing' : 'failing'}`, ATTEMPT.sizes, async (size) => check(await warm(COUNTING), ATTEMPT.source(size, 'py', isRight), isRight));
  }

  /** Fills a form of the lab. @type {(text: string, at?: number) => Promise<Locator>} */
  const lab = async (text, at = 0) => {
    const form = (await warm('lab')).locator('.lab').nth(at);
    await form.locator('.source-editor textarea').first().fill(text);
    return form;
  };
  /** @type {(form: Locator, name: string) => Locator} */
  const button = (form, name) => form.getByRole('button', { name, exact: true }).first();
  /** @param {string} source */
  const step = async (source) => {
    const form = await lab(source);
    return { form, time: await pressed(button(form, 'Step'), '.steps .stepper-lines') };
  };
  const search = (/** @type {number} */ size) => `${exerciseFile('count/solution.py')}\n\nprint(${SEARCH.call(size)})\n`;
  const flood = (/** @type {number} */ size) =>
    readFileSync(path.join(ROOT, 'tests/browser/programs/flood.py'), 'utf8').replace('input()', ['6', '20'][size]).replace('input()', '1');

  yield row('Run', ['1,000 lines printed', '10,000'], async (size) =>
    pressed(button(await lab(`for line in range(${[1000, 10_000][size]}):\n    print(line)\n`), 'Run'), '.run-result[data-outcome=succeeded] > *'));
  yield row('Step, in the lab', SEARCH.sizes, async (size) => (await step(search(size))).time);
  yield row('a question (processor)', SORT.sizes, async (size) => {
    const { form } = await step(SORT.source(size, false));
    const times = [];
    for (const name of ['The answer is wrong', 'Yes', 'Yes']) times.push(await clicked(button(form, name)));
    return median(times);
  });
  for (const [what, sizes, source] of /** @type {const} */ ([['search', SEARCH.sizes, search], ['flood fill', ['6×6', '20×20'], flood]])) {
    yield row(`a step of a ${what} (processor)`, [...sizes], async (size) => {
      const { form } = await step(source(size));
      const [slider, times] = [form.getByRole('slider'), /** @type {number[]} */ ([])];
      const last = Number(await slider.getAttribute('max'));
      for (let place = 0.5; place < PLACES; place += 1) {
        await typed(slider, String(Math.round((last * place) / PLACES)));
        for (let taken = 0; taken < IN_A_ROW; taken += 1) times.push(await clicked(form.locator('.stepper-steps .primary')));
      }
      return median(times);
    });
  }
  yield row('the board checker', BOARDS.sizes, async (size) => {
    const form = await lab('', 1);
    // Chromium would take what is filled in a line at a time, and a paste comes at once.
    await typed(form.locator('.source-editor textarea'), BOARDS.text(size));
    return pressed(button(form, 'Check'), '.run-result[data-outcome=read-0] > *');
  });

  yield row('search (processor)', ['a word', 'ten words'], async (size) => {
    const page = await warm(COUNTING);
    await page.locator('#open-search').click();
    const [input, found] = [page.locator('#search-box input'), page.locator('#search-box li').first()];
    await input.fill('stack');
    await found.waitFor();
    const time = await typed(input, ['queen', 'each call tries every column of its row and returns'][size]);
    await page.keyboard.press('Escape');
    return time;
  });
  yield row('export', ['5 exercises', '50'], async (size) => {
    const page = await open('exercises');
    const folders = readdirSync(path.join(ROOT, 'book/exercises'), { recursive: true, encoding: 'utf8' }).filter((it) => it.endsWith('solution.py'));
    const drafts = folders.slice(0, [5, 50][size]).map((it) => [`draft/${path.dirname(it)}.py`, exerciseFile(it)]);
    await page.evaluate(`Queens.part('work').then((work) => ${JSON.stringify(drafts)}.forEach((draft) => work.set(...draft)))`);
    const [time] = await Promise.all([pressed(page.getByRole('button', { name: 'Export my work' }), '.files-status > *'), page.waitForEvent('download')]);
    await page.close();
    return time;
  });
  await browser.close();
}
