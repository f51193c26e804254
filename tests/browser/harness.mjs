// Opens the built site in Chromium, and holds every test to what every page promises.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { after } from 'node:test';
import { AxeBuilder } from '@axe-core/playwright';
import { SITE, SITE_URL, launchChromium } from '../../book/offline/site.mjs';

export { LANGUAGES, ROOT, SITE, SITE_URL, TARGET } from '../../book/offline/site.mjs';

/** @typedef {import('playwright-core').Page} Page */

export const PHONE = { width: 360, height: 740 };
export const LAPTOP = { width: 1366, height: 768 };

/**
 * By a site's address, those of the stand-ins that its pages may call.
 * @type {Map<string, string[]>}
 */
export const servicesOf = new Map();

/**
 * By the address of a `cargo book serve`, its secret, which a browser opened here has been given.
 * @type {Map<string, string>}
 */
export const secretOf = new Map();

/** @type {WeakMap<Page, string[]>} */
const complaints = new WeakMap();

/**
 * One browser for a file of tests. It returns the function that opens a page,
 * from `file://` unless the address is a whole one. The test fails if that
 * page logs an error, or asks for anything outside the site.
 */
export function useBrowser() {
  /** @type {ReturnType<typeof launchChromium> | undefined} */
  let browser;
  after(async () => (await browser)?.close());

  /**
   * @param {import('node:test').TestContext} t
   * @param {string} address such as `en/rules.html#play`
   * @param {import('playwright-core').BrowserContextOptions & {site?: string}} options
   */
  return async function open(t, address, { site = SITE_URL, ...options } = {}) {
    browser ??= launchChromium();
    const value = secretOf.get(site);
    const storageState = value ? { cookies: [], origins: [{ origin: new URL(site).origin, localStorage: [{ name: 'queens-secret', value }] }] } : undefined;
    const context = await (await browser).newContext({ viewport: LAPTOP, locale: 'en-GB', storageState, ...options });
    /** @type {string[]} */
    const heard = [];
    const allowed = [site, ...(servicesOf.get(site) ?? [])];
    await context.route((url) => !allowed.some((start) => url.href.startsWith(start)), (route) => {
      heard.push(`a request left the site: ${route.request().url()}`);
      return route.abort();
    });
    const page = await context.newPage();
    complaints.set(page, heard);
    page.on('pageerror', (error) => heard.push(`${page.url()}: ${error.stack}`));
    page.on('console', (message) => {
      if (message.type() === 'error') heard.push(`${message.location().url}: ${message.text()}`);
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(heard, []);
    });
    await page.goto(new URL(address, site).href);
    return page;
  };
}

/**
 * What the page has complained of so far, for a test that expects it to.
 * @param {Page} page
 */
export function takeComplaints(page) {
  return complaints.get(page)?.splice(0) ?? [];
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

// Half of axe's time would go on the contrast of each token and each number in a drawing, whose
// colours are the same on every page. The test of the themes asks for that rule in full.
const QUICK_AXE = `${AXE};axe.configure({rules: [{id: 'color-contrast', selector: ':not(.figure .drawing *, .hljs *)'}]});`;

/**
 * Fails on a serious finding of axe-core, or if the page scrolls sideways.
 * @param {Page} page
 * @param {string[]} [rules] only these, and in full
 * @param {string} [within] a selector, where the rest of the page has been audited already
 */
export async function audit(page, rules, within) {
  // The site has no frames, so axe needs no second page to gather its results in.
  const axe = new AxeBuilder({ page, axeSource: rules ? AXE : QUICK_AXE }).setLegacyMode();
  axe.options({ resultTypes: ['violations'], preload: false });
  if (within) axe.include(within);
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  const findings = serious.flatMap(({ id, nodes }) =>
    nodes.slice(0, 5).map((node) => `${id}: ${node.html.slice(0, 200)}\n${node.failureSummary}`));
  assert.deepEqual(findings, [], `${page.url()}\n${findings.join('\n')}`);
  await assertFits(page);
}

/** @param {Page} page */
export async function assertFits(page) {
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  assert.equal(excess, 0, `${page.url()} scrolls sideways at ${page.viewportSize()?.width} px`);
}

/**
 * The file names of an edition's chapters and appendices.
 * @param {string} lang
 */
export function pagesOf(lang) {
  const others = ['404.html', 'print.html'];
  return readdirSync(path.join(SITE, lang)).filter((name) => name.endsWith('.html') && !others.includes(name));
}
