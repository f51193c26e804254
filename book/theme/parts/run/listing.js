// A listing of the book, edited, run and stepped. scripts/listing.js makes its Edit and Run buttons.

import { sentence } from './elements.js';
import { makeRunner } from './runner.js';

const { action, element, say } = Queens;

/** A program that has none of these needs no box for its input. */
const READS_INPUT = /\b(stdin|System\.in|cin|scanf|getchar|input\s*\(|open\(0)/;

/** The editions share a listing's edits, though its program defaults to another language in each. */
const NAMES_AN_EDITION = /^.*\b(en|zh)\b.*$/gm;

/** The only comments that a listing shows are its promises, whose words are the edition's. */
const IS_PROMISE = /^\s*(\/\/|#) /;

/** A short name for a text, by FNV-1a. @param {string} text */
function digest(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at += 1) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The lines that a listing shows, without their indentation. @param {HTMLElement} block */
function shownLines(block) {
  const code = /** @type {HTMLElement} */ (block.querySelector('pre > code')?.cloneNode(true));
  for (const hidden of code.querySelectorAll('.boring')) hidden.remove();
  return (code.textContent ?? '').split('\n').map((line) => line.trim()).filter(Boolean);
}

/**
 * The stretch of a program that is most like the listing. It may have comments, and edits, that the listing lacks.
 * @param {string[]} shown
 * @param {string} source
 * @returns {[first: number, last: number]} from 1
 */
function locate(shown, source) {
  const lines = source.split('\n').map((line) => line.trim());
  let best = { first: 0, last: 0, matched: 0 };
  lines.forEach((line, first) => {
    if (!/\w/.test(line) || !shown.includes(line)) return;
    let [last, matched] = [first, 1];
    for (const wanted of shown.slice(shown.indexOf(line) + 1)) {
      const gap = lines.slice(last + 1, last + 8).indexOf(wanted);
      if (gap >= 0) [last, matched] = [last + 1 + gap, matched + 1];
    }
    if (matched > best.matched) best = { first, last, matched };
  });
  return [best.first + 1, best.last + 1];
}

/** @param {ListingOptions} options @returns {Promise<LiveListing>} */
export async function liveListing({ block, original, edit: editButton, run: runButton, memory }) {
  const [editors, work] = await Promise.all([Queens.part('editor'), Queens.part('work')]);
  const code = block.dataset.language ?? '';
  const shown = shownLines(block);
  // By its text, so that an edit never turns up under another listing when the book changes.
  // A Rust program is its listing, promises and all. The others are files, with comments of their own.
  const promises = shown.filter((line) => IS_PROMISE.test(line));
  const own = original.split('\n').filter((line) => code !== 'rust' || !promises.includes(line.trim()));
  const text = [...own, ...shown.filter((line) => !promises.includes(line))].join('\n');
  const name = `listing/${digest(text.replace(NAMES_AN_EDITION, ''))}`;
  const draft = work.draft(name, original, () => showDraft());
  const changes = editors.changes();
  /** @type {Editor | undefined} */
  let editor;

  const input = element('textarea', { rows: 2, spellcheck: 'false' });
  const inputField = element('label', { class: 'run-input', hidden: true }, say('run.input'), input);
  const source = () => editor?.source ?? original;
  const program = () => ({ code, source: source(), input: input.value });
  const stage = element('div', { class: 'run-stage' });
  const runner = await makeRunner({ stage, memory, mark: (marks) => editor?.mark(marks), lines: () => locate(shown, source()) });
  runner.where.hidden = true;
  const works = await runner.announce(program());
  const run = () => runner.run(program());
  const stepButton = action(say('run.step'), () => runner.step(program()), { class: 'step', hidden: !works.step });
  input.addEventListener('input', runner.outdate);
  runButton.before(stepButton);
  block.querySelector('.code-bar')?.after(runner.where);
  const earlierButton = action(say('run.earlier'), () => {
    draft.takeEarlier();
    showDraft();
  });
  const earlier = element('div', { class: 'run-earlier', hidden: true }, earlierButton);
  block.append(inputField, earlier, runner.result, work.reminder(name));
  // Outside the block, whose styles are for code; and after any recorded output, which hangs from it.
  (block.nextElementSibling?.matches('[data-language=output]') ? block.nextElementSibling : block).after(stage);

  const relabel = () => {
    editButton.textContent = say(!editor ? 'site.run.edit' : source() === original ? 'site.close' : 'run.undo');
    inputField.hidden = !READS_INPUT.test(source());
    runner.where.hidden = !editor;
    earlier.hidden = !editor || !draft.hasEarlier();
    block.classList.toggle('editing', Boolean(editor));
  };
  const changed = () => {
    runner.outdate();
    relabel();
  };
  const keep = () => draft.write(source());
  const showDraft = () => {
    if (!editor) return;
    editor.source = draft.text;
    changed();
  };

  /** @param {string} text */
  const open = (text) => {
    runner.forget();
    const onInput = () => {
      keep();
      changed();
    };
    editor = editors.make({ code, source: text, changes, label: say('run.editor'), onRun: run, onInput });
    inputField.before(editor.box);
    relabel();
  };
  const openAndFocus = (/** @type {string} */ text) => {
    open(text);
    editor?.focus(locate(shown, text)[0]);
  };
  const close = () => {
    const undone = source();
    editor?.box.remove();
    editor = undefined;
    runner.forget();
    relabel();
    block.scrollIntoView({ block: 'nearest' });
    if (undone === original) return;
    draft.replace(original);
    const redo = () => {
      openAndFocus(undone);
      keep();
    };
    runner.result.append(sentence(say('run.undone')), action(say('run.redo'), redo));
  };

  addEventListener('queens-code', () => block.offsetParent ?? runner.forget());
  return {
    toggle: () => (editor ? close() : openAndFocus(draft.text)),
    reopen: (saved) => open(draft.text === original && saved ? saved : draft.text),
    run,
    resume: runner.resume,
    source,
    edited: () => editor && (source() === original ? '' : source()),
  };
}
