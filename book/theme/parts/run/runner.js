// Asks one thing of the tutor at a time. A reply is shown only while its question is the latest.

import { sentence } from './elements.js';
import { outcomeOf, tellRefusal, tellRun } from './outcome.js';

const { action, element, say } = Queens;

/** The one crate that the book uses. The playground has it, and a bare `rustc` does not. */
const RAYON = /\brayon::/;

/**
 * @typedef {{ start?: Widgets.Start, link?: StepsLink, left?: StepsPlace }} Opening
 * @typedef {Opening & { question: Question }} Stepped
 */

/** @param {'run' | 'step'} task @param {Runnable} program @returns {Promise<Question>} */
async function questionOf(task, { code, source, file, input, call, board, meant }) {
  const whole = code === 'rust' ? await Queens.withLibrary(source) : { source, library: '' };
  if (task === 'run') return { task, code, source: whole.source + whole.library, input };
  return { task, code, ...whole, input, file, call, board, meant };
}

/** As `Tutor.where`, allowing for what the program needs. @param {Tutor} tutor @param {Question} question */
async function whereFor(tutor, question) {
  if (question.task === 'read') return tutor.where('read');
  const place = await tutor.where(question.task, question.code);
  const whole = question.source + (question.task === 'step' ? (question.library ?? '') : '');
  if (question.code !== 'rust' || !RAYON.test(whole) || !place.works) return place;
  if (question.task === 'step') return { works: false, text: say('run.rayon-step') };
  return place.sends ? place : { works: false, text: say('run.rayon') };
}

/** @param {RunnerOptions} options @returns {Promise<Runner>} */
export async function makeRunner({ stage, mark, lines, memory, onCall, onArgs, onOutput, onRecorded, onQueens }) {
  const tutor = await Queens.part('tutor');
  const result = element('div', { class: 'run-result', role: 'status' });
  const where = element('p', { class: 'run-where' });
  /** Ends the latest question, and closes its stepper. */
  let latest = new AbortController();
  let isBusy = false;
  /** @type {Code | undefined} The language that `where` is about. */
  let announced;
  /** What the latest stepper is of, and where it is. @type {() => Stepped | null} */
  let stepped = () => null;
  /** @type {ShownSteps | undefined} */
  let shown;
  memory?.keep(() => (latest.signal.aborted ? null : stepped()));

  /** @param {string} outcome @param {Element[]} contents */
  const show = (outcome, contents) => {
    const hadFocus = result.contains(document.activeElement);
    result.dataset.outcome = outcome;
    result.replaceChildren(...contents);
    // A button in it has gone, and the keyboard must not fall to the top of the page.
    if (hadFocus) Object.assign(result, { tabIndex: -1 }).focus({ preventScroll: true });
  };
  const reveal = () => result.scrollIntoView({ block: 'nearest' });
  const isInSight = () => result.getBoundingClientRect().bottom > 0 && result.getBoundingClientRect().top < innerHeight;

  const forget = () => {
    latest.abort();
    isBusy = false;
    show('', []);
  };
  const stop = (/** @type {string} */ key) => {
    forget();
    show('stopped', [sentence(say(key))]);
  };

  /** Gives the function that reports progress. */
  const showProgress = () => {
    const [words, bar] = [sentence(say('run.running')), element('progress', { hidden: true, 'aria-label': say('run.loading') })];
    show('running', [words, bar, action(say('run.stop'), () => stop('run.stopped'))]);
    return (/** @type {string} */ text, /** @type {number | undefined} */ share) => {
      if (words.textContent !== text) words.textContent = text;
      Object.assign(bar, { hidden: share === undefined, value: share ?? 0 });
    };
  };

  /** Waits until the reader has seen where the code will go. @param {string} text @param {Code} code */
  const agreement = async (text, code) => {
    const agreed = (Queens.recall('sends') ?? '').split(' ');
    if (agreed.includes(code) || (announced === code && !where.hidden)) return;
    await new Promise((resolve) => {
      const send = action(say('run.send'), () => resolve(null));
      show('asking', [sentence(text), send]);
      reveal();
      send.focus({ preventScroll: true });
    });
    Queens.remember('sends', [...agreed, code].join(' ').trim());
  };

  /**
   * @param {Question} question
   * @param {any} answer
   * @param {AbortSignal} signal
   * @param {Opening} opening
   * @returns {Promise<[outcome: string, contents: Element[]]>}
   */
  const present = async (question, answer, signal, opening) => {
    if (question.task === 'read') return [`read-${answer.status}`, [(await Queens.part('verdict')).draw(answer.paragraphs)]];
    if (question.task === 'step' && onRecorded) {
      onRecorded(answer);
      return ['stepped', []];
    }
    if (question.task === 'step') {
      const steps = await Queens.part('steps');
      const again = (/** @type {number} */ n) => void ask({ ...question, meant: { kind: 'queens', n } }, { start: opening.start });
      const { place } = (shown = await steps.show(stage ?? result, answer, { signal, ...opening, onQueens: onQueens ?? again }));
      stepped = () => {
        const left = place();
        return left && { question, link: opening.link, left };
      };
      return ['stepped', []];
    }
    const outcome = outcomeOf(answer, { ...question, source: question.source.split('extern crate self')[0] });
    const checks = onOutput && answer.stdout.trim() ? [action(say('run.check-output'), () => onOutput(answer.stdout))] : [];
    return [outcome, [...tellRun(answer, outcome), ...checks]];
  };

  /** @param {Refusal} refusal */
  const refused = (refusal) => {
    const { args, call } = refusal;
    if (args && onArgs) return [...tellRefusal(refusal), action(say('run.use-args'), () => onArgs(args))];
    return [...tellRefusal(refusal), ...(call && onCall ? [action(say('run.use-call'), () => onCall(call))] : [])];
  };

  /** @param {Promise<Question> | Question} asked @param {Opening} [opening] @returns {Promise<void>} */
  const ask = async (asked, opening = {}) => {
    latest.abort();
    shown = undefined;
    stepped = () => null;
    const { signal } = (latest = new AbortController());
    /** @type {(outcome: string, contents: Element[], marks?: Mark[]) => void} */
    const finish = (outcome, contents, marks = []) => {
      if (signal.aborted) return;
      const isWatched = isInSight();
      isBusy = false;
      show(outcome, contents);
      // The editor may hold another program by now.
      if (!opening.left) mark(marks);
      if (shown) shown.reveal();
      else if (isWatched && outcome !== 'stepped') reveal();
    };
    isBusy = true;
    let onProgress = showProgress();
    if (!opening.left) reveal();
    try {
      const question = await asked;
      const place = await whereFor(tutor, question);
      if (!place.works) return finish('absent', [sentence(place.text)]);
      if (place.sends && question.task !== 'read' && !signal.aborted) {
        await agreement(place.text, question.code);
        if (!signal.aborted) onProgress = showProgress();
      }
      if (signal.aborted) return;
      /** @type {any} */
      const answer = await tutor.ask(question, { signal, onProgress });
      if (!signal.aborted) finish(...(await present(question, answer, signal, opening)), answer.marks);
    } catch (error) {
      const refusal = /** @type {Refusal} */ (error);
      if (refusal.only_step && !signal.aborted) return ask({ .../** @type {Wire.Program} */ (await asked), task: 'step' }, { start: 'end' });
      const isMissing = refusal.message.startsWith('cannot load');
      finish('refused', isMissing ? [sentence(say('site.run.not-loaded'), 'bad')] : refused(refusal), refusal.marks);
    }
  };

  return {
    result,
    where,
    forget,
    async announce(program) {
      const code = (announced = program.code);
      const placeOf = async (/** @type {'run' | 'step'} */ task) => whereFor(tutor, await questionOf(task, program));
      const [run, step] = await Promise.all([placeOf('run'), placeOf('step')]);
      if (announced === code) where.replaceChildren(...sentence([...new Set([run.text, step.text])].join(' ')).childNodes);
      return { run: run.works, step: step.works };
    },
    // Only a Recording can be made of a call, and its last step tells the value.
    run: (program, link) => (program.call?.trim() ? ask(questionOf('step', program), { start: 'end', link: link && { fragment: link.fragment } }) : ask(questionOf('run', program))),
    step: (program, link) => ask(questionOf('step', program), { start: lines?.(), link }),
    resume() {
      /** @type {Stepped | undefined} */
      const saved = memory?.resumes ? memory.saved : undefined;
      if (!saved) return;
      ask(saved.question, { link: saved.link, left: saved.left });
      // The page may be left again before the answer comes.
      stepped = () => (isBusy ? saved : null);
    },
    read: (text, size) => ask({ task: 'read', text, size }),
    outdate() {
      if (isBusy) return stop('run.changed');
      // An error stays, to be read while it is fixed.
      const hasOutcome = !['', 'stopped', 'absent', 'old'].includes(result.dataset.outcome ?? '');
      if (!hasOutcome) return;
      result.dataset.outcome = 'old';
      result.prepend(sentence(say('run.old')));
    },
  };
}
