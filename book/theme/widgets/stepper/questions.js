// The card that asks the reader whether calls are right, and ends on the one that is wrong.
// The finder wrote the questions; see book/tools/finder/src/questions/.

import { button, enable, part } from '../kit/controls.js';
import { html } from '../kit/html.js';
import { clipped } from '../kit/values.js';
import { asCode, inTurn, listed, say, write } from '../kit/words.js';
import { nextOf, wrongOf } from './walk.js';
/** @import { Call } from '../kit/recording.js' */
/** @import { Stepper } from './stepper.js' */
/** @import { Answer, Conclusion } from './walk.js' */

/** @type {Answer[]} */
const ANSWERS = ['yes', 'no', 'not-sure'];

/** How many of the calls that the reader was not sure of are named. */
const NAMED = 3;

export class QuestionCard {
  /** @type {[node: number, answer: Answer][]} */
  answers = [];

  /** Whether the reader wants more questions, though not sure of several. */
  goesOn = false;

  /** @param {Wire.QuestionsJson} questions @param {Stepper} stepper @param {() => void} onStop */
  constructor(questions, stepper, onStop) {
    this.questions = questions;
    this.stepper = stepper;
    this.said = html('div', { class: 'asked', tabindex: -1, 'aria-live': 'polite', 'aria-atomic': 'true' });
    this.choices = ANSWERS.map((answer) => button(say(`ask.${answer}`), null, () => this.answer(answer)));
    for (const choice of this.choices) choice.classList.add('choice');
    this.back = button(say('ask.back'), null, () => this.keep(this.answers.length - 1));
    this.again = button(say('ask.again'), null, () => this.keep(this.answers.findIndex(([, answer]) => answer === 'not-sure')));
    this.more = button(say('ask.others'), null, () => {
      this.goesOn = true;
      this.keep(this.answers.length);
    });
    const stop = button(say('ask.stop'), null, () => {
      this.element.hidden = true;
      this.remember();
      stepper.spotlight({});
      onStop();
    });
    const buttons = part('answers', ...this.choices, this.again, this.more, this.back, stop);
    this.element = html('div', { class: 'questions', role: 'group', 'aria-label': say('ask.title'), hidden: true }, this.said, buttons);
  }

  open() {
    this.element.hidden = false;
    this.draw();
  }

  /** Takes up the answers that were given before a reload, if they are to these very questions. */
  recall() {
    const kept = history.state?.asked;
    const { all } = this.questions;
    /** @type {[number, Answer, string][]} */
    const answers = kept?.answers ?? [];
    const isSame = kept?.source === this.source() && answers.every(([node, , asked]) => JSON.stringify(all[node]) === asked);
    if (!isSame) return false;
    this.goesOn = kept.goesOn === true;
    for (const [node, answer] of answers) if (this.next() === node) this.answers.push([node, answer]);
    return this.answers.length > 0;
  }

  remember() {
    const answers = this.answers.map(([node, answer]) => [node, answer, JSON.stringify(this.questions.all[node])]);
    history.replaceState({ ...history.state, asked: this.element.hidden ? null : { source: this.source(), answers, goesOn: this.goesOn } }, '');
  }

  source() {
    return this.stepper.show.steps.recording.json.source;
  }

  next() {
    const next = nextOf(this.questions.plan, this.answers);
    return typeof next !== 'number' && this.goesOn ? (next.further ?? next) : next;
  }

  /** @param {Answer} answer */
  answer(answer) {
    const next = this.next();
    if (typeof next === 'number') this.answers.push([next, answer]);
    this.keep(this.answers.length);
  }

  /** Goes on from so many of the answers. @param {number} count */
  keep(count) {
    this.answers.length = count;
    const pressed = document.activeElement;
    this.draw();
    this.remember();
    // The keyboard must not fall to the top of the page when its button goes.
    if (pressed instanceof HTMLElement && pressed.hidden) this.said.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: 'nearest' });
  }

  /** The program as a whole has none. @param {number} node */
  callOf(node) {
    const { all, plan } = this.questions;
    return node < all.length ? this.stepper.show.steps.recording.callAt(plan.nodes[node].start) : null;
  }

  draw() {
    const { stepper } = this;
    const next = this.next();
    const isAsking = typeof next === 'number';
    const node = isAsking ? next : next.wrong;
    const lines = !isAsking && next.is_proved ? this.questions.plan.nodes[node].lines : undefined;
    this.said.replaceChildren(...(isAsking ? this.question(node) : this.conclusion(next)));
    this.element.dataset.state = isAsking ? 'asking' : lines ? 'found' : 'narrowed';
    for (const choice of this.choices) choice.hidden = !isAsking;
    this.again.hidden = isAsking || next.unsure.length === 0;
    this.more.hidden = isAsking || next.further === null;
    enable(this.back, this.answers.length > 0);

    /** @type {Map<Call, 'asked' | 'right' | 'wrong'>} */
    const calls = new Map();
    for (const [answered, answer] of this.answers) {
      const call = this.callOf(answered);
      if (call && answer !== 'not-sure') calls.set(call, answer === 'yes' ? 'right' : 'wrong');
    }
    const call = this.callOf(node);
    if (call && isAsking) calls.set(call, 'asked');
    // A screen reader is to hear the question, and not the step as well.
    stepper.isQuiet = true;
    stepper.spotlight({ lines, calls });
    if (call) stepper.goToCall(call, 'last');
    stepper.refit();
    stepper.isQuiet = false;
  }

  /** @param {number} node */
  question(node) {
    const { given, text, printed } = this.questions.all[node];
    const count = this.answers.length + 1;
    // A reader who knows this much may not need the rest.
    const wrong = this.questions.all[wrongOf(this.questions.plan, this.answers)];
    const soFar = wrong ? say('ask.so-far', { call: asCode(clipped(wrong.call, 60)) }) : '';
    return [
      paragraph(inTurn(say('ask.count', { count }), count === 1 ? say('ask.how') : soFar), 'how'),
      ...(given ? [paragraph(given)] : []),
      paragraph(text, 'chief'),
      ...(printed === null ? [] : [html('pre', { tabindex: 0, translate: 'no' }, printed)]),
    ];
  }

  /** @param {Conclusion} conclusion */
  conclusion({ wrong, unsure, is_proved }) {
    const { all, plan } = this.questions;
    const name = (/** @type {number} */ node) => asCode(all[node].call);
    const isCall = wrong < all.length;
    const heading = isCall ? [paragraph(say(is_proved ? 'ask.found' : 'ask.narrowed', { call: name(wrong) }), 'chief')] : [];
    if (is_proved) {
      const why = !isCall ? 'program' : plan.nodes[wrong].made.length ? 'call' : 'leaf';
      return [...heading, paragraph(say(`ask.proved.${why}`)), ...this.quoted(plan.nodes[wrong].lines)];
    }
    const calls = listed([...unsure.slice(0, NAMED).map(name), ...(unsure.length > NAMED ? ['…'] : [])]);
    const doubts = [unsure.length ? say('ask.unsure', { calls }) : '', plan.nodes[wrong].is_whole ? '' : say('ask.too-many')];
    return [...heading, paragraph(inTurn(isCall ? '' : say('ask.none-wrong'), ...doubts))];
  }

  /** For a phone, where the listing is out of sight, and for a screen reader. @param {number[]} lines */
  quoted(lines) {
    const source = this.source().split('\n');
    const texts = lines.map((line) => (source[line - 1] ?? '').replaceAll('\t', '    ').trimEnd());
    const margin = Math.min(...texts.filter(Boolean).map((text) => text.length - text.trimStart().length));
    const width = String(lines[lines.length - 1]).length;
    const numbered = texts.map((text, at) => `${String(lines[at]).padStart(width)}  ${text.slice(margin)}`);
    return lines.length ? [html('pre', { class: 'ran', tabindex: 0, translate: 'no' }, numbered.join('\n'))] : [];
  }
}

/** @param {string} text @param {string} [look] */
const paragraph = (text, look) => write(html('p', { class: look ?? null }), text);
