// The page `drill`. Its questions, answers and trees come from builder/src/directives/drill.rs.

import { Card } from './card.js';
import { allows, begin, keep, pose, recall, settle } from './progress.js';
import { spells } from './typed.js';
/** @import { Question } from './card.js' */
/** @import { Progress } from './progress.js' */

const { action, element, say } = Queens;

/** @type {Progress['filter'][]} */
const FILTERS = ['all', 'prints', 'returns', 'calls', 'depth'];

/** @param {HTMLElement} place */
async function mount(place) {
  const functions = await Queens.load('drill');
  let progress = recall(functions) ?? begin();

  /** @returns {Question} */
  function question() {
    const posed = progress.posed ?? pose(progress, functions);
    const [subject] = functions.filter(({ name }) => name === posed.name);
    const [{ answers, tree }] = subject.calls.filter(({ call }) => call === posed.call);
    return { posed, subject, tree, answer: answers[subject.asks.indexOf(posed.asked)] };
  }

  function draw() {
    card.draw(question(), progress);
    filter.value = progress.filter;
    score.textContent = say('drill.score', { right: progress.right, answered: progress.answered });
    score.hidden = restart.hidden = progress.answered === 0;
  }

  function drawAndKeep() {
    draw();
    keep(progress);
  }

  function next() {
    pose(progress, functions);
    drawAndKeep();
    card.focusQuestion();
  }

  /** @param {Progress['outcome']} outcome */
  function finish(outcome) {
    settle(progress, question().posed, outcome);
    drawAndKeep();
    card.focusAnswer();
  }

  function check() {
    const { posed, answer } = question();
    const isRight = spells(progress.typed, posed.asked, answer);
    if (typeof isRight === 'boolean') return finish(isRight ? 'right' : 'wrong');
    card.status.textContent = say(`drill.unclear.${isRight}`);
    card.status.scrollIntoView({ block: 'nearest' });
  }

  const card = new Card({ submit: () => (progress.outcome ? next() : check()), giveUp: () => finish('shown') });
  card.field.addEventListener('input', () => {
    progress.typed = card.field.value;
    keep(progress);
  });

  const filter = element('select', {}, ...FILTERS.map((value) => element('option', { value }, say(`drill.kind.${value}`))));
  filter.addEventListener('change', () => {
    progress.filter = FILTERS[filter.selectedIndex];
    if (!allows(progress, question().posed.asked)) pose(progress, functions);
    drawAndKeep();
  });
  const score = element('span');
  const restart = action(say('drill.restart'), () => {
    progress = begin(progress.filter);
    next();
  });
  const footer = element('div', { class: 'drill-footer' }, element('label', {}, say('drill.filter'), filter), score, restart);

  addEventListener('queens-code', () => card.drawCode(question()));
  // Another tab, or the other edition before Back, may have gone further.
  const follow = () => {
    const kept = recall(functions);
    if (!kept || JSON.stringify(kept) === JSON.stringify(progress)) return;
    progress = kept;
    draw();
  };
  for (const type of ['storage', 'pageshow']) addEventListener(type, follow);

  drawAndKeep();
  place.append(element('div', { class: 'drill-live' }, card.box, footer));
  place.classList.add('is-live');
  dispatchEvent(new Event('queens-layout'));
}

/** @type {Parts['drill']} */
export const offered = { mount };
