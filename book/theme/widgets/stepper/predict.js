// Asks what happens next, and then shows it.

import { button, part, relabel } from '../kit/controls.js';
import { upTo } from '../kit/data.js';
import { html } from '../kit/html.js';
import { NONE } from '../kit/values.js';
import { say } from '../kit/words.js';
/** @import { Player } from '../kit/player.js' */
/** @import { Step } from '../kit/steps.js' */
/** @import { Guide } from './guide.js' */

export class Predictor {
  right = 0;
  asked = 0;
  answer = 0;
  /** What is said of the last guess, for as long as its step is on show. */
  verdict = { at: NONE, text: '' };

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.score = html('span', { class: 'score' });
    // The buttons stay from one question to the next, and so does the focus.
    this.buttons = upTo(3).map((index) => button('', null, () => this.guess(index)));
    this.question = html('b', {}, say('predict.question'));
    this.element = html(
      'div',
      { class: 'stepper-predict', role: 'group', 'aria-label': say('predict.question'), hidden: true },
      html('p', {}, this.question, this.score),
      part('widget-buttons', ...this.buttons),
    );
  }

  get isOn() {
    return !this.element.hidden;
  }

  reset() {
    this.right = this.asked = 0;
    this.verdict = { at: NONE, text: '' };
  }

  /** @param {number} index */
  guess(index) {
    const isRight = index === this.answer;
    this.asked += 1;
    this.right += Number(isRight);
    this.verdict = { at: this.player.beside(1), text: say(isRight ? 'predict.right' : 'predict.wrong') };
    this.player.go(this.verdict.at);
  }

  /** @param {Guide} guide @param {Step} step */
  draw(guide, step) {
    if (step.at !== this.verdict.at) this.verdict = { at: NONE, text: '' };
    if (!this.isOn) return;
    const { guesses, answer } = step.at < this.player.last ? guide.question(step) : { guesses: [], answer: NONE };
    this.answer = answer;
    this.question.hidden = guesses.length === 0;
    this.buttons.forEach((element, index) => {
      const guess = guesses[index];
      if (!guess && element === document.activeElement) (guesses.length ? this.buttons[0] : this.player.restart).focus();
      element.hidden = !guess;
      if (guess) relabel(element, guess, null);
    });
    this.score.textContent = this.asked ? say('predict.score', { right: this.right, asked: this.asked }) : '';
  }
}
