// The stepper: the code, the call stack, the tree of calls and a view, moving as one.
// It draws any Recording. Its hosts are the book's tours, and own.js for a reader's program.

import { button, Caption, checkbox, enable, labelled, menu, part, Tally } from '../kit/controls.js';
import { PACE, Player } from '../kit/player.js';
import { countUpTo } from '../kit/recording.js';
import { NONE } from '../kit/values.js';
import { grouped, inTurn, say } from '../kit/words.js';
import { rememberStep, shareStep } from './address.js';
import { Fit, fullScreenButtons } from './fit.js';
import { ListingView } from './listing.js';
import { Predictor } from './predict.js';
import { StackView } from './stack.js';
import { pane, StateView } from './state.js';
import { Timeline } from './timeline.js';
import { TreeView } from './tree.js';
/** @import { ICONS } from '../kit/controls.js' */
/** @import { Steps } from '../kit/steps.js' */
/** @import { Fault, View } from './board.js' */
/** @import { Guide } from './guide.js' */

/**
 * @typedef {object} Show
 * @property {Steps} steps
 * @property {Guide} guide
 * @property {View | null} view
 * @property {Fault | null} fault
 *
 * @typedef {object} Host
 * @property {((at: number) => string) | null} fragment The address of a step, if a link can lead to it.
 * @property {() => number} above The height of what stands over it in the window.
 * @property {HTMLElement[]} options Controls of its own.
 * @property {boolean} isWhole Whether it shows a whole program: its helpers, shared state and output.
 *
 * @typedef {{ at: number, playing: boolean, speed: number, score: [right: number, asked: number] | null }} StepperState
 */

/** As multiples of the pace at which a sentence can be followed. */
const SPEEDS = [0.5, 1, 2, 5, 20, 200, 1000];

export class Stepper {
  /** Until the reader acts, the stepper leaves the address alone. */
  touched = false;
  /** Whether it is playing by itself, and so must not speak. */
  isQuiet = false;
  /** Said before the sentence, for as long as its step is on show. */
  warning = { at: NONE, text: '' };

  /** @param {HTMLElement} live @param {Show} show @param {Host} host */
  constructor(live, show, host) {
    this.live = live;
    this.show = show;
    this.host = host;
    this.caption = new Caption();
    const player = (this.player = new Player(live, this.caption, () => this.draw()));
    player.nearest = (wanted, way) => this.show.steps.nearest(player.at, wanted, way);
    player.restart.addEventListener('click', () => this.restartScore());
    this.stack = new StackView();
    this.tree = new TreeView((at) => player.go(at));
    this.listing = new ListingView();
    this.shared = host.isWhole ? new StateView() : null;
    this.timeline = new Timeline(player.slider);
    this.predictor = new Predictor(player);
    this.counts = new Tally();
    this.speeds = menu(SPEEDS.map((times) => [times, `${times}×`]), 1, (times) => this.setSpeed(times));
    this.predicts = checkbox(say('predict.switch'), false, (on) => this.predict(on));
    this.into = this.jump('into', 'into', ({ steps }, at) => steps.reaching(steps.helperOf(at)?.start ?? 0));
    this.jumps = [
      this.jump('over', 'over', ({ steps }, at) => steps.nextWithin(at, Math.max(1, steps.calls[at]?.depth ?? 0))),
      this.jump('out', 'out', ({ steps }, at) => steps.nextWithin(at, (steps.calls[at]?.depth ?? 0) - 1)),
      this.jump(show.view?.goals?.name ?? 'next-leaf', 'skip', nextGoal),
    ];
    this.viewPane = show.view && pane('board', show.view.element, show.view.name);

    live.append(...this.parts());
    live.classList.toggle('whole', host.isWhole);
    for (const type of ['click', 'keydown', 'input']) live.addEventListener(type, () => (this.touched = true), true);
    this.fit = new Fit(this);
    this.begin(show, 0);
  }

  parts() {
    const { player, host } = this;
    const steps = part('widget-buttons stepper-steps', player.back, player.toggle, player.forward);
    const jumps = part('widget-buttons stepper-jumps', player.restart, ...(host.isWhole ? [this.into] : []), ...this.jumps);
    const options = [...host.options, labelled(say('stepper.speed'), this.speeds), this.predicts, ...this.linkButtons(), ...fullScreenButtons(this.live)];
    const upper = [pane('stack', this.stack.element), pane('tree', this.tree.element, this.show.guide.treeName)];
    const desk = [
      part('stepper-dock', this.caption.element, this.predictor.element, steps, jumps),
      this.counts.element,
      part('widget-options', ...options),
    ];
    const code = part('stepper-code', this.listing.element);
    return [
      part('stepper-upper', ...(this.viewPane ? [this.viewPane] : []), ...upper),
      this.timeline.element,
      part('stepper-lower', code, ...(this.shared ? [this.shared.element] : []), part('stepper-desk', ...desk)),
    ];
  }

  linkButtons() {
    const { player, host: { fragment } } = this;
    if (!fragment) return [];
    const share = button(say('stepper.link'), 'link', async () => {
      player.go(player.at);
      this.caption.flash(await shareStep(fragment(player.at)));
    });
    share.classList.add('quiet');
    return [share];
  }

  /** Stops it for good, so that its Recording can be let go. */
  close() {
    this.player.stop();
    this.fit.close();
  }

  /**
   * A button that runs on to another step.
   * @param {string} key
   * @param {keyof typeof ICONS} picture
   * @param {(show: Show, at: number) => number} destination
   */
  jump(key, picture, destination) {
    const element = button(say(`stepper.${key}`), picture, () => this.player.go(destination(this.show, this.player.at)));
    element.title = say(`stepper.${key}-tip`);
    return element;
  }

  /** @param {number} times */
  setSpeed(times) {
    this.speeds.value = String(times);
    this.player.speed = times * PACE;
  }

  /** @param {boolean} on */
  predict(on) {
    for (const box of this.predicts.getElementsByTagName('input')) box.checked = on;
    this.predictor.element.hidden = !on;
    this.live.classList.toggle('predicts', on);
    this.fit.all();
    this.restartScore();
    this.player.go(this.player.at);
  }

  restartScore() {
    this.predictor.reset();
    this.draw();
  }

  /** @param {Show} show @param {number} at */
  begin(show, at) {
    if (show.view) this.viewPane?.lastChild?.replaceWith(show.view.element);
    this.show = show;
    this.player.last = show.steps.last;
    this.player.at = 0;
    this.warning = { at: NONE, text: '' };
    this.listing.layOut(show.guide.listing(), show.fault?.line);
    this.shared?.layOut(show.steps);
    this.timeline.layOut(show);
    this.predictor.reset();
    this.fit.all();
    this.player.go(at);
  }

  /** Shows the guide's listing afresh. */
  relist() {
    this.listing.layOut(this.show.guide.listing(), this.show.fault?.line);
    this.draw();
  }

  /** @param {string} text */
  warn(text) {
    this.warning = { at: this.player.at, text };
    this.draw();
  }

  /** Goes to the step that a link names. If there is none such, it says so. @param {number} at */
  follow(at) {
    const exists = at <= this.player.last;
    this.warning = exists ? { at: NONE, text: '' } : { at: 0, text: say('stepper.bad-link') };
    this.player.go(exists ? at : 0);
  }

  /** @returns {StepperState} */
  state() {
    const { player, predictor } = this;
    return { at: player.at, playing: player.playing, speed: Number(this.speeds.value), score: predictor.isOn ? [predictor.right, predictor.asked] : null };
  }

  /** @param {StepperState} state */
  restore({ at, playing, speed, score }) {
    this.setSpeed(speed);
    this.predict(score !== null);
    if (score) [this.predictor.right, this.predictor.asked] = score;
    this.player.go(at);
    if (playing) this.player.play();
  }

  draw() {
    const { player, predictor } = this;
    const { steps, guide, view, fault } = this.show;
    const step = steps.get(player.at);
    const tone = step.at === fault?.at ? 'conflict' : view?.tone(step) || guide.tone(step);
    view?.draw(step, tone);
    this.tree.draw(this.show, step, !predictor.isOn);
    this.timeline.draw(step.at / steps.last);
    predictor.draw(guide, step);
    if (this.isQuiet) this.caption.silence(true);
    if (step.at !== this.warning.at) this.warning = { at: NONE, text: '' };
    this.caption.show(inTurn(this.warning.text, predictor.verdict.text, guide.tell(step)), this.warning.text ? 'conflict' : tone);
    const latest = steps.latestAt(step.at);
    const depth = steps.branchOf(step.call)?.depth ?? 0;
    this.counts.show({ calls: grouped(latest?.count ?? 0), ...view?.counts(step), depth: grouped(depth), deepest: grouped(latest?.deepest ?? 0) });
    this.fit.listing();
    // These scroll, and so come after all that changes the layout.
    this.stack.draw(guide, step);
    this.shared?.draw(steps.recording, step);
    this.listing.draw(guide, step, tone);
    for (const jump of this.jumps) enable(jump, step.at < steps.last);
    enable(this.into, steps.helperOf(step.at) !== null);
    if (this.touched && !player.playing && this.host.fragment) rememberStep(this.host.fragment(step.at));
  }
}

/** The view's next goal. Without any, the next call that makes no further call. @type {(show: Show, at: number) => number} */
function nextGoal({ steps, view }, at) {
  if (view?.goals) return view.goals.steps[countUpTo(view.goals.steps, at)] ?? steps.last;
  return steps.branches.find(({ first, children }) => first > at && children.length === 0)?.first ?? steps.last;
}
