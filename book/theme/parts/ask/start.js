import { openField } from './field.js';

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
    const state = !work.get(name) ? '' : isAllRight(exercise) ? 'passed' : 'passed-before';
    // A screen reader would say the same words again.
    if (state === status.dataset.state) return;
    status.dataset.state = state;
    const { next, nextLabel = '' } = exercise.dataset;
    const onward = next ? [' ', element('a', { href: next }, nextLabel)] : [];
    status.replaceChildren(...(state ? [element(state === 'passed' ? 'strong' : 'span', {}, say(`ask.${state}`)), ...onward] : []));
  };
  exercise.addEventListener('queens-answer', () => {
    if (isAllRight(exercise)) work.set(name, true);
  });
  exercise.append(status, work.reminder(name));
  show();
  addEventListener('queens-work', show);
}

/** @type {Parts['ask']} */
export const offered = {
  async open(elements) {
    const fields = /** @type {HTMLElement[]} */ (elements);
    /** @type {Wire.Field[]} */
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
