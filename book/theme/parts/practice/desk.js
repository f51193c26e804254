// One exercise in one language: its draft, its editor, and the buttons under them.

import { actionButton, Checker } from './checker.js';

/** @typedef {{ editor: Parts['editor'], tutor: Tutor, work: Work }} Tools */

/** A text's lines, without their order or their indentation. @param {string} text */
const sortedLines = (text) => text.split('\n').map((line) => line.replace(/^ +/, '')).sort().join('\n');

export class Desk {
  /**
   * @param {HTMLElement} place the exercise, as directives/exercises.rs wrote it
   * @param {Code} code
   * @param {Tools} tools
   */
  constructor(place, code, tools) {
    const { element, say } = Queens;
    const listing = /** @type {HTMLElement} */ (place.querySelector(`[data-in="${code}"] [data-file]`));
    const { file = '', shuffled } = listing.dataset;
    const starter = `${listing.querySelector('code')?.textContent?.trimEnd()}\n`;
    const exercise = place.dataset.exercise ?? '';
    this.work = tools.work;
    this.file = file;
    this.draft = tools.work.draft(`draft/${file}`, starter, (isOwnPutAside) => {
      this.showDraft();
      this.checker.changed();
      if (isOwnPutAside) this.checker.tell(say('practice.status.replaced'));
    });

    const options = {
      code,
      source: this.draft.text,
      label: say('practice.editor', { file }),
      onInput: (/** @type {string} */ text) => {
        this.draft.write(text);
        this.checker.changed();
      },
    };
    this.typist = tools.editor.make(options);
    this.arranger = shuffled === undefined ? undefined : tools.editor.arrange({ ...options, heading: shuffled });
    this.wantsToType = false;
    this.editor = this.typist;

    const mark = (/** @type {Mark[]} */ marks) => this.editor.mark(marks);
    const subject = { exercise, code, file, source: () => this.draft.text, mark, onVerdict: () => this.showButtons() };
    this.checker = new Checker(subject, tools, place, () => onwardLinks(place));
    this.passed = element('span', { class: 'practice-passed' }, say('practice.passed'));
    this.modeButton = actionButton('type', () => this.changeMode(), 'quiet practice-mode');
    this.passingButton = actionButton('passing', () => this.takePassing(), 'quiet practice-passing');
    this.earlierButton = actionButton('earlier', () => this.takeEarlier(), 'quiet practice-earlier');
    this.againButton = actionButton('again', () => this.startAgain(), 'quiet practice-again');

    const { checkButton, stopButton, where, status, progress, result } = this.checker;
    const chores = element('div', { class: 'practice-chores' }, this.modeButton, this.passingButton, this.earlierButton, this.againButton);
    const actions = element('div', { class: 'practice-actions' }, checkButton, stopButton, this.passed, chores);
    const foot = element('div', { class: 'practice-foot' }, actions, where, status, progress, result, tools.work.reminder(`draft/${file}`));
    this.element = element('div', { class: 'practice-desk' }, ...[this.arranger?.box ?? []].flat(), this.typist.box, foot);
    this.element.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.isComposing || event.target instanceof HTMLAnchorElement) return;
      event.preventDefault();
      this.checker.check();
    });
    addEventListener('queens-work', () => this.showButtons());
    this.showDraft();
    this.checker.resume();
  }

  canArrange() {
    return this.arranger !== undefined && sortedLines(this.draft.text) === sortedLines(this.draft.starter);
  }

  showDraft() {
    // Once lines have been typed, the editor stays until the reader asks for the other.
    if (!this.canArrange()) this.wantsToType = true;
    this.editor = this.arranger && !this.wantsToType ? this.arranger : this.typist;
    this.editor.source = this.draft.text;
    for (const editor of [this.typist, this.arranger]) editor?.box.toggleAttribute('hidden', editor !== this.editor);
    this.showButtons();
  }

  /** The text that last passed. @returns {string | undefined} */
  passing() {
    const text = this.work.get(`pass/${this.file}`);
    return typeof text === 'string' ? text : undefined;
  }

  showButtons() {
    // "Passed" speaks of the text in the editor, and gives way to a later verdict.
    const passing = this.passing();
    this.passed.hidden = passing !== this.draft.text || this.checker.judged?.passed === false;
    this.passingButton.hidden = passing === undefined || passing === this.draft.text;
    this.earlierButton.hidden = !this.draft.hasEarlier();
    this.againButton.hidden = this.draft.text === this.draft.starter;
    this.modeButton.hidden = !this.canArrange();
    this.modeButton.textContent = Queens.say(this.wantsToType ? 'practice.arrange' : 'practice.type');
  }

  changeMode() {
    this.wantsToType = !this.wantsToType;
    this.editor.mark([]);
    this.showDraft();
  }

  startAgain() {
    const isPutAside = this.draft.replace(this.draft.starter);
    this.wantsToType = false;
    this.replaced(isPutAside ? 'put-aside' : undefined);
  }

  takePassing() {
    const isPutAside = this.draft.replace(this.passing() ?? this.draft.text);
    this.replaced(isPutAside ? 'passing' : undefined);
  }

  takeEarlier() {
    this.draft.takeEarlier();
    this.replaced(this.draft.hasEarlier() ? 'exchanged' : undefined);
  }

  /** @param {string} [status] a key of `[practice.status]` */
  replaced(status) {
    this.checker.clear();
    this.showDraft();
    if (status) this.checker.tell(Queens.say(`practice.status.${status}`));
    // The button that was pressed may have gone.
    [this.earlierButton, this.againButton].find((button) => !button.hidden)?.focus();
  }

  /** Another language has been chosen. */
  leave() {
    this.checker.stop();
    this.checker.closeStepper();
    this.element.hidden = true;
  }
}

/** The way on, after a pass. @param {HTMLElement} place */
function onwardLinks({ dataset: { next, nextLabel } }) {
  return next && nextLabel ? [Queens.element('a', { class: 'button practice-next', href: next }, ...Queens.withCode(nextLabel))] : [];
}
