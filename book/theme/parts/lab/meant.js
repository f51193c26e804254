// The lab's question "What should it do?", and the box that each answer needs.

import { field } from './controls.js';
/** @import { Fields } from './shelf.js' */

const { element, say } = Queens;

/** Each choice, and the field that holds the rest of it. The first is no choice. @type {Record<string, string>} */
const CHOICES = { '': '', output: 'expected', program: 'right', queens: 'size', wrong: '' };

export class MeantControl {
  /** @param {() => void} changed */
  constructor(changed) {
    const typed = { spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off', autocorrect: 'off' };
    this.menu = element('select', {}, ...Object.keys(CHOICES).map((kind) => new Option(say(`lab.meant.kind.${kind || 'none'}`), kind)));
    /** @type {Record<string, HTMLInputElement | HTMLTextAreaElement>} */
    this.boxes = {
      expected: element('textarea', { rows: 2, wrap: 'off', ...typed }),
      right: element('textarea', { rows: 6, wrap: 'off', placeholder: say('lab.meant.same-language'), ...typed }),
      size: element('input', { inputmode: 'numeric', size: 4, ...typed }),
    };
    this.labels = Object.entries(this.boxes).map(([name, box]) => ({ name, label: field(say(`lab.meant.box.${name}`), box) }));
    for (const { name, label } of this.labels) label.classList.toggle('lab-text', name !== 'size');
    this.element = element('div', { class: 'lab-meant' }, field(say('lab.meant.question'), this.menu), ...this.labels.map(({ label }) => label));
    this.element.addEventListener('input', () => {
      this.showBox();
      changed();
    });
  }

  showBox() {
    for (const { name, label } of this.labels) label.hidden = name !== CHOICES[this.menu.value];
  }

  /** All that has been typed, so that to try another choice loses nothing. @returns {Fields} */
  read() {
    return { meant: this.menu.value, ...Object.fromEntries(Object.entries(this.boxes).map(([name, box]) => [name, box.value])) };
  }

  /** Empty fields for the boxes that are out of sight. A link must not give those away. @returns {Fields} */
  unseen() {
    return Object.fromEntries(this.labels.filter(({ label }) => label.hidden).map(({ name }) => [name, '']));
  }

  /** @param {Fields} fields */
  fill(fields) {
    this.menu.value = Object.keys(CHOICES).includes(fields.meant) ? fields.meant : '';
    for (const [name, box] of Object.entries(this.boxes)) box.value = fields[name] ?? '';
    this.showBox();
  }

  /** A Chinese input method may give full-width digits. */
  size() {
    return this.boxes.size.value.normalize('NFKC').trim();
  }

  /** What the choice still lacks, in a sentence, or ''. Its box then has the focus. */
  lack() {
    const name = CHOICES[this.menu.value];
    const isFilled = name === 'size' ? /^0*[1-9]\d{0,8}$/.test(this.size()) : !name || this.boxes[name].value.trim();
    if (isFilled) return '';
    this.boxes[name].focus();
    return say(`lab.meant.lacks.${name}`);
  }

  /**
   * The right program is in the reader's own language, so that it goes nowhere that the reader has not been told of.
   * @param {Code} code
   * @returns {Runnable['meant']}
   */
  said(code) {
    const kind = this.menu.value;
    if (kind === 'output') return { kind, text: this.boxes.expected.value };
    if (kind === 'program') return { kind, code, source: this.boxes.right.value };
    if (kind === 'queens') return { kind, n: Number(this.size()) };
    return kind === 'wrong' ? { kind } : undefined;
  }
}
