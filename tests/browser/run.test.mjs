// Edit, Run and Step on a listing: under `cargo book serve`, on a static host, and from a disk.
/* global Queens */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, audit, takeComplaints, useBrowser } from './harness.mjs';
import { host } from './host.mjs';
import { useServed } from './served.mjs';
import { useServices } from './services/index.mjs';
import { Stepper } from './widget.mjs';

/** @typedef {import('./harness.mjs').Page} Page */

const open = useBrowser();
const served = useServed();
const services = useServices();

const TABS = { rust: 'Rust', python: 'Python', java: 'Java', cpp: 'C++' };

class Listing {
  /** The first under a heading, in one language. @param {Page} page @param {string} section @param {string} code */
  constructor(page, section, code) {
    this.page = page;
    this.root = page.locator(`#${section} ~ * .code[data-language=${code}], #${section} ~ .code[data-language=${code}]`).first();
    this.editor = this.root.locator('.source-editor textarea');
    this.result = this.root.locator('.run-result');
  }

  /** @param {string} name */
  press(name) {
    return this.root.getByRole('button', { name, exact: true }).click();
  }

  /** @param {string} from @param {string} to */
  async change(from, to) {
    const source = await this.editor.inputValue();
    assert.ok(source.includes(from), source);
    await this.editor.fill(source.replace(from, to));
  }

  /** Presses a button, and gives what is then said. @param {string} name @param {string} outcome */
  async outcome(name, outcome) {
    await this.press(name);
    await this.root.locator('.run-result[data-outcome]:not([data-outcome=""], [data-outcome=running], [data-outcome=old])').waitFor({ state: 'attached', timeout: 120_000 });
    const said = await this.result.innerText();
    assert.equal(await this.result.getAttribute('data-outcome'), outcome, said);
    return said;
  }

  async step() {
    await this.outcome('Step', 'stepped');
    return new Stepper(this.page, '.steps .widget-live');
  }

  markedLines() {
    return this.root.locator('.editor-lines > .marked').allInnerTexts();
  }
}

/** The solver of `backtracking`, in its editor. @param {Page} page @param {keyof typeof TABS} code */
async function editSolver(page, code) {
  await page.locator('#place ~ .tabs').first().getByRole('radio', { name: TABS[code] }).click();
  const listing = new Listing(page, 'place', code);
  await listing.press('Edit');
  await listing.editor.waitFor();
  return listing;
}

test('in each language Edit opens at the listing, and one square too many is marked on its line', async (t) => {
  const page = await open(t, 'en/backtracking.html', { site: await served() });
  const edits = /** @type {const} */ ([
    ['rust', 'if row == n', 'if row == n + 1'],
    ['python', 'if row == n', 'if row == n + 1'],
    ['java', 'if (row == n', 'if (row == n + 1'],
    ['cpp', 'if (row == n', 'if (row == n + 1'],
  ]);
  for (const [code, from, to] of edits) {
    const listing = await editSolver(page, code);
    const atCaret = await listing.editor.evaluate((/** @type {HTMLTextAreaElement} */ box) => box.value.slice(box.selectionStart));
    assert.match(atCaret, /^(pub fn|def|static void|void) place\(/);
    assert.match(await listing.root.locator('.run-where').innerText(), /on this computer/);
    await listing.change(from, to);
    await listing.outcome('Run', 'crashed');
    assert.deepEqual((await listing.markedLines()).map((line) => line.trim().replace(';', '')), ['columns[row] = col'], code);
  }
});

test('a Rust listing is stepped without the library, beside the book’s own stepper', async (t) => {
  const page = await open(t, 'en/backtracking.html#step=plain-4-9', { site: await served() });
  const books = new Stepper(page, '.widget .widget-live');
  const place = await books.position();
  const listing = await editSolver(page, 'rust');
  const own = await listing.step();
  assert.match(await own.caption(), /^Line 4: n becomes 4\./);
  assert.equal(await page.locator('.steps .fault').count(), 0);
  assert.deepEqual(await own.texts('.stepper-lines li > span:first-child'), (await listing.editor.inputValue()).split('\n').map((line) => line.trim()));
  const first = await own.position();
  await page.keyboard.press('ArrowRight');
  assert.notEqual(await own.position(), first);
  assert.equal(await books.position(), place);
  assert.match(page.url(), /backtracking\.html#step=plain-4-9$/);
  await audit(page, undefined, '.steps');

  await page.keyboard.press('Escape');
  assert.equal(await page.locator('.steps').count(), 0);
  assert.equal(await page.locator(':focus').innerText(), 'Step');
  // A Recording of 4×4 must leave the page's kit able to draw 8×8.
  assert.equal(await page.evaluate(async () => (await Queens.widgets()).attacksAmong([[0, 0], [7, 7]])[0]?.line), 'falling');
});

test('each outcome is called what it is', async (t) => {
  const page = await open(t, 'en/backtracking.html', { site: await served(), viewport: PHONE });
  const rust = await editSolver(page, 'rust');
  assert.match(await rust.outcome('Run', 'silent'), /no assertion failed/);
  await rust.editor.fill('fn main() {} // assert!(false);');
  assert.doesNotMatch(await rust.outcome('Run', 'unchecked'), /assert/);
  await rust.editor.fill('fn main() {\n    let n: usize = "four";\n}');
  assert.match(await rust.outcome('Run', 'rejected'), /does not compile.*E0308/s);
  assert.match((await rust.markedLines()).join(), /"four"/);
  await audit(page, undefined, '.editing');
  await rust.editor.fill('use rayon::prelude::*;\nfn main() {}');
  assert.match(await rust.outcome('Run', 'absent'), /cargo add rayon/);

  const python = await editSolver(page, 'python');
  await python.editor.fill('print("<b>", int(input()) * 2)');
  await python.root.getByLabel('Input').fill('21');
  assert.match(await python.outcome('Run', 'succeeded'), /\n<b> 42\n?$/);
  await python.editor.fill('raise SystemExit(3)');
  assert.match(await python.outcome('Run', 'status'), /exit status 3/);
  await python.editor.fill('while True: print("x" * 999)');
  assert.match(await python.outcome('Run', 'flood'), /printed more.*characters are left out/s);
});

test('a run can be stopped, and a late reply never lands on newer code', async (t) => {
  const page = await open(t, 'en/backtracking.html', { site: await served() });
  // This tutor is deaf to being stopped, and answers when the test says so.
  await page.evaluate(async () => {
    const tutor = await Queens.part('tutor');
    const ran = { end: 'exited', status: 1, compiler: '', stdout: '', stderr: 'late', time: 0, marks: [{ line: 1, text: 'late' }] };
    tutor.ask = (_, options) => new Promise((resolve) => {
      options?.onProgress?.('asked');
      addEventListener('answer', () => resolve(/** @type {any} */ (ran)));
    });
  });
  const listing = await editSolver(page, 'python');
  const interruptions = [
    () => listing.press('Stop'),
    () => listing.editor.fill('print(1)'),
    () => listing.root.getByRole('radio', { name: 'Java' }).click().then(() => page.getByRole('radio', { name: 'Python' }).first().click()),
    () => listing.press('Undo my edits'),
  ];
  for (const interrupt of interruptions) {
    await listing.press('Run');
    await listing.result.getByText('asked').waitFor();
    await interrupt();
    await page.evaluate(() => dispatchEvent(new Event('answer')));
    assert.doesNotMatch(await listing.root.innerText(), /\blate\b|asked/, String(interrupt));
  }
  await listing.press('Run');
  await listing.result.getByText('asked').waitFor();
  await page.evaluate(() => dispatchEvent(new Event('answer')));
  await listing.result.getByText('late').waitFor();
});

test('edits outlast Undo, the arrows, a reload, the other edition and a second tab', async (t) => {
  const page = await open(t, 'en/backtracking.html', { site: await served() });
  const listing = await editSolver(page, 'java');
  await listing.editor.fill('// mine');
  await listing.press('Undo my edits');
  assert.match(await listing.root.locator('pre').innerText(), /static void place/);
  await listing.press('Bring back my edits');
  await page.click('h1');
  await page.keyboard.press('ArrowRight');
  await page.reload();
  assert.equal(await listing.editor.inputValue(), '// mine');

  const second = await page.context().newPage();
  await second.goto(page.url().replace('/en/', '/zh/'));
  const other = new Listing(second, 'place', 'java');
  await other.press('编辑');
  await other.change('mine', '我的');
  await listing.root.locator('.editor-lines').getByText('我的').waitFor();
});

test('an editor that was only opened follows to the other edition, and its program speaks that language', async (t) => {
  const page = await open(t, 'en/backtracking.html', { site: await served() });
  const listing = await editSolver(page, 'python');
  assert.doesNotMatch(await listing.outcome('Run', 'succeeded'), /\p{Script=Han}/u);
  await page.getByRole('link', { name: '中文' }).click();
  await page.waitForURL(/\/zh\//);
  await listing.editor.waitFor();
  assert.match(await listing.outcome('运行', 'succeeded'), /\n.*\p{Script=Han}/u);
});

test('on a static host nothing is sent until the page has said where, and Python stays in the page', async (t) => {
  const site = await host(t, (await services()).settings);
  const page = await open(t, 'en/backtracking.html', { site });
  /** @type {string[]} */
  const sent = [];
  page.on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
  const classic = new Listing(page, 'fields', 'java');
  assert.match(await classic.outcome('Run', 'asking'), /Compiler Explorer/);
  assert.deepEqual(sent, []);
  assert.match(await classic.outcome('Send it', 'succeeded'), /printed:\s+2\s*$/);

  const rust = await editSolver(page, 'rust');
  assert.match(await rust.root.locator('.run-where').innerText(), /playground/);
  await rust.change('[2, 0, 3, 1]]', '[2, 0, 3, 3]]');
  assert.match(await (await rust.step()).caption(), /crashes here.*assertion/s);

  sent.length = 0;
  const python = await editSolver(page, 'python');
  await python.change('range(row)', 'range(row - 1)');
  assert.match(await python.outcome('Run', 'succeeded'), /first \[0, 0, /);
  assert.deepEqual(sent, []);
});

test('from a disk no button leads to an error, and with no network the recorded output stays', async (t) => {
  const page = await open(t, 'en/bugs.html');
  const python = new Listing(page, 'your-own', 'python');
  assert.match(await python.outcome('Run', 'absent'), /cargo book serve/);
  await python.press('Edit');
  assert.equal(await python.root.getByRole('button', { name: 'Step' }).count(), 0);

  await page.route(/^https:/, (route) => route.abort('internetdisconnected'));
  const block = page.locator('.code:has(.play):has(+ [data-language=output]):visible').first();
  const output = block.locator('+ .code');
  const recorded = await output.innerText();
  await block.getByRole('button', { name: 'Run' }).click();
  await block.getByRole('button', { name: 'Send it' }).click();
  assert.match(await block.locator('[data-outcome=refused]').innerText(), /No answer came from the Rust playground/);
  assert.equal(await output.innerText(), recorded);
  // The browser itself logs each failed request.
  assert.deepEqual(takeComplaints(page).filter((complaint) => !complaint.startsWith('https:')), []);
});
