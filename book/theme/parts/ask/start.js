import { openField } from './field.js';
/** @import { Asked } from './inputs.js' */

const { element, say } = Queens;

/** @param {Element} whole A question or an exercise. */
const isAllRight = (whole) => whole.querySelector('.ask:not([data-verdict="right"])') === null;

/** A question that has been answered goes on to its explanation. @param {Element} question */
function openQuestion(question) {
  question.addEventListener('queens-answer', () => {
    if (isAllRight(question)) question.querySelector('details.answer')?.setAttribute('open', '');
  });
}

/**
 * A prediction is the same in every language, and so is its pass.
 * @param {HTMLElement} exercise
 * @param {Work} work
 */
function openPrediction(exercise, work) {
  const name = `pass/${exercise.dataset.exercise}`;
  const status = element('p', { class: 'ask-passed', role: 'status' });
  const show = () => {
    const { next, nextLabel = '' } = exercise.dataset;
    const onward = next ? [' ', element('a', { href: next }, nextLabel)] : [];
    status.replaceChildren(...(work.get(name) ? [element('strong', {}, say('ask.passed')), ...onward] : []));
  };
  exercise.addEventListener('queens-answer', () => {
    if (!isAllRight(exercise)) return;
    work.set(name, true);
    show();
  });
  exercise.append(status);
  show();
  work.watch(name, show);
}

/** @type {Parts['ask']} */
export const offered = {
  async open(elements) {
    const fields = /** @type {HTMLElement[]} */ (elements);
    /** @type {Asked[]} */
    const questions = fields.map((field) => JSON.parse(field.dataset.field ?? ''));
    const hasBoard = questions.some(({ n }) => n > 0);
    const [work, widgets] = await Promise.all([Queens.part('work'), hasBoard ? Queens.widgets() : null]);
    fields.forEach((field, at) => openField(field, questions[at], work, widgets));
    document.querySelectorAll('.predict').forEach(openQuestion);
    for (const exercise of document.querySelectorAll('.prediction')) {
      if (exercise instanceof HTMLElement) openPrediction(exercise, work);
    }
    dispatchEvent(new Event('queens-layout'));
  },
};
