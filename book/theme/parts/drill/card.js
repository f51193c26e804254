// Draws one question: its code, its field, and after the answer its tree of calls.

import { colouredLines } from '../../shared/colours.js';
import { isNumber } from './typed.js';
/** @import { Posed, Progress } from './progress.js' */

const { action, element, say, withCode } = Queens;

/**
 * @typedef {object} Question
 * @property {Posed} posed
 * @property {Wire.DrillFunction} subject
 * @property {string} answer
 * @property {string} tree
 */

/** @param {string} source @param {Code} code */
function linesOf(source, code) {
  const coloured = colouredLines(source, code);
  return source.split('\n').map((text, at) => {
    const line = element('span', { class: 'drill-line', style: `--indent: ${Math.max(0, text.search(/\S/))}` }, `${text}\n`);
    if (coloured) line.innerHTML = `${coloured[at]}\n`;
    return line;
  });
}

export class Card {
  title = element('p', { class: 'drill-title', id: 'drill-title', tabindex: -1 });
  code = element('code', { id: 'drill-code', translate: 'no' });
  listing = element('div', { class: 'code' },
    element('div', { class: 'code-bar has-tabs' }, Queens.codeTabs()), element('pre', {}, this.code));
  label = element('label', { for: 'drill-field' });
  field = element('input', {
    type: 'text', id: 'drill-field', 'aria-describedby': 'drill-code', maxlength: 120,
    autocomplete: 'off', autocapitalize: 'none', autocorrect: 'off', spellcheck: 'false',
  });
  /** Check, and then Next: it keeps the focus and its place under the finger. */
  onward = element('button', { type: 'submit', class: 'button primary' });
  status = element('p', { class: 'drill-status', role: 'status' });
  lesson = element('p');
  tree = element('div', { class: 'panels' });
  explanation = element('div', { class: 'drill-explanation' }, this.lesson, this.tree);

  /** @param {{ submit(): void, giveUp(): void }} acts */
  constructor({ submit, giveUp }) {
    this.giveUp = action(say('drill.show'), giveUp);
    const form = element('form', {}, this.label, this.field, this.onward, this.giveUp);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      submit();
    });
    // A double click, or a key that is held down, would skip the answer.
    this.onward.addEventListener('click', (event) => event.detail > 1 && event.preventDefault());
    form.addEventListener('keydown', (event) => event.key === 'Enter' && event.repeat && event.preventDefault());
    this.box = element('div', { class: 'drill-card', role: 'group', 'aria-labelledby': 'drill-title' },
      this.title, this.listing, form, this.status, this.explanation);
  }

  /** @param {Question} question */
  drawCode({ subject }) {
    const code = Queens.code();
    this.listing.dataset.language = code;
    this.code.replaceChildren(...linesOf(subject.code[code], code));
  }

  /** @param {Question} question @param {Progress} progress */
  draw(question, { answered, typed, outcome }) {
    const { posed, subject, answer, tree } = question;
    const isOpen = outcome === '';
    this.box.dataset.outcome = outcome;
    this.title.textContent = say(posed.isRepeat ? 'drill.again' : 'drill.title', { number: answered + Number(isOpen) });
    this.drawCode(question);
    this.label.replaceChildren(...withCode(say(`drill.question.${posed.asked}`, { call: posed.call })));
    // A phone's keypad has no minus sign, and to offer it only where none is needed would be a hint.
    const hasSign = subject.calls.some(({ answers }) => answers[subject.asks.indexOf(posed.asked)].startsWith('-'));
    this.field.inputMode = isNumber(posed.asked, answer) && !hasSign ? 'numeric' : 'text';
    this.field.value = typed;
    this.field.readOnly = !isOpen;
    this.onward.textContent = say(isOpen ? 'drill.check' : 'drill.next');
    this.giveUp.hidden = !isOpen;
    this.explanation.hidden = isOpen;
    this.lesson.replaceChildren(...(isOpen ? [] : withCode(subject.lesson)));
    // The builder drew it.
    this.tree.innerHTML = isOpen ? '' : tree;
    const verdict = outcome === 'right' || outcome === 'wrong' ? [element('strong', {}, say(`drill.${outcome}`))] : [];
    const correction = [say('drill.answer', { answer }), say('drill.returns-soon')].join(say('widget.between-sentences'));
    const isMissed = !isOpen && outcome !== 'right';
    this.status.replaceChildren(...verdict, ...(isMissed ? [element('span', {}, ...withCode(correction))] : []));
  }

  /** Goes to a new question. On a touch screen the field waits for a touch, since its keyboard would cover the code. */
  focusQuestion() {
    (matchMedia('(pointer: coarse)').matches ? this.title : this.field).focus({ preventScroll: true });
    this.field.scrollIntoView({ block: 'nearest' });
    this.title.scrollIntoView({ block: 'nearest' });
  }

  focusAnswer() {
    this.onward.focus({ preventScroll: true });
    this.status.scrollIntoView({ block: 'nearest' });
  }
}
