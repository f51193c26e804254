// Another input for a chapter's stepper. The listed ones come with the page, and the tutor records
// one that the reader types. See builder/src/widgets/example/inputs.rs.

import { button, labelled, part } from '../kit/controls.js';
import { html } from '../kit/html.js';
import { say } from '../kit/words.js';

/**
 * @typedef {{ values: string[], recording: any }} Given A value for each field, as Rust writes it, and their run.
 * @typedef {NonNullable<Wire.ExampleStepper['inputs']>} Offer
 */

/** More than these make a run that no one would step through. */
const MOST_ITEMS = 16;

/** What each item of a kind of field looks like, and how Rust writes them. @type {Record<Wire.InputKind, { item: RegExp, most: number, write: (items: string[]) => string }>} */
const KINDS = {
  number: { item: /^\d{1,3}$/, most: 1, write: ([number]) => number },
  numbers: { item: /^\d{1,3}$/, most: MOST_ITEMS, write: (items) => `[${items.join(', ')}]` },
  tree: { item: /^(\d{1,3}|null)$/, most: 2 * MOST_ITEMS, write: (items) => `[${items.join(', ')}]` },
  word: { item: /^[A-Za-z]{1,16}$/, most: 1, write: ([word]) => `"${word}"` },
  rows: { item: /^[A-Za-z.#]{1,16}$/, most: MOST_ITEMS, write: (rows) => `["${rows.join('", "')}"]` },
};

/** Null if it is not of that kind. Brackets, commas and quotes may be left out. @type {(typed: string, kind: Wire.InputKind) => string | null} */
function valueOf(typed, kind) {
  const { item, most, write } = KINDS[kind];
  const items = typed.normalize('NFKC').replace(/\b(None|nullptr|NULL)\b/g, 'null').split(/[\s,、[\]{}"'“”]+/).filter(Boolean);
  const isRagged = kind === 'rows' && items.some((row) => row.length !== items[0].length);
  return items.length > 0 && items.length <= most && !isRagged && items.every((it) => item.test(it)) ? write(items) : null;
}

export class Inputs {
  /** @type {Runner | undefined} */
  runner;
  /** The step to open at, once a link's input has been recorded. */
  wanted = 0;

  /**
   * @param {Offer} offer
   * @param {any} recording of the first listed input
   * @param {(step: number) => void} onChange Shows `given`.
   */
  constructor(offer, recording, onChange) {
    this.offer = offer;
    this.onChange = onChange;
    /** @type {Given[]} */
    this.listed = offer.listed.map((values, at) => ({ values, recording: at ? offer.others[at - 1] : recording }));
    this.given = this.listed[0];
    const named = (/** @type {Given} */ { values }) => offer.fields.map(({ name }, at) => `${name} = ${values[at]}`).join(', ');
    this.menu = html('select', { class: 'input-menu' }, ...this.listed.map((given) => new Option(named(given))), new Option(say('input.own')));
    this.menu.addEventListener('change', () => {
      const listed = this.listed[this.menu.selectedIndex];
      if (listed) return this.take(listed, 0);
      this.offerToType(this.given.values);
      this.boxes[0].select();
      this.boxes[0].focus();
    });
    this.control = labelled(say('input.label'), this.menu);

    const typed = { spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off', autocorrect: 'off' };
    this.boxes = offer.fields.map(({ kind }) => html('input', { class: `input-${kind}`, ...typed }));
    this.problem = html('p', { class: 'input-problem', role: 'status' });
    const fields = this.boxes.map((box, at) => labelled(offer.fields[at].name, box));
    this.form = part('input-form', part('widget-options', ...fields, button(say('input.go'), null, () => this.record())), this.problem);
    this.form.hidden = true;
    this.form.addEventListener('keydown', (event) => event.key === 'Enter' && !event.isComposing && event.target instanceof HTMLInputElement && this.record());
  }

  /** For the end of an address. The chapter's own input has none. */
  get suffix() {
    return this.given === this.listed[0] ? '' : `&input=${encodeURIComponent(this.given.values.join(';'))}`;
  }

  /** For `take`, after a reload. A listed input needs no Recording kept. */
  get kept() {
    return this.listed.includes(this.given) ? { values: this.given.values } : this.given;
  }

  /** @param {string[]} values */
  find(values) {
    return [...this.listed, this.given].find((given) => given.values.join(';') === values.join(';'));
  }

  /** @param {Given} given @param {number} step */
  take(given, step) {
    this.given = this.find(given.values) ?? given;
    this.runner?.forget();
    if (this.listed.includes(this.given)) [this.menu.selectedIndex, this.form.hidden] = [this.listed.indexOf(this.given), true];
    else this.offerToType(given.values);
    this.onChange(step);
  }

  /** @param {string[]} values */
  offerToType(values) {
    this.menu.selectedIndex = this.listed.length;
    this.boxes.forEach((box, at) => (box.value = values[at] ?? ''));
    [this.problem.textContent, this.form.hidden, this.wanted] = ['', false, 0];
  }

  /**
   * Tells whether the link's input is on show. Opening a link runs nothing, so a new one waits in the form.
   * @param {string | null} input as `suffix` wrote it, decoded
   * @param {number} step
   */
  follow(input, step) {
    const given = input === null ? this.listed[0] : this.find(input.split(';'));
    if (given && given !== this.given) this.take(given, 0);
    if (given || input === null) return true;
    this.offerToType(input.split(';'));
    [this.problem.textContent, this.wanted] = [say('input.from-link'), step];
    return false;
  }

  async record() {
    const { fields, call, source } = this.offer;
    const values = fields.map(({ kind }, at) => valueOf(this.boxes[at].value, kind) ?? '');
    const bad = fields[values.indexOf('')];
    this.problem.textContent = bad ? say(`input.bad.${bad.kind}`, { name: bad.name, most: KINDS[bad.kind].most }) : '';
    if (bad) return this.runner?.forget();
    const known = this.find(values);
    if (known) return this.take(known, 0);

    const onRecorded = (/** @type {any} */ { recording }) => {
      const { kind, message } = recording.ending;
      if (kind === 'finished' && !recording.cut) this.take({ values, recording: { ...recording, source: '' } }, this.wanted);
      else this.problem.textContent = kind === 'crash' ? say('input.crashed', { message }) : say('input.too-long');
    };
    const runs = await Queens.part('run').catch(() => null);
    if (!runs) return void (this.problem.textContent = Queens.say('site.run.not-loaded'));
    this.runner?.forget();
    this.runner?.result.remove();
    this.runner = await runs.runner({ mark: () => {}, onRecorded });
    this.form.append(this.runner.result);
    this.runner.step({ code: 'rust', source, call: call.replace(/\$(\w+)/g, (_, name) => values[fields.findIndex((field) => field.name === name)]) });
  }
}
