// One thing to answer. The verdict is looked up among those that the builder put in the page.

import { boardInput, choiceInput, numberInput } from './inputs.js';

const { element, say } = Queens;

/**
 * The reply to a wrong answer: its own, or that of its first square to have one, or the one for any other.
 * @param {HTMLElement[]} replies
 * @param {string} key
 */
function replyTo(replies, key) {
  const keys = [key, ...key.split(' ').map((square) => `with ${square}`), 'other'];
  return keys.map((one) => replies.find((reply) => reply.dataset.keys?.split('|').includes(one))).find(Boolean);
}

/**
 * @param {HTMLElement} field
 * @param {Wire.Field} question
 * @param {Work} work
 * @param {Widgets | null} widgets Null where no question has a board.
 */
export function openField(field, question, work, widgets) {
  const name = `answer/${field.dataset.name}`;
  const place = /** @type {HTMLElement} */ (field.querySelector('.ask-place'));
  const replies = [.../** @type {NodeListOf<HTMLElement>} */ (place.querySelectorAll('[data-keys]'))];
  const list = place.querySelector('ol');

  /** @type {() => void} */
  const changed = () => keep({ given: input.read(), checked: false });
  const makeInput = () => {
    if (question.n && widgets) return boardInput(widgets, question, changed);
    return list ? choiceInput(list, changed) : numberInput(changed);
  };
  const input = makeInput();
  const check = element('button', { type: 'submit', class: 'button' }, say('ask.check'));
  const how = question.n ? [element('span', { class: 'ask-how' }, say(`ask.how.${question.kind}`))] : [];
  const form = element('form', { autocomplete: 'off' }, input.box, element('div', { class: 'ask-check' }, check, ...how));
  const status = element('div', { class: 'ask-status', role: 'status' });

  /** @param {{ given: string, checked: boolean }} answer */
  function keep(answer) {
    // In this order, whoever hears of the change finds the field's verdict up to date.
    show(answer);
    work.set(name, answer.given ? answer : undefined);
  }

  /** @param {any} answer As it was kept, by whichever release or file. */
  function show(answer) {
    const given = typeof answer?.given === 'string' ? answer.given : '';
    // Writing the same text again would move the caret, and break into an input method.
    if (given !== input.read()) input.write(given);
    const key = answer?.checked ? input.keyOf(input.read()) : null;
    const isRight = key === question.right;
    const reply = key === null || isRight ? undefined : replyTo(replies, key);
    input.mark?.(key === null ? null : { isRight, attack: reply?.dataset.attack });
    field.dataset.verdict = key === null ? '' : isRight ? 'right' : 'wrong';
    if (key === null) return status.replaceChildren();
    const verdict = element('p', { class: 'ask-verdict' }, say(`ask.${field.dataset.verdict}`));
    const why = reply ? reply.cloneNode(true).childNodes : isRight ? [] : [element('p', {}, say('ask.again'))];
    status.replaceChildren(verdict, ...why);
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const key = input.keyOf(input.read());
    if (key === null) return status.replaceChildren(element('p', {}, say(`ask.empty.${question.n ? 'board' : question.kind}`)));
    keep({ given: key, checked: true });
    status.scrollIntoView({ block: 'nearest' });
    field.dispatchEvent(new Event('queens-answer', { bubbles: true }));
  });

  const label = field.firstElementChild;
  if (label) {
    label.id = `ask-${field.dataset.name}`;
    field.setAttribute('role', 'group');
    field.setAttribute('aria-labelledby', label.id);
  }
  place.append(form, status);
  field.classList.add('is-live');
  show(work.get(name));
  work.watch(name, show);
}
