// Check and Stop, and what comes of them: the verdict, the failing case in the stepper, and a pass.

/** @import { Tools } from './desk.js' */

/**
 * @typedef {object} Subject What a checker checks.
 * @property {string} exercise
 * @property {Code} code
 * @property {string} file
 * @property {() => string} source
 * @property {(marks: Mark[]) => void} mark
 * @property {() => void} onVerdict after one has been shown, or taken away
 */

/** @typedef {Omit<Answers['check'], 'json'> & { json: null, source: string }} Judged A verdict, and the text that it is about. */

/** @type {(key: string, act: () => void, classes: string) => HTMLButtonElement} */
export const actionButton = (key, act, classes) => Queens.action(Queens.say(`practice.${key}`), act, { class: `button ${classes}` });

export class Checker {
  /**
   * @param {Subject} subject
   * @param {Tools} tools
   * @param {HTMLElement} stage where the stepper opens
   * @param {() => HTMLElement[]} onward what is offered after a pass
   */
  constructor(subject, { tutor, work }, stage, onward) {
    const { element } = Queens;
    this.subject = subject;
    this.tutor = tutor;
    this.work = work;
    this.stage = stage;
    this.onward = onward;
    /** @type {AbortController | undefined} The one question whose answer is still wanted. */
    this.asking = undefined;
    /** @type {ShownSteps | undefined} */
    this.stepper = undefined;
    /** @type {{ failing: NonNullable<Answers['check']['step']>, source: string } | undefined} What the stepper is of. */
    this.stepped = undefined;
    /** @type {Judged | undefined} The verdict on show. */
    this.judged = undefined;
    this.works = false;

    this.checkButton = actionButton('check', () => this.check(), 'primary practice-check');
    this.checkButton.setAttribute('aria-keyshortcuts', 'Control+Enter');
    this.checkButton.append(element('kbd', { 'aria-hidden': true }, 'Ctrl+Enter'));
    this.stopButton = actionButton('stop', () => this.stop('stopped'), 'practice-stop');
    this.checkButton.hidden = this.stopButton.hidden = true;
    this.where = element('p', { class: 'practice-where' });
    this.status = element('p', { class: 'practice-status', role: 'status' });
    this.progress = element('progress', { max: 1, hidden: true, 'aria-label': Queens.say('practice.progress') });
    this.result = element('div', { class: 'practice-result', 'aria-live': 'polite' });

    tutor.where('check', subject.code).then(({ works, text }) => {
      this.works = works;
      this.checkButton.hidden = !works;
      this.where.classList.toggle('absent', !works);
      this.where.append(...Queens.withCode(works ? text : Queens.say('practice.absent', { why: text })));
    });
  }

  /** @param {string} text @param {number} [share] */
  tell(text, share) {
    // A screen reader would say the same words again.
    if (this.status.textContent !== text) this.status.textContent = text;
    this.progress.hidden = share === undefined;
    this.progress.value = share ?? 0;
  }

  /** @param {AbortController | undefined} asking */
  setAsking(asking) {
    const wasOnStop = document.activeElement === this.stopButton;
    this.asking = asking;
    this.stopButton.hidden = !asking;
    this.checkButton.setAttribute('aria-disabled', String(Boolean(asking)));
    if (wasOnStop && !asking) this.checkButton.focus({ preventScroll: true });
  }

  /** @param {string} [reason] a key of `[practice.status]` */
  stop(reason) {
    if (!this.asking) return;
    this.asking.abort();
    this.setAsking(undefined);
    this.tell(reason ? Queens.say(`practice.status.${reason}`) : '');
  }

  closeStepper() {
    this.stepper?.close();
    this.stepper = undefined;
  }

  /** The text has changed. A verdict stays, to be read while it is acted on, but says that it is old. */
  changed() {
    const isOld = this.judged !== undefined && this.judged.source !== this.subject.source();
    if (this.asking) this.stop('changed');
    else this.tell(isOld ? Queens.say('practice.status.old') : '');
  }

  /** Takes away all that was said. */
  clear() {
    this.stop();
    this.closeStepper();
    this.judged = undefined;
    this.subject.onVerdict();
    this.result.replaceChildren();
    this.tell('');
  }

  /**
   * Does one thing at a time. Whatever stops it, `act` gets no further than its next `wanted`.
   * @param {string} doing a key of `[practice.status]`
   * @param {(options: NonNullable<Parameters<Tutor['ask']>[1]>, wanted: () => boolean) => Promise<void>} act
   */
  async attempt(doing, act) {
    const asking = new AbortController();
    const wanted = () => this.asking === asking;
    /** @type {(text: string, share?: number) => void} */
    const onProgress = (text, share) => wanted() && this.tell(text, share);
    this.setAsking(asking);
    this.tell(Queens.say(`practice.status.${doing}`));
    let trouble = '';
    try {
      await act({ signal: asking.signal, onProgress }, wanted);
    } catch (error) {
      const refusal = /** @type {Refusal} */ (error);
      trouble = refusal.message;
      if (wanted()) this.subject.mark(refusal.marks ?? []);
    }
    if (!wanted()) return;
    this.setAsking(undefined);
    this.tell('');
    if (trouble) this.status.append(Queens.element('span', { class: 'practice-trouble' }, ...Queens.withCode(trouble)));
  }

  check() {
    if (!this.works || this.asking) return;
    const { exercise, code, source: current, mark } = this.subject;
    const source = current();
    // The old verdict keeps its room, so that the page does not jump up and down.
    this.result.style.minHeight = `${this.result.offsetHeight}px`;
    this.clear();
    mark([]);
    this.status.scrollIntoView({ block: 'nearest' });
    const checking = this.attempt('checking', async (options, wanted) => {
      const [answer] = await Promise.all([this.tutor.ask({ task: 'check', code, exercise, source }, options), neededPart('verdict')]);
      if (!wanted()) return;
      if (answer.passed) this.work.pass(exercise, code, source);
      await this.show({ ...answer, json: null, source }, wanted);
    });
    checking.then(() => {
      if (this.asking) return;
      this.result.style.minHeight = '';
      // One who has scrolled away is reading something else.
      const { top, bottom } = this.status.getBoundingClientRect();
      if (this.judged && bottom > 0 && top < innerHeight * 1.2) this.result.scrollIntoView({ block: 'nearest' });
    });
  }

  /** @param {Judged} judged @param {() => boolean} wanted */
  async show(judged, wanted) {
    const [verdict, stepping] = await Promise.all([neededPart('verdict'), this.tutor.where('step', this.subject.code)]);
    if (!wanted()) return;
    const { passed, step, marks, paragraphs } = judged;
    const offers = passed ? this.onward() : [];
    if (step && stepping.works) offers.push(actionButton('step', () => this.stepFailure(judged, step), 'practice-step'));
    this.judged = judged;
    this.subject.onVerdict();
    this.subject.mark(marks);
    this.result.replaceChildren(verdict.draw(paragraphs), Queens.element('div', { class: 'practice-offers' }, ...offers));
  }

  /** One who follows a mistake's link finds the verdict again on coming back. It is in words, so each edition has its own. */
  resume() {
    const { saved, resumes, keep } = Queens.memory(`verdict-${Queens.lang}-${this.subject.file}`);
    keep(() => this.judged ?? null);
    const wanted = () => saved?.source === this.subject.source() && !this.asking && !this.judged;
    const shown = resumes && wanted() ? this.show(saved, wanted).then(() => dispatchEvent(new Event('queens-layout')), () => {}) : Promise.resolve();

    // A step has no words, so the editions share it.
    const steps = Queens.memory(`steps-${this.subject.file}`);
    steps.keep(() => ({ ...this.stepped, left: this.stepper?.place() }));
    const { failing, source, left } = steps.saved ?? {};
    if (resumes && left) shown.then(() => source === this.subject.source() && this.step(failing, left));
  }

  /** Once the code is edited, it is no longer known to be wrong, and its steps are others. @param {Judged} judged @param {Wire.CaseToStep} failing */
  stepFailure({ source, meant, start }, failing) {
    if (source !== this.subject.source()) this.step(failing);
    else this.step({ ...failing, meant: meant ?? undefined }, undefined, start ?? undefined);
  }

  /**
   * Steps the code as it is now, so that a repair can be watched on the same case.
   * @param {Wire.CaseToStep & { meant?: Wire.MeantForm }} failing
   * @param {StepsPlace} [left]
   * @param {Widgets.Start} [start]
   */
  step(failing, left, start) {
    if (this.asking) return;
    const { code, file, source } = this.subject;
    this.closeStepper();
    this.stepped = { failing, source: source() };
    if (!left) this.status.scrollIntoView({ block: 'nearest' });
    this.attempt('recording', async (options, wanted) => {
      const asked = this.tutor.ask({ task: 'step', code, file, source: source(), ...failing }, options);
      const [answer, steps] = await Promise.all([asked, neededPart('steps')]);
      if (wanted()) this.stepper = await steps.show(this.stage, answer, { left, start, signal: options.signal });
    });
  }
}

/**
 * A part, or an error that the reader can act on.
 * @template {keyof Parts} Name
 * @param {Name} name
 */
function neededPart(name) {
  return Queens.part(name).catch(() => Promise.reject(new Error(Queens.say('practice.status.not-loaded'))));
}
