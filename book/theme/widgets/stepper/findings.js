// What the finder has to say of a reader's own Recording: the fault, the suspicions, and the way
// to the questions.

import { button, part } from '../kit/controls.js';
import { html } from '../kit/html.js';
import { clipped } from '../kit/values.js';
import { say, write } from '../kit/words.js';
import { QuestionCard } from './questions.js';
/** @import { Steps } from '../kit/steps.js' */
/** @import { Stepper } from './stepper.js' */

/** The faults that may be the end of a run, and those that are shown even inside a helper. */
const ENDINGS = ['crash', 'endless', 'missing-return'];
const IN_HELPERS = ['missing-return', 'wrong-call', 'wrong-output'];

/** The step that shows a fault or a suspicion: one near its event that is on its line. @type {(steps: Steps, finding: any) => number} */
export function stepOfFinding(steps, { kind, event, line }) {
  if (event >= steps.recording.json.length - 1 && ENDINGS.includes(kind)) return steps.last;
  // The call that should not have been made is seen on the stack, above the one that made it.
  if (kind === 'endless') return steps.reaching(event);
  const from = IN_HELPERS.includes(kind) ? steps.reaching(event) : 0;
  const at = steps.nearest(from, steps.reaching(event), 1);
  const near = [at, steps.nearest(from, at + 1, 1), steps.nearest(from, at - 1, -1)];
  return near.find((step) => steps.lines[step] === line) ?? at;
}

/**
 * Gives the function that puts the focus where the reader starts: on a question, or in the stepper.
 * @param {HTMLElement} header
 * @param {Stepper} stepper
 * @param {Wire.ReviewJson} review
 * @param {Widgets.InBook} [inBook] A page that stands alone has no chapters, and no tutor to ask again.
 */
export function showFindings(header, stepper, review, inBook) {
  const { fault, outcome, questions } = review;
  /** @param {{ message: string }} finding */
  const told = (finding) => [
    write(html('p'), clipped(finding.message, 600)),
    button(say('page.to-fault'), null, () => {
      stepper.touched = true;
      stepper.player.go(stepOfFinding(stepper.show.steps, finding));
      stepper.live.focus({ preventScroll: true });
      stepper.live.scrollIntoView({ block: 'nearest' });
    }),
  ];
  const suspicions = html('div', { class: 'suspicions', role: 'group', tabindex: -1, 'aria-label': say('ask.suspicions') });
  const suspect = (/** @type {Wire.SuspicionJson[]} */ some) => {
    suspicions.replaceChildren(...folded(some.map((it) => withChapter(told(it), it, inBook)), () => stepper.refit()));
    suspicions.hidden = some.length === 0;
  };
  // Until the answer is known to be wrong, a suspicion could blame a right program. One that was stopped is known to be slow.
  const isStopped = stepper.show.steps.recording.json.ending.kind === 'stopped';
  suspect(review.suspicions.filter(({ kind }) => outcome !== 'unknown' || (isStopped && kind === 'repeated-calls')));

  const card = questions && new QuestionCard(questions, stepper, () => {
    offer.hidden = false;
    offer.focus();
    stepper.refit();
  });
  const begin = () => {
    offer.hidden = true;
    suspect(review.suspicions);
    card?.open();
    stepper.refit();
  };
  const offer = button(say(outcome === 'wrong' ? 'ask.title' : 'ask.offer'), null, () => {
    begin();
    (card?.said ?? suspicions).focus();
  });
  offer.classList.add('offer');
  offer.hidden = outcome === 'right' || (!card && (outcome === 'wrong' || review.suspicions.length === 0));

  const boxes = [...(fault ? [part('fault', ...told(fault))] : []), suspicions, ...(card ? [card.element] : [])];
  header.append(offer, ...queensOffer(review, inBook), part('findings', ...boxes));
  stepper.refit();
  // With no fault to show, a reader who has said that it is wrong is waiting for the questions.
  if (card && (((inBook?.resumes ?? true) && card.recall()) || (outcome === 'wrong' && !fault))) begin();
  card?.remember();
  return () => (card && !card.element.hidden ? card.said : stepper.live).focus({ preventScroll: true });
}

/** @type {(parts: HTMLElement[], suspicion: Wire.SuspicionJson, inBook?: Widgets.InBook) => HTMLElement} */
function withChapter([sentence, go], { chapter }, inBook) {
  // In a new tab, since leaving this page would close the stepper.
  const pointer = inBook ? html('a', { href: chapter, target: '_blank' }, say('ask.chapter')) : say('ask.chapter-alone', { page: chapter });
  sentence.append(' ', pointer);
  return part('suspicion', sentence, go);
}

/** The likeliest, with the others folded under it. @param {HTMLElement[]} items @param {() => void} onFold */
function folded(items, onFold) {
  const others = html('details', {}, html('summary', {}, say('ask.more', { count: items.length - 1 })), ...items.slice(1));
  others.addEventListener('toggle', onFold);
  return items.length > 1 ? [items[0], others] : items;
}

/** Where the run may be a search for queens, and only the reader knows. @type {(review: Wire.ReviewJson, inBook?: Widgets.InBook) => HTMLElement[]} */
function queensOffer({ may_be_queens: n }, inBook) {
  const onQueens = inBook?.onQueens;
  if (!n) return [];
  if (!onQueens) return inBook ? [] : [write(html('p', { class: 'remarks' }), say('ask.queens-alone', { n }))];
  const offer = button(say('ask.queens', { n }), null, () => onQueens(n));
  offer.classList.add('offer');
  return [offer];
}
