// The lab's second form: a board or a solver's output, for what `queens check` says of it.

import { exampleButtons, field, firstLine, makeNotice } from './controls.js';
import { fileButton } from './file.js';
import { Shelf } from './shelf.js';
/** @import { Tools } from './program.js' */
/** @import { Fields } from './shelf.js' */

const { action, element, say } = Queens;

/**
 * Gives the function that puts a text into the form, and checks it.
 * @param {HTMLElement} place
 * @param {Tools} tools
 * @param {Record<string, Fields>} examples
 */
export async function outputForm(place, { work, editors, runs }, examples) {
  const runner = await runs.runner({ mark: () => {} });
  const notice = makeNotice();
  const size = element('input', { inputmode: 'numeric', autocomplete: 'off', size: 6 });
  const sheet = element('div', { class: 'lab-sheet' });
  /** @type {Editor} */
  let editor;
  const shelf = new Shelf(work, editors, {
    name: 'outputs',
    read: () => ({ text: editor.source, size: size.value }),
    fill(fields) {
      editor = editors.make({ code: 'text', source: fields.text ?? '', changes: shelf.changes(), label: say('lab.outputs.editor'), onRun: check, onInput: changed });
      sheet.replaceChildren(editor.box);
      size.value = fields.size ?? '';
      runner.forget();
      notice.tell();
    },
    title: (fields) => firstLine(fields.text ?? ''),
  });

  function changed() {
    shelf.save();
    runner.outdate();
    notice.tell();
  }

  function check() {
    // A Chinese input method may give full-width digits.
    const n = size.value.normalize('NFKC').trim();
    if (!editor.source.trim()) notice.tell(say('lab.outputs.empty'));
    else if (!/^(0*[1-9]\d{0,8})?$/.test(n)) notice.tell(say('lab.bad-size'), true);
    else runner.read(editor.source, n ? Number(n) : undefined);
  }

  const checkThis = (/** @type {Fields} */ fields) => {
    shelf.visit(fields);
    check();
  };
  size.addEventListener('input', changed);
  const opener = fileButton((text) => checkThis({ text }), notice);
  const actions = element('div', { class: 'lab-row' }, action(say('lab.check'), check, { class: 'button primary' }), field(say('lab.size'), size), ...opener, shelf.fresh);
  shelf.resume();
  place.replaceChildren(element('div', { class: 'lab-form' }, exampleButtons(Object.keys(examples), (name) => checkThis(examples[name])), shelf.element, sheet, actions, notice.box, runner.result));
  return (/** @type {string} */ text) => checkThis({ text });
}
