// The page `lab`.

import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { TARGET, audit, useBrowser } from './harness.mjs';
import { host } from './host.mjs';
import { useServed } from './served.mjs';
import { SMALL_PHONE, Stepper } from './widget.mjs';

/** @typedef {import('./harness.mjs').Page} Page */

const open = useBrowser();
const served = useServed();

class Form {
  /** @param {Page} page @param {0 | 1} at */
  constructor(page, at) {
    this.root = page.locator('.lab').nth(at);
    this.editor = this.root.locator('.source-editor textarea');
    this.notice = this.root.locator('.lab-notice');
    this.kept = this.root.locator('.lab-shelf select');
  }

  /** @param {string} name */
  press(name) {
    return this.root.locator('.lab-form').getByRole('button', { name, exact: true }).click();
  }

  /** Waits for an outcome, and gives its words. @param {string} outcome */
  async said(outcome) {
    const result = this.root.locator('.run-result[data-outcome]:not([data-outcome=""], [data-outcome=running], [data-outcome=old])');
    await result.waitFor({ state: 'attached', timeout: 120_000 });
    assert.equal(await result.getAttribute('data-outcome'), outcome, await result.innerText());
    return result.innerText();
  }

  /** @param {string} name @param {Buffer} buffer */
  open(name, buffer) {
    return this.root.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
  }

  titles() {
    return this.kept.locator('option:not([disabled])').allTextContents();
  }
}

/** @param {Page} page */
async function forms(page) {
  await page.locator('.lab .source-editor').first().waitFor();
  await page.locator('.lab').first().locator('.lab-form').waitFor();
  return { page, program: new Form(page, 0), output: new Form(page, 1), stepper: new Stepper(page, '.steps .widget-live') };
}

test('the header leads to a program that is ready to step, and its page can be saved', async (t) => {
  const page = await open(t, 'zh/calls.html?code=python', { site: await served(), viewport: { width: 1366, height: 650 } });
  await page.getByRole('banner').getByRole('link', { name: '实验室' }).click();
  const { program } = await forms(page);
  const step = await program.root.getByRole('button', { name: '单步', exact: true }).boundingBox();
  assert.ok(step && step.y + step.height <= 650, `Step ends at ${step && step.y + step.height}`);
  await program.editor.press('Control+Home');
  await page.keyboard.insertText('# </script><!--\n');
  await program.press('单步');
  await program.said('stepped');

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: '存为网页' }).click();
  const file = path.join(TARGET, 'stepped', 'saved.html');
  await (await downloading).saveAs(file);
  const saved = await open(t, 'saved.html', { site: new URL('.', pathToFileURL(file)).href });
  assert.match(await saved.locator('.stepper-lines').innerText(), /# <\/script><!--[^]*maxDepth/);
  assert.match(await saved.locator('.widget-caption').innerText(), /TreeNode\(3\)/);
});

test('each example is what its button says, in each language', async (t) => {
  const { page, program, stepper } = await forms(await open(t, 'en/lab.html', { site: await served() }));
  const faults = { rust: /\(0, 0\)/, python: /\(1, 0\).*\(0, 0\)/s, java: /\(1, 1\).*\(0, 0\)/s, cpp: /rising/ };
  for (const [code, fault] of Object.entries(faults)) {
    await program.press('Queens');
    await program.root.getByLabel('Language').selectOption(code);
    await program.press('Run');
    assert.match(await program.said('succeeded'), /1\D+3\D+0\D+2\D+2\D+0\D+3\D+1/, code);

    await program.press('Queens, with a bug');
    await program.press('Step');
    await program.said('stepped');
    assert.match(await page.locator('.steps .fault').innerText(), fault);

    await program.press('Queens, with no main');
    assert.equal(await page.locator('.steps').count(), 0);
    await program.press('Run');
    await program.said('stepped');
    assert.match(await stepper.caption(), /\(4\)\D+2\./);
    assert.equal(await page.locator('.steps .fault').count(), 0);

    /** @type {[example: string, result: RegExp][]} */
    const answers = [['Depth of a tree', /\)\D+3\./], ['Reverse a list', /\[4,3,2,1\]/]];
    for (const [example, result] of answers) {
      await program.press(example);
      await program.press('Run');
      await program.said('stepped');
      assert.match(await stepper.caption(), result, code);
    }
    await program.press('Subsets, with a bug');
    await program.press('Step');
    await program.said('stepped');
    assert.match(await page.locator('.steps .suspicion').first().innerText(), /not undone/, code);
  }
  assert.deepEqual(await program.titles(), []);
});

test('an input is suggested, and what a program prints is checked with one press', async (t) => {
  const { page, program, output, stepper } = await forms(await open(t, 'en/lab.html', { site: await served(), viewport: SMALL_PHONE }));
  await program.root.getByLabel('Language').selectOption('python');
  await program.editor.fill('def total(n):\n    return n and n + total(n - 1)\n');
  await program.press('Step');
  assert.doesNotMatch(await program.said('refused'), /--args/);
  await program.press('Use this input');
  await program.said('stepped');
  assert.equal(await program.root.getByLabel('Input').inputValue(), 'n = 4');
  await stepper.root.getByRole('slider').press('End');
  assert.match(await stepper.caption(), /total\(4\)\D+10/);

  await output.editor.fill('2 4 1 3');
  await program.press('Queens');
  await program.root.getByLabel('Input').fill('6');
  await program.press('Run');
  await program.press('Check this output');
  assert.match(await output.said('read-0'), /6×6/);
  assert.deepEqual(await output.titles(), ['2 4 1 3']);
  await output.press('One board');
  await output.said('read-1');
  assert.notEqual(await output.root.locator('.attack').count(), 0);
  await output.press('Wrong output');
  await output.said('read-1');
  await output.press('All of 6×6');
  await output.said('read-0');
  await output.editor.fill('92');
  await output.root.getByLabel('Size').fill('eight');
  await output.press('Check');
  assert.match(await output.notice.innerText(), /whole number/);
  await output.root.getByLabel('Size').fill('８');
  await output.press('Check');
  await output.said('read-0');
  await audit(page);
});

test('a pasted answer is known by its language, and takes its test case as it is', async (t) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, program, stepper } = await forms(await open(t, 'en/lab.html', { site: await served(), permissions }));
  const [language, input] = ['Language', 'Input'].map((label) => program.root.getByLabel(label));
  const paste = async (/** @type {string} */ text) => {
    await page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await program.editor.press('ControlOrMeta+a');
    await program.editor.press('ControlOrMeta+v');
  };
  await paste('class Solution:\n    def last(self, head):\n        return self.last(head.next) if head.next else head\n');
  await program.notice.getByText('This is Python').waitFor();
  assert.deepEqual([await language.inputValue(), await input.inputValue(), await input.getAttribute('placeholder')], ['python', '', 'head = [1,2,3]']);
  await input.fill('Input: head = [4,5]\nOutput: [5]');
  await program.press('Run');
  await program.said('stepped');
  assert.match(await stepper.caption(), /last\(\[4,5\]\).+\[5\]/);

  await paste('public class A {\n    public static void main(String[] all) {\n        System.out.println(all.length)\n    }\n}\n');
  await program.press('Java');
  assert.equal(await language.inputValue(), 'java');
});

test('an example, a file and a link replace nothing, and a link runs nothing', async (t) => {
  const { page, program } = await forms(await open(t, 'en/lab.html', { site: await served() }));
  await program.root.getByLabel('Language').selectOption('python');
  await program.editor.fill('print("皇后 <b>")');
  await program.root.getByLabel('Input').fill('5');
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => void (document.title = text)));
  await program.press('Copy a link');
  const link = await page.title();
  await program.editor.fill('# mine');
  await program.press('Queens, with a bug');
  await program.editor.fill('# an example, changed');
  await program.open('q.CPP', Buffer.from('int main() {}'));
  await program.root.locator('.editor-lines').getByText('main').waitFor();
  assert.equal(await program.root.getByLabel('Language').inputValue(), 'cpp');
  const titles = ['q.CPP', '# an example, changed', '# mine'];
  assert.deepEqual(await program.titles(), titles);

  const tab = await page.context().newPage();
  /** @type {string[]} */
  const sent = [];
  tab.on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
  await tab.goto(link.replace('/en/', '/zh/'));
  const linked = (await forms(tab)).program;
  assert.match(await linked.notice.innerText(), /还没有运行/);
  await tab.reload();
  assert.deepEqual([await linked.editor.inputValue(), await linked.root.getByLabel('输入').inputValue()], ['print("皇后 <b>")', '5']);
  assert.deepEqual([await linked.titles(), sent], [titles, []]);
  await linked.editor.fill('# from the other tab');
  await program.kept.selectOption({ label: '# from the other tab' });
  await program.kept.selectOption({ label: '# mine' });
  await page.reload();
  assert.equal(await program.editor.inputValue(), '# mine');

  await page.goto(link.slice(0, -9));
  await program.notice.getByText('cut short').waitFor();
  assert.equal(await program.editor.inputValue(), '# mine');
  page.once('dialog', (dialog) => dialog.accept());
  await program.press('Delete');
  assert.deepEqual(await program.titles(), ['# from the other tab', ...titles.slice(0, 2)]);
  await program.editor.fill('#'.repeat(12_000));
  await program.press('Copy a link');
  assert.match(await program.notice.innerText(), /at most 12 kB/);
});

test('a file reads the same however it was saved, and what is no program is refused', async (t) => {
  const { program } = await forms(await open(t, 'en/lab.html'));
  const text = '# 皇后\r\nprint(4)\r\n';
  const saved = {
    'bom.py': Buffer.from(`\ufeff${text}`),
    'wide.py': Buffer.from(`\ufeff${text}`, 'utf16le'),
    'unmarked.py': Buffer.from(text, 'utf16le').swap16(),
    'gbk.py': Buffer.from(text.replace('皇后', '\xbb\xca\xba\xf3'), 'latin1'),
  };
  for (const [name, bytes] of Object.entries(saved)) {
    await program.open(name, bytes);
    // With no byte order mark, the reader picks the line that looks right.
    if (/unmarked|gbk/.test(name)) await program.notice.getByRole('button', { name: '# 皇后' }).click();
    await program.kept.locator('option', { hasText: name }).waitFor({ state: 'attached' });
    assert.equal(await program.editor.inputValue(), '# 皇后\nprint(4)\n', name);
  }
  const refused = { 'not a text file': Buffer.from([0x7f, 0x45, 0, 0, 0, 0]), 'larger than 256 KiB': Buffer.alloc(2 ** 18 + 1, 'x'), 'is empty': Buffer.alloc(0) };
  for (const [why, bytes] of Object.entries(refused)) {
    await program.open('a.py', bytes);
    await program.notice.getByText(why).waitFor();
    assert.equal(await program.editor.inputValue(), '# 皇后\nprint(4)\n');
  }
  // This page is on a disk, where Python cannot run.
  assert.match(await program.root.locator('.run-where').innerText(), /cargo book serve/);
  assert.equal(await program.root.getByRole('button', { name: /^(Run|Step)$/ }).count(), 0);
});

test('on a static host the lab steps Python and checks a board, here in Chinese', async (t) => {
  const { page, program, output } = await forms(await open(t, 'zh/lab.html', { site: await host(t), colorScheme: 'dark' }));
  await program.root.getByLabel('语言').selectOption('python');
  await program.press('皇后（有错）');
  await program.press('单步');
  await program.said('stepped');
  assert.match(await page.locator('.steps .fault').innerText(), /\(1, 0\)/);
  await output.press('一张棋盘');
  await output.said('read-1');
  await audit(page);
});
