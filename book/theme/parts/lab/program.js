// The lab's first form: any program, to run or to step.

import { isAlone, showOnly } from '../../shared/alone.js';
import { exampleButtons, field, firstLine, makeNotice } from './controls.js';
import { fileButton } from './file.js';
import { LanguageCheck } from './language.js';
import { fieldsOf, fragmentOf, LINK, LINK_LIMIT } from './link.js';
import { MeantControl } from './meant.js';
import { Shelf } from './shelf.js';
/** @import { Fields } from './shelf.js' */

const { action, element, say } = Queens;

/** The lab opens on the first, until the reader has a program. */
const EXAMPLES = ['tree', 'list', 'subsets', 'right', 'wrong', 'functions'];

/**
 * @typedef {{ work: Work, editors: Parts['editor'], runs: Parts['run'], tutor: Tutor }} Tools
 */

/**
 * @param {HTMLElement} place
 * @param {Tools} tools
 * @param {Wire.LabLanguage[]} languages
 * @param {(text: string) => void} [onOutput]
 */
export async function programForm(place, { work, editors, runs, tutor }, languages, onOutput) {
  const typed = { spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off', autocorrect: 'off' };
  const language = element('select', {}, ...languages.map(({ code }) => new Option(say(`site.code.kind.${code}`), code)));
  language.value = Queens.code();
  const [input, call, board] = [element('textarea', { rows: 1, ...typed }), element('input', typed), element('input', typed)];
  const [sheet, stage, notice] = [element('div', { class: 'lab-sheet' }), element('div'), makeNotice()];
  const meant = new MeantControl(changed);
  const current = () => languages.find(({ code }) => code === language.value) ?? languages[0];
  /** @type {Editor} */
  let editor;
  let file = '';
  /** The example that is in the form, until it is changed. */
  let example = '';
  /** The link that the reader came by, which may name a step. @type {StepsLink | undefined} */
  let linked;
  /** What that example put into the other fields, which another program has no use for. @type {Fields} */
  let lent = {};
  /** Whether the edit that is under way replaces the whole program. */
  let isNew = false;

  const read = () => ({ code: language.value, source: editor.source, file, input: input.value, call: call.value, board: board.value, ...meant.read() });
  const linkTo = () => fragmentOf({ ...read(), ...meant.unseen() });
  const onCall = (/** @type {string} */ suggested) => {
    call.value = suggested;
    changed();
    // The tutor leaves a gap for any argument that it cannot guess.
    if (suggested.includes('…')) call.focus();
    else start('step');
  };
  const onArgs = (/** @type {string} */ suggested) => {
    [input.value, call.value] = [suggested, ''];
    changed();
    start('step');
  };
  const onQueens = (/** @type {number} */ n) => {
    meant.fill({ ...meant.read(), meant: 'queens', size: String(n) });
    changed();
    start('step');
  };
  const runner = await runs.runner({ stage, memory: Queens.memory('lab-steps'), mark: (marks) => editor.mark(marks), onCall, onArgs, onOutput, onQueens });
  const check = new LanguageCheck({ read, choose, notice, hint: (args) => (input.placeholder = args) });
  const start = async (/** @type {'run' | 'step'} */ task) => {
    const lack = !editor.source.trim() ? say('lab.programs.empty') : task === 'step' ? meant.lack() : '';
    notice.tell(lack);
    if (lack || !(await check.confirms())) return;
    const fragment = linkTo();
    const link = fragment ? { fragment, at: fragment === linked?.fragment ? linked.at : undefined } : undefined;
    runner[task]({ ...read(), meant: task === 'step' ? meant.said(language.value) : undefined }, link);
  };
  const [step, run] = [action(say('run.step'), () => start('step'), { class: 'button primary' }), action(say('site.run.run'), () => start('run'))];

  /** @param {Fields} fields */
  function fill(fields) {
    // C was once kept as C++, and told by its file's name.
    const said = /\.c$/i.test(fields.file ?? '') ? 'c' : fields.code;
    language.value = [said, language.dataset.chosen, Queens.code()].find((it) => languages.some(({ code }) => code === it)) ?? '';
    const code = (language.dataset.chosen = language.value);
    editor = editors.make({ code, source: fields.source ?? '', changes: shelf.changes(), label: say('lab.programs.editor'), onRun: () => start('run'), onInput: changed });
    sheet.replaceChildren(editor.box);
    [file, example, lent, input.placeholder] = [fields.file ?? '', '', {}, ''];
    check.trust(editor.source);
    [input.value, call.value, board.value] = [fields.input ?? '', fields.call ?? '', fields.board ?? ''];
    meant.fill(fields);
    examples.querySelectorAll('button').forEach((button, at) => (button.hidden = !current().examples[EXAMPLES[at]]));
    runner.forget();
    notice.tell();
    runner.announce({ code, source: '' }).then((works) => {
      if (code === language.value) [run.hidden, step.hidden] = [!works.run, !works.step];
    });
  }

  const title = (/** @type {Fields} */ fields) => fields.file || firstLine([fields.source, fields.input, fields.call].join('\n'));
  const shelf = new Shelf(work, editors, { name: 'programs', read, fill, title });

  function changed() {
    example = '';
    shelf.save();
    runner.outdate();
    notice.tell();
  }

  const showExample = (/** @type {string} */ name) => {
    const shown = name in current().examples ? name : EXAMPLES[0];
    shelf.visit({ code: current().code, ...current().examples[shown] });
    [example, lent] = [shown, read()];
  };

  /** @param {Code} code */
  function choose(code) {
    const wasTyping = sheet.contains(document.activeElement);
    // The file's name would still say the old language.
    fill({ ...read(), code, file: '' });
    changed();
    if (wasTyping) sheet.querySelector('textarea')?.focus({ preventScroll: true });
  }
  language.addEventListener('change', () => {
    if (example) return showExample(example);
    choose(language.value);
    check.insist();
  });
  sheet.addEventListener('beforeinput', ({ target }) => {
    isNew = target instanceof HTMLTextAreaElement && target.selectionEnd - target.selectionStart >= target.value.trim().length;
  });
  sheet.addEventListener('input', (event) => {
    if (!isNew) return;
    const own = Object.fromEntries(Object.entries(read()).map(([name, value]) => [name, value === lent[name] ? '' : value]));
    [input.value, call.value, lent] = [own.input, own.call, {}];
    if (!own.meant && !own.expected && !own.size && !own.right) meant.fill(own);
    changed();
    if (/** @type {InputEvent} */ (event).inputType === 'insertFromPaste') check.doubt();
  });
  for (const control of [input, call, board]) control.addEventListener('input', changed);

  const openFile = (/** @type {string} */ source, /** @type {string} */ name) => {
    const known = languages.find(({ extensions }) => extensions.some((it) => name.toLowerCase().endsWith(`.${it}`)));
    shelf.visit({ code: known?.code ?? language.value, source, file: known ? name : '' });
    shelf.save();
    if (!known) check.doubt().then((isAsChosen) => isAsChosen && notice.tell(say('lab.file.unknown', { name })));
  };

  const share = action(say('lab.link.copy'), async () => {
    if (!editor.source.trim()) return notice.tell(say('lab.programs.empty'));
    const fragment = linkTo();
    if (!fragment) return notice.tell(say('lab.link.too-long', { limit: LINK_LIMIT / 1000 }), true);
    const address = new URL(fragment, location.href).href;
    try {
      await navigator.clipboard.writeText(address);
      notice.tell(say('lab.link.copied'));
    } catch {
      notice.tell(say('lab.link.by-hand'));
      const box = notice.box.appendChild(element('input', { readonly: true, value: address, 'aria-label': say('lab.link.copy') }));
      box.select();
    }
  });

  const followLink = () => {
    if (!location.hash.startsWith(LINK)) return;
    const [fragment, at] = location.hash.split('&step=');
    const fields = fieldsOf(fragment);
    // The address would go on naming this program after the reader had changed it.
    if (!isAlone()) history.replaceState(history.state, '', location.pathname + location.search);
    if (fields) shelf.visit(fields);
    linked = at ? { fragment: linkTo() ?? '', at: Number(at) } : undefined;
    notice.tell(say(fields ? 'lab.link.opened' : 'lab.link.damaged'), !fields);
    if (!isAlone()) place.scrollIntoView();
  };

  const top = element('div', { class: 'lab-row' }, field(say('lab.language'), language), ...fileButton(openFile, notice), shelf.fresh);
  const extras = element('div', { class: 'lab-extras' }, field(say('run.input'), input), field(say('lab.call'), call), field(say('lab.board'), board));
  const actions = element('div', { class: 'lab-row' }, step, run, share);
  for (const control of [language, extras]) control.addEventListener('input', () => tutor.getReady(language.value));
  const examples = exampleButtons(EXAMPLES, showExample);
  shelf.resume(() => showExample(EXAMPLES[0]));
  const columns = [element('div', {}, top, shelf.element, sheet), element('div', {}, extras, meant.element, actions, notice.box, runner.where)];
  place.classList.add('wide');
  place.replaceChildren(element('div', { class: 'lab-form' }, examples, element('div', { class: 'lab-columns' }, ...columns), runner.result, work.reminder(shelf.key)), stage);
  if (isAlone()) showOnly(place);
  followLink();
  runner.resume();
  addEventListener('hashchange', followLink);
}
